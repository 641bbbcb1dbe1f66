"""The ipywidgets control panel: the level, the deal, the top bar and the flag toggle."""

from functools import cached_property
from typing import Any

import ipywidgets

from ipymines.model.level import LEVELS
from ipymines.play.dealing import DEALS


class _SetByTheBoard(ipywidgets.Widget):  # type: ignore[misc]
    """A control whose value the board's script shows, and reads into its queue of requests.

    Sent from here, a value would step back through each choice made while the kernel was busy.
    """

    def send_state(self, key: Any = None) -> None:
        if key not in ("index", "value"):
            super().send_state(key)


class _Menu(_SetByTheBoard, ipywidgets.Dropdown):  # type: ignore[misc]
    pass


class _Toggle(_SetByTheBoard, ipywidgets.ToggleButton):  # type: ignore[misc]
    pass


class Panel:
    """`box` holds the controls, and `card` holds that and the board.

    A view of `board` inside `box` draws the times and the top bar, so those share the board's
    state even while the kernel is busy, with no link between models.
    """

    def __init__(self, board: ipywidgets.Widget) -> None:
        self._board = board
        self._layout = ipywidgets.Layout()  # shared, as each costs a comm
        self._made: list[ipywidgets.Widget] = [self._layout]
        self._level = self._menu("Level", [*LEVELS, "custom"], board.level.name)
        self._deal = self._menu("Deal", list(DEALS), board.deal)
        self._flag = self._make(
            _Toggle,
            "ms-button ms-icon ms-flag",
            description="Flag mode",
            tooltip="Flag mode: a click places a flag",
            value=board.flag_mode,
        )
        bar = self._make(ipywidgets.Box, "ms-slot", children=[board])
        self._made.append(layout := ipywidgets.Layout())  # its own, since users may change it
        children = [self._level, self._deal, bar, self._flag]
        self.box = self._make(
            ipywidgets.VBox, "ipymines ms-panel", children=children, layout=layout
        )
        self._level.observe(self._level_set, "value")
        self._deal.observe(self._deal_set, "value")
        self._flag.observe(self._flag_set, "value")

    @cached_property
    def card(self) -> ipywidgets.VBox:
        return self._make(ipywidgets.VBox, "ipymines ms-card", children=[self.box, self._board])

    def refresh(self) -> None:
        self._level.value = self._board.level.name
        self._deal.value = self._board.deal
        self._flag.value = self._board.flag_mode

    def close(self) -> None:
        while self._made:
            self._made.pop().close()

    def _make(self, kind: type, classes: str, **traits: Any) -> Any:
        widget = kind(_dom_classes=classes.split(), **{"layout": self._layout, **traits})
        self._made += [widget.style, widget] if widget.has_trait("style") else [widget]
        return widget

    def _menu(self, name: str, values: list[str], value: str) -> ipywidgets.Dropdown:
        options = [(option.capitalize(), option) for option in values]
        classes = f"ms-field ms-{name.lower()}-field"
        return self._make(_Menu, classes, description=name, options=options, value=value)

    # Python, too, may set the controls.

    def _level_set(self, change: Any) -> None:
        if change.new not in ("custom", self._board.level.name):
            self._board.level = change.new

    def _deal_set(self, change: Any) -> None:
        if change.new != self._board.deal:
            self._board.deal = change.new

    def _flag_set(self, change: Any) -> None:
        if change.new != self._board.flag_mode:
            self._board.flag_mode = change.new
