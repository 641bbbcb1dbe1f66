"""Win rates and speed of a bot, from a safe corner start, in one process.

python benchmarks/bots.py                               # all six levels
python benchmarks/bots.py expert --games 50000
"""

import argparse
import time

import pandas as pd

from ipymines import bots, simulate
from ipymines.analysis.results import Results
from ipymines.model.level import LEVELS

BATCH = 1000


def measure(bot, level, games):
    """Print running totals. Batch n is seed n, so a longer run extends a shorter one."""
    batches = []
    began = time.process_time()
    for seed, played in enumerate(range(0, games, BATCH)):
        size = min(BATCH, games - played)
        batch = simulate(bot, level, size, seed=seed, deal="safe", start=(0, 0), progress=False)
        batches.append(batch[["won"]])
        results = Results(pd.concat(batches))
        rate = len(results) / (time.process_time() - began)
        print(f"{level:<13}{results.summary}; {rate:.0f} games per CPU second", flush=True)
        if len(batch) < size:
            raise SystemExit("Interrupted.")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("levels", nargs="*", default=list(LEVELS))
    parser.add_argument("--games", type=int, default=5000)
    parser.add_argument("--bot", choices=["best", "safest", "random"], default="best")
    args = parser.parse_args()
    for level in args.levels:
        measure(getattr(bots, args.bot), level, args.games)
