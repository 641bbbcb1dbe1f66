"""Time `simulate` on two workers beside one: python benchmarks/workers.py [GAMES]

This is wall time, starting the workers included, so it needs two idle cores.
The two take turns, because a machine's speed drifts by more than the margin in question.
"""

import sys
from time import perf_counter

from joblib.externals.loky import get_reusable_executor

from ipymines import bots, simulate

ROUNDS = 5
SETTINGS = {"seed": 0, "deal": "safe", "start": (0, 0), "progress": False}


def seconds_for(games, workers):
    began = perf_counter()
    simulate(bots.best, "expert", games, workers=workers, **SETTINGS)
    seconds = perf_counter() - began
    get_reusable_executor().shutdown()  # so that every run starts its own workers
    return seconds


if __name__ == "__main__":
    games = int(sys.argv[1]) if len(sys.argv) > 1 else 2000
    seconds_for(1, 1)  # so that no round pays for importing pandas
    rounds = [(seconds_for(games, 1), seconds_for(games, 2)) for _ in range(ROUNDS)]
    one, two = map(sum, zip(*rounds, strict=True))
    print(f"1 worker:  {ROUNDS * games / one:6.1f} games/s")
    print(f"2 workers: {ROUNDS * games / two:6.1f} games/s")
    print(f"ratio {one / two:.2f} (target: at least 1.7)")
    print("by round:", *(f"{alone / shared:.2f}" for alone, shared in rounds))
