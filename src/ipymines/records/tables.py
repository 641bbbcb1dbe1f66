"""The tables of the records. To change them, add a format in upgrades.py."""

import json
import sqlite3
from typing import Any

from ipymines.play import log_json
from ipymines.play.log import Log

# Played by hand on a board that was new to the player. SQLite uses the index `fresh` only for
# a query that has these very words.
IS_FRESH = "by_hand AND deal NOT NULL AND aids NOT LIKE '%seed%' AND aids NOT LIKE '%copy%'"
IS_BEST_TIME = "won AND aids = ''"

TABLES = (
    """CREATE TABLE games (
        id TEXT PRIMARY KEY,
        header TEXT NOT NULL,        -- JSON, as in a game file
        length INTEGER NOT NULL,     -- how many events it has
        last_event TEXT,             -- JSON
        rows INTEGER NOT NULL,
        cols INTEGER NOT NULL,
        mines INTEGER NOT NULL,
        deal TEXT,                   -- NULL for a given layout
        clock REAL NOT NULL,         -- seconds played so far
        moved REAL,                  -- Unix time of a person's last move, if there is one
        can_continue INTEGER NOT NULL,
        -- The rest are NULL until it ends, and tell of its first ending.
        number INTEGER UNIQUE,       -- its index in history()
        ended REAL,                  -- Unix time
        seconds REAL,
        by_hand INTEGER,             -- whether a person made any move
        won INTEGER,
        aids TEXT,                   -- names parted by spaces; empty for an unaided game
        bbbv INTEGER,
        bbbv_done INTEGER,           -- how much of the 3BV was cleared
        clicks INTEGER,
        cleared REAL,                -- the share of its safe cells that it opened
        code TEXT
    )""",
    """CREATE TABLE events (
        game TEXT NOT NULL,
        after INTEGER NOT NULL,      -- how many of the game's events come before these
        events TEXT NOT NULL,        -- JSON, as in a game file
        PRIMARY KEY (game, after)
    )""",
    """CREATE TABLE seeds (
        rows INTEGER, cols INTEGER, mines INTEGER, seed TEXT,
        game TEXT,                   -- the first that was dealt from it
        PRIMARY KEY (rows, cols, mines, seed)
    ) WITHOUT ROWID""",
    f"CREATE INDEX best ON games (rows, cols, mines, deal, seconds) WHERE {IS_BEST_TIME}",
    f"CREATE INDEX fresh ON games (rows, cols, mines, won, ended) WHERE {IS_FRESH}",
    "CREATE INDEX last ON games (ended) WHERE by_hand",
    "CREATE INDEX recent ON games (moved)",
    "CREATE INDEX unfinished ON games (moved) WHERE can_continue",
)


def insert(db: sqlite3.Connection, table: str, row: dict[str, Any]) -> None:
    names = ", ".join(row)
    db.execute(f"INSERT OR REPLACE INTO {table} ({names}) VALUES (:{', :'.join(row)})", row)


def row_of(log: Log) -> dict[str, Any]:
    """The columns of `games` that a game has from its first move."""
    header = log.header
    return {
        "id": header.id,
        "header": json.dumps(log_json.header_fields(header)),
        "length": log.length,
        "last_event": log_json.events_json(log.events(after=log.length - 1)),
        "rows": header.level.rows,
        "cols": header.level.cols,
        "mines": header.level.mines,
        "deal": header.deal,
        "clock": log.seconds,
        "moved": log.last_by_hand and log.last_by_hand.date.timestamp(),
        "can_continue": log.can_continue and bool(log.last_by_hand),
    }


def insert_events(db: sqlite3.Connection, log: Log, after: int = 0) -> None:
    """Store a game's events, but for so many of the first, which are stored already."""
    id, events = log.header.id, log_json.events_json(log.events(after))
    db.execute("DELETE FROM events WHERE game = ? AND after >= ?", (id, after))
    insert(db, "events", {"game": id, "after": after, "events": events})
