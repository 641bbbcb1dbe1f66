"""Stepping through a finished game, with each reveal judged."""

from functools import cached_property
from typing import TYPE_CHECKING

from ipymines.model import picture
from ipymines.model.formats import files
from ipymines.model.position import Position
from ipymines.model.words import quoted
from ipymines.play.game import Game, game_of
from ipymines.play.log_json import to_json_without_seed
from ipymines.records.record import Record
from ipymines.widget.base import GridWidget, asset
from ipymines.widget.page import page_of
from ipymines.widget.reviewer import Reviewer, note_of
from ipymines.widget.wire import Message, Snapshot

if TYPE_CHECKING:
    import pandas as pd

_REPR_SECONDS = 0.2  # displaying a review asks for its repr, and must not wait for the verdict


class Review(GridWidget):
    """What `review` returns. It displays as a replay, alone or in a box."""

    _esm = asset("review.js")
    _CAPTION = "Run this cell to replay"

    def __init__(self, game: Game) -> None:
        self._prepare()
        self._reviewer = Reviewer(game)
        self._replay = self._reviewer.replay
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

    def save_gif(self, path: files.FilePath) -> None:
        """Write the game as an animated `.gif`. This needs the `stats` extra."""
        from ipymines.analysis.gif import save_gif  # loads NumPy

        save_gif(game_of(self._replay.log), path)

    def save_html(self, path: files.FilePath) -> None:
        """Write one file that replays the game offline, with the verdict and each caption."""
        notes = [note_of(frame) for frame in self._replay.frames()]
        title = f"Minesweeper replay: {self._replay.log.header.level}"
        state, _, earlier = self._snapshot()
        snapshot = Snapshot(state | {"notes": notes}, earlier=earlier)
        end = picture.draw(self._replay.log.field.shown)
        files.write(path, page_of(title, "review.js", snapshot, {}, end).encode())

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
        if not self._state:
            self._replay.work(_REPR_SECONDS)
        verdict = self._reviewer.verdict()
        return Snapshot({"verdict": verdict}, earlier={"log": self._log_json})

    @cached_property
    def _log_json(self) -> str:
        return to_json_without_seed(self._replay.log)

    def _handle(self, message: Message) -> bool:
        answer = self._reviewer.answer(message)
        return answer is not None and self._reply(message, answer)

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
    if game is None:
        raise TypeError(
            "there is no game to review: Records gives None until you have finished one"
        )
    if not isinstance(game, Game):
        raise TypeError(
            f"review needs a finished Game, such as Records().last().game, not {quoted(game)}"
        )
    return Review(game)
