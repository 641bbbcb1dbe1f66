"""Measuring a bot over many games, and comparing bots on the same boards."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import TYPE_CHECKING, Any

from ipymines.analysis.long_runs import play_all
from ipymines.analysis.running.answers import Bot, as_bot
from ipymines.analysis.running.grading import BOT_ERRORS, Grader, measure_game
from ipymines.analysis.series import Boards, chosen_games
from ipymines.extras import stats_extra
from ipymines.model.grid import Coord, centre
from ipymines.model.level import Level, as_level
from ipymines.model.words import quoted
from ipymines.play.game import Game
from ipymines.play.moves import Status

if TYPE_CHECKING:
    import pandas as pd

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


def compare(
    bots: Mapping[str, Bot],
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
) -> "pd.DataFrame":
    """Let every bot play the same boards, and return a row for each bot.

    The columns are `won`, `rate`, `low` and `high` (the rate's 95% interval), and `p`, from a
    paired test against the first bot. `errors="record"` adds a count of `errors`. The arguments
    are those of `simulate`, but on a level `start` is the centre by default.
    """
    if not isinstance(bots, Mapping):
        raise TypeError(f'name the bots in a dict, such as {{"mine": mine}}, not {quoted(bots)}')
    if not bots:
        raise ValueError("there are no bots to compare; the dict is empty")
    bots = {name: as_bot(bot) for name, bot in bots.items()}
    if start is None and level is not None and games is not None:
        start = centre(as_level(level).shape)
    begin, keys = chosen_games(level, games, boards, seed, deal, start)
    grader = Grader(timeout, errors)
    with stats_extra("compare()"):
        import numpy as np
        import pandas as pd
        import scipy  # noqa: F401 (if it is missing, say so before the games are played)

        from ipymines.analysis.results import paired_p, win_rate

    played = play_all(partial(_play_board, bots, begin, grader), keys, workers, progress)
    won, failed = np.array(played, dtype=bool).reshape(-1, len(bots), 2).T
    names = pd.Index(list(bots), name="bot", tupleize_cols=False)
    table = pd.DataFrame(map(win_rate, won), names, ["won", "rate", "low", "high"])
    table["p"] = [np.nan, *(paired_p(won[0], wins) for wins in won[1:])]
    if grader.records_errors:
        table["errors"] = failed.sum(axis=1)
    return table


def _play_board(
    bots: Mapping[str, Bot], begin: Callable[[Any], Game], grader: Grader, key: object
) -> list[tuple[bool, bool]]:
    """Whether each bot wins this board, and whether it fails with an error."""
    results = []
    for name, bot in bots.items():
        game = begin(key)
        try:
            error = grader.play(bot, game)
        except BOT_ERRORS as fault:
            fault.add_note(f"This was the bot named {quoted(name)}.")
            raise
        results.append((game.status is Status.WON, error is not None))
    return results
