"""A grid as Python and NumPy print it: `[[0 1] [1 0]]`, where a row may span lines."""

import re

from ipymines.model.checks import MAX_SIDE
from ipymines.model.formats.cells import Row, mark_of

_OPENING = re.compile(r"^[ \t]*+(?:(?:np\.)?array\()?\[(?=\s*+\[)", re.MULTILINE)
_ROW = re.compile(r"[\s,]*+\[([^\[\]]*+)\]")
_CELL = re.compile(r"""' '|" "|[^\s,]+""")
_CLOSING = re.compile(r"[\s,]*+\](?:\)|,[^\[\]]*+)?\s*+")


def read(text: str) -> list[Row] | None:
    """The rows of the printed array in a text, if there is one."""
    if not (opening := _OPENING.search(text)):
        return None
    rows: list[Row] = []
    at = opening.end()
    if re.search(r"\s\.\.\.[\s,]", text[at:]):
        raise ValueError("NumPy left cells out of this array (...); save it with numpy.savetxt")
    while row := _ROW.match(text, at):
        if max(len(rows) + 1, len(cells := _CELL.findall(row[1]))) > MAX_SIDE:
            raise ValueError(f"a board has at most {MAX_SIDE} rows and at most {MAX_SIDE} columns")
        rows.append(Row(_line_at(text, row.start(1)), row[1], [mark_of(cell) for cell in cells]))
        at = row.end()
    if not _CLOSING.fullmatch(text, at):
        raise ValueError(
            f"line {_line_at(text, at)}: the array is cut short or has more after it; "
            "give one two-dimensional array, with all its brackets"
        )
    return rows


def _line_at(text: str, index: int) -> int:
    return text.count("\n", 0, index) + 1
