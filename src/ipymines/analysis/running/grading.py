"""One game of a long run: a bot that may fail or never answer plays it, and it is measured."""

from collections.abc import Callable, Iterator
from math import nan
from numbers import Real
from time import perf_counter
from typing import Any, NamedTuple

from ipymines.analysis.reviewing.timeline import Timeline
from ipymines.analysis.running.answers import Bot, name_of
from ipymines.analysis.running.bot_runner import take_turns
from ipymines.model.words import quoted
from ipymines.play.game import Game
from ipymines.play.moves import Status
from ipymines.play.no_guess import DealFailed
from ipymines.solver.bitboard import cells_in
from ipymines.solver.counting.frontier import Frontier
from ipymines.solver.counting.solved import SolvedPosition
from ipymines.solver.errors import TooComplex

BOT_ERRORS = RuntimeError, TimeoutError, TypeError, ValueError, SystemExit

_LONGEST_TIMEOUT = 30 * 24 * 3600  # Windows cannot wait much longer


class Grader:
    """Limits a bot's time, and either raises its errors or records them."""

    def __init__(self, timeout: float | None, errors: str) -> None:
        if isinstance(timeout, bool) or not isinstance(timeout, Real | None):
            raise TypeError(f"timeout must be a number of seconds or None, not {quoted(timeout)}")
        if timeout is not None and not timeout > 0:
            raise ValueError(f"timeout must be more than 0 seconds, not {quoted(timeout)}")
        if not isinstance(errors, str) or errors not in ("raise", "record"):
            raise ValueError(f'errors must be "raise" or "record", not {quoted(errors)}')
        self.timeout = None if timeout is None else float(min(timeout, _LONGEST_TIMEOUT))
        self.records_errors = errors == "record"

    def play(self, bot: Bot, game: Game) -> str | None:
        """Let the bot play, and return the error that cut the game short, if any."""
        try:
            for _ in take_turns(bot, game, timeout=self.timeout):
                pass
        except DealFailed:
            raise  # no fault of the bot's
        except BOT_ERRORS as error:
            if not self.records_errors:
                raise
            if isinstance(error, SystemExit):
                return f"the bot {name_of(bot)} raised SystemExit: {quoted(error.code)}"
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
    error = grader.play(bot, game)
    seconds = perf_counter() - began
    risks = list(_risks(Timeline(game.recorder.log))) if game.moves else []
    return GameResult(
        won=game.status is Status.WON,
        moves=len(game.moves),
        guesses=sum(risk != 0 for risk in risks),
        cleared=game.recorder.log.cleared,
        seconds=seconds,
        code=game.code,
        risk=sum(risks, 0.0),
        error=error,
    )


def _risks(timeline: Timeline) -> Iterator[float]:
    """Each doubtful cell's chance of being a mine when it was opened, or NaN if too complex."""
    safe = {timeline.start}  # what was once certain stays so, which spares most solving
    for index, (_, row, col, _) in enumerate(timeline.moves):
        if (row, col) in safe:
            continue
        frontier = Frontier(timeline.position_before(index))
        safe.update(map(frontier.board.place, cells_in(frontier.safe)))
        if (row, col) in safe:
            continue
        try:
            solved = SolvedPosition(frontier)
        except TooComplex:
            yield nan
        else:
            safe.update(map(frontier.board.place, solved.safe_cells()))
            yield solved.risk_at(frontier.board.cell((row, col)))
