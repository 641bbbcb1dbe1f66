"""The one meaning of a text: each grid that it may hold, in each alphabet that spells it."""

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING

from ipymines.model.formats.alphabets import Table, in_both_cases
from ipymines.model.formats.arrays import as_grid
from ipymines.model.formats.cells import SPACE, WRITTEN_BLANKS, Row, mark_of_value
from ipymines.model.formats.finding import Grid, in_words, surviving
from ipymines.model.words import listed, quoted

if TYPE_CHECKING:
    from numpy.typing import ArrayLike

Faces = tuple[str, ...]  # a string for each row
_MISSING = {"nan", "none", "<na>"}  # what NumPy and pandas put in a sheet's empty cells


def grid_of_array(values: "ArrayLike", given: Mapping[str, str]) -> Grid:
    """A two-dimensional array's items as marks, with the user's replaced by ours."""
    lines = enumerate(as_grid(values).tolist(), 1)
    grid = Grid([Row(line, "", list(map(mark_of_value, items))) for line, items in lines])
    written = grid.marks - _MISSING
    if SPACE in given or (written and written.isdisjoint(WRITTEN_BLANKS)):
        given = {**dict.fromkeys(_MISSING, given.get(SPACE, SPACE)), **given}
    return translated(grid, given)


def translated(grid: Grid, marks: Mapping[str, str]) -> Grid:
    """A grid with these marks replaced. A letter that it lacks stands for its other case."""
    if not marks:
        return grid
    used = grid.marks
    marks = in_both_cases({mark: marks[mark] for mark in marks.keys() - used}) | dict(marks)
    rows = [row._replace(cells=[marks.get(cell, cell) for cell in row.cells]) for row in grid.rows]
    return grid._replace(rows=rows)


def only_reading(
    grids: list[Grid], table: Table, accept: Callable[[Faces, Grid, bool], Faces]
) -> tuple[Faces, Grid]:
    """The rows that `accept` makes of every reading that it does not refuse, if they agree."""
    ways = []
    for grid in grids:
        used = grid.marks
        spelled = {
            (tuple("".join(map(faces.__getitem__, row.cells)) for row in grid.rows), checked): None
            for faces, _, checked in table.spelling(used)
        }
        ways += [(rows, grid, checked) for rows, checked in spelled]
    if not ways:
        marks = listed(map(quoted, sorted(grids[0].marks - set("12345678"))))
        raise ValueError(f"it is not clear what {marks} would mean here; {table.advice}")
    (rows, grid), *others = dict(surviving(lambda *way: (accept(*way), way[1]), ways)).items()
    if not others:
        return rows, grid
    other, other_grid = others[0]
    if grid.size and not other_grid.size:
        raise ValueError(
            f"line {grid.size.line} could be a row or the size of the grid below it; if it is the "
            "size, remove it, and if a row, put a line WIDTHxHEIGHTxMINES above it"
        )
    shapes = [in_words((len(faces), len(faces[0]))) for faces in (rows, other)]
    if shapes[0] != shapes[1]:
        raise ValueError(
            f"this could be {shapes[0]} or {shapes[1]}, as a space could be a cell or not; "
            f"add a line WIDTHxHEIGHTxMINES above it, or leave the spaces out and {table.advice}"
        )
    row = next(row for row, faces in enumerate(rows) if faces != other[row])
    raise ValueError(
        f"the marks have two readings: row {row} could be {quoted(rows[row])} or "
        f"{quoted(other[row])}; {table.advice}"
    )
