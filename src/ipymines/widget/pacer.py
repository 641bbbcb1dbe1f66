"""Keeping a loop of moves under Jupyter's limit of 1,000 messages a second."""

import sys
import time
from collections.abc import Callable
from typing import Any

_PER_SECOND = 25
_BURST = 25


class Pacer:
    """Sends at once while changes are few, and skips some while they are many.

    The last change must still arrive, and a timer thread would fail in Colab. So a skipped
    one is sent when the cell ends, or when the browser, told that it is `behind`, asks.
    """

    def __init__(self, send: Callable[[], None], behind: Callable[[], None]) -> None:
        self._send = send
        self._behind = behind
        self._credit: float = _BURST
        self._checked = time.monotonic()
        self._owed = False

    def request(self) -> None:
        """Send now, or owe it."""
        now = time.monotonic()
        self._credit = min(_BURST, self._credit + (now - self._checked) * _PER_SECOND)
        self._checked = now
        if self._credit >= 1:
            self._credit -= 1
            self._send()
        elif not self._owed:
            self._owed = True
            if events := _shell_events():
                events.register("post_execute", self._send)
            self._behind()

    def settle(self) -> None:
        """Note that nothing is owed any more."""
        if self._owed and (events := _shell_events()):
            events.unregister("post_execute", self._send)
        self._owed = False


def _shell_events() -> Any:
    ipython = sys.modules.get("IPython")
    return getattr(ipython and ipython.get_ipython(), "events", None)
