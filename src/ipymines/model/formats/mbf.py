"""MBF, the layout file that Minesweeper tools exchange.

It is a width byte, a height byte, a big-endian 16-bit count, then an x and a y for each mine.
"""

import struct

from ipymines.model.checks import as_shape
from ipymines.model.grid import Coord, Shape
from ipymines.model.words import counted

_HEADER = struct.Struct(">BBH")


def encode(shape: Shape, mines: list[Coord]) -> bytes:
    """The file of a layout."""
    rows, cols = shape
    return _HEADER.pack(cols, rows, len(mines)) + b"".join(bytes([x, y]) for y, x in mines)


def decode(data: bytes) -> tuple[Shape, list[Coord]]:
    """The shape and mines of a file."""
    if len(data) < _HEADER.size:
        raise ValueError(f"the file is cut short: it has {len(data)} of its header's 4 bytes")
    cols, rows, count = _HEADER.unpack_from(data)
    shape, size = as_shape(rows, cols), _HEADER.size + 2 * count
    if len(data) != size:
        raise ValueError(
            f"the file is {'cut short' if len(data) < size else 'too long'}, or is not MBF: its "
            f"header promises {counted(count, 'mine')} in {size} bytes, but it has {len(data)}"
        )
    mines: set[Coord] = set()
    for offset in range(_HEADER.size, size, 2):
        x, y = data[offset : offset + 2]
        mine = f"the mine at byte {offset}, in row {y} and column {x},"
        if y >= rows or x >= cols:
            raise ValueError(f"{mine} is off the board of {rows} rows and {cols} columns")
        if (y, x) in mines:
            raise ValueError(f"{mine} is listed twice")
        mines.add((y, x))
    return shape, sorted(mines)
