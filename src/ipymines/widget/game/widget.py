"""The game as a widget."""

import math
import time
from numbers import Real

import ipywidgets
import traitlets
from numpy.typing import ArrayLike

from ipymines.analysis.running.bot_runner import Bot, take_turns
from ipymines.model import picture
from ipymines.model.level import DEFAULT_LEVEL, Level, as_level
from ipymines.model.words import quoted
from ipymines.play.dealing import as_deal
from ipymines.play.game import Game
from ipymines.play.moves import Status
from ipymines.session.interrupts import HeldInterrupts
from ipymines.session.session import Playable, Session
from ipymines.solver.counting.odds import Odds
from ipymines.widget.base import GridWidget
from ipymines.widget.game.advisor import Model
from ipymines.widget.game.controller import Controller
from ipymines.widget.game.panel import Panel
from ipymines.widget.game.snapshots import Snapshots, setup_of
from ipymines.widget.traits import CellSize, Live, Switch, as_bool
from ipymines.widget.wire import Message, Snapshot

_SWITCHES = ("flag_mode", "show_probabilities")
_LIVE = ("level", "deal", *_SWITCHES, "overlay", "mines_left", "paused", "status")
_UNASKED = ("sync", "seen", "clock", "judge")  # requests that the player does not make


class MinesweeperWidget(GridWidget):
    """Minesweeper for a notebook: leave it as a cell's last line.

    `level` is a name, a `Level`, a `Board`, a `Position` or a `Game`. `seed` makes the games
    repeatable. `deal` is `"safe"`, `"opening"` (the default) or `"no-guess"`. With
    `controls=False` the board appears without its panel. With `instant=False` the mines stay
    in the kernel, and every move waits for it. The other arguments set the traits of the same
    names.
    """

    _CAPTION = "Run this cell to play"

    click_to_chord = Switch(help="Whether one click on a number chords.").tag(sync=True)
    cell_size = CellSize(help="A cell's side in pixels, or None.").tag(sync=True)
    _setup = traitlets.Dict().tag(sync=True, echo_update=False)
    _browser_may_set = _SWITCHES  # through `jslink`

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
        overlay: ArrayLike | Model | None = None,
    ) -> None:
        self._controls, instant = as_bool(controls, "controls"), as_bool(instant, "instant")
        self._session = Session(level, seed=seed, deal=deal)
        self._controller = Controller(self._session, instant=instant)
        self._snapshots = Snapshots(self._controller)
        self._prepare(self._session.lock)
        self._panel: Panel | None = None
        try:
            self.flag_mode, self.click_to_chord = flag_mode, click_to_chord
            self.cell_size, self.show_probabilities = cell_size, show_probabilities
            self.overlay = overlay
        except (TypeError, ValueError):
            self._session.close()
            raise
        self._setup = setup_of(self._controller, self._controls)
        self._announced = {name: getattr(self, name) for name in _LIVE}
        self._number = self._session.number
        self._controller.on_change = self._changed
        self._connect()

    @property
    def game(self) -> Game:
        """The live game, which mouse and code share. Restarting replaces it."""
        return self._session.game

    @property
    def panel(self) -> ipywidgets.VBox:
        """The ipywidgets control panel, for layouts of your own."""
        return self._built_panel().box

    def new_game(self) -> None:
        """Deal a new board, zero the timer and return to reveal mode."""
        self._session.restart()

    def autoplay(self, bot: Bot, delay: float = 0.1) -> None:
        """Let a bot play the live game, a move every `delay` seconds, until it ends.

        A restart stops it. So does an interrupt, which is raised once the move in hand is made.
        """
        if not isinstance(delay, Real):
            raise TypeError(f"delay must be a number of seconds, not {quoted(delay)}")
        if not 0 <= float(delay) < math.inf:
            raise ValueError(f"delay must be 0 or more seconds, not {delay}")
        game = self.game
        with HeldInterrupts() as held:
            try:
                for _ in take_turns(bot, game, around=held.allowed):
                    if not game.is_over:
                        with held.allowed():
                            time.sleep(delay)
                    if self.game is not game:
                        break
            finally:
                self._publish()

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
        self._session.choose(level=as_level(level))

    @Live
    def deal(self) -> str:
        """How new games are dealt. Setting it starts one."""
        return self._session.deal

    @deal.setter
    def _set_deal(self, deal: str) -> None:
        self._session.choose(deal=as_deal(deal))

    @Live
    def status(self) -> Status:
        """`"ready"`, `"playing"`, `"won"` or `"lost"`."""
        return self.game.status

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
        return self._controller.flag_mode

    @flag_mode.setter
    def _set_flag_mode(self, on: bool) -> None:
        self._controller.set_flag_mode(as_bool(on, "flag_mode"))

    @Live
    def show_probabilities(self) -> bool:
        """Whether covered cells show their odds."""
        return self._controller.advisor.wants_odds

    @show_probabilities.setter
    def _set_show_probabilities(self, on: bool) -> None:
        self._controller.switch_odds(as_bool(on, "show_probabilities"))

    flag_mode.tag(sync=True)
    show_probabilities.tag(sync=True)

    @Live
    def overlay(self) -> Odds | Model | None:
        """Your own number for each cell, or a function from a `Position` to them, or None."""
        return self._controller.advisor.overlay

    @overlay.setter
    def _set_overlay(self, values: ArrayLike | Model | None) -> None:
        with self._lock:
            self._controller.advisor.set_overlay(values)
            self._controller.changed()

    # Following the game

    def _changed(self) -> None:
        if self._number != self._session.number:
            self._number, self._notice = self._session.number, ""
        if self._panel:
            self._panel.refresh()
        self._refresh()
        self._announce()

    def _announce(self) -> None:
        """Tell observers of the live traits. An observer may itself change the game."""
        for name in _LIVE:
            old, new = self._announced[name], getattr(self, name)
            if (old is not new) if name == "overlay" else (old != new):
                self._announced[name] = new
                if self._answering and name in self._trait_notifiers:
                    self._throttle.request()  # the answer must not wait for a slow observer
                self._notify_trait(name, old, new)

    def _handle(self, message: Message) -> bool:
        if message["type"] not in _UNASKED:
            self._notice = ""
        return self._controller.handle(message)

    def _snapshot(self) -> Snapshot:
        return self._snapshots.take()

    def _publish(self) -> None:
        with self._lock:
            super()._publish()
            if self.comm is not None:
                self._session.shelf.keep(self.game)  # after the answer, which must not wait

    # Display

    def _built_panel(self) -> Panel:
        with self._lock:
            self._panel = self._panel or Panel(self._controller, self)
            return self._panel

    def _displayed(self) -> ipywidgets.Widget:
        return self._built_panel().card if self._controls else self

    def _picture(self) -> str:
        game = self.game
        faces = game.position.rows if game.is_over else game.faces  # a loss spoils nothing
        return picture.draw(faces, start=game.start_mark, caption=self._CAPTION)

    def __repr__(self) -> str:
        return f"<MinesweeperWidget {self.level}: {self.status}>"
