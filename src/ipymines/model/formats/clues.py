"""Whether a grid's faces fit its clues and its total. Only neighbours are looked at."""

from ipymines.model.formats.alphabets import BLANK, KNOWN_MINE, MINE, MISSED_MINE, SAFE, WRONG_FLAG
from ipymines.model.grid import Coord, neighbors, places

Faces = tuple[str, ...]  # a string for each row

_MINES, _UNKNOWN = MINE + KNOWN_MINE, "?F" + WRONG_FLAG + MISSED_MINE


def first_misfit(faces: Faces, *, has_walls: bool) -> Coord | None:
    """A clue or a blank that its neighbours rule out. A crop has no walls to stop mines."""
    shape = len(faces), len(faces[0])
    for row, col in places(shape):
        if (face := faces[row][col]).isdigit() or face == BLANK:
            around = "".join([faces[r][c] for r, c in neighbors(row, col, shape)])
            least, most = _mines_among(around)
            outside = 0 if has_walls else 8 - len(around)
            if not (most == 0 if face == BLANK else least <= int(face) <= most + outside):
                return row, col
    return None


def is_whole_board(faces: Faces, total: int | None) -> bool:
    """Whether the faces may be a whole board, with that many mines."""
    least, most = _mines_among("".join(faces))
    return (total is None or least <= total <= most) and not first_misfit(faces, has_walls=True)


def is_lost_game(faces: Faces, total: int | None) -> bool:
    """Whether faces with no covered cell are a lost game, which shows every mine and wrong flag."""
    as_layout = str.maketrans({"F": MINE, MISSED_MINE: MINE, WRONG_FLAG: SAFE})
    is_unfinished = any(WRONG_FLAG in row or MISSED_MINE in row for row in faces)
    return is_unfinished and is_whole_board(tuple(row.translate(as_layout) for row in faces), total)


def _mines_among(faces: str) -> tuple[int, int]:
    """The fewest and the most mines that these cells can hold."""
    known = sum(map(faces.count, _MINES))
    return known, known + sum(map(faces.count, _UNKNOWN))
