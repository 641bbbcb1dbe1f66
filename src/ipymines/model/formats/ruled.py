"""The grid that the console prints, ruled with `+---+` and numbered."""

import re
from collections.abc import Sequence

from ipymines.model.formats.cells import Row, check_side, symbol

_RULE = re.compile(r"\s*+\+(?:-++\+)++\s*")


def draw(faces: Sequence[Sequence[str]]) -> str:
    """A ruled grid of faces, each one character wide."""
    margin = len(str(len(faces) - 1))
    indent = " " * (margin + 1)
    rule = indent + "+---" * len(faces[0]) + "+"
    numbers = "".join(f" {col:>2}".ljust(4) for col in range(len(faces[0])))
    lines = [(indent + numbers).rstrip(), rule]
    for row, line in enumerate(faces):
        lines += [f"{row:>{margin}} | {' | '.join(line)} |", rule]
    return "\n".join(lines)


def is_ruled(lines: list[str]) -> bool:
    """Whether there is a ruled grid among these lines."""
    return any(map(_RULE.fullmatch, lines))


def read(lines: list[str]) -> list[Row]:
    """The rows of a ruled grid, where a blank is a 0. The rules show where it begins and ends."""
    marked = [n for n, text in enumerate(lines) if "|" in text or _RULE.fullmatch(text)]
    rules = [n for n in marked if _RULE.fullmatch(lines[n])]
    for stray in marked:
        if not rules[0] <= stray <= rules[-1] and lines[stray].strip(" 0123456789")[0] == "|":
            raise ValueError(f"line {stray + 1}: the grid is cut short; copy it with all its rules")
    if (cut := "".join(lines[rules[-1] + 1 : rules[-1] + 2]).strip()).isdecimal():
        raise ValueError(f"line {rules[-1] + 2}: the grid is cut short in row {cut[:3]}")
    width = lines[rules[0]].count("+") - 1
    check_side(width, "columns")
    inside = [n for n in range(rules[0], rules[-1]) if lines[n].strip()]
    texts = [(n + 1, lines[n]) for n in inside if not _RULE.fullmatch(lines[n])]
    return [_row(line, text, number, width) for number, (line, text) in enumerate(texts)]


def _row(line: int, text: str, number: int, width: int) -> Row:
    if text.count("|") != width + 1:
        raise ValueError(f"line {line} is not a row of {width} cells; give one whole ruled grid")
    before, *cells, after = text.split("|")
    if {before.strip(), after.strip()} - {"", str(number)}:
        raise ValueError(f"line {line} should be row {number}; a row is missing or out of place")
    return Row(line, text, [symbol(cell) or "0" for cell in cells])
