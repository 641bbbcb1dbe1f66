"""What a player could work out on a board whose mines we know.

Sets of cells are bitboards, so each rule is tried on the whole board at once. Unlike the
solver, we never count: knowing the mines, we ask only whether a player's count would come out.
"""

from collections.abc import Iterable

from ipymines.model.grid import Coord, Shape
from ipymines.model.position import COVERED, Position
from ipymines.solver.bitboard import Bitboard, cells_in

_PAIRS_WORK = 25  # what the pair rule costs, if the single rule costs 1


class Deductions:
    """The deductions on boards of one shape, and a count of the `work` spent on them."""

    def __init__(self, shape: Shape) -> None:
        self.work = 0
        self._grid = Bitboard(Position((COVERED * shape[1],) * shape[0], 0))
        self.everywhere = self._grid.where(COVERED)
        block = {0, *self._grid.steps}
        gaps = {a + b for a in block for b in block} - {0}
        # For two clues `gap` apart, the steps from the first to the cells that only it touches.
        self._own = {gap: [step for step in block if step - gap not in block] for gap in gaps}

    def bits(self, cells: Iterable[Coord]) -> int:
        return sum(1 << row * self._grid.stride + col for row, col in cells)

    def cells(self, bits: int) -> list[Coord]:
        return [self._grid.place(cell) for cell in cells_in(bits)]

    def around(self, cells: int) -> int:
        """These cells and their neighbours."""
        return self._grid.spread(cells) & self.everywhere

    def clues(self, mines: int, undecided: int) -> int:
        """The open cells."""
        return self.everywhere ^ (mines | undecided)

    def decide(self, mines: int, undecided: int) -> int:
        """The undecided cells that the simplest rule that applies decides, if any does.

        A rule looks at no undecided cell but those it decides. So moving mines among the
        cells that are still undecided never spoils an earlier deduction.
        """
        return self.by_single_clues(mines, undecided) or self.by_pairs(mines, undecided)

    def by_single_clues(self, mines: int, undecided: int) -> int:
        """The cells that one clue alone decides, or the mine counter."""
        self.work += 1
        hidden = undecided & mines
        safe = undecided ^ hidden
        if not hidden or not safe:  # the mine counter says so
            return undecided
        clues = self.clues(mines, undecided)
        by_mines, by_safe = clues & self.around(hidden), clues & self.around(safe)
        # A clue whose undecided neighbours are all of one kind gives them away.
        return self.around(by_mines ^ by_safe) & undecided

    def by_pairs(self, mines: int, undecided: int) -> int:
        """The cells that two clues decide together, as in the 1-1 and 1-2 patterns.

        Their difference decides the cells that they do not share just when those of the
        first are all mines, and those of the second all safe.
        """
        self.work += _PAIRS_WORK
        hidden, safe = undecided & mines, undecided & ~mines
        clues = self.clues(mines, undecided) & self.around(hidden)
        decided = 0
        for gap, own in self._own.items():
            other = self._own[-gap]  # the same steps, reversed
            firsts = clues & ~_moved(safe, other)
            if seconds := clues & _moved(firsts, [gap]) & ~_moved(hidden, own):
                decided |= _moved(_moved(seconds, [-gap]), own) | _moved(seconds, other)
        return decided & undecided


def _moved(cells: int, steps: list[int]) -> int:
    """The cells that any of these steps reaches."""
    reached = 0
    for step in steps:
        reached |= cells << step if step > 0 else cells >> -step
    return reached
