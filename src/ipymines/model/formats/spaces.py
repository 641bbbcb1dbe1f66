"""Spaces and bars, which may frame a grid, part its cells, or be cells themselves."""

import re

from ipymines.model.checks import MAX_SIDE
from ipymines.model.formats.alphabets import MINE, SAFE, Table
from ipymines.model.formats.cells import SPACE

_RULE = re.compile(r"[+=_-]*|\|?(?:[ :]*+--++[ :]*+[|+])+[ :]*+--++[ :]*+\|?")
_OUTER_BARS = re.compile(r"^\s*+\||\|\s*+$")
_OUTER_SPACES = re.compile(r"^ +|(?<! ) ++$")
_GAP_IN_A_RUN = re.compile(r"\S\S +\S|\S +\S\S")
# Two marks a space apart, or three anywhere, seldom all fall in even columns by chance.
_ENOUGH_TO_TELL = re.compile(r"\S \S|\S\s+\S\s+\S")


def without_bars(lines: list[str]) -> list[str]:
    """The lines less their rules and bars, where `|` frames the rows or parts the cells."""
    inner = {n: _OUTER_BARS.sub("", text) for n, text in enumerate(lines) if "|" in text}
    if not inner:
        return lines
    rows = ["" if _RULE.fullmatch(text.strip()) else text for text in lines]
    inner = {n: text for n, text in inner.items() if rows[n]}
    last = next(filter(None, reversed(rows)), "")
    if "|" not in last and sum(rows[n] != text for n, text in inner.items()) < 2:
        return lines  # any bar is in a title
    parted = any("|" in text for text in inner.values())
    padded = all(text[:1] == text[-1:] == " " for text in inner.values())
    for n, text in inner.items():
        if parted:
            cells = [cell for part in text.split("|") for cell in part.split() or [SPACE]]
            rows[n] = " " * _margin(rows[n]) + "\t".join(cells)
        else:
            rows[n] = text if padded else _OUTER_SPACES.sub(lambda run: SPACE * len(run[0]), text)
    return rows


def spacings(lines: list[str], table: Table) -> list[list[str]]:
    """The lines as they are, and again with their spaces taken for cells, if they may be."""
    start, stop = _block_of_marks(lines, table)
    block = [text.replace(SPACE, " ") for text in lines[start:stop]]
    used = set("".join(block).lower())
    if " " not in used or "0" in used or max(len(block), *map(len, block)) > 2 * MAX_SIDE:
        return [lines]
    aligned = len({re.sub(r"\S", "?", text.rstrip()) for text in block}) == 1
    # Without its spaces, such a grid would be nothing but mines.
    needs_spaces = _only_mines(used - {" "}, table) or (used == {"1", " "} and not aligned)
    if not needs_spaces and aligned and not _GAP_IN_A_RUN.search(block[0]):
        return [lines]  # the spaces only indent, pad or part the cells
    # A string in indented code begins with a line break, and may be indented by as little as 2.
    indented = min(map(_margin, lines[start:stop])) >= (2 if lines[:start] == [""] else 4)
    if indented or len(set(map(len, block))) > 1:
        if not needs_spaces:
            return [lines]
        raise ValueError(
            "the spaces could be cells or only padding, and they do not show the grid's edges; "
            f"leave them out, and {table.advice}"
        )
    blocks = [[text.replace(" ", SPACE) for text in block]]
    if not any(text[1::2].strip() for text in block) and _ENOUGH_TO_TELL.search("\n".join(block)):
        parted = [" ".join(text[::2]) for text in blocks[0]]  # every other space parts two cells
        blocks = [*blocks, parted] if needs_spaces else [parted]
    spaced = [[*lines[:start], *rows, *lines[stop:]] for rows in blocks]
    return spaced if needs_spaces else [lines, *spaced]


def _block_of_marks(lines: list[str], table: Table) -> tuple[int, int]:
    """Where the lines of marks and spaces start and stop, with any rows of spaces alone."""
    marks = {*table.marks, " "}
    marked = [n for n, text in enumerate(lines) if text.strip() and marks >= set(text.lower())]
    if not marked:
        return 0, 0
    start, stop, empty_row = marked[0], marked[-1] + 1, " " * len(lines[marked[0]])
    while start and lines[start - 1] == empty_row:
        start -= 1
    while stop < len(lines) and lines[stop] == empty_row:
        stop += 1
    return start, stop


def _only_mines(marks: set[str], table: Table) -> bool:
    return any(
        faces.get(SPACE) == SAFE and all(faces.get(mark) == MINE for mark in marks)
        for faces, *_ in table.alphabets
    )


def _margin(text: str) -> int:
    return len(text) - len(text.lstrip(" "))
