"""The few cells that are worth a closer look as a guess, found without looking ahead."""

from collections import defaultdict
from collections.abc import Iterator
from math import log, prod
from typing import NamedTuple

from ipymines.solver.bitboard import cells_in, compare
from ipymines.solver.counting.solved import SolvedPosition
from ipymines.solver.errors import TooComplex
from ipymines.solver.guessing.coin_flips import possible_flips
from ipymines.solver.guessing.lookahead import Lookahead

_FREE_KINDS = 5
_UNLIKELY_FLIP = 0.006

# docs/solver.md says how these were fitted.
_IN_FLIP = {1: 1.22, 2: 0.94}  # for a pair, and a square
_BESIDE_FLIP = 0.4
_FLIP_BONUS = 1.3
_PER_NEIGHBOUR = 0.018
_PER_FREE_NEIGHBOUR = 0.006
_IS_FREE = 0.034


class Neighbours(dict[int, tuple[int, ...]]):
    """The undecided cells around each cell, worked out when first asked for.

    A `predictable` cell would show a number that is known already. It has no undecided
    neighbour, or the undecided cells of its 3×3 block are exactly those of one clue.
    """

    def __init__(self, solved: SolvedPosition) -> None:
        self._frontier = solved.frontier
        groups = {clue.cells for component in solved.components for clue in component}
        self.predictable = {
            cell
            for cell in solved.chances.cells
            if not self[cell] or tuple(sorted((cell, *self[cell]))) in groups
        }

    def __missing__(self, cell: int) -> tuple[int, ...]:
        around = self[cell] = self._frontier.undecided_around(cell)
        return around


class Candidate(NamedTuple):
    """A cell, with a first `estimate` of its score, which includes its `flip_bonus`."""

    cell: int
    estimate: float
    flip_bonus: float
    risk: float
    free_neighbours: int


def candidates(
    solved: SolvedPosition, lookahead: Lookahead, neighbours: Neighbours
) -> list[Candidate]:
    """The unpredictable cells beside a clue, and some free cells, the most promising first."""
    risks, bonuses = solved.chances.cells, _flip_bonuses(solved, lookahead)
    found = []
    for cell in [*(risks.keys() - neighbours.predictable), *_free_candidates(solved, neighbours)]:
        around = neighbours[cell]
        risk, flip_bonus = risks.get(cell, solved.chances.free), bonuses.get(cell, 0.0)
        free = len([near for near in around if near not in risks])
        estimate = log(1 - risk) + _FLIP_BONUS * flip_bonus - _IS_FREE * (cell not in risks)
        estimate -= _PER_NEIGHBOUR * len(around) + _PER_FREE_NEIGHBOUR * free
        found.append(Candidate(cell, estimate, flip_bonus, risk, free))
    return sorted(found, key=lambda candidate: (-round(candidate.estimate, 9), candidate.cell))


def _flip_bonuses(solved: SolvedPosition, lookahead: Lookahead) -> dict[int, float]:
    """For each cell, how much less likely a coin flip is, once the cell has proved safe."""
    risks, free = solved.chances.cells, solved.chances.free
    bonuses: dict[int, float] = defaultdict(float)
    for heads, tails, observers in possible_flips(solved):
        if 2 * prod([risks.get(cell, free) for cell in heads + observers]) < _UNLIKELY_FLIP:
            continue
        try:
            chance, given = lookahead.given(heads + observers, tails)
        except TooComplex:
            continue
        if not chance:
            continue
        given |= dict.fromkeys(heads + tails, 0.5)
        for cell, in_flip in given.items():
            risk = risks.get(cell, free)
            change = 2 * chance * (in_flip - risk) / (1 - risk)
            own = cell in heads or cell in tails
            bonuses[cell] += _IN_FLIP[len(heads)] * max(0, change) if own else _BESIDE_FLIP * change
    return bonuses


def _free_candidates(solved: SolvedPosition, neighbours: Neighbours) -> Iterator[int]:
    """Free cells with the fewest free neighbours, such as corners.

    Those that also touch the same clues' cells have the same outlook, so one stands for all.
    """
    frontier, free = solved.frontier, solved.frontier.free
    crowding = frontier.board.count(free)
    by_clues = frontier.board.spread(frontier.undecided ^ free)
    wanted = _FREE_KINDS
    for count in range(1, 10):
        _, others = compare(crowding, tuple([free if count & bit else 0 for bit in (1, 2, 4, 8)]))
        alike = free & ~others
        apart = alike & ~by_clues
        kinds: dict[frozenset[int], int] = {}
        for cell in cells_in(alike & by_clues | apart & -apart):
            kinds.setdefault(frozenset(solved.chances.cells.keys() & neighbours[cell]), cell)
        yield from kinds.values()
        if (wanted := wanted - len(kinds)) <= 0:
            return
