"""Static SVG pictures of a grid, in the widget's own colours and artwork.

A grid is drawn from its faces: a character for each cell. They are those of a `Position`,
and two more for when the mines are shown.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from ipymines.model.grid import Coord

MINE = "M"
WRONG_FLAG = "X"

_ART = Path(__file__).parent / "art"
_CELL = 24
_CAPTION = 28
_WIDEST = 960


class Shade(NamedTuple):
    """How one cell is shaded: a tint from 0 to 1, and a label with its unit."""

    tint: float
    label: str
    unit: str


@dataclass(frozen=True, repr=False)
class Picture:
    """A drawing that a notebook displays. `svg` is its source."""

    svg: str
    text: str

    def _repr_svg_(self) -> str:
        return self.svg

    def __repr__(self) -> str:
        return self.text


@cache
def palette() -> dict[str, str]:
    """The light theme's colours, by name."""
    css = (_ART / "palette.css").read_text(encoding="utf-8")
    return dict(re.findall(r"--ms-([\w-]+): light-dark\((#\w+)", css))


def draw(
    faces: Sequence[str],
    shades: Mapping[Coord, Shade] | None = None,
    *,
    start: Coord | None = None,
    caption: str = "",
) -> str:
    """The SVG source of a grid, with a dot on the `start` cell and a caption below."""
    colors = palette()
    board_width, board_height = len(faces[0]) * _CELL, len(faces) * _CELL
    width = max(board_width, 7 * len(caption))
    height = board_height + (_CAPTION if caption else 0)
    zoom = min(1.25, _WIDEST / max(width, height))
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width * zoom:.0f}" '
        f'height="{height * zoom:.0f}" viewBox="-1 -1 {width + 2} {height + 2}" role="img" '
        'aria-label="Minesweeper board" font-family="system-ui,sans-serif" font-weight="700" '
        f'font-size="15" text-anchor="middle" fill="{colors["text"]}">',
        f'<rect x="-1" y="-1" width="{width + 2}" height="{height + 2}" rx="3" '
        f'fill="{colors["seam"]}"/>',
        *_cells(faces, shades or {}),
    ]
    if start:
        x, y = ((index + 0.5) * _CELL for index in reversed(start))
        parts.append(f'<circle cx="{x:g}" cy="{y:g}" r="4" fill="{colors["accent"]}"/>')
    if caption:
        parts.append(
            f'<text x="{width / 2:g}" y="{height - 10}" font-size="12">{_escaped(caption)}</text>'
        )
    return "".join(parts) + "</svg>"


def _cells(faces: Sequence[str], shades: Mapping[Coord, Shade]) -> Iterator[str]:
    # A run of like cells is one dashed line, which keeps the picture of a large board small.
    runs: dict[str, list[str]] = {}
    marks = []
    for row, line in enumerate(faces):
        x, y = 0, row * _CELL
        looks = [(face, shades.get((row, col))) for col, face in enumerate(line)]
        for (face, shade), run in groupby(looks):
            end = x + len(list(run)) * _CELL
            runs.setdefault(_fill(face, shade), []).append(f"M{x + 1} {y + 12}H{end}")
            if shade or face not in "?0":
                marks += [_mark(face, shade, left, y) for left in range(x, end, _CELL)]
            x = end
    yield '<g fill="none" stroke-width="22" stroke-dasharray="22 2">'
    yield from (f'<path stroke="{color}" d="{"".join(lines)}"/>' for color, lines in runs.items())
    yield "</g>"
    yield from marks


def _fill(face: str, shade: Shade | None) -> str:
    colors = palette()
    if shade is None:
        return colors["fatal" if face == "*" else "covered" if face in "?FX" else "open"]
    if shade.tint == 0 and shade.unit:
        return colors["odds-none"]
    low, high = (bytes.fromhex(colors[end][1:]) for end in ("odds-low", "odds-high"))
    mixed = (round(a + (b - a) * shade.tint) for a, b in zip(low, high, strict=True))
    return "#" + bytes(mixed).hex()


def _mark(face: str, shade: Shade | None, x: int, y: int) -> str:
    colors = palette()
    if face in "12345678":
        return f'<text x="{x + 12}" y="{y + 17.5}" fill="{colors["clue-" + face]}">{face}</text>'
    if face == "F":
        return _icon("flag", colors["flag"], x, y)
    if face == WRONG_FLAG:
        cross = f'<path d="M{x + 4} {y + 4}l16 16m0-16l-16 16" stroke-width="2" '
        return _icon("flag", colors["flag"], x, y) + f'{cross}stroke="{colors["text"]}"/>'
    if face in (MINE, "*"):
        return _icon("mine", colors["text" if face == MINE else "card"], x, y)
    if shade:
        label = _escaped(shade.label + shade.unit)
        return f'<text x="{x + 12}" y="{y + 15}" font-size="7.5" font-weight="500">{label}</text>'
    return ""


def _escaped(text: str) -> str:
    from html import escape  # slow to load, and only some pictures hold words

    return escape(text)


def _icon(name: str, fill: str, x: int, y: int) -> str:
    place = f"translate({x + 3} {y + 3})scale(.75)"
    return f'<path transform="{place}" fill="{fill}" d="{_outline(name)}"/>'


@cache
def _outline(name: str) -> str:
    source = (_ART / f"{name}.svg").read_text(encoding="utf-8")
    return "".join(re.findall(r' d="([^"]+)"', source))
