"""Measuring a bot over many games."""

import sys
from collections.abc import Callable, Generator, Iterator
from contextlib import closing
from functools import partial
from itertools import islice
from random import Random
from typing import TYPE_CHECKING

from ipymines.analysis.bot_runner import Bot, take_turns
from ipymines.analysis.game_result import GameResult, measure_game
from ipymines.analysis.progress import progress_bar
from ipymines.extras import stats_extra
from ipymines.model.checks import as_int, as_seed
from ipymines.model.grid import Coord
from ipymines.model.level import Level, as_level
from ipymines.model.words import counted
from ipymines.play.dealing import DEFAULT_DEAL, as_deal, as_start, nth_seed
from ipymines.play.game import Game

if TYPE_CHECKING:
    from ipymines.analysis.results import Results

__all__ = ["simulate"]

_GAMES_PER_WORKER = 50  # in each round, on a backend that cannot stream its results


def simulate(
    bot: Bot,
    level: str | Level,
    games: int,
    *,
    seed: int | None = None,
    deal: str = DEFAULT_DEAL,
    start: Coord | None = None,
    workers: int | None = None,
    progress: bool = True,
) -> "Results":
    """Let a bot play many games, and return a DataFrame with a row for each.

    The columns are `won`, `moves`, `guesses`, `cleared`, `seconds` and `code`, and the frame's
    `summary` gives the win rate. Each game begins at `start`, or else where the bot chooses.
    `workers` is joblib's `n_jobs`: -1 for every core, and by default one, or whatever
    `joblib.parallel_config` says. An interrupt returns the games finished so far.
    """
    level, deal, games = as_level(level), as_deal(deal), as_int(games, "games", least=0)
    take_turns(bot, Game(level))  # refuses what is not a bot, before any worker starts
    start = None if start is None else as_start(start, level.shape)
    play = partial(measure_game, bot, level, deal, start)
    workers, series = _as_workers(workers), as_seed(seed)
    if series is None:
        series = Random().getrandbits(64)
    with stats_extra("simulate()"):
        from ipymines.analysis.results import Results

    seeds = (nth_seed(series, number) for number in range(games))
    rows: list[GameResult] = []
    try:
        with (
            progress_bar(games, "game", show=progress) as advance,
            closing(_in_order(play, seeds, workers)) as finished,
        ):
            for row in finished:
                rows.append(row)
                advance(1)
    except KeyboardInterrupt:
        print(f"Interrupted after {len(rows):,} of {counted(games, 'game')}.", file=sys.stderr)
    return Results._of(rows)


def _in_order(
    play: Callable[[int], GameResult], seeds: Iterator[int], workers: int | None
) -> Generator[GameResult, None, None]:
    """Play on joblib's workers.

    Taking games as they end would be a little quicker, but an interrupt would then keep too
    many losses, which end sooner than wins.
    """
    with stats_extra("simulate()"):
        from joblib import Parallel, delayed, effective_n_jobs

    tasks = map(delayed(play), seeds)
    try:
        stream = Parallel(workers, return_as="generator")
    except ValueError:  # Ray's backend, for one, returns only whole lists
        with Parallel(workers) as parallel:
            while batch := list(islice(tasks, _GAMES_PER_WORKER * effective_n_jobs(workers))):
                yield from parallel(batch)
    else:
        yield from stream(tasks)


def _as_workers(workers: int | None) -> int | None:
    if workers is None:
        return None
    if (count := as_int(workers, "workers")) < 1 and count != -1:
        raise ValueError(f"workers must be at least 1, or -1 for every core, not {count}")
    return count
