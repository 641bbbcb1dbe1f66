"""Grids as NumPy arrays. NumPy is slow to load, so that waits for the first call."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from ipymines.model.checks import as_shape
from ipymines.model.words import quoted

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import ArrayLike, NDArray

_FACES = dict(zip(range(-3, 9), "*F?012345678", strict=True))
_TO_INT8 = bytes.maketrans("".join(_FACES.values()).encode(), bytes(code % 256 for code in _FACES))


def row_strings(values: object) -> Sequence[str]:
    """Return `values` if it is a list or tuple of strings, such as `Position.rows`."""
    if isinstance(values, list | tuple) and all(isinstance(row, str) for row in values):
        return values
    return ()


def as_grid(values: "ArrayLike") -> "NDArray[Any]":
    """Return `values` as a two-dimensional array of a board's size."""
    import numpy as np

    if isinstance(values, str):
        raise TypeError("expected an array, not a string; from_text reads text")
    try:
        array = np.asanyarray(values)
    except ValueError:
        raise ValueError("the array's rows must all be the same length") from None
    if array.ndim != 2:
        raise ValueError(f"expected rows and columns, not an array of shape {array.shape}")
    as_shape(*array.shape)
    return array


def from_faces(rows: Sequence[str]) -> "NDArray[np.int8]":
    """A position's rows as numbers."""
    import numpy as np

    numbers = bytearray("".join(rows), "ascii").translate(_TO_INT8)
    return np.ndarray((len(rows), len(rows[0])), np.int8, numbers)


def to_faces(values: "ArrayLike") -> tuple[str, ...]:
    """The rows of the position that these numbers stand for."""
    lines = as_grid(values).tolist()
    for row, line in enumerate(lines):
        for col, value in enumerate(line):
            if isinstance(value, bool) or value not in range(-3, 9):
                raise ValueError(
                    f"cell ({row}, {col}) is {quoted(value)}; use 0 to 8 for an open cell, "
                    "-1 for a covered one, -2 for a flag and -3 for a mine that went off, "
                    "or say what each value means with marks="
                )
    return tuple("".join(map(_FACES.__getitem__, line)) for line in lines)
