"""A grid typed or exported a row a line, perhaps with a title, labels or a closing note.

Nothing marks where such a grid begins or ends, so a line is skipped only when it cannot be a row.
"""

import re
from itertools import pairwise, takewhile

from ipymines.model.formats.alphabets import Table
from ipymines.model.formats.cells import (
    SPACE,
    WRITTEN_BLANKS,
    Lines,
    Row,
    marks_in,
    separator_in,
    split,
    split_sheet,
)
from ipymines.model.formats.labels import (
    counts_up,
    without_labels,
    without_margin,
    without_numbering,
)
from ipymines.model.words import quoted

_LETTER = re.compile(r"[^\W\d_]")
_WORD = re.compile(r"[^\W\d_]{3,}")
_SENTENCE = re.compile(r"[^\W\d_]{2}[.!?:] +\S|\S +[^\W\d_]++[.!?:]")  # Flags: 3, or Your move.
_EMPTY_LINE = re.compile(r"[\s,;\"]*")
_EMPTY_CELL = re.compile(r'^ *+[,;\t]|[,;\t] *+(?:[,;\t]|$)|" *+"')


def read(lines: Lines, table: Table, *, sized: bool) -> list[Row]:
    """The rows that make the grid. Where it is `sized`, a size line will settle any doubt."""
    rows = _sheet_with_empty_cells(lines, table) or [
        _split(line, text, table) for line, text in lines.items() if not _EMPTY_LINE.fullmatch(text)
    ]
    marks = table.marks
    notes = list(takewhile(lambda row: _has_word(row, marks), reversed(rows)))[::-1]
    rows = without_labels(rows[: len(rows) - len(notes)] or rows, marks)
    marks = table.likeliest_marks([row for row in rows if len(row.cells) == len(rows[-1].cells)])
    titles = list(takewhile(lambda row: not row.symbols() <= marks, rows))
    if not (grid := without_margin(rows[len(titles) :])):
        return sorted(rows, key=lambda row: _has_word(row, marks))  # blame the likeliest row
    if not sized:
        grid = without_numbering(grid)
        _check_gaps(grid, table)
        _check_edge(titles[-1:], grid, "title")
        _check_edge(notes[:1], grid[::-1], "note")
    for title in titles:
        if _could_be_row(title, grid[0], marks):
            raise _doubt(title, "a title, labels that do not match the rows,", marks, table)
    for note in [] if sized else notes:
        if _could_be_row(note, grid[0], marks) or _could_be_row_of_words(note, grid[0]):
            raise _doubt(note, "a note", marks, table)
    return grid


def _split(line: int, text: str, table: Table) -> Row:
    """A line's cells. Words alone on a sheet's row are one cell, and not their letters."""
    row, words = split(line, text, table.long_marks), text.strip(' ,;\t"')
    is_alone = not row.parted and (words.isalpha() or " " in words) and _EMPTY_CELL.search(text)
    return Row(line, text, [words.lower()]) if is_alone and _has_word(row, table.marks) else row


def _sheet_with_empty_cells(lines: Lines, table: Table) -> list[Row]:
    """A spreadsheet's rows, if its empty cells belong to the grid and are no mere margin.

    They belong if only the mines are marked, or if one lies among cells that spell no blank.
    """
    if not any(map(_EMPTY_CELL.search, lines.values())):
        return []
    marks = table.marks
    rows = [split_sheet(line, text) for line, text in lines.items() if text.strip(" ")]
    rows = [_split(row.line, row.text, table) if _has_word(row, marks) else row for row in rows]
    body = [
        row.cells
        for row in without_labels(rows, marks)
        if all(len(cell) == 1 or cell in marks for cell in row.cells) and not _has_word(row, marks)
    ]
    filled = [
        {col: cell for col, cell in enumerate(cells) if cell != SPACE}
        for cells in body
        if set(cells) - {SPACE}
    ]
    if len(filled) > 1 and len(filled[0]) > 1 and counts_up(list(filled[0].values())):
        del filled[0]  # the columns' labels
    if not filled or not any(SPACE in cells for cells in body):
        return []
    used = {cell for cells in filled for cell in cells.values()}
    width = max(map(max, filled)) - min(map(min, filled)) + 1
    has_hole = any(len(cells) < width for cells in filled) and used.isdisjoint(WRITTEN_BLANKS)
    return rows if has_hole or SPACE in table.given or table.are_all_mines(used) else []


def _has_word(row: Row, marks: set[str]) -> bool:
    """Whether a line has letters that one wrong mark, as in `*ooo`, cannot explain."""
    unknown = (cell for cell in row.cells if cell not in marks)
    words = _WORD.findall((" ".join(unknown) if row.parted else row.text).lower())
    return any(len(set(word) - marks) > 1 for word in words)


