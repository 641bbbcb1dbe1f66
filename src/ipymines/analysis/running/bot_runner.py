"""Letting a bot play a game, one reveal at a time."""

from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, nullcontext
from itertools import islice
from traceback import format_exception_only
from typing import TypeVar

from ipymines.analysis.running.answers import LONGEST_ANSWER, Bot, as_bot, as_cells, name_of
from ipymines.analysis.running.per_game import PerGame
from ipymines.analysis.running.time_limit import OutOfTime, TimeLimit
from ipymines.model.grid import Coord
from ipymines.model.position import COVERED, FLAG
from ipymines.model.words import quoted, shortened
from ipymines.play.game import Game
from ipymines.play.moves import Status

T = TypeVar("T")
Around = Callable[[], AbstractContextManager[object]]


class BotMistake(ValueError):
    """Raised by an adapter that caught its bot in a mistake, which the message names."""


def take_turns(
    bot: Bot, game: Game, *, around: Around = nullcontext, timeout: float | None = None
) -> Iterator[Coord]:
    """Play until the game is over, making one reveal at each step and yielding its cell.

    A ready game's `start` is revealed first. A flag on a cell that the bot names comes off.
    Others may move between steps; the bot is then asked afresh. `around()` is entered around
    every call into the bot, and never around a move. Those calls share `timeout` seconds.
    """
    as_bot(bot)
    if not isinstance(game, Game):
        raise TypeError(f"expected a Game, such as w.game, not {type(game).__name__}")
    return _Runner(bot, game, around, TimeLimit(timeout)).turns()


class _Runner:
    """One bot in one game. Whatever the bot does wrong is reported with the position."""

    def __init__(self, bot: Bot, game: Game, around: Around, limit: TimeLimit) -> None:
        self._bot, self._game, self._around, self._limit = bot, game, around, limit
        self._name = name_of(bot)
        self._per_game: PerGame | None = None
        self._position = game.position  # what the bot was last shown

    def turns(self) -> Iterator[Coord]:
        game = self._game
        with self._limit:
            while True:
                with game.recorder.lock:  # so that another thread cannot end the game between these
                    if game.is_over:
                        return
                    self._position = game.position
                    start = game.start if game.status is Status.READY else None
                yield from self._reveal([start] if start else self._ask())

    def _reveal(self, cells: list[Coord]) -> Iterator[Coord]:
        game = self._game
        for row, col in cells:
            face = game.recorder.log.field.face((row, col))
            if face not in (COVERED, FLAG):
                continue
            if face == FLAG:
                game.flag(row, col)
            game.reveal(row, col)
            faces = game.recorder.log.field.faces
            yield row, col
            if game.is_over or game.recorder.log.field.faces != faces:
                return  # after somebody else's move, the rest of the plan may be stale

    def _ask(self) -> list[Coord]:
        """The bot's cells, of which at least one can be opened."""
        while isinstance(self._bot, PerGame):
            self._per_game = self._bot
            self._bot = self._call(self._per_game.factory)
            if not callable(self._bot):
                raise TypeError(self._report(f"is not callable: it is {quoted(self._bot)}"))
        answer = self._call(self._answer)
        try:
            cells = as_cells(answer, self._position.shape)
        except (TypeError, IndexError) as error:
            kind = TypeError if isinstance(error, TypeError) else ValueError
            raise kind(self._report(f"returned {quoted(answer)}: {error}")) from None
        if not any(self._position.rows[row][col] in (COVERED, FLAG) for row, col in cells):
            fault = f"made no progress: it returned {quoted(answer)}, which opens nothing"
            raise ValueError(self._report(fault))
        return cells

    def _answer(self) -> object:
        answer = self._bot(self._position)
        return list(islice(answer, LONGEST_ANSWER)) if isinstance(answer, Iterator) else answer

    def _call(self, function: Callable[[], T]) -> T:
        """Run the user's code."""
        try:
            with self._call_context(), self._around():
                return self._limit.call(function)
        except OutOfTime as error:
            fault = f"ran out of time: it had {self._limit.seconds:g} s for the game"
            raise TimeoutError(self._report(fault)) from error
        except BotMistake as mistake:
            raise ValueError(self._report(f"is wrong: {mistake}")) from None
        except Exception as error:
            fault = f"raised {shortened(''.join(format_exception_only(error)))}"
            raise RuntimeError(self._report(fault)) from error

    def _call_context(self) -> AbstractContextManager[object]:
        if self._per_game is None:
            return nullcontext()
        # A game's code brings back each position, but before the deal all games look alike.
        log = self._game.recorder.log
        return self._per_game.call_context(repr(self._position) if log.deal else log.header.seed)

    def _report(self, fault: str) -> str:
        fault = " ".join(fault.split())  # the first line says it all, and an array's repr has many
        return f"the bot {self._name} {fault}\n{self._position!r}\n{self._how_to_repeat()}"

    def _how_to_repeat(self) -> str:
        game, position = self._game, self._position
        if game.recorder.log.header.origin:  # a code lacks the position that play began from
            return f"To ask it again: bot(Position({list(position.rows)}, {position.mines}))"
        if code := game.code:
            return f'To play this board again: bots.play(bot, Game.from_code("{code}"))'
        return f"To ask it again: bot(Game({game.level!r}).position)"
