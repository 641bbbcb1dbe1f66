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
from typing import NamedTuple, Protocol, runtime_checkable

from ipymines.model.documented import Documented
from ipymines.model.grid import Coord

MINE = "M"
WRONG_FLAG = "X"

_ART = Path(__file__).parent / "art"
_CELL = 24
_LETTER_WIDTH = 0.62  # of a caption's average letter in a wide font, as a share of its size
_LONGEST_SIDE = 960
_RULERS = 20, 14  # the room for the rows' numbers, and for the columns'


class Shade(NamedTuple):
    """How one cell is shaded: a tint from 0 to 1, and a label with its unit."""

    tint: float
    label: str
    unit: str

    @property
    def is_certain_mine(self) -> bool:
        """Such a cell is settled, so it is drawn quietly, and those in doubt stand out."""
        return self.tint == 1 and bool(self.unit)


@runtime_checkable
class HintLike(Protocol):
    """What a picture needs of a `Hint`, which lives in a layer above."""

    @property
    def row(self) -> int: ...
    @property
    def col(self) -> int: ...
    @property
    def probability(self) -> float: ...
    @property
    def clues(self) -> Sequence[Coord]: ...


@dataclass(frozen=True, repr=False)
class Picture(Documented):
    """A drawing that a notebook displays. `svg` is its source."""

    __all__ = ("svg",)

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
    return dict(re.findall(r"--ms-([\w-]+): .*light-dark\((#\w+)", css))


def draw(
    faces: Sequence[str],
    shades: Mapping[Coord, Shade] | None = None,
    *,
    start: Coord | None = None,
    hint: HintLike | None = None,
    caption: str = "",
) -> str:
    """The SVG source of a grid, with a dot on the `start` cell and a caption above.

    With a `hint`, the rows and columns are numbered, since its reason names cells by them.
    """
    colors, shades = palette(), shades or {}
    board_width, board_height = len(faces[0]) * _CELL, len(faces) * _CELL
    # The caption grows with the board, so that it can be read when a host shrinks the picture.
    letter = max(12, max(board_width, board_height) // 30) if caption else 0
    ruler_width, ruler_height = _RULERS if hint else (0, 0)
    width = max(board_width, round(_LETTER_WIDTH * letter * len(caption)))
    left, top = (board_width - width) // 2 - ruler_width - 1, -2 * letter - ruler_height - 1
    width, height = width + ruler_width, board_height + 2 * letter + ruler_height
    zoom = min(1.25, _LONGEST_SIDE / max(width, height))
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width * zoom:.0f}" '
        f'height="{height * zoom:.0f}" viewBox="{left} {top} {width + 2} {height + 2}" role="img" '
        'aria-label="Minesweeper board" font-family="system-ui,sans-serif" font-weight="700" '
        f'font-size="15" text-anchor="middle" fill="{colors["text"]}">',
        f'<rect x="{left}" y="{top}" width="{width + 2}" height="{height + 2}" rx="3" '
        f'fill="{colors["seam"]}"/>',
    ]
    if caption:
        place = f'x="{board_width // 2}" y="{-0.65 * letter - ruler_height:g}"'
        parts.append(f'<text {place} font-size="{letter}">{_escaped(caption)}</text>')
    squares, marks = _cells(faces, shades)
    parts += [squares, *([*_rings(hint, shades), _rulers(faces)] if hint else ()), marks]
    if start:
        x, y = ((index + 0.5) * _CELL for index in reversed(start))
        parts.append(f'<circle cx="{x:g}" cy="{y:g}" r="4" fill="{colors["accent"]}"/>')
    return "".join(parts) + "</svg>"


def _cells(faces: Sequence[str], shades: Mapping[Coord, Shade]) -> tuple[str, str]:
    """The coloured squares, and what is drawn on them."""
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
    paths = "".join(f'<path stroke="{fill}" d="{"".join(lines)}"/>' for fill, lines in runs.items())
    return f'<g fill="none" stroke-width="22" stroke-dasharray="22 2">{paths}</g>', "".join(marks)


def _rulers(faces: Sequence[str]) -> str:
    """The number of each column above it, and of each row to its left."""
    cols = (f'<text x="{n * _CELL + 12}" y="-4">{n}</text>' for n in range(len(faces[0])))
    rows = (f'<text x="-11" y="{n * _CELL + 15}">{n}</text>' for n in range(len(faces)))
    return f'<g font-size="9" font-weight="400">{"".join([*cols, *rows])}</g>'


def _rings(hint: HintLike, shades: Mapping[Coord, Shade]) -> Iterator[str]:
    """A hint's clues in dashes, and its cell in green if safe, red if a mine, or else black."""
    colors, cell = palette(), (hint.row, hint.col)
    for clue in hint.clues:
        yield _ring(clue, colors["accent"], dashes="3.5 1.8")
    color = colors[{0.0: "clue-2", 1.0: "fatal"}.get(hint.probability, "text")]
    is_tinted = hint.probability == 0 and cell not in shades
    yield _ring(cell, color, fill=_mixed(colors["open"], color, 0.28) if is_tinted else "none")


def _ring(cell: Coord, color: str, *, fill: str = "none", dashes: str = "none") -> str:
    return (
        f'<rect x="{cell[1] * _CELL + 1}" y="{cell[0] * _CELL + 1}" width="22" height="22" rx="2" '
        f'fill="{fill}" stroke="{color}" stroke-width="2" stroke-dasharray="{dashes}"/>'
    )


def _fill(face: str, shade: Shade | None) -> str:
    colors = palette()
    if shade is None:
        return colors["fatal" if face == "*" else "covered" if face in "?FX" else "open"]
    if shade.tint == 0 and shade.unit:
        return colors["odds-none"]
    if shade.is_certain_mine:
        return colors["odds-all"]
    return _mixed(colors["odds-low"], colors["odds-high"], shade.tint)


def _mixed(color: str, other: str, share_of_other: float) -> str:
    channels = zip(bytes.fromhex(color[1:]), bytes.fromhex(other[1:]), strict=True)
    return "#" + bytes(round(a + (b - a) * share_of_other) for a, b in channels).hex()


def _mark(face: str, shade: Shade | None, x: int, y: int) -> str:
    colors = palette()
    if face in "12345678":
        return f'<text x="{x + 12}" y="{y + 17.5}" fill="{colors["clue-" + face]}">{face}</text>'
    quiet = colors["odds-all-text"] if shade and shade.is_certain_mine else None
    if face == "F":
        return _icon("flag", quiet or colors["flag"], x, y)
    if face == WRONG_FLAG:
        cross = f'<path d="M{x + 4} {y + 4}l16 16m0-16l-16 16" stroke-width="2" '
        return _icon("flag", colors["flag"], x, y) + f'{cross}stroke="{colors["text"]}"/>'
    if face in (MINE, "*"):
        return _icon("mine", colors["text" if face == MINE else "card"], x, y)
    if shade:
        label = _escaped(shade.label + shade.unit)
        look = f'font-weight="400" fill="{quiet}"' if quiet else 'font-weight="500"'
        return f'<text x="{x + 12}" y="{y + 15}" font-size="7.5" {look}>{label}</text>'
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
