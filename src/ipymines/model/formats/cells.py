"""Step 2: cut a grid's lines into cells in each way that their look allows."""

import csv
import re
from collections.abc import Callable, Iterator, Sequence
from enum import Enum, auto
from functools import partial
from itertools import dropwhile, pairwise, product, takewhile
from math import gcd
from typing import TYPE_CHECKING, NamedTuple

from ipymines.model.checks import as_shape
from ipymines.model.formats.alphabets import EMPTY, NAMES, Notation, cleaned, mark_of
from ipymines.model.formats.arrays import as_grid
from ipymines.model.formats.labels import RULE, Lines
from ipymines.model.formats.lines import Block
from ipymines.model.grid import Shape

if TYPE_CHECKING:
    from numpy.typing import ArrayLike

_MISSING = {"nan", "none", "<na>"}  # what NumPy and pandas put in a sheet's empty cells
_BRACKETS = re.compile(r"\[([^\[\]]*+)\]")
_ARRAY = re.compile(r"\s*+(?:\[(?:[\s,]*+ROW)++[\s,]*+\]\s*+|(?:ROW,?[ \t]*+(?:\n\s*+|$))++)")
_ARRAY_CELL = re.compile(r"""'[^']*+'|"[^"]*+"|[^\s,]++""")
_BOX_RULE = re.compile(r"\s*+\+(?:-++\+)++\s*+")
_EMPTY_HEADER = re.compile(r"\s*+\|[ |]*+\n *+\| *+[:-]{2}")
# Alone on a line, each of these is one cell, and not a row of cells run together.
_ONE_CELL = re.compile(r"[01]\.0+|-?[0-9]\.0+e\+0+")


class Parting(Enum):
    """What parts a grid's cells."""

    NOTHING = auto()
    SPACES = auto()
    SEPARATORS = auto()  # commas, semicolons or tabs
    BARS = auto()


class Grid(NamedTuple):
    """Each row's marks and its line's number, with the block that they were cut from."""

    rows: list[list[str]]
    lines: list[int]
    parting: Parting
    block: Block

    @property
    def shape(self) -> Shape:
        """`(rows, cols)`."""
        return len(self.rows), len(self.rows[0])

    @property
    def marks(self) -> set[str]:
        """The marks that the grid uses."""
        return set().union(*self.rows)

    @property
    def has_bare_spaces(self) -> bool:
        """Whether an empty cell is a mere space, with no separator to show that it is there."""
        return self.parting in (Parting.NOTHING, Parting.SPACES)


def grids_in(block: Block, notation: Notation) -> Iterator[Grid]:
    """Each grid that a block can be cut into. Its rows may still differ in length."""
    if block.is_array:
        yield _printed_array(block)
        return
    cut = _between_bars if "|" in block.text else _without_bars
    for grid in cut(block, notation):
        if grid.marks - {EMPTY} or (grid.rows and (block.size or grid.block.is_enclosed)):
            yield from _without_margins(grid, notation)


def grid_of_array(values: "ArrayLike", notation: Notation) -> Grid:
    """A two-dimensional array's items as marks."""
    rows = [[mark_of(cleaned(str(item))) for item in items] for items in as_grid(values).tolist()]
    written = set().union(*rows) - _MISSING
    # Beside a written blank, a missing value is more likely a slip than another blank.
    if EMPTY in notation.given or (written and written.isdisjoint("0.-_·")):
        missing = _MISSING - notation.given.keys()
        rows = [[EMPTY if mark in missing else mark for mark in marks] for marks in rows]
    return Grid(rows, [], Parting.SEPARATORS, Block({}, {}, {}))


def _cut(block: Block, cut: Callable[[str], Sequence[str]], parting: Parting) -> Grid:
    rows = {n: cells for n, line in block.lines.items() if line.strip(" ") and (cells := cut(line))}
    return Grid([list(map(mark_of, cells)) for cells in rows.values()], [*rows], parting, block)


