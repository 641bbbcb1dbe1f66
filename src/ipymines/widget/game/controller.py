"""The referee: it turns the browser's requests into calls on the session.

The browser has already shown most of them as done. src/frontend/play/predict.js is its side.
"""

import re
from collections.abc import Callable
from contextlib import suppress
from typing import Any, NamedTuple, TypeVar

from ipymines.analysis.reviewing.replay import Replay
from ipymines.model.checks import as_cell
from ipymines.model.grid import Coord
from ipymines.model.level import Level
from ipymines.model.position import FLAG
from ipymines.model.words import as_sentence
from ipymines.play.dealing import as_deal, check_dealt
from ipymines.play.game import Game
from ipymines.play.moves import Action, as_seconds
from ipymines.play.no_guess import DealFailed
from ipymines.session.session import Session
from ipymines.widget.game.advisor import Advisor
from ipymines.widget.game.readings import Readings
from ipymines.widget.game.scoreboard import Scoreboard
from ipymines.widget.replay_player import ReplayPlayer
from ipymines.widget.wire import Message, decode_mines

T = TypeVar("T")

BROWSER_DEALS = ("safe", "opening")

_ID = re.compile("[0-9a-f]{32}")


class _Refused(Exception):
    """A request is malformed, or was overtaken by events."""


class _Naming(NamedTuple):
    """The browser's id for a game that its request starts, or deals at `start`."""

    id: str
    start: Coord | None = None

    def applies(self, is_new: bool, game: Game) -> bool:
        return game.start == self.start if self.start else is_new


