"""A simulation's table and win rates. This loads pandas, so import it only when it is needed."""

from collections.abc import Sequence
from math import nan
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from ipymines.analysis.running.grading import GameResult
from ipymines.extras import stats_extra
from ipymines.model.words import counted


class Results(pd.DataFrame):
    """A row for each game, displayed with its `summary`.

    The summary is worked out from the rows at each look. A frame made from this one is a plain
    DataFrame, since a win rate means little once the games are picked by their results.
    """

    @property
    def summary(self) -> str:
        """The win rate and its 95% Wilson interval, in one line."""
        if not len(self):
            return "No game was finished."
        won, rate, low, high = win_rate(self["won"].to_numpy())
        errors = self["error"].count() if "error" in self else 0
        return (
            f"Won {won:,} of {counted(len(self), 'game')}: {rate:.1%} "
            f"(95% interval {low:.1%} to {high:.1%})"
        ) + (f"; {counted(errors, 'game')} ended in an error" if errors else "")

    def __repr__(self) -> str:
        table = super().__repr__()
        return f"{table}\n{self.summary}" if self._has_summary() else table

    def _repr_html_(self) -> str | None:
        table: str | None = super()._repr_html_()  # type: ignore[misc]
        return f"{table}<p>{self.summary}</p>" if table and self._has_summary() else table

    def _has_summary(self) -> bool:
        """False where the user has changed `won` in place."""
        won = self.get("won")
        return isinstance(won, pd.Series) and won.dtype == bool


def results_table(games: Sequence[GameResult]) -> Results:
    table = pd.DataFrame(games, columns=list(GameResult._fields))
    # Whichever type pandas gives to text, but with None as missing, and never as "None".
    text = pd.Series([""]).dtype
    types = GameResult.__annotations__ | {"code": text, "error": text}
    return Results(table.astype(types).rename_axis("game"))


def win_rate(won: NDArray[np.bool_]) -> tuple[int, float, float, float]:
    """The number of wins, their share of the games, and that share's 95% Wilson interval."""
    wins, games = int(won.sum()), len(won)
    if not games:
        return 0, nan, nan, nan
    low, high = _binomtest(wins, games).proportion_ci(method="wilson")
    return wins, wins / games, low, high


def paired_p(first: NDArray[np.bool_], second: NDArray[np.bool_]) -> float:
    """McNemar's exact test: equal bots would evenly split the boards that only one of them won."""
    only_first, only_one = int((first & ~second).sum()), int((first ^ second).sum())
    return float(_binomtest(only_first, only_one).pvalue) if only_one else 1.0


def _binomtest(successes: int, trials: int) -> Any:
    with stats_extra("A win rate"):
        from scipy.stats import binomtest  # slow to load, and a table alone does not need it

    return binomtest(successes, trials)
