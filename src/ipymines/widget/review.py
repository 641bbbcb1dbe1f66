"""Stepping through a finished game, with each reveal judged."""

from copy import copy
from typing import TYPE_CHECKING

from ipymines.model import picture
from ipymines.model.formats.files import FilePath
from ipymines.model.position import Position
from ipymines.model.words import quoted
from ipymines.play.game import Game
from ipymines.records.record import Record
from ipymines.widget.base import GridWidget
from ipymines.widget.replay_player import ReplayPlayer
from ipymines.widget.wire import Message, Snapshot

if TYPE_CHECKING:
    import pandas as pd

_REPR_SECONDS = 0.2  # displaying a review asks for its repr, and must not wait for the verdict


class Review(GridWidget):
    """What `review` returns. It displays as a replay, alone or in a box."""

    __all__ = ("moves", "position", "save_gif", "verdict")
    _CAPTION = "Run this cell to replay"

    def __init__(self, game: Game) -> None:
        self._prepare()
        self._player = ReplayPlayer(game)
        self._replay = self._player.replay
        self._game = copy(game)
        self._is_wanted = False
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

    def save_gif(self, path: FilePath) -> None:
        """Write the game as an animated `.gif`. This needs the `stats` extra."""
        from ipymines.analysis.gif import save_gif  # loads NumPy

        save_gif(self._game, path)

    # An open widget lives until it is closed, so one that is only read must never open.

    def open(self) -> None:
        if self._is_wanted:
            super().open()

    @property
    def model_id(self) -> str:
        """Displaying a widget, or putting it in a box, begins with asking for this."""
        if not self._is_wanted:
            self._is_wanted = True
            self.open()
        return str(super().model_id)

    def _snapshot(self) -> Snapshot:
        return self._player.snapshot()

    def _handle(self, message: Message) -> bool:
        return self._player.handle(message)

    def _picture(self) -> str:
        return picture.draw(self._replay.frame(self._replay.last).faces, caption=self._CAPTION)

    def __repr__(self) -> str:
        self._replay.work(_REPR_SECONDS)
        return f"<Review: {self._replay.verdict_so_far or 'a long game, not yet judged'}>"


def review(game: Game | Record) -> Review:
    """Judge each reveal of a finished or saved game.

    The result displays as a replay, and has `verdict`, one line, and `moves`, a DataFrame.
    """
    if isinstance(game, Record):
        game = game.game
    if not isinstance(game, Game):
        raise TypeError(
            f"review needs a finished Game, such as Records().last().game, not {quoted(game)}"
        )
    return Review(game)
