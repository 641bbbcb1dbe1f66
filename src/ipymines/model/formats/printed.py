"""Grids whose edges a program has marked: the console's with `+---+`, and arrays with brackets."""

import re
from collections.abc import Callable, Container, Sequence

from ipymines.model.checks import as_shape
from ipymines.model.formats.cells import SPACE, Row, mark_of
from ipymines.model.grid import Coord

_RULE = re.compile(r"\s*+\+(?:-++\+)++\s*")
_ONE_CELL = re.compile(r"\|(?: . |.)\|")
_ROW_START = re.compile(r"[\s0-9]*+\|")

_ARRAY_START = re.compile(r"^[ \t]*+(?:(?:np\.)?array\()?\[(?=\s*+\[)", re.MULTILINE)
_ARRAY_ROW = re.compile(r"[\s,]*+\[([^\[\]]*+)\]")
_ARRAY_CELL = re.compile(r"""' '|" "|[^\s,]+""")
_NOTE = r"\n\s*+(?=.*[^\W\d_]{3})[^\[\]]*+"
_ARRAY_END = re.compile(rf"[\s,]*+\](?:\)|,[^\[\]]*+)?(?:[ \t]*+{_NOTE}|\s*+)")


def ruled(
    faces: Sequence[Sequence[str]], paint: Callable[[str], str] = str, first: Coord = (0, 0)
) -> str:
    """A ruled grid of faces, numbered from the `first` cell. `paint` colours a padded cell."""
    (top, left), cols = first, len(faces[0])
    width = max(3, *(len(face) for line in faces for face in line))
    margin = len(str(top + len(faces) - 1))
    indent = " " * (margin + 1)
    rule = indent + "+" + ("-" * width + "+") * cols
    numbers = "".join(" " + f"{col:>2}".ljust(width) for col in range(left, left + cols))
    lines = [indent + numbers.rstrip(), rule]
    for row, line in enumerate(faces, top):
        cells = "|".join(paint(f"{face:^{width}}") for face in line)
        lines += [f"{row:>{margin}} |{cells}|", rule]
    return "\n".join(lines)


def ruled_rows(lines: list[str], given: Container[str]) -> list[Row] | None:
    """The rows of the ruled grid among these lines, if any. `given` holds the user's marks."""
    rules = [n for n, text in enumerate(lines) if _RULE.fullmatch(text)]
    if not rules:
        return None
    width = lines[rules[0]].count("+") - 1
    inside = [n for n in range(rules[0], rules[-1]) if lines[n].strip()]
    texts = [(n + 1, lines[n]) for n in inside if not _RULE.fullmatch(lines[n])]
    as_shape(len(texts) or 1, width)
    for n, text in enumerate(lines):
        outside = not rules[0] <= n <= rules[-1] and _ROW_START.match(text)
        short_rule = n == rules[-1] and text.count("+") != width + 1
        row_number_only = n == rules[-1] + 1 and text.strip().isdecimal()
        if outside or short_rule or row_number_only:
            raise ValueError(f"line {n + 1}: the grid is cut short; copy it with all its rules")
    if width == 1 and (len(rules) <= len(texts) or not all(_ONE_CELL.search(t) for _, t in texts)):
        return None  # only a frame around the rows
    rows = [_row(line, text, number, width) for number, (line, text) in enumerate(texts)]
    # The console leaves a 0 blank. Beside a written 0, a blank may mean something else.
    in_doubt = SPACE in given or "0" in given or any("0" in row.cells for row in rows)
    blank = SPACE if in_doubt else "0"
    return [row._replace(cells=[cell or blank for cell in row.cells]) for row in rows]


def _row(line: int, text: str, number: int, width: int) -> Row:
    if text.count("|") != width + 1:
        raise ValueError(f"line {line} is not a row of {width} cells; give one whole ruled grid")
    before, *cells, after = text.split("|")
    if {before.strip(), after.strip()} - {"", str(number)}:
        raise ValueError(f"line {line} should be row {number}; a row is missing or out of place")
    return Row(line, text, [mark_of(cell) for cell in cells])


def array_rows(text: str) -> list[Row] | None:
    """The rows of a printed array such as `[[0 1] [1 0]]`, if any. A row may span lines."""
    if not (start := _ARRAY_START.search(text)):
        return None
    rows: list[Row] = []
    at = start.end()
    if re.search(r"\s\.\.\.[\s,]", text[at:]):
        raise ValueError("NumPy left cells out of this array (...); save it with numpy.savetxt")
    while row := _ARRAY_ROW.match(text, at):
        cells = _ARRAY_CELL.findall(row[1])
        as_shape(len(rows) + 1, len(cells) or 1)  # stop at once past the limit
        rows.append(Row(_line_at(text, row.start(1)), row[1], [mark_of(cell) for cell in cells]))
        at = row.end()
    if not _ARRAY_END.fullmatch(text, at):
        raise ValueError(
            f"line {_line_at(text, at)}: the array is cut short or has more after it; "
            "give one two-dimensional array, with all its brackets"
        )
    return rows


def _line_at(text: str, index: int) -> int:
    return text.count("\n", 0, index) + 1
