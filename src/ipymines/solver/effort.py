"""Bounding the solver's work, and not doing it twice."""

from collections.abc import Callable, Hashable
from functools import lru_cache, wraps
from typing import Protocol, TypeVar

from ipymines.model.grid import Shape
from ipymines.solver.errors import TooComplex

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


class _OnABoard(Hashable, Protocol):
    @property
    def shape(self) -> Shape: ...


Question = TypeVar("Question", bound=_OnABoard)
Answer = TypeVar("Answer")


def remembered(job: Callable[[Question], Answer]) -> Callable[[Question], Answer]:
    """Keep a job's latest answers about small boards. Nobody may change such an answer.

    A simulation judges each position that its bot has just solved, and many games begin alike.
    """
    recall = lru_cache(maxsize=256)(job)

    @wraps(job)
    def answer(question: Question) -> Answer:
        rows, cols = question.shape
        return recall(question) if rows * cols <= _MOST_CELLS else job(question)

    return answer
