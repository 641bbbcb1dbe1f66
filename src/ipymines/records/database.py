"""Opening the SQLite file safely, and saying why when it cannot be used."""

import sqlite3
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path
from threading import RLock

Upgrade = Callable[[sqlite3.Connection], None]

_APPLICATION_ID = int.from_bytes(b"ipym")
_LONG_WAIT, _SHORT_WAIT = 3.0, 0.01  # seconds, for a lock
_HEADER_SIZE = 100
_MOVE_IT = "move it away to start afresh"


class StoreError(OSError):
    """The saved games cannot be read or written. The file is left as it was."""


class Database:
    """Gives each piece of work a transaction, so that any thread or process may use the file.

    It keeps SQLite's default journal, because the faster WAL mode is unsafe on the network homes
    that JupyterHub often has. With no `path` it lives in memory.

    `upgrades` lead from each format to the next, beginning with an empty file. A file is upgraded
    when it is first written. Until then it is read through an upgraded copy, so that a read-only
    file opens, and reading someone else's leaves it as it was.
    """

    def __init__(self, path: Path | None, upgrades: Sequence[Upgrade]) -> None:
        self.path = path
        self._upgrades = upgrades
        self._lock = RLock()  # for the connections that stay open
        self._memory = self._upgraded_copy(None)
        self._copy: tuple[tuple[int, int], sqlite3.Connection] | None = None
        self._is_stuck = False

    @contextmanager
    def reading(self) -> Iterator[sqlite3.Connection]:
        with self._lock, self._explaining():
            if self.path is None or not self.path.exists():
                yield self._memory
                return
            with closing(self._connect(self.path, patient=True)) as db:
                db.execute("BEGIN")
                is_current = self._format(db) == len(self._upgrades)
                yield db if is_current else self._cached_copy(self.path, db)

    @contextmanager
    def writing(self, *, patient: bool = True) -> Iterator[sqlite3.Connection]:
        """A change is made whole or not at all. Unless `patient`, hardly wait for a lock."""
        with self._lock, self._explaining(patient):
            if self.path is None:
                with self._memory as db:
                    db.execute("BEGIN")
                    yield db
                return
            self.path.parent.mkdir(parents=True, exist_ok=True)
            with closing(self._connect(self.path, patient)) as db, db:
                db.execute("BEGIN IMMEDIATE")
                self._upgrade(db)
                yield db

    def damaged(self, cause: object) -> StoreError:
        return self._error(f"holds a damaged game ({cause})", _MOVE_IT)

    def _connect(self, path: Path, patient: bool) -> sqlite3.Connection:
        # SQLite would take a one-byte file for an empty one, and write over it.
        if path.exists() and 0 < path.stat().st_size < _HEADER_SIZE:
            raise self._error("is not a file of saved games", _MOVE_IT)
        # Having waited once for a stuck lock, do not make the player wait at every turn.
        return _connection(path, _LONG_WAIT if patient and not self._is_stuck else _SHORT_WAIT)

    def _cached_copy(self, path: Path, db: sqlite3.Connection) -> sqlite3.Connection:
        stamp = path.stat().st_mtime_ns, path.stat().st_size
        if not self._copy or self._copy[0] != stamp:
            self._copy = stamp, self._upgraded_copy(db)
        return self._copy[1]

    def _upgraded_copy(self, db: sqlite3.Connection | None) -> sqlite3.Connection:
        copy = _connection(":memory:", 0)
        if db:
            db.backup(copy)
        self._upgrade(copy)
        return copy

    def _upgrade(self, db: sqlite3.Connection) -> None:
        if due := self._upgrades[self._format(db) :]:
            for upgrade in due:
                upgrade(db)
            db.execute(f"PRAGMA application_id = {_APPLICATION_ID}")
            db.execute(f"PRAGMA user_version = {len(self._upgrades)}")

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

    @contextmanager
    def _explaining(self, patient: bool = True) -> Iterator[None]:
        try:
            yield
            self._is_stuck = False
        except StoreError:
            raise
        except (sqlite3.Error, OSError) as error:
            code = getattr(error, "sqlite_errorname", "")
            self._is_stuck |= patient and code == "SQLITE_BUSY"
            raise self._explain(code, error) from error

    def _explain(self, code: str, error: Exception) -> StoreError:
        match code:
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


def _connection(where: Path | str, timeout: float) -> sqlite3.Connection:
    db = sqlite3.connect(where, timeout=timeout, isolation_level=None, check_same_thread=False)
    db.row_factory = sqlite3.Row
    return db
