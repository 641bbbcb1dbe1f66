"""Turning a number for each cell into a tint and a label."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ipymines.model.grid import Coord, Shape
from ipymines.model.picture import Shade
from ipymines.model.words import percent


def as_overlay(values: ArrayLike, shape: Shape) -> NDArray[np.float64]:
    """Return a read-only copy of a user's numbers: one for each cell, NaN for none."""
    try:
        overlay = np.array(values, dtype=float)
    except (TypeError, ValueError) as error:
        raise ValueError(f"an overlay must be a grid of numbers: {error}") from None
    if overlay.shape != shape:
        raise ValueError(f"an overlay must have the board's shape {shape}, not {overlay.shape}")
    if np.isinf(overlay).any():
        raise ValueError("an overlay cannot shade infinity; use NaN to leave a cell unshaded")
    overlay.flags.writeable = False
    return overlay


def shade(faces: Sequence[str], overlay: NDArray[np.float64]) -> dict[Coord, Shade]:
    """Shade the unopened cells.

    Numbers that all lie from 0 to 1 read as percentages. Others read as they are,
    tinted from the least to the greatest.
    """
    known = overlay[~np.isnan(overlay)]
    if not known.size:
        return {}
    low, high = float(known.min()), float(known.max())

    def shade_of(value: float) -> Shade:
        if low >= 0 and high <= 1:
            return Shade(value, percent(value), "%")
        return Shade((value - low) / (high - low) if high > low else 0.5, _brief(value), "")

    return {
        (row, col): shade_of(value)
        for row, (line, values) in enumerate(zip(faces, overlay.tolist(), strict=True))
        for col, (face, value) in enumerate(zip(line, values, strict=True))
        if face in "?F" and not np.isnan(value)
    }


def _brief(value: float) -> str:
    """A number in the few characters that fit a cell."""
    text = f"{value:.0f}" if 10 <= abs(value) < 999.5 else f"{value:z.2g}"
    if len(text) > 4:
        text = f"{value:.1g}"
    return text.replace("e+0", "e").replace("e+", "e").replace("e-0", "e-")
