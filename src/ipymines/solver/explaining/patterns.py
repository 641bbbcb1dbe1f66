"""The runs of numbers that players know by name: 1-1, 1-2, 1-2-1 and 1-2-2-1.

A run is read after taking the known mines off each number, so a 2-3-2 may be a 1-2-1.
"""

from itertools import product
from typing import NamedTuple

from ipymines.solver.explaining.shown_clues import ShownClues

_PAIRS = {(1, 1): "1-1", (1, 2): "1-2"}
_RUNS = {(1, 2, 1): "1-2-1", (1, 2, 2, 1): "1-2-2-1"}
_MINES_BESIDE = {"1-2-1": 1, "1-2-2-1": 2}


class Pattern(NamedTuple):
    """Clues side by side in a line, in order."""

    name: str
    clues: tuple[int, ...]


def pair(shown: ShownClues, first: int, second: int) -> Pattern | None:
    """The pattern of two clues that decide a cell between them, if it has a name."""
    name = _PAIRS.get((shown.reduced(first).need, shown.reduced(second).need))
    side_by_side = abs(first - second) in (1, shown.board.stride)
    return Pattern(name, (first, second)) if name and side_by_side else None


def runs(shown: ShownClues, cell: int) -> list[Pattern]:
    """The 1-2-1s and 1-2-2-1s that touch a cell, and have all their cells along one side."""
    found = []
    for along, across in (1, shown.board.stride), (shown.board.stride, 1):
        for side, (needs, name) in product((across, -across), _RUNS.items()):
            for offset in range(-1, len(needs) + 1):
                line = tuple(cell - side + (n - offset) * along for n in range(len(needs)))
                if all(shown.board.holds(at) and shown.is_clue(at) for at in line):
                    clues = [shown.reduced(at) for at in line]
                    wall = {at + side + step for at in line for step in (-along, 0, along)}
                    cells = {near for clue in clues for near in clue.cells}
                    if tuple(clue.need for clue in clues) == needs and cells <= wall:
                        found.append(Pattern(name, line))
    return found


def widest(shown: ShownClues, pair: Pattern, cell: int) -> Pattern:
    """The run that a pair is part of, since players know that better, or else the pair."""
    return next((run for run in runs(shown, cell) if set(pair.clues) < set(run.clues)), pair)


def rule(shown: ShownClues, run: Pattern) -> str:
    """Where a run's mines lie, in words."""
    return f"{_title(shown, run)} has its mines beside the {_MINES_BESIDE[run.name]}s"


def mention(shown: ShownClues, pattern: Pattern) -> str:
    """A sentence that names the pattern behind a proof from two clues."""
    return f"This is {'part of ' if pattern.name in _MINES_BESIDE else ''}{_title(shown, pattern)}."


def reduction(shown: ShownClues, pattern: Pattern) -> str:
    """A sentence for a pattern whose numbers differ from those on the board, or else nothing."""
    numbers = "-".join(shown.board.faces[at] for at in pattern.clues)
    if numbers == pattern.name:
        return ""
    return f"Taking off the known mines turns {numbers} into {pattern.name}."


def _title(shown: ShownClues, pattern: Pattern) -> str:
    first, *middle, last = map(shown.board.place, pattern.clues)
    return f"the {pattern.name} pattern" + (f" from {first} to {last}" if middle else "")
