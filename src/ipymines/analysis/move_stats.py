"""The reviewed moves of many games, as one table."""

from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING

from ipymines.analysis.long_runs import LongRun, Progress
from ipymines.analysis.reviewing.judging import Judge, Step
from ipymines.analysis.reviewing.table import COLUMNS, Row, row_of
from ipymines.analysis.reviewing.timeline import Timeline
from ipymines.extras import stats_extra
from ipymines.model.checks import as_int
from ipymines.model.words import quoted
from ipymines.play.game import Game
from ipymines.records.record import Record
from ipymines.records.records import Records, own_store

if TYPE_CHECKING:
    import pandas as pd

_COLUMNS = {"game": "int64", "move": "int64"} | COLUMNS
_GAMES = "finished Games, or numbers from Records().history().index"


def move_stats(
    games: Iterable[Game | Record | int] | None = None, *, progress: bool = True
) -> "pd.DataFrame":
    """The rows of `review(game).moves` for many games, with the columns `game` and `move`.

    By default these are the moves that you made in your saved games, and `game` is a number in
    `Records().history()`. Give such numbers, or finished games, which are numbered from 0, for
    all their moves, a bot's too. An interrupt keeps the games that are done.
    """
    with stats_extra("move_stats"):
        import pandas as pd

    checked = played_by_hand() if games is None else _as_games(games)
    rows: list[Row] = []
    with LongRun(len(checked), "game", progress) as run:
        for place, game in enumerate(checked):
            number, timeline = game if isinstance(game, int) else place, timeline_of(game)
            steps = judged_moves(timeline, run, only_by_hand=games is None)
            rows += [(number, index + 1, *row_of(timeline, index, step)) for index, step in steps]
            run.advance()
    return pd.DataFrame(rows, columns=list(_COLUMNS)).astype(_COLUMNS)


def played_by_hand() -> list[int]:
    """The numbers of the saved games in which a person made a move, oldest first."""
    return [number for number, game in own_store().summaries().items() if game.by_hand]


def timeline_of(game: Game | Record | int) -> Timeline:
    """The positions of a game, of a record, or of the saved game with this number."""
    if isinstance(game, int):
        game = Records().get(game)
    return Timeline((game.game if isinstance(game, Record) else game).recorder.log)


def judged_moves(
    timeline: Timeline, progress: Progress, *, only_by_hand: bool
) -> Iterator[tuple[int, Step]]:
    """Each move's index and judgement. The bar counts them, as one game can take long."""
    judge, total = Judge(timeline), len(timeline.moves)
    for index in range(total):
        if timeline.by_hand[index] or not only_by_hand:
            progress.advance(0, detail=f"move {index + 1:,} of {total:,}")
            yield index, judge.step(index)


def _as_games(given: object) -> list[Game | Record | int]:
    """All are checked now, so that a fault cannot end a long run halfway."""
    if isinstance(given, Game | Record):
        given = [given]
    if isinstance(given, str) or hasattr(given, "columns") or not isinstance(given, Iterable):
        raise TypeError(f"games must be a list of {_GAMES}, not {type(given).__name__}")
    games = [_as_game(game, place) for place, game in enumerate(given)]
    numbers = [game for game in games if isinstance(game, int)]
    if 0 < len(numbers) < len(games):
        raise TypeError("give games or their numbers, not both; Records().get(number) is a game")
    if unknown := numbers and set(numbers).difference(own_store().summaries()):
        Records().get(min(unknown))  # raises the error that names it
    return games


def _as_game(game: object, place: int) -> Game | Record | int:
    if isinstance(game, Game) and not game.is_over:
        raise ValueError(f"game {place} is still {game.status}; give only won or lost games")
    if isinstance(game, Game | Record):
        return game
    try:
        return as_int(game, "game")
    except TypeError:
        raise TypeError(f"games must hold {_GAMES}, not {quoted(game)}") from None
