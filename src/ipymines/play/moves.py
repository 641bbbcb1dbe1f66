"""The words that describe a game's course, and checks on moves that come from outside."""

from collections.abc import Iterable
from enum import StrEnum
from itertools import islice
from numbers import Real
from typing import Any, NamedTuple

from ipymines.model.checks import as_cell
from ipymines.model.grid import Shape
from ipymines.model.words import quoted

_LONGEST_SECONDS = 10**9
_MOST_MOVES = 1_000_000


class _Word(StrEnum):
    def __repr__(self) -> str:
        return repr(self.value)


class Status(_Word):
    """How a game stands. Each member equals its string, such as `"won"`."""

    READY = "ready"
    PLAYING = "playing"
    WON = "won"
    LOST = "lost"


class Action(_Word):
    """A kind of move. Each member equals its string, such as `"flag"`."""

    REVEAL = "reveal"
    FLAG = "flag"
    CHORD = "chord"


class Source(_Word):
    """Where a game's layout came from."""

    DEAL = "deal"
    BOARD = "board"
    CODE = "code"
    RETRY = "retry"
    POSITION = "position"
    COPY = "copy"  # copied, unpickled, loaded, or made from a list of moves


class Move(NamedTuple):
    """A move that changed the board, and the game's time when it was made."""

    action: Action
    row: int
    col: int
    seconds: float


def as_seconds(seconds: object) -> float:
    """Return a reading of a game's clock."""
    if isinstance(seconds, bool) or not isinstance(seconds, Real):
        raise TypeError(f"seconds must be a number, not {quoted(seconds)}")
    if seconds < 0 or not seconds <= _LONGEST_SECONDS:  # NaN fails the second test
        raise ValueError(f"seconds must be from 0 to {_LONGEST_SECONDS:,}, not {quoted(seconds)}")
    return float(seconds)


def as_moves(moves: Iterable[Any], shape: Shape) -> list[Move]:
    """Return a list of `(action, row, col, seconds)` that lie on the board and in order."""
    if isinstance(moves, str | bytes) or not isinstance(moves, Iterable):
        raise TypeError(f"moves must be a list of (action, row, col, seconds), not {quoted(moves)}")
    given = list(islice(moves, _MOST_MOVES + 1))
    if len(given) > _MOST_MOVES:
        raise ValueError(f"a game has at most {_MOST_MOVES:,} moves")
    checked: list[Move] = []
    for index, move in enumerate(given):
        try:
            checked.append(_as_move(move, shape, checked[-1].seconds if checked else 0))
        except (TypeError, ValueError, IndexError) as error:
            raise type(error)(f"moves[{index}]: {error}") from None
    return checked


def _as_move(move: Any, shape: Shape, earliest: float) -> Move:
    try:
        action, row, col, seconds = move
    except (TypeError, ValueError):
        raise TypeError(f"a move is (action, row, col, seconds), not {quoted(move)}") from None
    if action not in list(Action):
        raise ValueError(f"there is no action {quoted(action)}; choose from {', '.join(Action)}")
    if as_seconds(seconds) < earliest:
        raise ValueError(
            f"its time, {seconds}, is before the last move's, {earliest}; "
            "count seconds from the start of the game"
        )
    return Move(Action(action), *as_cell(row, col, shape), float(seconds))
