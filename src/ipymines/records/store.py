"""The tables of saved games, and every query on them."""

import sqlite3
from datetime import UTC, datetime
from functools import lru_cache
from typing import Any, NamedTuple

from ipymines.model.level import Level
from ipymines.model.position import Position
from ipymines.records.database import Database
from ipymines.records.ledger import Unfinished, aids_in, aids_text
from ipymines.records.record import Record, Summary

# What leads to each format from the one before. Never edit one; add another.
_FORMAT_1 = (
    """CREATE TABLE games (
        id INTEGER PRIMARY KEY,
        finished REAL NOT NULL,      -- Unix time
        rows INTEGER NOT NULL,
        cols INTEGER NOT NULL,
        mines INTEGER NOT NULL,
        deal TEXT,                   -- NULL for a given layout
        won INTEGER NOT NULL,
        seconds REAL NOT NULL,
        by_hand INTEGER NOT NULL,    -- whether a human made any move
        aids TEXT NOT NULL,          -- names parted by spaces; empty for an unaided game
        bbbv INTEGER NOT NULL,
        bbbv_done INTEGER NOT NULL,  -- how much of the 3BV was cleared
        clicks INTEGER NOT NULL,
        code TEXT NOT NULL,
        moves TEXT NOT NULL          -- JSON: [[action, row, col, seconds], ...]
    )""",
    """CREATE INDEX best ON games (rows, cols, mines, deal, seconds) WHERE won AND aids = ''""",
    """CREATE INDEX latest ON games (id) WHERE by_hand""",
    """CREATE INDEX results ON games (rows, cols, mines, id, won) WHERE by_hand""",
    """CREATE TABLE seeds (
        rows INTEGER, cols INTEGER, mines INTEGER, seed TEXT,
        PRIMARY KEY (rows, cols, mines, seed)
    ) WITHOUT ROWID""",
)
_FORMAT_2 = (
    # The rows of the position that a game began from, parted by spaces
    """ALTER TABLE games ADD COLUMN origin TEXT""",
    # At most one row: the latest unfinished game
    """CREATE TABLE unfinished (
        id TEXT NOT NULL,
        aids TEXT NOT NULL,
        game TEXT NOT NULL           -- as Game.save writes it
    )""",
    """CREATE TABLE continued (
        id TEXT PRIMARY KEY,
        holder TEXT NOT NULL,
        spoiled INTEGER NOT NULL
    ) WITHOUT ROWID""",
)
# Played by hand on a board that was new to the player. SQLite uses the index `fresh` only for
# a query that has these very words.
_IS_FRESH = "by_hand AND deal NOT NULL AND aids NOT LIKE '%seed%' AND aids NOT LIKE '%copy%'"
_FORMAT_3 = (
    """ALTER TABLE games ADD COLUMN uid TEXT""",  # the id by which a game is saved only once
    """ALTER TABLE games ADD COLUMN cleared REAL""",  # the share of its safe cells that it opened
    """CREATE UNIQUE INDEX once ON games (uid)""",
    f"""CREATE INDEX fresh ON games (rows, cols, mines, won, id) WHERE {_IS_FRESH}""",
    """DROP INDEX results""",
    """DROP TABLE continued""",
)

_SUMMARY = (
    "id, finished, rows, cols, mines, deal, won, seconds, by_hand, aids, bbbv, bbbv_done, "
    "clicks, code"
)
_ON_LEVEL = "rows = ? AND cols = ? AND mines = ?"
_COUNTS_AS_BEST = "won AND aids = ''"


class Standing(NamedTuple):
    """How the player has done on a level. `streak` counts the wins since the last loss."""

    played: int = 0
    won: int = 0
    streak: int = 0


class Finished(NamedTuple):
    """A game to be saved."""

    id: str
    record: Record
    cleared: float


