"""Step 3: list a small component's layouts one by one, which is the quickest way to count few.

A layout is an integer with a field of `WIDTH` bits for each cell, which is 1 for a mine. So
the sum of some layouts holds, in each field, how many of them have a mine on that cell.
"""

from collections import defaultdict
from collections.abc import Iterable
from functools import lru_cache
from itertools import product
from struct import unpack

from ipymines.solver.counting.components import Component, ComponentCount, DeadEnd
from ipymines.solver.effort import Budget
from ipymines.solver.errors import TooComplex

MOST_CLUES = 40
EFFORT = 2500  # beyond this the sweep is quicker
WIDTH = 64


def list_layouts(component: Component, budget: Budget) -> tuple[dict[int, int], list[int]]:
    """The lowest bit of each cell's field, and the layouts, which grow clue by clue."""
    bits: dict[int, int] = {}
    layouts = [0]
    for at, cells, need in component:
        placed, known = 0, len(bits)
        for cell in cells:
            if cell in bits:
                placed |= bits[cell]
            else:
                bits[cell] = 1 << WIDTH * len(bits)
        new = len(bits) - known
        choices, shift = _FILLINGS[new], WIDTH * known
        budget.spend(len(layouts) * len(choices[new // 2]))  # the most that there may now be
        layouts = [
            layout | filling << shift
            for layout in layouts
            for filling in choices.get(need - (layout & placed).bit_count(), ())
        ]
        if not layouts:
            raise DeadEnd(at)
    return bits, layouts


@lru_cache(maxsize=1024)  # most of a board is the same from move to move
def count_by_listing(component: Component) -> ComponentCount | None:
    """The component's count, or None if it has too many layouts to list."""
    try:
        bits, layouts = list_layouts(component, Budget(EFFORT))
    except TooComplex:
        return None
    groups = by_mines(layouts)
    fewest = min(groups)
    rows = [groups[mines] for mines in range(fewest, max(groups) + 1)]
    columns = zip(*[fields(sum(row), len(bits)) for row in rows], strict=True)
    return ComponentCount(fewest, tuple(map(len, rows)), dict(zip(bits, columns, strict=True)))


def by_mines(layouts: Iterable[int]) -> dict[int, list[int]]:
    """Layouts, grouped by their number of mines."""
    groups = defaultdict(list)
    for layout in layouts:
        groups[layout.bit_count()].append(layout)
    return groups


def fields(total: int, count: int) -> tuple[int, ...]:
    """The number in each field of a sum of layouts."""
    return unpack(f"<{count}Q", total.to_bytes(count * WIDTH // 8, "little"))


# For 0 to 8 cells, all their layouts, by their number of mines.
_FILLINGS = [
    by_mines(map(sum, product(*[(0, 1 << WIDTH * cell) for cell in range(cells)])))
    for cells in range(9)
]
