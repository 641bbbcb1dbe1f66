"""A grid typed or exported a row a line, perhaps under a title or beside row numbers.

Nothing marks where such a grid begins, so a line is skipped only when it cannot be a row.
"""

import re
from itertools import pairwise, takewhile

from ipymines.model.checks import MAX_SIDE
from ipymines.model.formats.cells import Alphabet, Row, quoted, split
from ipymines.model.formats.labels import without_labels
from ipymines.model.formats.titles import could_be_row, has_word, is_all_cells

_MOST_LINES = 2 * MAX_SIDE
_LONGEST_LINE = 40 * MAX_SIDE  # numpy.savetxt takes 25 characters for a cell
_EMPTY_LINE = re.compile(r"[\s,;\"]*")
_SIZE = re.compile(r"[0-9]+[xX][0-9]+")
_EMPTY_CELL = re.compile(r"^[,;]|[,;\t]$")


def read(lines: list[str], alphabet: Alphabet, *, sized: bool) -> list[Row]:
    """The rows of a plain grid. Where it is `sized`, a size line will settle any doubt."""
    rows = _split_all(lines)
    start = next((n for n, row in enumerate(rows) if is_all_cells(row, alphabet)), None)
    if start is None:
        # The likeliest row gives the most useful complaint.
        return [row for row in rows if not has_word(row, alphabet)][:1] or rows[:1]
    titles, grid = rows[:start], _without_margin(rows[start:])
    if not sized:
        titles, grid = without_labels(titles, grid, alphabet)
    for title in titles:
        if could_be_row(title, len(grid[0].cells), alphabet):
            stray = next((cell for cell in title.cells if cell not in alphabet.symbols), "")
            raise ValueError(
                f"line {title.line}, {quoted(title.text)}, could be a title or a row damaged by "
                f"{quoted(stray)}; remove it, or else {alphabet.advice}"
            )
    if not sized:
        _check_doubts(lines, titles, grid)
    return grid


def _split_all(lines: list[str]) -> list[Row]:
    filled = [(n, text) for n, text in enumerate(lines, 1) if not _EMPTY_LINE.fullmatch(text)]
    if len(filled) > _MOST_LINES:
        raise ValueError(f"a board has at most {MAX_SIDE} rows, but here are {len(filled):,} lines")
    for line, text in filled:
        if len(text) > _LONGEST_LINE:
            raise ValueError(f"line {line} is too long: a board has at most {MAX_SIDE} columns")
    return [split(line, text) for line, text in filled]


def _without_margin(rows: list[Row]) -> list[Row]:
    """Drop the empty columns to the left of a grid in a spreadsheet."""
    margin = min(len(list(takewhile(lambda cell: not cell, row.cells))) for row in rows)
    return [row._replace(cells=row.cells[margin:]) for row in rows]


def _check_doubts(lines: list[str], titles: list[Row], grid: list[Row]) -> None:
    """Refuse what would read as a grid, but perhaps not as the one that was meant."""
    steps = {below.line: below.line - above.line for above, below in pairwise(grid)}
    if len(set(steps.values())) > 1:  # even gaps are only doubled line endings
        line = max(steps, key=steps.__getitem__) - 1
        raise ValueError(f"line {line} is empty, as if between two grids; give one, with no gaps")
    first, rest = set(grid[0].cells), {cell for row in grid[1:] for cell in row.cells}
    if titles and _could_underline(titles[-1], grid[0], rest):
        raise ValueError(
            f"line {grid[0].line} could be an underline or a row; remove it, or else the title"
        )
    if _SIZE.fullmatch(grid[0].text.strip()) and rest and first.isdisjoint(rest):
        raise ValueError(
            f"line {grid[0].line} could be a size or a row; remove it, or else write its mines as *"
        )
    if first | rest <= set("*xm") or first | rest == {"1"}:
        # Perhaps only the mines were marked. Then the grid's size is lost with its empty cells.
        for line, text in enumerate(lines, 1):
            if line >= grid[0].line and _EMPTY_CELL.search(text):
                raise ValueError(f"line {line} has an empty cell; fill in the safe cells too")


def _could_underline(title: Row, row: Row, cells_below: set[str]) -> bool:
    if row.parted or set(row.cells) not in ({"-"}, {"_"}, {"*"}):
        return False
    return row.cells[0] not in cells_below or len(row.cells) == len(title.text.strip())
