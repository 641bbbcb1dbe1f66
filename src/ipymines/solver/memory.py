"""Remembering answers about recent positions, which are often asked for again.

A simulation judges each position that its bot has just solved, and many games begin alike.
"""

from collections.abc import Callable, Hashable
from functools import lru_cache, wraps
from typing import Protocol, TypeVar

from ipymines.model.grid import Shape

_MOST_CELLS = 1000  # answers about larger boards would take too much memory


class _OnABoard(Hashable, Protocol):
    @property
    def shape(self) -> Shape: ...


Question = TypeVar("Question", bound=_OnABoard)
Answer = TypeVar("Answer")


def remembered(job: Callable[[Question], Answer]) -> Callable[[Question], Answer]:
    """Keep a job's latest answers about small boards. Nobody may change such an answer."""
    recall = lru_cache(maxsize=256)(job)

    @wraps(job)
    def answer(question: Question) -> Answer:
        rows, cols = question.shape
        return recall(question) if rows * cols <= _MOST_CELLS else job(question)

    return answer
