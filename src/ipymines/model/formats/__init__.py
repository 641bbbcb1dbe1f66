"""Boards and positions as text, arrays and files.

`finding` gives the grids of marks that a text may hold, `alphabets` lists what marks may mean,
and `meanings` puts the two together, refusing a text that does not have exactly one meaning.
Readers return plain data, so that `Board` and `Position` can import them.
"""

from importlib import import_module
from types import ModuleType
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from ipymines.model.formats import boards, positions

__all__ = ["boards", "positions"]


def __getattr__(name: str) -> ModuleType:
    """Load the readers on first use. They are slow to import, and playing needs neither."""
    if name in __all__:
        return import_module(f"{__name__}.{name}")
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
