"""Keeping the latest unfinished game, so that a player can continue it."""

import time
from contextlib import suppress
from typing import NamedTuple

from ipymines.model.level import Level
from ipymines.play import saved
from ipymines.play.game import Game
from ipymines.play.moves import Source, Status
from ipymines.play.stopwatch import Clock
from ipymines.records.database import StoreError
from ipymines.records.record import Aid, aids_in, aids_text
from ipymines.records.store import Store, Unfinished
from ipymines.session.ledger import Kept, aids_of, continue_ledger, is_by_hand, ledger_of, new_id

# A game of many thousands of moves is slow to write out, so it is not saved at every one.
_COSTLY, _REST_PER_COST = 0.01, 30


class Offer(NamedTuple):
    """The game that can be continued."""

    id: str
    level: Level
    seconds: float


class Shelf:
    """Holds one game. Nobody asked for it to be saved, so a failure to save is passed over."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._rested = 0.0
        self._damaged: Unfinished | None = None

    def keep(self, game: Game, *, leaving: bool = False) -> None:
        """Save a person's game in play, if it has changed, paused, resumed or is being left."""
        ledger = ledger_of(game)
        with game.lock:
            if game.status is not Status.PLAYING or ledger.stored or not is_by_hand(game):
                return
            old, new = ledger.kept, Kept(game.field.faces, aids_of(game), game.paused)
            if new == old and not leaving:
                return
            only_moved = old and (new.aids, new.paused) == (old.aids, old.paused)
            if only_moved and not leaving and time.monotonic() < self._rested:
                return
            began = time.thread_time()
            row = Unfinished(ledger.id, aids_text(new.aids), saved.to_json(game.as_saved()))
            cost = time.thread_time() - began
            self._rested = time.monotonic() + (_REST_PER_COST * cost if cost > _COSTLY else 0)
        moved = not old or (new.faces, new.aids) != (old.faces, old.aids)
        with suppress(StoreError):
            if moved or leaving:
                self._store.keep_unfinished(row, ledger.holder, moved=moved)
            else:  # scrolling past an old board must not make it the latest game
                self._store.update_unfinished(row, ledger.holder)
            ledger.kept = new

    def offer(self) -> Offer | None:
        with suppress(StoreError, ValueError):
            if (row := self._store.unfinished()) and row != self._damaged:
                aids_in(row.aids)
                game = saved.from_json(row.game)
                return Offer(row.id, game.level, game.seconds)
        return None

    def take(self, id: str, clock: Clock) -> Game | None:
        """The offered game, or None if it has since been finished, replaced or damaged."""
        holder = new_id()
        if row := self._store.take_unfinished(id, holder):
            with suppress(ValueError):
                game = Game.restore(saved.from_json(row.game), Source.COPY, clock)
                if game.status is Status.PLAYING:
                    game.resume()
                    continue_ledger(game, id, holder, aids_in(row.aids))
                    return game
            self._damaged = row
        return None

    def release(self, game: Game) -> None:
        """A game has ended or was abandoned, and must not be offered again."""
        ledger = ledger_of(game)
        if ledger.kept:
            if not self._store.end_unfinished(ledger.id, ledger.holder, finished=game.is_over):
                ledger.aids.add(Aid.TWIN)
            ledger.kept = None
