"""Bounding the solver's work."""

from ipymines.solver.errors import TooComplex


class Budget:
    """An allowance of work, in units of roughly one step of a loop.

    Work is counted rather than timed, so that every machine gives the same answer.
    """

    def __init__(self, units: int = 5_000_000) -> None:
        self.left = units

    def spend(self, units: int) -> None:
        self.left -= units
        if self.left < 0:
            raise TooComplex(
                "this position is too complex for exact odds: too many clues depend on "
                "one another; open more cells and ask again"
            )
