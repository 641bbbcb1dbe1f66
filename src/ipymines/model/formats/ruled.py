"""The grid that the console prints, ruled with `+---+` and numbered."""

import re
from collections.abc import Callable, Sequence

from ipymines.model.checks import as_shape
from ipymines.model.formats.cells import SPACE, Row, mark_of
from ipymines.model.grid import Coord

_RULE = re.compile(r"\s*+\+(?:-++\+)++\s*")
_ONE_CELL = re.compile(r"\|(?: . |.)\|")
_ROW_START = re.compile(r"[\s0-9]*+\|")


def draw(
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


def read(lines: list[str]) -> list[Row] | None:
    """The rows of the ruled grid among these lines, if there is one."""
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
    blank = SPACE if any("0" in row.cells for row in rows) else "0"
    return [row._replace(cells=[cell or blank for cell in row.cells]) for row in rows]


def _row(line: int, text: str, number: int, width: int) -> Row:
    if text.count("|") != width + 1:
        raise ValueError(f"line {line} is not a row of {width} cells; give one whole ruled grid")
    before, *cells, after = text.split("|")
    if {before.strip(), after.strip()} - {"", str(number)}:
        raise ValueError(f"line {line} should be row {number}; a row is missing or out of place")
    return Row(line, text, [mark_of(cell) for cell in cells])
