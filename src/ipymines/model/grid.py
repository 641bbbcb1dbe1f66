"""Places on a rectangular grid."""

from collections.abc import Iterable, Sequence
from random import Random
from typing import TypeVar

Coord = tuple[int, int]
Shape = tuple[int, int]
T = TypeVar("T")


def neighbors(row: int, col: int, shape: Shape) -> list[Coord]:
    """The up to eight places that touch this one, row by row."""
    return [
        (r, c)
        for r in (row - 1, row, row + 1)
        if 0 <= r < shape[0]
        for c in (col - 1, col, col + 1)
        if 0 <= c < shape[1] and (r != row or c != col)
    ]


def places(shape: Shape) -> list[Coord]:
    """Every place, row by row."""
    return [(row, col) for row in range(shape[0]) for col in range(shape[1])]


def centre(shape: Shape) -> Coord:
    """The middle cell, which is the first click where none is given."""
    return shape[0] // 2, shape[1] // 2


def pack_mines(shape: Shape, mines: Iterable[Coord]) -> bytes:
    """A bit for each cell, row by row, set for a mine. The first cell is the highest bit."""
    packed = bytearray(packed_size(shape))
    for row, col in mines:
        byte, bit = divmod(row * shape[1] + col, 8)
        packed[byte] |= 0x80 >> bit
    return bytes(packed)


def unpack_mines(shape: Shape, packed: bytes) -> list[Coord]:
    """The reverse of `pack_mines`."""
    bits = f"{int.from_bytes(packed):0{8 * len(packed)}b}"[: shape[0] * shape[1]]
    return [divmod(index, shape[1]) for index, bit in enumerate(bits) if bit == "1"]


def packed_size(shape: Shape) -> int:
    """How many bytes `pack_mines` gives."""
    return (shape[0] * shape[1] + 7) // 8


def pick(items: Sequence[T], count: int, rng: Random) -> list[T]:
    """Choose `count` of the items uniformly.

    Seeded boards must never change, and Python promises that only of `random()`,
    so this is a partial Fisher-Yates shuffle rather than `rng.sample`.
    """
    pool = list(items)
    for i in range(count):
        j = i + int(rng.random() * (len(pool) - i))
        pool[i], pool[j] = pool[j], pool[i]
    return pool[:count]
