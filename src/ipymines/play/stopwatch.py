"""The game's clock."""

from collections.abc import Callable

Clock = Callable[[], float]


class Stopwatch:
    """Adds up the time during which it runs."""

    def __init__(self, clock: Clock) -> None:
        if not callable(clock):
            raise TypeError(f"clock must be a function such as time.monotonic, not {clock!r}")
        self.clock = clock
        self._banked = 0.0
        self._since: float | None = None

    @property
    def elapsed(self) -> float:
        return self._banked + (0 if self._since is None else self.clock() - self._since)

    def run(self, running: bool) -> None:
        if not running:
            self.set(self.elapsed)
        elif self._since is None:
            self._since = self.clock()

    def set(self, seconds: float) -> None:
        """Stop, and show this time."""
        self._banked, self._since = seconds, None
