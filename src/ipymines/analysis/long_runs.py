"""What long runs share: a progress bar, work that outlasts an interrupt, and joblib's workers."""

import sys
from collections.abc import Callable, Generator, Iterable, Sequence
from contextlib import closing
from itertools import islice
from typing import Any, Self, TypeVar

from ipymines.extras import stats_extra
from ipymines.model.checks import as_int
from ipymines.model.words import counted, quoted

T = TypeVar("T")

_QUIET_SECONDS = 2
_GAMES_PER_WORKER = 50  # in each round, on a backend that cannot stream its results


class LongRun:
    """A context that counts the work that is `done`, and that an interrupt ends without error.

    Its bar appears only once the run proves long. As that depends on the machine, public
    functions take `progress=False`, for notebooks whose output must always be the same.
    """

    def __init__(self, total: int, unit: str, progress: bool) -> None:
        self.done = 0
        self._whole = counted(total, unit)
        self._bar = progress_bar(total, unit, show=progress)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, _kind: object, error: BaseException | None, _traceback: object) -> bool:
        self._bar.close()
        if interrupted := isinstance(error, KeyboardInterrupt):
            print(f"Interrupted after {self.done:,} of {self._whole}.", file=sys.stderr)
        return interrupted

    def advance(self, steps: int = 1) -> None:
        self.done += steps
        self._bar.update(steps)


def progress_bar(total: int, unit: str, *, show: bool = True) -> Any:
    """A tqdm bar that waits a little before it appears."""
    from tqdm.auto import tqdm

    class Bar(tqdm):  # type: ignore[misc]
        monitor_interval = 0  # the monitor is a thread, and tqdm warns where none can start

    return Bar(total=total, unit=unit, miniters=1, delay=_QUIET_SECONDS, disable=not show)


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
