"""What all our widgets share: talking to the browser, and being displayed."""

import sys
import traceback
from collections.abc import Callable
from pathlib import Path
from typing import Any

import anywidget
import ipywidgets
import traitlets

from ipymines.model.picture import as_html_image
from ipymines.model.words import shortened
from ipymines.session.session import LOCK
from ipymines.widget.throttle import Throttle
from ipymines.widget.traits import GuardedObserver
from ipymines.widget.wire import Message, Snapshot

WIDGET_VIEW = "application/vnd.jupyter.widget-view+json"
_PAGES_TOLD = 8  # a snapshot has the receipts of so many pages, the latest to be heard from
_PARTS = ("_state", "_shading", "_earlier")


def asset(name: str) -> str:
    """A bundle built from src/frontend. Given a path instead, anywidget would leak widgets."""
    return (Path(__file__).parent / "static" / name).read_text(encoding="utf-8")


def _with_nones(message: Message) -> Message:
    """In JupyterLite, a null arrives as Pyodide's `jsnull`."""
    null = getattr(sys.modules.get("pyodide.ffi"), "jsnull", None)
    return {name: None if value is null else value for name, value in message.items()}


class GridWidget(anywidget.AnyWidget):
    """Handles each page's requests in order, exactly once, and answers with whole snapshots.

    A snapshot names the last request that was handled from each page, which is how a page
    knows which of its moves the snapshot holds. src/frontend/play/connection.js is its side.
    """

    _esm = asset("game.js")
    _css = asset("styles.css")
    # The parts of a snapshot. Each is sent only when it changes.
    _state = traitlets.Dict().tag(sync=True, echo_update=False)
    _shading = traitlets.Dict().tag(sync=True, echo_update=False)
    _earlier = traitlets.Dict().tag(sync=True, echo_update=False)

    _browser_may_set: tuple[str, ...] = ()
    _CAPTION: str  # of the saved output, so that nobody clicks a board that is only a picture

    def _prepare(self) -> None:
        """Set up all but the comm, which `_connect` opens once the arguments have passed."""
        self._notice = ""
        self._answered: dict[str, int] = {}
        self._refused: dict[str, int] = {}
        self._asked_for: dict[str, int] = {}
        self._answering = False
        self._throttle = Throttle(self._publish, self._ask_for_sync)

    def _connect(self) -> None:
        super().__init__()
        self.on_msg(self._receive)

    # For subclasses

    def _snapshot(self) -> Snapshot:
        raise NotImplementedError

    def _handle(self, message: Message) -> bool:
        """Carry out a request, or return False to tell the page that it was refused."""
        raise NotImplementedError

    def _reply(self, question: Message, answer: Message) -> bool:
        """Answer a question, for `_handle`. An answer is a message, so no saved state holds it."""
        asked = {name: question[name] for name in ("page", "number")}
        self.send({"type": "answer", **asked, "answer": answer})
        return True

    def _picture(self) -> str:
        raise NotImplementedError

    def _displayed(self) -> ipywidgets.Widget:
        return self

    # To the browser

    def open(self) -> None:
        if self.comm is None:
            super().open()
            self._own_layout = self.layout  # one that the user sets may serve other widgets

    def get_state(self, key: Any = None, drop_defaults: bool = False) -> Any:
        if not self._state:
            self._take_snapshot()
        return super().get_state(key)  # to `embed_minimal_html`, even the script is a default

    def _refresh(self) -> None:
        """Send a snapshot soon: now, after the request in hand, or when the throttle allows."""
        with LOCK:
            if self.comm is not None and not self._answering:
                self._throttle.request()

    def _publish(self) -> None:
        with LOCK:
            self._throttle.cancel()
            if self.comm is not None:
                with self.hold_sync():
                    self._take_snapshot()

    def _take_snapshot(self) -> None:
        state, shading, earlier = self._snapshot()
        answered = dict(list(self._answered.items())[-_PAGES_TOLD:])
        refused = {page: self._refused[page] for page in answered if page in self._refused}
        receipts = {"answered": answered, "refused": refused}
        self._state = {"notice": self._notice, **state, **receipts}
        self._shading, self._earlier = shading, earlier

    def _ask_for_sync(self) -> None:
        self.send({"type": "behind"})

    def _report(self, error: Exception) -> None:
        """Show an error on the board, since hosts show a handler's errors nowhere."""
        traceback.print_exception(error)
        self._notice = shortened(f"{type(error).__name__}: {error}")
        self._refresh()

    # From the browser

    def _receive(self, _widget: object, message: Any, _buffers: object) -> None:
        match message:
            case {"type": str(), "page": str(page), "number": int(number)} if len(page) <= 64:
                with LOCK:
                    self._take_in_order(page, number, _with_nones(message))

    def _take_in_order(self, page: str, number: int, message: Message) -> None:
        """A page that has long had no answer sends a poll, with the number of its last request."""
        self._answered[page] = last = self._answered.pop(page, 0)
        is_poll = message["type"] == "poll"
        if number == last + 1 and not is_poll:
            self._answered[page] = number
            self._answer(page, number, message)
        elif number > last and (is_poll or self._asked_for.get(page) != last + 1):
            self._asked_for[page] = last + 1
            self.send({"type": "awaiting", "page": page, "number": last + 1})
        if is_poll:
            self._send_again()

    def _send_again(self) -> None:
        """Our last answer may have been lost."""
        self._publish()
        self.send_state(_PARTS)

    def _answer(self, page: str, number: int, message: Message) -> None:
        is_sync, notice = message["type"] == "sync", self._notice
        if is_players := not message.get("unasked"):
            self._notice = ""
        self._answering, carried_out = True, False
        try:
            carried_out = is_sync or self._handle(message)
        except Exception as error:
            self._report(error)
        finally:
            self._answering = False
        if is_players and not carried_out:
            # Keep the earlier notice, which may explain this refusal.
            self._refused[page], self._notice = number, self._notice or notice
        if is_sync:
            self._publish()
        else:
            self._refresh()

    def set_state(self, sync_data: Message) -> None:
        """Take the player's settings from the browser, and send ours again for all else."""
        for name, value in sync_data.items():
            if name in self._browser_may_set:
                try:
                    super().set_state({name: value})
                    continue
                except (TypeError, ValueError, traitlets.TraitError):
                    pass
            if name in self.keys:
                self.send_state(name)

    def observe(self, handler: Callable[..., Any], *args: Any, **kwargs: Any) -> None:
        """Call `handler` when a trait changes. If it fails, the board says so and play goes on."""
        if isinstance(handler, traitlets.EventHandler):  # a method, marked with @observe
            handler = getattr(self, str(handler.name))
        super().observe(GuardedObserver(handler, self._report), *args, **kwargs)

    # Display

    def _repr_mimebundle_(self, **kwargs: Any) -> Any:
        data, metadata = super()._repr_mimebundle_(**kwargs) or ({}, {})
        data[WIDGET_VIEW]["model_id"] = self._displayed().model_id
        self._publish()
        # For hosts that cannot run the widget. As image/svg+xml, it would stop a LaTeX export.
        picture = as_html_image(self._picture(), self._CAPTION)
        return data | {"text/html": picture, "text/plain": f"{self!r}\n{self._CAPTION}"}, metadata

    if hasattr(ipywidgets.Widget, "_ipython_display_"):  # ipywidgets 7 displays by this alone

        def _ipython_display_(self, **kwargs: Any) -> None:
            from IPython.display import display

            show: Callable[..., None] = display
            is_closed = self._repr_mimebundle_ is None  # ipywidgets removes it then
            data, metadata = (
                ({"text/plain": repr(self)}, {}) if is_closed else self._repr_mimebundle_()
            )
            show(data, metadata=metadata, raw=True)

    def close(self) -> None:
        """Close the widget, and all that it made."""
        if self.comm is not None:
            self._throttle.cancel()
            super().close()
            if layout := vars(self).get("_own_layout"):
                layout.close()
