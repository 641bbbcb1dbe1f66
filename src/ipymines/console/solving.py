"""`ipymines solve`: a position's odds, and a hint."""

from argparse import Namespace
from itertools import product

from ipymines.console import grids
from ipymines.console.terminal import Terminal
from ipymines.model.formats import positions
from ipymines.model.grid import Coord
from ipymines.model.position import COVERED, EXPLODED, Position, corner_of
from ipymines.solver.counting.odds import probabilities
from ipymines.solver.errors import ImpossiblePosition
from ipymines.solver.explaining.hints import hint

_Area = tuple[range, range]
_LOST = (
    "A * is a mine that went off, so this game is lost. "
    'If it marks a known mine, change it to F or add --marks="*=F".'
)


def solve(options: Namespace, terminal: Terminal) -> None:
    """Print the odds of the whole position, or of a crop and the cells that touch it."""
    try:
        position, (rows, cols) = _read(options)
        odds = probabilities(position).tolist()
        cell = options.cell and tuple(options.cell)
        advice = hint(position, cell).reason if cell else _suggestion(position, odds, (rows, cols))
    except IndexError as error:  # --at or --cell is off the board
        raise ValueError(str(error)) from None
    except ImpossiblePosition as error:
        crop = ". If this is a crop of a larger board, say which board: --within expert"
        raise ValueError(error.cause + ("" if options.within else crop)) from None
    if options.within:
        terminal.say(
            f"The crop is rows {rows[0]} to {rows[-1]} and columns {cols[0]} to {cols[-1]} "
            "of the board. Every other cell is taken as covered."
        )
    top, left = max(rows.start - 1, 0), max(cols.start - 1, 0)
    faces = grids.with_odds(position, odds)
    shown = [line[left : cols.stop + 1] for line in faces[top : rows.stop + 1]]
    grids.show(terminal, shown, first=(top, left))
    if advice:
        terminal.say(advice)


def _read(options: Namespace) -> tuple[Position, _Area]:
    """The whole position, and the part of it that the file holds."""
    if options.at and not options.within:
        raise ValueError("--at goes with --within; add --within")
    with positions.reading(options.file) as text:
        position = Position.from_text(
            text, options.mines, within=options.within, at=options.at, marks=options.marks
        )
    crop = position.rows
    if options.within:
        crop, _ = positions.from_text(text, position.mines, options.marks, is_crop=True)
    top, left = corner_of((len(crop), len(crop[0])), position.shape, options.at)
    return position, (range(top, top + len(crop)), range(left, left + len(crop[0])))


def _suggestion(position: Position, odds: list[list[float]], area: _Area) -> str | None:
    """The hint, or the safest cell of a crop: those outside may be open already, or not exist."""
    if EXPLODED in str(position):
        return _LOST
    try:
        best = hint(position)
    except ValueError:  # a won game has odds, but no cell to suggest
        return None
    if best.row in area[0] and best.col in area[1]:
        return best.reason
    covered: list[Coord] = [cell for cell in product(*area) if position[cell] == COVERED]
    if not covered:
        return None
    return hint(position, min(covered, key=lambda cell: odds[cell[0]][cell[1]])).reason
