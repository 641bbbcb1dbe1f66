"""Checks on the values that users pass in."""

import sys
from collections.abc import Mapping, Set
from numbers import Integral
from typing import Any

from ipymines.model.words import quoted

MAX_SIDE = 255


def as_bool(value: object, name: str) -> bool:
    """Return `value` as a bool. NumPy's booleans pass; 0 and 1 do not."""
    numpy_bool = getattr(sys.modules.get("numpy"), "bool_", bool)  # NumPy is slow to import
    if not isinstance(value, (bool, numpy_bool)):
        raise TypeError(f"{name} must be True or False, not {quoted(value)}")
    return bool(value)


def as_int(value: object, name: str, *, least: int | None = None) -> int:
    """Return `value` as an int. NumPy integers pass; floats and booleans do not."""
    if type(value) is int:  # the usual case, and much quicker than asking Integral
        number = value
    elif isinstance(value, Integral) and not isinstance(value, bool):
        number = int(value)
    else:
        raise TypeError(f"{name} must be a whole number, not {quoted(value)}")
    if least is not None and number < least:
        raise ValueError(f"{name} must be at least {least}, not {quoted(number)}")
    return number


def as_shape(rows: object, cols: object) -> tuple[int, int]:
    """Return a board's height and width, each from 1 to `MAX_SIDE`."""
    return _as_side(rows, "rows"), _as_side(cols, "columns")


def _as_side(value: object, name: str) -> int:
    if not 1 <= (side := as_int(value, name)) <= MAX_SIDE:
        raise ValueError(f"a board has 1 to {MAX_SIDE} {name}, not {quoted(side)}")
    return side


def as_cell(row: object, col: object, shape: tuple[int, int]) -> tuple[int, int]:
    """Return a cell that lies on a board of this shape. Negative indexes do not wrap."""
    if type(row) is not int or type(col) is not int:
        row, col = as_int(row, "row"), as_int(col, "column")
    if not (0 <= row < shape[0] and 0 <= col < shape[1]):
        raise IndexError(
            f"({quoted(row)}, {quoted(col)}) is off the board: "
            f"rows run from 0 to {shape[0] - 1} and columns from 0 to {shape[1] - 1}"
        )
    return row, col


def as_place(value: Any, name: str, shape: tuple[int, int]) -> tuple[int, int]:
    """Return a `(row, col)` on the board. A set is refused, as it has no first item."""
    try:
        row, col = [] if isinstance(value, Set | Mapping) else value
    except (TypeError, ValueError):
        raise TypeError(f"{name} must be a (row, col), not {quoted(value)}") from None
    return as_cell(row, col, shape)


def as_seed(seed: object) -> int | None:
    """Return a seed or None. Negative seeds are refused, as Python would deal -7 like 7."""
    return None if seed is None else as_int(seed, "seed", least=0)
