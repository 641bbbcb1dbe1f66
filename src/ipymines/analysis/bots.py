"""Players. A bot is any function from a `Position` to a `(row, col)`, or to a list of them.

Ours depend on the position alone, so the same game gets the same moves again.
"""

from random import Random

from ipymines.analysis.running.answers import Bot
from ipymines.analysis.running.bot_runner import take_turns
from ipymines.analysis.running.cs50 import cs50
from ipymines.analysis.running.per_game import per_game
from ipymines.model.grid import Coord, pick, places
from ipymines.model.position import FLAG, Position, as_position
from ipymines.play.game import Game
from ipymines.solver.choices import best_cells, safest_cells
from ipymines.solver.explaining.hints import check_not_over

__all__ = ["best", "cs50", "per_game", "play", "random", "safest"]


def __dir__() -> list[str]:
    return __all__


def random(position: Position) -> Coord:
    """Open any covered cell, and a flagged one only when no other is left."""
    check_not_over(as_position(position))
    cells = position.covered or [cell for cell in places(position.shape) if position[cell] == FLAG]
    return pick(cells, 1, Random(repr(position)))[0]


def safest(position: Position) -> list[Coord]:
    """Open safe cells, or else the first of those least likely to be a mine."""
    return safest_cells(position)


def best(position: Position) -> list[Coord]:
    """Open safe cells, or else the guess that `hint` would give."""
    return best_cells(position)


def play(bot: Bot, game: Game) -> Game:
    """Let a bot play a game to its end, and return the game.

    A game from a code opens its `start` first, and so repeats the game that the code came from.
    """
    for _ in take_turns(bot, game):
        pass
    return game
