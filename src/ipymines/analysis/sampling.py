"""The statistics of random boards, as a table."""

from typing import TYPE_CHECKING

import numpy as np

from ipymines.analysis.batches import deal_batch, encode_batch, measure
from ipymines.analysis.long_runs import progress_bar
from ipymines.extras import stats_extra
from ipymines.model.checks import as_int, as_place, as_seed
from ipymines.model.grid import Coord, centre
from ipymines.model.level import Level, as_level
from ipymines.play.dealing import DEFAULT_DEAL, as_deal, check_dealable

if TYPE_CHECKING:
    import pandas as pd

__all__ = ["sample_stats"]

_FIGURES = ("bbbv", "openings", "islands", "opened")
_BATCH_CELLS = 125_000  # enough to hide NumPy's overhead, few enough to stay in the cache


def sample_stats(
    level: str | Level,
    n: int,
    *,
    seed: int | None = None,
    deal: str = DEFAULT_DEAL,
    start: Coord | None = None,
    progress: bool = True,
) -> "pd.DataFrame":
    """Deal `n` boards for a first click at `start` (by default the centre), a row for each.

    The columns are `bbbv`, `openings`, `islands`, `opened` (the cells that the first click
    opens) and `code`, for `Game.from_code`. A long run shows a bar, unless `progress` is false.
    """
    level, n, deal = as_level(level), as_int(n, "n", least=0), as_deal(deal)
    check_dealable(level)
    start = centre(level.shape) if start is None else as_place(start, "start", level.shape)
    rng = np.random.default_rng(as_seed(seed))
    with stats_extra("sample_stats()"):
        import pandas as pd

    figures = {name: np.empty(n, dtype=np.int64) for name in _FIGURES}
    codes: list[str] = []
    size = _BATCH_CELLS // (level.rows * level.cols)
    with progress_bar(n, "board", show=progress) as bar:
        for first in range(0, n, size):
            batch = deal_batch(level, deal, start, min(size, n - first), rng)
            for name, values in measure(batch, start).items():
                figures[name][first : first + size] = values
            codes += encode_batch(batch, start)
            bar.update(len(batch))
    # Python's own strings, as pyarrow's would be a second copy of the largest column.
    code = pd.array(codes, dtype=pd.StringDtype("python"))
    return pd.DataFrame({**figures, "code": code}, copy=False)
