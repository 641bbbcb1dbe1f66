"""What the marks of a grid may mean.

Each alphabet is a guess, and makes other texts ambiguous. For any other marks there is `marks=`.
"""

import re
from collections.abc import Mapping
from typing import NamedTuple

from ipymines.model.formats import Marks
from ipymines.model.formats.cells import SPACE, Row, mark_of_value
from ipymines.model.words import quoted

MINE, SAFE = "*", "."
BLANK = " "  # an open cell that shows no number, and so touches only open cells
KNOWN_MINE = "M"  # read as a flag; but a flag may be wrong, and this must fit the clues
WRONG_FLAG, MISSED_MINE = "X", "m"  # only a lost game shows these; read as a flag and as covered
_PUNCTUATION = re.compile(r"""[,;|\t\r\n"'\[\]]""")


class Alphabet(NamedTuple):
    """Each mark's face, the marks of which a grid `needs` one, and whether its clues must fit."""

    faces: dict[str, str]
    needs: list[str]
    checked: bool


class Table(NamedTuple):
    """The alphabets for one kind of grid, our own first, and advice on how to write it.

    `legend` explains `own_marks`. `given` holds the user's `marks=`: each of their marks, with
    the one of ours that it means.
    """

    alphabets: list[Alphabet]
    own_marks: str
    legend: str
    advice: str
    given: Mapping[str, str] = {}

    def with_marks(self, marks: Marks | None) -> "Table":
        """The table with a user's marks in every alphabet, so that their grid can be found."""
        if marks is None:
            return self
        if not isinstance(marks, Mapping):
            raise TypeError(f'marks must be a dict, such as {{"x": "*"}}, not {quoted(marks)}')
        given = {}
        for mark, meaning in marks.items():
            if _PUNCTUATION.search(str(mark)):
                raise ValueError(f"{quoted(mark)} cannot be a mark, as it parts or encloses cells")
            if (own := str(meaning).upper()) not in set(self.own_marks):
                raise ValueError(
                    f"the mark {quoted(mark)} cannot mean {quoted(meaning)}; use {self.legend}"
                )
            given[mark_of_value(mark)] = own
        if SPACE in given:
            given[""] = given[SPACE]
        # Once the user has named the mine or the safe cell, no other mark is guessed to be one.
        settled, alphabets = {MINE, SAFE}.intersection(given.values()), []
        for each in self.alphabets:
            kept = {mark: face for mark, face in each.faces.items() if face not in settled - {mark}}
            alphabets.append(each._replace(faces=kept | in_both_cases(given)))
        return self._replace(alphabets=alphabets, given=given)

    def advice_on(self, unknown: str) -> str:
        """What to do about an unknown mark, which `marks=` may be unable to take."""
        if _PUNCTUATION.search(unknown):
            return "take the square brackets, quotes, bars or separators out of the cells"
        return self.advice

    @property
    def long_marks(self) -> set[str]:
        """The user's marks that have several characters, and so are never run together."""
        return {mark for mark in self.given if len(mark) > 1}

    @property
    def marks(self) -> set[str]:
        """Every mark of every alphabet."""
        return {mark for alphabet in self.alphabets for mark in alphabet.faces}

    def likeliest_marks(self, rows: list[Row]) -> set[str]:
        """The marks of the first alphabet that spells the most rows, numbers aside."""
        lines = [row.symbols() for row in rows]
        choices = [set(alphabet.faces) for alphabet in self.alphabets]
        return max(choices, key=lambda marks: sum(line <= marks for line in lines))

    def spelling(self, used: set[str]) -> list[Alphabet]:
        """The alphabets that a grid with these marks may be in."""
        return [
            each
            for each in self.alphabets
            if used <= each.faces.keys() and (not each.needs or used.intersection(each.needs))
        ]

    def are_all_mines(self, used: set[str]) -> bool:
        """Whether a grid of these marks may show its mines and nothing else."""
        return any({faces[mark] for mark in used} == {MINE} for faces, *_ in self.spelling(used))


def in_both_cases(faces: Mapping[str, str]) -> dict[str, str]:
    """These marks, and each letter's other case unless it has a meaning of its own."""
    return {mark.swapcase(): face for mark, face in faces.items()} | dict(faces)


def _alphabet(
    marks: dict[str, str], *, clues: bool = True, needs: str = "", checked: bool = True
) -> Alphabet:
    """`marks` lists, for each face, the marks that stand for it, in either case."""
    faces = {mark: face for face, listed in marks.items() for mark in listed.split()}
    faces = (_CLUES if clues else {}) | in_both_cases(faces)
    return Alphabet(faces, f"{needs} {needs.upper()}".split(), checked)


_CLUES = {clue: clue for clue in "012345678"}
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
    "*.012345678",
    "* for a mine, . for a safe cell, or a clue from 0 to 8",
    "use * for a mine and . or its clue for a safe cell, or only 1 and 0; "
    "or, in Python, say what each mark means with marks=",
)

_FLAGS, _BLANKS = "f ! 🚩 ⚑", (_DOTS, SPACE)
_COVERED = f"# x u ■ □ ▓ █ ⬛ ⬜ 🟦 {_DOTS} {SPACE}"
_OURS = {"?": "? h", "F": _FLAGS, MINE: "* 💥"}
_LOST_GAME = {"?": "?", "F": "f", MINE: "*", WRONG_FLAG: "x", MISSED_MINE: "m"}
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
    "?F*012345678",
    "? for a covered cell, F for a flag, * for a mine that went off, or 0 to 8 for an open cell",
    "use ? for a covered cell, F for a flag and 0-8 for an open one, "
    "or say what each mark means (marks= in Python, --marks on the command line)",
)
