"""Finding the grid of marks in a text, however it was typed, printed or exported."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ipymines.model.checks import MAX_SIDE, as_shape
from ipymines.model.formats import brackets, plain, ruled, spaces
from ipymines.model.formats.alphabets import Table
from ipymines.model.formats.cells import Row, check_side, split
from ipymines.model.formats.files import check_size
from ipymines.model.formats.sizes import Size, size_lines
from ipymines.model.grid import Shape
from ipymines.model.words import counted, quoted

# Not part of any grid: a byte-order mark, a zero-width space, DOS's end of file, what makes a
# digit an emoji, a terminal's colours and a chat's code fence.
_NOISE = re.compile(r"[\ufeff\u200b\x1a\ufe0f\u20e3]|\x1b\[[0-9;]{0,20}m|```(?:text|txt|csv|tsv)?")
_SPOILER = re.compile(r"\|\|(:\w{1,9}:|[^\s|])\|\|")
_LOOKALIKES: dict[int, int | str] = {
    **str.maketrans("│┃║─━═┌┬┐├┼┤└┴┘╔╗╚╝\xa0−", "|||---+++++++++++++ -"),
    **{code + 0xFEE0: chr(code) for code in range(0x21, 0x7F)},  # an East Asian keyboard's
    ord("…"): "...",  # what a word processor makes of three safe cells
}
_EMPTY_LINE = re.compile(r"[\s,;\"]*")
_MOST_LINES = 2 * MAX_SIDE
_LONGEST_LINE = 40 * MAX_SIDE  # numpy.savetxt takes 25 characters for a cell


class Grid(NamedTuple):
    """A rectangle of marks that some alphabet has, its size line and each row's line."""

    rows: list[list[str]]
    size: Size | None = None
    lines: Sequence[int] = ()


def grids_in(text: str, table: Table) -> Iterator[Grid | ValueError]:
    """For each way in which the text may be meant, its grid, or what is wrong with it."""
    if not isinstance(text, str):
        raise TypeError(f"text must be a string, not {type(text).__name__}; load() reads a file")
    check_size(len(text))
    lines = _SPOILER.sub(r"\1 ", _NOISE.sub("", text)).translate(_LOOKALIKES).splitlines()
    for size in size_lines(lines, table):
        body = lines if size is None else [*lines[: size.line - 1], "", *lines[size.line :]]
        try:
            if (rows := ruled.read(body) or brackets.read(body)) is not None:
                yield _checked(rows, size, table)
                continue
            _check_limits(body)
            spacings = spaces.spacings(spaces.without_bars(body), table)
        except ValueError as error:
            yield error
            continue
        yield from (_plain_grid(spaced, size, table) for spaced in spacings)


def _check_limits(lines: list[str]) -> None:
    filled = _filled(lines)
    if len(filled) > _MOST_LINES:
        raise ValueError(f"a board has at most {MAX_SIDE} rows, but here are {len(filled):,} lines")
    for line, text in filled:
        if len(text) > _LONGEST_LINE or text.count("|") > 2 * MAX_SIDE:
            raise ValueError(f"line {line} is too long: a board has at most {MAX_SIDE} columns")


def _filled(lines: list[str]) -> list[tuple[int, str]]:
    return [
        (n, text) for n, text in enumerate(lines, 1) if text and not _EMPTY_LINE.fullmatch(text)
    ]


def _plain_grid(lines: list[str], size: Size | None, table: Table) -> Grid | ValueError:
    rows = [split(line, text) for line, text in _filled(lines)]
    try:
        return _checked(plain.read(rows, table, sized=size is not None), size, table)
    except ValueError as error:
        return error


def _checked(rows: list[Row], size: Size | None, table: Table) -> Grid:
    if not rows:
        raise ValueError(f"there is no grid here; give a row a line, and {table.advice}")
    check_side(len(rows), "rows")
    [(width, _)] = Counter(len(row.cells) for row in rows).most_common(1)
    check_side(width, "columns")
    usual = next(row for row in rows if len(row.cells) == width)
    marks = table.likeliest_marks(rows)
    for number, row in enumerate(rows):
        for col, cell in enumerate(row.cells):
            if cell not in marks:
                found = quoted(cell) if cell else "empty"
                raise ValueError(
                    f"line {row.line}: cell ({number}, {col}) is {found}; {table.advice}"
                )
        if len(row.cells) != width:
            raise ValueError(
                f"line {row.line}: row {number} has {counted(len(row.cells), 'cell')}, "
                f"but line {usual.line} has {width}; make every row the same length"
            )
    shape = as_shape(len(rows), width)
    if size and shape not in size.shapes:
        raise ValueError(
            f"line {size.line} promises {in_words(size.shapes[0])}, but the grid has "
            f"{in_words(shape)}; it could be cut short, or the size could be wrong"
        )
    return Grid([row.cells for row in rows], size, [row.line for row in rows])


def in_words(shape: Shape) -> str:
    """`2 rows of 3 cells`."""
    return f"{counted(shape[0], 'row')} of {counted(shape[1], 'cell')}"
