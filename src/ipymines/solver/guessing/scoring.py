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
from ipymines.solver.guessing.lookahead import Lookahead, Prospect

_CANDIDATES = 7
_OUT_OF_REACH = 0.18  # looking ahead seldom makes up for so much less promise
_ROUNDING = 1e-9
_EFFORT = 200_000
_MANY = 4  # what it counts for when every free cell is safe


class Outlook(NamedTuple):
    """What matters about the position after a guess. Mute cells count for nothing."""

    stuck: float  # 1 if no cell is safe
    next_risk: float  # the lowest risk, if stuck
    next_clue_risk: float  # the lowest risk beside a clue, if stuck
    later_risk: float  # the lowest risk, halved for each safe cell
    no_headway: float  # from 1 down to 0, the likelier the safe cells are to lead to more
    doubt: float  # the sum of every cell's risk × (1 - risk)


_WEIGHTS = Outlook(
    stuck=0.032,
    next_risk=-0.6,
    next_clue_risk=0.2,
    later_risk=-0.52,
    no_headway=-0.084,
    doubt=-0.037,
)
_SAFETY = 0.87  # under 1, as surviving a riskier guess tells more
_PER_FREE_NEIGHBOUR = 0.0022
_HEADWAY = 0.75  # what each free neighbour leaves of a safe cell's chance to lead to more


def most_promising(solved: SolvedPosition) -> int:
    """Of the most promising cells that can tell something, the one with the best score."""
    lookahead, neighbours = Lookahead(solved, Budget(_EFFORT)), Neighbours(solved)
    best, best_score, least_promise, tried = None, -inf, -inf, 0
    for candidate in candidates(solved, lookahead, neighbours):
        if candidate.promise < least_promise or tried == _CANDIDATES:
            break
        try:
            prospects = list(lookahead.prospects(candidate.cell, neighbours[candidate.cell]))
        except TooComplex:
            if best is None:
                return candidate.cell
            continue
        if len(prospects) > 1:  # a cell that can show only one number tells nothing
            tried += 1
            least_promise = max(least_promise, candidate.promise - _OUT_OF_REACH)
            score = _score(candidate, prospects, neighbours)
            if score > best_score + _ROUNDING:
                best, best_score = candidate.cell, score
    return solved.safest() if best is None else best


def _score(candidate: Candidate, prospects: list[Prospect], neighbours: Neighbours) -> float:
    score = _SAFETY * log(1 - candidate.risk) + candidate.relief
    score += _PER_FREE_NEIGHBOUR * candidate.free_neighbours
    for prospect in prospects:
        outlook = _outlook(candidate.cell, prospect, neighbours)
        score += prospect.chance * sum(map(mul, _WEIGHTS, outlook))
    return score


def _outlook(opened: int, prospect: Prospect, neighbours: Neighbours) -> Outlook:
    _, risks, free, free_risk = prospect
    safe, headway, least = 0, 0.0, 0.5
    for cell, risk in risks.items():
        if risk >= least or cell in neighbours.mute:
            continue
        if risk:
            least = risk
            continue
        around = [risks.get(near) for near in neighbours[cell] if near != opened]
        if any(near not in (0, 1) for near in around):
            safe += 1
            headway += _HEADWAY ** around.count(None)
    if not free_risk:
        safe = headway = _MANY
    each = risks.values()
    doubt = sum(each) - sum(map(mul, each, each)) + free * free_risk * (1 - free_risk)
    stuck, lowest = not safe, min(least, free_risk or 1)
    return Outlook(stuck, stuck * lowest, stuck * least, lowest * 0.5**safe, exp(-headway), doubt)
