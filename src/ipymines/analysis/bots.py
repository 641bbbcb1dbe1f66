"""Players. A bot is any function from a `Position` to a `(row, col)`, or to a list of them.

Ours depend on the position alone, so the same game gets the same moves again.
"""

from collections.abc import Callable
from random import Random

from ipymines.analysis.turns import Bot, take_turns
from ipymines.model.grid import Coord, pick, places
from ipymines.model.position import FLAG, Position, as_position
from ipymines.play.game import Game
from ipymines.solver.bitboard import cells_in
from ipymines.solver.errors import TooComplex
from ipymines.solver.frontier import Frontier
from ipymines.solver.guess import best_guess, rough_guess
from ipymines.solver.hints import check_not_over
from ipymines.solver.odds import Odds
from ipymines.solver.proofs import Prover

__all__ = ["best", "play", "random", "safest"]


def random(position: Position) -> Coord:
    """Open any covered cell, and a flagged one only when no other is left."""
    check_not_over(as_position(position))
    cells = position.covered or [cell for cell in places(position.shape) if position[cell] == FLAG]
    return pick(cells, 1, Random(repr(position)))[0]


def safest(position: Position) -> list[Coord]:
    """Open safe cells, or else the first of those least likely to be a mine."""
    return _safe_or(Odds.safest, position)


def best(position: Position) -> list[Coord]:
    """Open safe cells, or else the guess that `hint` would give."""
    return _safe_or(lambda odds: best_guess(odds).cell, position)


def play(bot: Bot, game: Game) -> Game:
    """Let a bot play a game to its end, and return the game.

    A game from a code opens its `start` first, and so repeats the game that the code came from.
    """
    for _ in take_turns(bot, game):
        pass
    return game


def _safe_or(guess: Callable[[Odds], int], position: Position) -> list[Coord]:
    frontier = Frontier(as_position(position))
    check_not_over(position)
    cells = cells_in(frontier.safe)
    if not cells:
        try:
            odds = Odds(frontier)
        except TooComplex:
            safe = {proof.cell for proof in Prover(position).local()}
            cells = sorted(safe) or [rough_guess(frontier)]
        else:
            cells = odds.safe_cells() or [guess(odds)]
    return [frontier.board.place(cell) for cell in cells]