def _printed_array(block: Block) -> Grid:
    """Nested lists, a list on each line, or a printed NumPy array, whose rows may span lines."""
    if re.search(r"\s\.\.\.[\s,]", block.text):
        raise ValueError("NumPy left cells out of this array (...); save it with numpy.savetxt")
    if not _ARRAY.fullmatch(_BRACKETS.sub("ROW", block.text)):
        raise ValueError(
            "the array is cut short or has more after it; give one array with all its brackets, "
            "or take the square brackets out of the cells"
        )
    rows = [_ARRAY_CELL.findall(row) for row in _BRACKETS.findall(block.text)]
    as_shape(len(rows), max(map(len, rows)))
    return Grid([list(map(mark_of, cells)) for cells in rows], [], Parting.SEPARATORS, block)


def _between_bars(block: Block, notation: Notation) -> Iterator[Grid]:
    """Cells that are parted by `|`, or rows that are only framed by it."""
    if _EMPTY_HEADER.match(block.text):  # Markdown demands a header, so this may be no row
        below = dropwhile(lambda item: "-" not in item[1], block.lines.items())
        yield from _between_bars(block._replace(lines=dict(below)), notation)
    rules = [number for number, line in block.lines.items() if _BOX_RULE.fullmatch(line)]
    lines = _inside_box(block.lines, rules) if rules else block.lines
    lines = {n: line for n, line in lines.items() if not RULE.fullmatch(line)}
    # An outer bar is a frame, unless spaces beyond it may be an empty cell.
    is_framed = all(line.endswith("|") for line in lines.values())
    for bar in [r"^ *\|", r"\|$"] if is_framed else [r"^\|"]:
        if all(re.search(bar, line) for line in lines.values()):
            lines = {number: re.sub(bar, "", line) for number, line in lines.items()}
    inner = block._replace(lines=lines, is_enclosed=is_framed)
    is_table = any("|" in line for line in lines.values())
    may_be_column = all(len(line) == 3 and line[::2] == "  " for line in lines.values())
    if is_table or may_be_column:
        rows = [list(map(mark_of, line.split("|"))) for line in lines.values()]
        yield Grid(rows, [*lines], Parting.BARS, inner)
    if not is_table and not (may_be_column and len(rules) > len(lines)):
        is_padded = all(line[:1] == " " == line[-1:] for line in lines.values())
        yield from _without_bars(inner._replace(is_enclosed=is_framed and not is_padded), notation)


def _inside_box(lines: Lines, rules: list[int]) -> Lines:
    """What lies between the first `+---+` and the last, from each line's first bar to its last."""
    first, last = rules[0], rules[-1]
    for number, line in lines.items():
        is_row = re.match(r"[\s0-9]*+\|", line) or (number > last and line.strip().isdecimal())
        is_short_rule = number == last and line.strip() != lines[first].strip()
        if is_short_rule or (is_row and not first < number < last):
            raise ValueError(f"line {number}: the grid is cut short; copy it with all its rules")
    inside = {number: line for number, line in lines.items() if first < number < last}
    return {n: re.sub(r"^[\s\w]*+(?=\|)|(?<=\|)[\s\d]*+$", "", line) for n, line in inside.items()}


