"""A game as it goes on: its growing log, its running clock, and those who follow it."""

from collections.abc import Callable, Iterable
from threading import RLock
from typing import Any

from ipymines.model.checks import as_cell
from ipymines.model.grid import Coord
from ipymines.model.position import COVERED
from ipymines.play.dealing import deal_mines
from ipymines.play.events import PYTHON, Event, Kind, deal_detail, now
from ipymines.play.log import Log
from ipymines.play.moves import Action
from ipymines.play.stopwatch import Clock, Stopwatch, as_clock

_KINDS = {action: Kind(action) for action in Action}


class Recorder:
    """Each change is one assignment, which neither an interrupt nor another thread can split."""

    def __init__(self, log: Log, clock: Clock) -> None:
        self.clock = as_clock(clock)
        self.watchers: list[Callable[[], None]] = []  # called after each change
        self.lock = RLock()
        self._in_sight: dict[object, bool] = {}  # for each board that shows the game
        self._state = log, self._stopwatch(log, log.seconds)

    @property
    def log(self) -> Log:
        return self._state[0]

    @property
    def elapsed(self) -> float:
        return self._state[1].read(self.clock)

    @property
    def is_out_of_sight(self) -> bool:
        """Whether the game is on boards, none of which can be seen. The clock then stands."""
        return bool(self._in_sight) and not any(self._in_sight.values())

    @property
    def faces(self) -> list[str]:
        """What a player is shown: the position, covered in a pause, with the mines at the end."""
        log = self.log
        rows, cols = log.field.shape
        return [COVERED * cols] * rows if log.is_paused else log.field.shown

    def log_until_now(self) -> Log:
        """The log with a last reading of the clock, to be saved or copied."""
        with self.lock:
            log = self.log
            return log.plus(self._event(log, Kind.CLOCK)) if self.elapsed > log.seconds else log

    # Events that happen here

    def move(self, action: Action, row: int, col: int, by: str = PYTHON) -> None:
        """Make a move. A first reveal also deals."""
        cell = as_cell(row, col, self.log.field.shape)

        def move(log: Log) -> Log:
            if log.field.is_over:
                return log
            if not log.deal and action is Action.REVEAL and log.field.can_reveal(cell):
                log = log.plus(self._event(log, Kind.DEAL, self.deal_at(cell), by))
            return log.plus(self._event(log, _KINDS[action], cell, by))

        self._change(move)

    def note(self, kind: Kind, *detail: Any) -> None:
        """Log an event that is neither a move nor a deal."""
        self._change(lambda log: log.plus(self._event(log, kind, detail)))

    def deal_at(self, start: Coord) -> tuple[Any, ...]:
        """The detail of a deal for this first cell. A no-guess deal may raise `DealFailed`."""
        header = self.log.header
        mines = deal_mines(header.level, str(header.deal), start, header.seed)
        return deal_detail(header.level.shape, mines, start)

    def set_in_sight(self, board: object, in_sight: bool | None) -> None:
        """Say whether a board that shows this game can be seen, or with None that it has gone."""
        with self.lock:
            if in_sight is None:
                self._in_sight.pop(board, None)
            else:
                self._in_sight[board] = in_sight
            self._state = self.log, self._stopwatch(self.log)

    # Events that happened elsewhere

    def extend(self, events: Iterable[Event]) -> None:
        """Add events one by one, so that watchers hear of each, and keep their maker's time."""
        for event in events:
            if self.log.is_new(event):
                self._change(lambda log, event=event: log.extended([event]), event.seconds)  # type: ignore[misc]

    def take(self, merged: Log) -> None:
        """Go on from a log that was made by merging this one with another copy."""
        log = self.log
        if not log.chain or merged.has_event_at(log.length, log.chain.last):
            self.extend(merged.events(after=log.length))
        else:
            self._change(lambda log: merged.extended(log.events()))

    def _event(self, log: Log, kind: Kind, detail: tuple[Any, ...] = (), by: str = PYTHON) -> Event:
        return Event(kind, self.elapsed, max(now(), log.latest.get(by, 0) + 1), by, detail)

    def _change(self, change: Callable[[Log], Log], seconds: float | None = None) -> None:
        """Replace the log. The watchers catch up, even after an interrupt."""
        try:
            with self.lock:
                log = change(self.log)
                self._state = log, self._stopwatch(log, seconds)
        finally:
            # Outside the lock: a watcher takes a lock of its own, which a click takes first.
            for watcher in tuple(self.watchers):
                watcher()

    def _stopwatch(self, log: Log, seconds: float | None = None) -> Stopwatch:
        """The stopwatch, running or standing as this log needs, at `seconds` if given."""
        if not log.field.is_running:
            return Stopwatch(log.seconds)
        stands = log.is_paused or self.is_out_of_sight
        seconds = self.elapsed if seconds is None else seconds
        return Stopwatch(max(seconds, log.seconds), None if stands else self.clock())
