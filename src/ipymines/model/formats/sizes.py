"""The line above a grid that gives its size."""

import re
from typing import NamedTuple

from ipymines.model.checks import as_shape
from ipymines.model.formats.alphabets import Table
from ipymines.model.formats.cells import separator_in
from ipymines.model.grid import Shape

_SIZE_LINES = (
    re.compile(r"(?P<cols>[0-9]{1,9})x(?P<rows>[0-9]{1,9})x(?P<mines>[0-9]{1,9})"),
    re.compile(
        r"<(?:board|position) (?P<rows>[0-9]{1,3})x(?P<cols>[0-9]{1,3}) "
        r"with (?P<mines>[0-9][0-9,]{0,8}) mines?>"
    ),
)
_AND = r"(?:\s*+[x×,;]\s*+|\s++)"
_BARE_SIZE = re.compile(rf"([1-9][0-9]{{0,2}})(?:{_AND}([1-9][0-9]{{0,2}})(?:{_AND}(\d{{1,5}}))?)?")
_TOP_LINES = 1000


class Size(NamedTuple):
    """What a size line promises. Bare numbers may give the rows first or the columns."""

    line: int
    shapes: list[Shape]
    mines: int | None


def size_lines(lines: list[str], table: Table) -> list[Size | None]:
    """The size line, or None if there is none, or both if the line may also be a row."""
    top = enumerate(lines[:_TOP_LINES], 1)
    filled = [(line, bare) for line, text in top if (bare := text.strip().strip(',;"').lower())]
    in_grid = False
    for index, (line, text) in enumerate(filled):
        below = [other for _, other in filled[index + 1 :]]
        used = set(text) - set(" \t,;")
        is_row = used <= table.alphabets[0].faces.keys()
        if match := next(filter(None, (form.fullmatch(text) for form in _SIZE_LINES)), None):
            rows, cols, mines = (int(match[n].replace(",", "")) for n in ("rows", "cols", "mines"))
            if is_row and cols != len(text):  # where x is a mine, 1x2x1 is also a row
                return [Size(line, [(rows, cols)], mines), None]
            return [Size(line, [as_shape(rows, cols)], mines)]
        if below and not in_grid and text != "1" and (match := _BARE_SIZE.fullmatch(text)):
            shape = int(match[1]), int(match[2] or match[1])
            size = Size(line, [shape, shape[::-1]], int(match[3]) if match[3] else None)
            return [size] if match[2] and _is_unlike(text, below) else [size, None]
        if is_row:
            break
        in_grid = in_grid or used <= table.marks
    return [None]


def _is_unlike(text: str, below: list[str]) -> bool:
    """Whether a line of numbers is written so unlike the rows below that it cannot be one."""
    if separator := separator_in(text):
        return separator != separator_in(below[0])
    return set(text).isdisjoint("".join(below))
