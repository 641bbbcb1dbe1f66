"""Row and column numbers around a grid, as pandas writes them."""

from ipymines.model.formats.cells import Alphabet, Row


def without_labels(
    titles: list[Row], grid: list[Row], alphabet: Alphabet
) -> tuple[list[Row], list[Row]]:
    """The titles and the grid, less any header and index."""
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
    names = cells[1:]
    named = head.cells[0] == "" and not alphabet.symbols & set(names)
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
