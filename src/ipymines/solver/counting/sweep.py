"""Step 4: count the layouts of a component that has too many to list, box by box.

A *state* is what each open clue still needs, packed five bits to a clue. Layouts of the boxes
so far that reach the same state have the same futures, so they are counted together.

Counts are kept apart by their number of mines, as a polynomial whose k-th coefficient counts
the layouts with k mines. It too is packed in one integer, `width` bits to a coefficient, so
that adding a mine is a shift, and joining two halves of a layout is a product.
"""

from collections.abc import Iterator
from functools import reduce
from math import comb
from operator import or_
from typing import NamedTuple

from ipymines.solver.counting.components import Component, ComponentCount, DeadEnd
from ipymines.solver.counting.order import ordered_boxes
from ipymines.solver.effort import Budget

# From a state, with this many mines in the box, to another state.
Edge = tuple[int, int, int]

_FIELD = 5
_GUARD = 16  # a field's top bit, which a need sets by falling below 0 or rising above 15
_CHOOSE = [[comb(cells, mines) for mines in range(cells + 1)] for cells in range(9)]


class Layer(NamedTuple):
    """A box's cells, and every way across it that breaks no clue so far."""

    cells: tuple[int, ...]
    edges: list[Edge]


class Counts(NamedTuple):
    """A polynomial for each state, whose lowest coefficient stands for `fewest` mines."""

    fewest: int
    by_state: dict[int, int]


class _Step(NamedTuple):
    """How a box changes the state. A field is given by its lowest bit."""

    cells: tuple[int, ...]
    opens: list[tuple[int, int]]  # the clues that open here, with their fields
    ones: int  # the fields of all its clues: what one mine takes from the state
    slack: int  # added to a state, it overflows any need that its clue has no room left for
    tightest: int  # the clue to blame if there is no way across


def count_by_sweep(component: Component, budget: Budget) -> ComponentCount:
    """Count the layouts of a component, and those with a mine on each cell."""
    layers, layouts = explore(component, budget)
    width = layouts.bit_length()
    whole, *futures = sweep_back(layers, width, budget)
    shifts = range(0, whole.by_state[0].bit_length(), width)
    budget.spend(len(layers) * len(shifts) * (1 + shifts.stop // 20_000))
    digit = (1 << width) - 1

    def unpacked(fewest: int, polynomial: int) -> tuple[int, ...]:
        polynomial = polynomial << fewest * width >> whole.fewest * width
        return tuple([polynomial >> shift & digit for shift in shifts])

    mined: dict[int, tuple[int, ...]] = {}
    for layer, found in zip(layers, _sweep_forward(layers, futures, width, budget), strict=True):
        mined.update(dict.fromkeys(layer.cells, unpacked(*found)))
    return ComponentCount(whole.fewest, unpacked(whole.fewest, whole.by_state[0]), mined)


def explore(component: Component, budget: Budget) -> tuple[list[Layer], int]:
    """Find the states between each box and the next, and how many layouts there are in all."""
    layers = []
    counts = {0: 1}
    for step in _plan(component, budget):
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
        budget.spend(len(edges) // 2)  # for their memory
        layers.append(Layer(cells, edges))
        counts = after
    return layers, counts[0]


def _plan(component: Component, budget: Budget) -> list[_Step]:
    """Order the boxes, and give each clue a field of the state for as long as it is open."""
    room = [len(clue.cells) for clue in component]
    fields: dict[int, int] = {}
    spare: list[int] = []
    steps = []
    for cells, clues in ordered_boxes(component, budget):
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


def sweep_back(layers: list[Layer], width: int, budget: Budget) -> list[Counts]:
    """The ways to finish from the very start, and from each state after each box."""
    futures = [Counts(0, {0: 1})]
    for cells, edges in reversed(layers):
        fewest, future = futures[-1]
        budget.spend(len(future) * (2 + _bits(future) // 400))
        choose = _CHOOSE[len(cells)]
        earlier: dict[int, int] = {}
        for state, mines, needs in edges:
            if needs in future:
                ways = future[needs] * choose[mines] << mines * width
                earlier[state] = earlier.get(state, 0) + ways
        futures.append(_trimmed(fewest, earlier, width))
    return futures[::-1]


def _sweep_forward(
    layers: list[Layer], futures: list[Counts], width: int, budget: Budget
) -> Iterator[tuple[int, int]]:
    """For a cell of each box: the ways to reach it and mine it, times the ways to finish.

    Each polynomial comes after the number of mines that its lowest coefficient stands for.
    """
    fewest, past = 0, {0: 1}
    for (cells, edges), (fewest_ahead, future) in zip(layers, futures, strict=True):
        budget.spend(len(future) * (3 + _bits(past) * _bits(future) // 700_000))
        choose = _CHOOSE[len(cells)]
        later: dict[int, int] = {}
        mined: dict[int, int] = {}
        for state, mines, needs in edges:
            if needs in future:
                ways = past[state] * choose[mines] << mines * width
                later[needs] = later.get(needs, 0) + ways
                if mines:
                    mined[needs] = mined.get(needs, 0) + ways * mines
        in_box = sum([ways * future[needs] for needs, ways in mined.items()])
        yield fewest + fewest_ahead, in_box // len(cells)
        fewest, past = _trimmed(fewest, later, width)


def _trimmed(fewest: int, polynomials: dict[int, int], width: int) -> Counts:
    """Drop the low coefficients that are 0 in every state, which would be most of the length."""
    every = reduce(or_, polynomials.values())
    zeros = ((every & -every).bit_length() - 1) // width
    if zeros:
        polynomials = {state: ways >> zeros * width for state, ways in polynomials.items()}
    return Counts(fewest + zeros, polynomials)


def _bits(polynomials: dict[int, int]) -> int:
    """The length of the longest, since long integers cost more time and memory."""
    return max(polynomials.values()).bit_length()
