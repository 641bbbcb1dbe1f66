"""One line of text as a row of cells."""

import csv
import re
from collections.abc import Set
from typing import NamedTuple

from ipymines.model.checks import MAX_SIDE

_TRUTHS = {
    **dict.fromkeys(["true", "wahr", "vrai", "verdadero"], "1"),
    **dict.fromkeys(["false", "falsch", "faux", "falso"], "0"),
}
_DECIMAL = re.compile(r"-?[0-9]++(?=[.,e])(?:[.,][0-9]*+)?(?:e[+-]?[0-9]++)?")
# Alone on a line, these are one number, and not a row of clues and dots.
_LONE_NUMBER = re.compile(r"[01]\.0+|[0-9]\.0+e\+0+")
_QUOTES = "\"'"


class Alphabet(NamedTuple):
    """The symbols that may stand for a cell, in lower case, and advice that lists them."""

    symbols: Set[str]
    advice: str


class Row(NamedTuple):
    """A line's number, from 1, its text and its cells. `parted` cells had separators."""

    line: int
    text: str
    cells: list[str]
    parted: bool = True


def symbol(cell: str) -> str:
    """A cell's plainest spelling: `1` for `1.0`, `1,00`, `1.0e+00` or `TRUE`."""
    cell = cell.strip().strip(_QUOTES).lower()
    if _DECIMAL.fullmatch(cell) and (number := float(cell.replace(",", "."))).is_integer():
        return f"{number:zg}"
    return _TRUTHS.get(cell, cell)


def split(line: int, text: str) -> Row:
    """Part a line at its separators or, where it has none, into characters."""
    fields = _fields(text)
    while fields and not fields[-1].strip():
        fields.pop()
    if len(fields) != 1:
        return Row(line, text, [symbol(field) for field in fields])
    whole = fields[0].strip().strip(_QUOTES).lower()
    if whole in _TRUTHS or _LONE_NUMBER.fullmatch(whole):
        return Row(line, text, [symbol(whole)])
    return Row(line, text, list("".join(whole.split())), parted=False)


def _fields(text: str) -> list[str]:
    # A comma comes last, as beside the others it is a decimal point.
    separator = next((mark for mark in ";\t," if mark in text.strip()), None)
    if separator is None:
        return text.split()
    return next(csv.reader([text.strip(" ")], delimiter=separator, skipinitialspace=True))


def check_side(count: int, what: str) -> None:
    """Refuse more rows or columns than a board may have."""
    if count > MAX_SIDE:
        raise ValueError(f"a board has at most {MAX_SIDE} {what}, not {count:,}")


def check_symbols(row: Row, number: int, alphabet: Alphabet) -> None:
    """Refuse a row, the `number`th of its grid, that holds anything but cells."""
    for col, cell in enumerate(row.cells):
        if cell not in alphabet.symbols:
            found = quoted(cell) if cell else "empty"
            raise ValueError(
                f"line {row.line}: cell ({number}, {col}) is {found}; {alphabet.advice}"
            )


def quoted(text: str) -> str:
    """Enough of a user's text to recognise it by in a message."""
    text = text.strip()
    return repr(text) if len(text) <= 30 else f"{text[:30]!r}..."
