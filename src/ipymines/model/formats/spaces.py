"""The ways to take a grid's spaces, which may pad it, part its cells, or be cells themselves."""

import re
from collections.abc import Iterator
from itertools import pairwise
from math import gcd

from ipymines.model.checks import MAX_SIDE
from ipymines.model.formats.alphabets import Table
from ipymines.model.formats.cells import SPACE, Lines
from ipymines.model.formats.labels import counts_up

_WIDEST = 5 * MAX_SIDE  # a typed cell takes at most `| -1 `
_GAP = re.compile(r"^ | $|[^,;] ")
_GAP_IN_A_RUN = re.compile(r"[^\s,;]{2} +\S|\S +[^\s,;]{2}")
_EACH_APART = re.compile(r" *+[^ ](?: ++[^ ])++ *+")
_ONE_APART = re.compile(r"[^\t,;](?:(?: [^\t,;])*+ ?|(?:[\t,;][^\t,;])++)")
# Two marks side by side, or three anywhere, seldom all fall in even columns by chance.
_ENOUGH_TO_TELL = re.compile(r"\S \S|[,;\t]|\S\s+\S\s+\S")
# Among spaces for covered cells, these are often so few that they line up by chance.
_CLUES_AND_FLAGS = re.compile(r"[\s1-8F]*+")

_RULE = re.compile(r"[+=_-]*|\|?(?:[ :]*+--++[ :]*+[|+])+[ :]*+--++[ :]*+\|?")
_OUTER_BARS = re.compile(r"^\s*+\|(?=.*\|)|\|\s*+$")  # a lone first bar follows an empty corner
_EVENLY_PADDED = re.compile(r"( ?)\S(?:.*\S)?\1")


def spacings(lines: Lines, table: Table, sized: bool) -> list[Lines]:
    """The lines once for each way to take their spaces, with `SPACE` for each that is a cell."""
    signs = {*table.marks, *" \t,;|"}
    grid = {n: text for n, text in lines.items() if text and signs >= set(text)}
    if (width := max(map(len, grid.values()), default=0)) > _WIDEST:
        return [lines]
    if any("|" in text for text in grid.values()):
        return _between_bars(lines)
    used = set("".join(grid.values())) - set(" \t,;")
    if not used or table.long_marks:
        return [lines]
    if "0" in used and SPACE not in table.given:
        return [lines]  # nobody writes both 0 and a space for a blank
    top = grid[min(grid)]
    if SPACE in table.given and len(top.split()) > 2 and counts_up(top.split()):
        return [lines]  # the spaces under labels only line the columns up
    in_code = 1 not in lines  # a string between triple quotes starts with a line break
    if in_code and grid[last := max(grid)].isspace() and len(grid[last]) < width:
        del grid[last]  # it only indents the closing quotes
    mines_only = table.are_all_mines(used)
    as_cells = [lines | rows for rows in _as_cells(grid, in_code, mines_only)]
    if sized:
        return [lines, *as_cells]
    if (mines_only or SPACE in table.given) and any(map(_GAP.search, grid.values())):
        return as_cells or [lines]  # the gaps are cells, or there would be nothing but mines
    # Spaces that are alike in every row are padding if they stand between all the marks, or if
    # the marks are our own, which need no space for a cell.
    is_aligned = len({re.sub(r"\S", "?", text) for text in grid.values()}) == 1
    is_ours = used <= table.alphabets[0].faces.keys()
    is_padded = is_ours and not any(map(_GAP_IN_A_RUN.search, grid.values()))
    if is_aligned and (is_padded or _EACH_APART.fullmatch(top)):
        return [lines]
    return [lines, *as_cells]


def _as_cells(grid: Lines, in_code: bool, mines_only: bool) -> Iterator[Lines]:
    """With and without any indentation, each character as a cell, or those a step apart."""
    margin = min(len(text) - len(text.lstrip(" ")) for text in grid.values() if text.strip())
    for start in (0, margin) if margin >= (2 if in_code else 4) else (0,):
        rows = {n: text[start:] for n, text in grid.items()}
        whole = "\n".join(rows.values())
        is_parted = all(map(_ONE_APART.fullmatch, rows.values())) and _ENOUGH_TO_TELL.search(whole)
        if set(whole).isdisjoint("\t,;"):
            if mines_only or not is_parted:
                yield {n: text.replace(" ", SPACE) for n, text in rows.items()}
            step = _step_between_marks(rows)
            if step in (3, 4) and not mines_only and not _CLUES_AND_FLAGS.fullmatch(whole):
                yield _stepping(rows, (margin - start) % step, step)
        if is_parted:
            yield _stepping(rows, 0, 2)


def _step_between_marks(rows: Lines) -> int:
    """The widest step that meets every column with a mark in it."""
    columns = {mark.start() for text in rows.values() for mark in re.finditer(r"\S", text)}
    return gcd(*(right - left for left, right in pairwise(columns)))


def _stepping(rows: Lines, first: int, step: int) -> Lines:
    return {n: " ".join(text[first::step].replace(" ", SPACE)) for n, text in rows.items()}


def _between_bars(lines: Lines) -> list[Lines]:
    """The ways to take a grid whose cells are parted by `|`, or whose rows are framed by it."""
    rest = {n: text for n, text in lines.items() if not _RULE.fullmatch(text.strip())}
    inner = {n: _OUTER_BARS.sub("", text) for n, text in rest.items() if "|" in text}
    parted = {n: " ".join(c.strip() or SPACE for c in text.split("|")) for n, text in inner.items()}
    if any("|" in text for text in inner.values()):
        return [rest | parted]
    framed = {n: text.replace(" ", SPACE) for n, text in inner.items()}
    # `| * |` is three cells in a frame, or one in a table. Only a frame has corners.
    empty_cell = None if any("+-" in text for text in lines.values()) else "   "
    if all(text == empty_cell or _EVENLY_PADDED.fullmatch(text) for text in inner.values()):
        return [rest | parted, rest | framed]
    return [rest | framed]
