"""What the sessions know of a game beyond its moves, and the rule for what counts as aided."""

from dataclasses import dataclass, field
from typing import NamedTuple
from uuid import uuid4
from weakref import WeakKeyDictionary

from ipymines.play.game import Game
from ipymines.play.moves import Source
from ipymines.records.record import RECORD_OF, Aid

_AID_OF_SOURCE = {
    Source.BOARD: Aid.BOARD,
    Source.CODE: Aid.CODE,
    Source.RETRY: Aid.RETRY,
    Source.POSITION: Aid.POSITION,
    Source.COPY: Aid.COPY,
}


def new_id() -> str:
    return uuid4().hex


class Kept(NamedTuple):
    """How a game stood when it was last put on the shelf."""

    faces: bytes
    aids: frozenset[Aid]
    paused: bool


@dataclass
class Ledger:
    """One for each game, however many widgets show it, so that it is saved once."""

    aids: set[Aid] = field(default_factory=set)  # those that the game itself cannot tell
    id: str = field(default_factory=new_id)  # the same after it is continued
    holder: str = field(default_factory=new_id)  # tells the copies of a continued game apart
    is_continued: bool = False
    kept: Kept | None = None
    seed_checked: bool = False
    stored: bool = False
    new_best: bool = False
    away: dict[int, bool] = field(default_factory=dict)  # by the `id` of each session


_LEDGERS: WeakKeyDictionary[Game, Ledger] = WeakKeyDictionary()


def ledger_of(game: Game) -> Ledger:
    """The game's ledger. A game that is already over was not finished here, and is not stored."""
    with game.lock:
        if game not in _LEDGERS:
            if record := RECORD_OF.get(game):
                _LEDGERS[game] = Ledger(set(record.aids), stored=True, seed_checked=True)
            else:
                _LEDGERS[game] = Ledger(_aids_from_the_start(game), stored=game.is_over)
        return _LEDGERS[game]


def continue_ledger(game: Game, id: str, holder: str, aids: frozenset[Aid]) -> None:
    """Note that this is no mere copy, but the saved game itself, going on."""
    _LEDGERS[game] = Ledger(
        set(aids),
        id,
        holder,
        True,
        kept=Kept(game.field.faces, aids, paused=False),
        seed_checked=True,
    )


def aids_of(game: Game) -> frozenset[Aid]:
    """All that keeps this game from counting as a best time."""
    counts = game.counts
    told = {Aid.UNDO: counts.undos, Aid.PYTHON: counts.code_moves}
    return frozenset(ledger_of(game).aids | {aid for aid, count in told.items() if count})


def is_by_hand(game: Game) -> bool:
    """Whether a person has made any move."""
    return bool(game.counts.hand_moves) or ledger_of(game).is_continued


def _aids_from_the_start(game: Game) -> set[Aid]:
    aids = {_AID_OF_SOURCE[game.source]} if game.source in _AID_OF_SOURCE else set()
    if game.is_dealt and not game.start and not game.origin:
        aids.add(Aid.BOARD)  # by which a record knows that no first cell was promised
    return aids
