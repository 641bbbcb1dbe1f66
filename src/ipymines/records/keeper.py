"""The records as a player meets them: a store that fails never stops the game."""

from collections.abc import Callable
from typing import TypeVar

from ipymines.model.level import Level
from ipymines.records.record import Record
from ipymines.records.records import Records, Tally
from ipymines.records.store import StoreError

T = TypeVar("T")


class Keeper:
    """Reads and writes the records, turning a failure into one warning.

    A game that could not be saved is kept, and saved with the next one.
    """

    def __init__(self) -> None:
        self._records = Records()
        self._unsaved: list[Record] = []
        self._warning = ""
        self._warned = False

    def best(self, level: Level, deal: str) -> Record | None:
        return next(iter(self.fastest(level, deal, 1)), None)

    def fastest(self, level: Level, deal: str, count: int) -> list[Record]:
        return self._try(lambda: self._records._fastest(level, deal, count), [])

    def last(self) -> Record | None:
        return self._try(self._records.last, None)

    def tally(self, level: Level) -> Tally:
        return self._try(lambda: self._records._tally(level), Tally(0, 0, 0))

    def is_new_seed(self, level: Level, seed: int) -> bool:
        return self._try(lambda: self._records._claim_seed(level, seed), True)

    def save(self, record: Record) -> bool:
        """Save a game, and say whether that worked."""
        self._unsaved.append(record)
        self._try(self._save_all, None)
        return not self._unsaved

    def clear(self) -> None:
        """Delete the saved games. The player asked, so a failure is raised."""
        self._records.clear()
        self._unsaved.clear()

    def take_warning(self) -> str:
        """Why times are not being saved, the first time that it is so; otherwise nothing."""
        warning, self._warning = self._warning, ""
        return warning

    def _save_all(self) -> None:
        while self._unsaved:
            self._records._add(self._unsaved[0])
            del self._unsaved[0]

    def _try(self, work: Callable[[], T], otherwise: T) -> T:
        try:
            return work()
        except StoreError as error:
            if not self._warned:
                self._warned, self._warning = True, f"Times are not being saved: {error}."
            return otherwise
