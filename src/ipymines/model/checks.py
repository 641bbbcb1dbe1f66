"""Checks on the values that users pass in."""

from numbers import Integral

MAX_SIDE = 255


def as_int(value: object, name: str, *, least: int | None = None) -> int:
    """Return `value` as an int. NumPy integers pass; floats and booleans do not."""
    if isinstance(value, bool) or not isinstance(value, (int, Integral)):
        raise TypeError(f"{name} must be a whole number, not {value!r}")
    number = int(value)
    if least is not None and number < least:
        raise ValueError(f"{name} must be at least {least}, not {number}")
    return number


def as_shape(rows: object, cols: object) -> tuple[int, int]:
    """Return a board's height and width, each from 1 to `MAX_SIDE`."""
    shape = as_int(rows, "rows"), as_int(cols, "columns")
    for name, side in zip(("rows", "columns"), shape, strict=True):
        if not 1 <= side <= MAX_SIDE:
            raise ValueError(f"a board has 1 to {MAX_SIDE} {name}, not {side}")
    return shape


def as_cell(row: object, col: object, shape: tuple[int, int]) -> tuple[int, int]:
    """Return a cell that lies on a board of this shape. Negative indexes do not wrap."""
    cell = as_int(row, "row"), as_int(col, "column")
    if not (0 <= cell[0] < shape[0] and 0 <= cell[1] < shape[1]):
        raise IndexError(
            f"{cell} is off the board: "
            f"rows run from 0 to {shape[0] - 1} and columns from 0 to {shape[1] - 1}"
        )
    return cell


def as_seed(seed: object) -> int | None:
    """Return a seed or None. Negative seeds are refused, as Python would deal -7 like 7."""
    return None if seed is None else as_int(seed, "seed", least=0)
