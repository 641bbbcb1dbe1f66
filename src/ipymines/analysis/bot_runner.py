"""Letting a bot play a game, one reveal at a time."""

import reprlib
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from contextlib import AbstractContextManager, nullcontext
from itertools import islice
from typing import Any

from ipymines.model.checks import MAX_SIDE, as_cell
from ipymines.model.grid import Coord, Shape
from ipymines.model.position import COVERED, FLAG, Position
from ipymines.play.game import Game
from ipymines.play.moves import Status

Bot = Callable[[Position], Coord | Iterable[Coord]]
Around = Callable[[], AbstractContextManager[object]]

_EXPECTED = "a bot must return a (row, col), or a list of them"
_LONGEST = MAX_SIDE**2  # no board has more cells, so an endless answer is cut short here


def take_turns(bot: Bot, game: Game, *, around: Around = nullcontext) -> Iterator[Coord]:
    """Play until the game is over, making one reveal at each step and yielding its cell.

    A ready game's `start` is revealed first. A flag on a cell that the bot names comes off.
    Others may move between steps; the bot is then asked afresh. `around()` is entered around
    every call into the bot, and never around a move.
    """
    if not callable(bot):
        raise TypeError(f"a bot is a function from a Position to a (row, col), not {bot!r}")
    if not isinstance(game, Game):
        raise TypeError(f"expected a Game, such as w.game, not {type(game).__name__}")
    return _turns(bot, game, around)


def _turns(bot: Bot, game: Game, around: Around) -> Iterator[Coord]:
    while True:
        with game.lock:  # so that another thread cannot end the game between these
            if game.is_over:
                return
            position, start = game.position, game.start if game.status is Status.READY else None
        for row, col in [start] if start else _ask(bot, position, game, around):
            face = game.position.rows[row][col]
            if face not in (COVERED, FLAG):
                continue
            if face == FLAG:
                game.flag(row, col)
            game.reveal(row, col)
            position = game.position
            yield row, col
            if game.is_over or game.position != position:
                break  # after somebody else's move, the rest of the plan may be stale


def _ask(bot: Bot, position: Position, game: Game, around: Around) -> list[Coord]:
    """The bot's cells, of which at least one can be opened."""
    try:
        with around():
            answer = bot(position)
            answer = list(islice(answer, _LONGEST)) if isinstance(answer, Iterator) else answer
    except Exception as error:
        raise RuntimeError(_report(bot, f"raised {error!r}", position, game)) from error
    try:
        cells = _as_cells(answer, position.shape)
    except (TypeError, IndexError) as error:
        kind = TypeError if isinstance(error, TypeError) else ValueError
        fault = f"returned {reprlib.repr(answer)}: {error}"
        raise kind(_report(bot, fault, position, game)) from None
    if not any(position.rows[row][col] in (COVERED, FLAG) for row, col in cells):
        fault = f"made no progress: it returned {reprlib.repr(answer)}, which opens nothing"
        raise ValueError(_report(bot, fault, position, game))
    return cells


def _as_cells(answer: Any, shape: Shape) -> list[Coord]:
    cells = _items(answer)
    if cells and not isinstance(cells[0], Iterable):
        cells = [cells]
    pairs = [_items(cell) for cell in cells]
    if any(len(pair) != 2 for pair in pairs):
        raise TypeError(_EXPECTED)
    return [as_cell(row, col, shape) for row, col in pairs]


def _items(value: Any) -> list[Any]:
    if isinstance(value, str | bytes | Mapping) or not isinstance(value, Collection):
        raise TypeError(_EXPECTED)
    return list(islice(value, _LONGEST))


def _report(bot: Bot, fault: str, position: Position, game: Game) -> str:
    name = getattr(bot, "__name__", type(bot).__name__)
    again = f"To ask it again: bot(Game({game.level!r}).position)"
    if game.code:
        again = f'To play this board again: bots.play(bot, Game.from_code("{game.code}"))'
    return f"the bot {name} {fault}\n{position!r}\n{again}"
