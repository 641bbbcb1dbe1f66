"""Keeping a loop of moves from flooding the browser, or spending its time on snapshots."""

import sys
import time
from collections.abc import Callable
from typing import Any

_LEAST_GAP = 1 / 25  # seconds between snapshots; Jupyter drops messages past 1,000 a second
_GAP_PER_COST = 5  # so that slow snapshots take at most a fifth of the time
_BURST = 1.0  # seconds of gaps that may be skipped after a rest


class Throttle:
    """Sends at once while changes are few, and skips some while they are many.

    The last change must still arrive, and a timer thread would fail in Colab. So a skipped
    one is sent when the cell ends, or when the browser, told that it is `behind`, asks.
    """

    def __init__(self, send: Callable[[], None], behind: Callable[[], None]) -> None:
        self._send = send
        self._behind = behind
        self._due = 0.0
        self._has_skipped = False

    def request(self) -> None:
        """Send now, or skip this change until later."""
        began = time.monotonic()
        if began >= self._due:
            self._send()
            gap = max(_LEAST_GAP, _GAP_PER_COST * (time.monotonic() - began))
            self._due = max(self._due, began - _BURST) + gap
        elif not self._has_skipped:
            self._has_skipped = True
            if events := _shell_events():
                events.register("post_run_cell", self._cell_ended)
            self._behind()

    def cancel(self) -> None:
        """Drop the skipped change, as it has been sent some other way."""
        if self._has_skipped and (events := _shell_events()):
            events.unregister("post_run_cell", self._cell_ended)
        self._has_skipped = False

    def _cell_ended(self, _result: object) -> None:
        self._send()


def _shell_events() -> Any:
    ipython = sys.modules.get("IPython")
    return getattr(ipython and ipython.get_ipython(), "events", None)
