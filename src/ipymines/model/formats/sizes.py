"""The line above a grid that gives its size."""

import re
from itertools import pairwise
from typing import NamedTuple

from ipymines.model.checks import as_shape
from ipymines.model.formats.alphabets import Table
from ipymines.model.formats.cells import separator_in
from ipymines.model.grid import Shape

_OF_A_FILE = re.compile(r"(?P<cols>[0-9]{1,9})x(?P<rows>[0-9]{1,9})x(?P<mines>[0-9]{1,9})")
_OF_A_REPR = re.compile(
    r"<\w+ (?P<rows>\d{1,3})x(?P<cols>\d{1,3}) with (?P<mines>\d[\d,]{,8}) \w+>"
)
_AND = r"(?:\s*+[x×,;]\s*+|\s++)"
_BARE = re.compile(rf"([1-9][0-9]{{0,2}}){_AND}([1-9][0-9]{{0,2}})(?:{_AND}([0-9]{{1,5}}))?")
_TOP_LINES = 1000


class Size(NamedTuple):
    """What a size line promises. Bare numbers may give the rows first or the columns."""

    line: int
    shapes: list[Shape]
    mines: int | None


def sizes_in(lines: list[str], table: Table) -> list[Size | None]:
    """The size line, or None if there is none, or both if the line may also be a row."""
    top, marks = enumerate(lines[:_TOP_LINES], 1), table.marks
    filled = [(line, bare) for line, text in top if (bare := text.strip().strip(',;"').lower())]
    for (line, text), (_, below) in pairwise([*filled, (0, "")]):
        used = set(text) - set(" \t,;")
        if match := _OF_A_FILE.fullmatch(text) or _OF_A_REPR.fullmatch(text):
            rows, cols, mines = (int(match[n].replace(",", "")) for n in ("rows", "cols", "mines"))
            if used <= table.alphabets[0].faces.keys() and cols != len(text):
                return [Size(line, [(rows, cols)], mines), None]  # 1x2x1 is also a layout's row
            return [Size(line, [as_shape(rows, cols)], mines)]
        if below and (match := _BARE.fullmatch(text)):
            shape = int(match[1]), int(match[2])
            size = Size(line, [shape, shape[::-1]], int(match[3]) if match[3] else None)
            # To be a row, it must be written like the row below it.
            separator = separator_in(text)
            alike = separator == separator_in(below) and (separator or used & set(below))
            return [size, None] if alike else [size]
        if used <= marks and not text.isalpha():
            break  # the grid has begun
    return [None]
