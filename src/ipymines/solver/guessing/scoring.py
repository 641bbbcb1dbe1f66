"""The guess with the best outlook, when the game is too far from its end to search.

A score estimates the logarithm of the chance to win, up to a constant: 0.01 more is worth about
as much as 1% less risk. docs/solver.md says how the weights were fitted.
"""

from math import exp, inf, log
from operator import mul
from typing import NamedTuple

from ipymines.solver.counting.solved import SolvedPosition
from ipymines.solver.effort import Budget
from ipymines.solver.errors import TooComplex
from ipymines.solver.guessing.candidates import Candidate, Neighbours, candidates
from ipymines.solver.guessing.lookahead import Lookahead, Outcome

_CANDIDATES = 7
_OUT_OF_REACH = 0.18  # a cell whose estimate is this far behind seldom scores best
_ROUNDING = 1e-9
_EFFORT = 200_000
_MANY = 4  # the number of safe cells that is counted when every free cell is safe


class Outlook(NamedTuple):
    """What matters about the position after a guess. Predictable cells are left out."""

    stuck: float  # 1 if no cell is safe
    next_risk: float  # the lowest risk, if stuck
    next_clue_risk: float  # the lowest risk beside a clue, if stuck
    later_risk: float  # the lowest risk, halved for each safe cell
    no_progress: float  # from 1 down to 0, the likelier the safe cells are to lead to more
    uncertainty: float  # the sum of every cell's risk × (1 - risk)


_WEIGHTS = Outlook(
    stuck=0.032,
    next_risk=-0.6,
    next_clue_risk=0.2,
    later_risk=-0.52,
    no_progress=-0.084,
    uncertainty=-0.037,
)
_SAFETY = 0.87  # under 1, as surviving a riskier guess tells more
_PER_FREE_NEIGHBOUR = 0.0022
_PROGRESS = 0.75  # each free neighbour multiplies a safe cell's chance to lead to more by this


def most_promising(solved: SolvedPosition) -> int:
    """Of the most promising cells that can tell something, the one with the best score."""
    lookahead, neighbours = Lookahead(solved, Budget(_EFFORT)), Neighbours(solved)
    best, best_score, least_estimate, tried = None, -inf, -inf, 0
    for candidate in candidates(solved, lookahead, neighbours):
        if candidate.estimate < least_estimate or tried == _CANDIDATES:
            break
        try:
            outcomes = list(lookahead.outcomes(candidate.cell, neighbours[candidate.cell]))
        except TooComplex:
            if best is None:
                return candidate.cell
            continue
        if len(outcomes) > 1:  # a cell that can show only one number tells nothing
            tried += 1
            least_estimate = max(least_estimate, candidate.estimate - _OUT_OF_REACH)
            score = _score(candidate, outcomes, neighbours)
            if score > best_score + _ROUNDING:
                best, best_score = candidate.cell, score
    return solved.safest() if best is None else best


def _score(candidate: Candidate, outcomes: list[Outcome], neighbours: Neighbours) -> float:
    score = _SAFETY * log(1 - candidate.risk) + candidate.flip_bonus
    score += _PER_FREE_NEIGHBOUR * candidate.free_neighbours
    for outcome in outcomes:
        outlook = _outlook(candidate.cell, outcome, neighbours)
        score += outcome.chance * sum(map(mul, _WEIGHTS, outlook))
    return score


def _outlook(opened: int, outcome: Outcome, neighbours: Neighbours) -> Outlook:
    _, risks, free, free_risk = outcome
    safe, progress, least = 0, 0.0, 0.5
    for cell, risk in risks.items():
        if risk >= least or cell in neighbours.predictable:
            continue
        if risk:
            least = risk
            continue
        around = [risks.get(near) for near in neighbours[cell] if near != opened]
        if any(near not in (0, 1) for near in around):
            safe += 1
            progress += _PROGRESS ** around.count(None)
    if not free_risk:
        safe = progress = _MANY
    each = risks.values()
    uncertainty = sum(each) - sum(map(mul, each, each)) + free * free_risk * (1 - free_risk)
    stuck, lowest = not safe, min(least, free_risk or 1)
    later_risk = lowest * 0.5**safe
    return Outlook(stuck, stuck * lowest, stuck * least, later_risk, exp(-progress), uncertainty)
