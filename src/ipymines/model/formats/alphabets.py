"""What the marks of a grid may mean. To read another program's marks, add a line to a table."""

from typing import NamedTuple

from ipymines.model.formats.cells import SPACE, Row

MINE, SAFE = "*", "."
BLANK = " "  # an open cell that shows no number, and so touches only open cells
KNOWN_MINE = "M"  # read as a flag; but a flag may be wrong, and this must fit the clues


class Alphabet(NamedTuple):
    """Each mark's face, the marks of which a grid `needs` one, and whether its clues must fit."""

    faces: dict[str, str]
    needs: list[str]
    checked: bool


class Table(NamedTuple):
    """The alphabets for one kind of grid, our own first, and advice on how to write it."""

    alphabets: list[Alphabet]
    advice: str

    @property
    def marks(self) -> set[str]:
        """Every mark of every alphabet."""
        return {mark for alphabet in self.alphabets for mark in alphabet.faces}

    def likeliest_marks(self, rows: list[Row]) -> set[str]:
        """The marks of the first alphabet that spells the most rows, numbers aside."""
        lines = [row.symbols() for row in rows]
        choices = [set(alphabet.faces) for alphabet in self.alphabets]
        return max(choices, key=lambda marks: sum(line <= marks for line in lines))


def _alphabet(
    marks: dict[str, str], *, clues: bool = True, needs: str = "", checked: bool = True
) -> Alphabet:
    """`marks` lists, for each face, the marks that stand for it."""
    faces = {clue: clue for clue in "012345678" if clues}
    faces |= {mark: face for face, listed in marks.items() for mark in listed.split()}
    return Alphabet(faces, needs.split(), checked)


_MINES, _DOTS = "* x m 9 -1 💣 💥", ". - _ ·"
LAYOUTS = Table(
    [
        _alphabet({MINE: _MINES, SAFE: _DOTS}),
        _alphabet({MINE: "1", SAFE: "0"}, clues=False),
        *(_alphabet({MINE: _MINES, SAFE: safe}, clues=False) for safe in "o#"),
        *(_alphabet({MINE: mine, SAFE: _DOTS}) for mine in "#bo@"),
        *(_alphabet({MINE: mine, "0": SPACE}) for mine in (_MINES, *"#b@")),
        *(_alphabet({MINE: mine, SAFE: f"0 {SPACE}"}, clues=False) for mine in (_MINES, *"#b@")),
        _alphabet({MINE: "m x", SAFE: "e", "0": "b"}),  # LeetCode's
    ],
    "use * for a mine and . or its clue for a safe cell, or only 1 and 0",
)

_FLAGS, _BLANKS = "f ! 🚩 ⚑", (_DOTS, SPACE)
_COVERED = f"# x u ■ □ ▓ █ ⬛ ⬜ 🟦 {_DOTS} {SPACE}"
_OURS = {"?": "? h", "F": _FLAGS, MINE: "* 💥"}
_LOST_GAME = {"?": "? m", "F": "f x", MINE: "*"}  # X is a wrong flag, and M a covered mine
POSITIONS = Table(
    [
        _alphabet(_OURS, checked=False),
        _alphabet({"?": "-1", "F": "-2", MINE: "-3"}, checked=False),
        _alphabet(_LOST_GAME, needs="*", checked=False),
        *(_alphabet({BLANK: blank, **_LOST_GAME}, needs="*") for blank in _BLANKS),
        *(_alphabet({BLANK: blank, **_OURS}, needs=f"? h {_FLAGS}") for blank in _BLANKS),
        _alphabet({"?": "? h", "F": _FLAGS, KNOWN_MINE: "x m 💣"}, needs="? h"),
        _alphabet({BLANK: SPACE}, clues=False),  # spaces alone may be all blank, or all covered
        # These lack *, so that a layout is not taken for a position.
        *(
            _alphabet({BLANK: blank, **flags, "?": covered}, needs=covered)
            for covered in ("? h", *_COVERED.split())
            for blank in _BLANKS
            for flags in ({"F": _FLAGS}, {KNOWN_MINE: "x m 💣"})
        ),
        _alphabet({"?": "e m", MINE: "x", BLANK: "b"}, needs="e b"),  # LeetCode's
    ],
    "use ? for a covered cell, F for a flag and 0-8 for an open one",
)
