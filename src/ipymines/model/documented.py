"""The rule by which tab completion and `?` show what the docs describe, and no more.

A class that has members for our other layers derives from `Documented`, and lists its public
names in `__all__`, as a module does. Its other members still work, but `dir` leaves them out.
Names with an underscore stay, as completers hide them anyway and hosts look for some of them.
"""

import inspect
from abc import ABCMeta
from collections.abc import Iterable
from typing import Any


class DocumentedType(ABCMeta):  # so that a user's subclass may also derive from `ABC`
    """It takes a metaclass, as IPython adds `dir(type(x))` to `dir(x)` when Jedi is off.

    A class that has a metaclass already, as a widget does, needs one that derives from both.
    """

    def __init__(cls, name: str, bases: tuple[type, ...], body: dict[str, Any], **kw: Any) -> None:
        super().__init__(name, bases, body, **kw)  # here traitlets finds the traits, with `dir`
        if "__all__" in body:
            fields = (field for base in cls.__mro__ for field in inspect.get_annotations(base))
            members = {*super().__dir__(), *fields}
            listed = {name for base in cls.__mro__ for name in vars(base).get("__all__", ())}
            hidden = {member for member in members if member[0] != "_"} - listed
        else:  # a user's subclass, whose own members are shown
            hidden = getattr(cls, "_hidden_names", set()) - set(body)
        cls._hidden_names = hidden

    def __dir__(cls) -> Iterable[str]:
        return _shown(super().__dir__(), cls)

    @property
    def __signature__(cls) -> inspect.Signature:
        """The arguments as the docs give them. With their types, some would fill a screen."""
        _, *arguments = inspect.signature(cls.__init__).parameters.values()  # type: ignore[misc]
        return inspect.Signature([each.replace(annotation=each.empty) for each in arguments])


class Documented(metaclass=DocumentedType):
    __slots__ = ()

    def __dir__(self) -> Iterable[str]:
        return _shown(super().__dir__(), type(self))


def _shown(names: Iterable[str], cls: type) -> set[str]:
    # Not inherited, so that a class hides nothing until it is wholly made.
    return set(names).difference(vars(cls).get("_hidden_names", ()))
