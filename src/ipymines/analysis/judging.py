"""Judging each reveal of a finished game by the odds as they stood before it."""

from collections import Counter
from dataclasses import dataclass
from enum import StrEnum

import numpy as np
from numpy.typing import NDArray

from ipymines.model.grid import Coord
from ipymines.model.position import EXPLODED, Position
from ipymines.model.words import counted, percent
from ipymines.play.game import Game
from ipymines.play.moves import Action, Move, Status
from ipymines.solver import TooComplex, probabilities

Odds = NDArray[np.float64]

_RECKLESS = 0.1  # more risk than this, beyond the least on offer, is a choice


class Judgement(StrEnum):
    SAFE = "safe"
    FORCED = "forced guess"
    NEEDLESS = "needless guess"
    MINE = "certain mine"
    UNKNOWN = "too complex"


@dataclass(frozen=True)
class Step:
    """A reveal or a chord, with what the player knew before it.

    `cell` is the cell that it is judged by: for a chord, the riskiest that it opened.
    `safest` is a cell of least risk, and `least` that risk.
    """

    move: Move
    before: Position
    cell: Coord
    risk: float | None
    safest: Coord | None = None
    least: float = 0.0
    free: bool = False

    @property
    def judgement(self) -> Judgement:
        if self.risk is None:
            return Judgement.UNKNOWN
        if self.risk == 0:
            return Judgement.SAFE
        if self.risk == 1:
            return Judgement.MINE
        return Judgement.NEEDLESS if self.least == 0 else Judgement.FORCED

    @property
    def safe_cell(self) -> Coord | None:
        """A certainly safe cell that the player passed over."""
        return self.safest if self.least == 0 else None

    @property
    def comment(self) -> str:
        """The judgement as the rest of a sentence about the move."""
        risk = percent(self.risk or 0)
        match self.judgement:
            case Judgement.SAFE:
                return "the first cell, which is always safe" if self.free else "certainly safe"
            case Judgement.FORCED:
                safer = percent(self.least)
                aside = "" if safer == risk else f" ({self.safest} risked {safer}%)"
                return f"a forced guess, at {risk}% risk{aside}"
            case Judgement.NEEDLESS:
                return f"a needless guess, at {risk}% risk; {self.safest} was safe"
            case Judgement.MINE:
                aside = f"; {self.safe_cell} was safe" if self.safe_cell else ""
                return f"a certain mine{aside}"
        return "in a position too complex to judge"


def odds_of(position: Position) -> Odds | None:
    """The exact odds, or None where they are out of reach."""
    try:
        return probabilities(position)
    except TooComplex:
        return None


def promised_cell(start: Coord | None, position: Position) -> Coord | None:
    """A game's safe first cell, while it is unopened. The solver does not know of it."""
    return start if start and position[start] in "?F" else None


def judge(game: Game) -> list[Step]:
    """Play the game again, and weigh each reveal and chord."""
    replay = Game(game.board)
    known_safe: set[Coord] = set()
    steps: list[Step] = []
    for move in game.moves:
        before, place = replay.position, (move.row, move.col)
        replay._play(move.action, *place)
        if move.action is Action.FLAG:
            continue
        near = [place] if move.action is Action.REVEAL else before.neighbors(*place)
        opened = [cell for cell in near if before[cell] == "?"]
        promised = promised_cell(game.start, before)
        if opened == [promised]:
            steps.append(Step(move, before, opened[0], 0.0, free=True))
        elif known_safe.issuperset(opened):  # a safe cell stays safe, so most moves need no solve
            steps.append(Step(move, before, opened[0], 0.0))
        elif (odds := odds_of(before)) is None:
            steps.append(Step(move, before, opened[0], None))
        else:
            known_safe = {(row, col) for row, col in np.argwhere(odds == 0).tolist()}
            fatal = [cell for cell in opened if replay.position[cell] == EXPLODED]
            if promised:
                odds[promised] = 0
            steps.append(_weigh(move, before, max(fatal or opened, key=odds.__getitem__), odds))
    return steps


def _weigh(move: Move, before: Position, cell: Coord, odds: Odds) -> Step:
    if odds[cell] == 0:
        return Step(move, before, cell, 0.0)
    unopened = [
        (row, col)
        for row, line in enumerate(before.rows)
        for col, face in enumerate(line)
        if face in "?F"
    ]
    safest = min(unopened, key=lambda other: (odds[other], _distance(other, cell)))
    return Step(move, before, cell, float(odds[cell]), safest, float(odds[safest]))


def _distance(a: Coord, b: Coord) -> int:
    return abs(a[0] - b[0]) + abs(a[1] - b[1])


def verdict(steps: list[Step], status: Status) -> str:
    """One line that answers "was my loss bad luck?", or says how much luck a win took."""
    if status is Status.LOST:
        return _blame(steps[-1])
    counts = Counter(step.judgement for step in steps)
    guesses = (Judgement.FORCED, Judgement.NEEDLESS)
    parts = [f"{n} {kind}{'es' if n > 1 else ''}" for kind in guesses if (n := counts[kind])]
    if unknown := counts[Judgement.UNKNOWN]:
        parts.append(f"{counted(unknown, 'move')} too complex to judge")
    return f"Won with {' and '.join(parts)}." if parts else "Won by logic alone."


def _blame(fatal: Step) -> str:
    risk, least = percent(fatal.risk or 0), percent(fatal.least)
    match fatal.judgement:
        case Judgement.FORCED if (fatal.risk or 0) - fatal.least > _RECKLESS:
            return (
                f"Only partly bad luck: no cell was safe, but this one risked {risk}% "
                f"and another {least}%."
            )
        case Judgement.FORCED:
            return f"Bad luck: no cell was safe, and the guess had a risk of {risk}%."
        case Judgement.NEEDLESS:
            return f"Not bad luck: a risk of {risk}% was taken while a safe cell existed."
        case Judgement.MINE:
            return f"Not bad luck: the clues showed that {fatal.cell} was a mine."
    return "Hard to say: the last position was too complex to judge."
