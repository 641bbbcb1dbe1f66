"""Parsing what a player types."""

import re
from enum import Enum, auto
from typing import NamedTuple

from ipymines.play.moves import Action

HELP = """\
3 4      reveal row 3, column 4 (or type 3, and be asked for the column)
f 3 4    put a flag there, or take it off
c 3 4    chord: reveal around an open number that has all its flags
h        hint (the game no longer counts for a best time)
u        undo (likewise)
p        pause
r        restart with a new board
q        quit"""


class Request(Enum):
    """What a player can ask for, other than a move."""

    HELP = auto()
    HINT = auto()
    UNDO = auto()
    PAUSE = auto()
    RESTART = auto()
    QUIT = auto()


class TypedMove(NamedTuple):
    """A move. Its `col` is None until the player has been asked for it."""

    action: Action
    row: int
    col: int | None


_REQUESTS = {
    **{request.name.lower(): request for request in Request},
    "?": Request.HELP,
    "h": Request.HINT,
    "u": Request.UNDO,
    "p": Request.PAUSE,
    "resume": Request.PAUSE,
    "r": Request.RESTART,
    "q": Request.QUIT,
    "exit": Request.QUIT,
}
_ACTIONS = {
    "": Action.REVEAL,
    "f": Action.FLAG,
    "c": Action.CHORD,
    **{action.value: action for action in Action},
}
_NUMBER = r"[-+]?[0-9]{1,30}"
_MOVE = re.compile(rf"([a-z]*+) *+({_NUMBER})(?: +({_NUMBER}))?")
_PUNCTUATION = str.maketrans("()[],;\t", " " * 7)


def parse_reply(reply: str) -> Request | TypedMove | None:
    """What a line asks for, or None if it makes no sense."""
    text = reply.lower().translate(_PUNCTUATION).strip()
    if (move := _MOVE.fullmatch(text)) and move[1] in _ACTIONS:
        return TypedMove(_ACTIONS[move[1]], int(move[2]), None if move[3] is None else int(move[3]))
    return _REQUESTS.get(text)


def as_number(reply: str) -> int | None:
    """The one number that a line holds, or None."""
    return int(reply) if re.fullmatch(_NUMBER, reply) else None
