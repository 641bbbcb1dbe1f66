"""A simulation's table. This module loads pandas, so import it only when it is needed."""

from collections.abc import Sequence

import pandas as pd

from ipymines.analysis.game_result import GameResult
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
        with stats_extra("A summary"):
            from ipymines.analysis.win_rates import win_rate

        if not len(self):
            return "No game was finished."
        won, rate, low, high = win_rate(int(self["won"].sum()), len(self))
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
