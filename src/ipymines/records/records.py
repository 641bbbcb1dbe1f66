"""Questions about the saved games."""

import sqlite3
from itertools import takewhile
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from ipymines.model.checks import as_int
from ipymines.model.level import LEVELS, Level, as_level
from ipymines.play.dealing import DEFAULT_DEAL, as_deal
from ipymines.records.history import history_frame
from ipymines.records.record import Record, from_row, to_row
from ipymines.records.store import Store

if TYPE_CHECKING:
    import pandas as pd

_ON_LEVEL = "rows = ? AND cols = ? AND mines = ?"
_COUNTS_AS_BEST = "won AND aids = ''"


class Tally(NamedTuple):
    """How the player has done on a level. `streak` counts the wins since the last loss."""

    played: int
    won: int
    streak: int


class Records:
    """The games finished in the widget or the console.

    They are kept in the user's data folder, or in `$IPYMINES_HOME`. A file that cannot be
    used raises an `OSError` that says why, and is never overwritten.
    """

    def __init__(self) -> None:
        self._store = Store()

    @property
    def path(self) -> Path:
        """The SQLite file."""
        return self._store.path

    def best(self, level: str | Level, deal: str = DEFAULT_DEAL) -> Record | None:
        """The fastest unaided win on this level and deal."""
        level = level if isinstance(level, Level) else as_level(level)
        return next(iter(self._fastest(level, as_deal(deal), 1)), None)

    def last(self) -> Record | None:
        """The latest game in which a human made a move."""
        return next(iter(self._select("by_hand ORDER BY id DESC LIMIT 1")), None)

    def get(self, number: int) -> Record:
        """The game with this number in the index of `history()`."""
        number = as_int(number, "number")
        found = self._select("id = ?", number) if number.bit_length() < 64 else []
        if not found:
            raise ValueError(f"there is no saved game {number}; history() lists their numbers")
        return found[0]

    def history(self) -> "pd.DataFrame":
        """A row for each finished game, oldest first."""
        return history_frame(self._all())

    def clear(self) -> None:
        """Delete every saved game, for good."""

        def delete(db: sqlite3.Connection) -> None:
            db.execute("DELETE FROM games")
            db.execute("DELETE FROM seeds")

        if self.path.exists():
            self._store.write(delete)

    def __repr__(self) -> str:
        return "Records()"

    # For the widget and the console

    def _all(self) -> dict[int, Record]:
        return dict(self._store.read(lambda row: (row["id"], from_row(row)), "SELECT * FROM games"))

    def _fastest(self, level: Level, deal: str, count: int) -> list[Record]:
        where = f"{_ON_LEVEL} AND deal = ? AND {_COUNTS_AS_BEST} ORDER BY seconds, id LIMIT ?"
        return self._select(where, *_key(level), deal, count)

    def _bests(self) -> list[Record]:
        """The best time on each level and deal that has one, the named levels first."""
        bests = self._store.read(
            from_row,
            f"SELECT *, min(seconds) FROM games WHERE {_COUNTS_AS_BEST} "
            "GROUP BY rows, cols, mines, deal",
        )
        order = [*LEVELS, "custom"]
        return sorted(bests, key=lambda record: order.index(record.level.name))

    def _tally(self, level: Level) -> Tally:
        query = f"SELECT won FROM games WHERE {_ON_LEVEL} AND by_hand ORDER BY id DESC"
        wins = self._store.read(lambda row: bool(row["won"]), query, *_key(level))
        return Tally(len(wins), sum(wins), sum(takewhile(bool, wins)))

    def _add(self, record: Record) -> None:
        row = to_row(record)
        statement = f"INSERT INTO games ({', '.join(row)}) VALUES (:{', :'.join(row)})"
        self._store.write(lambda db: db.execute(statement, row))

    def _claim_seed(self, level: Level, seed: int) -> bool:
        """Note that a seed is being played on a level, and say whether that is the first time."""
        statement = "INSERT OR IGNORE INTO seeds VALUES (?, ?, ?, ?)"
        values = (*_key(level), str(seed))
        return self._store.write(lambda db: db.execute(statement, values).rowcount == 1)

    def _select(self, where: str, *values: object) -> list[Record]:
        return self._store.read(from_row, f"SELECT * FROM games WHERE {where}", *values)


def _key(level: Level) -> tuple[int, int, int]:
    return level.rows, level.cols, level.mines
