"""What opening a cell could lead to: each number that it may show, and the odds after it.

The layouts of the components beside the cell are listed once, and sorted by the number that the
cell would show. Other components are taken to keep their odds. Counting each outcome afresh
would take four times as long, and seldom change the guess.
"""

from collections import defaultdict
from collections.abc import Collection, Iterator
from decimal import localcontext
from math import comb, prod
from operator import mul
from typing import Any, NamedTuple

from ipymines.solver.counting.combine import ARITHMETIC, ONE, Ways, absorb, choose, product
from ipymines.solver.counting.listing import WIDTH, by_mines, fields, list_layouts
from ipymines.solver.counting.solved import SolvedPosition
from ipymines.solver.effort import Budget
from ipymines.solver.errors import TooComplex

_MOST_LAYOUTS = 6000
_CERTAIN = 1 << 60  # chances are whole numbers out of this, so that they can scale a layout


class Outcome(NamedTuple):
    """One number that a cell may show, if it is safe.

    With this `chance` it does. Then `risks` are those of the cells that touch a clue, and
    `free_risk` is that of the `free` others.
    """

    chance: float
    risks: dict[int, float]
    free: int
    free_risk: float


class _Group(NamedTuple):
    """`size` layouts and their `total`. Each has `spare` mines, and `seen` beside the cell."""

    spare: int
    seen: int
    size: int
    total: int


