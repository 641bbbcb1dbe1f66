"""A game as a header and a list of events, from which all else is worked out.

A log never changes: adding an event makes another, at a cost that does not grow with the game.
src/frontend/play/log.js is the browser's side, and a test holds the two alike.
"""
# ruff: noqa: SLF001 (a log uses the private methods of other logs)

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple
from uuid import uuid4

from ipymines.model.grid import Coord
from ipymines.model.level import Level
from ipymines.model.position import Position
from ipymines.play.events import PYTHON, Aid, Event, Kind, given_deal, mines_and_start
from ipymines.play.field import Field
from ipymines.play.moves import Action, Move, Source

_ACTIONS = {Kind(action): action for action in Action}
_PYTHON_AID = frozenset({Aid.PYTHON.value})


def new_id() -> str:
    return uuid4().hex


class Header(NamedTuple):
    """`deal` is None for a given board. `origin` is the position that play began from, if any."""

    id: str
    level: Level
    source: Source
    deal: str | None = None
    seed: int | None = None
    origin: Position | None = None


class _Events(NamedTuple):
    last: Event
    earlier: "_Events | None"


class _Moves(NamedTuple):
    last: Move
    event: Event
    changed: list[int]  # cells, for an undo
    earlier: "_Moves | None"


@dataclass(eq=False, repr=False)
class Log:
    """Begin one with `empty` or `on_board`. All after `chain` follows from the events."""

    header: Header
    chain: _Events | None
    length: int
    latest: Mapping[str, int]  # the date of each maker's last event
    field: Field
    deal: Event | None = None
    start: Coord | None = None  # the cell that was promised to be safe
    standing: _Moves | None = None  # the moves that changed the board, and were not undone
    seconds: float = 0.0
    clicks: int = 0  # every move that was tried, even if it changed nothing
    mines_undone: int = 0
    last_by_hand: Event | None = None  # the last move that a person made
    aids_used: frozenset[str] = frozenset()
    is_paused: bool = False
    is_abandoned: bool = False
    first_ending: "Log | None" = None  # the log as the game first ended, whatever was undone since

    @classmethod
    def empty(cls, header: Header) -> "Log":
        return cls(header, None, 0, {}, Field.covered(header.level.shape, header.level.mines))

    @classmethod
    def on_board(cls, header: Header, mines: Iterable[Coord], start: Coord | None = None) -> "Log":
        return cls.empty(header).plus(given_deal(header.level.shape, mines, start))

    def retry(self, id: str = "") -> "Log":
        """A fresh game on this dealt layout, from the same starting position."""
        level, origin = self.header.level, self.header.origin
        header = Header(id or new_id(), level, Source.RETRY, origin=origin)
        return Log.on_board(header, self.field.mines, self.retry_start)

    def with_header(self, header: Header) -> "Log":
        """The same events under another id or source."""
        log = self._copy()
        log.header = header
        log.first_ending = self.first_ending and self.first_ending.with_header(header)
        return log

    # Questions

    def events(self, after: int = 0) -> list[Event]:
        """The events, but for so many of the first."""
        events: list[Event] = []
        chain = self.chain
        while chain and len(events) < self.length - after:
            events.append(chain.last)
            chain = chain.earlier
        return events[::-1]

    @property
    def moves(self) -> tuple[Move, ...]:
        return tuple(link.last for link in self._standing_moves())

    @property
    def moves_by_hand(self) -> list[bool]:
        """Whether a person made each of `moves`."""
        return [link.event.by != PYTHON for link in self._standing_moves()]

    @property
    def last_move(self) -> Event:
        """The last of `moves`, which ended the game if it is over. There must be one."""
        assert self.standing
        return self.standing.event

    @property
    def aids(self) -> frozenset[str]:
        """All that keeps this game from counting as a best time."""
        source = self.header.source
        return self.aids_used if source is Source.DEAL else self.aids_used | {source.value}

    @property
    def can_continue(self) -> bool:
        return not (self.field.is_over or self.is_abandoned)

    @property
    def cleared(self) -> float:
        """The share of the safe cells that are open."""
        level = self.header.level
        safe = level.rows * level.cols - level.mines
        return (safe - self.field.safe_left) / max(safe, 1)

    @property
    def start_mark(self) -> Coord | None:
        """The safe first cell, while the player can see the board and has yet to open it."""
        return None if self.field.is_begun or self.is_paused else self.start

    @property
    def retry_start(self) -> Coord | None:
        """Where to begin this layout again: `start`, or else a first reveal that proved safe."""
        if self.start or self.header.origin:
            return self.start
        first = next((move[1:3] for move in self.moves if move.action is Action.REVEAL), None)
        return first if first and not self.field.is_mine(first) else None

    def is_new(self, event: Event) -> bool:
        return event.when > self.latest.get(event.by, -1)

    def has_event_at(self, place: int, event: Event) -> bool:
        """Whether this event is here, in this place counted from 1."""
        return self.events(after=place - 1)[:1] == [event]

    def is_dealt_unlike(self, events: Iterable[Event]) -> bool:
        """Whether these events are of another deal. Two pages may each have dealt one game."""
        deals = (event for event in events if event.kind is Kind.DEAL)
        return self.deal is not None and next(deals, self.deal) != self.deal

    # Growing

    def plus(self, event: Event) -> "Log":
        """The log after one more event. One that cannot have happened is a `ValueError`."""
        log = self._copy()
        log.chain, log.length = _Events(event, self.chain), self.length + 1
        log.latest = {**self.latest, event.by: event.when}
        if event.seconds > log.seconds and log.field.is_running:
            log.seconds = event.seconds
        match event.kind:
            case Kind.REVEAL | Kind.FLAG | Kind.CHORD if not log.field.is_over:
                log._play(event)
            case Kind.DEAL:
                log._lay(event)
            case Kind.UNDO:
                log._undo()
            case Kind.AID:
                log._count_aid(event)
            case Kind.PAUSE | Kind.RESUME:
                log.is_paused = event.kind is Kind.PAUSE and not log.field.is_over
            case Kind.ABANDON:
                log.is_abandoned = True
            case Kind.TALLY:
                log.clicks, log.mines_undone = event.detail
        return log

    def extended(self, events: Iterable[Event]) -> "Log":
        """The log after each of these events that it lacks."""
        log = self
        for event in events:
            if log.is_new(event):
                log = log.plus(event)
        return log

    def merged(self, events: Sequence[Event]) -> "Log":
        """This log and another whole copy of the game as one, with all the events of both.

        The copy that ended first goes first, so that no move of the other changes its result.
        """
        joined = self.extended(events)
        if joined.first_ending and joined.length == len(events):  # the copy lacked nothing
            return joined
        other = Log.empty(self.header).extended(events)
        return other.extended(self.events()) if _end_date(other) < _end_date(self) else joined

    # These four change a new copy, before `plus` gives it out.

    def _lay(self, event: Event) -> None:
        if self.deal:
            raise ValueError("it is dealt twice")
        level, origin = self.header.level, self.header.origin
        mines, start = mines_and_start(level.shape, event)
        if len(mines) != level.mines:
            raise ValueError(f"its layout has {len(mines)} mines, and its level {level.mines}")
        field = self.field.with_mines(mines)
        if start and field.is_mine(start):
            raise ValueError(f"start must be a safe cell, but {start} is a mine")
        self.field = field.showing(origin.rows) if origin else field
        self.deal, self.start = event, start

    def _play(self, event: Event) -> None:
        action, (row, col) = _ACTIONS[event.kind], event.detail
        if not self.deal and action is Action.REVEAL and self.field.can_reveal((row, col)):
            raise ValueError("it has no layout")
        self.clicks += 1
        field, changed = self.field.after(action, (row, col))
        if not changed:
            return
        earliest = self.standing.last.seconds if self.standing else 0.0
        seconds = max(event.seconds, earliest) if field.is_begun else 0.0
        self.field, self.is_abandoned = field, False
        self.standing = _Moves(Move(action, row, col, seconds), event, changed, self.standing)
        if event.by == PYTHON:
            self.aids_used |= _PYTHON_AID
        else:
            self.last_by_hand = event
        self.seconds = max(self.seconds, seconds) if field.is_running else seconds
        if field.is_over:
            self.is_paused = False
            self.first_ending = self.first_ending or self._copy()

    def _undo(self) -> None:
        if not self.standing:
            return
        self.mines_undone += self.field.is_lost
        self.field = self.field.before(self.standing.last.action, self.standing.changed)
        self.standing = self.standing.earlier
        self.seconds = self.seconds if self.field.is_begun else 0.0
        self.aids_used |= {Aid.UNDO.value}

    def _count_aid(self, event: Event) -> None:
        """Word of an aid on another board may come after the end, and still counts against it."""
        aid = {str(event.detail[0])}
        if self.first_ending and event.when < _end_date(self):
            self.first_ending = self.first_ending._copy()
            self.first_ending.aids_used |= aid
        elif self.field.is_over:
            return
        self.aids_used |= aid

    def _copy(self) -> "Log":
        log = object.__new__(Log)  # `copy.copy` would double the cost of a move
        log.__dict__ = self.__dict__.copy()
        return log

    def _standing_moves(self) -> list[_Moves]:
        links, link = [], self.standing
        while link:
            links.append(link)
            link = link.earlier
        return links[::-1]


def _end_date(log: Log) -> float:
    return log.first_ending.last_move.when if log.first_ending else float("inf")
