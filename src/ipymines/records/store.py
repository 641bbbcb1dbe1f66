"""The tables of saved games, and every query on them."""

import sqlite3
from datetime import UTC, datetime
from functools import lru_cache
from itertools import takewhile
from typing import Any, NamedTuple

from ipymines.model.level import Level
from ipymines.model.position import Position
from ipymines.records.database import Database
from ipymines.records.record import Record, Summary, aids_in, aids_text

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
    # A game that was continued may still be alive where it began, so it exists twice.
    """CREATE TABLE continued (
        id TEXT PRIMARY KEY,
        holder TEXT NOT NULL,        -- the copy that may go on
        spoiled INTEGER NOT NULL     -- whether a copy has ended, or another has moved
    ) WITHOUT ROWID""",
)

_SUMMARY = (
    "id, finished, rows, cols, mines, deal, won, seconds, by_hand, aids, bbbv, bbbv_done, "
    "clicks, code"
)
_ON_LEVEL = "rows = ? AND cols = ? AND mines = ?"
_COUNTS_AS_BEST = "won AND aids = ''"
_SPOIL = "UPDATE continued SET spoiled = 1 WHERE id = ?"


class Standing(NamedTuple):
    """How the player has done on a level. `streak` counts the wins since the last loss."""

    played: int = 0
    won: int = 0
    streak: int = 0


class Unfinished(NamedTuple):
    """A game that was left in play, as text: the reader passes over one that is damaged."""

    id: str
    aids: str
    game: str


class Store:
    """Raises `StoreError` where the file cannot be used. Summaries are keyed by their numbers."""

    def __init__(self) -> None:
        self._database = Database([_FORMAT_1, _FORMAT_2])
        self.path = self._database.path

    # Finished games

    def add(self, record: Record) -> None:
        row = _row_of(record)
        statement = f"INSERT INTO games ({', '.join(row)}) VALUES (:{', :'.join(row)})"
        self._database.write(lambda db: db.execute(statement, row))

    def get(self, number: int) -> Record | None:
        found = self._database.read(_record, "SELECT * FROM games WHERE id = ?", number)
        return found[0] if found else None

    def count(self) -> int:
        return sum(self._database.read(lambda row: row[0], "SELECT count(*) FROM games"))

    def summaries(self) -> dict[int, Summary]:
        return self._select("ORDER BY id")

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
        query = f"SELECT won FROM games WHERE {_ON_LEVEL} AND by_hand ORDER BY id DESC"
        wins = self._database.read(lambda row: bool(row["won"]), query, *_key(level))
        return Standing(len(wins), sum(wins), sum(takewhile(bool, wins)))

    def claim_seed(self, level: Level, seed: int) -> bool:
        """Note that a seed is being played on a level, and say whether that is the first time."""
        statement = "INSERT OR IGNORE INTO seeds VALUES (?, ?, ?, ?)"
        values = (*_key(level), str(seed))
        return self._database.write(lambda db: db.execute(statement, values).rowcount == 1)

    def clear(self) -> None:
        def delete(db: sqlite3.Connection) -> None:
            for table in ("games", "seeds", "unfinished", "continued"):
                db.execute(f"DELETE FROM {table}")

        if self.path.exists():
            self._database.write(delete)

    # The unfinished game. `holder` names one copy of it.

    def unfinished(self) -> Unfinished | None:
        found = self._database.read(_unfinished, "SELECT * FROM unfinished", since=2)
        return found[0] if found else None

    def keep_unfinished(self, game: Unfinished, holder: str, *, moved: bool) -> None:
        """Make this the unfinished game, unless another copy now holds it."""

        def keep(db: sqlite3.Connection) -> None:
            if _holds(db, game.id, holder):
                db.execute("DELETE FROM unfinished")
                db.execute("INSERT INTO unfinished VALUES (?, ?, ?)", game)
            elif moved:
                db.execute(_SPOIL, (game.id,))

        self._database.write(keep, patient=False)

    def update_unfinished(self, game: Unfinished, holder: str) -> None:
        """Save this game only if it is the unfinished one already."""

        def update(db: sqlite3.Connection) -> None:
            if _holds(db, game.id, holder):
                db.execute("UPDATE unfinished SET game = ? WHERE id = ?", (game.game, game.id))

        self._database.write(update, patient=False)

    def take_unfinished(self, id: str, holder: str) -> Unfinished | None:
        """Hand this game to a new holder, if it is still the unfinished one."""

        def take(db: sqlite3.Connection) -> Unfinished | None:
            row = db.execute("SELECT * FROM unfinished WHERE id = ?", (id,)).fetchone()
            if row:
                db.execute(
                    "INSERT INTO continued VALUES (?, ?, 0) "
                    "ON CONFLICT (id) DO UPDATE SET holder = excluded.holder",
                    (id, holder),
                )
            return _unfinished(row) if row else None

        return self._database.write(take)

    def end_unfinished(self, id: str, holder: str, *, finished: bool) -> bool:
        """Stop offering a game, and say whether this is the only copy that was played on."""

        def end(db: sqlite3.Connection) -> bool:
            holds = _holds(db, id, holder)
            spoiled = db.execute(
                "SELECT 1 FROM continued WHERE id = ? AND spoiled", (id,)
            ).fetchone()
            if holds or finished:  # abandoning a copy that was left behind costs the other nothing
                db.execute("DELETE FROM unfinished WHERE id = ?", (id,))
                db.execute(_SPOIL, (id,))
            return holds and not spoiled

        return self._database.write(end)

    def _select(self, clauses: str, *values: object, also: str = "") -> dict[int, Summary]:
        query = f"SELECT {_SUMMARY}{also} FROM games {clauses}"
        return dict(self._database.read(_numbered_summary, query, *values))


def _holds(db: sqlite3.Connection, id: str, holder: str) -> bool:
    other = "SELECT 1 FROM continued WHERE id = ? AND holder != ?"
    return not db.execute(other, (id, holder)).fetchone()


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
