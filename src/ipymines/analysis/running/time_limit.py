"""Calling code that may never return.

The code runs on a thread of its own, so the caller goes on at the deadline even if the code
is asleep. A signal could not do this off the main thread, or on Windows.
"""

import ctypes
import inspect
import sys
from collections.abc import Callable
from contextvars import copy_context
from queue import Empty, SimpleQueue
from threading import Thread, current_thread
from time import perf_counter
from types import TracebackType
from typing import Any, NoReturn, Self, TypeVar

T = TypeVar("T")

_SECONDS_TO_UNWIND = 0.2
_stopping: set[Thread] = set()  # told to stop, but still running


class OutOfTime(Exception):
    """The calls have taken all the time that they had."""


class TimeLimit:
    """A number of seconds that all the calls in this context share. None is no limit."""

    def __init__(self, seconds: float | None) -> None:
        self.seconds = seconds
        self._used = 0.0
        self._thread = Thread(target=copy_context().run, args=[self._serve], daemon=True)
        self._calls: SimpleQueue[Callable[[], Any] | None] = SimpleQueue()
        self._answers: SimpleQueue[tuple[Any, BaseException | None]] = SimpleQueue()
        self._stopped_at: TracebackType | None = None

    def __enter__(self) -> Self:
        if self.seconds is not None:
            try:
                self._thread.start()
            except RuntimeError as error:
                raise OSError(
                    "timeout= needs a thread, and this Python cannot start one (JupyterLite has "
                    "none); leave out timeout"
                ) from error
        return self

    def __exit__(self, *_: object) -> None:
        self._calls.put(None)

    def call(self, function: Callable[[], T]) -> T:
        """Return or raise what `function()` does, or else stop it and raise `OutOfTime`."""
        if self.seconds is None:
            return function()
        began = perf_counter()
        try:
            self._calls.put(function)
            value: T
            value, error = self._answers.get(timeout=max(self.seconds - self._used, 0))
        except Empty:
            self._stop()
            raise OutOfTime().with_traceback(self._stopped_at) from None
        except KeyboardInterrupt:
            self._stop()
            raise
        self._used += perf_counter() - began
        if error is not None:
            raise error
        return value

    def _stop(self) -> None:
        _stopping.add(self._thread)
        raise_in_thread = ctypes.pythonapi.PyThreadState_SetAsyncExc
        raise_in_thread(ctypes.c_ulong(self._thread.ident or 0), ctypes.py_object(_Stop))
        self._calls.put(None)
        self._thread.join(_SECONDS_TO_UNWIND)  # a thread that is asleep stops when it wakes

    def _serve(self) -> None:
        try:
            while function := self._calls.get():
                self._answers.put(_attempt(function))
        except _Stop as stop:
            _stopping.discard(self._thread)  # or `_Stop.__del__` would raise again here
            self._stopped_at = stop.__traceback__
        finally:
            _stopping.discard(self._thread)


class _Stop(BaseException):
    """Ends a thread. `except Exception` lets it pass, and a bare `except` only delays it."""

    def __del__(self) -> None:
        # A bare `except` in a loop has swallowed this. Left running, that bot would slow all later
        # ones until they too ran out of time. So trace its frame, to raise again at the next line.
        if current_thread() in _stopping and (frame := inspect.currentframe()) and frame.f_back:
            sys.settrace(lambda *_: None)
            frame.f_back.f_trace = _stop_again


def _stop_again(*_: object) -> NoReturn:
    raise _Stop


def _attempt(function: Callable[[], Any]) -> tuple[Any, BaseException | None]:
    try:
        return function(), None
    except _Stop:
        raise
    except BaseException as error:
        return None, error
