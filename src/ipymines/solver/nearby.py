"""Finding safe cells from a small part of a board, which costs the same on any size."""

from collections.abc import Sequence

from ipymines.model.grid import Coord
from ipymines.model.position import COVERED, Position
from ipymines.solver.bitboard import cells_in
from ipymines.solver.frontier import Frontier

_REACH = 8


def safe_nearby(rows: Sequence[str], place: Coord) -> list[Coord]:
    """The cells that single clues near this place show to be safe, in a possible position."""
    top, left = max(place[0] - _REACH, 0), max(place[1] - _REACH, 0)
    bottom, right = place[0] + _REACH + 1, place[1] + _REACH + 1
    # Where the board goes on, a rim of covered cells stands for whatever lies there.
    before, after = COVERED * (left > 0), COVERED * (right < len(rows[0]))
    window = [before + row[left:right] + after for row in rows[top:bottom]]
    rim = [COVERED * len(window[0])]
    frontier = Frontier(Position(tuple(rim * (top > 0) + window + rim * (bottom < len(rows))), 0))
    cells = map(frontier.board.place, cells_in(frontier.safe))
    return [(row + max(top - 1, 0), col + max(left - 1, 0)) for row, col in cells]
