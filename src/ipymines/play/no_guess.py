"""Dealing boards that logic alone can clear.

Dealing afresh until a board works is too slow when a quarter of the cells are mines. So, as
in Simon Tatham's Mines, we solve the board, and move mines wherever the solver is stuck.
The browser repeats this in play/no-guess.js, and `needs_no_guess` referees its boards.
"""

from collections.abc import Iterable
from random import Random

from ipymines.model.grid import Coord
from ipymines.model.level import Level
from ipymines.play.deductions import Deductions

__all__ = ["DealFailed"]

# The budget counts work, not seconds, so that a seed succeeds or fails alike on every machine.
_WORK_PER_CELL = 1_000
_MOST_CELL_WORK = 3_000_000_000  # work times cells, since each step scans the whole board
_OVERHEAD_CELLS = 6_000  # a step's fixed cost, as if it were so many more cells
_STUCK_CELLS_PER_SWAP = 64  # a large board is stuck in many places, best mended together


class DealFailed(ValueError):
    """No board that needs no guess was found. The game is still ready."""


def needs_no_guess(level: Level, mines: Iterable[Coord], clear: set[Coord]) -> bool:
    """Whether our deductions clear this layout, starting with the `clear` cells open."""
    deductions = Deductions(level.shape)
    layout, undecided = deductions.bits(mines), deductions.everywhere ^ deductions.bits(clear)
    while decided := deductions.decide(layout, undecided):
        undecided ^= decided
    return not undecided


def without_guesses(
    level: Level, mines: list[Coord], clear: set[Coord], rng: Random
) -> list[Coord]:
    """Move mines until a player who starts with the `clear` cells open never has to guess."""
    deductions = Deductions(level.shape)
    cells = level.rows * level.cols
    budget = min(_WORK_PER_CELL * cells, _MOST_CELL_WORK // (cells + _OVERHEAD_CELLS))
    layout, covered = deductions.bits(mines), deductions.everywhere ^ deductions.bits(clear)
    trail, untouched = [covered], True  # the cells still undecided after each deduction
    while deductions.work < budget:
        if not (undecided := trail[-1]):
            if untouched:
                return deductions.cells(layout)
            trail, untouched = [covered], True  # only a fresh solve is proof
        elif decided := deductions.decide(layout, undecided):
            trail.append(undecided ^ decided)
        else:
            changed = _swaps(deductions, layout, trail, rng)
            layout, untouched = layout ^ changed, False
            while changed & ~trail[-1]:  # forget what was deduced from the changed cells
                trail.pop()
    raise DealFailed(
        f"found no board of {level} that logic alone clears from this first cell; "
        "try another cell, fewer mines, a squarer board or the opening deal"
    )


def _swaps(deductions: Deductions, layout: int, trail: list[int], rng: Random) -> int:
    """Choose cells to change where the solver is stuck: as many mines as safe cells."""
    undecided = trail[-1]
    stuck = undecided & deductions.around(deductions.clues(layout, undecided))
    if not stuck:  # mines wall the rest off, so take one out of the wall
        wall = deductions.around(undecided) ^ undecided
        return _any_of(wall, rng) | _any_of(undecided & ~layout, rng)
    changed = 0
    for _ in range(1 + stuck.bit_count() // _STUCK_CELLS_PER_SWAP):
        # Taking mines out helps more often than putting them in, but would sweep them ahead
        # of the solver into a heap. A fair coin moves as many in as out.
        mines = layout ^ changed
        kind = mines if rng.random() < 0.5 else ~mines
        changed ^= _any_of(stuck & kind, rng) | _any_of(_partners(~kind, stuck, trail, rng), rng)
    return changed


def _partners(kind: int, stuck: int, trail: list[int], rng: Random) -> int:
    """The cells of this kind that can change at the least cost in deductions."""
    if unseen := (trail[-1] ^ stuck) & kind:
        return unseen
    # Swaps among the last cells may never work out: think of one mine in two cells. So we also
    # reach back among those already decided, by more than n steps about one time in n.
    steps = int(1 / (1 - rng.random()))
    return trail[-min(steps, len(trail))] & kind


def _any_of(cells: int, rng: Random) -> int:
    """One of the cells, chosen uniformly by halving the set."""
    rank, index = rng.randrange(cells.bit_count()), 0
    while half := cells.bit_length() // 2:
        lower = cells & ((1 << half) - 1)
        if rank < lower.bit_count():
            cells = lower
        else:
            cells, rank, index = cells >> half, rank - lower.bit_count(), index + half
    return 1 << index
