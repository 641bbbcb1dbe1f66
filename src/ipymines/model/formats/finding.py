"""Finding the grid of marks in a text, however it was typed, printed or exported."""

import re
from collections import Counter
from collections.abc import Callable, Iterable
from typing import NamedTuple, TypeVar

from ipymines.model.checks import MAX_SIDE, as_shape
from ipymines.model.formats import brackets, plain, ruled
from ipymines.model.formats.alphabets import Table
from ipymines.model.formats.cells import Lines, Row
from ipymines.model.formats.files import check_size
from ipymines.model.formats.sizes import Size, sizes_in
from ipymines.model.formats.spaces import spacings
from ipymines.model.grid import Shape
from ipymines.model.words import counted, quoted

_Found = TypeVar("_Found")

# Not part of any grid: a byte-order mark, a zero-width space, DOS's end of file, what makes a
# digit an emoji, a terminal's colours and a chat's code fence.
_NOISE = re.compile(r"[\ufeff\u200b\x1a\ufe0f\u20e3]|\x1b\[[0-9;]{0,20}m|```(?:text|txt|csv|tsv)?")
_SPOILER = re.compile(r"\|\|(:\w{1,9}:|[^\s|])\|\|")
_LOOKALIKES: dict[int, int | str] = {
    **str.maketrans("│┃║─━═┌┬┐├┼┤└┴┘╔╗╚╝\xa0−", "|||---+++++++++++++ -"),
    **{code + 0xFEE0: chr(code) for code in range(0x21, 0x7F)},  # an East Asian keyboard's
    ord("…"): "...",  # what a word processor makes of three safe cells
}
_MOST_LINES = 3 * MAX_SIDE
_LONGEST_LINE = 40 * MAX_SIDE  # numpy.savetxt takes 25 characters for a cell


class Grid(NamedTuple):
    """A rectangle of marks that some alphabet has, and its size line."""

    rows: list[Row]
    size: Size | None = None


def surviving(attempt: Callable[..., _Found], ways: Iterable[Iterable[object]]) -> list[_Found]:
    """What `attempt` makes of each way that it does not refuse; if none, its first complaint."""
    found, complaints = [], []
    for way in ways:
        try:
            found.append(attempt(*way))
        except ValueError as complaint:
            complaints.append(complaint)
    if not found:
        raise complaints[0]
    return found


def grids_in(text: str, table: Table) -> list[Grid]:
    """Every grid that a text can be taken for."""
    if not isinstance(text, str):
        raise TypeError(f"text must be a string, not {type(text).__name__}; load() reads a file")
    check_size(len(text))
    lines = _SPOILER.sub(r"\1 ", _NOISE.sub("", text)).translate(_LOOKALIKES).splitlines()
    sizes = sizes_in(lines, table)
    if rows := ruled.read(lines) or brackets.read("\n".join(lines)):
        return surviving(_checked, [(rows, size, table) for size in sizes])
    filled = {line: text for line, text in enumerate(lines, 1) if text}
    if len(filled) > _MOST_LINES or any(len(text) > _LONGEST_LINE for text in filled.values()):
        raise ValueError(f"a board has at most {MAX_SIDE} rows and at most {MAX_SIDE} columns")
    ways = [
        (spaced, size, table)
        for size in sizes
        for spaced in spacings(filled | {size.line: ""} if size else filled, table, bool(size))
    ]
    return surviving(_plain_grid, ways)


def _plain_grid(lines: Lines, size: Size | None, table: Table) -> Grid:
    return _checked(plain.read(lines, table, sized=bool(size)), size, table)


def _checked(rows: list[Row], size: Size | None, table: Table) -> Grid:
    if not rows:
        raise ValueError(f"there is no grid here; give a row a line, and {table.advice}")
    [(width, _)] = Counter(len(row.cells) for row in rows).most_common(1)
    shape = as_shape(len(rows), width)
    usual, marks = next(row for row in rows if len(row.cells) == width), table.likeliest_marks(rows)
    for number, row in enumerate(rows):
        for col, cell in enumerate(row.cells):
            if cell not in marks:
                found = quoted(cell) if cell else "empty"
                raise ValueError(
                    f"line {row.line}: cell ({number}, {col}) is {found}; {table.advice}"
                )
        if len(row.cells) != width:
            raise ValueError(
                f"line {row.line}: row {number} has {counted(len(row.cells), 'cell')}, "
                f"but line {usual.line} has {width}; make every row the same length"
            )
    if size and shape not in size.shapes:
        raise ValueError(
            f"line {size.line} promises {in_words(size.shapes[0])}, but the grid has "
            f"{in_words(shape)}; it could be cut short, or the size could be wrong"
        )
    return Grid(rows, size)


def in_words(shape: Shape) -> str:
    """`2 rows of 3 cells`."""
    return f"{counted(shape[0], 'row')} of {counted(shape[1], 'cell')}"
