"""Step 3: list a small component's layouts one by one, which is the quickest way to count few.

A layout is an integer with a field of `width` bits for each cell, which is 1 for a mine. So
the sum of some layouts holds, in each field, how many of them have a mine on that cell.
"""

from collections import defaultdict
from functools import cache, lru_cache
from struct import unpack
from typing import NamedTuple

from ipymines.solver.counting.components import Component, ComponentCount, DeadEnd
from ipymines.solver.effort import Budget
from ipymines.solver.errors import TooComplex

MOST_CLUES = 40
EFFORT = 2500  # beyond this the sweep is quicker, and no field can overflow before it

_FORMATS = {16: "H", 64: "Q"}


class Listing(NamedTuple):
    """A component's `layouts`, and the lowest bit of each cell's field in them."""

    bits: dict[int, int]
    layouts: list[int]


def list_layouts(component: Component, width: int, budget: Budget) -> Listing:
    """Extend each layout so far, in every way that meets the next clue."""
    bits: dict[int, int] = {}
    layouts, fillings = [0], _fillings(width)
    for at, cells, need in component:
        placed, known = 0, len(bits)
        for cell in cells:
            if cell in bits:
                placed |= bits[cell]
            else:
                bits[cell] = 1 << width * len(bits)
        new = len(bits) - known
        choices, shift = fillings[new], width * known
        budget.spend(len(layouts) * len(choices[new // 2]))  # the most that there may now be
        layouts = [
            layout | filling << shift
            for layout in layouts
            for filling in choices.get(need - (layout & placed).bit_count(), ())
        ]
        if not layouts:
            raise DeadEnd(at)
    return Listing(bits, layouts)


@lru_cache(maxsize=1024)  # most of a board is the same from move to move
def count_by_listing(component: Component) -> ComponentCount | None:
    """The component's count, or None if it has too many layouts to list."""
    try:
        bits, layouts = list_layouts(component, 16, Budget(EFFORT))
    except TooComplex:
        return None
    groups = by_mines(layouts)
    fewest = min(groups)
    rows = [groups[mines] for mines in range(fewest, max(groups) + 1)]
    columns = zip(*[fields(sum(row), len(bits), 16) for row in rows], strict=True)
    return ComponentCount(fewest, tuple(map(len, rows)), dict(zip(bits, columns, strict=True)))


def by_mines(layouts: list[int]) -> dict[int, list[int]]:
    """Layouts, grouped by their number of mines."""
    groups = defaultdict(list)
    for layout in layouts:
        groups[layout.bit_count()].append(layout)
    return groups


def fields(total: int, count: int, width: int) -> tuple[int, ...]:
    """The number in each field of a sum of layouts."""
    return unpack(f"<{count}{_FORMATS[width]}", total.to_bytes(count * width // 8, "little"))


@cache
def _fillings(width: int) -> list[dict[int, list[int]]]:
    """For 0 to 8 cells, all their layouts, by their number of mines."""
    fillings, layouts = [], [0]
    for cell in range(9):
        fillings.append(by_mines(layouts))
        layouts += [layout | 1 << width * cell for layout in layouts]
    return fillings
