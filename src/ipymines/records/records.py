"""Questions about the saved games."""

from pathlib import Path
from typing import TYPE_CHECKING

from ipymines.model.checks import as_int
from ipymines.model.level import Level, as_level
from ipymines.model.words import quoted
from ipymines.play.dealing import DEFAULT_DEAL, as_deal
from ipymines.records.history import history_frame
from ipymines.records.record import Record
from ipymines.records.store import Store

if TYPE_CHECKING:
    import pandas as pd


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
        for number in self._store.fastest(as_level(level), as_deal(deal), 1):
            return self._store.get(number)
        return None

    def last(self) -> Record | None:
        """The latest game in which a human made a move."""
        for number in self._store.last():
            return self._store.get(number)
        return None

    def get(self, number: int) -> Record:
        """The game with this number in the index of `history()`."""
        number = as_int(number, "number")
        found = self._store.get(number) if number.bit_length() < 64 else None
        if not found:
            raise ValueError(
                f"there is no saved game {quoted(number)}; history() lists their numbers"
            )
        return found

    def history(self) -> "pd.DataFrame":
        """A row for each finished game, in the order of saving."""
        return history_frame(self._store)

    def clear(self) -> None:
        """Delete every saved game, for good."""
        self._store.clear()

    def __repr__(self) -> str:
        return "Records()"
