"""A finished game, frame by frame. Its moves are judged only as they are needed."""

import time
from collections.abc import Iterator, Sequence
from threading import RLock
from typing import TYPE_CHECKING, NamedTuple

from ipymines.analysis.long_runs import Progress
from ipymines.analysis.reviewing import judging
from ipymines.analysis.reviewing.judging import Judge, Judgement, Step
from ipymines.analysis.reviewing.table import COLUMNS, Row, row_of
from ipymines.analysis.reviewing.timeline import Timeline
from ipymines.extras import stats_extra
from ipymines.model.checks import as_int, as_place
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
        self.fatal: Step | None = None  # the move that lost, once there is a verdict
        self._is_lost = self._timeline.end.is_lost
        self._judge = Judge(self._timeline)
        self._steps: list[Step] = []
        self._rows: dict[int, Row] = {}
        self._verdict: str | None = None
        self._shown: tuple[int, Frame] | None = None  # a view asks again as the work goes on
        self._lock = RLock()
        self.last = len(self._timeline.moves)

    def frame(self, index: int) -> Frame:
        """One frame, which needs only its own move to be judged."""
        if not 0 <= index <= self.last:
            raise IndexError(f"frames run from 0 to {self.last}, not {quoted(index)}")
        with self._lock:
            if self._shown is None or self._shown[0] != index:
                self._shown = index, self._frame(index)
            return self._shown[1]

    def frames(self) -> Iterator[Frame]:
        """Every frame, with a progress bar if they prove slow. The verdict is then known too."""
        for move in self._each_move():
            self._judged(move)
            yield self.frame(move - 1)
        yield self.frame(self.last)

    def why(self, index: int, cell: Coord) -> Frame:
        """A frame that explains one cell, by what the player could see then."""
        frame, timeline = self.frame(index), self._timeline
        place = as_place(cell, "cell", timeline.end.shape)
        with self._lock:
            seen = timeline.position_before(index)
        start, is_dealt = self._unopened_start(seen), index > 0 or not timeline.was_dealt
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
        with self._lock:
            return self._timeline.position_before(move - 1)

    def work(self, seconds: float) -> None:
        """Judge further moves for about this long. For a loss, the fatal move comes first."""
        with self._lock:
            if self._is_lost and self._verdict is None:
                self._step(self.last - 1)
            else:
                self._judge_for(seconds)

    @property
    def progress(self) -> float:
        """How near the verdict is, from 0 to 1."""
        return 1.0 if self._verdict else len(self._steps) / max(self.last, 1)

    @property
    def verdict_so_far(self) -> str | None:
        """The verdict, or None while it needs more `work`."""
        return self._verdict

    def verdict(self) -> str:
        """One line on whether a loss was bad luck, or on how much luck a win took."""
        if self._verdict is None and not self._is_lost:
            for move in self._each_move():
                self._judged(move)
        if self._verdict is None:
            self.work(0)
        assert self._verdict
        return self._verdict

    def table(self) -> "pd.DataFrame":
        """A row for each reveal and chord, numbered from 1, with its risk and judgement."""
        with stats_extra("review(game).moves"):
            import pandas as pd

        index = pd.RangeIndex(1, self.last + 1, name="move")
        rows = list(map(self.row, self._each_move()))
        return pd.DataFrame(rows, index=index, columns=list(COLUMNS)).astype(COLUMNS)

    def row(self, move: int) -> Row:
        """One row of the table."""
        with self._lock:
            if move not in self._rows:
                self._rows[move] = row_of(self._timeline, move - 1, self._judged(move))
            return self._rows[move]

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
        step = self._steps[index] if index < len(self._steps) else Judge(self._timeline).step(index)
        if self._is_lost and index == self.last - 1:
            self.fatal = step
            self._verdict = judging.verdict_on_loss(step, self._timeline.mines_undone)
        return step

    def _judge_for(self, seconds: float) -> None:
        deadline = time.monotonic() + seconds
        with self._lock:
            while len(self._steps) < self.last:
                self._steps.append(self._judge.step(len(self._steps)))
                if time.monotonic() >= deadline:
                    break
            if not self._is_lost and self._verdict is None and len(self._steps) == self.last:
                self._verdict = judging.verdict_on_win(self._steps, self._timeline.mines_undone)

    def _judged(self, move: int) -> Step:
        """A move, counted from 1, judged with all those before it."""
        with self._lock:
            while len(self._steps) < move:
                self._judge_for(0)
            return self._steps[move - 1]

    def _each_move(self) -> Iterator[int]:
        """The moves' numbers, with a progress bar if the work on them proves long."""
        with Progress(self.last, "move") as progress:
            for move in range(1, self.last + 1):
                yield move
                progress.advance()
