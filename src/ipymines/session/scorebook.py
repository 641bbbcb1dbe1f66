"""The records as a player meets them: a store that fails never stops the game."""

from collections.abc import Callable
from typing import TypeVar
from weakref import WeakSet

from ipymines.model.level import Level
from ipymines.records.database import StoreError
from ipymines.records.record import Record, Summary
from ipymines.records.store import Standing, Store

T = TypeVar("T")


class Scorebook:
    """Reads and writes the store, turning a failure into one warning.

    A game that could not be saved is kept, and saved with the next one. `on_change` is called
    when any scorebook in this process has changed the records.
    """

    def __init__(self) -> None:
        self.store = Store()
        self.on_change: Callable[[], None] = lambda: None
        self._unsaved: list[Record] = []
        self._warning = ""
        self._warned = False
        _OPEN.add(self)

    def best(self, level: Level, deal: str) -> Summary | None:
        return next(iter(self.fastest(level, deal, 1)), None)

    def fastest(self, level: Level, deal: str, count: int) -> list[Summary]:
        return self.attempt(lambda: [*self.store.fastest(level, deal, count).values()], [])

    def last(self) -> Summary | None:
        return self.attempt(lambda: next(iter(self.store.last().values()), None), None)

    def standing(self, level: Level) -> Standing:
        return self.attempt(lambda: self.store.standing(level), Standing())

    def is_new_seed(self, level: Level, seed: int) -> bool:
        return self.attempt(lambda: self.store.claim_seed(level, seed), True)

    def save(self, record: Record) -> bool:
        """Save a game, and say whether that worked."""
        self._unsaved.append(record)
        self.attempt(self._save_all, None)
        return not self._unsaved

    def clear(self) -> None:
        """Delete the saved games. The player asked, so a failure is raised."""
        self.store.clear()
        self._unsaved.clear()
        self.announce()

    def announce(self) -> None:
        """Tell every scorebook that the records have changed."""
        for scorebook in list(_OPEN):
            scorebook.on_change()

    def take_warning(self) -> str:
        """Why times are not being saved, the first time that it is so; otherwise nothing."""
        warning, self._warning = self._warning, ""
        return warning

    def attempt(self, work: Callable[[], T], otherwise: T) -> T:
        try:
            return work()
        except StoreError as error:
            if not self._warned:
                self._warned, self._warning = True, f"Times are not being saved: {error}."
            return otherwise

    def _save_all(self) -> None:
        while self._unsaved:
            self.store.add(self._unsaved[0])
            del self._unsaved[0]


_OPEN: WeakSet[Scorebook] = WeakSet()
