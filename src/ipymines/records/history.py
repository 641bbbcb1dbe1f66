"""The saved games as a table, for pandas or for CSV."""

from typing import TYPE_CHECKING, Any

from ipymines.extras import stats_extra
from ipymines.records.record import Summary
from ipymines.records.store import Store

if TYPE_CHECKING:
    import pandas as pd

COLUMNS = {
    "when": "datetime64[us, UTC]",
    "level": "string",
    "deal": "string",
    "result": "string",
    "seconds": "float64",
    "aided": "bool",
    "bbbv": "int64",
    "bbbv_per_second": "float64",
    "clicks": "int64",
    "code": "string",
    "by_hand": "bool",
    "efficiency": "float64",
    "cleared": "float64",
}


def history_rows(store: Store) -> dict[int, dict[str, Any]]:
    """Each saved game's value for each of `COLUMNS`, by its number."""
    return {number: _row(summary) for number, summary in store.summaries().items()}


def _row(record: Summary) -> dict[str, Any]:
    level = record.level
    custom = level.name == "custom"
    return {
        "when": record.when,
        "level": f"{level.rows}x{level.cols}/{level.mines}" if custom else level.name,
        "deal": record.deal or "given",
        "result": "won" if record.won else "lost",
        "seconds": record.seconds,
        "aided": record.aided,
        "bbbv": record.bbbv,
        "bbbv_per_second": record.bbbv_per_second,
        "clicks": record.clicks,
        "code": record.code,
        "by_hand": record.by_hand,
        "efficiency": record.efficiency,
        "cleared": record.cleared,
    }


def history_frame(store: Store) -> "pd.DataFrame":
    """The records as a DataFrame, indexed by their numbers."""
    with stats_extra("Records().history()"):
        import pandas as pd

    rows = history_rows(store)
    index = pd.Index(list(rows), dtype="int64", name="game")
    return pd.DataFrame([*rows.values()], index=index, columns=list(COLUMNS)).astype(COLUMNS)
