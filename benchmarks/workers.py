"""Time `simulate` on two workers beside one: python benchmarks/workers.py [GAMES]

This is wall time, starting the workers included, so it needs two idle cores.
"""

import sys
from time import perf_counter

from ipymines import bots, simulate


def run(games, workers):
    began = perf_counter()
    results = simulate(
        bots.best, "expert", games, seed=0, deal="safe", start=(0, 0), workers=workers
    )
    return perf_counter() - began, results


if __name__ == "__main__":
    games = int(sys.argv[1]) if len(sys.argv) > 1 else 2000
    run(1, 1)  # so that neither run pays for importing pandas
    (one, alone), (two, shared) = run(games, 1), run(games, 2)
    assert alone.drop(columns="seconds").equals(shared.drop(columns="seconds"))
    print(f"1 worker:  {games / one:6.1f} games/s, {alone.seconds.sum() / one:.0%} of it in play")
    print(f"2 workers: {games / two:6.1f} games/s, with the same results")
    print(f"ratio {one / two:.2f} (target: at least 1.7)")
