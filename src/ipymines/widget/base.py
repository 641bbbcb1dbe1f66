"""What the game and the replay share: talking to the browser, and being displayed."""

import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from threading import RLock
from typing import Any

import anywidget
import ipywidgets
import traitlets
from IPython.display import display

from ipymines.widget.assets import asset
from ipymines.widget.pacer import Pacer

Message = dict[str, Any]
State = dict[str, Any]

WIDGET_VIEW = "application/vnd.jupyter.widget-view+json"
_PAGES_REMEMBERED = 8


class GridWidget(anywidget.AnyWidget):
    """Sends whole snapshots in `_state`, and answers every message with one.

    src/frontend/types.js describes both. A snapshot names the last message handled from
    each browser page, which is how a page learns that the kernel is not answering.
    """

    _esm = asset("board.js")
    _css = asset("styles.css")
    _state = traitlets.Dict().tag(sync=True, echo_update=False)
    _browser_may_set: tuple[str, ...] = ()
    _CAPTION: str  # of the saved output, lest anyone click a dead board

    def _prepare(self, lock: RLock) -> None:
        """Set up all but the comm, which `_connect` opens once the arguments have passed."""
        self._lock = lock
        self._notice = ""
        self._answered: dict[str, int] = {}
        self._answering = False
        self._pacer = Pacer(self._publish, lambda: self.send({"type": "behind"}))

    def _connect(self) -> None:
        super().__init__(_state=self._full_snapshot())
        self._own_layout = self.layout  # one that the user sets may serve other widgets
        self.on_msg(self._receive)

    # For subclasses

    def _snapshot(self) -> State:
        raise NotImplementedError

    def _handle(self, message: Message) -> None:
        raise NotImplementedError

    def _picture(self) -> str:
        raise NotImplementedError

    def _displayed(self) -> ipywidgets.Widget:
        return self

    # To the browser

    def _refresh(self) -> None:
        with self._lock:
            if self.comm is not None and not self._answering:
                self._pacer.request()

    def _publish(self) -> None:
        with self._lock:
            self._pacer.settle()
            self._state = self._full_snapshot()

    def _full_snapshot(self) -> State:
        return {**self._snapshot(), "notice": self._notice, "answered": dict(self._answered)}

    def _report(self, error: Exception) -> None:
        """Show an error on the board, since hosts show a handler's errors nowhere."""
        traceback.print_exception(error)
        self._notice = f"{type(error).__name__}: {error}"
        self._refresh()

    # From the browser

    @contextmanager
    def _answer(self) -> Iterator[None]:
        """Act for the player: errors are shown, and one snapshot follows."""
        with self._lock:
            nested, self._answering = self._answering, True
            try:
                yield
            except Exception as error:
                self._report(error)
            finally:
                self._answering = nested
            if not nested and self.comm is not None:
                self._publish()

    def _receive(self, _widget: object, message: object, _buffers: object) -> None:
        if not isinstance(message, dict):
            return
        with self._answer():
            page, number = message.get("page"), message.get("number")
            if isinstance(page, str) and type(number) is int:
                self._answered.pop(page, None)
                others = list(self._answered.items())[1 - _PAGES_REMEMBERED :]
                self._answered = dict([*others, (page, number)])
            self._handle(message)

    def set_state(self, sync_data: State) -> None:
        """Take the player's settings from the browser, and put right all else that it wrote."""
        for name, value in sync_data.items():
            if name in self._browser_may_set:
                try:
                    super().set_state({name: value})
                    continue
                except (TypeError, ValueError, traitlets.TraitError):
                    pass
            if name in self.keys:
                self.send_state(name)

    def notify_change(self, change: Any) -> None:
        """An observer that fails is reported, and stops nothing."""
        try:
            super().notify_change(change)
        except Exception as error:
            self._report(error)

    # Display

    def _repr_mimebundle_(self, **kwargs: Any) -> Any:
        data, metadata = super()._repr_mimebundle_(**kwargs) or ({}, {})
        data[WIDGET_VIEW]["model_id"] = self._displayed().model_id
        self._publish()
        # An untrusted notebook shows the text in place of the picture.
        fallback = {"image/svg+xml": self._picture(), "text/plain": f"{self!r}\n{self._CAPTION}"}
        return data | fallback, metadata

    if hasattr(ipywidgets.Widget, "_ipython_display_"):  # ipywidgets 7 ignores the bundle

        def _ipython_display_(self, **kwargs: Any) -> None:
            data, metadata = self._repr_mimebundle_()
            display(data, metadata=metadata, raw=True)  # type: ignore[no-untyped-call]

    def close(self) -> None:
        """Close the widget, and all that it made."""
        if self.comm is not None:
            self._pacer.settle()
            super().close()
            self._own_layout.close()
