"""A position, which is its rows and a mine count, from text and files."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import partial

from ipymines.model.formats import files
from ipymines.model.formats.alphabets import BLANK, KNOWN_MINES, POSITIONS
from ipymines.model.formats.finding import grids_in
from ipymines.model.formats.readings import Reading, only_reading
from ipymines.model.grid import neighbors, places
from ipymines.model.words import quoted


def from_text(text: str, mines: int | None) -> tuple[tuple[str, ...], int | None]:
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


def _accept(mines: int | None, reading: Reading) -> tuple[str, ...]:
    """The rows, unless the size line has another count, or the marks cannot mean this."""
    size = reading.grid.size
    if size and None not in (size.mines, mines) and size.mines != mines:
        raise ValueError(
            f"the size line gives {size.mines} as the number of mines, not {quoted(mines)}"
        )
    if reading.checked:
        _check_clues(reading)
    return tuple(line.replace(BLANK, "0") for line in reading.faces)


def _check_clues(reading: Reading) -> None:
    """Refuse what no game shows. The grid may be a crop, so cells past its edge may be mines."""
    faces, marks = reading.faces, reading.grid.rows
    shape = len(faces), len(faces[0])
    for row, col in places(shape):
        if (face := faces[row][col]) in "?F*":
            continue
        near = [(faces[r][c], marks[r][c]) for r, c in neighbors(row, col, shape)]
        unopened = sum(other in "?F*" for other, _ in near)
        # A flag may be wrong, but a mark that is only taken for one must fit.
        mines = sum(other == "*" or (other == "F" and mark in KNOWN_MINES) for other, mark in near)
        if unopened if face == BLANK else not mines <= int(face) <= unopened + 8 - len(near):
            raise ValueError(
                f"line {reading.grid.lines[row]}: cell ({row}, {col}) is {quoted(marks[row][col])},"
                f" which does not fit the marks around it; {POSITIONS.advice}"
            )
