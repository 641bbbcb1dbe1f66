"""A layout, which is a shape and its mines, from text, arrays and files."""

from typing import TYPE_CHECKING

from ipymines.model.formats import arrays, files, mbf
from ipymines.model.formats.cells import Alphabet, quoted, symbol
from ipymines.model.formats.text import read_grid
from ipymines.model.grid import Coord, Shape, neighbors, places
from ipymines.model.words import counted

if TYPE_CHECKING:
    from numpy.typing import ArrayLike

Layout = tuple[Shape, list[Coord]]

_MINES, _CLUES = "*xm9", "012345678"
_ALPHABET = Alphabet(
    frozenset(_MINES + _CLUES + ".-_"),
    "use *, x, m or 9 for a mine and ., -, _ or its clue for a safe cell, or only 1 and 0",
)


def from_text(text: str) -> Layout:
    """The layout in a text."""
    grid = read_grid(text, _ALPHABET)
    shape, mines = _from_symbols(grid.rows)
    if grid.mines not in (None, len(mines)):
        raise ValueError(f"the size line promises {grid.mines} mines; the grid has {len(mines)}")
    return shape, mines


def from_array(values: "ArrayLike") -> Layout:
    """The layout in a two-dimensional array of what a text's cells may be."""
    array = arrays.as_grid(values)
    cells = [[""] * array.shape[1] for _ in range(array.shape[0])]
    given = array.tolist()
    for row, col in places(array.shape):
        cells[row][col] = symbol(text := str(given[row][col]))
        if cells[row][col] not in _ALPHABET.symbols:
            raise ValueError(f"cell ({row}, {col}) is {quoted(text)}; {_ALPHABET.advice}")
    return _from_symbols(["".join(line) for line in cells])


def load(path: files.FilePath) -> Layout:
    """The layout in a file."""
    with files.reading(path) as data:
        if _suffix(path) == ".mbf":
            return mbf.decode(data)
        return from_text(files.decode(data))


def save(path: files.FilePath, shape: Shape, mines: list[Coord]) -> None:
    """Write a layout in the format that the file's name asks for."""
    suffix = _suffix(path)
    if suffix == ".mbf":
        data = mbf.encode(shape, mines)
    else:
        separator, (safe, mine) = (",", "01") if suffix == ".csv" else ("", ".*")
        cells = [[safe] * shape[1] for _ in range(shape[0])]
        for row, col in mines:
            cells[row][col] = mine
        data = "".join(separator.join(line) + "\n" for line in cells).encode()
    files.write(path, data)


def _suffix(path: files.FilePath) -> str:
    if (suffix := files.suffix_of(path)) == ".mine":
        raise ValueError("a .mine file holds a Position, not a Board; use .txt, .csv or .mbf")
    return suffix


def _from_symbols(rows: list[str]) -> Layout:
    shape = len(rows), len(rows[0])
    if set("".join(rows)) <= {"0", "1"}:
        return shape, [(row, col) for row, col in places(shape) if rows[row][col] == "1"]
    mines = {(row, col) for row, col in places(shape) if rows[row][col] in _MINES}
    for row, col in places(shape):
        if (clue := rows[row][col]) in _CLUES:
            count = len(mines.intersection(neighbors(row, col, shape)))
            if count != int(clue):
                raise ValueError(
                    f"cell ({row}, {col}) has the clue {clue} but touches "
                    f"{counted(count, 'mine')}; mend the clue, or write . for it"
                    + ("" if mines else " (a mask may hold only 0 and 1)")
                )
    return shape, sorted(mines)
