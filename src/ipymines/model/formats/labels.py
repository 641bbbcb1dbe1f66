"""The numbers or letters that may label a grid's rows and columns."""

import re
from collections.abc import Iterator, Sequence, Set
from itertools import product
from string import ascii_lowercase
from typing import NamedTuple

from ipymines.model.formats.alphabets import Notation, mark_of

Lines = dict[int, str]  # by their numbers, from 1

_DASHES = r" *+[:-]{2,}+ *+"  # one column of a table's rule; a lone dash is a cell
RULE = re.compile(rf"\s*+(?:[+=_-]*+|\|?(?:{_DASHES}[|+])+{_DASHES}\|?)\s*+")
_LEFT = re.compile(r'[\s,;|"]*+(?P<label>\w{1,3})[:)"]?(?: *+(?=\|)|[\s,;])(?P<rest>.+)')
_RIGHT = re.compile(r"(?P<rest>.+)[\s,;](?P<label>[0-9]{1,3})\s*+")


class Labels(NamedTuple):
    """The numbers of rows and of columns that a grid's labels allow. Empty for a side with none."""

    heights: Set[int] = frozenset()
    widths: Set[int] = frozenset()


def words_in(line: str) -> list[str]:
    """What stands between a line's spaces, separators and quotes."""
    return re.findall(r'[^\s,;|"]+', line)


def counts_up(words: Sequence[str]) -> bool:
    """Whether these run 0 1 2, 1 2 3 or A B C."""
    numbers = [str(number) for number in range(len(words) + 1)]
    letters = list(ascii_lowercase[: len(words)])
    return [word.rstrip(":)").lower() for word in words] in (numbers[:-1], numbers[1:], letters)


def columns_named(line: str, notation: Notation) -> set[int]:
    """How many columns a line may label, with or without a corner."""
    corner, *rest = words = words_in(line) or [""]
    runs: list[Sequence[str]] = [words if rest else corner]  # labels may be run together
    may_be_corner = line.startswith(corner) or not corner.isdecimal()
    if may_be_corner and len(rest) > (2 if corner in notation.marks else 1):
        runs.append(rest)
    # A sheet with an empty corner may have names, as pandas and R write them.
    has_corner = re.match(r"[,;\t]\w+[,;\t]", line.replace('"', ""))
    are_names = has_corner and notation.marks.isdisjoint(map(mark_of, words))
    return {len(run) for run in runs if are_names or counts_up(run)}


def unlabelled(lines: Lines, notation: Notation, is_list: bool) -> Iterator[tuple[Lines, Labels]]:
    """The lines without each combination of edges that count up."""
    filled = [n for n, line in lines.items() if words_in(line) and not RULE.fullmatch(line)]
    # A mask's first column is often 0 1, and a mask is what `Board.save` writes.
    is_mask = notation.is_layout and set("".join(lines.values())) <= set('01 ,;\t|"')
    for top, bottom, left, right in product((1, 0), repeat=4):
        numbers = filled[top : len(filled) - bottom]
        headers = [lines[n] for n in filled[:top] + filled[len(filled) - bottom :]]
        # Unless top and left both have them, labels are a plain run of two (three on the right).
        is_run = all(_is_plain_run(header, is_list) for header in headers)
        is_run = is_run and len(numbers) > max(left, 2 * right) and not is_mask
        if (is_run and (headers or left or right)) or (
            numbers and top and left and not (bottom or right)
        ):
            widths = columns_named(headers[0], notation) if headers else set()
            inner = {n: line for n, line in lines.items() if n not in filled or n in numbers}
            for side in [_LEFT] * left + [_RIGHT] * right:
                inner = _without_row_labels(inner, numbers, side)
            if inner and all(widths & columns_named(header, notation) for header in headers):
                yield inner, Labels({len(numbers)} if left or right else set(), widths)


def _is_plain_run(line: str, is_list: bool) -> bool:
    """Whether a line is `1 2` or `123`. In a list, such as `Position.rows`, `123` is a row."""
    if (run := line.strip()).isalnum():
        return len(run) > 2 and counts_up(run) and not is_list
    return len(words := words_in(line)) > 1 and counts_up(words)


def _without_row_labels(lines: Lines, numbers: list[int], side: re.Pattern[str]) -> Lines:
    """The lines without their labels on one side, or no lines if that side does not count up."""
    rows = {n: row for n in numbers if (row := side.fullmatch(lines.get(n, "")))}
    if len(rows) < len(numbers) or not counts_up([row["label"] for row in rows.values()]):
        return {}
    return lines | {number: row["rest"] for number, row in rows.items()}
