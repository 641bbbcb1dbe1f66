"""Letting an interrupt stop a bot, but never a move that is half made."""

import signal
import threading
from collections.abc import Callable
from functools import wraps
from typing import ParamSpec, Self, TypeVar

P = ParamSpec("P")
T = TypeVar("T")


class HeldInterrupts:
    """Within this context an interrupt waits for the next `interruptible` call, then ends it."""

    def __enter__(self) -> Self:
        self._allowed = self._waiting = False
        self._on_main_thread = threading.current_thread() is threading.main_thread()
        if self._on_main_thread:  # no other thread is ever interrupted
            self._previous = signal.signal(signal.SIGINT, self._interrupt)
        return self

    def __exit__(self, kind: type[BaseException] | None, *_: object) -> bool:
        if self._on_main_thread:
            signal.signal(signal.SIGINT, self._previous or signal.default_int_handler)
        return kind is KeyboardInterrupt

    def interruptible(self, function: Callable[P, T]) -> Callable[P, T]:
        @wraps(function)
        def call(*args: P.args, **kwargs: P.kwargs) -> T:
            self._allowed = True
            try:
                if self._waiting:
                    raise KeyboardInterrupt
                return function(*args, **kwargs)
            finally:
                self._allowed = False

        return call

    def _interrupt(self, *_: object) -> None:
        self._waiting = True
        if self._allowed:
            raise KeyboardInterrupt
