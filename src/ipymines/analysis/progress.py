"""A progress bar for long runs, in notebooks and terminals."""

import sys
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from time import monotonic

_QUIET_SECONDS = 2
_SECONDS_BETWEEN_COUNTS = 0.25


@contextmanager
def progress_bar(total: int, unit: str, *, show: bool) -> Iterator[Callable[[int], object]]:
    """Yield a function to call with each count of `unit`s done.

    The bar appears only once a run proves long. As that depends on the machine, public
    functions take `progress=False`, for notebooks whose output must always be the same.
    """
    if not show:
        yield lambda done: None
        return
    try:
        from tqdm.auto import tqdm
    except ModuleNotFoundError:
        bar = _PlainCount(total, unit)
    else:
        bar = tqdm(total=total, unit=unit, delay=_QUIET_SECONDS)
    with closing(bar):
        yield bar.update


class _PlainCount:
    """A line that rewrites itself, for where tqdm is not installed."""

    def __init__(self, total: int, unit: str) -> None:
        self._done, self._total, self._unit = 0, total, unit
        self._due, self._shown = monotonic() + _QUIET_SECONDS, False

    def update(self, done: int) -> None:
        self._done += done
        if monotonic() >= self._due:
            self._write(end="")
            self._due, self._shown = monotonic() + _SECONDS_BETWEEN_COUNTS, True

    def close(self) -> None:
        if self._shown:
            self._write(end="\n")

    def _write(self, end: str) -> None:
        print(f"\r{self._done}/{self._total} {self._unit}s", end=end, file=sys.stderr, flush=True)
