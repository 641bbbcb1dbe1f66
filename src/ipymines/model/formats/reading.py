"""Step 4: strike out the readings that a text rules out, and give the only one that is left."""

from collections.abc import Callable
from dataclasses import replace
from itertools import pairwise
from statistics import mode
from typing import NamedTuple

from ipymines.model.checks import MAX_SIDE
from ipymines.model.formats import Text
from ipymines.model.formats.alphabets import AS_FACES, BLANK, EMPTY, MINE, PUNCTUATION, Notation
from ipymines.model.formats.cells import Grid, Parting, grids_in
from ipymines.model.formats.clues import Faces, first_misfit, is_lost_game, is_whole_board
from ipymines.model.formats.lines import TOO_LARGE, blocks_in, could_be_row
from ipymines.model.grid import Coord, Shape, places
from ipymines.model.words import counted, quoted


class Reading(NamedTuple):
    """What a grid may mean, the total of mines if known, and whether ipymines writes that way."""

    faces: Faces
    grid: Grid
    total: int | None
    is_ours: bool


def read(
    text: Text, notation: Notation, mines: int | None = None, is_crop: bool = False
) -> Reading:
    """The one reading of a text."""
    grids = [grid for block in blocks_in(text, notation) for grid in grids_in(block, notation)]
    if not grids:
        raise ValueError(f"there is no grid here; give a row a line, and {notation.advice}")
    reading = only_reading(grids, notation, mines, is_crop)
    if not reading.grid.block.size:
        _check_lines_left_out(reading.grid, notation)
    return reading


def only_reading(
    grids: list[Grid], notation: Notation, mines: int | None = None, is_crop: bool = False
) -> Reading:
    """The one meaning among all these grids."""
    grids = _without_faults(grids, _fault_of_shape)
    grids = _without_faults(grids, lambda grid: _fault_of_marks(grid, notation))
    readings = [each for grid in grids for each in _readings(grid, notation, mines)]

    def fault_of(reading: Reading) -> str | None:
        return _fault_of_size(reading, is_crop) or _fault_of_clues(reading, notation)

    # A position that cannot be is still read if nothing else fits, so that the solver can say why.
    tests: list[Callable[[Reading], object]] = [
        lambda each: not is_crop and is_whole_board(each.faces, each.total),
        lambda each: not first_misfit(each.faces, has_walls=False),
        lambda each: each.is_ours,
    ]
    for fits in tests if len(readings) > 1 else [bool]:
        left = (_plain(each, notation) for each in readings if fits(each) and not fault_of(each))
        if first := next(left, None):
            if second := next((each for each in left if each.faces != first.faces), None):
                raise ValueError(_tie(first, second, notation))
            return first
    sized = (each for each in readings if each.grid.block.size and not _fault_of_size(each, True))
    raise ValueError(fault_of(next(sized, readings[0])))


def _without_faults(grids: list[Grid], fault_of: Callable[[Grid], str | None]) -> list[Grid]:
    """The grids that have no fault. If there is none, the first one's fault is the error."""
    if sound := [grid for grid in grids if not fault_of(grid)]:
        return sound
    raise ValueError(fault_of(grids[0]))


def _plain(reading: Reading, notation: Notation) -> Reading:
    """The reading in the faces that a `Board` or a `Position` keeps."""
    plain = str.maketrans("012345678", "." * 9) if notation.is_layout else AS_FACES
    return reading._replace(faces=tuple(row.translate(plain) for row in reading.faces))


def _fault_of_shape(grid: Grid) -> str | None:
    width = mode(map(len, grid.rows))
    for row, odd in enumerate(map(len, grid.rows)):
        if odd != width:
            is_run_together = width == 1 and grid.parting is Parting.SPACES
            has, usual = ("spaces", "none") if is_run_together else (counted(odd, "cell"), width)
            return (
                f"{_line(grid, row)}row {row} has {has}, but most have {usual}; "
                "remove any line that is no row, and give every cell, even a space at the end"
            )
    heights, widths = grid.block.labels
    if (heights and len(grid.rows) not in heights) or (widths and width not in widths):
        return f"the labels do not match the grid, which has {_in_words(grid.shape)}"
    if max(grid.shape) > MAX_SIDE:
        return TOO_LARGE
    return None


