"""Still pictures of a grid, as SVG, in the widget's own colours and artwork.

A grid is drawn from its faces, one for each cell. They are those of a `Position`, `MINE` and
`WRONG_FLAG`. Any other face, such as a wrong count, is written out as it is.
"""

import html
import re
from base64 import b64encode
from collections.abc import Collection, Mapping, Sequence
from functools import cache
from itertools import groupby
from pathlib import Path
from typing import NamedTuple, Protocol, runtime_checkable

from ipymines.model.formats import files
from ipymines.model.grid import Coord
from ipymines.model.words import quoted

MINE = "M"
WRONG_FLAG = "X"
CELL_SIDE = 24

_ART = Path(__file__).parent / "art"
_LETTER_WIDTH = 0.62  # of an average letter in a wide font, as a share of the font's size
_LONGEST_SIDE = 960
_NUMBERS_MARGIN = 20, 14  # the room for the rows' numbers, and for the columns'
_RING_COLORS = {"clue": "accent", "safe": "clue-2", "mine": "fatal", "fault": "fatal"}
_RING_TINTS = {"safe": 0.28, "fault": 0.12}


class Shade(NamedTuple):
    """How one cell is shaded: a tint from 0 to 1, and a label with its unit."""

    tint: float
    label: str
    unit: str

    @property
    def is_certain_mine(self) -> bool:
        """A certain mine is drawn faintly, so that the cells in doubt stand out."""
        return self.tint == 1 and bool(self.unit)


class Look(NamedTuple):
    """All that decides how one cell is drawn."""

    face: str
    shade: Shade | None = None
    ring: str | None = None  # "clue", "safe", "mine", "guess", "move" or "fault"
    is_unvisited: bool = False  # the face is shown, but on a covered cell's colour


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


class Picture:
    """A drawing that a notebook displays. `svg` is its source, and `save` writes it to a file."""

    def __init__(self, svg: str, text: str) -> None:
        self.svg, self._text = svg, text

    def save(self, path: files.FilePath) -> None:
        """Write an `.svg` file, or a `.png` one, which needs the `stats` extra."""
        match Path(path).suffix.lower():
            case ".svg":
                files.write(path, self.svg.encode())
            case ".png":
                from ipymines.model.pixels import to_png  # loads NumPy

                files.write(path, to_png(self.svg, zoom=2))
            case _:
                raise ValueError(f"a picture is saved as .svg or .png, not as {quoted(str(path))}")

    def _repr_svg_(self) -> str:
        return self.svg

    def __repr__(self) -> str:
        return self._text


@cache
def palette() -> dict[str, str]:
    """The light theme's colours, by name."""
    css = (_ART / "palette.css").read_text(encoding="utf-8")
    return dict(re.findall(r"--ms-([\w-]+): .*light-dark\((#\w+)", css))


def rings_of(hint: HintLike) -> dict[Coord, str]:
    """The rings that mark a hint's clues and its cell."""
    clues = [(row, col) for row, col in hint.clues]
    kind = {0.0: "safe", 1.0: "mine"}.get(hint.probability, "guess")
    return dict.fromkeys(clues, "clue") | {(hint.row, hint.col): kind}


def draw(
    faces: Sequence[Sequence[str]],
    shades: Mapping[Coord, Shade] | None = None,
    *,
    rings: Mapping[Coord, str] | None = None,
    unvisited: Collection[Coord] = (),
    start: Coord | None = None,
    caption: str = "",
    footnote: str = "",
    numbered: bool = False,
) -> str:
    """The SVG source of a grid, with a dot on `start`, a caption above and a footnote below."""
    shades, rings = shades or {}, rings or {}
    plain = cache(Look)  # far quicker on a large board than a new Look for each cell
    looks = [list(map(plain, line)) for line in faces]
    for cell in {*shades, *rings, *unvisited}:
        row, col = cell
        looks[row][col] = Look(
            faces[row][col], shades.get(cell), rings.get(cell), cell in unvisited
        )
    width, height = len(faces[0]) * CELL_SIDE, len(faces) * CELL_SIDE
    # Words grow with the board, so that they can be read when a host shrinks the picture.
    font_size = max(12, max(width, height) // 30)
    small = round(0.75 * font_size)
    words_width = round(_LETTER_WIDTH * max(font_size * len(caption), small * len(footnote)))
    left, top = _NUMBERS_MARGIN if numbered else (0, 0)
    parts = [_cells(looks), _numbers(len(faces), len(faces[0])) if numbered else ""]
    if start:
        y, x = ((index + 0.5) * CELL_SIDE for index in start)
        parts.append(f'<circle cx="{x:g}" cy="{y:g}" r="4" fill="{palette()["accent"]}"/>')
    if caption:
        parts.append(_text(caption, width / 2, -top - 0.65 * font_size, font_size))
        top += 2 * font_size
    if footnote:
        parts.append(_text(footnote, width / 2, height + 1.3 * small, small, weight=400))
        height += 2 * small
    spare = max(words_width - width, 0) // 2 + 1
    return _svg("".join(parts), -left - spare, -top - 1, left + width + 2 * spare, top + height + 2)


def draw_cell(look: Look) -> str:
    """The SVG source of one cell, with no border, so that such cells can be laid side by side."""
    return _svg(_cells([[look]]), 0, 0, CELL_SIDE, CELL_SIDE, corner=0)


def draw_caption(caption: str, width: int) -> str:
    """The SVG source of a caption alone, as high as a cell."""
    return _svg(_text(caption, width / 2, 17, 13), 0, 0, width, CELL_SIDE, corner=0)


def as_html_image(svg: str, description: str) -> str:
    """An `<img>` that holds the picture. An untrusted notebook keeps that, but drops an `<svg>`."""
    source = f"data:image/svg+xml;base64,{b64encode(svg.encode()).decode()}"
    return f'<img alt="{html.escape(description)}" src="{source}">'


def _svg(content: str, x: int, y: int, width: int, height: int, corner: int = 3) -> str:
    colors, zoom = palette(), min(1.25, _LONGEST_SIDE / max(width, height))
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width * zoom:.0f}" '
        f'height="{height * zoom:.0f}" viewBox="{x} {y} {width} {height}" role="img" '
        'aria-label="Minesweeper board" font-family="system-ui,sans-serif" font-weight="700" '
        f'font-size="15" text-anchor="middle" fill="{colors["text"]}">'
        f'<rect x="{x}" y="{y}" width="{width}" height="{height}" rx="{corner}" '
        f'fill="{colors["seam"]}"/>{content}</svg>'
    )


