"""The saved games as a table, for pandas or for CSV."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from ipymines.extras import stats_extra
from ipymines.records.record import Summary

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
}


def history_row(record: Summary) -> dict[str, Any]:
    """A record's value for each of `COLUMNS`."""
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
    }


def history_frame(records: Mapping[int, Summary]) -> "pd.DataFrame":
    """The records as a DataFrame, indexed by their numbers."""
    with stats_extra("Records().history()"):
        import pandas as pd

    rows = [history_row(record) for record in records.values()]
    index = pd.Index(list(records), dtype="int64", name="game")
    return pd.DataFrame(rows, index=index, columns=list(COLUMNS)).astype(COLUMNS)