def _fault_of_marks(grid: Grid, notation: Notation) -> str | None:
    used = grid.marks
    # Nobody writes both 0 and a space for a blank, but between bars a space may be a covered cell.
    may_be_empty = "0" not in used or grid.parting is Parting.BARS or EMPTY in notation.given
    if (may_be_empty or EMPTY not in used) and _with_implied_marks(notation, grid).meanings(used):
        return None
    # Blame a mark that the likeliest alphabet lacks, and an empty cell last.
    choices = ({*each.faces, *notation.given} for each in notation.alphabets)
    known = max(choices, key=lambda marks: sum(map(marks.issuperset, grid.rows)))
    unknown = used - notation.marks
    strays = unknown or used - known - {EMPTY} or used & {EMPTY} or used - set("012345678")
    row, col = next((r, c) for r, c in places(grid.shape) if grid.rows[r][c] in strays)
    cannot_be_given = PUNCTUATION.intersection(grid.rows[row][col])
    advice = "take brackets, quotes and separators out" if cannot_be_given else notation.advice
    return f"{_cell(grid, (row, col))}; {advice}"


def _with_implied_marks(notation: Notation, grid: Grid) -> Notation:
    """The notation, with the marks that a grid's form explains."""
    used, size, implied = grid.marks, grid.block.size, {}
    if notation.is_layout:
        if used == {"1", EMPTY} and not grid.has_bare_spaces:
            implied = {EMPTY: "0"}  # a mask whose zeros were left empty
    elif grid.parting is Parting.BARS and "?" in used and used <= {*"12345678?F*XM", EMPTY}:
        implied = {EMPTY: "0"} if grid.block.is_enclosed else {}  # as the console prints
    elif used <= set("012345678hmM") and ((size and size.is_exact) or used >= {"m", "M"}):
        implied = {"m": "?", "M": "F"}  # a .mine file that holds its layout too
    return replace(notation, given=implied | notation.given)


def _readings(grid: Grid, notation: Notation, mines: int | None) -> list[Reading]:
    """The grid in each alphabet that has its marks."""
    total = grid.block.size.mines if grid.block.size and mines is None else mines
    readings = []
    for pairs, is_ours in _with_implied_marks(notation, grid).meanings(grid.marks).items():
        meaning = dict(pairs)
        if grid.has_bare_spaces and EMPTY in meaning and not notation.is_layout:
            # Only the clues show which spaces are cells, so even the user's marks must fit them.
            meaning[EMPTY], is_ours = meaning[EMPTY].replace("0", BLANK), False
        faces = tuple("".join(map(meaning.__getitem__, cells)) for cells in grid.rows)
        counted_mines = "".join(faces).count(MINE) if notation.is_layout else total
        readings.append(Reading(faces, grid, counted_mines, is_ours))
    return readings


def _fault_of_clues(reading: Reading, notation: Notation) -> str | None:
    if not notation.is_layout and MINE not in notation.given and _has_doubtful_stars(reading):
        return f"this has a * and no ?, but is not a lost game; {notation.advice}"
    cell = not reading.is_ours and first_misfit(reading.faces, has_walls=notation.is_layout)
    if cell:
        return f"{_cell(reading.grid, cell)}, which does not fit its neighbours; {notation.advice}"
    return None


def _has_doubtful_stars(reading: Reading) -> bool:
    """Whether a position's `*` may well be a covered cell, as many programs write it."""
    faces, grid, total, _ = reading
    used, size = grid.marks, grid.block.size
    if MINE not in used or any("?" in row for row in faces):
        return False
    if size and size.is_exact and used <= set("012345678F*") and grid.parting is not Parting.SPACES:
        return False  # as `Position.save` writes it
    return not (used <= set("012345678F*XM") and is_lost_game(faces, total))


