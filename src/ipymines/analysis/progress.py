"""A progress bar for long runs, in notebooks and terminals."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from ipymines.extras import stats_extra

_QUIET_SECONDS = 2


@contextmanager
def progress_bar(total: int, unit: str, *, show: bool) -> Iterator[Callable[[int], object]]:
    """Yield a function to call with each count of `unit`s done.

    The bar appears only once a run proves long. As that depends on the machine, public
    functions take `progress=False`, for notebooks whose output must always be the same.
    """
    if not show:
        yield lambda done: None
        return
    with stats_extra("A progress bar"):
        from tqdm.auto import tqdm

    with tqdm(total=total, unit=unit, delay=_QUIET_SECONDS) as bar:
        yield bar.update
