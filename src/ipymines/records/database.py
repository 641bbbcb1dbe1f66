"""Opening the SQLite file safely, and saying why when it cannot be used."""

import os
import sqlite3
from collections.abc import Callable, Sequence
from contextlib import closing
from itertools import chain
from pathlib import Path
from typing import TypeVar

from platformdirs import user_data_path

T = TypeVar("T")

_APPLICATION_ID = int.from_bytes(b"ipym")
_PATIENCE = 1.0  # seconds to wait for a lock whose holder is writing nothing
_HEADER_SIZE = 100
_MOVE_IT = "move it away to start afresh"


class StoreError(OSError):
    """The saved games cannot be read or written. The file is left as it was."""

    @property
    def is_lock(self) -> bool:
        return getattr(self.__cause__, "sqlite_errorname", "") == "SQLITE_BUSY"


class Database:
    """Runs each piece of work in a transaction, on a connection of its own.

    So any thread or process may use the file. It keeps SQLite's default journal, because
    the faster WAL mode is unsafe on the network homes that JupyterHub often has.

    `upgrades` has the statements that lead from each format to the next, beginning with an
    empty file. A file is upgraded when it is first written, so a read-only one still opens.
    """

    def __init__(self, upgrades: Sequence[Sequence[str]]) -> None:
        home = os.environ.get("IPYMINES_HOME")
        folder = Path(home).expanduser() if home else user_data_path("ipymines", appauthor=False)
        self.path = folder.absolute() / "records.sqlite3"
        self._upgrades = upgrades
        self._stuck = False

    def read(
        self, parse: Callable[[sqlite3.Row], T], query: str, *values: object, since: int = 1
    ) -> list[T]:
        """The parsed rows of a query; none if the file is of a format before `since`."""

        def work() -> list[sqlite3.Row]:
            if not self.path.exists():
                return []
            with closing(self._connect()) as db:
                db.execute("BEGIN")
                return db.execute(query, values).fetchall() if self._format(db) >= since else []

        rows = self._attempt(work)
        try:
            return [parse(row) for row in rows]
        except (ValueError, TypeError, AttributeError, OverflowError) as error:
            raise self._error(f"holds a damaged game ({error})", _MOVE_IT) from error

    def write(self, change: Callable[[sqlite3.Connection], T], *, patient: bool = True) -> T:
        """Make a change, whole or not at all. Unless `patient`, hardly wait for a lock."""

        def work() -> T:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            with closing(self._connect(patient)) as db, db:
                db.execute("BEGIN IMMEDIATE")
                if due := self._upgrades[self._format(db) :]:
                    for statement in chain(*due):
                        db.execute(statement)
                    db.execute(f"PRAGMA application_id = {_APPLICATION_ID}")
                    db.execute(f"PRAGMA user_version = {len(self._upgrades)}")
                return change(db)

        return self._attempt(work) if patient else self._attempt_once(work)

    def _connect(self, patient: bool = True) -> sqlite3.Connection:
        # SQLite would take a one-byte file for an empty one, and write over it.
        if self.path.exists() and 0 < self.path.stat().st_size < _HEADER_SIZE:
            raise self._error("is not a file of saved games", _MOVE_IT)
        # Having waited once for a stuck lock, do not make the player wait at every turn.
        patience = _PATIENCE if patient and not self._stuck else _PATIENCE / 100
        db = sqlite3.connect(self.path, timeout=patience, isolation_level=None)
        db.row_factory = sqlite3.Row
        return db

    def _format(self, db: sqlite3.Connection) -> int:
        """The file's format, or 0 if it is empty."""
        owner, version, tables = db.execute(
            "SELECT *, (SELECT count(*) FROM sqlite_master) "
            "FROM pragma_application_id, pragma_user_version"
        ).fetchone()
        if (owner, version, tables) == (0, 0, 0):
            return 0
        if version > len(self._upgrades) and owner in (0, _APPLICATION_ID):
            raise self._error("was written by a newer ipymines", "upgrade to use it")
        if owner != _APPLICATION_ID or version < 1:
            raise self._error("is not a file of saved games", _MOVE_IT)
        return int(version)

    def _attempt(self, work: Callable[[], T]) -> T:
        """Do the work, waiting for a lock as long as other writers are getting on."""
        while True:
            before = self._stamp()
            try:
                result = self._attempt_once(work)
            except StoreError as error:
                if error.is_lock and self._stamp() != before:
                    continue
                self._stuck = error.is_lock
                raise
            self._stuck = False
            return result

    def _attempt_once(self, work: Callable[[], T]) -> T:
        try:
            return work()
        except StoreError:
            raise
        except (sqlite3.Error, OSError) as error:
            raise self._explain(error) from error

    def _stamp(self) -> int | None:
        try:
            return self.path.stat().st_mtime_ns
        except OSError:
            return None

    def _explain(self, error: Exception) -> StoreError:
        match getattr(error, "sqlite_errorname", ""):
            case "SQLITE_BUSY":
                return self._error(
                    "is locked, or its folder does not support locks",
                    "close any program that holds it, or set IPYMINES_HOME to a local folder",
                )
            case "SQLITE_NOTADB" | "SQLITE_CORRUPT":
                return self._error("is damaged, or is not a file of saved games", _MOVE_IT)
            case "SQLITE_FULL":
                return self._error("is on a full disk", "free some space")
        cause = getattr(error, "strerror", None) or error
        return self._error(
            f"cannot be used ({cause})", "set IPYMINES_HOME to a writable, local folder"
        )

    def _error(self, cause: str, way_out: str) -> StoreError:
        return StoreError(f"{self.path} {cause}; {way_out}")
