"""Questions about a small part of a board, answered without a pass over all of its cells."""

from collections.abc import Sequence

from ipymines.model.grid import Coord
from ipymines.model.position import COVERED, Position
from ipymines.solver.bitboard import cells_in
from ipymines.solver.frontier import Frontier
from ipymines.solver.solved import SolvedPosition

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


def risk_at(solved: SolvedPosition, cell: int) -> float:
    """One cell's chance of a mine. It is 0 for an open cell, and for one off the board."""
    if cell in solved.chances.cells:
        return solved.chances.cells[cell]
    bit = 1 << cell if cell >= 0 else 0
    if solved.frontier.undecided & bit:
        return solved.chances.free
    return 1.0 if solved.frontier.mines & bit else 0.0
