"""Making the panel's ipywidgets cheaply, and closing them all together."""

from collections.abc import Callable
from contextlib import AbstractContextManager
from typing import Any

import ipywidgets


class Kit:
    """Every control shares one layout and its kind's style, as each of those costs a comm.

    Their look comes from the CSS classes named `ms-...`. Handlers run inside `answering`.
    """

    def __init__(self, answering: Callable[[], AbstractContextManager[None]]) -> None:
        self._answering = answering
        self._layout = ipywidgets.Layout()
        self._styles: dict[type, ipywidgets.Widget] = {}
        self._made: list[ipywidgets.Widget] = [self._layout]

    def make(self, kind: type, classes: str, **traits: Any) -> Any:
        if kind in self._styles:
            traits["style"] = self._styles[kind]
        widget = self.keep(kind(_dom_classes=classes.split(), **{"layout": self._layout, **traits}))
        if widget.has_trait("style") and kind not in self._styles:
            self._styles[kind] = self.keep(widget.style)
        return widget

    def keep(self, widget: ipywidgets.Widget) -> Any:
        """Close this widget with the rest."""
        self._made.append(widget)
        return widget

    def row(self, classes: str, *children: ipywidgets.Widget) -> ipywidgets.HBox:
        return self.make(ipywidgets.HBox, classes, children=children)

    def text(self, classes: str) -> ipywidgets.HTML:
        return self.make(ipywidgets.HTML, classes)

    def button(
        self, classes: str, name: str, action: Callable[[], None], **traits: Any
    ) -> ipywidgets.Button:
        button = self.make(ipywidgets.Button, f"ms-button {classes}", description=name, **traits)
        button.on_click(self._handler(action))
        return button

    def on_value(self, control: ipywidgets.Widget, action: Callable[[], object]) -> None:
        control.observe(self._handler(action), "value")

    def close(self) -> None:
        while self._made:
            self._made.pop().close()

    def _handler(self, action: Callable[[], object]) -> Callable[[object], None]:
        def handle(_event: object) -> None:
            with self._answering():
                action()

        return handle


def set_class(widget: ipywidgets.DOMWidget, name: str, on: bool) -> None:
    """Add or remove a CSS class."""
    (widget.add_class if on else widget.remove_class)(name)
