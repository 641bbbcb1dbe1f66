"""The game as a widget."""

import math
import time
from numbers import Real

import ipywidgets
import traitlets
from numpy.typing import ArrayLike

from ipymines.analysis.bot_runner import Bot, take_turns
from ipymines.analysis.judging import Odds
from ipymines.model import picture
from ipymines.model.board import Board
from ipymines.model.level import DEFAULT_LEVEL, Level, as_level
from ipymines.model.shading import as_overlay
from ipymines.play.dealing import as_deal
from ipymines.play.game import Game
from ipymines.play.moves import Status
from ipymines.records.record import Aid
from ipymines.session.interrupts import HeldInterrupts
from ipymines.session.session import Session
from ipymines.widget import commands
from ipymines.widget.advisor import Advisor
from ipymines.widget.base import GridWidget, Message, State
from ipymines.widget.panel import Panel
from ipymines.widget.review import Replay
from ipymines.widget.snapshot import grid_state, play_state
from ipymines.widget.traits import CellSize, Live, Switch, as_bool

_LIVE = ("level", "deal", "overlay", "mines_left", "paused", "status")


class MinesweeperWidget(GridWidget):
    """Minesweeper for a notebook: leave it as a cell's last line.

    `level` is a name, a `Level`, a `Board` or a `Game`. `seed` makes the games repeatable.
    `deal` is `"safe"`, `"opening"` (the default) or `"no-guess"`. With `controls=False` the
    board appears without its panel. The other arguments set the traits of the same names.
    """

    _CAPTION = "Run this cell to play"

    flag_mode = Switch(help="Whether a left click flags.").tag(sync=True)
    click_to_chord = Switch(help="Whether one click on a number chords.").tag(sync=True)
    show_probabilities = Switch(help="Whether covered cells show their odds.").tag(sync=True)
    cell_size = CellSize(help="A cell's side in pixels, or None.").tag(sync=True)

    # The browser's own copy of the panel's flag toggle, which is right even while we are busy.
    _flag_toggle = traitlets.Bool(None, allow_none=True).tag(sync=True, echo_update=False)
    _browser_may_set = ("flag_mode", "show_probabilities", "_flag_toggle")

    def __init__(
        self,
        level: str | Level | Board | Game = DEFAULT_LEVEL,
        *,
        seed: int | None = None,
        deal: str | None = None,
        controls: bool = True,
        flag_mode: bool = False,
        click_to_chord: bool = False,
        cell_size: int | None = None,
        show_probabilities: bool = False,
        overlay: ArrayLike | None = None,
    ) -> None:
        self._controls = as_bool(controls, "controls")
        self._session = Session(level, seed=seed, deal=deal)
        self._prepare(self._session.lock)
        self._panel: Panel | None = None
        self._advisor = Advisor(self.game)
        self._replay: Replay | None = None
        self._warning = ""
        self._announced = {name: getattr(self, name) for name in _LIVE}
        try:
            self.flag_mode, self.click_to_chord = flag_mode, click_to_chord
            self.cell_size, self.overlay = cell_size, overlay
            self.show_probabilities = show_probabilities
        except (TypeError, ValueError):
            self._session.close()
            raise
        self._session.on_change = self._game_changed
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

        An interrupt, or a restart, stops it between moves.
        """
        if not isinstance(delay, Real):
            raise TypeError(f"delay must be a number of seconds, not {delay!r}")
        if not 0 <= float(delay) < math.inf:
            raise ValueError(f"delay must be 0 or more seconds, not {delay}")
        game = self.game
        with HeldInterrupts() as held:
            for _ in take_turns(bot, game, around=held.allowed):
                if not game.is_over:
                    with held.allowed():
                        time.sleep(delay)
                if self.game is not game:
                    break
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
        if as_bool(paused, "paused"):
            self.game.pause()
        else:
            self.game.resume()

    @Live
    def overlay(self) -> Odds | None:
        """Your own number for each cell, to shade this game's board with, or None."""
        return self._advisor.overlay

    @overlay.setter
    def _set_overlay(self, values: ArrayLike | None) -> None:
        with self._lock:
            overlay = None if values is None else as_overlay(values, self.game.level.shape)
            self._advisor.overlay = overlay
            if overlay is not None:
                self._session.aid(Aid.ODDS)
            self._game_changed()

    # Following the game

    @traitlets.observe("show_probabilities")
    def _odds_switched(self, _change: object) -> None:
        with self._lock:
            if self.show_probabilities:
                self._session.aid(Aid.ODDS)
            self._refresh()

    @traitlets.observe("flag_mode")
    def _flag_mode_switched(self, _change: object) -> None:
        if self._panel:
            self._panel.show_flag_mode()

    def _game_changed(self) -> None:
        if self._advisor.game is not self.game:
            self._advisor = Advisor(self.game)
            self._notice = self._warning = ""
            self.flag_mode = False
        if not self.game.is_over:
            self._replay = None
        if self.show_probabilities and self.status is Status.PLAYING:
            self._session.aid(Aid.ODDS)
        self._refresh()
        self._announce()

    def _announce(self) -> None:
        """Tell observers of the live traits. An observer may itself change the game."""
        for name in _LIVE:
            old, new = self._announced[name], getattr(self, name)
            if (old is not new) if name == "overlay" else (old != new):
                self._announced[name] = new
                if self._answering and name in self._trait_notifiers:
                    self._publish()  # the player's move must not wait for a slow observer
                self._notify_trait(name, old, new)

    def _handle(self, message: Message) -> None:
        commands.obey(self, message)

    def _publish(self) -> None:
        with self._lock:
            if self._panel:
                self._panel.refresh()
            super()._publish()

    def _snapshot(self) -> State:
        session = self._session
        with self.game.lock:  # another thread's move must not fall between these readings
            session.catch_up()
            play = play_state(self.game, session.number, session.ending)
            marks, overlay, advice = self._advisor.advice(self.show_probabilities)
            faces = self.game.faces
        self._warning = session.scorebook.take_warning() or self._warning
        grid = self._replay.state() if self._replay else grid_state(faces, marks, overlay)
        return {**grid, "play": play | {"advice": advice, "warning": self._warning}}

    # Display

    def _built_panel(self) -> Panel:
        with self._lock:
            if self._panel is None:
                self._panel = Panel(self)
                self._refresh()
            return self._panel

    def _displayed(self) -> ipywidgets.Widget:
        return self._built_panel().card if self._controls else self

    def _picture(self) -> str:
        game = self.game
        faces = game.position.rows if game.is_over else game.faces  # a loss spoils nothing
        return picture.draw(faces, start=game.start_mark, caption=self._CAPTION)

    def __repr__(self) -> str:
        return f"<MinesweeperWidget {self.level}: {self.status}>"
