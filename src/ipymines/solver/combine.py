"""Step 5: weigh the components against one another, through the total number of mines.

The counts here reach 19,000 digits, which overflows a float and is slow as an integer. A
`Decimal` holds them to 28 digits, and since they are only added, multiplied and divided, a
count is 0 exactly when it should be.
"""

from collections.abc import Sequence
from decimal import Context, Decimal
from functools import cache
from itertools import accumulate
from operator import mul

from ipymines.solver.budget import Budget

# Given in full, as a new Context copies whatever the user has made the default.
ARITHMETIC = Context(28, "ROUND_HALF_EVEN", Emin=-999_999, Emax=999_999, clamp=0, traps=[])
ZERO, ONE = Decimal(0), Decimal(1)

Counts = Sequence[Decimal]


def choose(cells: int, mines: int) -> Decimal:
    """The ways to lay mines on cells that touch no clue."""
    if not 0 <= mines <= cells:
        return ZERO
    factorial = _factorials(1 << cells.bit_length())
    return factorial[cells] / (factorial[mines] * factorial[cells - mines])


def weigh(parts: Sequence[Counts], rest: Counts, budget: Budget) -> tuple[Counts, list[Counts]]:
    """The ways of all the parts together, and for each part, the ways of everything else.

    All are listed by a number of mines: `parts[i][k]` is part i's ways to hold k, and `rest[k]`
    the ways to finish the board when the parts hold k between them.
    """
    before: list[Counts] = [[ONE]]
    for part in parts:
        budget.spend(len(before[-1]) * (len(part) + 1))
        before.append(_product(before[-1], part))
    whole = before.pop()
    others: list[Counts] = []
    for part, earlier in zip(reversed(parts), reversed(before), strict=True):
        others.append(_absorb(earlier, rest))
        rest = _absorb(part, rest)
    return whole, others[::-1]


def dot(counts: Sequence[int] | Counts, weights: Counts) -> Decimal:
    return sum(map(mul, counts, weights), ZERO)


def _product(left: Counts, right: Counts) -> Counts:
    product = [ZERO] * (len(left) + len(right) - 1)
    for i, a in enumerate(right):
        for j, b in enumerate(left, i):
            product[j] += a * b
    return product


def _absorb(part: Counts, rest: Counts) -> Counts:
    """The ways to finish the board, once `part` counts as some of the rest."""
    size = len(part)
    return [dot(part, rest[k : k + size]) for k in range(len(rest) - size + 1)]


@cache
def _factorials(count: int) -> list[Decimal]:
    return list(accumulate(range(1, count), mul, initial=ONE))
