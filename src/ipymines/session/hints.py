"""A hint for a game in play, which knows what the deal has promised."""

from typing import NamedTuple

from ipymines.model.grid import Coord, centre
from ipymines.model.position import Position
from ipymines.play.log import Log

TOO_COMPLEX = "This position is too complex to work out exactly. Play on."


class GameHint(NamedTuple):
    """`is_aid` says whether it tells anything that the player could not see."""

    text: str
    marks: dict[Coord, str]
    is_aid: bool


def hint_for(log: Log, cell: Coord | None = None) -> GameHint:
    """A hint, about `cell` if one is given."""
    from ipymines.solver.errors import TooComplex
    from ipymines.solver.explaining import hints  # loads NumPy

    first = cell or log.start_mark or centre(log.field.shape)
    if promised := hints.promised_hint(first, log.start_mark, is_dealt=bool(log.deal)):
        return GameHint(promised.reason, hints.marks_of(promised), is_aid=False)
    try:
        found = hints.dealt_hint(Position(tuple(log.field.rows), log.header.level.mines), cell)
    except TooComplex:
        return GameHint(TOO_COMPLEX, {}, is_aid=False)
    is_open = cell is not None and log.field.face(cell).isdigit()
    return GameHint(found.reason, hints.marks_of(found, asked=bool(cell)), is_aid=not is_open)
