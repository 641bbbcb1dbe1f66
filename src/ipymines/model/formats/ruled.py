"""The grid that the console prints, ruled with `+---+` and numbered."""

import re
from collections.abc import Callable, Sequence

from ipymines.model.formats.cells import Row, check_side, symbol

_RULE = re.compile(r"\s*+\+(?:-++\+)++\s*")
_ROW_START = re.compile(r"[\s0-9]*+\|")


def draw(faces: Sequence[Sequence[str]], paint: Callable[[str], str] = str) -> str:
    """A ruled grid of faces. `paint` colours a cell once it is padded."""
    width = max(3, *(len(face) for line in faces for face in line))
    margin = len(str(len(faces) - 1))
    indent = " " * (margin + 1)
    rule = indent + "+" + ("-" * width + "+") * len(faces[0])
    numbers = "".join(" " + f"{col:>2}".ljust(width) for col in range(len(faces[0])))
    lines = [indent + numbers.rstrip(), rule]
    for row, line in enumerate(faces):
        cells = "|".join(paint(f"{face:^{width}}") for face in line)
        lines += [f"{row:>{margin}} |{cells}|", rule]
    return "\n".join(lines)


def is_ruled(lines: list[str]) -> bool:
    """Whether there is a ruled grid among these lines."""
    return any(map(_RULE.fullmatch, lines))


def read(lines: list[str]) -> list[Row]:
    """The rows of a ruled grid, where a blank is a 0. The rules show where it begins and ends."""
    rules = [n for n, text in enumerate(lines) if _RULE.fullmatch(text)]
    width = lines[rules[0]].count("+") - 1
    check_side(width, "columns")
    inside = [n for n in range(rules[0], rules[-1]) if lines[n].strip()]
    texts = [(n + 1, lines[n]) for n in inside if not _RULE.fullmatch(lines[n])]
    check_side(len(texts), "rows")
    for n, text in enumerate(lines):
        outside = not rules[0] <= n <= rules[-1] and _ROW_START.match(text)
        short_rule = n == rules[-1] and text.count("+") != width + 1
        row_number_only = n == rules[-1] + 1 and text.strip().isdecimal()
        if outside or short_rule or row_number_only:
            raise ValueError(f"line {n + 1}: the grid is cut short; copy it with all its rules")
    return [_row(line, text, number, width) for number, (line, text) in enumerate(texts)]


def _row(line: int, text: str, number: int, width: int) -> Row:
    if text.count("|") != width + 1:
        raise ValueError(f"line {line} is not a row of {width} cells; give one whole ruled grid")
    before, *cells, after = text.split("|")
    if {before.strip(), after.strip()} - {"", str(number)}:
        raise ValueError(f"line {line} should be row {number}; a row is missing or out of place")
    return Row(line, text, [symbol(cell) or "0" for cell in cells])
