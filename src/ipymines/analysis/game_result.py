"""One game of a simulation: a bot plays it, and it is measured."""

from collections.abc import Iterable
from time import perf_counter
from typing import NamedTuple

from ipymines.analysis.bot_runner import Bot, take_turns
from ipymines.model.grid import Coord
from ipymines.model.level import Level
from ipymines.model.position import Position
from ipymines.play.game import Game
from ipymines.play.moves import Status
from ipymines.solver.bitboard import cells_in
from ipymines.solver.errors import TooComplex
from ipymines.solver.frontier import Frontier
from ipymines.solver.solved import SolvedPosition


class GameResult(NamedTuple):
    """A row of a simulation's table."""

    won: bool
    moves: int
    guesses: int
    cleared: float
    seconds: float
    code: str


def measure_game(bot: Bot, level: Level, deal: str, start: Coord | None, seed: int) -> GameResult:
    """Deal a game, and let the bot play it out."""
    began = perf_counter()
    game = Game(level, seed=seed, deal=deal)
    turns = take_turns(bot, game)
    if start:
        game.reveal(*start)
    else:
        next(turns)
    reveals, before = [], game.position
    for cell in turns:
        reveals.append((before, cell))
        before = game.position
    seconds = perf_counter() - began
    assert game.code is not None
    return GameResult(
        won=game.status is Status.WON,
        moves=1 + len(reveals),
        guesses=_count_guesses(reveals),  # the deal made the first reveal safe
        cleared=game.cleared,
        seconds=seconds,
        code=game.code,
    )


def _count_guesses(reveals: Iterable[tuple[Position, Coord]]) -> int:
    """How many reveals were not certainly safe in the position before them."""
    safe: set[Coord] = set()  # what was once certain stays so, which spares most of the solving
    guesses = 0
    for position, cell in reveals:
        if cell not in safe:
            safe |= _proved_safe(position, cell)
            guesses += cell not in safe
    return guesses


def _proved_safe(position: Position, cell: Coord) -> set[Coord]:
    """Safe cells, found with no more work than it takes to judge `cell`."""
    frontier = Frontier(position)
    safe = set(map(frontier.board.place, cells_in(frontier.safe)))
    if cell in safe:
        return safe
    try:
        return set(map(frontier.board.place, SolvedPosition(frontier).safe_cells()))
    except TooComplex:
        return safe