class Store:
    """Raises `StoreError` where the file cannot be used. Summaries are keyed by their numbers."""

    def __init__(self) -> None:
        self._database = Database([_FORMAT_1, _FORMAT_2, _FORMAT_3])
        self.path = self._database.path

    # Finished games

    def add(self, game: Finished) -> int | None:
        """Save a game and give its number, or None if another ending with its id is saved."""
        row = _row_of(game.record) | {"uid": game.id, "cleared": game.cleared}
        insert = f"INSERT OR IGNORE INTO games ({', '.join(row)}) VALUES (:{', :'.join(row)})"

        def add(db: sqlite3.Connection) -> int | None:
            db.execute("DELETE FROM unfinished WHERE id = ?", (game.id,))
            db.execute(insert, row)
            same = "SELECT id FROM games WHERE uid = :uid AND won = :won AND seconds = :seconds"
            return next((int(found["id"]) for found in db.execute(same, row)), None)

        return self._database.write(add)

    def has(self, id: str) -> bool:
        return bool(self._database.read(tuple, "SELECT 1 FROM games WHERE uid = ?", id, since=3))

    def get(self, number: int) -> Record | None:
        found = self._database.read(_record, "SELECT * FROM games WHERE id = ?", number)
        return found[0] if found else None

    def count(self) -> int:
        return sum(self._database.read(lambda row: row[0], "SELECT count(*) FROM games"))

    def summaries(self) -> dict[int, Summary]:
        return self._select("ORDER BY id")

    def shares_cleared(self) -> dict[int, float]:
        """For the games that were saved with one: those since format 3."""
        query = "SELECT id, cleared FROM games WHERE cleared NOT NULL"
        return dict(self._database.read(lambda row: (row[0], float(row[1])), query, since=3))

    def last(self) -> dict[int, Summary]:
        """The latest game with a human's move, if there is one."""
        return self._select("WHERE by_hand ORDER BY id DESC LIMIT 1")

    def fastest(self, level: Level, deal: str, count: int) -> dict[int, Summary]:
        where = f"WHERE {_ON_LEVEL} AND deal = ? AND {_COUNTS_AS_BEST} ORDER BY seconds, id LIMIT ?"
        return self._select(where, *_key(level), deal, count)

    def bests(self) -> dict[int, Summary]:
        """The best time on each level and deal that has one."""
        grouped = f"WHERE {_COUNTS_AS_BEST} GROUP BY rows, cols, mines, deal"
        return self._select(grouped, also=", min(seconds)")

    def standing(self, level: Level) -> Standing:
        """Of the games that a person played on freshly dealt boards."""
        games = f"FROM games WHERE {_ON_LEVEL} AND {_IS_FRESH} AND won"
        last_loss = f"(SELECT coalesce(max(id), 0) {games} = 0)"
        counts = [f"{games} IN (0, 1)", f"{games} = 1", f"{games} = 1 AND id > {last_loss}"]
        query = "SELECT " + ", ".join(f"(SELECT count(*) {count})" for count in counts)
        found = self._database.read(lambda row: Standing(*row), query, *_key(level) * 4)
        return found[0] if found else Standing()

    def claim_seed(self, level: Level, seed: int) -> bool:
        """Note that a seed is being played on a level, and say whether that is the first time."""
        statement = "INSERT OR IGNORE INTO seeds VALUES (?, ?, ?, ?)"
        values = (*_key(level), str(seed))
        return self._database.write(lambda db: db.execute(statement, values).rowcount == 1)

    def clear(self) -> None:
        def delete(db: sqlite3.Connection) -> None:
            for table in ("games", "seeds", "unfinished"):
                db.execute(f"DELETE FROM {table}")

        if self.path.exists():
            self._database.write(delete)

    # The unfinished game

    def unfinished(self) -> Unfinished | None:
        found = self._database.read(_unfinished, "SELECT * FROM unfinished", since=2)
        return found[0] if found else None

    def replace_unfinished(self, new: Unfinished | None, only: Unfinished | None = None) -> None:
        """Put this game, unless it has ended elsewhere, in place of any other or `only` that."""

        def replace(db: sqlite3.Connection) -> None:
            if new and db.execute("SELECT 1 FROM games WHERE uid = ?", (new.id,)).fetchone():
                return
            if only and only not in map(_unfinished, db.execute("SELECT * FROM unfinished")):
                return
            db.execute("DELETE FROM unfinished")
            if new:
                db.execute("INSERT INTO unfinished VALUES (?, ?, ?)", new)

        self._database.write(replace, patient=False)

    def _select(self, clauses: str, *values: object, also: str = "") -> dict[int, Summary]:
        query = f"SELECT {_SUMMARY}{also} FROM games {clauses}"
        return dict(self._database.read(_numbered_summary, query, *values))


def _key(level: Level) -> tuple[int, int, int]:
    return level.rows, level.cols, level.mines


def _row_of(record: Record) -> dict[str, Any]:
    return {
        "finished": record.when.timestamp(),
        "rows": record.level.rows,
        "cols": record.level.cols,
        "mines": record.level.mines,
        "deal": record.deal,
        "won": record.won,
        "seconds": record.seconds,
        "by_hand": record.by_hand,
        "aids": aids_text(record.aids),
        "bbbv": record.bbbv,
        "bbbv_done": record.bbbv_done,
        "clicks": record.clicks,
        "code": record.code,
        "moves": record.moves_json,
        "origin": record.origin and " ".join(record.origin.rows),
    }


def _summary_fields(row: sqlite3.Row) -> dict[str, Any]:
    return {
        "when": datetime.fromtimestamp(row["finished"], UTC),
        "level": _level(row["rows"], row["cols"], row["mines"]),
        "deal": row["deal"],
        "won": bool(row["won"]),
        "seconds": float(row["seconds"]),
        "bbbv": row["bbbv"],
        "clicks": row["clicks"],
        "code": row["code"],
        "bbbv_done": row["bbbv_done"],
        "by_hand": bool(row["by_hand"]),
        "aids": aids_in(row["aids"]),
    }


def _numbered_summary(row: sqlite3.Row) -> tuple[int, Summary]:
    return row["id"], Summary(**_summary_fields(row))


def _record(row: sqlite3.Row) -> Record:
    rows = dict(row).get("origin")  # format 1 has no such column
    origin = Position(rows.split(), row["mines"]) if rows else None
    return Record(**_summary_fields(row), moves_json=row["moves"], origin=origin)


def _unfinished(row: sqlite3.Row) -> Unfinished:
    return Unfinished(*map(str, row))


@lru_cache(maxsize=64)  # a long history repeats a few levels
def _level(rows: int, cols: int, mines: int) -> Level:
    return Level(rows, cols, mines, crowded=True)
