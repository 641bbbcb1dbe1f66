"""Choosing a cell when none is safe."""

from ipymines.solver.odds import Odds


def best_guess(odds: Odds) -> int:
    risks = odds.risks()
    return min(risks, key=lambda cell: (risks[cell], cell))
