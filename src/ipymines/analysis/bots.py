"""Players. A bot is any function from a `Position` to a `(row, col)`, or to a list of them."""

from random import Random

from ipymines.analysis.turns import Bot, take_turns
from ipymines.model.grid import Coord, places
from ipymines.model.position import COVERED, FLAG, Position, as_position
from ipymines.play.game import Game
from ipymines.solver.bitboard import cells_in
from ipymines.solver.frontier import settled
from ipymines.solver.guess import best_guess
from ipymines.solver.odds import Odds

__all__ = ["best", "play", "random", "safest"]


def random(position: Position) -> Coord:
    """Open any covered cell. The position seeds the choice, so that a game repeats."""
    cells = [c for c in places(as_position(position).shape) if position[c] in (COVERED, FLAG)]
    return cells[int(Random(repr(position)).random() * len(cells))]


def safest(position: Position) -> list[Coord]:
    """Open the cells that are safe, or else the one least likely to be a mine."""
    return best(position)


def best(position: Position) -> list[Coord]:
    """Open the cells that are safe, or else the solver's best guess."""
    frontier = settled(as_position(position))
    cells = cells_in(frontier.safe)
    if not cells:
        odds = Odds(frontier)
        cells = odds.safe_cells() or [best_guess(odds)]
    return [frontier.board.place(cell) for cell in cells]


def play(bot: Bot, game: Game) -> Game:
    """Let a bot play a game to its end, and return the game."""
    for _ in take_turns(bot, game):
        pass
    return game
