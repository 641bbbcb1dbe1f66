"""Cells that nothing outside them can ever settle, such as the two sides of a coin flip.

One of them must be guessed sooner or later, at the same odds, so an early guess is no mistake.

Each clue is a linear equation on the uncertain cells, and any two layouts differ by a change
that leaves every equation as it was. Cells that such changes link form a region. It is sealed
if no change alters its number of mines, or the number on any cell beside it.
"""

from ipymines.solver.bitboard import cells_in
from ipymines.solver.counting.solved import SolvedPosition
from ipymines.solver.explaining.shown_clues import ShownClues

_REACH = 8  # with many undecided cells, only those this near are looked at
_MOST_CELLS = (2 * _REACH + 1) ** 2
_ROUNDING = 1e-9


def sealed_region(solved: SolvedPosition, cell: int) -> list[int]:
    """The sealed region around an uncertain cell, or nothing if play may yet settle the cell."""
    import numpy as np  # a hint in the console starts sooner without it

    board = solved.frontier.board
    cells, equations = _equations(solved, cell)
    matrix = np.array([[near in equation for near in cells] for equation in equations], float)
    changes = np.eye(len(cells)) - np.linalg.pinv(matrix, _ROUNDING) @ matrix
    linked = abs(changes) > _ROUNDING
    inside = np.array(cells) == cell
    while (wider := inside | linked[inside].any(axis=0)).sum() > inside.sum():
        inside = wider
    region = {cells[index]: index for index in np.flatnonzero(inside)}
    beside = {near + step for near in region for step in board.steps} - region.keys()
    views = [
        [region[at + step] for step in board.steps if at + step in region]
        for at in beside
        if board.holds(at) and solved.risk_at(at) != 1  # a mine never shows a number
    ]
    if any(abs(changes[view].sum(axis=0)).max() > _ROUNDING for view in [*views, inside]):
        return []
    return list(region)


def _equations(solved: SolvedPosition, cell: int) -> tuple[list[int], list[set[int]]]:
    """The uncertain cells near this one, and the sets of them whose number of mines is known."""
    board = solved.frontier.board
    is_whole = solved.frontier.undecided.bit_count() <= _MOST_CELLS
    reach = range(-_REACH, _REACH + 1)
    window = (cell + row * board.stride + col for row in reach for col in reach)
    looked_at = cells_in(solved.frontier.undecided) if is_whole else window
    cells = {near for near in looked_at if 0 < solved.risk_at(near) < 1}
    clues = [
        {near for near in clue.cells if 0 < solved.risk_at(near) < 1}
        for clue in ShownClues(board).around(cells)
    ]
    total = cells if is_whole else set()  # an empty set says nothing
    return sorted(cells), [known for known in [total, *clues] if known <= cells]
