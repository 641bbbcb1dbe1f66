"""Bots that remember, and so must be made afresh for each game."""

from collections.abc import Callable, Iterable
from contextlib import AbstractContextManager, nullcontext

from ipymines.analysis.running.answers import Bot, name_of
from ipymines.model.grid import Coord
from ipymines.model.position import Position, as_position
from ipymines.model.words import quoted


class PerGame:
    """A bot that is replaced by a new `factory()` in each game."""

    def __init__(self, factory: Callable[[], Bot]) -> None:
        self.factory = factory
        self.__name__ = name_of(factory)

    def __call__(self, position: Position) -> Coord | Iterable[Coord]:
        """Ask a new bot about this one position."""
        with self.call_context(repr(as_position(position))):
            return self.factory()(position)

    def __repr__(self) -> str:
        return f"<A new {self.__name__} for each game>"

    def call_context(self, seed: str | int | None) -> AbstractContextManager[object]:
        """A context for each call into the bot. `seed` is the same when a game is repeated."""
        return nullcontext()


def per_game(factory: Callable[[], Bot]) -> PerGame:
    """A bot that remembers: `factory()` makes a fresh one at the start of each game.

    `factory` is often a class, whose `__call__` takes the position.
    """
    if not callable(factory):
        raise TypeError(
            f"per_game takes a class or function that makes a bot, not {quoted(factory)}"
        )
    return PerGame(factory)
