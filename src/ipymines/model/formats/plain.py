"""A grid typed or exported a row a line, perhaps under a title or beside labels.

Nothing marks where such a grid begins, so a line is skipped only when it cannot be a row.
"""

import re
from itertools import pairwise, takewhile

from ipymines.model.formats.alphabets import Table
from ipymines.model.formats.cells import SPACE, Marks, Row, separator_in, split
from ipymines.model.words import quoted

_WORD = re.compile(r"[^\W\d_]{3,}")
_MOST_TITLES = 20
_EMPTY_CELL = re.compile(r"^ *[,;]|[,;\t] *$")


def read(rows: list[Row], table: Table, *, sized: bool) -> list[Row]:
    """The rows that make the grid. Where it is `sized`, a size line will settle any doubt."""
    marks = table.marks
    while sized and rows and _has_word(rows[-1], marks) and not _is_all_cells(rows[-1], marks):
        rows = rows[:-1]  # a closing note
    rows = _without_labels(rows, marks)
    marks = table.likeliest_marks([row for row in rows if len(row.cells) == len(rows[-1].cells)])
    start = next((n for n, row in enumerate(rows) if _is_all_cells(row, marks)), None)
    if start is None:  # the likeliest row gives the most useful complaint
        return sorted(rows, key=lambda row: _has_word(row, marks))
    titles, grid = rows[:start], _without_margin(rows[start:])
    if not sized:
        grid = _without_numbering(grid)
        _check_doubts(titles, grid)
    if titles and _indent(titles[-1]) > _indent(grid[0]) and _counts_up(titles[-1].cells):
        firsts = [next((cell for cell in row.cells if cell != SPACE), "") for row in grid]
        if _counts_up(firsts):
            raise ValueError(
                f"the labels on line {titles[-1].line} do not match the rows; fill in every cell"
            )
    for title in titles:
        if _could_be_row(title, len(grid[0].cells), marks):
            stray = next((cell for cell in title.cells if cell not in marks), "")
            raise ValueError(
                f"line {title.line}, {quoted(title.text.strip())}, could be a title or a row "
                f"damaged by {quoted(stray)}; remove it or mend it"
            )
    return grid


def _is_all_cells(row: Row, marks: Marks) -> bool:
    """Whether a line holds nothing but cells, and perhaps row or column numbers."""
    cells = [cell for cell in row.cells if cell]
    return bool(cells) and all(cell in marks or cell.isdecimal() for cell in cells)


def _has_word(row: Row, marks: Marks) -> bool:
    """Whether a line has letters that one wrong mark, as in `*ooo`, cannot explain."""
    return any(len(set(word) - marks) > 1 for word in _WORD.findall(row.text.lower()))


def _could_be_row(row: Row, width: int, marks: Marks) -> bool:
    """Whether a line above a grid of this width might be a damaged row of it."""
    size, known = len(row.cells), sum(cell in marks for cell in row.cells)
    if not _has_word(row, marks):
        names = row.parted and len(set(row.cells)) > 2  # as in a,b,c
        if names and row.cells[0] == "a" and _counts_up(row.cells):
            return False
        spelled = marks >= set(row.text.lower()) - {" "}
        return known > 0 or spelled or (abs(size - width) <= 1 and not names)
    if abs(size - width) <= 1 and 2 * known > size:
        return True
    if size == width and known and (row.parted or not row.cells[0].isalnum()):
        return True
    # A whole row with a remark beside it; but the number in "Board 12" is no row.
    first, *others = re.split(r"[\s,;]+", row.text.strip().lower())
    runs = [[*first], *([*run] for run in others if not run.isdecimal()), row.cells[:width]]
    return any(len(run) == width > 1 and marks >= set(run) for run in runs)


def _without_margin(rows: list[Row]) -> list[Row]:
    """Drop the empty columns to the left of a grid in a spreadsheet."""
    margin = min(len(list(takewhile(lambda cell: not cell, row.cells))) for row in rows)
    return [row._replace(cells=row.cells[margin:]) for row in rows]


