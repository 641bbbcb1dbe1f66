"""Turning our SVG pictures into pixels, the same on every machine."""

from collections.abc import Iterable
from functools import cache
from io import BytesIO
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from ipymines.extras import stats_extra
from ipymines.model.picture import Look, draw_cell

Pixels = NDArray[np.uint8]  # height × width × 3


def to_png(svg: str, *, zoom: float | None = None, width: int | None = None) -> bytes:
    """The content of a PNG file, scaled by `zoom` or to `width`."""
    with stats_extra("A picture in pixels"):
        from matplotlib import get_data_path
        from resvg_py import svg_to_bytes

    # A server may have no fonts, so we use the one that comes with matplotlib.
    folder = Path(get_data_path(), "fonts", "ttf")
    return svg_to_bytes(
        svg,
        zoom=zoom,
        width=width,
        skip_system_fonts=True,
        font_files=[str(folder / "DejaVuSans.ttf"), str(folder / "DejaVuSans-Bold.ttf")],
        sans_serif_family="DejaVu Sans",
    )


def to_pixels(svg: str, width: int) -> Pixels:
    """A picture as an RGB array."""
    png = to_png(svg, width=width)
    from PIL import Image  # matplotlib needs Pillow too, so it is there

    return np.asarray(Image.open(BytesIO(png)).convert("RGB"))


def tiled(looks: Iterable[Iterable[Look]], side: int) -> Pixels:
    """A grid at `side` pixels a cell. Each look is drawn only once, which keeps videos quick."""
    return np.vstack([np.hstack([_tile(look, side) for look in line]) for line in looks])


@cache
def _tile(look: Look, side: int) -> Pixels:
    return to_pixels(draw_cell(look), side)
