"""A position in; its odds, deductions and best guess out. docs/solver.md has the method."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from ipymines.solver.counting.odds import probabilities
    from ipymines.solver.errors import ImpossiblePosition, TooComplex
    from ipymines.solver.hints import Hint, hint

__all__ = ["Hint", "ImpossiblePosition", "TooComplex", "hint", "probabilities"]


def __getattr__(name: str) -> Any:
    # As in `ipymines` itself, each loads when first used: a game needs only `bitboard`.
    if name in __all__:
        return getattr(import_module("ipymines"), name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
