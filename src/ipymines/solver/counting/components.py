"""Step 2: split the clues into independent components."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from ipymines.solver.counting.frontier import Clue

Component = tuple[Clue, ...]


class ComponentCount(NamedTuple):
    """A component's layouts, by their number of mines, counting from `fewest`.

    `ways[k]` layouts have `fewest + k` mines, and `mined[cell][k]` of those have one on a cell.
    """

    fewest: int
    ways: tuple[int, ...]
    mined: dict[int, tuple[int, ...]]


class DeadEnd(Exception):
    """No layout of a component gets past the clue `at` this cell."""

    def __init__(self, at: int) -> None:
        self.at = at


def split(clues: Iterable[Clue]) -> list[Component]:
    """Group the clues that are linked by shared cells, dropping any that repeats another."""
    distinct = list({(clue.cells, clue.need): clue for clue in clues}.values())
    touching = clues_by_cell(distinct)
    components = []
    seen = set()
    for first in range(len(distinct)):
        if first in seen:
            continue
        seen.add(first)
        group = [first]
        for index in group:  # grows as it is read
            for cell in distinct[index].cells:
                for other in touching.pop(cell, ()):
                    if other not in seen:
                        seen.add(other)
                        group.append(other)
        components.append(tuple([distinct[index] for index in group]))
    return components


def clues_by_cell(clues: Sequence[Clue]) -> dict[int, list[int]]:
    """For each cell, the indexes of the clues that touch it."""
    touching: dict[int, list[int]] = {}
    for index, clue in enumerate(clues):
        for cell in clue.cells:
            touching.setdefault(cell, []).append(index)
    return touching
