"""A finished game, frame by frame. Its moves are judged only as they are needed."""

import time
from collections.abc import Iterator, Sequence
from functools import cached_property, lru_cache
from threading import Lock
from typing import TYPE_CHECKING, NamedTuple

from ipymines.analysis.long_runs import Progress
from ipymines.analysis.reviewing import judging
from ipymines.analysis.reviewing.judging import Judge, Judgement, Step
from ipymines.analysis.reviewing.table import COLUMNS, Row, row_of
from ipymines.analysis.reviewing.timeline import Timeline
from ipymines.extras import stats_extra
from ipymines.model.checks import as_int
from ipymines.model.grid import Coord
from ipymines.model.position import Position
from ipymines.model.words import quoted
from ipymines.play.game import Game
from ipymines.solver.counting.odds import Odds, odds_of
from ipymines.solver.errors import TooComplex
from ipymines.solver.explaining.hints import dealt_hint, marks_of, promised_hint

if TYPE_CHECKING:
    import pandas as pd


class Frame(NamedTuple):
    """What to draw. The marks are "move", and those of a hint."""

    faces: Sequence[str]
    marks: dict[Coord, str]
    odds: Odds | None
    caption: str


class Replay:
    """Frames 0 to `last`: one before each reveal or chord, and one for the end.

    Later changes to the game do not affect it, and several threads may use it at once.
    """

    def __init__(self, game: Game) -> None:
        self.log = game.recorder.log
        if not self.log.field.is_over:
            raise ValueError(f"this game is still {game.status}; review it when it is won or lost")
        self._timeline = Timeline(self.log)
        self.last = len(self._timeline.moves)
        self.frame = lru_cache(1)(self._frame)  # each Why? asks for the frame on show
        self._judge = Judge(self._timeline)
        self._steps: list[Step] = []
        self._lock = Lock()

    def frames(self) -> Iterator[Frame]:
        """Every frame, with a progress bar if they prove slow. The verdict is then known too."""
        for index, _ in self._all_steps():
            yield self.frame(index)
        yield self.frame(self.last)

    def why(self, index: int, place: Coord) -> Frame:
        """A frame that explains one cell, by what the player could see then."""
        frame, seen = self.frame(index), self._timeline.position_before(index)
        start, is_dealt = self._unopened_start(seen), index > 0 or not self._timeline.was_dealt
        try:
            found = promised_hint(place, start, is_dealt=is_dealt) or dealt_hint(seen, place)
        except TooComplex:
            caption = f"This position is too complex to tell whether {place} is safe."
            return frame._replace(marks={}, caption=caption)
        return frame._replace(marks=marks_of(found, asked=True), caption=found.reason)

    def position(self, move: int) -> Position:
        """What the player saw before a row of the table, which counts from 1."""
        if not 1 <= (move := as_int(move, "move")) <= self.last:
            raise IndexError(
                f"there is no move {quoted(move)}: "
                f"this game's reveals and chords are numbered from 1 to {self.last}"
            )
        return self._timeline.position_before(move - 1)

    @cached_property
    def fatal(self) -> Step | None:
        """The move that lost. The verdict on a loss needs no other."""
        return self._step(self.last - 1) if self.log.field.is_lost else None

    def work(self, seconds: float) -> None:
        """Judge further moves for about this long, if the verdict needs them."""
        deadline = time.monotonic() + seconds
        for index in () if self.fatal else range(len(self._steps), self.last):
            self._judge_up_to(index)
            if time.monotonic() >= deadline:
                return

    @property
    def progress(self) -> float:
        """How near the verdict is, from 0 to 1."""
        return 1.0 if self.fatal or not self.last else len(self._steps) / self.last

    @property
    def verdict_so_far(self) -> str | None:
        """The verdict, or None while it needs more `work`."""
        return self.verdict() if self.progress == 1 else None

    def verdict(self) -> str:
        """One line on whether a loss was bad luck, or on how much luck a win took."""
        if self.fatal:
            return judging.verdict_on_loss(self.fatal, self.log.mines_undone)
        steps = (step for _, step in self._all_steps())
        return judging.verdict_on_win(steps, self.log.mines_undone)

    def table(self) -> "pd.DataFrame":
        """A row for each reveal and chord, numbered from 1, with its risk and judgement."""
        with stats_extra("review(game).moves"):
            import pandas as pd

        index = pd.RangeIndex(1, self.last + 1, name="move")
        return pd.DataFrame(self._rows, index=index, columns=list(COLUMNS)).astype(COLUMNS)

    @cached_property
    def _rows(self) -> list[Row]:
        return [row_of(self._timeline, index, step) for index, step in self._all_steps()]

    def _frame(self, index: int) -> Frame:
        if index == self.last:
            return Frame(self._timeline.end.shown, {}, None, "The end.")
        step, before = self._step(index), self._timeline.position_before(index)
        explained = step.proof or step.missed
        marks = marks_of(explained) if explained else {}
        if missed := step.missed:
            marks[missed.row, missed.col] = "hint"
        marks[step.cell] = "move"
        misleading = self._unopened_start(before)  # the odds do not know that it is safe
        hopeless = step.judgement is Judgement.UNKNOWN
        odds = None if misleading or hopeless else odds_of(before)
        return Frame(before.rows, marks, odds, judging.caption(step))

    def _unopened_start(self, seen: Position) -> Coord | None:
        start = self._timeline.start
        return start if start and not seen[start].isdigit() else None

    def _step(self, index: int) -> Step:
        # A later move gets a judge of its own, since what is safe then may not be so before.
        return self._steps[index] if index < len(self._steps) else Judge(self._timeline).step(index)

    def _judge_up_to(self, index: int) -> Step:
        with self._lock:
            while len(self._steps) <= index:
                self._steps.append(self._judge.step(len(self._steps)))
        return self._steps[index]

    def _all_steps(self) -> Iterator[tuple[int, Step]]:
        """Each move's index and judgement, with a progress bar if the work on them proves long."""
        with Progress(self.last, "move") as progress:
            for index in range(self.last):
                yield index, self._judge_up_to(index)
                progress.advance()
