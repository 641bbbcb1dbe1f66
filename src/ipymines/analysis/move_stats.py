"""The reviewed moves of many games, as one table."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from ipymines.analysis.long_runs import play_all
from ipymines.analysis.reviewing.replay import Replay
from ipymines.analysis.reviewing.table import COLUMNS, Row
from ipymines.extras import stats_extra
from ipymines.model.checks import as_int
from ipymines.model.words import quoted
from ipymines.play.game import Game
from ipymines.records.record import Record
from ipymines.records.records import Records
from ipymines.records.store import Store

if TYPE_CHECKING:
    import pandas as pd

_COLUMNS = {"game": "int64", "move": "int64"} | COLUMNS
_GAMES = "finished Games, or numbers from Records().history().index"


def move_stats(
    games: Iterable[Game | Record | int] | None = None, *, progress: bool = True
) -> "pd.DataFrame":
    """The rows of `review(game).moves` for many games, with the columns `game` and `move`.

    By default the games are the saved ones that you played by hand, and `game` is their number
    in `Records().history()`. You can give such numbers instead, or finished games, which are
    numbered from 0. An interrupt keeps the games that are done.
    """
    with stats_extra("move_stats"):
        import pandas as pd

    if games is None:
        games = played_by_hand()
    elif isinstance(games, Game | Record):
        games = [games]
    elif isinstance(games, str | pd.DataFrame) or not isinstance(games, Iterable):
        raise TypeError(f"games must be a list of {_GAMES}, not {type(games).__name__}")
    games = list(games)
    numbered = [_numbered(game, place) for place, game in enumerate(games)]
    if len({isinstance(game, Game | Record) for game in games}) > 1:
        raise TypeError("give games or their numbers, not both; Records().get(number) is a game")
    rows = [row for game in play_all(_rows, numbered, None, progress) for row in game]
    return pd.DataFrame(rows, columns=list(_COLUMNS)).astype(_COLUMNS)


def played_by_hand() -> list[int]:
    """The numbers of the saved games in which a person made a move, oldest first."""
    return [number for number, game in Store().summaries().items() if game.by_hand]


def _rows(numbered: tuple[int, Game | Record]) -> list[Row]:
    number, game = numbered
    replay = Replay(game.game if isinstance(game, Record) else game)
    return [(number, move, *replay.row(move)) for move in range(1, replay.last + 1)]


def _numbered(game: Game | Record | int, place: int) -> tuple[int, Game | Record]:
    """A game's number and the game, checked now so that a fault does not end a long run."""
    if isinstance(game, Game) and not game.is_over:
        raise ValueError(f"game {place} is still {game.status}; give only won or lost games")
    if isinstance(game, Game | Record):
        return place, game
    try:
        number = as_int(game, "game")
    except TypeError:
        raise TypeError(f"games must hold {_GAMES}, not {quoted(game)}") from None
    return number, Records().get(number)
