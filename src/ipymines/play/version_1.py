"""Games as they were stored before logs, with their standing moves and little else."""

from collections.abc import Collection, Iterable
from datetime import datetime
from typing import Any

from ipymines.model.checks import as_bool, as_int, as_place, as_seed
from ipymines.model.grid import Coord
from ipymines.model.level import Level
from ipymines.model.position import Position
from ipymines.play.events import PYTHON, Aid, Event, Kind, given_deal
from ipymines.play.log import Header, new_id
from ipymines.play.moves import Move, Source, as_moves

_PLAYER = "player"  # a person, at a page or a console that was not noted
_FIRST_MOVE_DATE = 100  # fixed, so that two copies of a game give each move the same date


def upgraded(fields: dict[str, Any]) -> tuple[Header, list[Event]]:
    """A game file of version 1. One from a browser also has `id`, `aids` and `ended`."""
    size, origin, start = fields["level"], fields["origin"], fields["start"]
    level = Level(size["rows"], size["cols"], size["mines"], crowded=True)
    aids = fields.get("aids", [Source.COPY, Aid.PYTHON])
    header = Header(
        id=fields.get("id", new_id()),
        level=level,
        source=source_among(aids),
        deal=fields["deal"],
        seed=as_seed(fields["seed"]),
        origin=None if origin is None else Position(origin, level.mines),
    )
    events = []
    if fields["layout"] is not None:
        start = None if start is None else as_place(start, "start", level.shape)
        events.append(given_deal(level.shape, _mines_in(fields["layout"], level), start))
    elif header.deal is None or start or origin:
        raise ValueError("it has no layout")
    moves = as_moves(fields["moves"], level.shape)
    clicks = as_int(fields["clicks"], "clicks", least=0)
    ended = datetime.fromisoformat(fields["ended"]).timestamp() if fields.get("ended") else None
    events += played_events(moves, aids, clicks, fields["mines_undone"], ended)
    stop = Kind.PAUSE if as_bool(fields["paused"], "paused") else Kind.CLOCK
    return header, [*events, Event(stop, fields["seconds"], _FIRST_MOVE_DATE + len(moves), PYTHON)]


def source_among(aids: Collection[str]) -> Source:
    return next((source for source in reversed(Source) if source in aids), Source.DEAL)


def played_events(
    moves: list[Move], aids: Iterable[str], clicks: int, mines_undone: int, ended: float | None
) -> list[Event]:
    """The events after the deal. Only the end had a date, so the others are just numbered."""
    tally = max(clicks - len(moves), 0), mines_undone
    details = [(Kind.TALLY, tally), *((Kind.AID, (aid,)) for aid in sorted(aids))]
    events = [Event(kind, 0.0, n, PYTHON, detail) for n, (kind, detail) in enumerate(details, 1)]
    by = PYTHON if Aid.PYTHON in aids else _PLAYER
    for when, (action, row, col, seconds) in enumerate(moves, _FIRST_MOVE_DATE):
        events.append(Event(Kind(action), seconds, when, by, (row, col)))
    if ended and moves:
        events[-1] = events[-1]._replace(when=round(ended * 1e6))
    return events


def _mines_in(layout: list[str], level: Level) -> list[Coord]:
    cells = "".join(layout)
    if [len(line) for line in layout] != [level.cols] * level.rows or set(cells) - {"*", "."}:
        raise ValueError(f"its layout is not {level.rows} rows of {level.cols} '*' or '.'")
    return [divmod(cell, level.cols) for cell, mark in enumerate(cells) if mark == "*"]
