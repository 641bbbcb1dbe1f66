"""The SQLite file that holds the saved games."""

import os
import sqlite3
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from typing import TypeVar

from platformdirs import user_data_path

T = TypeVar("T")

_APPLICATION_ID = int.from_bytes(b"ipym")
_VERSION = 1
_SCHEMA = (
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
    f"PRAGMA application_id = {_APPLICATION_ID}",
    f"PRAGMA user_version = {_VERSION}",
)
_PATIENCE = 1.0  # seconds to wait for a lock whose holder is writing nothing
_HEADER_SIZE = 100
_MOVE_IT = "move it away to start afresh"


class StoreError(OSError):
    """The saved games cannot be read or written. The file is left as it was."""


class Store:
    """Runs each piece of work in a transaction, on a connection of its own.

    So any thread or process may use the file. It keeps SQLite's default journal, because
    the faster WAL mode is unsafe on the network homes that JupyterHub often has.
    """

    def __init__(self) -> None:
        home = os.environ.get("IPYMINES_HOME")
        folder = Path(home).expanduser() if home else user_data_path("ipymines", appauthor=False)
        self.path = folder.absolute() / "records.sqlite3"
        self._stuck = False

    def read(self, parse: Callable[[sqlite3.Row], T], query: str, *values: object) -> list[T]:
        """The parsed rows of a query; none where nothing was saved yet."""

        def work() -> list[sqlite3.Row]:
            if not self.path.exists():
                return []
            with closing(self._connect()) as db:
                db.execute("BEGIN")
                return db.execute(query, values).fetchall() if self._has_tables(db) else []

        rows = self._attempt(work)
        try:
            return [parse(row) for row in rows]
        except (ValueError, TypeError, AttributeError, OverflowError) as error:
            raise self._error(f"holds a damaged game ({error})", _MOVE_IT) from error

    def write(self, change: Callable[[sqlite3.Connection], T]) -> T:
        """Make a change, whole or not at all."""

        def work() -> T:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            with closing(self._connect()) as db, db:
                db.execute("BEGIN IMMEDIATE")
                if not self._has_tables(db):
                    for statement in _SCHEMA:
                        db.execute(statement)
                return change(db)

        return self._attempt(work)

    def _connect(self) -> sqlite3.Connection:
        # SQLite would take a one-byte file for an empty one, and write over it.
        if self.path.exists() and 0 < self.path.stat().st_size < _HEADER_SIZE:
            raise self._error("is not a file of saved games", _MOVE_IT)
        # Having waited once for a stuck lock, do not make the player wait at every turn.
        patience = _PATIENCE / 20 if self._stuck else _PATIENCE
        db = sqlite3.connect(self.path, timeout=patience, isolation_level=None)
        db.row_factory = sqlite3.Row
        return db

    def _has_tables(self, db: sqlite3.Connection) -> bool:
        owner, version, tables = db.execute(
            "SELECT *, (SELECT count(*) FROM sqlite_master) "
            "FROM pragma_application_id, pragma_user_version"
        ).fetchone()
        if (owner, version, tables) == (0, 0, 0):
            return False
        if version > _VERSION and owner in (0, _APPLICATION_ID):
            raise self._error("was written by a newer ipymines", "upgrade to use it")
        if (owner, version) != (_APPLICATION_ID, _VERSION):
            raise self._error("is not a file of saved games", _MOVE_IT)
        return True

    def _attempt(self, work: Callable[[], T]) -> T:
        """Do the work, waiting for a lock as long as other writers are getting on."""
        while True:
            before = self._stamp()
            try:
                result = work()
            except StoreError:
                raise
            except (sqlite3.Error, OSError) as error:
                locked = getattr(error, "sqlite_errorname", "") == "SQLITE_BUSY"
                if locked and self._stamp() != before:
                    continue
                self._stuck = locked
                raise self._explain(error) from error
            self._stuck = False
            return result

    def _stamp(self) -> int | None:
        try:
            return self.path.stat().st_mtime_ns
        except OSError:
            return None

    def _explain(self, error: Exception) -> StoreError:
        match getattr(error, "sqlite_errorname", ""):
            case "SQLITE_BUSY":
                return self._error("is locked", "close the program that holds it")
            case "SQLITE_NOTADB" | "SQLITE_CORRUPT":
                return self._error("is damaged, or is not a file of saved games", _MOVE_IT)
            case "SQLITE_FULL":
                return self._error("is on a full disk", "free some space")
        cause = getattr(error, "strerror", None) or error
        return self._error(f"cannot be used ({cause})", "set IPYMINES_HOME to a writable folder")

    def _error(self, cause: str, way_out: str) -> StoreError:
        return StoreError(f"{self.path} {cause}; {way_out}")
