"""The ipywidgets control panel: level and deal, the times, and the top bar."""

from functools import cached_property
from typing import TYPE_CHECKING

import ipywidgets

from ipymines.model.level import LEVELS
from ipymines.play.dealing import DEALS
from ipymines.widget.custom_level import CustomLevel
from ipymines.widget.kit import Kit
from ipymines.widget.scoreboard import Scoreboard
from ipymines.widget.top_bar import TopBar

if TYPE_CHECKING:
    from ipymines.widget.minesweeper import MinesweeperWidget


class Panel:
    """`box` holds the controls, and `card` holds that over the board."""

    def __init__(self, widget: "MinesweeperWidget") -> None:
        self._widget = widget
        self._kit = kit = Kit(widget._answer)
        self._level = self._dropdown("Level", [*LEVELS, "custom"], widget.level.name)
        self._deal = self._dropdown("Deal", list(DEALS), widget.deal)
        self._custom_row = kit.row("ms-custom")
        self._scoreboard = Scoreboard(widget._session, kit)
        self._top_bar = TopBar(widget, kit)
        rows = [
            kit.row("ms-choices", self._level, self._deal),
            self._custom_row,
            self._scoreboard.row,
            self._scoreboard.fold_out,
            self._top_bar.box,
        ]
        layout = kit.keep(ipywidgets.Layout())  # its own, since users may change it
        self.box = kit.make(ipywidgets.VBox, "ipymines ms-panel", children=rows, layout=layout)
        self._shown: object = None
        kit.on_value(self._level, self._level_chosen)
        kit.on_value(self._deal, self._deal_chosen)

    @cached_property
    def card(self) -> ipywidgets.VBox:
        children = [self.box, self._widget]
        return self._kit.make(ipywidgets.VBox, "ipymines ms-card", children=children)

    def refresh(self) -> None:
        """Show the current game. A half-filled form is left alone until the next one."""
        self._deal.value = self._widget.deal
        if self._widget.game is not self._shown:
            self._shown = self._widget.game
            self._level.value = self._widget.level.name
            self._show_custom()
        self._scoreboard.refresh()
        self._top_bar.refresh()

    def show_flag_mode(self) -> None:
        self._top_bar.show_flag_mode()

    def close(self) -> None:
        self._kit.close()

    def _dropdown(self, name: str, values: list[str], value: str) -> ipywidgets.Dropdown:
        options = [(option.capitalize(), option) for option in values]
        return self._kit.make(
            ipywidgets.Dropdown, "ms-field", description=name, options=options, value=value
        )

    def _level_chosen(self) -> None:
        if self._level.value not in ("custom", self._widget.level.name):
            self._widget.level = self._level.value
        self._show_custom()

    def _deal_chosen(self) -> None:
        if self._deal.value != self._widget.deal:
            self._widget.deal = self._deal.value

    def _show_custom(self) -> None:
        wanted = self._level.value == "custom"
        if wanted:
            self._custom.show(self._widget.level)
        self._custom_row.children = self._custom.children if wanted else []

    @cached_property
    def _custom(self) -> CustomLevel:
        return CustomLevel(self._kit, self._widget._session.choose)
