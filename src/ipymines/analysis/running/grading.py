"""One game of a long run: a bot that may fail or never answer plays it, and it is measured."""

from collections.abc import Callable
from math import nan
from numbers import Real
from time import perf_counter
from typing import Any, NamedTuple

from ipymines.analysis.running.answers import Bot, name_of
from ipymines.analysis.running.bot_runner import take_turns
from ipymines.model.grid import Coord
from ipymines.model.position import Position
from ipymines.model.words import quoted
from ipymines.play.field import Field
from ipymines.play.game import Game
from ipymines.play.moves import Status
from ipymines.play.no_guess import DealFailed
from ipymines.solver.bitboard import cells_in
from ipymines.solver.counting.frontier import Frontier
from ipymines.solver.counting.solved import SolvedPosition
from ipymines.solver.errors import TooComplex

_LONGEST_TIMEOUT = 30 * 24 * 3600  # Windows cannot wait much longer


class Grader:
    """Holds a bot to its time, and either raises its errors or records them."""

    def __init__(self, timeout: float | None, errors: str) -> None:
        if isinstance(timeout, bool) or not isinstance(timeout, Real | None):
            raise TypeError(f"timeout must be a number of seconds or None, not {quoted(timeout)}")
        if timeout is not None and not timeout > 0:
            raise ValueError(f"timeout must be more than 0 seconds, not {quoted(timeout)}")
        if not isinstance(errors, str) or errors not in ("raise", "record"):
            raise ValueError(f'errors must be "raise" or "record", not {quoted(errors)}')
        self.timeout = None if timeout is None else float(min(timeout, _LONGEST_TIMEOUT))
        self.records_errors = errors == "record"

    def play(
        self, bot: Bot, game: Game, note: Callable[[Field, Coord], None] = lambda *_: None
    ) -> str | None:
        """Let the bot play, and return the error that cut the game short, if any.

        `note` is told of each cell that it opened, and of the field before that.
        """
        before = game.field
        try:
            for cell in take_turns(bot, game, timeout=self.timeout):
                note(before, cell)
                before = game.field
        except DealFailed:
            raise  # no fault of the bot's
        except (RuntimeError, TimeoutError, TypeError, ValueError, SystemExit) as error:
            if not self.records_errors:
                raise
            if isinstance(error, SystemExit):
                return f"the bot {name_of(bot)} raised {quoted(error)}"
            return str(error).partition("\n")[0]
        return None


class GameResult(NamedTuple):
    """A row of a simulation's table."""

    won: bool
    moves: int
    guesses: int
    cleared: float
    seconds: float
    code: str | None
    risk: float
    error: str | None


def measure_game(bot: Bot, begin: Callable[[Any], Game], grader: Grader, key: object) -> GameResult:
    """Begin a game, and let the bot play it out."""
    began = perf_counter()
    game = begin(key)
    meter = _RiskMeter(game.level.mines)
    error = grader.play(bot, game, meter.note)
    seconds, risks = perf_counter() - began - meter.seconds, meter.risks
    return GameResult(
        won=game.status is Status.WON,
        moves=len(game.moves),
        guesses=sum(risk != 0 for risk in risks),
        cleared=game.cleared,
        seconds=seconds,
        code=game.code,
        risk=sum(risks, 0.0),
        error=error,
    )


class _RiskMeter:
    """Notes each cell's chance of being a mine when it was opened, or NaN if too complex."""

    def __init__(self, mines: int) -> None:
        self.risks: list[float] = []
        self.seconds = 0.0  # spent on this, which is no part of the game's time
        self._mines = mines
        self._safe: set[Coord] = set()  # what was once certain stays so, which spares most solving

    def note(self, before: Field, cell: Coord) -> None:
        if cell in self._safe or not before.truth:  # a deal makes the first reveal safe
            return
        began = perf_counter()
        known = _known_risks(Position(tuple(before.rows), self._mines), cell)
        self._safe.update(place for place, risk in known.items() if risk == 0)
        self.risks.append(known.get(cell, nan))
        self.seconds += perf_counter() - began


def _known_risks(position: Position, cell: Coord) -> dict[Coord, float]:
    """Some cells' risks, found with no more work than it takes to judge `cell`."""
    frontier = Frontier(position)
    place = frontier.board.place
    safe = dict.fromkeys(map(place, cells_in(frontier.safe)), 0.0)
    if cell in safe:
        return safe
    try:
        return {place(index): risk for index, risk in SolvedPosition(frontier).risks.items()}
    except TooComplex:
        return safe
