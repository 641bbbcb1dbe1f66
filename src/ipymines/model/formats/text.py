"""Finding the grid in a text, however it was typed, printed or exported."""

import re
from collections import Counter
from typing import NamedTuple

from ipymines.model.checks import as_shape
from ipymines.model.formats import brackets, plain, ruled
from ipymines.model.formats.cells import Alphabet, Row, check_side, check_symbols
from ipymines.model.formats.files import check_size
from ipymines.model.grid import Shape
from ipymines.model.words import counted

# Not part of any grid: a byte-order mark, a zero-width space, DOS's end of file, a terminal's
# colours and a chat's code fence.
_NOISE = re.compile(r"[\ufeff\u200b\x1a]|\x1b\[[0-9;]{0,20}m|```(?:text|txt|csv|tsv)?")
# What a word processor makes of three safe cells, and an East Asian keyboard's wide ASCII.
_LOOKALIKES = {ord("…"): "...", **{code + 0xFEE0: chr(code) for code in range(0x21, 0x7F)}}
_TOP_LINES = 1000
_SIZE_LINES = (
    re.compile(r"(?P<cols>[0-9]{1,9})x(?P<rows>[0-9]{1,9})x(?P<mines>[0-9]{1,9})"),
    re.compile(
        r"<(?:board|position) (?P<rows>[0-9]{1,3})x(?P<cols>[0-9]{1,3}) "
        r"with (?P<mines>[0-9][0-9,]{0,8}) mines?>"
    ),
)


class Grid(NamedTuple):
    """A string of lower-case symbols for each row, and the mine count if the text gave one."""

    rows: list[str]
    mines: int | None


class _Size(NamedTuple):
    line: int
    shape: Shape
    mines: int


def size_line(shape: Shape, mines: int) -> str:
    """`WIDTHxHEIGHTxMINES`, as JSMinesweeper has it."""
    return f"{shape[1]}x{shape[0]}x{mines}"


def read_grid(text: str, alphabet: Alphabet) -> Grid:
    """The one rectangle of cells in a text."""
    if not isinstance(text, str):
        raise TypeError(f"text must be a string, not {type(text).__name__}; load() reads a file")
    check_size(len(text))
    lines = _NOISE.sub("", text).translate(_LOOKALIKES).splitlines()
    if size := _find_size(lines, alphabet):
        lines[size.line - 1] = ""
    if ruled.is_ruled(lines):
        rows = ruled.read(lines)
    elif brackets.is_bracketed(text := "\n".join(lines)):
        rows = brackets.read(text)
    else:
        rows = plain.read(lines, alphabet, sized=size is not None)
    shape = _checked_shape(rows, alphabet)
    if size and size.shape != shape:
        raise ValueError(
            f"line {size.line} promises {_in_words(size.shape)}, but the grid has "
            f"{_in_words(shape)}; is it cut short, or are the two swapped?"
        )
    return Grid(["".join(row.cells) for row in rows], size.mines if size else None)


def _find_size(lines: list[str], alphabet: Alphabet) -> _Size | None:
    """The size line, if there is one above the first row."""
    top = enumerate(lines[:_TOP_LINES], 1)
    filled = [(line, bare) for line, text in top if (bare := text.strip().strip(',;"').lower())]
    for index, (line, text) in enumerate(filled):
        is_row = alphabet.symbols >= set(text) - set(" \t,;")
        if match := next(filter(None, (form.fullmatch(text) for form in _SIZE_LINES)), None):
            rows, cols, mines = (int(match[n].replace(",", "")) for n in ("rows", "cols", "mines"))
            # Where x is a mine, 1x2x1 is also a row. It is taken for one if it fits the others.
            fits = all(len(other) == len(text) for _, other in filled[index + 1 :])
            if not (is_row and fits and cols != len(text)):
                return _Size(line, as_shape(rows, cols), mines)
        if is_row:
            break
    return None


def _checked_shape(rows: list[Row], alphabet: Alphabet) -> Shape:
    if not rows:
        raise ValueError(f"there is no grid here; give a row a line, and {alphabet.advice}")
    check_side(len(rows), "rows")
    [(width, _)] = Counter(len(row.cells) for row in rows).most_common(1)
    check_side(width, "columns")
    usual = next(row for row in rows if len(row.cells) == width)
    for number, row in enumerate(rows):
        check_symbols(row, number, alphabet)
        if len(row.cells) != width:
            raise ValueError(
                f"line {row.line}: row {number} has {counted(len(row.cells), 'cell')}, "
                f"but line {usual.line} has {width}; make every row the same length"
            )
    return as_shape(len(rows), width)


def _in_words(shape: Shape) -> str:
    return f"{counted(shape[0], 'row')} of {counted(shape[1], 'cell')}"