class Controller:
    """Holds what surrounds the session's game in a widget. `on_change` follows any change."""

    def __init__(self, session: Session, *, instant: bool) -> None:
        self.session, self.instant = session, instant
        self.advisor, self.scoreboard = Advisor(session), Scoreboard(session)
        self.on_change: Callable[[], None] = lambda: None
        self.flag_mode = False
        self.replay: ReplayPlayer | None = None
        self.notice = ""
        self._followed = session.game
        self._readings = Readings(session.game)
        self._pages: set[str] = set()
        self._naming: _Naming | None = None
        session.on_change = self.changed
        session.scorebook.on_change = self._records_changed

    @property
    def game(self) -> Game:
        return self.session.game

    @property
    def browser_may_deal(self) -> bool:
        """Whether the browser may lay the current game's mines."""
        game = self.game
        return (
            self.instant and not game.is_dealt and game.seed is None and game.deal in BROWSER_DEALS
        )

    def set_flag_mode(self, on: bool) -> None:
        with self.session.lock:
            self.flag_mode = on
            self.changed()

    def switch_odds(self, on: bool) -> None:
        with self.session.lock:
            self.advisor.switch_odds(on)
            self.changed()

    def changed(self) -> None:
        """Follow a change, whether the browser or Python made it."""
        game = self.game
        is_new = game is not self._followed
        if self._naming and self._naming.applies(is_new, game):
            # Named before any observer hears of it, as one might start yet another game.
            self.session.game_id, self._naming = self._naming.id, None
        if is_new:
            self._followed, self._readings = game, Readings(game)
            self.flag_mode, self.notice = False, ""
            self.advisor.game_replaced()
        if is_new or not game.is_over:
            self.replay = None
        self.advisor.note_aid()
        self.on_change()

    def handle(self, message: Message) -> bool:
        """Carry out a request. One that is refused changes nothing, and gives False."""
        try:
            if not self._handle_setting(message):
                _require(message.get("game") == self.session.game_id)
                self.notice = ""
                self._handle_game(message)
        except _Refused:
            return False
        finally:
            self._naming = None
            self._pages.add(message["page"])
        return True

    def _handle_setting(self, message: Message) -> bool:
        """The requests that hold for whichever game is on."""
        match message:
            case {"type": "sync" | "ping"}:
                pass
            case {"type": "seen", "on": bool(seen)}:
                self._seen(seen, message)
            case {"type": "clock"}:
                self._correct_clock(message)
            case {"type": "flagMode", "on": bool(on)}:
                self.set_flag_mode(on)
            case {"type": "odds", "on": bool(on)}:
                self.switch_odds(on)
            case {"type": "stats", "on": bool(on)}:
                self.scoreboard.shows_stats = on
            case {"type": "clearRecords"}:
                self.session.scorebook.clear()
            case {"type": "seek" | "judge"}:  # the replay may have closed, which harms nobody
                if self.replay:
                    self.replay.handle(message)
            case _:
                return False
        return True

    def _handle_game(self, message: Message) -> None:
        game = self.game
        match message:
            case {"type": "reveal" | "flag" | "chord" as action}:
                self._move(Action(action), message)
            case {"type": "restart" | "choose" | "retry" | "continue"}:
                self._replace(message)
            case {"type": "pause", "on": bool(on)}:
                (game.pause if on else game.resume)()
                self._correct_clock(message)
            case {"type": "undo"}:
                game.undo()
            case {"type": "hint"} if not game.is_over:
                self.advisor.ask(self._cell(message) if "row" in message else None)
            case {"type": "review", "on": bool(on)} if game.is_over:
                self.replay = ReplayPlayer(Replay(game)) if on else None
            case _:
                raise _Refused

    def _move(self, action: Action, message: Message) -> None:
        game, page, cell = self.game, message["page"], self._cell(message)
        seconds = _checked(self._readings.checked, page, message.get("seconds"))
        mines = None
        if "id" in message:  # a first reveal, which was promised a safe cell
            _require(action is Action.REVEAL and not game.is_dealt)
            self._naming = _Naming(self._new_id(message), cell)
        if "mines" in message:
            _require("id" in message and self.browser_may_deal)
            mines = _checked(decode_mines, game.level.shape, message["mines"])
            _checked(check_dealt, game.level, game.deal, cell, mines)
        _require(not game.is_over and (action, game.field.face(cell)) != (Action.REVEAL, FLAG))
        self._readings.note(page, message["seconds"])
        try:
            game.apply_move(action, *cell, by_hand=True, seconds=seconds, mines=mines)
        except DealFailed as error:
            self.notice = as_sentence(error)
            raise _Refused from error
        if self.session.is_away:  # a click shows that someone is looking
            self.session.set_away(False)

    def _replace(self, message: Message) -> None:
        session, new_id = self.session, self._new_id(message)
        if message["type"] == "choose":
            size, deal = message.get("level"), _checked(as_deal, message.get("deal"))
            level = None if size is None else _checked(_as_level, size)
            self._correct_clock(message)
            self._naming = _Naming(new_id)
            session.choose(level, deal)
        elif message["type"] == "continue":
            if not session.continue_game(new_id):
                self.scoreboard.forget()
                self.notice = "That game can no longer be continued."
                raise _Refused
        else:
            _require(message["type"] == "restart" or self.game.is_dealt)
            self._naming = _Naming(new_id)
            (session.restart if message["type"] == "restart" else session.retry)()

    def _seen(self, seen: bool, message: Message) -> None:
        is_news = seen == self.session.is_away
        self.scoreboard.forget()  # another notebook may have been played meanwhile
        self.session.set_away(not seen)
        if is_news and message["page"] in self._pages:  # a page that just loaded knows no better
            self._correct_clock(message)

    def _correct_clock(self, message: Message) -> None:
        """Take the browser's time for an event that may have waited long for the kernel."""
        if message.get("game") == self.session.game_id:
            with suppress(TypeError, ValueError):
                self.game.set_elapsed(as_seconds(message.get("seconds")))

    def _records_changed(self) -> None:
        self.scoreboard.forget()
        # Never wait for the lock: two boards on two threads could each hold what the other wants.
        if not self.session.is_away and self.session.lock.acquire(blocking=False):
            try:
                self.on_change()
            finally:
                self.session.lock.release()

    # Checks, which come before any change

    def _cell(self, message: Message) -> Coord:
        row, col = message.get("row"), message.get("col")
        return _checked(as_cell, row, col, self.game.level.shape)

    def _new_id(self, message: Message) -> str:
        id = message.get("id")
        _require(isinstance(id, str) and bool(_ID.fullmatch(id)) and id != self.session.game_id)
        return str(id)


def _checked(check: Callable[..., T], *values: object) -> T:
    try:
        return check(*values)
    except (TypeError, ValueError, IndexError) as error:
        raise _Refused from error


def _require(condition: bool) -> None:
    if not condition:
        raise _Refused


def _as_level(size: Any) -> Level:
    return Level(*size)
