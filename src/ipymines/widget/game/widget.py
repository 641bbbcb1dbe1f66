"""The game as a widget."""

from __future__ import annotations  # which keeps the signature short for `?`

import math
import time
from collections import deque
from collections.abc import Iterator
from numbers import Real
from typing import TYPE_CHECKING, Any

import ipywidgets
import traitlets

from ipymines.model import picture
from ipymines.model.checks import as_bool
from ipymines.model.level import DEFAULT_LEVEL, Level, as_level
from ipymines.model.position import Position
from ipymines.model.words import quoted
from ipymines.play.dealing import as_deal
from ipymines.play.game import Game
from ipymines.play.moves import Status
from ipymines.session.interrupts import DelayedInterrupts
from ipymines.session.scorebook import WhoseRecords, scorebook_of
from ipymines.session.session import LOCK, Playable, Session
from ipymines.widget.base import GridWidget
from ipymines.widget.game.page import game_page
from ipymines.widget.game.panel import Panel
from ipymines.widget.game.referee import Refused
from ipymines.widget.game.server import BoardServer
from ipymines.widget.game.shader import Model
from ipymines.widget.game.snapshot import setup_of
from ipymines.widget.traits import CellSize, Live, Switch
from ipymines.widget.wire import Message, Snapshot

if TYPE_CHECKING:
    from numpy.typing import ArrayLike

    from ipymines.analysis.running.answers import Bot
    from ipymines.model.formats.files import FilePath
    from ipymines.solver.counting.odds import Odds

_SWITCHES = ("flag_mode", "show_probabilities")
_LIVE = ("level", "deal", *_SWITCHES, "overlay", "mines_left", "paused", "status")


