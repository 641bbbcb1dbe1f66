"""The game as a widget."""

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
from ipymines.session.interrupts import HeldInterrupts
from ipymines.session.session import LOCK, Playable
from ipymines.widget.base import GridWidget
from ipymines.widget.game.advisor import Advisor, Model
from ipymines.widget.game.page import game_page
from ipymines.widget.game.panel import Panel
from ipymines.widget.game.referee import Referee
from ipymines.widget.game.session import WidgetSession
from ipymines.widget.game.snapshot import setup_of, snapshot_of
from ipymines.widget.traits import CellSize, Live, Switch
from ipymines.widget.wire import Message, Snapshot

if TYPE_CHECKING:
    from numpy.typing import ArrayLike

    from ipymines.analysis.running.bot_runner import Bot
    from ipymines.model.formats.files import FilePath
    from ipymines.solver.counting.odds import Odds

_SWITCHES = ("flag_mode", "show_probabilities")
_LIVE = ("level", "deal", *_SWITCHES, "overlay", "mines_left", "paused", "status")


class MinesweeperWidget(GridWidget):
    """Minesweeper for a notebook: leave it as a cell's last line.

    `level` is `"easy"`, `"medium"`, `"hard"`, `"beginner"`, `"intermediate"` or `"expert"`, or
    a `Level`, `Board`, `Position` or `Game`. `seed` makes the games repeatable. `deal` is
    `"safe"`, `"opening"` (the default) or `"no-guess"`. With `controls=False` the board appears
    without its panel. With `instant=False` the mines stay in the kernel, and every move waits
    for it. The other arguments set the traits of the same names.
    """

    __all__ = (
        *(*_LIVE, "position", "click_to_chord", "cell_size"),
        *("game", "panel", "new_game", "autoplay", "save_html"),
    )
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
        flag_mode: bool = False,
        click_to_chord: bool = False,
        cell_size: int | None = None,
        show_probabilities: bool = False,
        overlay: "ArrayLike | Model | None" = None,
    ) -> None:
        self._controls, instant = as_bool(controls, "controls"), as_bool(instant, "instant")
        self._session = WidgetSession(level, seed=seed, deal=deal, instant=instant)
        self._advisor = Advisor(self._session)
        self._referee = Referee(self._session, self._advisor)
        self._prepare()
        self._panel: Panel | None = None
        try:
            self.flag_mode, self.click_to_chord = flag_mode, click_to_chord
            self.cell_size, self.show_probabilities = cell_size, show_probabilities
            self.overlay = overlay
        except (TypeError, ValueError):
            self._session.close()
            raise
        self._setup = setup_of(self._session, self._controls)
        self._announced = {name: getattr(self, name) for name in _LIVE}
        self._announced_field = self.game.field
        self._news: deque[tuple[str, Any, Any]] = deque()
        self._session.on_change, self._session.on_behind = self._changed, self._ask_for_sync
        self._connect()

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

    def autoplay(self, bot: "Bot", delay: float = 0.1) -> None:
        """Let a bot play the live game, a move every `delay` seconds, until it ends.

        A restart stops it. So does an interrupt, which is raised once the move in hand is made.
        """
        if not isinstance(delay, Real):
            raise TypeError(f"delay must be a number of seconds, not {quoted(delay)}")
        if not 0 <= float(delay) < math.inf:
            raise ValueError(f"delay must be 0 or more seconds, not {delay}")
        try:
            with HeldInterrupts() as held, self._session.lent_to_a_bot() as game:
                from ipymines.analysis.running.bot_runner import take_turns  # loads NumPy

                for _ in take_turns(bot, game, around=held.allowed):
                    if not game.is_over:
                        with held.allowed():
                            time.sleep(delay)
                    if self.game is not game:
                        break
        except KeyboardInterrupt as interrupt:
            # IPython prints this in place of a traceback, which would be all ours.
            vars(interrupt)["_render_traceback_"] = lambda: ["The bot was stopped."]
            raise
        finally:
            self._publish()

    def save_html(self, path: "FilePath") -> None:
        """Write one file that plays offline: this board afresh, or before the deal, new games."""
        from ipymines.model.formats import files

        files.write(path, self._page().encode())

    def close(self) -> None:
        """Close the widget and its panel. The game itself lives on."""
        if self.comm is not None:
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
        self._session.restart(as_deal(deal))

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
        """Whether the clock is held."""
        return self.game.paused

    @paused.setter
    def _set_paused(self, paused: bool) -> None:
        (self.game.pause if as_bool(paused, "paused") else self.game.resume)()

    @Live
    def flag_mode(self) -> bool:
        """Whether a left click flags."""
        return self._session.current.flag_mode

    @flag_mode.setter
    def _set_flag_mode(self, on: bool) -> None:
        self._session.set_flag_mode(as_bool(on, "flag_mode"))

    @Live
    def show_probabilities(self) -> bool:
        """Whether covered cells show their odds."""
        return self._advisor.wants_odds

    @show_probabilities.setter
    def _set_show_probabilities(self, on: bool) -> None:
        with LOCK:
            self._advisor.switch_odds(as_bool(on, "show_probabilities"))

    flag_mode.tag(sync=True)
    show_probabilities.tag(sync=True)

    @Live
    def overlay(self) -> "Odds | Model | None":
        """Your own number for each cell, or a function from a `Position` to them, or None."""
        return self._advisor.overlay

    @overlay.setter
    def _set_overlay(self, values: "ArrayLike | Model | None") -> None:
        with LOCK:
            self._advisor.set_overlay(values)

    # Following the game

    @property
    def _notice(self) -> str:
        return self._session.current.notice

    @_notice.setter
    def _notice(self, notice: str) -> None:
        self._session.current.notice = notice

    def _changed(self) -> None:
        if self._panel:
            self._panel.refresh()
        self._refresh()
        is_telling = bool(self._news)  # and an observer has changed the game: that news must wait
        self._news += self._gather_news()
        if self._news and not is_telling:
            self._tell_news()

    def _gather_news(self) -> Iterator[tuple[str, Any, Any]]:
        """Each live trait that has changed, with its old and new values."""
        old_field, self._announced_field = self._announced_field, self.game.field
        if old_field is not self.game.field and self._is_observed("position"):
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

    def _handle(self, message: Message) -> bool:
        if message["type"] == "page" and self.game.is_over:  # until then the layout may be secret
            self.send({"type": "page", "page": message["page"], "html": self._page()})
            return True
        return self._referee.handle(message)

    def _catch_up(self) -> None:
        self._session.catch_up()
        self._session.shelve()

    def _snapshot(self) -> Snapshot:
        return snapshot_of(self._session, self._advisor)

    def _page(self) -> str:
        with LOCK:
            traits = {"click_to_chord": self.click_to_chord, "cell_size": self.cell_size}
            return game_page(self.game, self.deal, traits)

    # Display

    def _built_panel(self) -> Panel:
        with LOCK:
            self._panel = self._panel or Panel(self._session, self)
            return self._panel

    def _displayed(self) -> ipywidgets.Widget:
        return self._built_panel().card if self._controls else self

    def _picture(self) -> str:
        game = self.game
        faces = game.position.rows if game.is_over else game.faces  # a loss spoils nothing
        return picture.draw(faces, start=game.start_mark, caption=self._CAPTION)

    def __repr__(self) -> str:
        return f"<MinesweeperWidget {self.level}: {self.status}>"
