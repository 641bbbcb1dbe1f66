"""The odds, for callers that go on without them where they are out of reach."""

import numpy as np
from numpy.typing import NDArray

from ipymines.model.position import Position
from ipymines.solver.errors import TooComplex
from ipymines.solver.solved import probabilities

Odds = NDArray[np.float64]


def odds_of(position: Position) -> Odds | None:
    """Each cell's exact chance of being a mine, or None if the position is too complex."""
    try:
        return probabilities(position)
    except TooComplex:
        return None
