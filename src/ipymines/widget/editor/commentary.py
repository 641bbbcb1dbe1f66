"""What an editor says about its position, which may be anything that a person can type."""

from typing import NamedTuple

from ipymines.model.grid import Coord
from ipymines.model.position import COVERED, EXPLODED, FLAG, Position, unflagged
from ipymines.model.words import as_sentence
from ipymines.solver.counting.odds import odds_of
from ipymines.solver.errors import ImpossiblePosition, TooComplex
from ipymines.solver.explaining.hints import hint, marks_of, safe_hint
from ipymines.widget.wire import Message, shading_state

_BEGIN = "Pick a number, then click or drag on the board. You can also type, or paste text."
_CROP = "If this is only part of a board, press Text and say which board it is a crop of."
_LOST = "A mine has gone off, so this game is lost. Cover that cell to go on."
_WON = "This game is won: every cell that is left is a mine."
_TOO_COMPLEX = "This position is too complex to work out exact odds. You can go on editing."


class Comment(NamedTuple):
    """What to mark, shade and say, and whether a game can start from the position."""

    marks: dict[Coord, str]
    shading: Message
    text: str
    playable: bool = False


def comment_on(position: Position, cell: Coord | None) -> Comment:
    """The odds and a hint, about `cell` if one is given, or else why there are none."""
    try:
        odds = odds_of(position)
    except ImpossiblePosition as error:
        text = f"{as_sentence(error.cause)}\n{_CROP}"
        return Comment(dict.fromkeys(error.cells, "fault"), {}, text)
    # A flag changes no odds, so it is shaded as a covered cell is.
    shading = shading_state(unflagged(position).rows, odds)
    faces = "".join(position.rows)
    unopened = faces.count(COVERED) + faces.count(FLAG)
    ending = _LOST if EXPLODED in faces else _WON if unopened == position.mines else ""
    playable = odds is not None and not ending
    if cell is None and unopened == len(faces):
        return Comment({}, shading, _BEGIN, playable)
    if cell is None and ending:
        return Comment({}, shading, ending)
    try:
        # Where the odds are out of reach, `hint` would spend as long again on finding that out.
        found = safe_hint(position, None) if odds is None and not cell else hint(position, cell)
    except TooComplex:
        found = None
    if found is None:
        return Comment({}, shading, _TOO_COMPLEX)
    marks = marks_of(found, asked=bool(cell))
    text = found.reason if odds is not None else f"{found.reason}\n{_TOO_COMPLEX}"
    return Comment(marks, shading, text, playable)
