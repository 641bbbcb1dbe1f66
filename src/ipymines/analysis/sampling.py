"""The statistics of random boards, as a table."""

from typing import TYPE_CHECKING

import numpy as np

from ipymines.analysis.batches import UNIFORM_DEALS, deal_batch, encode_batch, measure
from ipymines.analysis.logic import logic_of
from ipymines.analysis.long_runs import LongRun
from ipymines.extras import stats_extra
from ipymines.model.checks import as_bool, as_int, as_place, as_seed
from ipymines.model.grid import Coord, centre
from ipymines.model.level import Level, as_level
from ipymines.play.dealing import DEFAULT_DEAL, as_deal, check_dealable

if TYPE_CHECKING:
    import pandas as pd

_FIGURES = dict.fromkeys(("bbbv", "openings", "islands", "opened"), "int64")
_LOGIC = {"needs_guess": "bool", "hard_steps": "int64"}
_BATCH_CELLS = 125_000  # enough to hide NumPy's overhead, few enough to stay in the cache
_SLOW_BATCH_CELLS = 10_000  # for work done board by board, so that the bar keeps moving


def sample_stats(
    level: str | Level,
    n: int,
    *,
    seed: int | None = None,
    deal: str = DEFAULT_DEAL,
    start: Coord | None = None,
    logic: bool = False,
    progress: bool = True,
) -> "pd.DataFrame":
    """Deal `n` boards for a first click at `start` (by default the centre), a row for each.

    The columns are `bbbv`, `openings`, `islands`, `opened` (the cells that the first click
    opens) and `code`, for `Game.from_code`. `logic=True` is much slower, and adds `needs_guess`
    and `hard_steps`, how often no single clue was enough.

    A long run shows a bar, unless `progress` is false. An interrupt returns the boards so far.
    """
    level, n, deal = as_level(level), as_int(n, "n", least=0), as_deal(deal)
    check_dealable(level)
    logic = as_bool(logic, "logic")
    start = centre(level.shape) if start is None else as_place(start, "start", level.shape)
    rng = np.random.default_rng(as_seed(seed))
    with stats_extra("sample_stats()"):
        import pandas as pd

    columns = _FIGURES | _LOGIC if logic else _FIGURES
    figures = {name: np.empty(n, dtype) for name, dtype in columns.items()}
    codes: list[str] = []
    cells = _BATCH_CELLS if deal in UNIFORM_DEALS and not logic else _SLOW_BATCH_CELLS
    size = max(cells // (level.rows * level.cols), 1)
    with LongRun(n, "board", progress) as run:
        for first in range(0, n, size):
            batch = deal_batch(level, deal, start, min(size, n - first), rng)
            for name, values in measure(batch, start).items():
                figures[name][first : first + size] = values
            for number, board in enumerate(batch if logic else (), first):
                mines = [(row, col) for row, col in np.argwhere(board).tolist()]
                for name, value in logic_of(level.shape, mines, start)._asdict().items():
                    figures[name][number] = value
            codes += encode_batch(batch, start)
            run.advance(len(batch))
    del codes[run.done :]
    figures = {name: values[: run.done] for name, values in figures.items()}
    # Python's own strings, as pyarrow's would be a second copy of the largest column.
    code = pd.array(codes, dtype=pd.StringDtype("python"))
    return pd.DataFrame({**figures, "code": code}, copy=False)
