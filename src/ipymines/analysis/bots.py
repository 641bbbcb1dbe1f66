"""Players. A bot is any function from a `Position` to a `(row, col)`, or to a list of them.

Ours depend on the position alone, so the same game gets the same moves again.
"""

from collections.abc import Callable
from random import Random

from ipymines.analysis.running.answers import Bot
from ipymines.analysis.running.bot_runner import take_turns
from ipymines.analysis.running.cs50 import cs50
from ipymines.analysis.running.per_game import per_game
from ipymines.model.grid import Coord, pick, places
from ipymines.model.position import FLAG, Position, as_position
from ipymines.play.game import Game
from ipymines.solver.bitboard import cells_in
from ipymines.solver.counting.frontier import Frontier
from ipymines.solver.counting.solved import SolvedPosition
from ipymines.solver.errors import TooComplex
from ipymines.solver.explaining.hints import check_not_over
from ipymines.solver.explaining.proofs import Prover
from ipymines.solver.guessing.guess import best_guess, rough_guess

__all__ = ["best", "cs50", "per_game", "play", "random", "safest"]  # two of them come from running/


def random(position: Position) -> Coord:
    """Open any covered cell, and a flagged one only when no other is left."""
    check_not_over(as_position(position))
    cells = position.covered or [cell for cell in places(position.shape) if position[cell] == FLAG]
    return pick(cells, 1, Random(repr(position)))[0]


def safest(position: Position) -> list[Coord]:
    """Open safe cells, or else the first of those least likely to be a mine."""
    return _safe_or(SolvedPosition.safest, position)


def best(position: Position) -> list[Coord]:
    """Open safe cells, or else the guess that `hint` would give."""
    return _safe_or(lambda solved: best_guess(solved).cell, position)


def play(bot: Bot, game: Game) -> Game:
    """Let a bot play a game to its end, and return the game.

    A game from a code opens its `start` first, and so repeats the game that the code came from.
    """
    for _ in take_turns(bot, game):
        pass
    return game


def _safe_or(guess: Callable[[SolvedPosition], int], position: Position) -> list[Coord]:
    """The safe cells that are quickest to find, or else one guess."""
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
