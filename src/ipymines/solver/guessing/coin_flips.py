"""Coin flips: two ways to lay some mines that no other cell can ever tell apart.

A sure one costs the same now as at the end, and made now, its number may help elsewhere. A
possible one makes its cells better guesses than their risk says, since the layouts in which
they are mines might have been lost anyway.
"""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from ipymines.solver.bitboard import cells_in
from ipymines.solver.counting.components import split
from ipymines.solver.counting.frontier import Clue
from ipymines.solver.counting.solved import SolvedPosition


class Flip(NamedTuple):
    """The mines are on `heads` or on `tails`, and only the `observers` could tell which."""

    heads: tuple[int, ...]
    tails: tuple[int, ...]
    observers: tuple[int, ...]


def sure_flip(solved: SolvedPosition) -> int | None:
    """A cell of an unavoidable guess, if there is one. No undecided cell may be a certain mine."""
    frontier = solved.frontier
    telling = frontier.open | frontier.undecided  # cells that show a number, or yet may
    needing_one = [clue for component in solved.components for clue in component if clue.need == 1]
    for heads, tails in _chains(needing_one):
        observers = _observers(heads, tails, frontier.board.steps)
        if len(heads) == len(tails) and not any(_has(telling, cell) for cell in observers):
            return min(heads)
    # A pair that holds at most one mine is either a coin flip or safe, so it too cannot wait.
    across, down = _shapes(frontier.board.stride, frontier.board.steps)[:2]
    for _, (gap,), steps in across, down:
        unseen = frontier.undecided & _moved(frontier.undecided, gap)
        for step in steps:
            unseen &= ~_moved(telling, step)
        for cell in cells_in(unseen):
            if any(cell in clue.cells and cell + gap in clue.cells for clue in needing_one):
                return cell
    return None


def possible_flips(solved: SolvedPosition) -> Iterator[Flip]:
    """The pairs and 2×2 squares that would be coin flips if a few more cells were mines."""
    frontier, board = solved.frontier, solved.frontier.board
    undecided, free = frontier.undecided, frontier.free
    for heads, tails, observers in _shapes(board.stride, board.steps):
        anchors = undecided
        for step in heads + tails:
            anchors &= _moved(undecided, step)
        one = two = three = 0  # anchors with at least so many free observers
        for step in observers:
            anchors &= ~_moved(frontier.open, step)
            here = _moved(free, step)
            one, two, three = one | here, two | one & here, three | two & here
        for at in cells_in(anchors & ~(three if len(heads) == 1 else two)):
            yield Flip(
                tuple([at + step for step in heads]),
                tuple([at + step for step in tails]),
                tuple([at + s for s in observers if _has(undecided, at + s)]),
            )


def _chains(needing_one: list[Clue]) -> Iterator[tuple[set[int], set[int]]]:
    """Linked clues of two cells and one mine, as the two ways to lay their mines."""
    for first, *links in split(clue for clue in needing_one if len(clue.cells) == 2):
        heads, tails = {first.cells[0]}, {first.cells[1]}
        for link in links:  # `split` lists each after one that it touches
            a, b = link.cells
            heads.add(a if a in heads or b in tails else b)
            tails.add(b if a in heads else a)
        yield heads, tails


def _observers(heads: set[int], tails: set[int], steps: tuple[int, ...]) -> list[int]:
    """The other cells whose number would differ between mines on `heads` and on `tails`."""
    change: dict[int, int] = defaultdict(int)
    for cells, sign in (heads, 1), (tails, -1):
        for cell in cells:
            for step in steps:
                change[cell + step] += sign
    return [cell for cell in change if change[cell] and cell not in heads and cell not in tails]


@cache
def _shapes(stride: int, steps: tuple[int, ...]) -> list[Flip]:
    """A pair across, a pair down and a square, as steps from their first cell."""
    shapes = [((0,), (1,)), ((0,), (stride,)), ((0, stride + 1), (1, stride))]
    return [Flip(a, b, tuple(_observers(set(a), set(b), steps))) for a, b in shapes]


def _has(mask: int, cell: int) -> bool:
    return bool(_moved(mask, cell) & 1)


def _moved(mask: int, step: int) -> int:
    """The cells from which this step lands in the mask."""
    return mask >> step if step >= 0 else mask << -step
