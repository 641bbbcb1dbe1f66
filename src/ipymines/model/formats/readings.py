"""The one meaning of a text: each grid that it may hold, in each alphabet that spells it."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from ipymines.model.formats.alphabets import BLANK, Table
from ipymines.model.formats.finding import Grid, in_words
from ipymines.model.words import quoted


class Reading(NamedTuple):
    """A grid, and its rows as an alphabet has them. `checked` asks that the clues be tested."""

    grid: Grid
    faces: list[str]
    checked: bool


def only_reading(
    grids: Iterable[Grid | ValueError], table: Table, accept: Callable[[Reading], tuple[str, ...]]
) -> tuple[tuple[str, ...], Grid]:
    """The rows that `accept` makes of every reading that it does not refuse, if they agree."""
    found: dict[tuple[str, ...], Reading] = {}
    of_meaning, of_form = [], []
    for grid in grids:
        if isinstance(grid, ValueError):
            of_form.append(grid)
            continue
        for reading in _readings(grid, table):
            try:
                found.setdefault(accept(reading), reading)
            except ValueError as error:
                of_meaning.append(error)
    if not found:  # the reading that got furthest has the most useful complaint
        raise [*of_meaning, *of_form, ValueError(f"these marks do not mix; {table.advice}")][0]
    (rows, reading), *others = found.items()
    if others:
        raise ValueError(_doubt(reading, others[0][1], table))
    return rows, reading.grid


def _readings(grid: Grid, table: Table) -> Iterable[Reading]:
    used, seen = sorted(set().union(*grid.rows)), set()
    for faces, needs, checked in table.alphabets:
        meaning = checked, *map(faces.get, used)
        if None not in meaning and meaning not in seen and not (needs and needs.isdisjoint(used)):
            seen.add(meaning)
            yield Reading(
                grid, ["".join(map(faces.__getitem__, row)) for row in grid.rows], checked
            )


def _doubt(one: Reading, other: Reading, table: Table) -> str:
    shapes = [(len(reading.faces), len(reading.faces[0])) for reading in (one, other)]
    if (size := one.grid.size) and not other.grid.size:
        return (
            f"line {size.line} could be a row or the size of the grid below it; if it is the "
            "size, remove it, and if a row, put a line WIDTHxHEIGHTxMINES above it"
        )
    if shapes[0] != shapes[1]:
        return (
            f"this could be {in_words(shapes[0])} or {in_words(shapes[1])}, as a space could be "
            f"a cell or only part two; leave the spaces out, and {table.advice}"
        )
    row = next(row for row, faces in enumerate(one.faces) if faces != other.faces[row])
    first, second = (quoted(reading.faces[row].replace(BLANK, "0")) for reading in (one, other))
    return f"the marks have two readings: row {row} could be {first} or {second}; {table.advice}"
