"""The next cell to open, and why."""

from dataclasses import dataclass

from ipymines.model.grid import Coord
from ipymines.model.position import EXPLODED, Position, as_position
from ipymines.model.words import percent
from ipymines.solver.frontier import settled
from ipymines.solver.guess import best_guess
from ipymines.solver.odds import Odds


@dataclass(frozen=True)
class Hint:
    """A cell to open, its chance of being a mine, and the reason, which rests on `clues`."""

    row: int
    col: int
    probability: float
    reason: str
    clues: tuple[Coord, ...]


def hint(position: Position) -> Hint:
    """A safe cell, or else the best guess."""
    odds = Odds(settled(as_position(position)))
    risks = odds.risks()
    if EXPLODED in str(position) or all(risk == 1 for risk in risks.values()):
        raise ValueError("the game is over, so there is no cell to suggest")
    cell = best_guess(odds)
    place, risk = odds.frontier.board.place(cell), risks[cell]
    reason = f"{place} is a guess, with a {percent(risk)}% risk." if risk else f"{place} is safe."
    return Hint(*place, risk, reason, ())
