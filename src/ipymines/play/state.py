"""All of a game that changes, as one value.

A game replaces its state in a single assignment, which neither an interrupt nor another
thread can split. That is why a move, an undo or a deal happens whole or not at all.
"""

from typing import NamedTuple

from ipymines.model.grid import Coord
from ipymines.play.field import Field
from ipymines.play.moves import Action, Move, Status
from ipymines.play.stopwatch import Clock, Stopwatch


class History(NamedTuple):
    """The last move, the cells that it changed, and the history before it."""

    move: Move
    changed: list[int]
    earlier: "History | None"


class Counts(NamedTuple):
    """What has happened in a game, including all that was undone."""

    clicks: int = 0  # every move that was tried, even if it changed nothing
    hand_moves: int = 0
    code_moves: int = 0
    undos: int = 0
    mines_undone: int = 0


class State(NamedTuple):
    field: Field
    start: Coord | None = None
    history: History | None = None
    counts: Counts = Counts()
    stopwatch: Stopwatch = Stopwatch()
    paused: bool = False  # by request, which covers the board
    held: bool = False  # the clock alone is stopped

    @property
    def moves(self) -> tuple[Move, ...]:
        moves, history = [], self.history
        while history:
            moves.append(history.move)
            history = history.earlier
        return tuple(reversed(moves))

    @property
    def last_move_time(self) -> float:
        return self.history.move.seconds if self.history else 0.0

    def after(self, action: Action, place: Coord, seconds: float, by_hand: bool) -> "State":
        """The state after a move. Times begin at the first reveal."""
        field, changed = self.field.after(action, place)
        clicks, hand_moves, code_moves, *undone = self.counts
        history = self.history
        if changed:
            seconds = seconds if field.is_begun else 0.0
            history = History(Move(action, *place, seconds), changed, _until(seconds, history))
            hand_moves, code_moves = hand_moves + by_hand, code_moves + (not by_hand)
        counts = Counts(clicks + 1, hand_moves, code_moves, *undone)
        return State(field, self.start, history, counts, self.stopwatch, self.paused, self.held)

    def undone(self) -> "State":
        if not self.history:
            return self
        move, changed, earlier = self.history
        counts = self.counts._replace(
            undos=self.counts.undos + 1, mines_undone=self.counts.mines_undone + self.field.is_lost
        )
        field = self.field.before(move.action, changed)
        return self._replace(field=field, history=earlier, counts=counts)

    def timed(self, clock: Clock, seconds: float | None = None) -> "State":
        """This state with its stopwatch running or standing as it should, at `seconds` if given."""
        running = not (self.paused or self.held)
        if self.field.status is not Status.PLAYING:
            return self._replace(stopwatch=Stopwatch(self.last_move_time))
        if seconds is None and running == (self.stopwatch.since is not None):
            return self
        seconds = self.stopwatch.read(clock) if seconds is None else seconds
        stopwatch = Stopwatch(max(seconds, self.last_move_time), clock() if running else None)
        return self._replace(stopwatch=stopwatch)


def _until(seconds: float, history: History | None) -> History | None:
    """The history with no move later than `seconds`.

    A click can reach us after a move that Python made later. The click keeps its time.
    """
    later = []
    while history and history.move.seconds > seconds:
        later.append(history)
        history = history.earlier
    for move, changed, _ in reversed(later):
        history = History(move._replace(seconds=seconds), changed, history)
    return history
