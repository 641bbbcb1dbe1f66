"""The runs of numbers that players know by name: 1-1, 1-2, 1-2-1 and 1-2-2-1.

A run is read after taking the known mines off each number, so a 2-3-2 may be a 1-2-1.
"""

import re
from typing import NamedTuple

from ipymines.solver.explaining.shown_clues import ShownClues

_PAIRS = {(1, 1): "1-1", (1, 2): "1-2"}
_MINES_BESIDE = {"1-2-1": 1, "1-2-2-1": 2}
_LONGEST = 4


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
    found, down = [], shown.board.stride
    for along, side in (1, down), (1, -down), (down, 1), (down, -1):
        places = [cell - side + n * along for n in range(-_LONGEST, _LONGEST + 1)]
        numbers = "-".join([_number(shown, at) for at in places])
        for name in _MINES_BESIDE:
            for match in re.finditer(f"(?={name})", numbers):
                line = places[match.start() // 2 :][: len(name.split("-"))]
                wall = {at + side + step for at in line for step in (-along, 0, along)}
                if cell in wall and all(wall.issuperset(shown.reduced(at).cells) for at in line):
                    found.append(Pattern(name, tuple(line)))
    return found


def widest(shown: ShownClues, pair: Pattern, cell: int) -> Pattern:
    """The run that a pair is part of, since players know that better, or else the pair."""
    return next((run for run in runs(shown, cell) if set(pair.clues) < set(run.clues)), pair)


def rule(shown: ShownClues, run: Pattern) -> str:
    """Where a run's mines lie, in words."""
    return f"{_title(shown, run)} has its mines beside the {_MINES_BESIDE[run.name]}s"


def mention(shown: ShownClues, pattern: Pattern) -> str:
    """What a step from two clues is called: `the 1-2 pattern`, or part of a longer one."""
    return f"{'part of ' if pattern.name in _MINES_BESIDE else ''}{_title(shown, pattern)}"


def reduction(shown: ShownClues, pattern: Pattern) -> str:
    """A sentence for a pattern whose numbers differ from those on the board, or else nothing."""
    numbers = "-".join(shown.board.faces[at] for at in pattern.clues)
    if numbers == pattern.name:
        return ""
    return f"Taking off the known mines turns {numbers} into {pattern.name}."


def _number(shown: ShownClues, at: int) -> str:
    is_clue = shown.board.holds(at) and shown.is_clue(at)
    return str(shown.reduced(at).need) if is_clue else " "


def _title(shown: ShownClues, pattern: Pattern) -> str:
    first, *middle, last = map(shown.board.place, pattern.clues)
    return f"the {pattern.name} pattern" + (f" from {first} to {last}" if middle else "")
