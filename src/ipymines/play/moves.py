"""The words that describe a game's course."""

from enum import StrEnum
from typing import NamedTuple


class _Word(StrEnum):
    def __repr__(self) -> str:
        return repr(self.value)


class Status(_Word):
    READY = "ready"
    PLAYING = "playing"
    WON = "won"
    LOST = "lost"


class Action(_Word):
    REVEAL = "reveal"
    FLAG = "flag"
    CHORD = "chord"


class Pause(_Word):
    """Why the clock is held: the player asked, or nobody can see the board."""

    ASKED = "asked"
    AWAY = "away"


class Aid(_Word):
    """What keeps a win from counting as a best time. Saved games hold these values."""

    HINT = "hint"
    ODDS = "odds"
    UNDO = "undo"
    PYTHON = "python"
    BOARD = "board"
    CODE = "code"
    SEED = "seed"


class Move(NamedTuple):
    """A move that changed the board, and the game's time when it was made."""

    action: Action
    row: int
    col: int
    seconds: float
