"""Grids, shades and layouts as they travel. It is all text, as Colab drops binary buffers."""

from base64 import b64decode, b64encode
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

from ipymines.model.grid import Coord, Shape, pack_mines, unpack_mines
from ipymines.model.level import LEVELS, Level

if TYPE_CHECKING:
    from ipymines.solver.counting.odds import Odds

Message = dict[str, Any]


class Snapshot(NamedTuple):
    """All that the browser is told."""

    state: Message
    shading: Message = {}  # noqa: RUF012 (never changed)
    mines: Message = {}  # noqa: RUF012


class Advice(NamedTuple):
    """What to mark and shade on the grid, and what to say beside it."""

    marks: dict[Coord, str]
    shading: Message
    text: str


def level_state(level: Level) -> list[int]:
    return [level.rows, level.cols, level.mines]


# Pairs, since a notebook's saved state sorts the keys of a dict.
NAMED_LEVELS = [[name, level_state(level)] for name, level in LEVELS.items()]


def grid_state(faces: Sequence[str], marks: Mapping[Coord, str]) -> Message:
    """A grid's faces, with marks keyed by each cell's index, row by row."""
    width = len(faces[0])
    keyed = {str(row * width + col): mark for (row, col), mark in marks.items()}
    return {"faces": list(faces), "marks": keyed}


def shading_state(faces: Sequence[str], overlay: "Odds | None") -> Message:
    """A palette, and a byte or two for each cell that picks from it."""
    if overlay is None:
        return {}
    from ipymines.model.shading import shading, without_common  # loads NumPy

    (palette, codes), common = without_common(faces, shading(faces, overlay))
    if not palette:
        return {}
    return {
        "palette": [list(shade) for shade in palette],
        "codes": b64encode(codes.astype("u1" if len(palette) < 256 else "<u2").tobytes()).decode(),
        "common": common and common.label + common.unit,
    }


def encode_mines(shape: Shape, mines: Sequence[Coord]) -> str:
    """A bit for each cell, in base 64."""
    return b64encode(pack_mines(shape, mines)).decode()


def decode_mines(shape: Shape, text: str) -> list[Coord]:
    """The reverse of `encode_mines`. Text that it could not have written is a `ValueError`."""
    mines = unpack_mines(shape, b64decode(text))
    if encode_mines(shape, mines) != text:
        raise ValueError("this is not a layout of this board")
    return mines
