"""Boards and positions as text, arrays and files.

`boards` and `positions` are the ways in. They read a text in two steps:

1. `finding` gives each grid of marks that the text may hold. A grid is either `printed` by a
   program or `plain`, which leaves its `spaces`, `labels` and `cells` to be told apart.
2. `meanings` spells each grid in the `alphabets`, and refuses unless exactly one meaning fits.

Readers return plain data, so that `Board` and `Position` can import them.
"""

from collections.abc import Mapping
from importlib import import_module
from types import ModuleType
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from ipymines.model.formats import boards, positions

__all__ = ["Marks", "boards", "positions"]

Marks = Mapping[Any, str | int]  # each of a user's marks, with the one of ours that it means


def __getattr__(name: str) -> ModuleType:
    """Load the readers on first use. They are slow to import, and playing needs neither."""
    if name in __all__:
        return import_module(f"{__name__}.{name}")
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
