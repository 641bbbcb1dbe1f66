"""What is known of a game beyond its moves: its id, what aided it, and whether it is saved."""

from dataclasses import dataclass, field
from enum import Enum, StrEnum, auto
from functools import lru_cache
from typing import NamedTuple, Self
from uuid import uuid4

from ipymines.play.game import Game
from ipymines.play.moves import Source


class Aid(StrEnum):
    """Why a win is no best time: the name that is stored, and the words for the player.

    One that is not `is_help` rules out a best time, but says nothing against the player's work.
    """

    reason: str
    is_help: bool

    def __new__(cls, name: str, reason: str = "", is_help: bool = True) -> Self:
        aid = str.__new__(cls, name)
        aid._value_, aid.reason, aid.is_help = name, reason, is_help
        return aid

    HINT = "hint", "a hint was used"
    ODDS = "odds", "the odds were switched on"
    UNDO = "undo", "a move was undone"
    PYTHON = "python", "moves were made from Python"
    BOARD = "board", "the board was given", False
    CODE = "code", "the board was a shared one", False
    RETRY = "retry", "the board was a retry"
    POSITION = "position", "it began from a given position", False
    COPY = "copy", "the game was copied or loaded"
    SEED = "seed", "this seed was played before"
    CONTINUED = "continued", "the game was continued"
    TWIN = "twin", "the same game was played on in another place"  # only in older records


def aids_text(aids: frozenset[Aid]) -> str:
    return " ".join(sorted(aids))


@lru_cache(maxsize=64)  # a long history repeats a few of these
def aids_in(text: str) -> frozenset[Aid]:
    return frozenset(map(Aid, text.split()))


class Saved(Enum):
    """What became of a game's first ending."""

    AS_USUAL = auto()
    AS_BEST = auto()
    BY_ANOTHER_COPY = auto()  # which ended first, and stands


class Unfinished(NamedTuple):
    """A game that was left in play, as text: the reader passes over one that is damaged."""

    id: str
    aids: str
    game: str


@dataclass
class Ledger:
    """One for each game, however many widgets show it, so that it is saved once."""

    aids: set[Aid]  # those that the game itself cannot tell
    id: str = field(default_factory=lambda: uuid4().hex)  # the same after it is continued
    saved: Saved | None = None
    came_by_hand: bool = False  # whether a person made the moves that it was restored with
    is_seed_checked: bool = False
    shelved: Unfinished | None = None  # what this copy last put on the shelf
    shelved_as: tuple[object, ...] = ()  # and how the game stood then
    away: dict[int, bool] = field(default_factory=dict)  # by the `id` of each session


def ledger_of(game: Game) -> Ledger:
    """The game's ledger. A game that is already over was not finished here, and is not saved."""
    with game.lock:
        if game.ledger is None:
            aids = set() if game.source is Source.DEAL else {Aid(game.source)}
            if game.is_dealt and not game.start and not game.origin:
                aids.add(Aid.BOARD)  # Records use this to tell that no first cell was promised
            game.ledger = Ledger(aids, saved=Saved.AS_USUAL if game.is_over else None)
        ledger: Ledger = game.ledger
        return ledger


def aids_of(game: Game) -> frozenset[Aid]:
    """All that keeps this game from counting as a best time."""
    told = {Aid.UNDO: game.counts.undos, Aid.PYTHON: game.counts.code_moves}
    return frozenset(ledger_of(game).aids | {aid for aid, count in told.items() if count})


def is_by_hand(game: Game) -> bool:
    """Whether a person has made any move."""
    return bool(game.counts.hand_moves) or ledger_of(game).came_by_hand
