"""Dealing, measuring and encoding many boards at once.

A batch is a boolean array, boards × rows × columns, true at the mines. `Game`, `board_stats`
and `codes` do the same for one board, and the tests hold the two to the same results.
"""

from zlib import crc32

import numpy as np
from numpy.typing import NDArray

from ipymines.extras import stats_extra
from ipymines.model.grid import Coord
from ipymines.model.level import Level
from ipymines.play.codes import PREFIX
from ipymines.play.dealing import as_deal, deal_mines, kept_clear

Mask = NDArray[np.bool_]

# Every layout that spares the first cells is as likely. Any other deal is left to `deal_mines`.
UNIFORM_DEALS = ("safe", "opening")
_CELL_BITS = 0xFFFF  # enough to number the cells of the largest board


def deal_batch(level: Level, deal: str, start: Coord, size: int, rng: np.random.Generator) -> Mask:
    """Deal `size` boards. Each draws on `rng` in turn, so the size of a batch changes nothing."""
    batch = np.zeros((size, *level.shape), dtype=bool)
    if not level.mines:
        return batch
    if as_deal(deal) not in UNIFORM_DEALS:
        for board in batch:
            rows, cols = zip(*deal_mines(level, deal, start, int(rng.integers(2**63))), strict=True)
            board[rows, cols] = True
        return batch
    # Every cell draws a lot, and the lowest lots get the mines. A lot ends in its cell's number,
    # so none tie and they can be ordered in place, which is much quicker than `argpartition`.
    clear = [row * level.cols + col for row, col in kept_clear(level, deal, start)]
    cells = np.delete(np.arange(level.rows * level.cols), clear)
    lots = rng.bit_generator.random_raw((size, len(cells))).view(np.int64)
    lots &= ~_CELL_BITS
    lots |= cells
    lots.partition(level.mines - 1)
    np.put_along_axis(batch.reshape(size, -1), lots[:, : level.mines] & _CELL_BITS, True, axis=1)
    return batch


def measure(batch: Mask, start: Coord) -> dict[str, NDArray[np.int64]]:
    """Each board's 3BV, openings and islands, and how many cells a click at `start` opens."""
    with stats_extra("sample_stats()"):
        from scipy import ndimage

    # The boards stand side by side in one image, a spare column after each: rows × boards × cols.
    size, rows, cols = batch.shape
    mines = np.zeros((rows, size, cols + 1), dtype=bool)
    mines[:, :, :cols] = batch.transpose(1, 0, 2)
    blank = ~_around(mines)
    blank[:, :, cols] = False
    inland = ~(_around(blank) | mines)
    inland[:, :, cols] = False

    # An opening never touches an island, so one pass numbers both.
    image, count = ndimage.label((blank | inland).reshape(rows, -1), np.ones((3, 3)), np.intp)
    labels = image.reshape(mines.shape)
    board_of, is_island = np.zeros(count + 1, dtype=int), np.zeros(count + 1, dtype=bool)
    board_of[labels], is_island[labels] = np.arange(size)[:, None], inland
    board_of, is_island = board_of[1:], is_island[1:]  # label 0 is the background
    openings = np.bincount(board_of[~is_island], minlength=size)

    clicked = start[0], slice(None), start[1]
    flood = _around(blank & (labels == labels[clicked][:, None]))
    return {
        "bbbv": openings + _count(inland),
        "openings": openings,
        "islands": np.bincount(board_of[is_island], minlength=size),
        "opened": np.where(blank[clicked], _count(flood), 1),
    }


def encode_batch(batch: Mask, start: Coord) -> list[str]:
    """Each board's game code."""
    size, rows, cols = batch.shape
    header = np.tile(np.array([rows, cols, *start], dtype=np.uint8), (size, 1))
    bodies = np.hstack([header, np.packbits(batch.reshape(size, -1), axis=1)])
    checksums = np.array([crc32(body) for body in _rows_of(bodies)], dtype=">u4")
    digits = _base32(np.hstack([bodies, checksums.view(np.uint8).reshape(size, -1)]))
    return [PREFIX + line.decode() for line in _rows_of(digits)]


def _around(cells: Mask) -> Mask:
    """These cells of an image and their neighbours, which may spill into the spare columns."""
    image = cells.reshape(len(cells), -1)
    wide = image.copy()
    wide[:, 1:] |= image[:, :-1]
    wide[:, :-1] |= image[:, 1:]
    block = wide.copy()
    block[1:] |= wide[:-1]
    block[:-1] |= wide[1:]
    return block.reshape(cells.shape)


def _count(cells: Mask) -> NDArray[np.int64]:
    """How many of an image's cells lie on each board."""
    by_column = cells.sum(axis=0, dtype=np.uint8)  # fits, as a board has at most 255 rows
    counts: NDArray[np.int64] = by_column[:, :-1].sum(axis=1, dtype=np.int64)
    return counts


def _base32(data: NDArray[np.uint8]) -> NDArray[np.uint8]:
    """Each row in base 32. The `base64` module would take as long as all the rest together."""
    bits = np.unpackbits(data, axis=1)
    bits = np.pad(bits, ((0, 0), (0, -bits.shape[1] % 5)))
    digits = sum(bits[:, place::5] << 4 - place for place in range(5))
    return np.frombuffer(b"abcdefghijklmnopqrstuvwxyz234567", dtype=np.uint8).take(digits)


def _rows_of(table: NDArray[np.uint8]) -> list[bytes]:
    data, width = table.tobytes(), table.shape[1]
    return [data[first : first + width] for first in range(0, len(data), width)]
