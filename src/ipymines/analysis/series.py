"""The games of a long run: a repeatable series on one level, or boards that the user gives."""

from collections.abc import Callable, Iterable, Sequence
from random import Random
from typing import Any

from ipymines.model.board import BoardLike, as_board, mines_of
from ipymines.model.checks import as_int, as_place, as_seed
from ipymines.model.grid import Coord
from ipymines.model.level import Level, as_level
from ipymines.model.words import listed, quoted
from ipymines.play import codes
from ipymines.play.dealing import DEFAULT_DEAL, as_deal, check_dealable, nth_seed
from ipymines.play.game import Game

Boards = Iterable[str | BoardLike]


class GameSeries:
    """Games by number, each with a seed of its own, so that any process can deal any of them."""

    def __init__(
        self, level: str | Level, deal: str, start: Coord | None, seed: int | None
    ) -> None:
        self.level, self.deal = as_level(level), as_deal(deal)
        check_dealable(self.level)
        self.start = None if start is None else as_place(start, "start", self.level.shape)
        seed = as_seed(seed)
        self.seed = Random().getrandbits(64) if seed is None else seed

    def game(self, number: int) -> Game:
        """A new game, with the series' first cell open if it has one."""
        game = Game(self.level, seed=nth_seed(self.seed, number), deal=self.deal)
        if self.start:
            game.reveal(*self.start)
        return game


def chosen_games(
    level: str | Level | None,
    games: int | None,
    boards: Boards | None,
    seed: int | None,
    deal: str | None,
    start: Coord | None,
) -> tuple[Callable[[Any], Game], Sequence[int | str]]:
    """The games that `simulate` or `compare` is asked for: what begins one, and a key for each.

    A key is a game's number or its code, which is cheap to send to a worker.
    """
    if boards is not None:
        dealing = {"level": level, "games": games, "seed": seed, "deal": deal}
        if needless := [name for name, value in dealing.items() if value is not None]:
            raise ValueError(f"the given boards are already dealt; leave out {listed(needless)}")
        return begun_from_code, _as_codes(boards, start)
    if level is None or games is None:
        raise TypeError("give a level and a number of games, or boards=[...] with codes or Boards")
    series = GameSeries(level, DEFAULT_DEAL if deal is None else deal, start, seed)
    return series.game, range(as_int(games, "games", least=0))


def begun_from_code(code: str) -> Game:
    """The game that a code holds, with its safe first cell open if it has one."""
    game = Game.from_code(code)
    if game.start:
        game.reveal(*game.start)
    return game


def _as_codes(boards: Boards, start: Coord | None) -> list[str]:
    """Every board is checked now, so that a bad one cannot end a long run halfway."""
    if hasattr(boards, "columns"):  # iterating over a DataFrame gives its column names
        raise TypeError("boards is a whole table; give its column of codes, as in table.code")
    if isinstance(boards, str | bytes | BoardLike) or not isinstance(boards, Iterable):
        raise TypeError(f"boards must be a list of game codes or Boards, not {quoted(boards)}")
    checked = []
    for index, board in enumerate(boards):
        try:
            checked.append(_as_code(board, start))
        except (TypeError, ValueError, IndexError) as error:
            raise type(error)(f"boards[{index}]: {error}") from None
    return checked


def _as_code(given: object, start: Coord | None) -> str:
    if not isinstance(given, str | BoardLike):
        raise TypeError(f"expected a game code or a Board, not {quoted(given)}")
    board, own_start = codes.decode(given) if isinstance(given, str) else (as_board(given), None)
    start = own_start if start is None else as_place(start, "start", board.shape)
    if start in (mines := mines_of(board)):
        raise ValueError(f"start must be safe on every board, but {start} is a mine on this one")
    return codes.encode(board.shape, mines, start)