class Lookahead:
    """Answers "what if" about a solved position. Any answer may raise `TooComplex`."""

    def __init__(self, solved: SolvedPosition, budget: Budget) -> None:
        self._solved = solved
        self._budget = budget
        self._owners = {cell: i for i, count in enumerate(solved.counts) for cell in count.mined}
        self._listings: dict[int, tuple[dict[int, int], dict[int, list[int]]]] = {}
        self._rests: dict[tuple[tuple[int, ...], int], list[tuple[int, float]]] = {}

    def outcomes(self, cell: int, around: tuple[int, ...]) -> Iterator[Outcome]:
        """Each number that a cell may show, given the undecided cells `around` it."""
        solved, owners = self._solved, self._owners
        touched = tuple(sorted({owners[near] for near in (cell, *around) if near in owners}))
        free_near = [near for near in around if near not in owners]
        free = solved.free - len(free_near) - (cell not in owners)
        cells, groups = self._groups(touched, cell, around)
        rest = self._rest(touched, free)
        # For each number: its chance, and that times the mines on `cells`, `free_near` and `free`.
        sums: dict[int, list[Any]] = defaultdict(lambda: [0, 0, 0, 0])
        for held in range(len(free_near) + 1):
            ways = comb(len(free_near), held)
            for spare, seen, count, total in groups:
                weight, left = rest[spare + held]
                if weight := weight * ways:
                    found = sums[seen + held]
                    found[0] += weight * count
                    found[1] += weight * total
                    found[2] += weight * count * held
                    found[3] += weight * count * left
        self._budget.spend(len(sums) * len(owners))
        safety = sum([found[0] for found in sums.values()])
        for chance, total, on_free_near, on_free in sums.values():
            risks = solved.chances.cells.copy()
            risks.update(_risks(cells, total, chance))
            if free_near:
                risks.update(dict.fromkeys(free_near, on_free_near / (chance * len(free_near))))
            risks.pop(cell, None)
            yield Outcome(chance / safety, risks, free, on_free / chance / free if free else 1)

    def given(
        self, mines: Collection[int], safe: Collection[int]
    ) -> tuple[float, dict[int, float]]:
        """The chance that these cells are mines and those safe, and the risks that change if so.

        Components and free cells are taken to be independent of one another.
        """
        chances, owners = self._solved.chances, self._owners
        risks = dict.fromkeys(mines, 1.0) | dict.fromkeys(safe, 0.0)
        chance = prod(
            [chances.free if risks[c] else 1 - chances.free for c in risks if c not in owners]
        )
        for index in sorted({owners[cell] for cell in risks if cell in owners}):
            bits, by_spare = self._listing(index)
            wanted = sum([bits.get(cell, 0) for cell in mines])
            watched = wanted + sum([bits.get(cell, 0) for cell in safe])
            weights = self._weights(index)
            count = total = 0
            for spare, layouts in by_spare.items():
                self._budget.spend(len(layouts) // 2)
                fitting = [layout for layout in layouts if layout & watched == wanted]
                count += weights[spare] * len(fitting)
                total += weights[spare] * sum(fitting)
            if not count:
                return 0, {}
            chance *= count / _CERTAIN
            risks.update(_risks(bits, total, count))
        return chance, risks

    def _groups(
        self, touched: tuple[int, ...], cell: int, around: tuple[int, ...]
    ) -> tuple[list[int], list[_Group]]:
        """The cells of these components, and their layouts that leave `cell` safe."""
        cells: list[int] = []
        groups = [_Group(0, 0, 1, 0)]
        for index in touched:
            bits, by_spare = self._listing(index)
            own, beside = bits.get(cell, 0), sum([bits.get(near, 0) for near in around])
            joined = []
            for spare, layouts in by_spare.items():
                self._budget.spend(len(layouts) + len(groups))
                by_seen = defaultdict(list)
                for layout in layouts:
                    if not layout & own:
                        by_seen[(layout & beside).bit_count()].append(layout)
                for seen, alike in by_seen.items():
                    count, total = len(alike), sum(alike) << WIDTH * len(cells)
                    joined += [
                        _Group(spare + a, seen + b, count * n, total * n + other * count)
                        for a, b, n, other in groups
                    ]
            cells += bits
            groups = joined
        # Give up before the layouts' weights, which are rounded up, could overflow a field.
        self._budget.spend(sum([group.size for group in groups]) >> 30)
        return cells, groups

    def _listing(self, index: int) -> tuple[dict[int, int], dict[int, list[int]]]:
        """The bit of each cell of a component, and its layouts by their spare mines."""
        if index not in self._listings:
            fewest, ways, _ = self._solved.counts[index]
            if sum(ways) > _MOST_LAYOUTS:
                raise TooComplex("a component has too many layouts to list")
            bits, layouts = list_layouts(self._solved.components[index], self._budget)
            groups = {mines - fewest: group for mines, group in by_mines(layouts).items()}
            self._listings[index] = bits, groups
        return self._listings[index]

    def _weights(self, index: int) -> list[int]:
        """The chance of one layout of a component, by its spare mines."""
        weights = self._solved.chances.weights[index]
        total = sum(map(mul, weights, self._solved.counts[index].ways))
        return [weight * _CERTAIN // total for weight in weights]

    def _rest(self, touched: tuple[int, ...], free: int) -> list[tuple[int, float]]:
        """The weight of a layout of the `touched` components and the free cells drawn in.

        It is listed by their spare mines, with the mines that the `free` others can then expect.
        """
        if (touched, free) not in self._rests:
            solved = self._solved
            most = sum([len(solved.counts[index].ways) - 1 for index in touched])
            most += solved.free - free
            with localcontext(ARITHMETIC):
                others: Ways = [ONE * _CERTAIN / solved.chances.layouts]
                for index, count in enumerate(solved.counts):
                    if index not in touched:
                        self._budget.spend(len(others) * len(count.ways) // 2)
                        others = product(others, count.ways)
                spare = solved.spare
                left = range(spare, spare - most - len(others), -1)
                ways = [choose(free, mines) for mines in left]
                mined = [count * mines for count, mines in zip(ways, left, strict=True)]
                self._rests[touched, free] = [
                    # Rounding up keeps a possible layout from seeming impossible.
                    (int(weight) + 1, float(mines / weight)) if weight else (0, 0)
                    for weight, mines in zip(
                        absorb(others, ways), absorb(others, mined), strict=True
                    )
                ]
        return self._rests[touched, free]


def _risks(cells: Collection[int], total: int, weight: int) -> Iterator[tuple[int, float]]:
    """Each cell's risk, from a weighted sum of layouts and the sum of their weights."""
    return zip(cells, [mined / weight for mined in fields(total, len(cells))], strict=True)
