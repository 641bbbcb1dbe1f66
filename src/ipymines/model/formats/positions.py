"""A position, which is its rows and a mine count, from text, arrays and files."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from typing import TYPE_CHECKING

from ipymines.model.formats import Marks, Text, files
from ipymines.model.formats.alphabets import POSITIONS
from ipymines.model.formats.cells import grid_of_array
from ipymines.model.formats.clues import Faces
from ipymines.model.formats.reading import only_reading, read

if TYPE_CHECKING:
    from numpy.typing import ArrayLike


def from_text(
    text: Text, mines: int | None, marks: Marks | None = None, *, is_crop: bool = False
) -> tuple[Faces, int | None]:
    """The rows in a text, and the mine count, if the text or the caller gives one."""
    found = read(text, POSITIONS.with_marks(marks), mines, is_crop)
    return found.faces, found.total


def from_array(values: "ArrayLike", marks: Marks) -> Faces:
    """The rows in an array of a user's marks, among which may be our own marks and numbers."""
    notation = POSITIONS.with_marks(marks)
    letters, numbers, *_ = notation.alphabets
    notation = replace(notation, alphabets=[letters._replace(faces=letters.faces | numbers.faces)])
    return only_reading([grid_of_array(values, notation)], notation).faces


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
