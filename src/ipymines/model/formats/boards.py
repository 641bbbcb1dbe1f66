"""A layout, which is a shape and its mines, from text, arrays and files."""

from typing import TYPE_CHECKING

from ipymines.model.formats import Marks, Text, files, mbf, reading
from ipymines.model.formats.alphabets import LAYOUTS, MINE
from ipymines.model.formats.cells import grid_of_array
from ipymines.model.formats.clues import Faces
from ipymines.model.grid import Coord, Shape, neighbors, places

if TYPE_CHECKING:
    from numpy.typing import ArrayLike

Layout = tuple[Shape, list[Coord]]


def from_text(text: Text, marks: Marks | None = None) -> Layout:
    """The layout in a text."""
    return _layout(reading.read(text, LAYOUTS.with_marks(marks)).faces)


def from_array(values: "ArrayLike", marks: Marks | None = None) -> Layout:
    """The layout in a two-dimensional array of what a text's cells may be."""
    notation = LAYOUTS.with_marks(marks)
    grid = grid_of_array(values, notation)
    for row, col in [] if "-1" in notation.given else places(grid.shape):
        # Nothing shows that such a cell is a mine, and `Position.to_array` writes -1 for covered.
        near = (grid.rows[r][c] for r, c in neighbors(row, col, grid.shape))
        if grid.rows[row][col] == "-1" and all(mark in ("-1", "0") for mark in near):
            raise ValueError(
                f"cell ({row}, {col}) is -1, which could be a mine or a position's covered cell; "
                'pass marks={-1: "*"} for a layout, or use Position.from_array'
            )
    return _layout(reading.only_reading([grid], notation).faces)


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


def _layout(faces: Faces) -> Layout:
    shape = len(faces), len(faces[0])
    return shape, [(row, col) for row, col in places(shape) if faces[row][col] == MINE]
