"""Traits that refuse bad values as ipymines does or mirror the game, and their observers."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

import traitlets

from ipymines.model.checks import as_bool, as_int
from ipymines.model.words import quoted

if TYPE_CHECKING:
    Trait = traitlets.TraitType[Any, Any]
else:
    Trait = traitlets.TraitType  # not yet generic in Colab's traitlets

CELL_SIZES = range(8, 129)


class Switch(Trait):
    """True or false, and false at first."""

    default_value = False

    def validate(self, obj: Any, value: object) -> bool:
        return as_bool(value, str(self.name))


class CellSize(Trait):
    """A cell's side in pixels, or None to follow the level."""

    default_value = None
    allow_none = True

    def validate(self, obj: Any, value: object) -> int:
        size = as_int(value, "cell_size")
        if size not in CELL_SIZES:
            raise ValueError(
                f"cell_size is {CELL_SIZES[0]} to {CELL_SIZES[-1]} pixels, "
                f"or None to follow the level, not {quoted(size)}"
            )
        return size


class Live(Trait):
    """A trait used like `property`: it holds no copy, so it cannot disagree with the game.

    Its owner tells observers when the value has changed.
    """

    def __init__(self, read: Callable[[Any], Any]) -> None:
        super().__init__(read_only=True, help=read.__doc__)
        self._read = read

    def setter(self, write: Callable[[Any, Any], None]) -> Callable[[Any, Any], None]:
        self._write, self.read_only = write, False
        return write

    def get(self, obj: Any, cls: Any = None) -> Any:
        return self._read(obj)

    def set(self, obj: Any, value: Any) -> None:
        # On leaving `hold_trait_notifications`, traitlets sets each changed trait to itself.
        is_held = obj._cross_validation_lock  # noqa: SLF001 (traitlets has no other sign of it)
        if not (is_held and (self.read_only or value is self.get(obj))):
            self._write(obj, value)


class GuardedObserver:
    """An observer whose error is reported, so that the observers after it still hear.

    It equals the function that it wraps, by which `unobserve` finds it.
    """

    def __init__(self, observer: Callable[[Any], Any], report: Callable[[Exception], None]) -> None:
        self.observer, self._report = observer, report

    def __call__(self, change: Any) -> None:
        try:
            self.observer(change)
        except Exception as error:
            self._report(error)

    def __eq__(self, other: object) -> bool:
        return bool(
            self.observer == (other.observer if isinstance(other, GuardedObserver) else other)
        )

    def __hash__(self) -> int:
        return hash(self.observer)
