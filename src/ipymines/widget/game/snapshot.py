"""What the browser is told of a live game, in traits. Nothing from the records goes in."""

from ipymines.model.checks import MAX_SIDE
from ipymines.model.level import CELLS_PER_MINE
from ipymines.play.dealing import DEALS
from ipymines.play.events import Event, Kind
from ipymines.play.log import Log
from ipymines.play.log_json import events_json, header_fields
from ipymines.session.session import Session
from ipymines.widget.game.referee import LONGEST_LOG
from ipymines.widget.wire import NAMED_LEVELS, Message

_RECENT_EVENTS = 256  # at most so many are sent with each move


def setup_of(session: Session, *, controls: bool, instant: bool) -> Message:
    """What never changes: all that the browser needs to start games on its own."""
    return {
        "instant": instant,
        "seeded": session.seed is not None,
        "controls": controls,
        "levels": NAMED_LEVELS,
        "deals": list(DEALS),
        "usualDeal": session.usual_deal(is_custom=False),
        "customDeal": session.usual_deal(is_custom=True),
        "maxSide": MAX_SIDE,
        "cellsPerMine": CELLS_PER_MINE,
        "longestLog": LONGEST_LOG,
    }


class LogSender:
    """Splits a log in two, so that the earlier part is seldom sent again.

    Unless `instant`, the seed is left out, and so are the mines until the end.
    """

    def __init__(self, *, instant: bool) -> None:
        self._instant = instant
        self._earlier: Message = {}
        self._earlier_key: object = None

    def split(self, log: Log) -> tuple[Message, Message]:
        """The header with the recent events, and the earlier events."""
        header, field = header_fields(log.header), log.field
        is_secret = not self._instant and not field.is_over
        if header["seed"] and not self._instant:
            header["seed"] = ""
        cut = log.length // _RECENT_EVENTS * _RECENT_EVENTS
        key = header["id"], cut, log.events(after=cut - 1)[:1], is_secret
        if key != self._earlier_key:
            events = _text(log.events()[:cut], is_secret)
            self._earlier_key = key
            self._earlier = {"id": header["id"], "length": cut, "events": events} if cut else {}
        outcome = {"faces": field.rows, "canUndo": bool(log.standing)} if is_secret else None
        return {
            "header": header,
            "earlier": cut,
            "events": _text(log.events(after=cut), is_secret),
            "outcome": outcome if log.deal else None,
        }, self._earlier


def _text(events: list[Event], is_secret: bool) -> str:
    return events_json(map(_without_mines, events) if is_secret else events)


def _without_mines(event: Event) -> Event:
    return event._replace(detail=(None, *event.detail[1:])) if event.kind is Kind.DEAL else event