def _without_labels(rows: list[Row], marks: Marks) -> list[Row]:
    """Drop a header that names the columns, and the column of row labels below its corner."""
    for n, head in enumerate(rows[:-1][:_MOST_TITLES]):
        below = _without_margin(rows[n + 1 :])
        if all(row.parted and row.cells for row in below) and _counts_up(_column(below)):
            grid = [_without_label(row, marks) for row in below]
            if _names_columns(head, len(grid[0].cells), _indent(head) > _indent(below[0]), marks):
                return rows[:n] + grid
    return rows


def _names_columns(head: Row, width: int, indented: bool, marks: Marks) -> bool:
    corner, names = head.cells[:-width], head.cells[-width:]
    if len(names) != width or any(corner[:-1]) or set(corner) & (marks - {SPACE}):
        return False
    if not corner:
        return _counts_up(names) and (indented or names[0] == "a")
    return _counts_up(names) or (corner[-1] == "" and not marks & set(names))


def _without_label(row: Row, marks: Marks) -> Row:
    if len(row.cells) == 2 == len(words := row.text.split()) and row.cells[1] not in marks:
        return split(row.line, words[1])  # cells run together beside their label
    return row._replace(cells=row.cells[1:])


def _without_numbering(grid: list[Row]) -> list[Row]:
    """Drop labels that stand on one side only."""
    if len(grid) > 1 and all(row.parted and len(row.cells) > 1 for row in grid):
        if _is_surely_numbering(grid[0].cells, f"line {grid[0].line}"):
            grid = grid[1:]
        if _is_surely_numbering(_column(grid), "the first column"):
            grid = [row._replace(cells=row.cells[1:]) for row in grid]
    return grid


def _is_surely_numbering(cells: list[str], place: str) -> bool:
    """No edge of a board has the clues 0 1 2 3, but 0 1 2 is one slip from a row of a mask."""
    if cells == ["0", "1", "2"]:
        raise ValueError(
            f"{place}, 0 1 2, could be labels or clues; remove it, or give a size line "
            "(in pandas, save with header=False, index=False)"
        )
    return len(cells) > 3 and _counts_up(cells)


def _counts_up(cells: list[str]) -> bool:
    labels, places = [cell.rstrip(":|)") for cell in cells], range(len(cells))
    letters = [chr(ord("a") + n) for n in places]
    return labels in ([str(n) for n in places], [str(n + 1) for n in places], letters)


def _column(rows: list[Row]) -> list[str]:
    return [row.cells[0] for row in rows]


def _indent(row: Row) -> int:
    return len(row.text) - len(row.text.lstrip())


def _check_doubts(titles: list[Row], grid: list[Row]) -> None:
    """Refuse what would read as a grid, but perhaps not as the one that was meant."""
    steps = {below.line: below.line - above.line for above, below in pairwise(grid)}
    if len(set(steps.values())) > 1:  # even gaps are only doubled line endings
        line = max(steps, key=steps.__getitem__) - 1
        raise ValueError(
            f"line {line} is empty, as if between two grids; remove it, or give a size line"
        )
    top, rest = grid[0], {cell for row in grid[1:] for cell in row.cells}
    is_line = titles and not top.parted and set(top.cells) in ({"-"}, {"_"}, {"*"}, {"#"})
    if is_line and (top.cells[0] not in rest or len(top.cells) == len(titles[-1].text.strip())):
        raise ValueError(
            f"line {top.line} could be an underline or a row; remove it, or else the title"
        )
    # Empty cells at the edge are no margin if a header names them, or if only mines are marked.
    used, names = rest.union(top.cells), [cell for row in titles[-1:] for cell in row.cells if cell]
    has_header = any(
        row.parted and separator_in(row.text) == separator_in(top.text) for row in titles[-1:]
    )
    if used <= set("*xm") or used == {"1"} or (has_header and len(names) > len(top.cells)):
        for row in grid:
            if _EMPTY_CELL.search(row.text):
                raise ValueError(f"line {row.line} has an empty cell; fill in every cell")
