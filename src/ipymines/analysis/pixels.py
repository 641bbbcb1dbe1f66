"""A board as an RGB image, for videos and for models that look at pixels."""

from collections.abc import Sequence
from functools import cache

import numpy as np
from numpy.typing import NDArray

from ipymines.model.picture import MINE, WRONG_FLAG, palette
from ipymines.model.position import COVERED, EXPLODED, FLAG

_SIDE = 16
_SIGNS = "12345678" + FLAG + MINE
_ART = """
..#.. .###. ####. #..#. ##### .###. ##### .###. .##.. #.#.#
.##.. ....# ....# #..#. #.... #.... ....# #...# .#### .###.
..#.. ..##. .###. ##### ####. ####. ...#. .###. .##.. #####
..#.. .#... ....# ...#. ....# #...# ..#.. #...# .#... .###.
.###. .#### ####. ...#. ####. .###. ..#.. .###. ###.. #.#.#
"""
# For each face that is not a number: its background, its sign and that sign's colour.
_LOOKS = {
    COVERED: ("covered", "", ""),
    "0": ("open", "", ""),
    FLAG: ("covered", FLAG, "flag"),
    WRONG_FLAG: ("covered", FLAG, "text"),
    MINE: ("open", MINE, "text"),
    EXPLODED: ("fatal", MINE, "card"),
}


def as_pixels(faces: Sequence[str]) -> NDArray[np.uint8]:
    """Height × width × 3, at 16 pixels a cell, in the widget's light colours."""
    return np.vstack([np.hstack([_tile(face) for face in row]) for row in faces])


@cache
def _tile(face: str) -> NDArray[np.uint8]:
    background, sign, ink = _LOOKS.get(face, ("open", face, f"clue-{face}"))
    tile = np.full((_SIDE, _SIDE, 3), _rgb("seam"), np.uint8)
    tile[1:-1, 1:-1] = _rgb(background)
    if sign:
        dots = [list(line.split()[_SIGNS.index(sign)]) for line in _ART.strip().splitlines()]
        tile[3:-3, 3:-3][(np.array(dots) == "#").repeat(2, 0).repeat(2, 1)] = _rgb(ink)
    return tile


def _rgb(name: str) -> list[int]:
    return list(bytes.fromhex(palette()[name][1:]))
