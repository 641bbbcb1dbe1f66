"""One finished game, as it is saved."""

import json
import sqlite3
from dataclasses import dataclass, field
from datetime import UTC, datetime
from typing import Any

from ipymines.model.level import Level
from ipymines.model.stats import regions_of
from ipymines.model.words import duration
from ipymines.play.game import Game, Ledger
from ipymines.play.moves import Action, Aid, Move, Status


@dataclass(frozen=True, repr=False)
class Record:
    """A finished game's result. `game` is the game itself, ready for `review`."""

    when: datetime
    level: Level
    deal: str | None
    won: bool
    seconds: float
    bbbv: int
    clicks: int
    code: str
    _bbbv_done: int
    _by_hand: bool
    _aids: frozenset[Aid]
    _moves: str = field(compare=False)

    @property
    def aided(self) -> bool:
        """Whether anything kept this game from counting as a best time."""
        return bool(self._aids)

    @property
    def bbbv_per_second(self) -> float | None:
        """The 3BV that was cleared, over the time; None for a game that took no time."""
        return self._bbbv_done / self.seconds if self.seconds else None

    @property
    def game(self) -> Game:
        """The game as it ended, with its timed moves."""
        ledger = Ledger(None, set(self._aids), self.clicks, self._by_hand, stored=True)
        moves = [Move(Action(action), *rest) for action, *rest in json.loads(self._moves)]
        return Game._replayed(self.code, self.deal, moves, ledger)

    def __repr__(self) -> str:
        result = "won" if self.won else "lost"
        aided = ", aided" if self.aided else ""
        return f"<Record {self.level}: {result} in {duration(self.seconds)}{aided}>"


def record_of(game: Game) -> Record:
    """The record of a game that has just ended."""
    grid, clicks, code = game.board.grid, regions_of(game.board).clicks, game.code
    assert code is not None
    return Record(
        when=datetime.now(UTC),
        level=game.level,
        deal=game.deal,
        won=game.status is Status.WON,
        seconds=game.elapsed,
        bbbv=len(clicks),
        clicks=game._ledger.clicks,
        code=code,
        _bbbv_done=sum(all(grid[row][col].visited for row, col in cells) for cells in clicks),
        _by_hand=game._ledger.by_hand,
        _aids=frozenset(game._ledger.aids),
        _moves=json.dumps(game.moves, separators=(",", ":")),
    )


def to_row(record: Record) -> dict[str, Any]:
    """A record as a row of the `games` table."""
    return {
        "finished": record.when.timestamp(),
        "rows": record.level.rows,
        "cols": record.level.cols,
        "mines": record.level.mines,
        "deal": record.deal,
        "won": record.won,
        "seconds": record.seconds,
        "by_hand": record._by_hand,
        "aids": " ".join(sorted(record._aids)),
        "bbbv": record.bbbv,
        "bbbv_done": record._bbbv_done,
        "clicks": record.clicks,
        "code": record.code,
        "moves": record._moves,
    }


def from_row(row: sqlite3.Row) -> Record:
    """The record that a row of the `games` table holds."""
    return Record(
        when=datetime.fromtimestamp(row["finished"], UTC),
        level=Level._describing(row["rows"], row["cols"], row["mines"]),
        deal=row["deal"],
        won=bool(row["won"]),
        seconds=float(row["seconds"]),
        bbbv=row["bbbv"],
        clicks=row["clicks"],
        code=row["code"],
        _bbbv_done=row["bbbv_done"],
        _by_hand=bool(row["by_hand"]),
        _aids=frozenset(map(Aid, row["aids"].split())),
        _moves=row["moves"],
    )