def _fault_of_size(reading: Reading, is_crop: bool) -> str | None:
    if not (size := reading.grid.block.size):
        return None
    if reading.grid.shape not in size.shapes:
        return (
            f"line {size.line} promises {_in_words(size.shapes[0])}, but the grid has "
            f"{_in_words(reading.grid.shape)}; it could be cut short, or the size could be wrong"
            + ("" if size.is_exact else "; if that line is a row, give its marks in marks=")
        )
    if size.mines is not None and size.mines != reading.total and not is_crop:
        return f"the size line gives {counted(size.mines, 'mine')}, not {quoted(reading.total)}"
    return None


def _tie(first: Reading, second: Reading, notation: Notation) -> str:
    """Both readings in brief, and the shortest way to choose."""
    if first.grid.shape == second.grid.shape:
        row = next(row for row, faces in enumerate(first.faces) if faces != second.faces[row])
        return (
            f"this has two readings: row {row} could be {quoted(first.faces[row])} or "
            f"{quoted(second.faces[row])}; {notation.advice}"
        )
    shown, sizes = [], []
    for faces, grid, total, _ in first, second:
        shown.append(f"{_in_words(grid.shape)} (top row {quoted(faces[0])})")
        sizes.append(f"{grid.shape[1]}x{grid.shape[0]}x{'MINES' if total is None else total}")
    if (size := first.grid.block.size) and not second.grid.block.size:
        return (
            f"line {size.line} could be a row or the size of the grid below it; if it is the size, "
            f"remove it, and if a row, put the line {sizes[1]} above it"
        )
    return (
        f"this could be {shown[0]} or {shown[1]}; to say which, put the line {sizes[0]} or "
        f"{sizes[1]} above it (width x height x number of mines)"
    )


def _check_lines_left_out(grid: Grid, notation: Notation) -> None:
    """Refuse to skip a line that may be a row, or to read one that may be an underline."""
    block, width = grid.block, grid.shape[1]
    is_spaced = grid.parting is Parting.SPACES
    for kind, lines in ("title", block.titles), ("note", block.notes):
        for number, line in lines.items():
            if could_be_row(line, width, is_spaced, notation.marks):
                raise ValueError(
                    f"line {number} could be a {kind} or a row; remove it, or {notation.advice}"
                )
    (mark, *_), *others = grid.rows
    title = grid.parting is Parting.NOTHING and block.titles.get(grid.lines[0] - 1, "").strip()
    is_rule = mark in "-_*#" and set(grid.rows[0]) == {mark}
    if title and is_rule and (len(title) == width or not any(mark in cells for cells in others)):
        raise ValueError(
            f"line {grid.lines[0]} could be an underline or a row; remove it, or the title"
        )
    gaps = [
        next((n for n in range(above + 1, below) if not block.lines.get(n, "|").strip()), 0)
        for above, below in pairwise(grid.lines)
    ]
    # A blank line after every row is only double spacing, unless a row can be empty.
    if any(gaps) and (not all(gaps) or (EMPTY in grid.marks and not grid.has_bare_spaces)):
        raise ValueError(f"line {max(gaps)} is empty, so it could be a gap or a row; remove it")


def _line(grid: Grid, row: int) -> str:
    return f"line {grid.lines[row]}: " if grid.lines else ""


def _cell(grid: Grid, cell: Coord) -> str:
    mark = grid.rows[cell[0]][cell[1]]
    return f"{_line(grid, cell[0])}cell {cell} is {'empty' if mark == EMPTY else quoted(mark)}"


def _in_words(shape: Shape) -> str:
    return f"{counted(shape[0], 'row')} of {counted(shape[1], 'cell')}"
