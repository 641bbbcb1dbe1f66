"""Sets of cells as the bits of one integer, so that one operation treats the whole board."""

import re
from functools import cache, lru_cache

from ipymines.model.grid import Coord
from ipymines.model.position import Position

# A number for every cell at once: the masks of its 1s, 2s, 4s and 8s.
Planes = tuple[int, ...]

_ONE = re.compile("1")
_FEW_CELLS = 40  # up to this many, clearing bits one by one is quicker than a binary string


class Bitboard:
    """A position's cells, numbered row by row.

    Each row ends in a spare number, so that a step sideways never lands on another row.
    """

    def __init__(self, position: Position) -> None:
        self.shape = position.shape
        self.faces = " ".join(position.rows)
        self.stride = down = self.shape[1] + 1
        self.steps = (-down - 1, -down, -down + 1, -1, 1, down - 1, down, down + 1)
        self._block = 7 | 7 << down | 7 << 2 * down
        self._backwards = self.faces.encode()[::-1]

    def place(self, cell: int) -> Coord:
        return divmod(cell, self.stride)

    def cell(self, place: Coord) -> int:
        return place[0] * self.stride + place[1]

    def name(self, clue: int) -> str:
        """An open cell as a player sees it: `the 1 at (2, 3)`, `the blank cell at (2, 4)`."""
        face = self.faces[clue]
        return f"the {'blank cell' if face == '0' else face} at {self.place(clue)}"

    def holds(self, cell: int) -> bool:
        return 0 <= cell < len(self.faces) and self.faces[cell] != " "

    def where(self, faces: str) -> int:
        """The mask of the cells that show one of these faces."""
        return int(self._backwards.translate(_to_binary(faces)), 2)

    def window(self, mask: int, cell: int) -> int:
        """The part of a mask in a cell's 3×3 block, moved down to the lowest bits."""
        corner = cell - self.stride - 1
        return (mask >> corner if corner >= 0 else mask << -corner) & self._block

    def near(self, mask: int, cell: int) -> tuple[int, ...]:
        """The cells of a mask that touch this one."""
        return tuple([cell + step for step in _steps_in(self.window(mask, cell), self.stride)])

    def spread(self, mask: int) -> int:
        """These cells and their neighbours."""
        mask |= mask << 1 | mask >> 1
        return mask | mask << self.stride | mask >> self.stride

    def count(self, mask: int) -> Planes:
        """For every cell, how many of `mask` lie in its 3×3 block."""
        down = self.stride
        row_ones, row_twos = _add(mask << 1, mask, mask >> 1)
        ones, carry = _add(row_ones << down, row_ones, row_ones >> down)
        twos, fours = _add(row_twos << down, row_twos, row_twos >> down)
        twos, carry = twos ^ carry, twos & carry
        return ones, twos, fours ^ carry, fours & carry


def compare(left: Planes, right: Planes) -> tuple[int, int]:
    """The cells where `left` is less than `right`, and those where the two differ."""
    less = differ = 0
    for plane, b in enumerate(right):
        unlike = left[plane] ^ b
        less ^= (less ^ b) & unlike  # the highest plane that differs decides
        differ |= unlike
    return less, differ


def cells_in(mask: int) -> list[int]:
    """The numbers of a mask's cells, in order."""
    if mask.bit_count() > _FEW_CELLS:
        return [bit.start() for bit in _ONE.finditer(f"{mask:b}"[::-1])]
    cells = []
    while mask:
        cells.append(last := mask.bit_length() - 1)
        mask ^= 1 << last
    return cells[::-1]


@cache
def _to_binary(faces: str) -> bytes:
    return bytes(ord("1" if chr(byte) in faces else "0") for byte in range(256))


@lru_cache(maxsize=4096)
def _steps_in(window: int, stride: int) -> list[int]:
    return [bit - stride - 1 for bit in cells_in(window) if bit != stride + 1]


def _add(a: int, b: int, c: int) -> tuple[int, int]:
    odd = a ^ b
    return odd ^ c, a & b | odd & c
