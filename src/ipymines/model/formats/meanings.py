"""The one meaning of a text: each grid that it may hold, in each alphabet that spells it."""

from collections.abc import Callable

from ipymines.model.formats.alphabets import Table
from ipymines.model.formats.finding import Grid, in_words, surviving
from ipymines.model.words import quoted

Faces = tuple[str, ...]  # a string for each row


def only_reading(
    grids: list[Grid], table: Table, accept: Callable[[Faces, Grid, bool], Faces]
) -> tuple[Faces, Grid]:
    """The rows that `accept` makes of every reading that it does not refuse, if they agree."""
    ways = []
    for grid in grids:
        used = {cell for row in grid.rows for cell in row.cells}
        spelled = {
            (tuple("".join(map(faces.__getitem__, row.cells)) for row in grid.rows), checked): None
            for faces, needs, checked in table.alphabets
            if used <= faces.keys() and (not needs or used.intersection(needs))
        }
        ways += [(rows, grid, checked) for rows, checked in spelled]
    if not ways:
        raise ValueError(f"these marks do not mix; {table.advice}")
    (rows, grid), *others = dict(surviving(lambda *way: (accept(*way), way[1]), ways)).items()
    if not others:
        return rows, grid
    other, other_grid = others[0]
    if grid.size and not other_grid.size:
        raise ValueError(
            f"line {grid.size.line} could be a row or the size of the grid below it; if it is the "
            "size, remove it, and if a row, put a line WIDTHxHEIGHTxMINES above it"
        )
    shapes = [in_words((len(faces), len(faces[0]))) for faces in (rows, other)]
    if shapes[0] != shapes[1]:
        raise ValueError(
            f"this could be {shapes[0]} or {shapes[1]}, as a space could be a cell or not; "
            f"add a line WIDTHxHEIGHTxMINES above it, or leave the spaces out and {table.advice}"
        )
    row = next(row for row, faces in enumerate(rows) if faces != other[row])
    raise ValueError(
        f"the marks have two readings: row {row} could be {quoted(rows[row])} or "
        f"{quoted(other[row])}; {table.advice}"
    )
