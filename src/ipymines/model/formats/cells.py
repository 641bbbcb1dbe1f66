"""One line of text as a row of cells."""

import csv
import re
from typing import NamedTuple

SPACE = "␣"  # the mark of a cell that was written as a space
Lines = dict[int, str]  # by their numbers, from 1

_EMOJI = ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight"]
_SPELLINGS = {
    **dict.fromkeys(["true", "wahr", "vrai", "verdadero"], "1"),
    **dict.fromkeys(["false", "falsch", "faux", "falso"], "0"),
    **{f":{name}:": str(clue) for clue, name in enumerate(_EMOJI)},
    **dict.fromkeys([":bomb:", ":boom:"], "*"),
    " ": SPACE,
}
_DECIMAL = re.compile(r"-?[0-9]++(?=[.,e])(?:[.,][0-9]*+)?(?:e[+-]?[0-9]++)?")
# Alone on a line, these are one number, and not a row of clues and dots.
_LONE_NUMBER = re.compile(r"[01]\.0+|-?[0-9]\.0+e\+0+")
_LIST = re.compile(r"\s*+\[([^\[\]]*+)\],?\s*+")
_QUOTES = "\"'"


class Row(NamedTuple):
    """A line's number, from 1, its text and its cells. `parted` cells had separators."""

    line: int
    text: str
    cells: list[str]
    parted: bool = True

    @property
    def indent(self) -> int:
        """How far the text stands from the left edge."""
        return len(self.text) - len(self.text.lstrip())

    def symbols(self) -> set[str]:
        """The cells other than numbers, which in any alphabet may be labels."""
        return {cell for cell in set(self.cells) if cell and not cell.isdecimal()}


def mark_of(cell: str) -> str:
    """A cell's plainest spelling: `1` for `1.0`, `1,00`, `1.0e+00` or `TRUE`."""
    cell = cell.strip().strip(_QUOTES).lower()
    if _DECIMAL.fullmatch(cell) and (number := float(cell.replace(",", "."))).is_integer():
        return f"{number:zg}"
    return _SPELLINGS.get(cell, cell)


def split(line: int, text: str) -> Row:
    """Part a line at its separators or, where it has none, into characters."""
    bare = listed[1] if (listed := _LIST.fullmatch(text)) else text
    fields = bare.split()
    if (separator := separator_in(bare)) and separator != " ":
        fields = next(csv.reader([bare.strip(" ")], delimiter=separator, skipinitialspace=True))
    while fields and not fields[-1].strip():
        fields.pop()
    whole = "".join(fields).strip().strip(_QUOTES).lower()
    if len(fields) != 1 or whole in _SPELLINGS or _LONE_NUMBER.fullmatch(whole):
        return Row(line, text, [mark_of(field) for field in fields])
    return Row(line, text, list("".join(whole.split())), parted=False)


def separator_in(text: str) -> str | None:
    """What parts a line's cells. A comma beside a semicolon or a tab is a decimal point."""
    return next((mark for mark in ";\t, " if mark in text.strip()), None)
