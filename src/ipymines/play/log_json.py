"""A log as JSON: the one form that messages, the browser's storage, the records and files hold."""

import json
import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Any

from ipymines.model.checks import as_cell, as_int
from ipymines.model.grid import Shape
from ipymines.model.level import Level
from ipymines.model.position import Position
from ipymines.model.words import quoted
from ipymines.play.dealing import as_deal, check_dealable
from ipymines.play.events import Event, Kind
from ipymines.play.log import Header, Log
from ipymines.play.moves import Source, as_seconds
from ipymines.play.version_1 import upgraded

LARGEST_FILE = 100_000_000  # room for a million moves

_FORMAT, _VERSION = "ipymines game", 2
_LARGEST_NUMBER = 2**53  # JavaScript holds no larger one exactly

Fields = dict[str, Any]


def header_fields(header: Header) -> Fields:
    level = header.level
    return {
        "format": _FORMAT,
        "version": _VERSION,
        "id": header.id,
        "level": [level.rows, level.cols, level.mines],
        "source": header.source.value,
        "deal": header.deal,
        "seed": None if header.seed is None else str(header.seed),  # too long for JavaScript
        "origin": header.origin and list(header.origin.rows),
    }


def events_json(events: Iterable[Event]) -> str:
    """A list in which each event is `[kind, seconds, when, by, *detail]`."""
    return json.dumps([(*event[:4], *event.detail) for event in events], separators=(",", ":"))


def to_json(log: Log) -> str:
    """A game file, with a line for each event."""
    lines = events_json(log.events())[1:-1].replace("],[", "],\n[")
    return f'{json.dumps(header_fields(log.header))[:-1]}, "events": [\n{lines}\n]}}\n'


def to_json_without_seed(log: Log) -> str:
    """A game file for other people. Its seed would give away the boards that follow it."""
    return to_json(log.with_header(log.header._replace(seed=None)))


def from_json(text: str | bytes) -> Log:
    """Read a game file of any version, or raise a `ValueError` that says what is wrong with it."""
    header, events = parse(text)
    with _reading():
        return Log.empty(header).extended(events)


def parse(text: str | bytes) -> tuple[Header, list[Event]]:
    """The parts of a game file, each checked alone but not yet played."""
    try:
        fields = json.loads(text)
    except (ValueError, RecursionError) as error:
        raise ValueError(
            f"this is damaged, or is not a saved game ({error}); for a layout, use Board.load"
        ) from None
    if not isinstance(fields, dict) or fields.get("format") != _FORMAT:
        raise ValueError("this is JSON, but not a game that Game.save wrote")
    version = fields.get("version")
    if isinstance(version, int) and version > _VERSION:
        raise ValueError("this game was saved by a newer ipymines; upgrade to open it")
    with _reading():
        if as_int(fields["version"], "version", least=1) == 1:
            header, events = upgraded(fields)
            fields = header_fields(header) | {"events": json.loads(events_json(events))}
        header = as_header(fields)
        return header, as_events(fields["events"], header.level.shape)


def as_id(id: object) -> str:
    if not (isinstance(id, str) and re.fullmatch("[0-9a-f]{32}", id)):
        raise ValueError("a game's id is 32 hexadecimal digits")
    return id


def as_header(fields: Fields) -> Header:
    rows, cols, mines = fields["level"]
    level, source = Level(rows, cols, mines, crowded=True), Source(fields["source"])
    deal, seed, origin = fields["deal"], fields["seed"], fields["origin"]
    if deal is not None or source is Source.DEAL:
        deal = as_deal(deal)
        check_dealable(level)
        if origin is not None:
            raise ValueError("a game that is dealt has no open cells at first")
    return Header(
        id=as_id(fields["id"]),
        level=level,
        source=source,
        deal=deal,
        seed=as_int(int(seed), "seed", least=0) if seed else None,
        origin=None if origin is None else Position(origin, level.mines),
    )


def as_events(events: object, shape: Shape) -> list[Event]:
    """Check each event's form. A deal may have None for its mines, which asks for them."""
    if not isinstance(events, list):
        raise TypeError(f"events must be a list, not {quoted(events)}")
    return [_as_event(event, shape) for event in events]


def _as_event(event: object, shape: Shape) -> Event:
    match event:
        case [str(kind), seconds, when, str(by), *detail] if len(by) <= 64:
            _check_detail(kind, detail, shape)
            return Event(Kind(kind), as_seconds(seconds), _as_number(when), by, tuple(detail))
    raise ValueError(f"{quoted(event)} is not an event")


def _check_detail(kind: str, detail: list[Any], shape: Shape) -> None:
    match kind, detail:
        case ("reveal" | "flag" | "chord", [row, col]) | ("deal", [str() | None, row, col]):
            as_cell(row, col, shape)
        case "aid", [str(name)] if re.fullmatch(r"\S{1,64}", name):
            pass
        case "tally", [clicks, mines_undone]:
            _as_number(clicks)
            _as_number(mines_undone)
        case ("deal", [str()]) | ("undo" | "pause" | "resume" | "clock" | "abandon", []):
            pass
        case _:
            raise ValueError(f"there is no event {quoted(kind)} with {quoted(detail)}")


def _as_number(value: object) -> int:
    if type(value) is not int or not 0 <= value <= _LARGEST_NUMBER:
        raise ValueError(f"{quoted(value)} is neither a date nor a count")
    return value


@contextmanager
def _reading() -> Iterator[None]:
    try:
        yield
    except KeyError as error:
        raise ValueError(f"this saved game is damaged: it has no {error}") from None
    except (TypeError, ValueError, IndexError, OverflowError) as error:
        raise ValueError(f"this saved game is damaged: {error}") from None
