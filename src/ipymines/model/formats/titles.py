"""Telling a title from a row."""

import re

from ipymines.model.formats.cells import Alphabet, Row

_WORD = re.compile(r"[^\W\d_]{3,}")


def is_all_cells(row: Row, alphabet: Alphabet) -> bool:
    """Whether a line holds nothing but cells, and perhaps row or column numbers."""
    cells = [cell for cell in row.cells if cell]
    return bool(cells) and all(cell in alphabet.symbols or cell.isdecimal() for cell in cells)


def has_word(row: Row, alphabet: Alphabet) -> bool:
    """Whether a line has letters that one wrong symbol, as in `*ooo`, cannot explain."""
    words = _WORD.findall(row.text.lower())
    return any(len(set(word) - alphabet.symbols) > 1 for word in words)


def could_be_row(row: Row, width: int, alphabet: Alphabet) -> bool:
    """Whether a line above a grid of this width might be a damaged row of it."""
    size, known = len(row.cells), sum(cell in alphabet.symbols for cell in row.cells)
    if not has_word(row, alphabet):
        names = row.parted and len(set(row.cells)) > 2  # as in a,b,c
        return known > 0 or (abs(size - width) <= 1 and not names)
    if abs(size - width) <= 1 and 2 * known > size:
        return True
    if size == width and known and (row.parted or not row.cells[0].isalnum()):
        return True
    # A whole row with a remark beside it; but the number in "Board 12" is no row.
    first, *others = re.split(r"[\s,;]+", row.text.strip().lower())
    runs = [[*first], *([*run] for run in others if not run.isdecimal()), row.cells[:width]]
    return any(len(run) == width > 1 and alphabet.symbols >= set(run) for run in runs)
