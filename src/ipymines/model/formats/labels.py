"""What stands beside a grid's cells: the labels of its rows and columns, and a sheet's margin."""

from itertools import takewhile

from ipymines.model.formats.cells import SPACE, Row, split

_MOST_TITLES = 20


def without_margin(rows: list[Row]) -> list[Row]:
    """Drop the empty columns to the left of a grid in a spreadsheet."""
    margins = (len(list(takewhile(lambda cell: not cell, row.cells))) for row in rows)
    margin = min(margins, default=0)
    return [row._replace(cells=row.cells[margin:]) for row in rows] if margin else rows


def without_labels(rows: list[Row], marks: set[str]) -> list[Row]:
    """Drop a header that names the columns, and the column of row labels below its corner."""
    for n, head in enumerate(rows[:-1][:_MOST_TITLES]):
        below = without_margin(rows[n + 1 :])
        if not counts_up([row.cells[0] if row.parted and row.cells else "" for row in below]):
            continue
        grid = [_without_label(row, marks) for row in below]
        width = len(grid[0].cells)
        corner, names = head.cells[:-width], head.cells[-width:]
        if len(names) != width or any(corner[:-1]) or set(corner) & (marks - {SPACE, ""}):
            continue
        has_corner = corner or head.indent > below[0].indent or names[0] in ("a", "A")
        if (has_corner and counts_up(names)) or (corner[-1:] == [""] and not marks & set(names)):
            return rows[:n] + grid
    return rows


def _without_label(row: Row, marks: set[str]) -> Row:
    if len(row.cells) == 2 == len(words := row.text.split()) and row.cells[1] not in marks:
        return split(row.line, words[1])  # cells run together beside their label
    return row._replace(cells=row.cells[1:])


def without_numbering(grid: list[Row]) -> list[Row]:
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
    return len(cells) > 3 and counts_up(cells)


def counts_up(cells: list[str]) -> bool:
    """Whether these run 0 1 2, 1 2 3 or A B C, as labels do."""
    labels, places = [cell.rstrip(":)").lower() for cell in cells], range(len(cells))
    letters = [chr(ord("a") + n) for n in places]
    return labels in ([str(n) for n in places], [str(n + 1) for n in places], letters)
