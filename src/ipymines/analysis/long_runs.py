"""What long runs share: a progress bar, work that outlasts an interrupt, and joblib's workers."""

import sys
from collections.abc import Callable, Generator, Iterable
from contextlib import closing
from itertools import islice
from typing import Any, TypeVar

from ipymines.extras import stats_extra
from ipymines.model.checks import as_int
from ipymines.model.words import counted, quoted

T = TypeVar("T")

_QUIET_SECONDS = 2
_GAMES_PER_WORKER = 50  # in each round, on a backend that cannot stream its results


def progress_bar(total: int, unit: str, *, show: bool = True) -> Any:
    """A tqdm bar that appears only once a run proves long.

    As that depends on the machine, public functions take `progress=False`, for notebooks whose
    output must always be the same.
    """
    from tqdm.auto import tqdm

    return tqdm(total=total, unit=unit, delay=_QUIET_SECONDS, disable=not show)


def play_all(play: Callable[[int], T], games: int, workers: int | None, progress: bool) -> list[T]:
    """`play(number)` for each game. An interrupt keeps those before the first unfinished one."""
    games, workers = as_int(games, "games", least=0), _as_workers(workers)
    results: list[T] = []
    try:
        with (
            progress_bar(games, "game", show=progress) as bar,
            closing(_in_order(play, range(games), workers)) as finished,
        ):
            for result in finished:
                results.append(result)
                bar.update()
    except KeyboardInterrupt:
        print(f"Interrupted after {len(results):,} of {counted(games, 'game')}.", file=sys.stderr)
    return results


def _in_order(
    play: Callable[[int], T], numbers: Iterable[int], workers: int | None
) -> Generator[T, None, None]:
    """Yield each game's result, in order.

    Taking games as they end would be a little quicker, but an interrupt would then keep too
    many losses, which end sooner than wins.
    """
    with stats_extra("Playing many games"):
        from joblib import Parallel, delayed, effective_n_jobs

    tasks = map(delayed(play), numbers)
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
