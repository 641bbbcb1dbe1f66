"""One line of text as a row of cells, each in its plainest spelling."""

import csv
import re
from collections.abc import Container
from typing import NamedTuple

SPACE = "␣"  # the mark of a cell that was written as a space, or left empty
WRITTEN_BLANKS = set("0.-_·")  # beside these, an empty cell is more likely a slip than a blank
Lines = dict[int, str]  # by their numbers, from 1

# Not part of any grid: a byte-order mark, a zero-width space, DOS's end of file, what makes a
# digit an emoji, a terminal's colours, a chat's code fence, and the extra return that
# `csv.writer` leaves on Windows.
_NOISE = re.compile(
    r"[\ufeff\u200b\x1a\ufe0f\u20e3]|\x1b\[[0-9;]{0,20}m|```(?:text|txt|csv|tsv)?|\r(?=\r\n)"
)
_SPOILER = re.compile(r"\|\|(:\w{1,9}:|[^\s|])\|\|")
_LOOKALIKES: dict[int, int | str] = {
    **str.maketrans("│┃║─━═┌┬┐├┼┤└┴┘╔╗╚╝\xa0−", "|||---+++++++++++++ -"),
    **{code + 0xFEE0: chr(code) for code in range(0x21, 0x7F)},  # an East Asian keyboard's
    ord("…"): "...",  # what a word processor makes of three safe cells
}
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


def marks_in(rows: list[Row]) -> set[str]:
    """The marks that these rows use."""
    return {cell for row in rows for cell in row.cells}


def cleaned(text: str) -> str:
    """A text without what a chat, a terminal or a word processor added to it."""
    return _SPOILER.sub(r"\1 ", _NOISE.sub("", text)).translate(_LOOKALIKES)


def mark_of(cell: str) -> str:
    """A cell's plainest spelling: `1` for `1.0`, `1,00`, `1.0e+00` or `TRUE`.

    A lone letter keeps its case, since `m` and `M` can differ.
    """
    cell = cell.strip().strip(_QUOTES)
    cell = cell.lower() if len(cell) > 1 else cell
    if _DECIMAL.fullmatch(cell) and (number := float(cell.replace(",", "."))).is_integer():
        return f"{number:zg}"
    return _SPELLINGS.get(cell, cell)


def mark_of_value(value: object) -> str:
    """The mark that an item of an array, or a key of `marks=`, stands for."""
    return mark_of(cleaned(f"'{value}'")) or SPACE


def split(line: int, text: str, long_marks: Container[str] = ()) -> Row:
    """Part a line at its separators or, if it has none and is not one mark, into characters."""
    bare = listed[1] if (listed := _LIST.fullmatch(text)) else text
    fields = bare.split()
    if (separator := separator_in(bare)) and separator != " ":
        fields = _fields(bare, separator)
    while fields and not fields[-1].strip():
        fields.pop()
    whole = "".join(fields).strip().strip(_QUOTES)
    word = whole.lower()
    if len(fields) != 1 or word in _SPELLINGS or word in long_marks or _LONE_NUMBER.fullmatch(word):
        return Row(line, text, [mark_of(field) for field in fields])
    return Row(line, text, list("".join(whole.split())), parted=False)


def split_sheet(line: int, text: str) -> Row:
    """Part a line of a spreadsheet, keeping its empty cells."""
    separator = sheet_separator_in(text) or ","
    return Row(
        line, text, [(field and mark_of(field)) or SPACE for field in _fields(text, separator)]
    )


def _fields(text: str, separator: str) -> list[str]:
    return next(csv.reader([text.strip(" ")], delimiter=separator, skipinitialspace=True))


def sheet_separator_in(text: str) -> str | None:
    """What parts a spreadsheet's cells. A comma beside a semicolon or a tab is a decimal point."""
    return next((mark for mark in ";\t," if mark in text), None)


def separator_in(text: str) -> str | None:
    """What parts a line's cells: a spreadsheet's separator, or else a space."""
    bare = text.strip()
    return sheet_separator_in(bare) or (" " if " " in bare else None)
