"""Grids, shades and logs as they travel. It is all text, as Colab drops binary buffers."""

from base64 import b64encode
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

from ipymines.model.grid import Coord
from ipymines.model.level import LEVELS, Level

if TYPE_CHECKING:
    from ipymines.solver.counting.odds import Odds

Message = dict[str, Any]


class Snapshot(NamedTuple):
    """The traits that the browser is sent. `earlier` has all but the end of a long game's log."""

    state: Message
    shading: Message = {}  # noqa: RUF012 (never changed)
    earlier: Message = {}  # noqa: RUF012


def level_state(level: Level) -> list[int]:
    return [level.rows, level.cols, level.mines]


# Pairs, since a notebook's saved state sorts the keys of a dict.
NAMED_LEVELS = [[name, level_state(level)] for name, level in LEVELS.items()]


def marks_state(marks: Mapping[Coord, str], cols: int) -> Message:
    """Marks keyed by each cell's index, row by row."""
    return {str(row * cols + col): mark for (row, col), mark in marks.items()}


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
