"""Grids from played games, and the ways in which people write them with every cell kept."""

import json
import textwrap
from random import Random
from typing import NamedTuple

import numpy as np

from ipymines import Board, Game, Level, Position
from ipymines.console.grids import ruled

LEVELS = [Level(4, 5, 3), Level(6, 6, 5), Level(9, 9, 10), Level(12, 16, 30)]


class Sample(NamedTuple):
    """A grid's rows, the reader for its text, and what that must give."""

    rows: list[str]
    read: object
    want: object


def samples(kind, count, seed=0):
    """Whole positions, crops or layouts, from games in which every move was right."""
    rng = Random(seed)
    return [kind(_played(rng), rng) for _ in range(count)]


def _played(rng):
    game = Game(rng.choice(LEVELS), seed=rng.randrange(10**9))
    game.reveal(*rng.choice(game.position.covered))
    mines, covered = game.board.to_array(), game.position.covered
    for cell in rng.sample(covered, int(len(covered) * rng.random() * 0.6)):
        if not game.is_over and game.position[cell] == "?":
            (game.flag if mines[cell] else game.reveal)(*cell)
    return _played(rng) if game.is_over else game


def position(game, _rng):
    seen = game.position
    return Sample(seen.rows, lambda text: Position.from_text(text, seen.mines), seen)


def crop(game, rng):
    seen = game.position
    level = Level(*seen.shape, seen.mines)
    height, width = (rng.randint(2, min(side, 6)) for side in seen.shape)
    top, left = rng.randint(0, level.rows - height), rng.randint(0, level.cols - width)
    rows = [row[left : left + width] for row in seen.rows[top : top + height]]
    if len(set("".join(rows))) == 1:  # its text may be nothing but spaces
        return crop(game, rng)
    whole = ["?" * level.cols] * level.rows
    whole[top : top + height] = [("?" * left + row).ljust(level.cols, "?") for row in rows]
    return Sample(
        rows,
        lambda text: Position.from_text(text, within=level, at=(top, left)),
        Position(whole, level.mines),
    )


def layout(game, _rng):
    return Sample(str(game.board).split(), Board.from_text, game.board)


def _joined(separator, line="{}"):
    return lambda rows: "\n".join(line.format(separator.join(row)) for row in rows)


def _sheet(separator, margin=0):
    def write(rows):
        cells = [[""] * len(rows[0])] * margin + [[cell.strip() for cell in row] for row in rows]
        return _joined(separator, separator * margin + "{}")(cells)

    return write


def _labelled(separator, *, first=0, above=False, below=False, left=False):
    def write(rows):
        width = 2 if separator == " " and max(len(rows), len(rows[0])) > 9 else 1
        labels = [str(col + first) for col in range(len(rows[0]))]
        header = [[" "] * left + labels]
        body = [[str(number)] * left + [*row] for number, row in enumerate(rows, first)]
        table = header * above + body + header * below
        return _joined(separator)([[cell.rjust(width) for cell in row] for row in table])

    return write


def _header(width):
    return "123456789"[:width] if 2 < width < 10 else ""


def _markdown(rows):
    width = len(rows[0])
    return _joined(" | ", "| {} |")([" " * width, ["---"] * width, *rows])


def _framed(rows):
    rule = f"+{'-' * len(rows[0])}+"
    return "\n".join([rule, *(f"|{row}|" for row in rows), rule])


# A grid in one of these forms has no doubtful edge, unless a space is one of its marks.
PLAIN_FORMS = {
    "run together": _joined(""),
    "indented by one": _joined("", " {}"),
    "indented by a tab": _joined("", "\t{}"),
    "under a title": lambda rows: "My board\n" + _joined(" ")(rows),
    "indented": lambda rows: textwrap.indent("\n".join(rows), "    ", bool),
    "row strings": lambda rows: json.dumps(rows),
    "row strings in NumPy": lambda rows: str(np.array(rows)),
    "nested lists": lambda rows: str([list(row) for row in rows]),
    "framed": _framed,
    "ruled": ruled,
}
# These part their cells, so an edge that counts up may be labels.
PARTED_FORMS = {
    "spaced": _joined(" "),
    "a space after each": _joined(" ", "{} "),
    "two spaces apart": _joined("  "),
    "commas": _sheet(","),
    "tabs": _sheet("\t"),
    "a sheet from B2": _sheet(",", margin=1),
    "bars between": _joined(" | "),
    "bars around": _joined(" | ", "| {} |"),
    "under an empty header": _markdown,
    "row labels": _labelled(" ", first=1, left=True),
    "column labels": _labelled(" ", above=True),
    "labels run together": lambda rows: "\n".join([_header(len(rows[0])), *rows]),
    "both labels": _labelled(" ", above=True, left=True),
    "labels below": _labelled(" ", below=True, left=True),
    "a sheet's row labels": _labelled(",", left=True),
    "a sheet's column labels": _labelled(",", first=1, above=True),
}
FORMS = PLAIN_FORMS | PARTED_FORMS

# What is written for each of "?F0", or for each of a layout's "*."
POSITION_MARKS = ["?F0", "?F.", "?F ", "#F.", "#F ", "xF0", ".F0", ".F ", " F.", "*F0"]
LAYOUT_MARKS = ["*.", "10", "X-", "* "]


def written(sample, marks, form):
    """A sample's text in those marks and that form."""
    spelling = str.maketrans("*." if len(marks) == 2 else "?F0", marks)
    return FORMS[form]([row.translate(spelling) for row in sample.rows])


def outcome(sample, marks, form):
    """Whether a sample, written that way, is read `right`, `refused` or `misread`."""
    text = written(sample, marks, form)
    try:
        return "right" if sample.read(text) == sample.want else "misread", text
    except ValueError:
        return "refused", text
