"""A game as a header and a list of events, from which all else is worked out.

A log never changes: adding an event makes another, at a cost that does not grow with the game.
src/frontend/play/log.js is the browser's side, and a test holds the two alike.
"""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple
from uuid import uuid4

from ipymines.model.grid import Coord
from ipymines.model.level import Level
from ipymines.model.position import Position
from ipymines.play.events import PYTHON, Aid, Event, Kind, given_deal, mines_and_start
from ipymines.play.field import Field
from ipymines.play.moves import Action, Move, Source

_ACTIONS = {Kind(action): action for action in Action}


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


class Log(NamedTuple):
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
        ending = self.first_ending and self.first_ending._replace(header=header)
        return self._replace(header=header, first_ending=ending)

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
        log = self._replace(
            chain=_Events(event, self.chain),
            length=self.length + 1,
            latest={**self.latest, event.by: event.when},
            seconds=max(self.seconds, event.seconds) if self.field.is_running else self.seconds,
        )
        match event.kind:
            case Kind.REVEAL | Kind.FLAG | Kind.CHORD if not self.field.is_over:
                return _after_move(log, event)
            case Kind.DEAL:
                return _after_deal(log, event)
            case Kind.UNDO:
                return _after_undo(log)
            case Kind.AID:
                return _after_aid(log, event)
            case Kind.PAUSE | Kind.RESUME:
                return log._replace(is_paused=event.kind is Kind.PAUSE and not self.field.is_over)
            case Kind.ABANDON:
                return log._replace(is_abandoned=True)
            case Kind.TALLY:
                return log._replace(clicks=event.detail[0], mines_undone=event.detail[1])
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

    def _standing_moves(self) -> list[_Moves]:
        links, link = [], self.standing
        while link:
            links.append(link)
            link = link.earlier
        return links[::-1]


def _after_deal(log: Log, event: Event) -> Log:
    if log.deal:
        raise ValueError("it is dealt twice")
    level, origin = log.header.level, log.header.origin
    mines, start = mines_and_start(level.shape, event)
    if len(mines) != level.mines:
        raise ValueError(f"its layout has {len(mines)} mines, and its level {level.mines}")
    field = log.field.with_mines(mines)
    if start and field.is_mine(start):
        raise ValueError(f"start must be a safe cell, but {start} is a mine")
    field = field.showing(origin.rows) if origin else field
    return log._replace(field=field, deal=event, start=start)


def _after_move(log: Log, event: Event) -> Log:
    action, (row, col) = _ACTIONS[event.kind], event.detail
    if action is Action.REVEAL and not log.deal and log.field.can_reveal((row, col)):
        raise ValueError("it has no layout")
    field, changed = log.field.after(action, (row, col))
    if not changed:
        return log._replace(clicks=log.clicks + 1)
    earliest = log.standing.last.seconds if log.standing else 0.0
    move = Move(action, row, col, max(event.seconds, earliest) if field.is_begun else 0.0)
    by_hand = event.by != PYTHON
    after = log._replace(
        field=field,
        standing=_Moves(move, event, changed, log.standing),
        seconds=max(log.seconds, move.seconds) if field.is_running else move.seconds,
        clicks=log.clicks + 1,
        last_by_hand=event if by_hand else log.last_by_hand,
        aids_used=log.aids_used if by_hand else log.aids_used | {Aid.PYTHON.value},
        is_paused=log.is_paused and not field.is_over,
        is_abandoned=False,
    )
    return after._replace(first_ending=after) if field.is_over and not log.first_ending else after


def _after_undo(log: Log) -> Log:
    if not log.standing:
        return log
    field = log.field.before(log.standing.last.action, log.standing.changed)
    return log._replace(
        field=field,
        standing=log.standing.earlier,
        seconds=log.seconds if field.is_begun else 0.0,
        mines_undone=log.mines_undone + log.field.is_lost,
        aids_used=log.aids_used | {Aid.UNDO.value},
    )


def _after_aid(log: Log, event: Event) -> Log:
    """Word of an aid on another board may come after the end, and still counts against it."""
    ending, aid = log.first_ending, {str(event.detail[0])}
    if ending and event.when < _end_date(log):
        ending = ending._replace(aids_used=ending.aids_used | aid)
    elif log.field.is_over:
        return log
    return log._replace(aids_used=log.aids_used | aid, first_ending=ending)


def _end_date(log: Log) -> float:
    return log.first_ending.last_move.when if log.first_ending else float("inf")
