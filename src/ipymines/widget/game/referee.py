"""Turning the browser's requests into calls on the session.

The browser has already shown most of them as done. src/frontend/play/predict.js is its side.
"""

from collections.abc import Callable
from contextlib import suppress
from typing import Any, TypeVar

from ipymines.model.checks import as_cell
from ipymines.model.grid import Coord
from ipymines.model.level import Level
from ipymines.model.position import FLAG
from ipymines.model.words import as_sentence
from ipymines.play.dealing import as_deal, check_dealable, check_dealt
from ipymines.play.moves import Action, as_seconds
from ipymines.play.no_guess import DealFailed
from ipymines.records.ledger import Aid, ledger_of
from ipymines.session.documents import Document, as_date, as_id
from ipymines.widget.game.advisor import Advisor
from ipymines.widget.game.session import WidgetSession
from ipymines.widget.replay_player import ReplayPlayer
from ipymines.widget.wire import Message, decode_mines

T = TypeVar("T")


class _Refused(Exception):
    """A request is malformed, or was overtaken by events. Any text is for the player."""


class Referee:
    def __init__(self, session: WidgetSession, advisor: Advisor) -> None:
        self._session, self._advisor = session, advisor

    def handle(self, message: Message) -> bool:
        """Carry out a request. One that is refused changes nothing, and gives False."""
        try:
            self._handle(message)
        except _Refused as refusal:
            if cause := str(refusal):  # which is the page's own
                self._session.current.notice, self._session.changed_by = cause, message["page"]
            return False
        finally:
            self._session.acting_page = ""
        return True

    def _handle(self, message: Message) -> None:
        """The requests that hold whichever game is on."""
        session = self._session
        match message:
            case {"type": "seen", "on": bool(seen)}:
                self._seen(seen, message)
            case {"type": "clock" | "ping"}:
                self._correct_clock(message)
            case {"type": "flagMode", "on": bool(on)}:
                session.set_flag_mode(on)
            case {"type": "odds", "on": bool(on)}:
                self._advisor.switch_odds(on)
            case {"type": "stats", "on": bool(on)}:
                session.shows_stats = on
            case {"type": "clearRecords"}:
                session.scorebook.clear()
            case {"type": "handIn", "document": str(text)} if session.instant:
                _checked(session.take_in, _checked(Document, text))
            case {"type": "seek" | "why" | "judge"}:  # the replay may have closed, which is no harm
                if session.current.replay:
                    session.current.replay.handle(message)
            case _:
                self._handle_play(message)

    def _handle_play(self, message: Message) -> None:
        """The requests that lapse when Python takes over, and most of them with their game."""
        session, game = self._session, self._session.game
        _require(message.get("takeovers") == session.takeovers)
        if message["type"] in ("restart", "choose", "retry", "continue"):
            return self._start(message)
        _require(self._names_the_game(message) and not session.current.has_bot)
        match message:
            case {"type": "reveal" | "flag" | "chord" as action}:
                self._move(Action(action), message)
            case {"type": "pause", "on": bool(on)}:
                (game.pause if on else game.resume)()
                self._correct_clock(message)
            case {"type": "undo"}:
                session.acting_page = message["page"]
                game.undo()
            case {"type": "hint"} if not game.is_over:
                self._advisor.ask(self._cell(message) if "row" in message else None)
            case {"type": "sawShading"}:
                session.add_aid(Aid.ODDS)
            case {"type": "review", "on": bool(on)} if game.is_over:
                session.current.replay = ReplayPlayer(game) if on else None
            case _:
                raise _Refused
        return None

    def _move(self, action: Action, message: Message) -> None:
        session, current, game = self._session, self._session.current, self._session.game
        cell, ledger = self._cell(message), ledger_of(game)
        seconds = _checked(as_seconds, message.get("seconds"))
        when = _checked(as_date, message.get("when"))
        _require(not game.is_over and (action, game.field.face(cell)) != (Action.REVEAL, FLAG))
        is_first = action is Action.REVEAL and not game.is_dealt
        _require(is_first == ("id" in message))  # it was promised a safe cell, or it was not
        old_id, mines = ledger.id, None
        if "mines" in message:
            _require(is_first and session.instant and game.seed is None)
            mines = _checked(decode_mines, game.level.shape, message["mines"])
            _checked(check_dealt, game.level, game.deal, cell, mines)
        if is_first:
            ledger.id = _checked(as_id, message["id"])
        session.acting_page, current.moved_at = message["page"], when
        try:
            game.apply_move(action, *cell, by_hand=True, seconds=seconds, mines=mines)
        except DealFailed as error:
            raise _Refused(as_sentence(error)) from error
        finally:
            current.moved_at = None
            if is_first and game.start != cell:
                ledger.id = old_id
        if session.is_away:  # a click shows that someone is looking
            session.set_away(False)

    def _start(self, message: Message) -> None:
        """Only a retry needs the game before it, so one refusal does not undo all that follows."""
        session, kind, is_named = self._session, message["type"], self._names_the_game(message)
        id, deal = _checked(as_id, message.get("id")), _checked(as_deal, message.get("deal"))
        level = _checked(_as_level, message.get("level")) if kind in ("restart", "choose") else None
        self._correct_clock(message)
        session.acting_page = message["page"]
        if level:
            session.begin(level, deal, id, abandon=kind == "restart" and is_named)
        elif kind == "retry":
            _require(is_named and session.game.is_dealt)
            session.retry(deal, id)
        elif game := session.shelf.take(id, session.clock):
            session.begin(game, game.deal or deal, id)
        else:
            session.current.scores = None
            raise _Refused("That game can no longer be continued.")

    def _seen(self, seen: bool, message: Message) -> None:
        session, is_news = self._session, seen == self._session.is_away
        session.current.scores = None  # another notebook may have been played meanwhile
        readers = session.scorebook.readers
        (readers.add if seen else readers.discard)(session.on_change)
        session.set_away(not seen)
        if is_news and message["number"] > 1:  # a new page has no clock reading of its own yet
            self._correct_clock(message)

    def _correct_clock(self, message: Message) -> None:
        """Take the browser's time for an event that may have waited long for the kernel."""
        if self._names_the_game(message):
            with suppress(TypeError, ValueError):
                self._session.game.set_elapsed(as_seconds(message.get("seconds")))

    def _names_the_game(self, message: Message) -> bool:
        return message.get("game") == ledger_of(self._session.game).id

    def _cell(self, message: Message) -> Coord:
        return _checked(
            as_cell, message.get("row"), message.get("col"), self._session.game.level.shape
        )


def _checked(check: Callable[..., T], *values: object) -> T:
    try:
        return check(*values)
    except (TypeError, ValueError, IndexError) as error:
        raise _Refused from error


def _require(condition: bool) -> None:
    if not condition:
        raise _Refused


def _as_level(size: Any) -> Level:
    check_dealable(level := Level(*size, crowded=True))
    return level
