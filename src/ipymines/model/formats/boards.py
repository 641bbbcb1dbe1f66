"""A layout, which is a shape and its mines, from text, arrays and files."""

from typing import TYPE_CHECKING

from ipymines.model.formats import Marks, files, mbf
from ipymines.model.formats.alphabets import LAYOUTS, MINE, SAFE
from ipymines.model.formats.cells import SPACE
from ipymines.model.formats.finding import Grid, grids_in, named
from ipymines.model.formats.meanings import Faces, grid_of_array, only_reading, translated
from ipymines.model.grid import Coord, Shape, neighbors, places
from ipymines.model.words import counted

if TYPE_CHECKING:
    from numpy.typing import ArrayLike

Layout = tuple[Shape, list[Coord]]


def from_text(text: str, marks: Marks | None = None) -> Layout:
    """The layout in a text."""
    table = LAYOUTS.with_marks(marks)
    grids = grids_in(text, table)
    return _layout([translated(grid, table.given or _marks_of_sheet(grid)) for grid in grids])


def from_array(values: "ArrayLike", marks: Marks | None = None) -> Layout:
    """The layout in a two-dimensional array of what a text's cells may be."""
    table = LAYOUTS.with_marks(marks)
    grid = grid_of_array(values, table.given)
    rows, known = [row.cells for row in grid.rows], table.marks
    shape = len(rows), len(rows[0])
    for row, col in places(shape):
        if rows[row][col] not in known:
            raise ValueError(f"cell ({row}, {col}) is {named(rows[row][col])}; {LAYOUTS.advice}")
        # Nothing shows that such a cell is a mine, and `Position.to_array` writes -1 for covered.
        near = (rows[r][c] for r, c in neighbors(row, col, shape))
        if rows[row][col] == "-1" and all(mark in ("-1", "0") for mark in near):
            raise ValueError(
                f"cell ({row}, {col}) is -1, which could be a mine or a position's covered cell; "
                'pass marks={-1: "*"} for a layout, or use Position.from_array'
            )
    return _layout([grid if table.given else translated(grid, _marks_of_sheet(grid))])


def load(path: files.FilePath, marks: Marks | None = None) -> Layout:
    """The layout in a file."""
    with files.reading(path) as data:
        if files.format_of(path, "Board") != ".mbf":
            return from_text(files.decode(data), marks)
        if marks is not None:
            raise ValueError("an MBF file has no marks; leave out marks=")
        return mbf.decode(data)


def save(path: files.FilePath, shape: Shape, mines: list[Coord]) -> None:
    """Write a layout in the format that the file's name asks for."""
    suffix = files.format_of(path, "Board")
    if suffix == ".mbf":
        data = mbf.encode(shape, mines)
    else:
        separator, (safe, mine) = (",", "01") if suffix == ".csv" else ("", ".*")
        cells = [[safe] * shape[1] for _ in range(shape[0])]
        for row, col in mines:
            cells[row][col] = mine
        data = "".join(separator.join(line) + "\n" for line in cells).encode()
    files.write(path, data)


def _marks_of_sheet(grid: Grid) -> dict[str, str]:
    """A spreadsheet, or an array, which has no text, may be a mask whose zeros were left empty."""
    text = grid.rows[0].text
    is_sheet = not text or not set(text).isdisjoint(",;\t")
    return {SPACE: "0"} if is_sheet and grid.marks == {"1", SPACE} else {}


def _layout(grids: list[Grid]) -> Layout:
    rows, _ = only_reading(grids, LAYOUTS, _accept)
    shape = len(rows), len(rows[0])
    return shape, [(row, col) for row, col in places(shape) if rows[row][col] == MINE]


def _accept(faces: Faces, grid: Grid, _checked: bool) -> Faces:
    """The rows of mines and safe cells, if the clues and the size line count them rightly."""
    shape, size = (len(faces), len(faces[0])), grid.size
    mines = {(row, col) for row, col in places(shape) if faces[row][col] == MINE}
    for row, col in places(shape):
        if (clue := faces[row][col]).isdigit():
            count = len(mines.intersection(neighbors(row, col, shape)))
            if count != int(clue):
                raise ValueError(
                    f"cell ({row}, {col}) has the clue {clue} but touches "
                    f"{counted(count, 'mine')}; mend the clue, or write . for it"
                    + ("" if mines else " (a mask may hold only 0 and 1)")
                    + "; if it is no clue, say what it means with marks= in Python"
                )
    if size and size.mines not in (None, len(mines)):
        raise ValueError(f"the size line promises {size.mines} mines; the grid has {len(mines)}")
    return tuple("".join(face if face == MINE else SAFE for face in line) for line in faces)
