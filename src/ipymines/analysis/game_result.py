"""One game of a simulation: a bot plays it, and it is measured."""

from collections.abc import Iterable, Iterator
from math import nan
from time import perf_counter
from typing import NamedTuple

from ipymines.analysis.running.answers import Bot
from ipymines.analysis.running.grader import Grader, Reveal
from ipymines.analysis.series import GameSeries
from ipymines.model.grid import Coord
from ipymines.model.position import Position
from ipymines.play.moves import Status
from ipymines.solver.bitboard import cells_in
from ipymines.solver.errors import TooComplex
from ipymines.solver.frontier import Frontier
from ipymines.solver.solved import SolvedPosition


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


def measure_game(bot: Bot, series: GameSeries, grader: Grader, number: int) -> GameResult:
    """Deal a game, and let the bot play it out."""
    began = perf_counter()
    game = series.game(number)
    reveals, error = grader.play(bot, game)
    seconds = perf_counter() - began
    risks = list(_risks(reveals if series.start else reveals[1:]))  # the first reveal is safe
    return GameResult(
        won=game.status is Status.WON,
        moves=len(game.moves),
        guesses=sum(risk != 0 for risk in risks),
        cleared=game.cleared,
        seconds=seconds,
        code=game.code,
        risk=sum(risks),
        error=error,
    )


def _risks(reveals: Iterable[Reveal]) -> Iterator[float]:
    """Each cell's chance of being a mine when it was opened, or NaN where that is too complex."""
    safe: set[Coord] = set()  # what was once certain stays so, which spares most of the solving
    for position, cell in reveals:
        if cell in safe:
            yield 0.0
        else:
            known = _known_risks(position, cell)
            safe.update(place for place, risk in known.items() if risk == 0)
            yield known.get(cell, nan)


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
