"""The game's clock."""

from collections.abc import Callable
from typing import NamedTuple

from ipymines.model.words import quoted

Clock = Callable[[], float]


class Stopwatch(NamedTuple):
    """It read `seconds` when the clock read `since`, and has run on. With no `since` it stands."""

    seconds: float = 0.0
    since: float | None = None

    def read(self, clock: Clock) -> float:
        return self.seconds if self.since is None else self.seconds + max(0, clock() - self.since)


def as_clock(clock: Clock) -> Clock:
    """Return a function that tells the time in seconds."""
    if not callable(clock):
        raise TypeError(f"clock must be a function such as time.monotonic, not {quoted(clock)}")
    return clock
