"""Step 3: what the marks of a grid may mean.

Each alphabet makes other texts ambiguous, so add none. For any other marks there is `marks=`.
"""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple

from ipymines.model.formats import Marks
from ipymines.model.words import quoted

EMPTY = "␣"  # the mark of a cell that was written as a space, or left empty
MINE, SAFE = "*", "."
BLANK = " "  # an open cell that shows no number, and so touches only open cells
KNOWN_MINE = "M"  # read as a flag; but a flag may be wrong, and a known mine must fit the clues
WRONG_FLAG, MISSED_MINE = "X", "m"  # only a lost game shows these; read as a flag and as covered
AS_FACES = str.maketrans({BLANK: "0", KNOWN_MINE: "F", WRONG_FLAG: "F", MISSED_MINE: "?"})
PUNCTUATION = set(",;|\t\r\n\"'[]")

# Not part of any grid: a byte-order mark, a zero-width space, DOS's end of file, what makes a digit
# an emoji, a terminal's colours, a code fence, the extra return that `csv.writer` leaves on
# Windows, the call around a NumPy array's brackets, and the name that a list is assigned to.
_NOISE = re.compile(
    r"[\ufeff\u200b\x1a\ufe0f\u20e3]|\x1b\[[0-9;]{0,20}m|```(?:text|txt|csv|tsv|json|python)?"
    r"|\r(?=\r\n)|(?:np\.)?array\((?=\[)|(?<=\]\])(?:,\s*+(?:dtype|shape)=[^\n\[\]]*+|\))"
    r"|\A\s*+\w++ *+= *+(?=\[|np\.)"
)
_SPOILER = re.compile(r"\|\| ?(:\w{1,9}:|[^\s|]) ?\|\|")
_LOOKALIKES: dict[int, int | str] = {
    **str.maketrans("│┃║─━═┌┬┐├┼┤└┴┘╔╗╚╝\xa0−", "|||---+++++++++++++ -"),
    **{code + 0xFEE0: chr(code) for code in range(0x21, 0x7F)},  # an East Asian keyboard's
    ord("…"): "...",  # what a word processor makes of three safe cells
}
_EMOJI = ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight"]
NAMES = {
    **dict.fromkeys(["true", "wahr", "vrai", "verdadero"], "1"),
    **dict.fromkeys(["false", "falsch", "faux", "falso"], "0"),
    **{f":{name}:": str(clue) for clue, name in enumerate(_EMOJI)},
    **dict.fromkeys([":bomb:", ":boom:"], MINE),
}
_DECIMAL = re.compile(r"-?[0-9]++(?=[.,e])(?:[.,][0-9]*+)?(?:e[+-]?[0-9]++)?")


def cleaned(text: str) -> str:
    """A text without what a chat, a terminal or a word processor added to it."""
    text = _NOISE.sub("", text).translate(_LOOKALIKES)
    if "||" in text and "|" not in (bare := _SPOILER.sub(r" \1 ", text)):
        return "\n".join(" ".join(line.split()) for line in bare.splitlines())
    return text


def mark_of(cell: str) -> str:
    """A cell's plainest spelling: `1` for `1.0`, `1,00`, `1.0e+00` or `TRUE`."""
    cell = cell.strip()
    if len(cell) > 1 and cell[0] == cell[-1] in "\"'":
        cell = cell[1:-1].strip()
    if len(cell) < 2:
        return cell or EMPTY  # a lone letter keeps its case, since `m` and `M` can differ
    cell = cell.lower()
    if _DECIMAL.fullmatch(cell) and (number := float(cell.replace(",", "."))).is_integer():
        return f"{number:zg}"
    return NAMES.get(cell, cell)


class Alphabet(NamedTuple):
    """Each mark's face, the marks of which a grid `needs` one, and whether ipymines writes it."""

    faces: dict[str, str]
    needs: list[str]
    is_ours: bool


