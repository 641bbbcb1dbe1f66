"""Stepping through a finished game, with each reveal judged."""

from threading import RLock
from typing import TYPE_CHECKING

from ipymines.analysis import replay
from ipymines.model import picture
from ipymines.model.position import Position
from ipymines.play.game import Game
from ipymines.records.record import Record
from ipymines.widget.base import GridWidget, Message, State
from ipymines.widget.snapshot import grid_state

if TYPE_CHECKING:
    import pandas as pd


class Replay(replay.Replay):
    """A replay, and the frame that is on show."""

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self.index = self.first_shown

    def seek(self, index: object) -> None:
        if type(index) is int and 0 <= index <= self.last:
            self.index = index

    def state(self) -> State:
        faces, marks, odds, caption = self.frame(self.index)
        bar = {"step": self.index, "last": self.last, "verdict": self.verdict()}
        return grid_state(faces, marks, odds) | {"replay": bar | {"caption": caption}}


class Review(GridWidget):
    """What `review` returns. It displays as a replay."""

    _CAPTION = "Run this cell to replay"

    def __init__(self, game: Game) -> None:
        self._prepare(RLock())
        self._replay = Replay(game)
        self._connect()

    @property
    def verdict(self) -> str:
        """One line that answers "was my loss bad luck?"."""
        return self._replay.verdict()

    @property
    def moves(self) -> "pd.DataFrame":
        """A row for each reveal and chord, numbered from 1, with its risk and judgement."""
        return self._replay.table()

    def position(self, move: int) -> Position:
        """What the player saw before this row of `moves`."""
        return self._replay.position(move)

    def _snapshot(self) -> State:
        return self._replay.state()

    def _handle(self, message: Message) -> None:
        if message.get("type") == "seek":
            self._replay.seek(message.get("step"))

    def _picture(self) -> str:
        return picture.draw(self._replay.frame(self._replay.last).faces, caption=self._CAPTION)

    def __repr__(self) -> str:
        return f"<Review: {self.verdict}>"


def review(game: Game | Record) -> Review:
    """Judge each reveal of a finished or saved game.

    The result displays as a replay, and has `verdict`, one line, and `moves`, a DataFrame.
    """
    if isinstance(game, Record):
        game = game.game
    if not isinstance(game, Game):
        raise TypeError(
            f"review needs a finished Game, such as Records().last().game, not {game!r}"
        )
    return Review(game)
