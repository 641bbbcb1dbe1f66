"""Step 5: weigh the components against one another, through the total number of mines.

The counts here reach 19,000 digits, which overflows a float and is slow as an integer. A
`Decimal` holds them to 28 digits, and since they are only added, multiplied and divided, a
count is 0 exactly when it should be.
"""

from collections.abc import Sequence
from decimal import Context, Decimal, localcontext
from functools import cache
from itertools import accumulate
from math import nextafter
from operator import mul
from typing import NamedTuple

from ipymines.solver.counting.components import ComponentCount
from ipymines.solver.effort import Budget

# Every setting is given, since a Context takes the others from the user's defaults.
ARITHMETIC = Context(28, "ROUND_HALF_EVEN", Emin=-999_999, Emax=999_999, clamp=0, traps=[])
ZERO, ONE = Decimal(0), Decimal(1)

_NEARLY_0, _NEARLY_1 = nextafter(0, 1), nextafter(1, 0)

Ways = Sequence[Decimal]  # listed by a number of mines


class Chances(NamedTuple):
    """How many layouts fit, and the chance of a mine on the components' cells, or a free cell.

    `weights[i][k]` is in proportion to the chance of a layout of component i with k spare mines.
    """

    layouts: Decimal
    cells: dict[int, float]
    free: float
    weights: list[list[int]]


def combine(
    counts: Sequence[ComponentCount], free: int, mines: int, budget: Budget
) -> Chances | None:
    """The chances when these components and `free` more cells hold `mines`, if they can."""
    spare = mines - sum([count.fewest for count in counts])
    # A component that always holds the same number of mines has no bearing on the others.
    varying = [count.ways for count in counts if len(count.ways) > 1]
    with localcontext(ARITHMETIC):
        parts = [list(map(Decimal, ways)) for ways in varying]
        rest = [choose(free, spare - k) for k in range(sum(map(len, parts)) - len(parts) + 1)]
        whole, others = _weigh(parts, rest, budget)
        totals = list(map(mul, whole, rest))
        layouts = sum(totals, ZERO)
        if not layouts:
            return None
        mined = dot(range(spare, spare - len(rest), -1), totals)
        clear = dot(range(free - spare, free - spare + len(rest)), totals)
        free_mined, free_clear = _as_integers([mined, clear]) if free else (0, 1)
        weights = [_as_integers(others.pop()) if len(count.ways) > 1 else [1] for count in counts]
        for count in counts:
            if len(count.ways) == 1:
                layouts *= count.ways[0]
    cells = {}
    for count, weight in zip(counts, weights, strict=True):
        budget.spend(len(count.mined) * len(weight))
        total = sum(map(mul, count.ways, weight))
        known: dict[tuple[int, ...], float] = {}  # many cells are alike
        for cell, ways in count.mined.items():
            if ways not in known:
                known[ways] = _chance(sum(map(mul, ways, weight)), total)
            cells[cell] = known[ways]
    return Chances(layouts, cells, _chance(free_mined, free_mined + free_clear), weights)


def choose(cells: int, mines: int) -> Decimal:
    """The ways to lay mines on cells that touch no clue."""
    if not 0 <= mines <= cells:
        return ZERO
    factorial = _factorials(1 << cells.bit_length())
    return factorial[cells] / (factorial[mines] * factorial[cells - mines])


def dot(ways: Sequence[int], weights: Ways) -> Decimal:
    return sum(map(mul, ways, weights), ZERO)


def product(left: Ways, right: Sequence[int | Decimal]) -> Ways:
    """The ways of two parts of the board together."""
    both = [ZERO] * (len(left) + len(right) - 1)
    for i, a in enumerate(right):
        for j, b in enumerate(left, i):
            both[j] += a * b
    return both


def absorb(part: Sequence[int | Decimal], rest: Ways) -> Ways:
    """The ways to lay `part` and then the `rest`, by the spare mines laid before `part`."""
    size = len(part)
    return [sum(map(mul, part, rest[k : k + size]), ZERO) for k in range(len(rest) - size + 1)]


def _weigh(parts: Sequence[Ways], rest: Ways, budget: Budget) -> tuple[Ways, list[Ways]]:
    """The ways of all the parts together; and for each part, last first, those of all else.

    `parts[i][k]` is part i's ways to hold k spare mines, and `rest[k]` the ways to finish the
    board when the parts hold k between them.
    """
    before: list[Ways] = [[ONE]]
    for part in parts:
        budget.spend(len(before[-1]) * (len(part) + 1))
        before.append(product(before[-1], part))
    whole = before.pop()
    others: list[Ways] = []
    for part, earlier in zip(reversed(parts), reversed(before), strict=True):
        others.append(absorb(earlier, rest))
        rest = absorb(part, rest)
    return whole, others


def _as_integers(ways: Ways) -> list[int]:
    """The same proportions, with no digit lost."""
    places = ARITHMETIC.prec - min([count.adjusted() for count in ways if count])
    return [int(count.scaleb(places)) for count in ways]


def _chance(mined: int, total: int) -> float:
    """A fraction, which rounding never turns into certainty."""
    chance = mined / total
    if 0 < chance < 1 or mined in (0, total):
        return chance
    return _NEARLY_1 if chance else _NEARLY_0


@cache
def _factorials(count: int) -> list[Decimal]:
    return list(accumulate(range(1, count), mul, initial=ONE))
