"""Parsing what a player types."""

import re
from enum import Enum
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
    """What a player can ask for, other than a move, by its name or by this key."""

    HELP = "?"
    HINT = "h"
    UNDO = "u"
    PAUSE = "p"
    RESTART = "r"
    QUIT = "q"


class TypedMove(NamedTuple):
    """A move. Its `col` is None until the player has been asked for it."""

    action: Action
    row: int
    col: int | None


_REQUESTS = {
    **{request.name.lower(): request for request in Request},
    **{request.value: request for request in Request},
    "resume": Request.PAUSE,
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
