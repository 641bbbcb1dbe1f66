"""Stepping through a finished game, with each reveal judged."""

from threading import RLock
from typing import TYPE_CHECKING

from ipymines.analysis.judging import Judgement, judge, odds_of, promised_cell, verdict
from ipymines.extras import stats_extra
from ipymines.model import picture
from ipymines.model.grid import Coord
from ipymines.play.game import Game, faces_of
from ipymines.play.moves import Action, Status
from ipymines.records.record import Record
from ipymines.widget.base import GridWidget, Message, State
from ipymines.widget.snapshot import grid_state

if TYPE_CHECKING:
    import pandas as pd

_COLUMNS = {
    "action": "string",
    "row": "int64",
    "col": "int64",
    "seconds": "float64",
    "probability": "float64",
    "judgement": "string",
    "safe_row": "Int64",
    "safe_col": "Int64",
}


class Replay:
    """A frame before each reveal, and one for the end. A loss opens on its fatal move."""

    def __init__(self, game: Game) -> None:
        self.steps = judge(game)
        self.verdict = verdict(self.steps, game.status)
        self.start = game.start
        self.ending = faces_of(game)
        self.index = len(self.steps) - 1 if game.status is Status.LOST else 0

    def seek(self, index: object) -> None:
        if type(index) is int and 0 <= index <= len(self.steps):
            self.index = index

    def state(self) -> State:
        bar = {"step": self.index, "last": len(self.steps), "verdict": self.verdict}
        if self.index == len(self.steps):
            return grid_state(self.ending, {}, None) | {"replay": bar | {"caption": "The end."}}
        step = self.steps[self.index]
        marks: dict[Coord, str] = {step.safe_cell: "hint"} if step.safe_cell else {}
        marks[step.cell] = "move"
        chord = ", opened by a chord," if step.move.action is Action.CHORD else ""
        caption = f"{step.cell}{chord} was {step.comment}."
        promised = promised_cell(self.start, step.before)  # the odds would mislead about it
        solvable = not promised and step.judgement is not Judgement.UNKNOWN
        odds = odds_of(step.before) if solvable else None
        return grid_state(step.before.rows, marks, odds) | {"replay": bar | {"caption": caption}}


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
        return self._replay.verdict

    @property
    def moves(self) -> "pd.DataFrame":
        """A row for each reveal and chord, numbered from 1, with its risk and judgement."""
        with stats_extra("review(game).moves"):
            import pandas as pd

        rows = [
            (
                step.move.action.value,
                *step.move[1:],
                step.risk,
                step.judgement.value,
                *(step.safe_cell or (None, None)),
            )
            for step in self._replay.steps
        ]
        index = pd.RangeIndex(1, len(rows) + 1, name="move")
        return pd.DataFrame(rows, index=index, columns=list(_COLUMNS)).astype(_COLUMNS)

    def _snapshot(self) -> State:
        return self._replay.state()

    def _handle(self, message: Message) -> None:
        if message.get("type") == "seek":
            self._replay.seek(message.get("step"))

    def _picture(self) -> str:
        return picture.draw(self._replay.ending, caption=self._CAPTION)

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
    if not game.is_over:
        raise ValueError(f"this game is still {game.status}; review it when it is won or lost")
    return Review(game)
