"""Turning a number for each cell into a tint and a label."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ipymines.model.grid import Coord, Shape
from ipymines.model.picture import Shade
from ipymines.model.words import percent, quoted

_FEWEST_IN_COMMON = 6  # fewer cells than this each show their own chance


class Shading(NamedTuple):
    """Each cell's code is 0 for no shade, or else counts from 1 into the palette."""

    palette: list[Shade]
    codes: NDArray[np.intp]


def as_overlay(values: ArrayLike, shape: Shape) -> NDArray[np.float64]:
    """Return a read-only copy of a user's numbers: one for each cell, NaN for none."""
    try:
        overlay = np.array(values, dtype=float)
    except (TypeError, ValueError, OverflowError):
        raise ValueError(f"an overlay must be a grid of numbers, not {quoted(values)}") from None
    if overlay.ndim == 0:
        raise ValueError(f"an overlay must be a grid of numbers, not {quoted(values)}")
    if overlay.shape != shape:
        raise ValueError(f"an overlay must have the board's shape {shape}, not {overlay.shape}")
    if np.isinf(overlay).any():
        raise ValueError("an overlay cannot shade infinity; use NaN to leave a cell unshaded")
    overlay.flags.writeable = False
    return overlay


def shades_of(faces: Sequence[str], overlay: NDArray[np.float64]) -> tuple[dict[Coord, Shade], str]:
    """For a still picture: the shade of each cell, and a footnote on the cells left unshaded."""
    (palette, codes), common = without_common(faces, shading(faces, overlay))
    shades = {(row, col): palette[codes[row, col] - 1] for row, col in np.argwhere(codes).tolist()}
    return shades, f"Every unshaded cell: {common.label}{common.unit}" if common else ""


def shading(faces: Sequence[str], overlay: NDArray[np.float64]) -> Shading:
    """Shade the unopened cells.

    Numbers that all lie from 0 to 1 read as percentages. Others read as they are,
    tinted from the least to the greatest.
    """
    known = ~np.isnan(overlay)
    shaded = known & _is_unopened(faces)
    codes = np.zeros(overlay.shape, dtype=np.intp)
    if not shaded.any():
        return Shading([], codes)
    values, low, high = overlay[shaded], float(overlay[known].min()), float(overlay[known].max())
    if is_chance := low >= 0 and high <= 1:
        # Rounding keeps the palette small, but must not turn a doubt into 0 or 1.
        values = np.where(values % 1, values.round(2).clip(0.001, 0.999), values)
    distinct, which = np.unique(values, return_inverse=True)
    span = high / 2 - low / 2  # halved, as the whole may be too great for a float

    def shade_of(value: float) -> Shade:
        if is_chance:
            return Shade(value, percent(value), "%")
        return Shade(round((value / 2 - low / 2) / span, 2) if span else 0.5, _brief(value), "")

    palette: dict[Shade, int] = {}
    numbers = [palette.setdefault(shade_of(v), len(palette) + 1) for v in distinct.tolist()]
    codes[shaded] = np.array(numbers)[which]
    return Shading(list(palette), codes)


def without_common(faces: Sequence[str], full: Shading) -> tuple[Shading, Shade | None]:
    """Take out the chance that is shared by the many cells which touch no clue, and return it."""
    is_unopened = _is_unopened(faces)
    if not full.codes[is_unopened].all():  # a cell with no number would seem to share that chance
        return full, None
    is_open = np.pad(~is_unopened, 1)
    far = ~np.lib.stride_tricks.sliding_window_view(is_open, (3, 3)).any(axis=(2, 3))
    codes = full.codes[far]
    if len(codes) < _FEWEST_IN_COMMON or (codes != codes[0]).any():
        return full, None
    common = full.palette[codes[0] - 1]
    if not common.unit or common.tint in (0, 1):  # certainty is worth showing, however common
        return full, None
    return Shading(full.palette, np.where(far, 0, full.codes)), common


def _is_unopened(faces: Sequence[str]) -> NDArray[np.bool_]:
    letters = np.frombuffer("".join(faces).encode(), dtype=np.uint8).reshape(len(faces), -1)
    return np.isin(letters, list(b"?F"))


def _brief(value: float) -> str:
    """A number in the few characters that fit a cell."""
    text = f"{value:.0f}" if 10 <= abs(value) < 999.5 else f"{value:z.2g}"
    if len(text) > 4:
        text = f"{value:.1g}"
    return text.replace("e+0", "e").replace("e+", "e").replace("e-0", "e-")
