"""Making an interrupt wait until a step is done, such as saving a game."""

import signal
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Self


class DelayedInterrupts:
    """An interrupt within this context is raised at its end, or in the next `allowed` part."""

    def __enter__(self) -> Self:
        self._allowed = self._waiting = False
        self._previous = None
        if threading.current_thread() is threading.main_thread():  # no other is ever interrupted
            self._previous = signal.getsignal(signal.SIGINT)
        if callable(self._previous):  # otherwise interrupts are ignored, or not Python's affair
            signal.signal(signal.SIGINT, self._interrupt)
        return self

    def __exit__(self, *_: object) -> None:
        if callable(self._previous):
            signal.signal(signal.SIGINT, self._previous)
            self._deliver()

    @contextmanager
    def allowed(self) -> Iterator[None]:
        self._allowed = True
        try:
            self._deliver()
            yield
        finally:
            self._allowed = False

    def _interrupt(self, *_: object) -> None:
        self._waiting = True
        if self._allowed:
            self._deliver()

    def _deliver(self) -> None:
        if self._waiting and callable(self._previous):
            self._waiting = False
            self._previous(signal.SIGINT, None)
