"""What an editor says about its position, which may be anything that a person can type."""

from ipymines.model.grid import Coord
from ipymines.model.position import COVERED, EXPLODED, FLAG, Position, unflagged
from ipymines.model.words import as_sentence
from ipymines.solver import ImpossiblePosition, TooComplex, hint
from ipymines.solver.counting.odds import odds_of
from ipymines.solver.explaining.hints import safe_hint
from ipymines.widget.game.advisor import Advice, marks_of
from ipymines.widget.wire import shading_state

_BEGIN = "Pick a number, then click or drag on the board. You can also type, or paste text."
_CROP = "If this is only part of a board, press Text and say which board it is a crop of."
_LOST = "A mine has gone off, so this game is lost. Cover that cell to go on."
_WON = "This game is won: every cell that is left is a mine."
_TOO_COMPLEX = "This position is too complex to work out exact odds. You can go on editing."


def comment_on(position: Position, cell: Coord | None) -> Advice:
    """The odds and a hint, about `cell` if one is given, or else why there are none."""
    faces = "".join(position.rows)
    try:
        odds = odds_of(position)
    except ImpossiblePosition as error:
        text = f"{as_sentence(error.cause)}\n{_CROP}"
        return Advice(dict.fromkeys(error.cells, "fault"), {}, text)
    # A flag changes no odds, so it is shaded as a covered cell is.
    shading = shading_state(unflagged(position).rows, odds)
    if cell is None:
        unopened = faces.count(COVERED) + faces.count(FLAG)
        if EXPLODED in faces:
            return Advice({}, shading, _LOST)
        if unopened == len(faces):
            return Advice({}, shading, _BEGIN)
        if odds is not None and unopened == position.mines:
            return Advice({}, shading, _WON)
    try:
        # Where the odds are out of reach, `hint` would spend as long again on finding that out.
        found = safe_hint(position, None) if odds is None and not cell else hint(position, cell)
    except TooComplex:
        found = None
    if found is None:
        return Advice({}, shading, _TOO_COMPLEX)
    text = found.reason if odds is not None else f"{found.reason}\n{_TOO_COMPLEX}"
    return Advice(marks_of(found), shading, text)
