"""Checking what a page has played, and passing it to the session.

The page has shown it all as done. A request that is refused changes nothing.
"""

from collections.abc import Iterator
from contextlib import contextmanager

from ipymines.model.level import Level
from ipymines.model.words import as_sentence
from ipymines.play import log_json
from ipymines.play.dealing import as_deal, check_dealable, check_dealt
from ipymines.play.events import Event, Kind, mines_and_start
from ipymines.play.log import Log
from ipymines.play.moves import Source
from ipymines.play.no_guess import DealFailed
from ipymines.session.session import Session, is_worth_saving
from ipymines.widget.wire import Message

LONGEST_LOG = 8_000_000  # characters; Jupyter drops the connection for a message of 10 MB


class Refused(Exception):
    """A request is malformed, or came too late. Any text is for the player."""


class Referee:
    """Unless `instant`, a page knows no mines, so it may only add its own moves to this game."""

    def __init__(self, session: Session, *, instant: bool) -> None:
        self._session, self._instant = session, instant

    def take_play(self, text: str, page: str, after: int | None) -> None:
        """Add a page's events to their game, whether that is on this board or not.

        `text` is a game file. It is whole, or has only what the page did `after` that date.
        """
        session, log = self._session, self._session.log
        with _checking():
            _require(len(text) <= LONGEST_LOG)
            header, events = log_json.parse(text)
            is_here = header.id == log.header.id and not log.is_dealt_unlike(events)
            if after is None:
                _require(self._instant)
            else:
                _require(is_here and log.latest.get(page, 0) >= after)
                _require(all(event.by == page for event in events))
            log = log if is_here else Log.empty(header)
            events = [self._checked(event, log, is_here) for event in events]
            merged = log.merged(events) if after is None else log.extended(events)
        if is_here:
            session.game.recorder.take(merged)
        elif is_worth_saving(merged):
            if header.id == session.log.header.id:  # it was dealt twice, and this deal keeps the id
                session.scorebook.save(session.log)
            session.scorebook.save(merged)

    def start(self, request: Message) -> None:
        """Put another game in place of the one that the page was showing, if that is still on."""
        session = self._session
        with _checking():
            _require(request["replaces"] == session.log.header.id)
            id, how = log_json.as_id(request["id"]), request["how"]
            deal = None if request["deal"] is None else as_deal(request["deal"])
            if how == "deal":
                check_dealable(level := Level(*request["level"], crowded=True))
            elif how == "retry":  # of the board that the page saw, which may have been dealt twice
                dealt = session.log.deal
                _require(bool(dealt) and request.get("mines") in (None, dealt and dealt.detail[0]))
            else:
                _require(how == "open")
        if how != "open":
            session.chosen_deal = deal
        if how == "deal":
            session.begin(level, id)
        elif how == "retry":
            session.retry(id)
        elif not session.open(id):
            raise Refused("That game can no longer be opened.")

    def _checked(self, event: Event, log: Log, is_here: bool) -> Event:
        """A page's deal must keep its promise. One with no mines asks Python for them."""
        header = log.header
        if event.kind is not Kind.DEAL or log.deal:
            return event
        mines, *start = event.detail
        if mines is None:
            _require(is_here)
            return event._replace(detail=self._session.game.recorder.deal_at((start[0], start[1])))
        _require(self._instant and not (is_here and header.seed is not None))
        if header.source is Source.DEAL:
            laid, _ = mines_and_start(header.level.shape, event)
            check_dealt(header.level, str(header.deal), (start[0], start[1]), laid)
        return event


@contextmanager
def _checking() -> Iterator[None]:
    try:
        yield
    except DealFailed as error:
        raise Refused(as_sentence(error)) from error
    except (TypeError, ValueError, LookupError) as error:
        raise Refused from error


def _require(condition: bool) -> None:
    if not condition:
        raise Refused
