"""The things that can happen in a game. src/frontend/protocol.js lists the same."""

import time
from base64 import b64decode, b64encode
from collections.abc import Iterable
from datetime import UTC, datetime
from enum import StrEnum
from typing import Any, NamedTuple

from ipymines.model.grid import Coord, Shape, pack_mines, packed_size, unpack_mines

PYTHON = "python"  # the maker of each event that no person made
CONSOLE = "console"  # a person in the console; one in a browser has the id of the page
_FIRST_REAL_DATE = 10**9


class Kind(StrEnum):
    """What happened. Beside each kind is the `detail` that its event has."""

    DEAL = "deal"  # the mines, then the row and column that were promised to be safe, if any
    REVEAL = "reveal"  # row, col
    FLAG = "flag"  # row, col
    CHORD = "chord"  # row, col
    UNDO = "undo"
    AID = "aid"  # its name
    PAUSE = "pause"
    RESUME = "resume"
    CLOCK = "clock"  # only a reading of the clock
    ABANDON = "abandon"
    TALLY = "tally"  # the clicks, and the undone mines, that an older format only counted


class Aid(StrEnum):
    """What keeps a win from being a best time. So does any `Source` but a deal."""

    HINT = "hint"
    ODDS = "odds"
    UNDO = "undo"
    PYTHON = "python"
    SEED = "seed"  # the seed had been played before
    CONTINUED = "continued"  # the clock did not run on one page from first to last


class Event(NamedTuple):
    """`seconds` is the game's clock, and `when` the date in microseconds since 1970.

    Each maker (`by`) gives its events in a game ever later dates. So a copy of the game can tell
    from a maker's latest date which events are new to it.
    """

    kind: Kind
    seconds: float
    when: int
    by: str
    detail: tuple[Any, ...] = ()

    @property
    def date(self) -> datetime:
        """Now, if a browser's clock is fast, or if an older format only numbered its events."""
        when = self.when if _FIRST_REAL_DATE < self.when < now() else now()
        return datetime.fromtimestamp(when / 1e6, UTC)


def now() -> int:
    """The present, as an event's `when`."""
    return time.time_ns() // 1000


def deal_detail(shape: Shape, mines: Iterable[Coord], start: Coord | None) -> tuple[Any, ...]:
    return b64encode(pack_mines(shape, mines)).decode(), *(start or ())


def given_deal(shape: Shape, mines: Iterable[Coord], start: Coord | None) -> Event:
    """The first event on a board that was given. It has no date, so a page makes the same one."""
    return Event(Kind.DEAL, 0.0, 0, PYTHON, deal_detail(shape, mines, start))


def mines_and_start(shape: Shape, deal: Event) -> tuple[list[Coord], Coord | None]:
    """What a deal's `detail` holds."""
    text, *start = deal.detail
    packed = b64decode(text, validate=True)
    if len(packed) != packed_size(shape):
        raise ValueError("its layout is not of this board's size")
    return unpack_mines(shape, packed), (start[0], start[1]) if start else None
