"""One game of a simulation: a bot plays it, and it is measured."""

from collections.abc import Callable
from math import nan
from time import perf_counter
from typing import Any, NamedTuple

from ipymines.analysis.running.answers import Bot
from ipymines.analysis.running.grader import Grader
from ipymines.model.grid import Coord
from ipymines.model.position import Position
from ipymines.play.field import Field
from ipymines.play.game import Game
from ipymines.play.moves import Status
from ipymines.solver.bitboard import cells_in
from ipymines.solver.counting.frontier import Frontier
from ipymines.solver.counting.solved import SolvedPosition
from ipymines.solver.errors import TooComplex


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
