"""A finished game's result."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import datetime

from ipymines.model.grid import Coord
from ipymines.model.level import Level
from ipymines.model.stats import regions_of
from ipymines.model.words import duration
from ipymines.play import log_json
from ipymines.play.game import Game, game_of
from ipymines.play.log import Log


@dataclass(frozen=True, repr=False)
class Summary:
    """A finished game without its events, which are most of its size."""

    id: str
    when: datetime
    level: Level
    deal: str | None
    won: bool
    seconds: float
    bbbv: int
    bbbv_done: int
    clicks: int
    cleared: float
    code: str
    by_hand: bool
    aids: frozenset[str]

    @property
    def aided(self) -> bool:
        """Whether anything kept this game from counting as a best time."""
        return bool(self.aids)

    @property
    def bbbv_per_second(self) -> float | None:
        """The 3BV that was cleared, over the time; None for a game that took no time."""
        return self.bbbv_done / self.seconds if self.seconds else None

    @property
    def efficiency(self) -> float:
        """The 3BV that was cleared, for each click."""
        return self.bbbv_done / max(self.clicks, 1)


@dataclass(frozen=True, repr=False)
class Record(Summary):
    """A finished game's result. `game` is the game itself, ready for `review`."""

    _log_json: str = field(compare=False)

    @property
    def game(self) -> Game:
        """The game as it ended, with its timed moves."""
        return game_of(log_json.from_json(self._log_json))

    def __repr__(self) -> str:
        result = "won" if self.won else "lost"
        aided = ", aided" if self.aided else ""
        return f"<Record {self.level}: {result} in {duration(self.seconds)}{aided}>"


def summary_of(log: Log) -> Summary:
    """The result of a game that is over."""
    game, origin = game_of(log), log.header.origin
    clicks = regions_of(game.board).clicks
    return Summary(
        id=log.header.id,
        when=log.last_move.date,
        level=game.level,
        deal=game.deal,
        won=not log.field.is_lost,
        seconds=log.seconds,
        bbbv=len(clicks),
        bbbv_done=_done(clicks, log.field.rows) - (_done(clicks, origin.rows) if origin else 0),
        clicks=log.clicks,
        cleared=log.cleared,
        code=str(game.code),
        by_hand=bool(log.last_by_hand),
        aids=log.aids,
    )


def _done(clicks: list[list[Coord]], rows: Sequence[str]) -> int:
    return sum(all(rows[row][col].isdigit() for row, col in cells) for cells in clicks)
