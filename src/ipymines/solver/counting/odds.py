"""The odds as an array. A hint needs none, so it starts without NumPy."""

import numpy as np
from numpy.typing import NDArray

from ipymines.model.position import Position, as_position
from ipymines.solver.counting.frontier import Frontier
from ipymines.solver.counting.solved import SolvedPosition
from ipymines.solver.errors import TooComplex

Odds = NDArray[np.float64]


def probabilities(position: Position) -> Odds:
    """Each cell's exact chance of being a mine, given the clues and the total number of mines.

    Flags are not trusted. Only a certain cell is 0 or 1: an open cell is 0, and a mine that went
    off is 1. Raises `ImpossiblePosition` if no layout fits, and `TooComplex` rather than
    approximate.
    """
    frontier = Frontier(as_position(position))
    chances = SolvedPosition(frontier).chances
    (rows, cols), stride = position.shape, frontier.board.stride
    size = rows * stride
    # Both masks become an array in one call, as most of a large board's cells are in them.
    both = (frontier.mines | frontier.free << size).to_bytes(size // 4 + 1, "little")
    bits = np.unpackbits(np.frombuffer(both, np.uint8), bitorder="little")
    grid = bits[:size] + chances.free * bits[size : 2 * size]
    grid.put(list(chances.cells), list(chances.cells.values()))
    return grid.reshape(rows, stride)[:, :cols].copy()


def odds_of(position: Position) -> Odds | None:
    """Each cell's exact chance of being a mine, or None if the position is too complex."""
    try:
        return probabilities(position)
    except TooComplex:
        return None
