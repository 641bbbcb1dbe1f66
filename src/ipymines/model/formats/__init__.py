"""Boards and positions as text, arrays and files.

`boards` and `positions` are the ways in. Each step of reading a text offers all that it allows:

1. `lines` tells the grid's lines from a title, a size line, labels and notes.
2. `cells` cuts those lines into cells, and keeps or drops an empty edge.
3. `alphabets` says what the marks may mean.
4. `reading` strikes out what the `clues`, the size line or the total rule out.

One reading left is the answer, and two are an error. No rule breaks a tie.
"""

from collections.abc import Mapping, Sequence
from importlib import import_module
from types import ModuleType
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from ipymines.model.formats import boards, positions

__all__ = ["Marks", "Text", "boards", "positions"]

Marks = Mapping[Any, str | int]  # each of a user's marks, with the one of ours that it means
Text = str | Sequence[str]  # a grid as one string, or as a string for each row


def __getattr__(name: str) -> ModuleType:
    """Load the readers on first use. They are slow to import, and playing needs neither."""
    if name in __all__:
        return import_module(f"{__name__}.{name}")
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