def _cells(looks: Sequence[Sequence[Look]]) -> str:
    """The coloured squares, and then what is drawn on them."""
    # A run of like cells is one dashed line, which keeps the picture of a large board small.
    runs: dict[str, list[str]] = {}
    marks = []
    for row, line in enumerate(looks):
        start, y = 0, row * CELL_SIDE
        for look, run in groupby(line):
            end = start + len(list(run)) * CELL_SIDE
            runs.setdefault(_fill(look), []).append(f"M{start + 1} {y + 12}H{end}")
            for mark in _ring, _symbol:
                if mark(look, start, y):  # most long runs have nothing on them
                    marks += [mark(look, x, y) for x in range(start, end, CELL_SIDE)]
            start = end
    paths = "".join(f'<path stroke="{fill}" d="{"".join(lines)}"/>' for fill, lines in runs.items())
    return f'<g fill="none" stroke-width="22" stroke-dasharray="22 2">{paths}</g>{"".join(marks)}'


def _numbers(rows: int, cols: int) -> str:
    """The number of each column above it, and of each row to its left."""
    above = [f'<text x="{col * CELL_SIDE + 12}" y="-4">{col}</text>' for col in range(cols)]
    beside = [f'<text x="-11" y="{row * CELL_SIDE + 15}">{row}</text>' for row in range(rows)]
    return f'<g font-size="9" font-weight="400">{"".join(above + beside)}</g>'


def _fill(look: Look) -> str:
    colors, (face, shade, ring, is_unvisited) = palette(), look
    if shade and shade.is_certain_mine:
        return colors["odds-all"]
    if shade and shade.tint == 0 and shade.unit:
        return colors["odds-none"]
    if shade:
        return _mixed(colors["odds-low"], colors["odds-high"], shade.tint)
    if face == "*":
        return colors["fatal"]
    if ring in _RING_TINTS and not is_unvisited:
        return _mixed(colors["open"], colors[_RING_COLORS[ring]], _RING_TINTS[ring])
    return colors["covered" if is_unvisited or face in ("?", "F", WRONG_FLAG) else "open"]


def _mixed(color: str, other: str, share_of_other: float) -> str:
    channels = zip(bytes.fromhex(color[1:]), bytes.fromhex(other[1:]), strict=True)
    return "#" + bytes(round(a + (b - a) * share_of_other) for a, b in channels).hex()


def _ring(look: Look, x: int, y: int) -> str:
    if not look.ring:
        return ""
    color = palette()[_RING_COLORS.get(look.ring, "text")]
    dashes = "3.5 1.8" if look.ring == "clue" else "none"
    return (
        f'<rect x="{x + 1}" y="{y + 1}" width="22" height="22" rx="2" fill="none" '
        f'stroke="{color}" stroke-width="2" stroke-dasharray="{dashes}"/>'
    )


def _symbol(look: Look, x: int, y: int) -> str:
    """A cell's flag, mine, label or number."""
    colors, face, shade = palette(), look.face, look.shade
    if shade and shade.is_certain_mine:
        faint = _mixed(colors["odds-all"], colors["odds-all-text"], 0.55)
        return _icon("flag", faint, x, y) if face == "F" else _icon("mine", faint, x, y, side=15)
    if face == "F":
        return _icon("flag", colors["text" if shade else "flag"], x, y)  # red is lost on orange
    if face == WRONG_FLAG:
        cross = f'<path d="M{x + 4} {y + 4}l16 16m0-16l-16 16" stroke-width="2" '
        return _icon("flag", colors["flag"], x, y) + f'{cross}stroke="{colors["text"]}"/>'
    if face in (MINE, "*"):
        return _icon("mine", colors["text" if face == MINE else "card"], x, y)
    if shade:
        return _text(shade.label + shade.unit, x + 12, y + 15, 7.5, weight=500)
    if face in ("?", "0"):
        return ""
    if len(face) > 1:
        return _text(face, x + 12, y + 15, 9 if len(face) < 4 else 7)
    color = colors.get(f"clue-{face}", colors["text"])
    return f'<text x="{x + 12}" y="{y + 17.5}" fill="{color}">{html.escape(face)}</text>'


def _text(words: str, x: float, y: float, size: float, weight: int = 700) -> str:
    font = f'font-size="{size}" font-weight="{weight}"'
    return f'<text x="{x:g}" y="{y:g}" {font}>{html.escape(words)}</text>'


def _icon(name: str, fill: str, x: int, y: int, side: int = 18) -> str:
    margin = (CELL_SIDE - side) / 2
    place = f"translate({x + margin:g} {y + margin:g})scale({side / CELL_SIDE})"
    return f'<path transform="{place}" fill="{fill}" d="{_outline(name)}"/>'


@cache
def _outline(name: str) -> str:
    source = (_ART / f"{name}.svg").read_text(encoding="utf-8")
    return "".join(re.findall(r' d="([^"]+)"', source))
