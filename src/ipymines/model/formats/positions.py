"""A position, which is its rows and a mine count, from text and files."""

from collections.abc import Sequence

from ipymines.model.checks import as_int
from ipymines.model.formats import files
from ipymines.model.formats.cells import Alphabet
from ipymines.model.formats.text import read_grid, size_line

_ALPHABET = Alphabet(
    frozenset("012345678?hf*"),
    "use ? or H for a covered cell, F for a flag and 0-8 for an open one",
)


def from_text(text: str, mines: int | None) -> tuple[tuple[str, ...], int]:
    """The rows in a text, and the mine count that it or the caller gives."""
    given = None if mines is None else as_int(mines, "mines", least=0)
    rows, stated = read_grid(text, _ALPHABET)
    total = stated if given is None else given
    if total is None:
        raise ValueError(
            "the total number of mines is missing; give mines= (--mines on the command line), "
            "or begin with a line WIDTHxHEIGHTxMINES"
        )
    if stated not in (None, total):
        raise ValueError(f"the size line gives {stated} as the number of mines, not {total}")
    return tuple(row.upper().replace("H", "?") for row in rows), total


def load(path: files.FilePath, mines: int | None) -> tuple[tuple[str, ...], int]:
    """The rows and mine count in a file."""
    with files.reading(path) as data:
        _suffix(path)
        return from_text(files.decode(data), mines)


def save(path: files.FilePath, rows: Sequence[str], mines: int) -> None:
    """Write a position in the format that the file's name asks for, under its size line."""
    header, suffix = size_line((len(rows), len(rows[0])), mines), _suffix(path)
    if suffix == ".mine":
        if any("*" in row for row in rows):
            raise ValueError("a .mine file cannot hold a mine that went off; save it as .txt")
        rows = [row.replace("?", "H") for row in rows]
    elif suffix == ".csv":
        rows = [",".join(row) for row in rows]
    files.write(path, "".join(line + "\n" for line in (header, *rows)).encode())


def _suffix(path: files.FilePath) -> str:
    if (suffix := files.suffix_of(path)) == ".mbf":
        raise ValueError("an .mbf file holds a Board, not a Position; use .mine, .txt or .csv")
    return suffix
