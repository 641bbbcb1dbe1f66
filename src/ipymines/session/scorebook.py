"""The records as a player meets them: a store that fails never stops the game."""

from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from ipymines.model.level import Level
from ipymines.records.database import StoreError
from ipymines.records.ledger import Saved
from ipymines.records.record import Summary
from ipymines.records.store import Finished, Standing, Store

T = TypeVar("T")


class Scorebook:
    """Reads and writes a store. Each file has one, which all the sessions of a process share.

    A game that cannot be saved is `held`, and `trouble` says why until saving works again.
    """

    def __init__(self, store: Store) -> None:
        self.store = store
        self.held: dict[str, Finished] = {}
        self.trouble = ""
        self.revision = 0  # counts the changes that this process has made
        self.readers: set[Callable[[], None]] = set()  # the boards in sight

    def best(self, level: Level, deal: str) -> Summary | None:
        return next(iter(self.fastest(level, deal, 1).values()), None)

    def fastest(self, level: Level, deal: str, count: int) -> dict[int, Summary]:
        return self._attempt(lambda: self.store.fastest(level, deal, count), {})

    def last(self) -> Summary | None:
        saved: dict[int, Summary] = self._attempt(self.store.last, {})
        held = [game.record for game in self.held.values() if game.record.by_hand]
        return next(reversed([*saved.values(), *held]), None)

    def standing(self, level: Level) -> Standing:
        return self._attempt(lambda: self.store.standing(level), Standing())

    def has(self, id: str) -> bool:
        return id in self.held or self._attempt(lambda: self.store.has(id), False)

    def is_new_seed(self, level: Level, seed: int) -> bool:
        return self._attempt(lambda: self.store.claim_seed(level, seed), True)

    def save(self, game: Finished) -> Saved:
        """Save a game after those that are held, or else hold it too."""
        is_first = self.held.setdefault(game.id, game).record.seconds == game.record.seconds
        self.revision += 1
        numbers = self.save_held()
        if not is_first or numbers.get(game.id, 0) is None:
            return Saved.BY_ANOTHER_COPY
        best = self.fastest(game.record.level, game.record.deal or "", 1)
        return Saved.AS_BEST if numbers.get(game.id) in best else Saved.AS_USUAL

    def save_held(self) -> dict[str, int | None]:
        """Try the held games, and give what the store made of each that it took."""
        numbers = {}

        def save_each() -> None:
            for id, game in list(self.held.items()):
                numbers[id] = self.store.add(game)
                del self.held[id]
                self.trouble, self.revision = "", self.revision + 1

        self._attempt(save_each, None)
        return numbers

    def clear(self) -> None:
        """Delete the saved games. The player asked, so a failure is raised."""
        self.store.clear()
        self.held, self.trouble = {}, ""
        self.announce()

    def announce(self) -> None:
        """Tell the boards that what they show of the records is out of date."""
        self.revision += 1
        for reader in list(self.readers):
            reader()

    def _attempt(self, work: Callable[[], T], otherwise: T) -> T:
        try:
            return work()
        except StoreError as error:
            what = "Times are not being saved" if self.held else "Saved times cannot be read"
            self.trouble = f"{what}: {error}."
            return otherwise


_SCOREBOOKS: dict[Path, Scorebook] = {}


def open_scorebook() -> Scorebook:
    """The scorebook of the user's records."""
    store = Store()
    return _SCOREBOOKS.setdefault(store.path, Scorebook(store))
