"""A simulation's table. This module loads pandas, so import it only when it is needed."""

from collections.abc import Sequence
from math import sqrt
from statistics import NormalDist

import pandas as pd

from ipymines.analysis.game_result import GameResult
from ipymines.model.words import counted

_Z = NormalDist().inv_cdf(0.975)


class Results(pd.DataFrame):
    """A row for each game, displayed with its `summary`.

    The summary is worked out from the rows at each look. A frame made from this one is a plain
    DataFrame, since a win rate means little once the games are picked by their results.
    """

    @classmethod
    def _of(cls, rows: Sequence[GameResult]) -> "Results":
        table = pd.DataFrame(rows, columns=list(GameResult._fields))
        return cls(table.astype(GameResult.__annotations__).rename_axis("game"))

    @property
    def summary(self) -> str:
        """The win rate and its 95% Wilson interval, in one line."""
        games, wins = len(self), int(self["won"].sum())
        if not games:
            return "No game was finished."
        low, high = _wilson_interval(wins, games)
        return (
            f"Won {wins:,} of {counted(games, 'game')}: {wins / games:.1%} "
            f"(95% interval {low:.1%} to {high:.1%})"
        )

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


def _wilson_interval(wins: int, games: int) -> tuple[float, float]:
    centre = (wins + _Z**2 / 2) / (games + _Z**2)
    margin = _Z * sqrt(wins * (games - wins) / games + _Z**2 / 4) / (games + _Z**2)
    return max(0.0, centre - margin), min(1.0, centre + margin)
