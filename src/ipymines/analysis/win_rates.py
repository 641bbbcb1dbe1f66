"""The statistics of wins. This module loads SciPy, so import it only when it is needed."""

from math import nan
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.stats import binomtest


class WinRate(NamedTuple):
    """A number of wins, their share of the games, and that share's 95% Wilson interval."""

    won: int
    rate: float
    low: float
    high: float


def win_rate(wins: int, games: int) -> WinRate:
    if not games:
        return WinRate(0, nan, nan, nan)
    return WinRate(wins, wins / games, *binomtest(wins, games).proportion_ci(method="wilson"))


def paired_p(first: NDArray[np.bool_], second: NDArray[np.bool_]) -> float:
    """McNemar's exact test: equal bots would evenly split the boards that only one of them won."""
    only_first, only_one = int((first & ~second).sum()), int((first ^ second).sum())
    return float(binomtest(only_first, only_one).pvalue) if only_one else 1.0
