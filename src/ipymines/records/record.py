"""One finished game, as it is saved."""

import json
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import datetime

from ipymines.model.board import mines_of
from ipymines.model.documented import Documented
from ipymines.model.grid import Coord
from ipymines.model.level import Level
from ipymines.model.position import Position
from ipymines.model.stats import regions_of
from ipymines.model.words import duration
from ipymines.play import codes
from ipymines.play.game import Game
from ipymines.play.moves import Source, Status, as_moves
from ipymines.play.saved import SavedGame
from ipymines.records.ledger import Aid, Ledger, Saved, aids_of, is_by_hand


@dataclass(frozen=True, repr=False)
class Summary:
    """A finished game without its moves, which are most of its size."""

    when: datetime
    level: Level
    deal: str | None
    won: bool
    seconds: float
    bbbv: int
    clicks: int
    code: str
    bbbv_done: int
    by_hand: bool
    aids: frozenset[Aid]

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
class Record(Summary, Documented):
    """A finished game's result. `game` is the game itself, ready for `review`."""

    __all__ = (
        *("when", "level", "deal", "won", "seconds", "aided"),
        *("bbbv", "bbbv_per_second", "clicks", "code", "game"),
    )

    moves_json: str = field(compare=False)
    origin: Position | None = None

    @property
    def game(self) -> Game:
        """The game as it ended, with its timed moves."""
        board, start = codes.decode(self.code)
        saved = SavedGame(
            level=self.level,
            mines=mines_of(board),
            deal=self.deal,
            start=None if Aid.BOARD in self.aids else start,  # there it was luck, not a promise
            origin=self.origin,
            moves=as_moves(json.loads(self.moves_json), board.shape),
            clicks=self.clicks,
        )
        game = Game.restore(saved, Source.COPY)
        game.ledger = Ledger(set(self.aids), saved=Saved.AS_USUAL)  # it must not be saved again
        return game

    def __repr__(self) -> str:
        result = "won" if self.won else "lost"
        aided = ", aided" if self.aided else ""
        return f"<Record {self.level}: {result} in {duration(self.seconds)}{aided}>"


def record_of(game: Game, when: datetime) -> Record:
    """The record of a game that ended at this time."""
    rows, clicks, code = game.position.rows, regions_of(game.board).clicks, game.code
    assert code is not None
    return Record(
        when=when,
        level=game.level,
        deal=game.deal,
        won=game.status is Status.WON,
        seconds=game.elapsed,
        bbbv=len(clicks),
        clicks=game.counts.clicks,
        code=code,
        bbbv_done=_done(clicks, rows) - (_done(clicks, game.origin.rows) if game.origin else 0),
        by_hand=is_by_hand(game),
        aids=aids_of(game),
        moves_json=json.dumps(game.moves, separators=(",", ":")),
        origin=game.origin,
    )


def _done(clicks: list[list[Coord]], rows: Sequence[str]) -> int:
    return sum(all(rows[row][col].isdigit() for row, col in cells) for cells in clicks)
