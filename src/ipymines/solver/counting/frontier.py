"""Step 1: deduce what single clues decide, and list the clues that are left."""

from collections.abc import Sequence
from copy import copy
from dataclasses import dataclass
from itertools import count
from string import digits
from typing import NamedTuple, Self

from ipymines.model.grid import Coord
from ipymines.model.position import COVERED, EXPLODED, FLAG, Position
from ipymines.solver.bitboard import Bitboard, cells_in, compare
from ipymines.solver.effort import cached_if_small
from ipymines.solver.errors import ImpossiblePosition

# Deducing here only saves time, so a longer chain of deductions is left to the sweep.
_MOST_ROUNDS = 100
_REACH = 8  # how far `safe_nearby` looks, so that it costs the same on any size of board


class Clue(NamedTuple):
    """The number shown `at` a cell, as a rule: these `cells` hold exactly `need` mines."""

    at: int
    cells: tuple[int, ...]
    need: int


@dataclass(init=False, unsafe_hash=True)
class Frontier:
    """A position's cells as masks: `open` numbers, `mines`, `safe` and `undecided`."""

    position: Position
    mines: int

    def __init__(self, position: Position) -> None:
        self.position, self.shape, self.total = position, position.shape, position.mines
        self.board, self.open, self.mines, self.safe, self.undecided = _deduce(position)

    @property
    def mines_left(self) -> int:
        """How many mines lie among the undecided cells."""
        return self.total - self.mines.bit_count()

    @property
    def free(self) -> int:
        """The undecided cells that touch no clue."""
        return self.undecided & ~self.board.spread(self.open)

    def with_mines(self, mines: int) -> Self:
        """A copy in which these undecided cells are known to be mines."""
        known = copy(self)
        known.mines |= mines
        known.undecided ^= mines
        return known

    def clues(self) -> list[Clue]:
        """The clues that touch an undecided cell, row by row."""
        board = self.board
        return [
            Clue(
                at,
                board.near(self.undecided, at),
                int(board.faces[at]) - board.window(self.mines, at).bit_count(),
            )
            for at in cells_in(self.open & board.spread(self.undecided))
        ]

    def undecided_around(self, cell: int) -> tuple[int, ...]:
        return self.board.near(self.undecided, cell)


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


def contradiction(board: Bitboard, at: int, *others: int) -> ImpossiblePosition:
    """The error for clues that cannot be met, which names the first of them."""
    return ImpossiblePosition(
        f"no layout of mines fits {board.name(at)} and the cells around it; check those clues",
        tuple(map(board.place, (at, *others))),
    )


@cached_if_small
def _deduce(position: Position) -> tuple[Bitboard, int, int, int, int]:
    """Apply two rules to every clue at once, until they decide nothing new.

    A clue that has no cell to spare makes them all mines. One that has all its mines clears
    its other cells.
    """
    board = Bitboard(position)
    shown = tuple(map(board.where, ("1357", "2367", "4567", "8")))  # the clues, bit by bit
    clues, mines, undecided = map(board.where, (digits, EXPLODED, COVERED + FLAG))
    safe = 0
    for rounds in count():
        too_few, has_spare = compare(board.count(mines | undecided), shown)
        if too_few & clues:
            raise contradiction(board, *cells_in(too_few & clues))
        found = undecided & board.spread(clues & ~has_spare)
        if rounds and not found:
            break
        mines, undecided = mines | found, undecided ^ found
        too_many, needs_more = compare(shown, board.count(mines))
        if too_many & clues:
            raise contradiction(board, *cells_in(too_many & clues))
        found = undecided & board.spread(clues & ~needs_more)
        if not found or rounds == _MOST_ROUNDS:
            break
        safe, undecided = safe | found, undecided ^ found
    return board, clues, mines, safe, undecided
