"""Measuring a bot over many games."""

from functools import partial
from typing import TYPE_CHECKING

from ipymines.analysis.long_runs import play_all
from ipymines.analysis.running.answers import Bot, as_bot
from ipymines.analysis.running.grading import Grader, measure_game
from ipymines.analysis.series import Boards, chosen_games
from ipymines.extras import stats_extra
from ipymines.model.grid import Coord
from ipymines.model.level import Level

if TYPE_CHECKING:
    from ipymines.analysis.results import Results


def simulate(
    bot: Bot,
    level: str | Level | None = None,
    games: int | None = None,
    *,
    boards: Boards | None = None,
    seed: int | None = None,
    deal: str | None = None,
    start: Coord | None = None,
    timeout: float | None = None,
    errors: str = "raise",
    workers: int | None = None,
    progress: bool = True,
) -> "Results":
    """Let a bot play many games, and return a DataFrame with a row for each.

    It plays a number of `games` on a `level`, or else the given `boards`: game codes or Boards.
    `deal` is "safe", "opening" (the default) or "no-guess".

    The columns are `won`, `moves`, `guesses`, `cleared`, `seconds`, `code`, `risk` and `error`,
    and the frame's `summary` gives the win rate. Each game begins at `start`, or else where the
    bot chooses. The bot may think for `timeout` seconds a game. With `errors="record"`, a game
    in which it fails or runs out of time is lost, and the run goes on.

    `workers` is joblib's `n_jobs`: -1 for every core, and by default one, or whatever
    `joblib.parallel_config` says. An interrupt returns the games finished so far.
    """
    begin, keys = chosen_games(level, games, boards, seed, deal, start)
    play = partial(measure_game, as_bot(bot), begin, Grader(timeout, errors))
    with stats_extra("simulate()"):
        from ipymines.analysis.results import results_table

    return results_table(play_all(play, keys, workers, progress))