def _could_be_row(line: Row, top: Row, marks: set[str]) -> bool:
    """Whether a title or note might be a part of the grid that begins with `top`."""
    size, width = len(line.cells), len(top.cells)
    known, about_as_wide = sum(cell in marks for cell in line.cells), abs(size - width) <= 1
    if line.cells[:2] in (["a", "b"], ["A", "B"]) and counts_up(line.cells):
        return size != width or line.indent > top.indent
    if _is_row_with_remark(line, top, marks) or _repeats_a_few_marks(line, width):
        return True
    if not _has_word(line, marks):
        names = line.parted and len(set(line.cells)) > 2 and _LETTER.search(line.text)  # p,q,r
        spelled = marks >= set(line.text.lower()) - {" "}
        return known > 0 or spelled or (about_as_wide and not names)
    if about_as_wide and 2 * known > size:
        return True
    has_a_cell = size == width and known > 0 and (line.parted or not line.cells[0].isalnum())
    return has_a_cell and not _SENTENCE.search(line.text)


def _is_row_with_remark(line: Row, top: Row, marks: set[str]) -> bool:
    """Whether a line has a row's cells beside its words. The number in `Board 12` is no cell."""
    if any(separator in line.text and separator in top.text for separator in ",;\t"):
        sheet = split_sheet(line.line, line.text)
        if sheet.cells[0] in marks or marks & (sheet.symbols() - {SPACE}):
            return True
    width = len(top.cells)
    first, *others = re.split(r"[\s,;]+", line.text.strip().lower())
    runs = [[*first], *([*run] for run in others if not run.isdecimal()), line.cells[:width]]
    return any(len(run) == width > 1 and marks >= set(run) for run in runs)


def _repeats_a_few_marks(line: Row, width: int) -> bool:
    """Whether a few words or letters fill a row. A title's words and columns' names differ."""
    cells = list(filter(_LETTER.search, line.cells))
    kinds = len(set(line.cells) - {""})
    are_few = kinds <= 3 if line.parted else kinds <= 2 and not line.text.istitle()  # not Ann
    return are_few and len(cells) > kinds and len(cells) >= width


def _could_be_row_of_words(note: Row, top: Row) -> bool:
    """Whether a line that is no sentence has a cell for each column, as `hidden flag` may."""
    is_parted_alike = note.parted == top.parted and (separator_in(note.text) or "") in top.text
    return is_parted_alike and len(note.cells) == len(top.cells) and not _SENTENCE.search(note.text)


def _doubt(row: Row, what: str, marks: set[str], table: Table) -> ValueError:
    stray = next((cell for cell in row.cells if cell not in marks), "")
    return ValueError(
        f"line {row.line} could be {what} or a row with the unknown mark {quoted(stray)}; "
        f"remove the line, or {table.advice_on(stray)}"
    )


def _check_gaps(grid: list[Row], table: Table) -> None:
    """Refuse a grid whose empty lines or cells leave its size in doubt."""
    steps = {below.line: below.line - above.line for above, below in pairwise(grid)}
    gap, used = max(steps, key=steps.__getitem__, default=0) - 1, marks_in(grid)
    is_sheet = SPACE in used and any(_EMPTY_CELL.search(row.text) for row in grid)
    if is_sheet and set(steps.values()) - {1}:
        raise ValueError(
            f"line {gap} could be a gap or a row of empty cells; remove it, or write its separators"
        )
    if len(set(steps.values())) > 1:  # even gaps are only double spacing
        raise ValueError(
            f"line {gap} is empty, as if between two grids; remove it, or give a size line"
        )
    if used <= set("*xXmM") or used == {"1"}:
        for row in grid:  # beside these marks alone, empty cells at the edge may be no margin
            if _EMPTY_CELL.search(row.text.lstrip("\t")):
                raise ValueError(f"line {row.line} has an empty cell; {table.advice}")


def _check_edge(words: list[Row], grid: list[Row], what: str) -> None:
    """Refuse a first row that may only set the grid apart from the title or note beside it."""
    if not words:
        return
    edge, marks = grid[0], set(grid[0].cells)
    is_rule = not edge.parted and marks in ({"-"}, {"_"}, {"*"}, {"#"})
    if is_rule and (marks - marks_in(grid[1:]) or len(edge.cells) == len(words[0].text.strip())):
        raise ValueError(
            f"line {edge.line} could be an underline or a row; remove it, or else the {what}"
        )
    if marks == {SPACE} and _EMPTY_LINE.fullmatch(edge.text):
        raise ValueError(
            f"line {edge.line} could be a gap or a row of empty cells; "
            f"remove the {what} and any gap, or give a size line"
        )
