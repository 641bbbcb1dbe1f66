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


def timed(games, workers):
    began = perf_counter()
    results = simulate(bots.best, "expert", games, workers=workers, **SETTINGS)
    seconds = perf_counter() - began
    get_reusable_executor().shutdown()  # so that every run starts its own workers
    return seconds, results.drop(columns="seconds")


def race(games):
    (one, alone), (two, shared) = timed(games, 1), timed(games, 2)
    assert alone.equals(shared)
    return one, two


if __name__ == "__main__":
    games = int(sys.argv[1]) if len(sys.argv) > 1 else 2000
    timed(1, 1)  # so that no round pays for importing pandas
    rounds = [race(games) for _ in range(ROUNDS)]
    one, two = map(sum, zip(*rounds, strict=True))
    print(f"1 worker:  {ROUNDS * games / one:6.1f} games/s")
    print(f"2 workers: {ROUNDS * games / two:6.1f} games/s, with the same results")
    print(f"ratio {one / two:.2f} (target: at least 1.7)")
    print("by round:", *(f"{alone / shared:.2f}" for alone, shared in rounds))
