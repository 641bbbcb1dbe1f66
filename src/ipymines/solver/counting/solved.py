"""Each cell's exact chance of being a mine: the steps, put together."""

from dataclasses import dataclass
from functools import cached_property

from ipymines.model.words import counted
from ipymines.solver.bitboard import cells_in
from ipymines.solver.counting import listing
from ipymines.solver.counting.combine import Chances, combine
from ipymines.solver.counting.components import Component, ComponentCount, DeadEnd, split
from ipymines.solver.counting.frontier import Frontier, contradiction
from ipymines.solver.counting.sweep import count_by_sweep
from ipymines.solver.effort import Budget, cached_if_small
from ipymines.solver.errors import ImpossiblePosition


@dataclass(init=False, unsafe_hash=True)
class SolvedPosition:
    """A position, counted. `free` is how many undecided cells touch no clue."""

    frontier: Frontier

    def __init__(self, frontier: Frontier) -> None:
        self.frontier, self.shape, self.free = frontier, frontier.shape, frontier.free.bit_count()
        self.components, self.counts, self.chances = _solve(frontier)

    @property
    def spare(self) -> int:
        """How many undecided mines are left once each component holds its fewest."""
        return self.frontier.mines_left - sum([count.fewest for count in self.counts])

    @cached_property
    def risks(self) -> dict[int, float]:
        """The chance of a mine on each cell that is not an open number."""
        risks = dict.fromkeys(cells_in(self.frontier.free), self.chances.free)
        risks.update(dict.fromkeys(cells_in(self.frontier.safe), 0.0))
        risks.update(dict.fromkeys(cells_in(self.frontier.mines), 1.0))
        risks.update(self.chances.cells)
        return risks

    def risk_at(self, cell: int) -> float:
        """One of `risks`, without a pass over the board. It is 0 if open or off the board."""
        if cell in self.chances.cells:
            return self.chances.cells[cell]
        bit = 1 << cell if cell >= 0 else 0
        if self.frontier.undecided & bit:
            return self.chances.free
        return 1.0 if self.frontier.mines & bit else 0.0

    def safe_cells(self) -> list[int]:
        frontier, chances = self.frontier, self.chances
        safe = frontier.safe if chances.free else frontier.safe | frontier.free
        return sorted(cells_in(safe) + [cell for cell, risk in chances.cells.items() if not risk])

    def certain_without_total(self) -> set[int]:
        """The cells that the clues would decide whatever the total number of mines."""
        cells = set(cells_in(self.frontier.safe | self.frontier.mines))
        for count in self.counts:
            certain = 0, sum(count.ways)
            cells.update([cell for cell, ways in count.mined.items() if sum(ways) in certain])
        return cells

    def safest(self) -> int:
        """The first cell with the least risk."""
        return min(sorted(self.risks), key=self.risks.__getitem__)


@cached_if_small
def _solve(frontier: Frontier) -> tuple[list[Component], list[ComponentCount], Chances]:
    budget = Budget()
    components = split(frontier.clues())
    try:
        counts = [_count(component, budget) for component in components]
    except DeadEnd as dead_end:
        raise contradiction(frontier.board, dead_end.at) from None
    chances = combine(counts, frontier.free.bit_count(), frontier.mines_left, budget)
    if chances is None:
        raise _wrong_total(frontier, counts)
    return components, counts, chances


def _count(component: Component, budget: Budget) -> ComponentCount:
    if len(component) <= listing.MOST_CLUES:
        count = listing.count_by_listing(component)
        # Paid for even if it was cached, so that no answer depends on earlier questions.
        budget.spend(20 * len(component) + (sum(count.ways) if count else listing.EFFORT))
        if count:
            return count
    return count_by_sweep(component, budget)


def _wrong_total(frontier: Frontier, counts: list[ComponentCount]) -> ImpossiblePosition:
    fewest = frontier.mines.bit_count() + sum(count.fewest for count in counts)
    most = fewest + sum(len(count.ways) - 1 for count in counts) + frontier.free.bit_count()
    if frontier.total < fewest:
        cause = f"needs at least {fewest:,}"
    elif frontier.total > most:
        cause = f"has room for at most {most:,}"
    else:
        cause = "can hold fewer or more, but not that many"
    return ImpossiblePosition(
        f"the mine count does not fit: it says {counted(frontier.total, 'mine')}, "
        f"and the position {cause}"
    )
