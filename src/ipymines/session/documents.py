"""A game that was played elsewhere: a game file with the game's id, its aids and when it ended.

src/frontend/play/documents.js writes these.
"""

import json
import re
import time
from datetime import UTC, datetime

from ipymines.play import saved
from ipymines.play.dealing import check_dealt
from ipymines.play.game import Game
from ipymines.play.moves import Action, Source, Status
from ipymines.play.stopwatch import Clock
from ipymines.records.ledger import Aid, Ledger

LARGEST_DOCUMENT = 2_000_000  # characters: room for a click on each cell of the largest board


class Document:
    """Text that is malformed or too long is a `ValueError` or a `TypeError`."""

    def __init__(self, text: str) -> None:
        if len(text) > LARGEST_DOCUMENT:
            raise ValueError(f"a document has at most {LARGEST_DOCUMENT:,} characters")
        self._game, fields = saved.from_json(text), json.loads(text)
        self.id = as_id(fields.get("id"))
        self._aids = frozenset(map(Aid, fields.get("aids")))
        self.ended = None if fields.get("ended") is None else as_date(fields["ended"])

    def replayed(self) -> Game:
        """The game, if its moves lead where it says. One that may set a best time is refereed."""
        game = restored(self._game, self.id, self._aids)
        if game.status is Status.READY or game.is_over != bool(self.ended):
            raise ValueError("its moves do not lead where it says")
        if not self._aids:
            first = next((move[1:3] for move in game.moves if move.action is Action.REVEAL), None)
            if game.origin or not (game.deal and first and first == game.start):
                raise ValueError("it was not dealt at its first click")
            check_dealt(game.level, game.deal, first, game.field.mines)
        return game


def restored(
    game: saved.SavedGame, id: str, aids: frozenset[Aid], clock: Clock = time.monotonic
) -> Game:
    """A person's game brought back as itself, and not as a copy."""
    made = Game.restore(game, Source.COPY, clock)
    made.ledger = Ledger(set(aids), id, came_by_hand=True)
    return made


def as_id(id: object) -> str:
    """Return a game's id."""
    if not (isinstance(id, str) and re.fullmatch("[0-9a-f]{32}", id)):
        raise ValueError("a game's id is 32 hexadecimal digits")
    return id


def as_date(text: str) -> datetime:
    """The time that a browser gave. Its clock may be fast, but nothing has happened after now."""
    date = datetime.fromisoformat(text)
    if date.tzinfo is None or date.year < 2000:
        raise ValueError("this is no time at which a game was played")
    return min(date, datetime.now(UTC))
