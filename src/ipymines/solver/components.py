"""Step 2: split the clues into independent components, and their cells into boxes."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from ipymines.solver.frontier import Clue

Component = tuple[Clue, ...]


class Box(NamedTuple):
    """Cells that touch the same clues, so that only their number of mines matters.

    `clues` are indexes into the component.
    """

    cells: tuple[int, ...]
    clues: tuple[int, ...]


def split(clues: Iterable[Clue]) -> list[Component]:
    """Group the clues that are linked by shared cells, dropping any that repeats another."""
    distinct = list({(clue.cells, clue.need): clue for clue in clues}.values())
    touching = _touching([clue.cells for clue in distinct])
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


def boxes_of(clue_cells: Sequence[tuple[int, ...]]) -> list[Box]:
    """Group a component's cells, given those of each clue."""
    groups: dict[tuple[int, ...], list[int]] = {}
    for cell, clues in _touching(clue_cells).items():
        groups.setdefault(tuple(clues), []).append(cell)
    return [Box(tuple(cells), clues) for clues, cells in groups.items()]


def _touching(clue_cells: Sequence[tuple[int, ...]]) -> dict[int, list[int]]:
    touching: dict[int, list[int]] = {}
    for index, cells in enumerate(clue_cells):
        for cell in cells:
            touching.setdefault(cell, []).append(index)
    return touching
