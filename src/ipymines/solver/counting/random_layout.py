"""Drawing one of the layouts that fit a position, each as likely as any other.

Every choice is weighed by the number of layouts that follow from it: first how many mines a
component holds, and then each of its boxes.
"""

from collections.abc import Iterator, Sequence
from decimal import Decimal, localcontext
from math import comb
from operator import mul
from random import Random

from ipymines.model.grid import Coord, pick
from ipymines.model.position import Position, as_position
from ipymines.solver.bitboard import cells_in
from ipymines.solver.counting.combine import ARITHMETIC, Ways, absorb, choose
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
    with localcontext(ARITHMETIC):
        for component, held in zip(solved.components, _draw_totals(solved, rng), strict=True):
            mines += _draw_component(component, held, rng)
    mines += pick(cells_in(frontier.free), frontier.total - len(mines), rng)
    return [frontier.board.place(cell) for cell in sorted(mines)]


def _draw_totals(solved: SolvedPosition, rng: Random) -> Iterator[int]:
    """How many mines each component holds."""
    most = sum(len(count.ways) - 1 for count in solved.counts)
    # The ways to finish the board after each component, by the spare mines laid so far.
    rests: list[Ways] = [[choose(solved.free, solved.spare - k) for k in range(most + 1)]]
    for count in reversed(solved.counts[1:]):
        rests.append(absorb(count.ways, rests[-1]))
    laid = 0
    for count in solved.counts:
        extra = _draw_index(list(map(mul, count.ways, rests.pop()[laid:])), rng)
        laid += extra
        yield count.fewest + extra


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


def _draw_index(weights: Sequence[int | Decimal], rng: Random) -> int:
    """An index, chosen in proportion to weights that may be too large for a float."""
    largest = max(weights)
    return rng.choices(range(len(weights)), [float(Decimal(w) / largest) for w in weights])[0]
