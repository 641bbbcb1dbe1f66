"""Game codes: a layout and its first cell, as text that survives a chat or a URL.

A code is `ms1` and then, in lower-case base 32 without padding: rows, columns, the first
cell's row and column (255, 255 for none), a bit for each cell, and a CRC-32 of all that.
Only letters and digits appear, because chats turn `_` and `*` into emphasis.
"""

import base64
import re
from collections.abc import Iterable
from math import ceil
from zlib import crc32

from ipymines.model.board import Board, lay
from ipymines.model.grid import Coord, Shape, pack_mines, packed_size, places, unpack_mines
from ipymines.model.words import quoted

PREFIX = "ms1"
_NO_START = (255, 255)
_HEADER = _CHECKSUM = 4  # bytes
_LONGEST = 20_000  # a 255x255 board needs 13,022 characters


def encode(shape: Shape, mines: Iterable[Coord], start: Coord | None) -> str:
    """The code of a layout."""
    body = bytes([*shape, *(start or _NO_START)]) + pack_mines(shape, mines)
    return PREFIX + _base32(body + crc32(body).to_bytes(_CHECKSUM))


def decode(code: str) -> tuple[Board, Coord | None]:
    """The board and first cell of a code. Case, quotes and line breaks do not matter."""
    body = _checked_body(_digits(code))
    board, start = Board(body[0], body[1]), (body[2], body[3])
    lay(board, unpack_mines(board.shape, body[_HEADER:]))
    if start == _NO_START:
        return board, None
    if start not in places(board.shape) or board.grid[start[0]][start[1]].live:
        raise _damaged(f"its first cell {start} is not a safe cell of its board")
    return board, start


def _digits(code: str) -> str:
    if not isinstance(code, str):
        advice = "; a game has no code until its first reveal" if code is None else ""
        raise TypeError(f"a game code is a string, not {quoted(code)}{advice}")
    if len(code) > _LONGEST:
        raise ValueError(f"no game code has over {_LONGEST:,} characters; this has {len(code):,}")
    text = "".join(code.split()).strip("'\"`").lower()
    if not text.startswith(PREFIX):
        if re.match(r"ms[2-9]", text):
            raise ValueError("this game code is damaged, or needs a newer version of ipymines")
        raise ValueError(f"this is not a game code: it starts {text[:8]!r}, not {PREFIX!r}")
    if stray := re.compile("[^a-z2-7]").search(text, len(PREFIX)):
        raise _damaged(f"character {stray.start() + 1}, {stray[0]!r}, cannot be part of one")
    return text.removeprefix(PREFIX)


def _checked_body(digits: str) -> bytes:
    padded = digits + "a" * (8 - len(digits) % 8)
    data = base64.b32decode(padded, casefold=True)
    size = _HEADER + packed_size((data[0], data[1])) + _CHECKSUM
    needed = ceil(8 * size / 5)  # a digit holds five bits
    if len(digits) != needed:
        raise _damaged(
            f"it has {len(PREFIX + digits)} characters where its board needs {len(PREFIX) + needed}"
        )
    body = data[: size - _CHECKSUM]
    if _base32(body + crc32(body).to_bytes(_CHECKSUM)) != digits:
        raise _damaged("its checksum shows that a character has changed")
    return body


def _base32(data: bytes) -> str:
    return base64.b32encode(data).decode().rstrip("=").lower()


def _damaged(cause: str) -> ValueError:
    return ValueError(f"this game code is damaged: {cause}; copy the whole code again")
