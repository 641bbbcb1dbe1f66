"""What long runs share: a progress bar, work that outlasts an interrupt, and joblib's workers."""

import sys
from collections.abc import Callable, Generator, Iterable, Sequence
from contextlib import closing
from itertools import islice
from math import inf
from time import monotonic
from typing import Any, Self, TypeVar

from ipymines.extras import stats_extra
from ipymines.model.checks import as_int
from ipymines.model.words import counted, quoted

T = TypeVar("T")

_QUIET_SECONDS = 2
_GAMES_PER_WORKER = 50  # in each round, on a backend that cannot stream its results


class Progress:
    """A context that counts the work that is `done`, and shows a bar once the work proves long.

    As that depends on the machine, public functions take `progress=False`, for notebooks whose
    output must always be the same.
    """

    def __init__(self, total: int, unit: str, show: bool = True) -> None:
        self.done = 0
        self._total, self._unit = total, unit
        # With tqdm's own `delay`, each short run would leave eleven unseen widgets in a notebook.
        self._due = monotonic() + _QUIET_SECONDS if show else inf
        self._bar: Any = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, _kind: object, error: BaseException | None, _trace: object) -> bool | None:
        if self._bar is not None:
            if error is None:  # a search may end early, and a notebook draws a short bar in red
                self._bar.total = self.done
            self._bar.close()
        return None

    def advance(self, steps: int = 1, *, detail: str = "") -> None:
        """Count finished steps. A slow step can report its own `detail`, with 0 steps."""
        self.done += steps
        if self._bar is not None:
            self._bar.set_postfix_str(detail, refresh=False)
            self._bar.update(steps)
        elif monotonic() >= self._due and self.done < self._total:
            self._bar = self._new_bar()

    def _new_bar(self) -> Any:
        from tqdm.auto import tqdm

        class Bar(tqdm):  # type: ignore[misc]
            monitor_interval = 0  # the monitor is a thread, and tqdm warns where none can start

        return Bar(total=self._total, initial=self.done, unit=self._unit, miniters=0)


class LongRun(Progress):
    """Work that an interrupt ends without an error, so that what is `done` can be kept."""

    def __exit__(self, kind: object, error: BaseException | None, trace: object) -> bool:
        super().__exit__(kind, error, trace)
        if interrupted := isinstance(error, KeyboardInterrupt):
            whole = counted(self._total, self._unit)
            print(f"Interrupted after {self.done:,} of {whole}.", file=sys.stderr)
        return interrupted


def play_all(
    play: Callable[[Any], T], keys: Sequence[object], workers: int | None, progress: bool
) -> list[T]:
    """`play(key)` for each game. An interrupt keeps those before the first unfinished one."""
    workers = _as_workers(workers)
    results: list[T] = []
    with (
        LongRun(len(keys), "game", progress) as run,
        closing(_in_order(play, keys, workers)) as finished,
    ):
        for result in finished:
            results.append(result)
            run.advance()
    return results[: run.done]


def _in_order(
    play: Callable[[Any], T], keys: Iterable[object], workers: int | None
) -> Generator[T, None, None]:
    """Yield each game's result, in order.

    Taking games as they end would be a little quicker, but an interrupt would then keep too
    many losses, which end sooner than wins.
    """
    with stats_extra("Playing many games"):
        from joblib import Parallel, delayed, effective_n_jobs

    tasks = map(delayed(play), keys)
    try:
        stream = Parallel(workers, return_as="generator")
    except ValueError:  # Ray's backend, for one, returns only whole lists
        with Parallel(workers) as parallel:
            while batch := list(islice(tasks, _GAMES_PER_WORKER * effective_n_jobs(workers))):
                yield from parallel(batch)
    else:
        yield from stream(tasks)


def _as_workers(workers: int | None) -> int | None:
    if workers is None:
        return None
    if (count := as_int(workers, "workers")) < 1 and count != -1:
        raise ValueError(f"workers must be at least 1, or -1 for every core, not {quoted(count)}")
    return count
