"""A position in; its odds, deductions and best guess out. docs/solver.md has the method."""

from ipymines.solver.errors import ImpossiblePosition, TooComplex
from ipymines.solver.hints import Hint, hint
from ipymines.solver.solved import probabilities

__all__ = ["Hint", "ImpossiblePosition", "TooComplex", "hint", "probabilities"]