@dataclass(frozen=True)
class Notation:
    """The alphabets for one kind of grid, the usual one first, and advice on how to write it.

    `legend` explains `own_marks`. `given` maps each mark in the user's `marks=` to one of ours.
    """

    alphabets: list[Alphabet]
    own_marks: str
    legend: str
    advice: str
    given: dict[str, str] = field(default_factory=dict)

    def with_marks(self, marks: Marks | None) -> "Notation":
        """The notation with a user's marks."""
        if marks is None:
            return self
        if not isinstance(marks, Mapping):
            raise TypeError(f'marks must be a dict, such as {{"x": "*"}}, not {quoted(marks)}')
        given = {}
        for mark, meaning in marks.items():
            if PUNCTUATION.intersection(str(mark)):
                raise ValueError(f"{quoted(mark)} cannot be a mark, as it parts or encloses cells")
            if (own := str(meaning).upper()) not in set(self.own_marks):
                raise ValueError(
                    f"the mark {quoted(mark)} cannot mean {quoted(meaning)}; use {self.legend}"
                )
            given[mark_of(cleaned(str(mark)))] = own
        # Once the user has named the mine or the safe cell, no other mark is guessed to be one.
        settled, alphabets = {MINE, SAFE}.intersection(given.values()), []
        for each in self.alphabets:
            kept = {mark: face for mark, face in each.faces.items() if face not in settled - {mark}}
            alphabets.append(each._replace(faces=kept))
        return replace(self, alphabets=alphabets, given=given)

    @property
    def is_layout(self) -> bool:
        """Whether the grid shows every mine."""
        return SAFE in self.own_marks

    @cached_property
    def marks(self) -> set[str]:
        """Every mark that means something."""
        return set(_in_both_cases(self.given)).union(*(each.faces for each in self.alphabets))

    def meanings(self, used: set[str]) -> dict[frozenset[tuple[str, str]], bool]:
        """Each way to pair these marks with faces, and whether ipymines itself writes that way."""
        # A given letter stands for its other case too, unless the grid uses both.
        unused = {mark: own for mark, own in self.given.items() if mark not in used}
        given = _in_both_cases(unused) | self.given
        spelled = {given.get(mark, mark) for mark in used}
        found: dict[frozenset[tuple[str, str]], bool] = {}
        for faces, needs, is_ours in self.alphabets:
            if spelled <= faces.keys() and (not needs or spelled.intersection(needs)):
                pairs = frozenset((mark, faces[given.get(mark, mark)]) for mark in used)
                found.setdefault(pairs, is_ours)
        return found

    def keeps_spaces(self, used: set[str]) -> bool:
        """Whether spaces are surely cells: the user says so, or all the marks are mines."""
        faces = ({face for _, face in pairs} for pairs in self.meanings(used))
        return EMPTY in self.given or (self.is_layout and {MINE} in faces)


def _in_both_cases(faces: Mapping[str, str]) -> dict[str, str]:
    """These marks, and each letter's other case unless it has a meaning of its own."""
    return {mark.swapcase(): face for mark, face in faces.items()} | dict(faces)


def _alphabet(
    marks: dict[str, str], *, clues: str = "012345678", needs: str = "", is_ours: bool = False
) -> Alphabet:
    """`marks` lists, for each face, the marks that stand for it, in either case."""
    faces = {mark: face for face, listed in marks.items() for mark in listed.split()}
    faces = {clue: clue for clue in clues} | _in_both_cases(faces)
    return Alphabet(faces, f"{needs} {needs.upper()}".split(), is_ours)


_MINES, _DOTS = "* x m 9 -1 💣 💥", ". - _ ·"
LAYOUTS = Notation(
    [
        _alphabet({MINE: _MINES, SAFE: _DOTS}),
        _alphabet({MINE: "1", SAFE: "0"}, clues=""),
        *(_alphabet({MINE: _MINES, SAFE: safe}, clues="") for safe in "o#"),
        *(_alphabet({MINE: mine, SAFE: _DOTS}) for mine in "#bo@"),
        *(_alphabet({MINE: mine, "0": EMPTY}) for mine in (_MINES, *"#b@")),
        *(_alphabet({MINE: mine, SAFE: f"0 {EMPTY}"}, clues="") for mine in (_MINES, *"#b@")),
        _alphabet({MINE: "m x", SAFE: "e", "0": "b"}),  # LeetCode's
    ],
    "*.012345678",
    "* for a mine, . for a safe cell, or a clue from 0 to 8",
    "use * for a mine and . or its clue for a safe cell, or only 1 and 0; "
    "or, in Python, say what each mark means with marks=",
)

_FLAGS, _BLANKS = "f ! 🚩 ⚑", (_DOTS, EMPTY)
_COVERED = f"# x u ■ □ ▓ █ ⬛ ⬜ 🟦 {_DOTS} {EMPTY}"
_OURS = {"?": "? h", "F": _FLAGS, MINE: "* 💥"}
_LOST_GAME = {"?": "?", "F": "f", MINE: "*", WRONG_FLAG: "x", MISSED_MINE: "m"}
POSITIONS = Notation(
    [
        _alphabet(_OURS, is_ours=True),
        _alphabet({"?": "-1", "F": "-2", MINE: "-3"}, is_ours=True),
        _alphabet(_LOST_GAME, needs="*", is_ours=True),
        *(_alphabet({BLANK: blank, **_LOST_GAME}, needs="*") for blank in _BLANKS),
        *(_alphabet({BLANK: blank, **_OURS}, needs="? h") for blank in _BLANKS),
        # A crop may have no covered cell. Beside a written 0, though, a dot is no blank.
        *(_alphabet({BLANK: blank, **_OURS}, clues="12345678") for blank in _BLANKS),
        _alphabet({"?": "? h", "F": _FLAGS, KNOWN_MINE: "x m 💣"}, needs="? h"),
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
