"""The best guess when few layouts are left, found by trying the ways to go on.

A set of layouts is an integer, with a bit for each.
"""

from itertools import combinations

from ipymines.solver.bitboard import cells_in
from ipymines.solver.counting.solved import SolvedPosition
from ipymines.solver.counting.sweep import Layer, explore
from ipymines.solver.effort import Budget

_MOST_LAYOUTS = 3000
_MOST_CELLS = 100  # also the deepest that the search can recurse
_EFFORT = 150_000

# With few layouts every cell is tried, and play is perfect. With more, only the safest few are.
FEW_LAYOUTS = 100
_FIRST_TRIES = 8
_LATER_TRIES = 2

# A cell; the layouts in which it is safe; and those, split by the number that it would show.
Option = tuple[int, int, list[int]]


def is_endgame(solved: SolvedPosition) -> bool:
    few_cells = solved.frontier.undecided.bit_count() <= _MOST_CELLS
    return few_cells and solved.chances.layouts < _MOST_LAYOUTS


def endgame_guess(solved: SolvedPosition) -> int:
    """The cell that wins in the most layouts. Raises `TooComplex` if the search is too long."""
    budget = Budget(_EFFORT)
    layouts = _layouts(solved, budget)
    search = _Search((1 << len(layouts)) - 1, budget)
    _, cell = search.best(search.start, _options(solved, layouts))
    return solved.safest() if cell is None else cell


class _Search:
    def __init__(self, start: int, budget: Budget) -> None:
        self.start = start
        self._is_full = start.bit_count() <= FEW_LAYOUTS
        self._budget = budget
        self._wins: dict[int, int] = {}

    def best(self, layouts: int, options: list[Option]) -> tuple[int, int | None]:
        """In how many of these layouts the best play wins, and the cell that it opens."""
        self._budget.spend(4 + len(options))
        risky: list[Option] = []
        for index, option in enumerate(options):
            cell, safe, shows = option
            if safe & layouts == layouts:
                # A safe cell costs nothing, so if it tells anything, no other can do better.
                if len(parts := _parts(layouts, shows)) > 1:
                    others = risky + options[index + 1 :]
                    return sum([self._wins_in(part, others) for part in parts]), cell
            elif (safe & layouts).bit_count() > 1:
                risky.append(option)
        return self._best_risk(layouts, risky)

    def _best_risk(self, layouts: int, options: list[Option]) -> tuple[int, int | None]:
        """The same, when no safe cell can tell anything."""
        options.sort(key=lambda option: -(option[1] & layouts).bit_count())
        tries = _FIRST_TRIES if layouts == self.start else _LATER_TRIES
        most, choice = 1, None  # with nothing to learn, pick a layout and hope
        for option in options.copy():
            cell, safe, shows = option
            if (wins := (safe & layouts).bit_count()) <= most or not (tries or self._is_full):
                break
            if len(parts := _parts(layouts, shows)) == 1:
                options.remove(option)  # it can tell nothing, now or later
                continue
            tries -= 1
            for part in sorted(parts, key=int.bit_count, reverse=True):
                wins -= part.bit_count() - self._wins_in(part, options)
                if wins <= most:
                    break
            else:
                most, choice = wins, cell
        return most, choice

    def _wins_in(self, layouts: int, options: list[Option]) -> int:
        if layouts.bit_count() == 1:
            return 1
        if layouts not in self._wins:
            self._wins[layouts] = self.best(layouts, options)[0]
        return self._wins[layouts]


def _parts(layouts: int, shows: list[int]) -> list[int]:
    return [part for shown in shows if (part := shown & layouts)]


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
        options.append((cell, safe, list(filter(None, shows))))
    return options
