"""Whose records a player uses. Trouble with a file never stops the game."""

import os
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from hashlib import sha256
from typing import Literal, TypeVar

from ipymines.model.level import Level
from ipymines.model.words import quoted
from ipymines.play.log import Log, new_id
from ipymines.records.database import StoreError
from ipymines.records.record import Summary, summary_of
from ipymines.records.records import Records, data_folder
from ipymines.records.store import Store, store_at

T = TypeVar("T")

WhoseRecords = Records | Literal[False] | None

_thread = threading.local()  # `marimo run` gives each visitor a thread


class Scorebook:
    """`own` has the player's games. `ranked` has the best times, and others may share it.

    A game that cannot be written stays `unsaved`, and `trouble` says why until saving works again.
    """

    def __init__(self, own: Store, ranked: Store) -> None:
        self.own, self.ranked = own, ranked
        self.unsaved: dict[str, Log] = {}
        self.trouble = ""

    @property
    def persists(self) -> bool:
        """Whether the player's games outlive the kernel. JupyterLite's files are in memory."""
        return self.own.path is not None and sys.platform != "emscripten"

    def browser_key(self) -> str:
        """The name under which a browser keeps the games that are meant for these records.

        A hub's users may share a browser and have the same path, so each has a random id.
        """
        user = os.environ.get("JUPYTERHUB_USER", "")
        player = _player_id() if self.persists else ""
        return sha256(f"{user} {player} {self.ranked.path}".encode()).hexdigest()[:16]

    def old_browser_key(self) -> str | None:
        """The name under which browsers hold games of format 1."""
        path = self.own.path
        return sha256(bytes(path)).hexdigest()[:16] if path else None

    def read(self, query: Callable[[], T]) -> T | None:
        """The answer to a query on a store, or None if its file cannot be used."""
        try:
            return query()
        except StoreError as error:
            if not self.unsaved:
                self.trouble = f"Saved times cannot be read: {error}."
            return None

    def best(self, level: Level, deal: str | None) -> Summary | None:
        found = self.read(lambda: self.ranked.fastest(level, deal, 1)) or {}
        return next(iter(found.values()), None)

    def last(self) -> Summary | None:
        """The game with a person's move that ended last, even if it could not be saved."""
        endings = [log.first_ending for log in self.unsaved.values() if log.last_by_hand]
        saved = self.read(self.own.last) or {}
        games = [*saved.values(), *map(summary_of, filter(None, endings))]
        return max(games, key=lambda game: game.when, default=None)

    def save(self, log: Log) -> Log:
        """Save a game, and give it back merged with any other copy of it."""
        id = log.header.id
        if (waiting := self.unsaved.get(id)) and not log.is_dealt_unlike(waiting.events()):
            log = log.merged(waiting.events())
        self.unsaved[id] = log
        return self.save_unsaved().get(id, log)

    def save_unsaved(self) -> dict[str, Log]:
        """Try each unsaved game again, and give those that were saved."""
        saved = {}
        waiting, self.unsaved = self.unsaved, {}  # a store's watchers may save in their turn
        for id, log in waiting.items():
            try:
                saved[id] = self.own.write(log)
                if self.ranked is not self.own and saved[id].first_ending:
                    self.ranked.write(saved[id])
            except StoreError as error:
                self.unsaved[id], self.trouble = log, f"Times are not being saved: {error}."
        if saved and not self.unsaved:
            self.trouble = ""
        return saved

    def clear(self) -> None:
        """Delete the player's games. The player asked, so a failure is raised."""
        self.own.clear()
        self.unsaved, self.trouble = {}, ""


def scorebook_of(records: WhoseRecords) -> Scorebook:
    """The scorebook for a widget's `records=`. A visitor's own games are kept in memory."""
    if not (records is None or records is False or isinstance(records, Records)):
        raise TypeError(f"records must be a Records, or False for no file, not {quoted(records)}")
    if records is False or _is_visitor():
        memory = vars(_thread).get("store") or vars(_thread).setdefault("store", Store(None))
        return Scorebook(memory, store_at(records.path) if records else memory)
    return _shared_scorebook(store_at((records or Records()).path))


@cache
def _shared_scorebook(store: Store) -> Scorebook:
    """One for each file, so that any board saves what another could not."""
    return Scorebook(store, store)


def _is_visitor() -> bool:
    """Whether Voilà or `marimo run` is serving this notebook to others."""
    marimo = sys.modules.get("marimo")
    return "VOILA_PREHEAT" in os.environ or bool(marimo and marimo.app_meta().mode == "run")


def _player_id() -> str:
    file = data_folder() / "player-id"
    with suppress(OSError):  # where nothing can be written, no game can go astray either
        if not file.exists():
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_text(new_id())
        return file.read_bytes().hex()
    return ""
