"""Finding a text's grid of marks and its size line, however it was typed, printed or exported."""

import re
from collections import Counter
from collections.abc import Callable, Iterable
from itertools import pairwise
from typing import NamedTuple, TypeVar

from ipymines.model.checks import MAX_SIDE, as_shape
from ipymines.model.formats import plain, printed
from ipymines.model.formats.alphabets import Table
from ipymines.model.formats.cells import (
    SPACE,
    Lines,
    Row,
    cleaned,
    marks_in,
    separator_in,
    sheet_separator_in,
)
from ipymines.model.formats.files import check_size
from ipymines.model.formats.spaces import spacings
from ipymines.model.grid import Shape
from ipymines.model.words import counted, quoted

_Found = TypeVar("_Found")

_SIZE_OF_A_FILE = re.compile(r"(?P<cols>[0-9]{1,9})x(?P<rows>[0-9]{1,9})x(?P<mines>[0-9]{1,9})")
_SIZE_OF_A_REPR = re.compile(
    r"<\w+ (?P<rows>\d{1,3})x(?P<cols>\d{1,3}) with (?P<mines>\d[\d,]{,8}) \w+>"
)
_AND = r"(?:\s*+[x×,;]\s*+|\s++)"
_BARE_SIZE = re.compile(rf"([1-9][0-9]{{0,2}}){_AND}([1-9][0-9]{{0,2}})(?:{_AND}([0-9]{{1,5}}))?")
_TOP_LINES = 1000
_MOST_LINES = 3 * MAX_SIDE
_LONGEST_LINE = 40 * MAX_SIDE  # numpy.savetxt takes 25 characters for a cell


class Size(NamedTuple):
    """What a size line promises. Bare numbers may give the rows first or the columns."""

    line: int
    shapes: list[Shape]
    mines: int | None


class Grid(NamedTuple):
    """A rectangle of marks that some alphabet has, and its size line."""

    rows: list[Row]
    size: Size | None = None

    @property
    def marks(self) -> set[str]:
        """The marks that it uses."""
        return marks_in(self.rows)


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
    lines = cleaned(text).splitlines()
    sizes = _sizes_in(lines, table)
    if rows := printed.ruled_rows(lines, table.given) or printed.array_rows("\n".join(lines)):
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


def _sizes_in(lines: list[str], table: Table) -> list[Size | None]:
    """The size line, or None if there is none, or both if the line may also be a row."""
    top, marks = enumerate(lines[:_TOP_LINES], 1), table.marks
    filled = [(line, bare) for line, text in top if (bare := text.strip().strip(',;"').lower())]
    for (line, text), (_, below) in pairwise([*filled, (0, "")]):
        used = set(text) - set(" \t,;")
        if match := _SIZE_OF_A_FILE.fullmatch(text) or _SIZE_OF_A_REPR.fullmatch(text):
            rows, cols, mines = (int(match[n].replace(",", "")) for n in ("rows", "cols", "mines"))
            if used <= table.alphabets[0].faces.keys() and cols != len(text):
                return [Size(line, [(rows, cols)], mines), None]  # 1x2x1 is also a layout's row
            return [Size(line, [as_shape(rows, cols)], mines)]
        if below and (match := _BARE_SIZE.fullmatch(text)):
            shape = int(match[1]), int(match[2])
            size = Size(line, [shape, shape[::-1]], int(match[3]) if match[3] else None)
            # To be a row, it must be written like the row below it, whose cells may be gaps.
            separator = separator_in(text)
            alike = separator == separator_in(below) and (separator or used & set(below))
            lined_up = _lines_up_with_gaps(lines[line - 1], lines[line])
            return [size, None] if alike or lined_up else [size]
        if used <= marks and not text.isalpha():
            break  # the grid has begun
    return [None]


def _lines_up_with_gaps(text: str, below: str) -> bool:
    """Whether two lines have equally many places for a cell, counting the empty ones."""
    if separator := sheet_separator_in(text + below):
        return text.count(separator) == below.count(separator) > 0
    indent = len(text) - len(text.lstrip())
    has_gaps = " " in below[indent:] or bool(below[:indent].strip())
    return len(text) == len(below) and " " in text.strip() and has_gaps


def _plain_grid(lines: Lines, size: Size | None, table: Table) -> Grid:
    return _checked(plain.read(lines, table, sized=bool(size)), size, table)


def _checked(rows: list[Row], size: Size | None, table: Table) -> Grid:
    if not rows:
        raise ValueError(f"there is no grid here; give a row a line, and {table.advice}")
    [(width, _)] = Counter(len(row.cells) for row in rows).most_common(1)
    shape = as_shape(len(rows), width)
    usual, marks = next(row for row in rows if len(row.cells) == width), table.likeliest_marks(rows)
    for number, row in enumerate(rows):
        ends_empty = len(row.cells) < width and row.text.rstrip(" ").endswith((",", ";", "\t"))
        cells = enumerate([*row.cells, ""] if ends_empty else row.cells)
        for col, cell in sorted(cells, key=lambda each: not each[1]):  # blame an empty one last
            if cell not in marks:
                place = f"line {row.line}: cell ({number}, {col})"
                raise ValueError(f"{place} is {named(cell)}; {table.advice_on(cell)}")
        if len(row.cells) != width:
            raise ValueError(
                f"line {row.line}: row {number} has {counted(len(row.cells), 'cell')}, "
                f"but line {usual.line} has {width}; make every row the same length"
            )
    if size and rows[0].line < size.line:
        raise ValueError(f"line {rows[0].line} is above the size line; move or remove it")
    if size and shape not in size.shapes:
        raise ValueError(
            f"line {size.line} promises {in_words(size.shapes[0])}, but the grid has "
            f"{in_words(shape)}; it could be cut short, or the size could be wrong"
            + (f"; if that line is a row, {table.advice}" if len(size.shapes) > 1 else "")
        )
    return Grid(rows, size)


def named(mark: str) -> str:
    """A cell's mark, for an error message."""
    return "empty" if mark in ("", SPACE) else quoted(mark)


def in_words(shape: Shape) -> str:
    """`2 rows of 3 cells`."""
    return f"{counted(shape[0], 'row')} of {counted(shape[1], 'cell')}"