class MinesweeperWidget(GridWidget):
    """Minesweeper for a notebook: leave it as a cell's last line.

    `level` is `"easy"`, `"medium"`, `"hard"`, `"beginner"`, `"intermediate"` or `"expert"`, or
    a `Level`, `Board`, `Position` or `Game`. `seed` makes the games repeatable. `deal` is
    `"no-guess"`, `"opening"` or `"safe"`: by default no-guess, but opening with a seed or on a
    custom level. With `controls=False` the board appears without its panel. With `instant=False`
    the mines stay in the kernel, and every move waits for it. `records` is a `Records`, or False
    to use no file. The other arguments set the traits of the same names.
    """

    _CAPTION = "Run this cell to play"

    click_to_chord = Switch(help="Whether one click on a number chords.").tag(sync=True)
    cell_size = CellSize(help="A cell's side in pixels, or None.").tag(sync=True)
    _setup = traitlets.Dict().tag(sync=True, echo_update=False)
    _browser_may_set = (*_SWITCHES, "click_to_chord")  # by `jslink`, or the switch in Help

    def __init__(
        self,
        level: Playable = DEFAULT_LEVEL,
        *,
        seed: int | None = None,
        deal: str | None = None,
        controls: bool = True,
        instant: bool = True,
        records: WhoseRecords = None,
        flag_mode: bool = False,
        click_to_chord: bool = False,
        cell_size: int | None = None,
        show_probabilities: bool = False,
        overlay: ArrayLike | Model | None = None,
    ) -> None:
        self._controls, instant = as_bool(controls, "controls"), as_bool(instant, "instant")
        scorebook = scorebook_of(records)
        self._session = Session(level, scorebook, seed=seed, deal=deal)
        self._server = BoardServer(self._session, instant=instant)
        self._prepare()
        self._panel: Panel | None = None
        try:
            self.flag_mode, self.click_to_chord = flag_mode, click_to_chord
            self.cell_size, self.show_probabilities = cell_size, show_probabilities
            self.overlay = overlay
        except (TypeError, ValueError):
            self._session.close()
            raise
        self._setup = setup_of(self._session, controls=self._controls, instant=instant) | {
            "records": scorebook.browser_key() if instant else None,
            "oldRecords": scorebook.old_browser_key(),
            "recordsPersist": scorebook.persists,
        }
        self._announced = {name: getattr(self, name) for name in _LIVE}
        self._announced_game, self._announced_field = self.game, self._session.log.field
        self._news: deque[tuple[str, Any, Any]] = deque()
        self._session.on_change = self._changed
        self._connect()
        scorebook.ranked.watchers.append(self._records_changed)
        self._send_scores()  # now, as a long cell may follow

    @property
    def game(self) -> Game:
        """The live game, which mouse and code share. Restarting replaces it."""
        return self._session.game

    @property
    def panel(self) -> ipywidgets.VBox:
        """The ipywidgets control panel, for layouts of your own."""
        return self._built_panel().box

    def new_game(self, what: Playable | None = None) -> None:
        """Start another game of this level, or else `what`: a level, Board, Position or Game."""
        if what is None:
            self._session.restart()
        else:
            self._session.begin(what)

    def autoplay(self, bot: Bot, delay: float = 0.1) -> None:
        """Let a bot play the live game, a move every `delay` seconds, until it ends.

        A restart stops it. So does an interrupt, which is raised once the move in hand is made.
        """
        if not isinstance(delay, Real):
            raise TypeError(f"delay must be a number of seconds, not {quoted(delay)}")
        if not 0 <= float(delay) < math.inf:
            raise ValueError(f"delay must be 0 or more seconds, not {delay}")
        try:
            with DelayedInterrupts() as interrupts:
                game = self._server.bots_game = self.game
                self._refresh()
                from ipymines.analysis.running.bot_runner import take_turns  # loads NumPy

                for _ in take_turns(bot, game, around=interrupts.allowed):
                    if not game.is_over:
                        with interrupts.allowed():
                            time.sleep(delay)
                    if self.game is not game:
                        break
        except KeyboardInterrupt as interrupt:
            # IPython prints this in place of a traceback, which would be all ours.
            vars(interrupt)["_render_traceback_"] = lambda: ["The bot was stopped."]
            raise
        finally:
            self._server.bots_game = None
            self._publish()

    def save_html(self, path: FilePath) -> None:
        """Write one file that plays offline: this board afresh, or before the deal, new games."""
        from ipymines.model.formats import files

        with LOCK:
            page = game_page(self.game, self._session.chosen_deal, self._settings())
        files.write(path, page.encode())

    def close(self) -> None:
        """Close the widget and its panel. The game itself lives on."""
        if self.comm is not None:
            self._session.scorebook.ranked.watchers.remove(self._records_changed)
            self._session.close()
            if self._panel:
                self._panel.close()
        super().close()

    # Traits that mirror the game

    @Live
    def level(self) -> Level:
        """The current game's level. Setting a name or a `Level` starts a new game."""
        return self.game.level

    @level.setter
    def _set_level(self, level: str | Level) -> None:
        self._session.begin(as_level(level))

    @Live
    def deal(self) -> str:
        """How new games are dealt. Setting it starts one."""
        return self._session.deal

    @deal.setter
    def _set_deal(self, deal: str) -> None:
        with LOCK:
            self._session.chosen_deal = as_deal(deal)
            self._session.start_another()

    @Live
    def status(self) -> Status:
        """`"ready"`, `"playing"`, `"won"` or `"lost"`."""
        return self.game.status

    @Live
    def position(self) -> Position:
        """All that the player knows. Observers hear of every move, undo and new game."""
        return self.game.position

    @Live
    def mines_left(self) -> int:
        """Mines minus flags."""
        return self.game.mines_left

    @Live
    def paused(self) -> bool:
        """Whether the clock is stopped."""
        return self.game.paused

    @paused.setter
    def _set_paused(self, paused: bool) -> None:
        (self.game.pause if as_bool(paused, "paused") else self.game.resume)()

    @Live
    def flag_mode(self) -> bool:
        """Whether a left click flags."""
        return self._server.flag_mode

    @flag_mode.setter
    def _set_flag_mode(self, on: bool) -> None:
        with LOCK:
            self._server.flag_mode = as_bool(on, "flag_mode")
            self._session.on_change()

    @Live
    def show_probabilities(self) -> bool:
        """Whether covered cells show their odds."""
        return self._server.shader.wants_odds

    @show_probabilities.setter
    def _set_show_probabilities(self, on: bool) -> None:
        with LOCK:
            self._server.shader.switch_odds(as_bool(on, "show_probabilities"))
            self._session.on_change()

    flag_mode.tag(sync=True)
    show_probabilities.tag(sync=True)

    @Live
    def overlay(self) -> Odds | Model | None:
        """Your own number for each cell, or a function from a `Position` to them, or None."""
        return self._server.shader.overlay

    @overlay.setter
    def _set_overlay(self, values: ArrayLike | Model | None) -> None:
        with LOCK:
            self._server.shader.set_overlay(values, self.game)
            self._session.on_change()

    # Following the game

    def _changed(self) -> None:
        if self._announced_game is not self.game:
            self._announced_game, self._notice = self.game, ""
            self._server.leave_game()
        if self._panel:
            self._panel.refresh()
        self._refresh()
        is_telling = bool(self._news)  # if an observer has changed the game, that news must wait
        self._news += self._gather_news()
        if self._news and not is_telling:
            self._tell_news()

    def _gather_news(self) -> Iterator[tuple[str, Any, Any]]:
        """Each live trait that has changed, with its old and new values."""
        old_field, self._announced_field = self._announced_field, self._session.log.field
        if old_field is not self._announced_field and self._is_observed("position"):
            old = Position(tuple(old_field.rows), self._announced["level"].mines)
            yield "position", old, self.position
        for name in _LIVE:
            old, new = self._announced[name], getattr(self, name)
            if (old is not new) if name == "overlay" else (old != new):
                self._announced[name] = new
                yield name, old, new

    def _tell_news(self) -> None:
        if self._answering and any(self._is_observed(name) for name, *_ in self._news):
            self._throttle.request()  # the answer must not wait for a slow observer
        try:
            while self._news:
                self._notify_trait(*self._news[0])
                self._news.popleft()
        finally:
            self._news.clear()

    def _is_observed(self, name: str) -> bool:
        notifiers = self._trait_notifiers
        return any(any(notifiers.get(key, {}).values()) for key in (name, traitlets.All))

    def _records_changed(self) -> None:
        self._server.scores.forget()
        if self._session.is_in_sight and self._answered:  # else no page has ever shown it
            self._refresh()

    # Talking to the browser

    def _handle(self, message: Message) -> bool:
        try:
            answer = self._server.handle(message, self._settings())
        except Refused as refusal:
            self._notice = str(refusal)
            self._server.scores.forget()
            return False
        return answer is None or self._reply(message, answer)

    def _publish(self) -> None:
        with LOCK:
            if self.comm is not None:
                self._session.save()  # first, as a page drops its own copy on the answer
                self._send_scores()
            super()._publish()

    def _send_again(self) -> None:
        self._server.scores.forget()
        self._session.scorebook.save_unsaved()
        super()._send_again()

    def _send_scores(self) -> None:
        if scores := self._server.scores.news():
            self.send({"type": "scores", "scores": scores})

    def _snapshot(self) -> Snapshot:
        return self._server.snapshot()

    def _settings(self) -> Message:
        return {"click_to_chord": self.click_to_chord, "cell_size": self.cell_size}

    # Display

    def _built_panel(self) -> Panel:
        with LOCK:
            self._panel = self._panel or Panel(self)
            return self._panel

    def _displayed(self) -> ipywidgets.Widget:
        return self._built_panel().card if self._controls else self

    def _picture(self) -> str:
        game = self.game
        faces = game.position.rows if game.is_over else game.recorder.faces  # a loss spoils nothing
        return picture.draw(faces, start=self._session.log.start_mark, caption=self._CAPTION)

    def __repr__(self) -> str:
        return f"<MinesweeperWidget {self.level}: {self.status}>"