def _without_bars(block: Block, notation: Notation) -> Iterator[Grid]:
    """A sheet's cells; or words; or characters, among which spaces may be cells."""
    # A comma beside a semicolon or a tab is a decimal point.
    if separator := next((mark for mark in ";\t," if mark in block.text), None):
        fields = partial(csv.reader, delimiter=separator, skipinitialspace=True)
        yield (sheet := _cut(block, lambda line: next(fields([line])), Parting.SEPARATORS))
        filled = {col for cells in sheet.rows for col, mark in enumerate(cells) if mark != EMPTY}
        parts_cells = len(filled) > 1 and re.search(rf"\S *{separator}", block.text)
        if parts_cells or (sheet.marks <= notation.marks and " " not in block.text):
            return
        # One column may hold whole rows, as it does where tabs only indent.
        block = block._replace(lines={n: line.strip(separator) for n, line in block.lines.items()})
    text, in_columns = block.text, list(_in_columns(block, notation))
    rows = [words for line in block.lines.values() if (words := line.lower().split())]
    if " " in text and notation.keeps_spaces(set(text) - set(" \n")):
        yield from in_columns or [_cut(block, list, Parting.NOTHING)]
    elif in_columns and block.is_enclosed:
        yield from in_columns
    elif any(words[1:] for words in rows) or all(_is_one_cell(word, notation) for [word] in rows):
        yield from [_cut(block, str.split, Parting.SPACES), *in_columns]
    else:
        yield from [_cut(block, lambda line: line.strip(' "'), Parting.NOTHING), *in_columns]


def _is_one_cell(word: str, notation: Notation) -> bool:
    return word in NAMES or word in notation.given or bool(_ONE_CELL.fullmatch(word))


def _in_columns(block: Block, notation: Notation) -> Iterator[Grid]:
    """The cells, if lines of one length have a cell in every column, or every second to fourth."""
    widths = {len(line) for line in block.lines.values() if line.strip() or block.is_enclosed}
    lines = {number: line for number, line in block.lines.items() if len(line) in widths}
    if len(widths) != 1 or " " not in (text := "\n".join(lines.values())):
        return
    columns = {mark.start() for line in lines.values() for mark in re.finditer(r"\S", line)}
    spacing, marks = gcd(*(b - a for a, b in pairwise(columns))), "".join(text.split())
    steps = [step for step in range(1, 3 if block.is_enclosed else 5) if spacing % step == 0]
    if len(marks) < 3 and notation.is_layout and not re.search(r"\S \S", text):
        steps = [1]  # so few mines often line up by chance
    elif len(marks) == len(columns) * len(lines) and len(columns) > 2 and len(set(marks)) > 1:
        steps = steps[-1:]  # full columns with empty ones between them are only spaced out
    for step in steps:
        first = min(columns, default=0) % step
        rows = [[*line.replace(" ", EMPTY)[first::step]] for line in lines.values()]
        yield Grid(rows, [*lines], Parting.NOTHING if step == 1 else Parting.SPACES, block)


def _without_margins(grid: Grid, notation: Notation) -> Iterator[Grid]:
    """The grid with and without each of its empty edges, which may be cells or a margin."""
    filled = [set(cells) != {EMPTY} for cells in grid.rows]
    if grid.block.is_enclosed or not any(filled):
        yield grid
        return
    top, bottom = filled.index(True), filled[::-1].index(True)
    left, right = (min(_leading_empties(cells[::way]) for cells in grid.rows) for way in (1, -1))
    if notation.keeps_spaces(grid.marks - {EMPTY}):
        # Then only indentation, a sheet's corner and a gap beside a title or note are in doubt.
        is_past_corner = not grid.has_bare_spaces and top and left and not notation.given
        top = top if is_past_corner or grid.block.titles else 0
        left = left if is_past_corner or grid.has_bare_spaces else 0
        bottom, right = bottom if grid.block.notes else 0, 0
    # Empty cells may follow a margin, so try margins of up to 2 rows and 8 columns too.
    tops, lefts = [top, *range(min(top, 3))], [left, *range(min(left, 9))]
    for up, down, start, end in product(tops, {bottom, 0}, lefts, {right, 0}):
        kept = slice(up, len(grid.rows) - down)
        rows = [cells[start : len(cells) - end] for cells in grid.rows[kept]]
        yield grid._replace(rows=rows, lines=grid.lines[kept])


def _leading_empties(cells: list[str]) -> int:
    return len(list(takewhile(EMPTY.__eq__, cells)))
