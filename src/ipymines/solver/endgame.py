"""Perfect play when few layouts are left, by trying every way to go on.

A set of layouts is an integer, with a bit for each.
"""

from itertools import combinations

from ipymines.solver.bitboard import cells_in
from ipymines.solver.budget import Budget
from ipymines.solver.solved import SolvedPosition
from ipymines.solver.sweep import Layer, explore

_MOST_LAYOUTS = 1000
_MOST_CELLS = 100  # also the deepest that the search can recurse

# A cell; the layouts in which it is safe; and those, split by the number that it would show.
Option = tuple[int, int, list[int]]


def is_endgame(solved: SolvedPosition) -> bool:
    few_cells = solved.frontier.undecided.bit_count() <= _MOST_CELLS
    return few_cells and solved.chances.layouts < _MOST_LAYOUTS


def perfect_guess(solved: SolvedPosition, budget: Budget) -> int | None:
    """The cell that wins in the most layouts, or None if no cell can tell any of them apart."""
    layouts = _layouts(solved, budget)
    options = _options(solved, layouts)
    return _Search(budget).best((1 << len(layouts)) - 1, options)[1]


class _Search:
    def __init__(self, budget: Budget) -> None:
        self._budget = budget
        self._wins: dict[int, int] = {}

    def best(self, layouts: int, options: list[Option]) -> tuple[int, int | None]:
        """In how many of these layouts the best play wins, and the cell that it opens."""
        self._budget.spend(4 + len(options))
        ranked = []
        for cell, safe, shows in options:
            parts = [part for shown in shows if (part := shown & layouts)]
            if len(parts) > 1:  # otherwise the cell can tell nothing, now or later
                ranked.append((cell, safe & layouts, parts))
        ranked.sort(key=lambda option: -option[1].bit_count())
        most, choice = 1, None  # with nothing to learn, pick a layout and hope
        for cell, safe, parts in ranked:
            if (wins := safe.bit_count()) <= most:
                break
            for part in parts:
                wins -= part.bit_count() - self._wins_in(part, ranked)
                if wins <= most:
                    break
            else:
                most, choice = wins, cell
            if safe == layouts:  # a safe cell costs nothing, so no other can do better
                break
        return most, choice

    def _wins_in(self, layouts: int, options: list[Option]) -> int:
        if layouts.bit_count() == 1:
            return 1
        if layouts not in self._wins:
            self._wins[layouts] = self.best(layouts, options)[0]
        return self._wins[layouts]


def _layouts(solved: SolvedPosition, budget: Budget) -> list[tuple[int, ...]]:
    """Every way to lay the undecided mines: each path through the sweep's states."""
    free, mines = tuple(cells_in(solved.frontier.free)), solved.frontier.mines_left
    layers = [layer for component in solved.components for layer in explore(component, budget)[0]]
    layers.append(Layer(free, [(0, count, 0) for count in range(len(free) + 1)]))
    # For each state, bit k says that the layers after it can hold k mines.
    holds = [{0: 1}]
    for layer in reversed(layers[1:]):
        earlier: dict[int, int] = {}
        for state, count, needs in layer.edges:
            earlier[state] = earlier.get(state, 0) | holds[-1].get(needs, 0) << count
        holds.append(earlier)
    paths: dict[int, list[tuple[int, ...]]] = {0: [()]}
    for (cells, edges), ahead in zip(layers, reversed(holds), strict=True):
        longer: dict[int, list[tuple[int, ...]]] = {}
        for state, count, needs in edges:
            for laid in paths.get(state, ()):
                left = mines - len(laid) - count
                if left >= 0 and ahead.get(needs, 0) >> left & 1:
                    longer.setdefault(needs, []).extend(
                        map(laid.__add__, combinations(cells, count))
                    )
        paths = longer
    return paths[0]


def _options(solved: SolvedPosition, layouts: list[tuple[int, ...]]) -> list[Option]:
    mined = dict.fromkeys(cells_in(solved.frontier.undecided), 0)
    for index, layout in enumerate(layouts):
        for cell in layout:
            mined[cell] |= 1 << index
    options = []
    for cell in mined:
        safe = (1 << len(layouts)) - 1 & ~mined[cell]
        shows = [safe]
        for near in solved.frontier.undecided_around(cell):
            pairs = zip([*shows, 0], [0, *shows], strict=True)
            shows = [same & ~mined[near] | one_less & mined[near] for same, one_less in pairs]
        options.append((cell, safe, shows))
    return options
