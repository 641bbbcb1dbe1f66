"""Step 1: deduce what single clues decide, and list the clues that are left."""

from functools import cached_property
from itertools import count
from typing import NamedTuple

from ipymines.model.position import COVERED, EXPLODED, FLAG, Position
from ipymines.solver.bitboard import Bitboard, cells_in, compare, marking
from ipymines.solver.errors import ImpossiblePosition

_UNOPENED, _EXPLODED, _OPEN = marking(COVERED + FLAG), marking(EXPLODED), marking("012345678")
_ONES, _TWOS, _FOURS, _EIGHTS = marking("1357"), marking("2367"), marking("4567"), marking("8")

# Deducing here only saves time, so a longer chain of deductions is left to the sweep.
_MOST_ROUNDS = 200


class Clue(NamedTuple):
    """The number shown `at` a cell, as a rule: these `cells` hold exactly `need` mines."""

    at: int
    cells: tuple[int, ...]
    need: int


class Frontier:
    """A position's unopened cells as three masks: `mines`, `safe` and `undecided`."""

    def __init__(self, position: Position, *, deduce: bool = True) -> None:
        self.board = board = Bitboard(position)
        self.total = position.mines
        self.mines = board.where(_EXPLODED)
        self.safe = 0
        self.undecided = board.where(_UNOPENED)
        self._open = board.where(_OPEN)
        if deduce:
            self._deduce()

    @property
    def mines_left(self) -> int:
        """How many mines lie among the undecided cells."""
        return self.total - self.mines.bit_count()

    @cached_property
    def free(self) -> int:
        """The undecided cells that touch no clue."""
        return self.undecided & ~self.board.spread(self._open)

    def _deduce(self) -> None:
        """Apply two rules to every clue at once, until they decide nothing new.

        A clue that has all its mines clears its other cells. One that has no cell to spare
        makes them all mines.
        """
        board, where = self.board, self.board.where
        shown = where(_ONES), where(_TWOS), where(_FOURS), where(_EIGHTS)
        for rounds in count():
            too_many, wanting = compare(shown, board.count(self.mines))
            too_few, roomy = compare(board.count(self.mines | self.undecided), shown)
            if broken := self._open & (too_many | too_few):
                raise self.contradiction(*cells_in(broken))
            mines = self.undecided & board.spread(self._open & ~roomy)
            safe = self.undecided & board.spread(self._open & ~wanting) & ~mines
            if not mines | safe or rounds == _MOST_ROUNDS:
                return
            self.mines |= mines
            self.safe |= safe
            self.undecided ^= mines | safe

    def clues(self) -> list[Clue]:
        """The clues that touch an undecided cell, row by row."""
        board = self.board
        return [
            Clue(
                at,
                self.undecided_around(at),
                int(board.faces[at]) - (self.mines & board.around(at)).bit_count(),
            )
            for at in cells_in(self._open & board.spread(self.undecided))
        ]

    def undecided_around(self, cell: int) -> tuple[int, ...]:
        undecided = self._undecided_cells
        return tuple([cell + step for step in self.board.steps if cell + step in undecided])

    @cached_property
    def _undecided_cells(self) -> set[int]:
        return set(cells_in(self.undecided))

    def name(self, at: int) -> str:
        """`the 1 at (2, 3)`."""
        return f"the {self.board.faces[at]} at {self.board.place(at)}"

    def contradiction(self, at: int, *others: int) -> ImpossiblePosition:
        """The error for clues that cannot be met, which names the first of them."""
        return ImpossiblePosition(
            f"no layout of mines fits {self.name(at)} and the cells around it; check those clues",
            tuple(map(self.board.place, (at, *others))),
        )
