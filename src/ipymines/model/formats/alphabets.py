"""What the marks of a grid may mean. To read another program's marks, add a line to a table."""

from collections.abc import Sequence
from typing import NamedTuple

from ipymines.model.formats.cells import SPACE, Marks, Row

MINE, SAFE = "*", "."
BLANK = " "  # an open cell that shows no number


class Alphabet(NamedTuple):
    """One way to write a grid: each mark's face, and the marks of which it `needs` one.

    A `checked` alphabet is accepted only where the clues agree with it.
    """

    faces: dict[str, str]
    needs: frozenset[str]
    checked: bool


class Table(NamedTuple):
    """The alphabets for one kind of grid, our own first, and advice on how to write it."""

    alphabets: Sequence[Alphabet]
    advice: str

    @property
    def marks(self) -> Marks:
        """Every mark of every alphabet."""
        return {mark for alphabet in self.alphabets for mark in alphabet.faces}

    def likeliest_marks(self, rows: list[Row]) -> Marks:
        """The marks of the first alphabet that spells the most rows, numbers aside."""
        lines = [{cell for cell in row.cells if cell and not cell.isdecimal()} for row in rows]
        choices = [alphabet.faces.keys() for alphabet in self.alphabets]
        return max(choices, key=lambda marks: sum(line <= marks for line in lines))


def _alphabet(
    marks: dict[str, str], *, clues: bool = True, needs: str = "", checked: bool = True
) -> Alphabet:
    """`marks` lists, for each face, the marks that stand for it."""
    faces = {clue: clue for clue in "012345678" if clues}
    faces |= {mark: face for face, listed in marks.items() for mark in listed.split()}
    return Alphabet(faces, frozenset(needs.split()), checked)


_MINES, _DOTS = "* x m 9 -1 💣 💥", ". - _ ·"
_SQUARES = "■ □ ▓ █ ⬛ ⬜ 🟦"

LAYOUTS = Table(
    [
        _alphabet({MINE: _MINES, SAFE: _DOTS}),
        _alphabet({MINE: "1", SAFE: "0"}, clues=False, checked=False),
        _alphabet({MINE: _MINES, SAFE: SPACE}),
        *(_alphabet({MINE: _MINES, SAFE: safe}, clues=False) for safe in "0o#"),
        *(_alphabet({MINE: mine, SAFE: f"{_DOTS} {SPACE}"}) for mine in "#bo@"),
        *(_alphabet({MINE: mine, SAFE: "0"}, clues=False) for mine in "#b@"),
        _alphabet({MINE: "m x", SAFE: "e", "0": "b"}),  # LeetCode's
    ],
    "use * for a mine and . or its clue for a safe cell, or only 1 and 0",
)

_FLAGS, _BLANKS = "f ! 🚩 ⚑", f"{_DOTS} {SPACE}"
KNOWN_MINES = "x m 💣"
_LOST_GAME = {"?": "? m", "F": "f x", "*": "*"}  # X is a wrong flag, and M a covered mine

POSITIONS = Table(
    [
        _alphabet({"?": "? h", "F": _FLAGS, "*": "* 💥"}, checked=False),
        _alphabet({"?": "-1", "F": "-2", "*": "-3"}, checked=False),
        _alphabet(_LOST_GAME, needs="*", checked=False),
        _alphabet({BLANK: _BLANKS, **_LOST_GAME}, needs="*"),
        _alphabet({BLANK: _BLANKS, "?": "? h", "F": _FLAGS, "*": "*"}, needs=f"? h {_FLAGS}"),
        _alphabet({BLANK: _BLANKS, "?": "? h", "F": f"{_FLAGS} {KNOWN_MINES}"}, needs="? h"),
        # These lack *, so that a layout is not taken for a position.
        *(
            _alphabet({BLANK: _BLANKS, "F": flags, "?": covered}, needs=covered)
            for covered in f"# x u {_SQUARES} {_BLANKS}".split()
            for flags in (_FLAGS, KNOWN_MINES)
        ),
        _alphabet({"?": "e m", "*": "x", BLANK: "b"}, needs="e b"),  # LeetCode's
    ],
    "use ? for a covered cell, F for a flag and 0-8 for an open one",
)
