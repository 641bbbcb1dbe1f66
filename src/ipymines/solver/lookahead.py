"""What opening a cell could lead to: each number that it may show, and the odds after it."""

from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from ipymines.solver.budget import Budget
from ipymines.solver.combine import ARITHMETIC
from ipymines.solver.components import split
from ipymines.solver.frontier import Clue
from ipymines.solver.solved import SolvedPosition, combine
from ipymines.solver.sweep import DeadEnd, count_component

ROUNDING = 1e-12  # chances closer than this are the same


class Prospect(NamedTuple):
    """One number that a cell may show.

    With this `chance` it does; then `safe` cells are certain, and the best of the uncertain
    ones has this `risk`. Cells that can tell nothing count for neither.
    """

    chance: float
    safe: int
    risk: float


def prospects(
    solved: SolvedPosition, cell: int, mute: set[int], budget: Budget
) -> Iterator[Prospect]:
    """Count the position again for each number, redoing only the components that it touches."""
    around = solved.frontier.undecided_around(cell)
    block = {cell, *around}
    kept, touched = [], []
    for component, counted in zip(solved.components, solved.counts, strict=True):
        if any(not block.isdisjoint(clue.cells) for clue in component):
            touched += [_without(cell, clue) for clue in component]
        else:
            kept.append(counted)
    free = solved.free - sum(solved.frontier.free >> near & 1 for near in block)
    unexplained = 1 - solved.risks[cell]
    for need in range(len(around) + 1):
        if unexplained < ROUNDING:
            return
        clues = [*touched, Clue(cell, around, need)] if around else touched
        with suppress(DeadEnd):
            counts = kept + [count_component(component, budget) for component in split(clues)]
            if after := combine(counts, free, solved.frontier.mines_left, budget):
                chance = float(ARITHMETIC.divide(after.layouts, solved.chances.layouts))
                unexplained -= chance
                risks = [risk for box, risk in after.boxes.items() for c in box if c not in mute]
                risks += [after.free] * min(free, 8)
                yield Prospect(chance, risks.count(0), min([0.5, *filter(None, risks)]))


def mute_cells(solved: SolvedPosition) -> set[int]:
    """Cells whose number is plainly known already: their block is one clue's cells, or empty."""
    groups = {clue.cells for component in solved.components for clue in component}
    mute = set()
    for cell in {cell for cells in groups for cell in cells}:
        around = solved.frontier.undecided_around(cell)
        if not around or tuple(sorted((cell, *around))) in groups:
            mute.add(cell)
    return mute


def _without(cell: int, clue: Clue) -> Clue:
    if cell not in clue.cells:
        return clue
    return Clue(clue.at, tuple([other for other in clue.cells if other != cell]), clue.need)
