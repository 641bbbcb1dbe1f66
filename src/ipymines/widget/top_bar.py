"""The panel's last row: mines left, the timer, pause, restart and the flag toggle."""

from typing import TYPE_CHECKING

import anywidget
import ipywidgets
import traitlets

from ipymines.widget.assets import asset
from ipymines.widget.kit import Kit, set_class
from ipymines.widget.snapshot import clock_state

if TYPE_CHECKING:
    from ipymines.widget.minesweeper import MinesweeperWidget


class Timer(anywidget.AnyWidget):
    """Ticks in the browser from the last reading. Each new view asks for a fresh one."""

    _esm = asset("timer.js")
    _css = asset("styles.css")  # Colab gives each output a page of its own
    _clock = traitlets.Dict().tag(sync=True)


class TopBar:
    def __init__(self, widget: "MinesweeperWidget", kit: Kit) -> None:
        self._widget = widget
        self._mines = kit.text("ms-mines")
        self._timer = kit.make(Timer, "ms-clock", _clock=clock_state(widget.game))
        self._timer.on_msg(self._timer_shown)
        self._pause = kit.button("ms-icon ms-pause", "Pause", self._toggle, tooltip="Pause (P)")
        restart = kit.button(
            "ms-icon ms-restart", "Restart", widget.new_game, tooltip="Restart (N)"
        )
        self._flag = kit.make(
            ipywidgets.ToggleButton,
            "ms-button ms-icon ms-flag",
            description="Flag mode",
            tooltip="Flag mode: a click places a flag",
            value=widget.flag_mode,
        )
        self._flag.observe(lambda change: setattr(widget, "flag_mode", change.new), "value")
        kit.keep(ipywidgets.jsdlink((self._flag, "value"), (widget, "_flag_toggle")))
        self.box = kit.row("ms-bar", self._mines, self._timer, self._pause, restart, self._flag)
        self._shown: object = None

    def refresh(self) -> None:
        game = self._widget.game
        self._mines.value = f'{game.mines_left}<span class="ms-unseen"> mines left</span>'
        set_class(self._pause, "mod-active", game.is_covered)
        clock = clock_state(game)
        # A running clock needs no news, so a move costs the timer no message.
        shown = game, clock["running"] or clock
        if shown != self._shown:
            self._shown, self._timer._clock = shown, clock

    def show_flag_mode(self) -> None:
        self._flag.value = self._widget.flag_mode

    def _toggle(self) -> None:
        self._widget.paused = not self._widget.game.is_covered

    def _timer_shown(self, *_: object) -> None:
        with self._widget._answer():
            self._shown = None
