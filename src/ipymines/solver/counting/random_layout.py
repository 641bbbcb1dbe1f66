"""Drawing one of the layouts that fit a position, each as likely as any other.

Every choice is weighed by the exact number of layouts that follow from it: first how many
mines the clues hold in all, then how many each component holds, then each box.
"""

from bisect import bisect
from collections.abc import Iterator, Sequence
from itertools import accumulate
from math import comb
from random import Random

from ipymines.model.grid import Coord, pick
from ipymines.model.position import Position, as_position
from ipymines.solver.bitboard import cells_in
from ipymines.solver.counting.components import Component
from ipymines.solver.counting.frontier import Frontier
from ipymines.solver.counting.solved import SolvedPosition
from ipymines.solver.counting.sweep import explore, sweep_back
from ipymines.solver.effort import Budget


def draw_layout(position: Position, rng: Random) -> list[Coord]:
    """The mines of a layout that fits, row by row, with any that went off.

    Flags are not trusted. Raises `ImpossiblePosition` or `TooComplex` as `probabilities` does.
    """
    frontier = Frontier(as_position(position))
    solved = SolvedPosition(frontier)
    mines = cells_in(frontier.mines)
    for component, held in zip(solved.components, _draw_totals(solved, rng), strict=True):
        mines += _draw_component(component, held, rng)
    mines += pick(cells_in(frontier.free), frontier.total - len(mines), rng)
    return [frontier.board.place(cell) for cell in sorted(mines)]


def _draw_totals(solved: SolvedPosition, rng: Random) -> list[int]:
    """How many mines each component holds."""
    before = [[1]]  # the ways of the components before each, by their mines beyond the fewest
    for count in solved.counts:
        ways = [0] * (len(before[-1]) + len(count.ways) - 1)
        for i, own in enumerate(count.ways):
            for j, earlier in enumerate(before[-1], i):
                ways[j] += own * earlier
        before.append(ways)
    whole = zip(before.pop(), _free_ways(solved.free, solved.spare), strict=False)
    left = _draw_index([ways * free for ways, free in whole], rng)
    totals = []
    for count, ways in zip(reversed(solved.counts), reversed(before), strict=True):
        weights = [
            own * ways[left - k] if 0 <= left - k < len(ways) else 0
            for k, own in enumerate(count.ways)
        ]
        extra = _draw_index(weights, rng)
        totals.append(count.fewest + extra)
        left -= extra
    return totals[::-1]


def _free_ways(cells: int, mines: int) -> Iterator[int]:
    """The ways for the free cells to hold `mines`, then one fewer, and so on down to none."""
    ways = 0
    for held in range(mines, -1, -1):
        # Each follows from the last, which on a large board is far quicker than `comb`.
        ways = ways * (held + 1) // (cells - held) if ways else comb(cells, held)
        yield ways


def _draw_component(component: Component, mines: int, rng: Random) -> Iterator[int]:
    """Follow the sweep's states from box to box, laying exactly this many mines."""
    budget = Budget()
    layers, layouts = explore(component, budget)
    width = layouts.bit_length()
    _, *futures = sweep_back(layers, width, budget)
    state, digit = 0, (1 << width) - 1
    for (cells, edges), (fewest, future) in zip(layers, futures, strict=True):
        steps = [
            (held, after)
            for before, held, after in edges
            if before == state and held <= mines - fewest
        ]
        weights = [
            comb(len(cells), held)
            * (future.get(after, 0) >> (mines - fewest - held) * width & digit)
            for held, after in steps
        ]
        held, state = steps[_draw_index(weights, rng)]
        mines -= held
        yield from pick(cells, held, rng)


def _draw_index(weights: Sequence[int], rng: Random) -> int:
    """An index, chosen in proportion to weights that may be too large for a float."""
    totals = list(accumulate(weights))
    while (ticket := rng.getrandbits(totals[-1].bit_length())) >= totals[-1]:
        pass
    return bisect(totals, ticket)
