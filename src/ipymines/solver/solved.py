"""Each cell's exact chance of being a mine: the five steps, put together."""

from collections.abc import Sequence
from decimal import Decimal, localcontext
from functools import cached_property
from math import nextafter
from typing import TYPE_CHECKING, NamedTuple

from ipymines.model.position import Position, as_position
from ipymines.model.words import counted
from ipymines.solver.bitboard import cells_in
from ipymines.solver.budget import Budget
from ipymines.solver.combine import ARITHMETIC, ZERO, Counts, choose, dot, weigh
from ipymines.solver.components import split
from ipymines.solver.errors import ImpossiblePosition
from ipymines.solver.frontier import Frontier
from ipymines.solver.sweep import ComponentCount, DeadEnd, count_component

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

_NEARLY_0, _NEARLY_1 = nextafter(0, 1), nextafter(1, 0)


class Chances(NamedTuple):
    """How many layouts fit, and the chance of a mine on each cell of a box, or on a free cell."""

    layouts: Decimal
    boxes: dict[tuple[int, ...], float]
    free: float


class SolvedPosition:
    """A position, counted. `free` is how many undecided cells touch no clue."""

    def __init__(self, frontier: Frontier) -> None:
        budget = Budget()
        self.frontier = frontier
        self.components = split(frontier.clues())
        try:
            self.counts = [count_component(component, budget) for component in self.components]
        except DeadEnd as dead_end:
            raise frontier.contradiction(dead_end.at) from None
        self.free = frontier.free.bit_count()
        chances = combine(self.counts, self.free, frontier.mines_left, budget)
        if chances is None:
            raise self._wrong_total()
        self.chances = chances

    @cached_property
    def risks(self) -> dict[int, float]:
        """The chance of a mine on each cell that is not an open number."""
        risks = dict.fromkeys(cells_in(self.frontier.free), self.chances.free)
        risks.update(dict.fromkeys(cells_in(self.frontier.safe), 0.0))
        risks.update(dict.fromkeys(cells_in(self.frontier.mines), 1.0))
        risks.update({cell: risk for box, risk in self.chances.boxes.items() for cell in box})
        return risks

    def safe_cells(self) -> list[int]:
        return sorted([cell for cell, risk in self.risks.items() if risk == 0])

    def safe_without_total(self) -> list[int]:
        """The undecided cells that the clues show to be safe, whatever the number of mines."""
        shares = (item for count in self.counts for item in count.shares.items())
        return sorted([cell for box, share in shares if not any(share) for cell in box])

    def safest(self) -> int:
        """The first cell with the least risk."""
        return min(sorted(self.risks), key=self.risks.__getitem__)

    def _wrong_total(self) -> ImpossiblePosition:
        total = self.frontier.total
        fewest = self.frontier.mines.bit_count() + sum(t.fewest for t in self.counts)
        most = fewest + sum(len(t.ways) - 1 for t in self.counts) + self.free
        if total < fewest:
            cause = f"needs at least {fewest:,}"
        elif total > most:
            cause = f"has room for at most {most:,}"
        else:
            cause = "can hold fewer or more, but not that many"
        return ImpossiblePosition(
            f"the mine count does not fit: it says {counted(total, 'mine')}, "
            f"and the position {cause}"
        )


def probabilities(position: Position) -> "NDArray[np.float64]":
    """Each cell's exact chance of being a mine, given the clues and the total number of mines.

    Flags are not trusted. Only a certain cell is 0 or 1: an open cell is 0, and a mine that went
    off is 1. Raises `ImpossiblePosition` if no layout fits, and `TooComplex` rather than
    approximate.
    """
    import numpy as np  # a hint in the console starts sooner without it

    solved = SolvedPosition(Frontier(as_position(position)))
    risks = solved.risks
    rows, cols = position.shape
    grid = np.zeros((rows, solved.frontier.board.stride))
    grid.put(list(risks), list(risks.values()))
    return grid[:, :cols].copy()


def combine(
    counts: Sequence[ComponentCount], free: int, mines: int, budget: Budget
) -> Chances | None:
    """The chances when these components and `free` more cells hold `mines`, if they can."""
    with localcontext(ARITHMETIC):
        spare = mines - sum(t.fewest for t in counts)
        parts = [list(map(Decimal, t.ways)) for t in counts]
        rest = [choose(free, spare - k) for k in range(sum(map(len, parts)) - len(parts) + 1)]
        whole, others = weigh(parts, rest, budget)
        layouts = dot(whole, rest)
        if not layouts:
            return None
        budget.spend(sum(len(t.shares) * (2 + len(t.ways)) for t in counts))
        boxes = {
            box: _chance(share, t.ways, len(box), weights, layouts)
            for t, weights in zip(counts, others, strict=True)
            for box, share in t.shares.items()
        }
        weights = [a * b for a, b in zip(whole, rest, strict=True)]
        share = range(spare, spare - len(rest), -1)
        return Chances(layouts, boxes, _chance(share, [1] * len(rest), free, weights, layouts))


def _chance(
    share: Sequence[int], ways: Sequence[int], cells: int, weights: Counts, layouts: Decimal
) -> float:
    """The chance for one of a box's cells, which rounding never turns into certainty."""
    mined = dot(share, weights)
    if mined == ZERO:
        return 0.0
    chance = float(mined / (layouts * cells))
    if chance < 1:
        return chance or _NEARLY_0
    clear = dot([cells * count - mines for count, mines in zip(ways, share, strict=True)], weights)
    return _NEARLY_1 if clear else 1.0
