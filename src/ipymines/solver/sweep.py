"""Step 4: count a component's layouts, box by box.

A *state* is what each open clue still needs, packed five bits to a clue. Layouts of the boxes
so far that reach the same state have the same futures, so they are counted together.

Counts are kept apart by their number of mines, as a polynomial whose k-th coefficient counts
the layouts with k mines. It too is packed in one integer, `width` bits to a coefficient, so
that adding a mine is a shift, and joining two halves of a layout is a product.
"""

from math import comb
from typing import NamedTuple

from ipymines.solver.components import Box, Component, boxes_of
from ipymines.solver.errors import Budget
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


class Tally(NamedTuple):
    """A component's layouts, by their number of mines, counting from `fewest`.

    `ways[k]` layouts have `fewest + k` mines, and between them they put `shares[box][k]` mines
    in a box, which is given by its cells.
    """

    fewest: int
    ways: list[int]
    shares: dict[tuple[int, ...], list[int]]


class DeadEnd(Exception):
    """No layout of a component gets past the clue `at` this cell."""

    def __init__(self, at: int) -> None:
        self.at = at


def tally(component: Component, budget: Budget) -> Tally:
    """Count the layouts of a component, and each box's share of their mines."""
    layers, layouts = explore(component, budget)
    width = layouts.bit_length() + 3  # a share has up to 8 mines for each layout
    futures, whole = _sweep_back(layers, width, budget)
    fewest = ((whole & -whole).bit_length() - 1) // width
    shifts = range(fewest * width, whole.bit_length(), width)
    digit = (1 << width) - 1
    budget.spend(len(layers) * len(shifts) * (1 + whole.bit_length() // 20_000))
    ways, *shares = [
        [packed >> shift & digit for shift in shifts]
        for packed in (whole, *_shares(layers, futures, width, budget))
    ]
    return Tally(fewest, ways, {layer.cells: s for layer, s in zip(layers, shares, strict=True)})


def explore(component: Component, budget: Budget) -> tuple[list[Layer], int]:
    """Find the states between each box and the next, and how many layouts there are in all."""
    boxes = ordered(boxes_of([clue.cells for clue in component]), len(component), budget)
    room = [len(clue.cells) for clue in component]
    fields: dict[int, int] = {}  # for each open clue, the lowest bit of its field
    spare: list[int] = []
    counts = {0: 1}
    layers = []
    for box in boxes:
        size = len(box.cells)
        opening = ones = slack = 0
        for clue in box.clues:
            if clue not in fields:
                fields[clue] = spare.pop() if spare else 1 << _FIELD * len(fields)
                opening += component[clue].need * fields[clue]
            room[clue] -= size
            ones += fields[clue]
            slack += (_GUARD - 1 - room[clue]) * fields[clue]
        spare += [fields.pop(clue) for clue in box.clues if not room[clue]]
        budget.spend(4 + len(counts) * (size + 1))
        edges, counts = _cross(box, counts, opening, ones, slack)
        if not edges:
            raise DeadEnd(component[min(box.clues, key=room.__getitem__)].at)
        layers.append(Layer(box.cells, edges))
    return layers, counts[0]


def _cross(
    box: Box, before: dict[int, int], opening: int, ones: int, slack: int
) -> tuple[list[Edge], dict[int, int]]:
    """Try each number of mines in a box, from each state.

    `opening` is the needs of the clues that open here, and `ones` has a 1 in the field of each
    of the box's clues. Adding `slack` overflows a need that its clue has no room left for.
    """
    guards = ones * _GUARD
    edges = []
    after: dict[int, int] = {}
    for mines, ways in enumerate(_CHOOSE[len(box.cells)]):
        change = opening - mines * ones
        for state, count in before.items():
            needs = state + change
            if not (needs | needs + slack) & guards:
                edges.append((state, mines, needs))
                after[needs] = after.get(needs, 0) + count * ways
    return edges, after


def _sweep_back(
    layers: list[Layer], width: int, budget: Budget
) -> tuple[list[dict[int, int]], int]:
    """The ways to finish from each state after each box, and from the very start."""
    futures = []
    future = {0: 1}
    for cells, edges in reversed(layers):
        futures.append(future)
        budget.spend(len(edges) * (1 + next(iter(future.values())).bit_length() // 2000))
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
