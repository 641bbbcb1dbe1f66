"""A grid typed or exported a row a line, perhaps under a title or beside labels.

Nothing marks where such a grid begins, so a line is skipped only when it cannot be a row.
"""

import re
from itertools import pairwise, takewhile

from ipymines.model.formats.alphabets import Table
from ipymines.model.formats.cells import SPACE, Lines, Row, split
from ipymines.model.words import quoted

_WORD = re.compile(r"[^\W\d_]{3,}")
_EMPTY_LINE = re.compile(r"[\s,;\"]*")
_EMPTY_CELL = re.compile(r"^ *[,;]|[,;\t] *$")
_MOST_TITLES = 20


def read(lines: Lines, table: Table, *, sized: bool) -> list[Row]:
    """The rows that make the grid. Where it is `sized`, a size line will settle any doubt."""
    rows = [split(line, text) for line, text in lines.items() if not _EMPTY_LINE.fullmatch(text)]
    marks = table.marks
    while sized and rows and _has_word(rows[-1], marks):
        rows.pop()  # a closing note
    rows = _without_labels(rows, marks)
    marks = table.likeliest_marks([row for row in rows if len(row.cells) == len(rows[-1].cells)])
    titles = list(takewhile(lambda row: not row.symbols() <= marks, rows))
    if not (grid := _without_margin(rows[len(titles) :])):
        return sorted(rows, key=lambda row: _has_word(row, marks))  # blame the likeliest row
    if not sized:
        grid = _without_numbering(grid)
        _check_doubts(titles, grid)
    for title in titles:
        if _could_be_row(title, grid[0], marks):
            stray = next((cell for cell in title.cells if cell not in marks), "")
            raise ValueError(
                f"line {title.line}, {quoted(title.text.strip())}, could be a title, labels that "
                f"do not match the rows, or a row damaged by {quoted(stray)}; remove it or mend it"
            )
    return grid


def _has_word(row: Row, marks: set[str]) -> bool:
    """Whether a line has letters that one wrong mark, as in `*ooo`, cannot explain."""
    words = _WORD.findall(" ".join(row.cells) if row.parted else row.text.lower())
    return any(len(set(word) - marks) > 1 for word in words)


def _could_be_row(title: Row, top: Row, marks: set[str]) -> bool:
    """Whether a line might be a part of the grid that begins with `top`."""
    size, width = len(title.cells), len(top.cells)
    known, about_as_wide = sum(cell in marks for cell in title.cells), abs(size - width) <= 1
    if title.cells[:2] == ["a", "b"] and _counts_up(title.cells):
        return size != width or title.indent > top.indent
    if not _has_word(title, marks):
        names = title.parted and len(set(title.cells)) > 2  # as in p,q,r
        spelled = marks >= set(title.text.lower()) - {" "}
        return known > 0 or spelled or (about_as_wide and not names)
    if about_as_wide and 2 * known > size:
        return True
    if size == width and known and (title.parted or not title.cells[0].isalnum()):
        return True
    # A whole row with a remark beside it; but the number in "Board 12" is no row.
    first, *others = re.split(r"[\s,;]+", title.text.strip().lower())
    runs = [[*first], *([*run] for run in others if not run.isdecimal()), title.cells[:width]]
    return any(len(run) == width > 1 and marks >= set(run) for run in runs)


def _without_margin(rows: list[Row]) -> list[Row]:
    """Drop the empty columns to the left of a grid in a spreadsheet."""
    margins = (len(list(takewhile(lambda cell: not cell, row.cells))) for row in rows)
    margin = min(margins, default=0)
    return [row._replace(cells=row.cells[margin:]) for row in rows] if margin else rows


def _without_labels(rows: list[Row], marks: set[str]) -> list[Row]:
    """Drop a header that names the columns, and the column of row labels below its corner."""
    for n, head in enumerate(rows[:-1][:_MOST_TITLES]):
        below = _without_margin(rows[n + 1 :])
        if not _counts_up([row.cells[0] if row.parted and row.cells else "" for row in below]):
            continue
        grid = [_without_label(row, marks) for row in below]
        width = len(grid[0].cells)
        corner, names = head.cells[:-width], head.cells[-width:]
        if len(names) != width or any(corner[:-1]) or set(corner) & (marks - {SPACE}):
            continue
        has_corner = corner or head.indent > below[0].indent or names[0] == "a"
        if (has_corner and _counts_up(names)) or (corner[-1:] == [""] and not marks & set(names)):
            return rows[:n] + grid
    return rows


def _without_label(row: Row, marks: set[str]) -> Row:
    if len(row.cells) == 2 == len(words := row.text.split()) and row.cells[1] not in marks:
        return split(row.line, words[1])  # cells run together beside their label
    return row._replace(cells=row.cells[1:])


def _without_numbering(grid: list[Row]) -> list[Row]:
    """Drop labels that stand on one side only."""
    if len(grid) > 1 and all(row.parted and len(row.cells) > 1 for row in grid):
        if _is_surely_numbering(grid[0].cells, f"line {grid[0].line}"):
            grid = grid[1:]
        if _is_surely_numbering([row.cells[0] for row in grid], "the first column"):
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
    labels, places = [cell.rstrip(":)") for cell in cells], range(len(cells))
    letters = [chr(ord("a") + n) for n in places]
    return labels in ([str(n) for n in places], [str(n + 1) for n in places], letters)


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
    if (used := rest.union(top.cells)) <= set("*xm") or used == {"1"}:
        for row in grid:  # where only the mines are marked, empty cells at the edge are no margin
            if _EMPTY_CELL.search(row.text):
                raise ValueError(f"line {row.line} has an empty cell; fill in every cell")
