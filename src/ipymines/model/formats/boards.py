"""A layout, which is a shape and its mines, from text, arrays and files."""

from typing import TYPE_CHECKING

from ipymines.model.formats import arrays, files, mbf
from ipymines.model.formats.alphabets import LAYOUTS, MINE, SAFE
from ipymines.model.formats.cells import Row, mark_of
from ipymines.model.formats.finding import Grid, grids_in
from ipymines.model.formats.meanings import Faces, only_reading
from ipymines.model.grid import Coord, Shape, neighbors, places
from ipymines.model.words import counted, quoted

if TYPE_CHECKING:
    from numpy.typing import ArrayLike

Layout = tuple[Shape, list[Coord]]


def from_text(text: str) -> Layout:
    """The layout in a text."""
    return _layout(grids_in(text, LAYOUTS))


def from_array(values: "ArrayLike") -> Layout:
    """The layout in a two-dimensional array of what a text's cells may be."""
    array = arrays.as_grid(values)
    given, marks = array.tolist(), LAYOUTS.marks
    rows = [[mark_of(f"'{value}'") for value in line] for line in given]
    for row, col in places(array.shape):
        if rows[row][col] not in marks:
            found = quoted(str(given[row][col]))
            raise ValueError(f"cell ({row}, {col}) is {found}; {LAYOUTS.advice}")
        # Nothing shows that such a cell is a mine, and `Position.to_array` writes -1 for covered.
        near = (rows[r][c] for r, c in neighbors(row, col, array.shape))
        if rows[row][col] == "-1" and all(mark in ("-1", "0") for mark in near):
            raise ValueError(
                f"cell ({row}, {col}) is -1, which could be a mine or a position's covered cell; "
                "pass numpy.equal(array, -1) for a layout, or use Position.from_array"
            )
    return _layout([Grid([Row(line, "", cells) for line, cells in enumerate(rows, 1)])])


def load(path: files.FilePath) -> Layout:
    """The layout in a file."""
    with files.reading(path) as data:
        if files.format_of(path, "Board") == ".mbf":
            return mbf.decode(data)
        return from_text(files.decode(data))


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
                )
    if size and size.mines not in (None, len(mines)):
        raise ValueError(f"the size line promises {size.mines} mines; the grid has {len(mines)}")
    return tuple("".join(face if face == MINE else SAFE for face in line) for line in faces)
