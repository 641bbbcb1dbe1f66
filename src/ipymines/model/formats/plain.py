"""A grid typed or exported a row a line, perhaps under a title or beside row numbers.

Nothing marks where such a grid begins, so a line is skipped only when it cannot be a row.
"""

import re
from itertools import pairwise, takewhile

from ipymines.model.checks import MAX_SIDE
from ipymines.model.formats.cells import Alphabet, Row, quoted, split

_MOST_LINES = 2 * MAX_SIDE
_LONGEST_LINE = 40 * MAX_SIDE  # numpy.savetxt takes 25 characters for a cell
_WORD = re.compile(r"[^\W\d_]{2,}")
_EMPTY_LINE = re.compile(r"[\s,;\"]*")
_EMPTY_CELL = re.compile(r"^[,;]|[,;\t]$")


def read(lines: list[str], alphabet: Alphabet, *, sized: bool) -> list[Row]:
    """The rows of a plain grid. Where it is `sized`, a size line will settle any doubt."""
    rows = _split_all(lines)
    start = next((n for n, row in enumerate(rows) if _is_all_cells(row, alphabet)), None)
    if start is None:
        # The likeliest row gives the most useful complaint.
        return [row for row in rows if not _has_word(row, alphabet)][:1] or rows[:1]
    titles, grid = rows[:start], _without_margin(rows[start:])
    if not sized:
        titles, grid = _without_labels(titles, grid, alphabet)
    for title in titles:
        if _could_be_row(title, len(grid[0].cells), alphabet):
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
    if titles and first == {"-"} and "." in rest and "-" not in rest:
        raise ValueError(f"line {grid[0].line} could be an underline or a row; use . or remove it")
    if first | rest <= set("*xm") or first | rest == {"1"}:
        # Perhaps only the mines were marked. Then the grid's size is lost with its empty cells.
        for line, text in enumerate(lines, 1):
            if line >= grid[0].line and _EMPTY_CELL.search(text):
                raise ValueError(f"line {line} has an empty cell; fill in the safe cells too")


# Titles


def _is_all_cells(row: Row, alphabet: Alphabet) -> bool:
    cells = [cell for cell in row.cells if cell]
    return bool(cells) and all(cell in alphabet.symbols or cell.isdecimal() for cell in cells)


def _has_word(row: Row, alphabet: Alphabet) -> bool:
    words = _WORD.findall(row.text.lower())
    return any(len(word) > 2 and len(set(word) - alphabet.symbols) > 1 for word in words)


def _could_be_row(row: Row, width: int, alphabet: Alphabet) -> bool:
    size, known = len(row.cells), sum(cell in alphabet.symbols for cell in row.cells)
    if not _has_word(row, alphabet):
        names = row.parted and len(set(row.cells)) > 2  # as in a,b,c
        return known > 0 or (abs(size - width) <= 1 and not names)
    if abs(size - width) <= 1 and 2 * known > size:
        return True
    if row.parted and size == width and known:
        return True
    # A whole row with a remark beside it; but the number in "Board 12" is no row.
    first, *others = re.split(r"[\s,;]+", row.text.strip().lower())
    runs = [[*first], *([*run] for run in others if not run.isdecimal()), row.cells[:width]]
    return any(len(run) == width > 1 and alphabet.symbols >= set(run) for run in runs)


# Row and column numbers, as pandas writes them


def _without_labels(
    titles: list[Row], grid: list[Row], alphabet: Alphabet
) -> tuple[list[Row], list[Row]]:
    if titles and _heads_an_index(titles[-1], grid, alphabet):
        return titles[:-1], _without_index(grid)
    if len(grid) > 1 and _heads_an_index(grid[0], grid[1:], alphabet):
        return titles, _without_index(grid[1:])
    if len(grid) > 1 and all(row.parted and len(row.cells) > 1 for row in grid):
        if _is_surely_numbering(grid[0].cells, f"line {grid[0].line}"):
            grid = grid[1:]
        if _is_surely_numbering([row.cells[0] for row in grid], "the first column"):
            grid = _without_index(grid)
    return titles, grid


def _heads_an_index(head: Row, rows: list[Row], alphabet: Alphabet) -> bool:
    """Whether `head` names the columns, leaving a corner above a column of row numbers."""
    if not all(row.parted and row.cells for row in rows):
        return False
    cells = head.cells
    if _indent(head) > _indent(rows[0]) and len(cells) < len(rows[0].cells):
        cells = ["", *cells]
    if len(cells) != len(rows[0].cells) or len(cells) < 2 or cells[0] in alphabet.symbols:
        return False
    corner, *names = cells
    named = not corner and not alphabet.symbols & set(names)
    return (named or _is_numbering(names)) and _is_numbering([row.cells[0] for row in rows])


def _is_surely_numbering(cells: list[str], place: str) -> bool:
    """No edge of a board has the clues 0 1 2 3, but 0 1 2 is one slip from a row of a mask."""
    if cells == ["0", "1", "2"]:
        raise ValueError(
            f"{place}, 0 1 2, could be labels or wrong clues; mend it or remove it "
            "(in pandas, save with header=False, index=False)"
        )
    return len(cells) > 3 and _is_numbering(cells)


def _is_numbering(cells: list[str]) -> bool:
    return any(cells == [str(first + n) for n in range(len(cells))] for first in (0, 1))


def _without_index(rows: list[Row]) -> list[Row]:
    return [row._replace(cells=row.cells[1:]) for row in rows]


def _indent(row: Row) -> int:
    return len(row.text) - len(row.text.lstrip())
