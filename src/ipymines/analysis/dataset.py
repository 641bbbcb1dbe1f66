"""A data set of positions from a bot's games, labelled with exact odds."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import count, islice

import numpy as np
from numpy.typing import NDArray

from ipymines.analysis.bots import safest
from ipymines.analysis.long_runs import LongRun
from ipymines.analysis.running.answers import Bot, as_bot
from ipymines.analysis.running.bot_runner import take_turns
from ipymines.analysis.series import GameSeries
from ipymines.model.checks import as_int
from ipymines.model.grid import Coord
from ipymines.model.level import Level
from ipymines.model.position import Position
from ipymines.model.words import counted, quoted
from ipymines.play.dealing import DEFAULT_DEAL
from ipymines.play.game import Game
from ipymines.play.moves import Status
from ipymines.solver.counting.odds import odds_of

_MOST_CELLS = 10**9  # at ten bytes each
_MOST_EMPTY_GAMES = 1000  # in a row


@dataclass(frozen=True, eq=False, repr=False)
class Dataset:
    """Positions as arrays: `game` has a number for each, and the others are n × rows × cols."""

    clues: NDArray[np.int8]
    odds: NDArray[np.float64]
    mines: NDArray[np.bool_]
    game: NDArray[np.int64]

    def __len__(self) -> int:
        return len(self.game)

    def __repr__(self) -> str:
        _, rows, cols = self.clues.shape
        games = counted(len(np.unique(self.game)), "game")
        return f"<{counted(len(self), 'position')} of {rows}x{cols} from {games}>"


def sample_positions(
    level: str | Level,
    n: int,
    *,
    seed: int | None = None,
    bot: Bot = safest,
    deal: str = DEFAULT_DEAL,
    start: Coord | None = None,
    progress: bool = True,
) -> Dataset:
    """Let `bot` play until it has met `n` positions, one after each reveal that ends no game.

    The result has `clues` as from `position.to_array()`, their exact `odds`, the true `mines`,
    and the number of the `game`. A long run shows its progress, unless `progress` is false.
    An interrupt returns the positions found so far.
    """
    series, bot = GameSeries(level, deal, start, seed), as_bot(bot)
    n, (rows, cols) = as_int(n, "n", least=0), series.level.shape
    if n > (most := _MOST_CELLS // (rows * cols)):
        raise ValueError(
            f"n is {quoted(n)}, but at most {most:,} positions of {rows}x{cols} fit in one "
            "sample, which is 10 GB; take several, each with its own seed"
        )
    data = Dataset(
        clues=np.empty((n, rows, cols), np.int8),
        odds=np.empty((n, rows, cols), np.float64),
        mines=np.empty((n, rows, cols), np.bool_),
        game=np.empty(n, np.int64),
    )
    with LongRun(n, "position", progress) as run:
        for i, example in enumerate(islice(_examples(series, bot), n)):
            data.clues[i], data.odds[i], data.mines[i], data.game[i] = example
            run.advance()
    return Dataset(*(array[: run.done] for array in vars(data).values()))


def _examples(
    series: GameSeries, bot: Bot
) -> Iterator[tuple[NDArray[np.int8], NDArray[np.float64], NDArray[np.bool_], int]]:
    last_with_positions = -1
    for number in count():
        if number - last_with_positions > _MOST_EMPTY_GAMES:
            raise ValueError(
                f"{series.level} has no positions to sample: {_MOST_EMPTY_GAMES:,} games in a "
                "row were over at the first reveal; choose another number of mines"
            )
        game = series.game(number)
        for position in _positions(game, bot):
            if (odds := odds_of(position)) is None:
                continue
            if last_with_positions != number:
                mines, last_with_positions = game.board.to_array(), number
            yield position.to_array(), odds, mines, number


def _positions(game: Game, bot: Bot) -> Iterator[Position]:
    """The positions of a game in play. The blank one is left out, as its first cell is safe."""
    if game.status is Status.PLAYING:
        yield game.position
    for _ in take_turns(bot, game):
        if not game.is_over:
            yield game.position
