"""Keeping the latest unfinished game, so that a player can continue it."""

from contextlib import suppress
from typing import NamedTuple

from ipymines.model.level import Level
from ipymines.play import saved
from ipymines.play.game import Game
from ipymines.play.moves import Status
from ipymines.play.stopwatch import Clock
from ipymines.records.database import StoreError
from ipymines.records.ledger import (
    Aid,
    Unfinished,
    aids_in,
    aids_of,
    aids_text,
    is_by_hand,
    ledger_of,
)
from ipymines.records.store import Store
from ipymines.session.documents import restored


class Offer(NamedTuple):
    """The game that can be continued."""

    id: str
    level: Level
    seconds: float


def has_news(game: Game) -> bool:
    """Whether this is a game for the shelf that has changed, paused or resumed since it was put."""
    return _is_worth_keeping(game) and _standing(game) != ledger_of(game).shelved_as


class Shelf:
    """Holds one game. Nobody asked for it to be saved, so a failure to save is passed over."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._damaged: Unfinished | None = None

    def put(self, game: Game, *, as_latest: bool = False) -> None:
        """Keep a game that is worth it. Only a move, or `as_latest`, displaces another."""
        ledger = ledger_of(game)
        with game.lock:
            if not _is_worth_keeping(game):
                return
            now = _standing(game)
            row = Unfinished(ledger.id, aids_text(aids_of(game)), saved.to_json(game.as_saved()))
        has_moved = now[1:] != ledger.shelved_as[1:]
        with suppress(StoreError):
            self._store.replace_unfinished(row, None if has_moved or as_latest else ledger.shelved)
            ledger.shelved, ledger.shelved_as = row, now

    def drop(self, game: Game) -> None:
        """Stop offering an abandoned game, unless another copy of it has gone on since."""
        if row := ledger_of(game).shelved:
            with suppress(StoreError):
                self._store.replace_unfinished(None, row)

    def offer(self) -> Offer | None:
        with suppress(StoreError, ValueError):
            if (row := self._store.unfinished()) and row != self._damaged:
                aids_in(row.aids)
                game = saved.from_json(row.game)
                return Offer(row.id, game.level, game.seconds)
        return None

    def take(self, id: str, clock: Clock) -> Game | None:
        """The offered game, or None if it has since been finished, replaced or damaged."""
        with suppress(StoreError, ValueError):
            if (row := self._store.unfinished()) and row.id == id:
                self._damaged = row  # until it has proved whole
                aids = aids_in(row.aids) | {Aid.CONTINUED}  # its board may have been studied
                game = restored(saved.from_json(row.game), id, aids, clock)
                if game.status is Status.PLAYING:
                    self._damaged = None
                    game.resume()
                    return game
        return None


def _is_worth_keeping(game: Game) -> bool:
    return game.status is Status.PLAYING and is_by_hand(game) and not ledger_of(game).saved


def _standing(game: Game) -> tuple[object, ...]:
    return game.paused, game.field.faces, aids_of(game)
