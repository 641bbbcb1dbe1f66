"""A position, which is its rows and a mine count, from text and files."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import partial

from ipymines.model.formats import files
from ipymines.model.formats.alphabets import BLANK, KNOWN_MINE, MINE, POSITIONS
from ipymines.model.formats.finding import Grid, grids_in
from ipymines.model.formats.meanings import Faces, only_reading
from ipymines.model.grid import neighbors, places
from ipymines.model.words import quoted


def from_text(text: str, mines: int | None) -> tuple[Faces, int | None]:
    """The rows in a text, and the mine count, if it or the caller gives one."""
    rows, grid = only_reading(grids_in(text, POSITIONS), POSITIONS, partial(_accept, mines))
    return rows, grid.size.mines if grid.size and mines is None else mines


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


def _accept(mines: int | None, faces: Faces, grid: Grid, checked: bool) -> Faces:
    """The rows, unless the size line has another count, or the marks cannot mean this."""
    if grid.size and None not in (stated := grid.size.mines, mines) and stated != mines:
        raise ValueError(
            f"the size line gives {stated} as the number of mines, not {quoted(mines)}"
        )
    shape = len(faces), len(faces[0])
    for row, col in places(shape) if checked else ():
        if not _fits(faces[row][col], [faces[r][c] for r, c in neighbors(row, col, shape)]):
            line, _, marks, _ = grid.rows[row]
            raise ValueError(
                f"line {line}: cell ({row}, {col}) is {quoted(marks[col])}, "
                f"which does not fit the marks around it; {POSITIONS.advice}"
            )
    return tuple(line.replace(BLANK, "0").replace(KNOWN_MINE, "F") for line in faces)


def _fits(face: str, around: list[str]) -> bool:
    """Whether a game can show this. The grid may be a crop, so mines may lie past its edge."""
    opened = sum(other.isdigit() or other == BLANK for other in around)
    if face.isdigit():
        return around.count(MINE) + around.count(KNOWN_MINE) <= int(face) <= 8 - opened
    return face != BLANK or opened == len(around)
