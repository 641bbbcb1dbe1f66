"""The cells that a bot opens next: safe ones if there are any, or else one guess."""

from collections.abc import Callable

from ipymines.model.grid import Coord
from ipymines.model.position import Position, as_position
from ipymines.solver.bitboard import cells_in
from ipymines.solver.counting.frontier import Frontier
from ipymines.solver.counting.solved import SolvedPosition
from ipymines.solver.errors import TooComplex
from ipymines.solver.explaining.hints import check_not_over
from ipymines.solver.explaining.proofs import Prover
from ipymines.solver.guessing.guess import best_guess, rough_guess


def safest_cells(position: Position) -> list[Coord]:
    """Safe cells, or else the first of those least likely to be a mine."""
    return _safe_or(SolvedPosition.safest, position)


def best_cells(position: Position) -> list[Coord]:
    """Safe cells, or else the guess that looks likeliest to win."""
    return _safe_or(lambda solved: best_guess(solved).cell, position)


def _safe_or(guess: Callable[[SolvedPosition], int], position: Position) -> list[Coord]:
    frontier = Frontier(as_position(position))
    check_not_over(position)
    cells = cells_in(frontier.safe)
    if not cells:
        try:
            solved = SolvedPosition(frontier)
        except TooComplex:
            safe = {proof.cell for proof in Prover(position).local()}
            cells = sorted(safe) or [rough_guess(frontier)]
        else:
            cells = solved.safe_cells() or [guess(solved)]
    return [frontier.board.place(cell) for cell in cells]
