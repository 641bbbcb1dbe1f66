"""Bounding the solver's work, and saving it from doing the same work twice."""

from collections.abc import Callable
from functools import lru_cache, wraps
from typing import Any, TypeVar

from ipymines.solver.errors import TooComplex

Key = TypeVar("Key", bound=tuple[Any, ...])
Result = TypeVar("Result")

_SMALL_KEY = 60
_SMALL_JOB = 10_000


class Budget:
    """An allowance of work, in units of roughly one step of a loop.

    Work is counted rather than timed, so that every machine gives the same answer.
    """

    def __init__(self, units: int = 2_000_000) -> None:
        self.left = units

    def spend(self, units: int) -> None:
        self.left -= units
        if self.left < 0:
            raise TooComplex(
                "this position is too complex for exact odds: too many clues depend on "
                "one another; open more cells and ask again"
            )


def remembered(job: Callable[[Key, Budget], Result]) -> Callable[[Key, Budget], Result]:
    """Keep a job's recent small results, as most of a board is the same from move to move.

    A kept result is paid for again, so that no answer depends on what was asked before.
    """

    @lru_cache(maxsize=1024)
    def if_small(key: Key) -> tuple[Result, int] | None:
        budget = Budget(_SMALL_JOB)
        try:
            return job(key, budget), _SMALL_JOB - budget.left
        except TooComplex:
            return None

    @wraps(job)
    def recall(key: Key, budget: Budget) -> Result:
        if len(key) <= _SMALL_KEY and (kept := if_small(key)):
            budget.spend(kept[1])
            return kept[0]
        return job(key, budget)

    return recall
