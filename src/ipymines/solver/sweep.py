"""Step 4: count a component's layouts, box by box.

A *state* is what each open clue still needs, packed five bits to a clue. Layouts of the boxes
so far that reach the same state have the same futures, so they are counted together.

Counts are kept apart by their number of mines, as a polynomial whose k-th coefficient counts
the layouts with k mines. It too is packed in one integer, `width` bits to a coefficient, so
that adding a mine is a shift, and joining two halves of a layout is a product.
"""

from math import comb
from typing import NamedTuple

from ipymines.solver.budget import Budget, remembered
from ipymines.solver.components import Component, boxes_of
from ipymines.solver.order import ordered

# From a state, with this many mines in the box, to another state.
Edge = tuple[int, int, int]

_FIELD = 5
_GUARD = 16  # a field's top bit, which a need sets by falling below 0 or rising above 15
_CHOOSE = [[comb(cells, mines) for mines in range(cells + 1)] for cells in range(9)]


class Layer(NamedTuple):
    """A box's cells, and every way across it that breaks no clue so far."""

    cells: tuple[int, ...]
    edges: list[Edge]


class ComponentCount(NamedTuple):
    """A component's layouts, by their number of mines, counting from `fewest`.

    `ways[k]` layouts have `fewest + k` mines, and between them they put `shares[box][k]` mines
    in a box, which is given by its cells.
    """

    fewest: int
    ways: list[int]
    shares: dict[tuple[int, ...], list[int]]


class _Step(NamedTuple):
    """How a box changes the state. A field is given by its lowest bit."""

    cells: tuple[int, ...]
    opens: list[tuple[int, int]]  # the clues that open here, with their fields
    ones: int  # the fields of all its clues: what one mine takes from the state
    slack: int  # added to a state, it overflows any need that its clue has no room left for
    tightest: int  # the clue to blame if there is no way across


class DeadEnd(Exception):
    """No layout of a component gets past the clue `at` this cell."""

    def __init__(self, at: int) -> None:
        self.at = at


@remembered
def count_component(component: Component, budget: Budget) -> ComponentCount:
    """Count the layouts of a component, and each box's share of their mines."""
    layers, layouts = explore(component, budget)
    width = layouts.bit_length() + 3  # a share has up to 8 mines for each layout
    futures, whole = sweep_back(layers, width, budget)
    fewest = ((whole & -whole).bit_length() - 1) // width
    shifts = range(fewest * width, whole.bit_length(), width)
    digit = (1 << width) - 1
    budget.spend(len(layers) * len(shifts) * (1 + whole.bit_length() // 20_000))
    ways, *shares = [
        [packed >> shift & digit for shift in shifts]
        for packed in (whole, *_shares(layers, futures, width, budget))
    ]
    return ComponentCount(
        fewest, ways, {layer.cells: s for layer, s in zip(layers, shares, strict=True)}
    )


def explore(component: Component, budget: Budget) -> tuple[list[Layer], int]:
    """Find the states between each box and the next, and how many layouts there are in all."""
    layers = []
    counts = {0: 1}
    for step in _plan(tuple([clue.cells for clue in component]), budget):
        cells, opens, ones, slack, tightest = step
        budget.spend(4 + len(counts) * (len(cells) + 1))
        change, guards = 0, ones * _GUARD
        for clue, field in opens:
            change += component[clue].need * field
        edges = []
        after: dict[int, int] = {}
        for mines, ways in enumerate(_CHOOSE[len(cells)]):
            for state, count in counts.items():
                needs = state + change
                if not (needs | needs + slack) & guards:
                    edges.append((state, mines, needs))
                    after[needs] = after.get(needs, 0) + count * ways
            change -= ones
        if not edges:
            raise DeadEnd(component[tightest].at)
        layers.append(Layer(cells, edges))
        counts = after
    return layers, counts[0]


@remembered
def _plan(clue_cells: tuple[tuple[int, ...], ...], budget: Budget) -> list[_Step]:
    """Order the boxes, and lend each clue a field of the state for as long as it is open."""
    room = list(map(len, clue_cells))
    fields: dict[int, int] = {}
    spare: list[int] = []
    steps = []
    for cells, clues in ordered(boxes_of(clue_cells), len(clue_cells), budget):
        opens = []
        ones = slack = 0
        for clue in clues:
            if clue not in fields:
                fields[clue] = spare.pop() if spare else 1 << _FIELD * len(fields)
                opens.append((clue, fields[clue]))
            room[clue] -= len(cells)
            ones += fields[clue]
            slack += (_GUARD - 1 - room[clue]) * fields[clue]
        spare += [fields.pop(clue) for clue in clues if not room[clue]]
        steps.append(_Step(cells, opens, ones, slack, min(clues, key=room.__getitem__)))
    return steps


def sweep_back(layers: list[Layer], width: int, budget: Budget) -> tuple[list[dict[int, int]], int]:
    """The ways to finish from each state after each box, and from the very start."""
    futures = []
    future = {0: 1}
    for cells, edges in reversed(layers):
        futures.append(future)
        budget.spend(len(edges) * (1 + _bits(future) // 1000))
        choose = _CHOOSE[len(cells)]
        earlier: dict[int, int] = {}
        for state, mines, needs in edges:
            if needs in future:
                ways = future[needs] * choose[mines] << mines * width
                earlier[state] = earlier.get(state, 0) + ways
        future = earlier
    return futures[::-1], future[0]


def _shares(
    layers: list[Layer], futures: list[dict[int, int]], width: int, budget: Budget
) -> list[int]:
    """For each box: the ways to reach it, times its mines, times the ways to finish."""
    shares = []
    past = {0: 1}
    for (cells, edges), future in zip(layers, futures, strict=True):
        budget.spend(len(future) * (_bits(past) * _bits(future) // 500_000))
        choose = _CHOOSE[len(cells)]
        later: dict[int, int] = {}
        share = 0
        for state, mines, needs in edges:
            if needs in future:
                ways = past[state] * choose[mines] << mines * width
                later[needs] = later.get(needs, 0) + ways
                if mines:
                    share += ways * mines * future[needs]
        shares.append(share)
        past = later
    return shares


def _bits(polynomials: dict[int, int]) -> int:
    """The length of the longest, since long integers cost more time and memory."""
    return max(polynomials.values()).bit_length()
