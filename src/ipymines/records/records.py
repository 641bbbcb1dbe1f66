"""Questions about the saved games."""

import os
from pathlib import Path
from typing import TYPE_CHECKING

from platformdirs import user_data_path

from ipymines.model.checks import as_int
from ipymines.model.level import Level, as_level
from ipymines.model.words import quoted
from ipymines.play.dealing import as_deal
from ipymines.records.history import history_frame
from ipymines.records.record import Record
from ipymines.records.store import Store, store_at

if TYPE_CHECKING:
    import pandas as pd


def data_folder() -> Path:
    """Where the user's own records are."""
    home = os.environ.get("IPYMINES_HOME")
    return Path(home).expanduser() if home else user_data_path("ipymines", appauthor=False)


class Records:
    """The games finished in the widget or the console.

    They are kept in the user's data folder, or in `$IPYMINES_HOME`, unless `path` names another
    file. A file that cannot be used raises an `OSError` that says why, and is never overwritten.
    """

    def __init__(self, path: str | os.PathLike[str] | None = None) -> None:
        if not isinstance(path, str | os.PathLike | None):
            raise TypeError(f"path must name a file of records, not {quoted(path)}")
        self._is_default = path is None
        path = data_folder() / "records.sqlite3" if path is None else Path(path).expanduser()
        self._path = path.absolute()
        if not self._is_default and path.is_dir():
            raise ValueError(f"{path} is a folder; name a file, such as {path / 'records.sqlite3'}")

    @property
    def path(self) -> Path:
        """The SQLite file."""
        return self._path

    @property
    def _store(self) -> Store:
        return store_at(self._path)

    def best(self, level: str | Level, deal: str | None = None) -> Record | None:
        """The fastest unaided win on this level: on any deal, unless one is named."""
        deal = None if deal is None else as_deal(deal)
        for number in self._store.fastest(as_level(level), deal, 1):
            return self._store.record(number)
        return None

    def last(self) -> Record | None:
        """The game that ended last, of those in which a person made a move."""
        for number in self._store.last():
            return self._store.record(number)
        return None

    def get(self, number: int) -> Record:
        """The game with this number in the index of `history()`."""
        number = as_int(number, "number")
        found = self._store.record(number) if number.bit_length() < 64 else None
        if not found:
            raise ValueError(
                f"there is no saved game {quoted(number)}; history() lists their numbers"
            )
        return found

    def history(self) -> "pd.DataFrame":
        """A row for each finished game, in the order in which they ended."""
        return history_frame(self._store)

    def clear(self) -> None:
        """Delete every saved game, for good."""
        self._store.clear()

    def __repr__(self) -> str:
        return "Records()" if self._is_default else f"Records({str(self._path)!r})"


def own_store() -> Store:
    """The store of the user's own records."""
    return store_at(Records().path)
