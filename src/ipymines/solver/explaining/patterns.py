"""The runs of numbers that players know by name: 1-1, 1-2, 1-2-1 and 1-2-2-1.

A run is read after taking the known mines off each number, so a 2-3-2 may be a 1-2-1.
"""

from collections.abc import Sequence
from typing import NamedTuple

from ipymines.solver.explaining.shown_clues import ShownClues

_PAIRS = {(1, 1): "1-1", (1, 2): "1-2"}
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


def widest(shown: ShownClues, pair: Pattern) -> Pattern:
    """The run that a pair is part of, since players know that better, or else the pair."""
    first, second = sorted(pair.clues)
    along = second - first
    across = shown.board.stride if along == 1 else 1
    for name in _MINES_BESIDE:
        length = len(name.split("-"))
        for start in first, second - (length - 1) * along:
            line = tuple(range(start, start + length * along, along))
            if "-".join([_number(shown, at) for at in line]) == name:
                cells = {cell for at in line for cell in shown.reduced(at).cells}
                beside = range(start - along, line[-1] + 2 * along, along)
                if any(cells <= {at + side for at in beside} for side in (across, -across)):
                    return Pattern(name, line)
    return pair


def forcing_clues(shown: ShownClues, pattern: Pattern, named: Sequence[int]) -> list[int]:
    """The clues that force a pattern's known mines, where those already `named` do not."""
    cells = [cell for at in pattern.clues for cell in shown.at(at).cells]
    unexplained = [c for c in cells if not any(by.at in named for by in shown.forcing(c))]
    return shown.forcing_clues(unexplained)


def described(shown: ShownClues, pattern: Pattern, named: Sequence[int]) -> str:
    """The words after "This is", for a proof that has already `named` some clues."""
    words = f"the {pattern.name} pattern."
    if beside := _MINES_BESIDE.get(pattern.name):
        first, *_, last = map(shown.board.place, pattern.clues)
        run = f"the {pattern.name} pattern from {first} to {last}"
        words = f"part of {run}, which has its mines beside the {beside}s."
    numbers = "-".join(shown.board.faces[at] for at in pattern.clues)
    if numbers != pattern.name:
        mines = "the known mines"
        if further := forcing_clues(shown, pattern, named):
            also = "" if further == forcing_clues(shown, pattern, ()) else "also "
            mines += f" ({also}forced by {shown.names(further)})"
        words += f" Taking off {mines} turns {numbers} into {pattern.name}."
    return words


def _number(shown: ShownClues, at: int) -> str:
    is_clue = shown.board.holds(at) and shown.is_clue(at)
    return str(shown.reduced(at).need) if is_clue else " "
