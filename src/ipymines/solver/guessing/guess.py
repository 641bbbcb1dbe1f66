"""Choosing a cell when none is safe."""

from contextlib import suppress
from typing import NamedTuple

from ipymines.solver.bitboard import cells_in
from ipymines.solver.counting.frontier import Frontier
from ipymines.solver.counting.solved import SolvedPosition
from ipymines.solver.effort import cached_if_small
from ipymines.solver.errors import TooComplex
from ipymines.solver.guessing.coin_flips import sure_flip
from ipymines.solver.guessing.endgame import FEW_LAYOUTS, endgame_guess, is_endgame
from ipymines.solver.guessing.scoring import most_promising


class Guess(NamedTuple):
    cell: int
    is_coin_flip: bool = False


@cached_if_small
def best_guess(solved: SolvedPosition) -> Guess:
    """The guess that looks likeliest to win the game, and in a small endgame, is."""
    try:
        solved = _without_certain_mines(solved)
    except TooComplex:  # it was counted, but only just
        return Guess(solved.safest())
    if solved.chances.layouts > FEW_LAYOUTS and (cell := sure_flip(solved)) is not None:
        return Guess(cell, is_coin_flip=True)
    if is_endgame(solved):
        with suppress(TooComplex):
            return Guess(endgame_guess(solved))
    return Guess(most_promising(solved))


def rough_guess(frontier: Frontier) -> int:
    """A guess without odds: the cell whose worst clue needs the smallest share of its cells."""
    risks: dict[int, float] = {}
    for clue in frontier.clues():
        for cell in clue.cells:
            risks[cell] = max(risks.get(cell, 0), clue.need / len(clue.cells))
    density = frontier.mines_left / frontier.undecided.bit_count()
    return min(cells_in(frontier.undecided), key=lambda cell: risks.get(cell, density))


def _without_certain_mines(solved: SolvedPosition) -> SolvedPosition:
    """The position with its certain mines decided, which leaves less to look ahead through."""
    mines = sum([1 << cell for cell, risk in solved.chances.cells.items() if risk == 1])
    if solved.chances.free == 1:
        mines |= solved.frontier.free
    return SolvedPosition(solved.frontier.with_mines(mines)) if mines else solved
