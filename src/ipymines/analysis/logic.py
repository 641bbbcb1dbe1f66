"""How much reasoning a board takes, from its first cell."""

from typing import NamedTuple

from ipymines.model.grid import Coord, Shape
from ipymines.model.position import COVERED, Position
from ipymines.play.deductions import Deductions
from ipymines.play.field import Field
from ipymines.solver.counting.odds import odds_of


class Logic(NamedTuple):
    """Whether logic gets stuck, and how often until then no single clue was enough."""

    needs_guess: bool
    hard_steps: int


def logic_of(shape: Shape, mines: list[Coord], start: Coord) -> Logic:
    """Clear a board by single clues where they do, else by pairs, else by the exact odds."""
    deductions = Deductions(shape)
    layout, undecided = deductions.bits(mines), deductions.everywhere ^ deductions.bits([start])
    hard_steps = 0
    while undecided & ~layout:
        if decided := deductions.by_single_clues(layout, undecided):
            undecided ^= decided
            continue
        if not (decided := deductions.by_pairs(layout, undecided)):
            covered = deductions.cells(undecided | layout)
            decided = deductions.bits(_certain_cells(shape, mines, covered)) & undecided
            if not decided & ~layout:  # finding mines alone opens nothing
                return Logic(True, hard_steps)
        hard_steps += 1
        undecided ^= decided & _one_place(deductions, decided & ~layout or decided)
    return Logic(False, hard_steps)


def _one_place(deductions: Deductions, cells: int) -> int:
    """The 5 × 5 block around the first cell: a player does one hard step, then easy ones again."""
    return deductions.around(deductions.around(cells & -cells))


def _certain_cells(shape: Shape, mines: list[Coord], covered: list[Coord]) -> list[Coord]:
    """Those of the covered cells that the exact odds decide; none if they are too complex."""
    rows = [list(row) for row in Field.covered(shape, len(mines)).with_mines(mines).solution]
    for row, col in covered:
        rows[row][col] = COVERED
    odds = odds_of(Position(tuple(map("".join, rows)), len(mines)))
    return [] if odds is None else [cell for cell in covered if odds[cell] in (0, 1)]
