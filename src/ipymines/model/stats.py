"""How much work a board is: its openings, islands and 3BV."""

from typing import NamedTuple

from ipymines.model.board import MINE_CLUE, BoardLike, as_board, clues_of
from ipymines.model.grid import Coord, Shape, neighbors, places


class BoardStats(NamedTuple):
    """`bbbv` (3BV) is the fewest left clicks that clear the board."""

    bbbv: int
    openings: int
    islands: int


class Regions(NamedTuple):
    """A board's connected groups of cells, diagonals included.

    An opening's cells have no neighbouring mine. An island's are safe, and neither in nor
    beside an opening, so that each needs a click of its own.
    """

    openings: list[list[Coord]]
    islands: list[list[Coord]]

    @property
    def clicks(self) -> list[list[Coord]]:
        """For each of the 3BV clicks, the cells where it may fall."""
        return self.openings + [[cell] for island in self.islands for cell in island]


def board_stats(board: BoardLike) -> BoardStats:
    """Count a board's 3BV, openings and islands."""
    regions = regions_of(board)
    return BoardStats(len(regions.clicks), len(regions.openings), len(regions.islands))


def regions_of(board: BoardLike) -> Regions:
    """Find a board's openings and islands."""
    board = as_board(board)
    shape, clues = board.shape, clues_of(board)
    blank = {(r, c) for r, c in places(shape) if clues[r][c] == 0}
    beside_blank = {near for cell in blank for near in neighbors(*cell, shape)}
    numbers = {(r, c) for r, c in places(shape) if 0 < clues[r][c] < MINE_CLUE}
    return Regions(_connected(blank, shape), _connected(numbers - beside_blank, shape))


def _connected(cells: set[Coord], shape: Shape) -> list[list[Coord]]:
    unseen = set(cells)
    groups = []
    for first in sorted(cells):
        if first not in unseen:
            continue
        unseen.remove(first)
        group = [first]
        for cell in group:  # the list grows while this loop reads it
            found = [near for near in neighbors(*cell, shape) if near in unseen]
            unseen.difference_update(found)
            group += found
        groups.append(group)
    return groups
