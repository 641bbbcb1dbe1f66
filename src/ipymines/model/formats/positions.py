"""A position, which is its rows and a mine count, from text, arrays and files."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from typing import TYPE_CHECKING

from ipymines.model.formats import Marks, files
from ipymines.model.formats.alphabets import (
    BLANK,
    KNOWN_MINE,
    MINE,
    MISSED_MINE,
    POSITIONS,
    WRONG_FLAG,
)
from ipymines.model.formats.cells import SPACE
from ipymines.model.formats.finding import Grid, grids_in, named
from ipymines.model.formats.meanings import Faces, grid_of_array, only_reading, translated
from ipymines.model.grid import neighbors, places
from ipymines.model.words import quoted

if TYPE_CHECKING:
    from numpy.typing import ArrayLike

_AS_FACES = str.maketrans({BLANK: "0", KNOWN_MINE: "F", WRONG_FLAG: "F", MISSED_MINE: "?"})


def from_text(text: str, mines: int | None, marks: Marks | None = None) -> tuple[Faces, int | None]:
    """The rows in a text, and the mine count, if it or the caller gives one."""
    table = POSITIONS.with_marks(marks)
    found = grids_in(text, table)
    grids = [translated(grid, {**_marks_of_mine_file(grid), **table.given}) for grid in found]
    # Which spaces are cells is still a guess, so then even the user's marks must fit the clues.
    accept = partial(_accept, mines=mines, always_check=SPACE in table.given)
    rows, grid = only_reading(grids, POSITIONS, accept)
    return rows, grid.size.mines if grid.size and mines is None else mines


def from_array(values: "ArrayLike", marks: Marks) -> Faces:
    """The rows in an array of a user's marks, among which may be our own marks and numbers."""
    grid = grid_of_array(values, POSITIONS.with_marks(marks).given)
    letters, numbers, *_ = POSITIONS.alphabets
    faces = letters.faces | numbers.faces
    for row, line in enumerate(grid.rows):
        for col, cell in enumerate(line.cells):
            if cell not in faces:
                raise ValueError(f"cell ({row}, {col}) is {named(cell)}; add its meaning to marks=")
    return tuple("".join(faces[cell] for cell in row.cells) for row in grid.rows)


@contextmanager
def reading(path: files.FilePath) -> Iterator[str]:
    """Give a file's text, and add the file's name to any complaint about it."""
    with files.reading(path) as data:
        files.format_of(path, "Position")
        yield files.decode(data)


def save(path: files.FilePath, rows: Sequence[str], mines: int) -> None:
    """Write a position in the format that the file's name asks for, under its size line."""
    header, suffix = f"{len(rows[0])}x{len(rows)}x{mines}", files.format_of(path, "Position")
    if suffix == ".mine":
        if any("*" in row for row in rows):
            raise ValueError(
                "in a .mine file, a mine that went off is read back as a covered cell; "
                "save this position as .txt"
            )
        rows = [row.replace("?", "H") for row in rows]
    elif suffix == ".csv":
        rows = [",".join(row) for row in rows]
    files.write(path, "".join(line + "\n" for line in (header, *rows)).encode())


def _marks_of_mine_file(grid: Grid) -> dict[str, str]:
    """A `.mine` file may hold the layout too. Then `m` is a covered mine, and `M` a flag."""
    used, has_header = grid.marks, grid.size and len(grid.size.shapes) == 1
    if used <= set("012345678hmM") and (has_header or used >= {"m", "M"}):
        return {"m": "?", "M": "F"}
    return {}


def _accept(
    faces: Faces, grid: Grid, checked: bool, mines: int | None, always_check: bool
) -> Faces:
    """The rows, unless the size line has another count, or the marks cannot mean this."""
    stated = grid.size.mines if grid.size else None
    if None not in (stated, mines) and stated != mines:
        raise ValueError(
            f"the size line gives {stated} as the number of mines, not {quoted(mines)}"
        )
    _check_doubts(faces, grid, stated if mines is None else mines)
    shape = len(faces), len(faces[0])
    for row, col in places(shape) if checked or always_check else ():
        if not _fits(faces[row][col], [faces[r][c] for r, c in neighbors(row, col, shape)]):
            line, _, marks, _ = grid.rows[row]
            raise ValueError(
                f"line {line}: cell ({row}, {col}) is {named(marks[col])}, "
                f"which does not fit the marks around it; {POSITIONS.advice}"
            )
    return tuple(line.translate(_AS_FACES) for line in faces)


def _check_doubts(faces: Faces, grid: Grid, total: int | None) -> None:
    """Refuse a reading that could be true, but more likely mistakes another program's marks."""
    used = set("".join(faces))
    # In a grid with no ?, an x may well be the covered cell, and a * a known mine.
    seems_lost = MINE in grid.marks and used & {WRONG_FLAG, MISSED_MINE, BLANK}
    if seems_lost and "?" not in used and not _is_our_lost_game(faces, grid, total):
        raise ValueError(
            "this has a * and no ?, but is not a lost game as ipymines prints one; "
            f"{POSITIONS.advice}"
        )
    if KNOWN_MINE in used and used <= {KNOWN_MINE, "?"} and SPACE in grid.marks:
        raise ValueError(f"no clue shows what these marks and gaps mean; {POSITIONS.advice}")


def _is_our_lost_game(faces: Faces, grid: Grid, total: int | None) -> bool:
    """Whether a grid is in the marks that we print, and shows every mine, as a lost game does."""
    if not grid.marks <= set("012345678F*XM"):
        return False
    shape = len(faces), len(faces[0])
    mines = {(r, c) for r, c in places(shape) if faces[r][c] in (MINE, MISSED_MINE, "F")}
    return total in (None, len(mines)) and all(
        int(faces[row][col]) == len(mines.intersection(neighbors(row, col, shape)))
        for row, col in places(shape)
        if faces[row][col].isdigit()
    )


def _fits(face: str, around: list[str]) -> bool:
    """Whether a game can show this. The grid may be a crop, so mines may lie past its edge."""
    opened = sum(other.isdigit() or other == BLANK for other in around)
    if face.isdigit():
        return around.count(MINE) + around.count(KNOWN_MINE) <= int(face) <= 8 - opened
    return face != BLANK or opened == len(around)
