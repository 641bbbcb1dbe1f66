"""Bounding the solver's work, and not doing it twice."""

from collections.abc import Callable
from functools import lru_cache
from math import prod
from typing import Any, TypeVar

from ipymines.solver.errors import TooComplex

Question = TypeVar("Question")
Answer = TypeVar("Answer")

_MOST_CELLS = 1000  # answers about larger boards would take too much memory


class Budget:
    """An allowance of work, in units of roughly one step of a loop.

    Work is counted rather than timed, so that every machine gives the same answer.
    """

    def __init__(self, units: int = 5_000_000) -> None:
        self.left = units

    def spend(self, units: int) -> None:
        self.left -= units
        if self.left < 0:
            raise TooComplex(
                "this position is too complex for exact odds: too many clues depend on "
                "one another; open more cells and ask again"
            )


def cached_if_small(job: Callable[[Question], Answer]) -> Callable[[Question], Answer]:
    """Keep a job's latest answers about small boards. Callers must not change an answer.

    A simulation judges each position that its bot has just solved, and many games begin alike.
    """
    cached = lru_cache(maxsize=256)(job)

    def answer(question: Any) -> Answer:
        return cached(question) if prod(question.shape) <= _MOST_CELLS else job(question)

    return answer
