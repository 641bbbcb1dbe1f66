"""Time `sample_stats` beside ms-toollib, and weigh it: python benchmarks/sampling.py

Both deal a safe first click in the centre and count 3BV, openings and islands, on one core.
Ours also counts the cells that the click opens, and writes each board's code.
"""

import resource
import sys
from time import process_time

import ms_toollib as ms
import numpy as np

from ipymines import sample_stats
from ipymines.model.level import LEVELS

ROUNDS = 10


def ours(level, boards):
    table = sample_stats(level, boards, deal="safe", progress=False)
    return table[["bbbv", "openings", "islands"]].to_numpy()


def peer(level, boards):
    task = *level.shape, level.mines, level.rows // 2, level.cols // 2
    laid = (ms.Board(ms.laymine(*task)) for _ in range(boards))
    return [(board.bbbv, board.op, board.isl) for board in laid]


def race(level):
    boards = {ours: 20_000, peer: 4_000}
    seconds, figures = dict.fromkeys(boards, 0.0), {ours: [], peer: []}
    for _ in range(ROUNDS):  # by turns, so that both meet the same machine
        for runner, count in boards.items():
            before = process_time()
            found = runner(level, count)
            seconds[runner] += process_time() - before
            figures[runner].append(np.mean(found, axis=0))
    rates = {runner: ROUNDS * boards[runner] / seconds[runner] for runner in boards}
    print(f"{level}: {rates[ours] / rates[peer]:.1f} times the rate of ms-toollib")
    for runner, rate in rates.items():
        means = np.mean(figures[runner], axis=0).round(1).tolist()
        print(f"  {runner.__name__} {rate:9,.0f} boards/s; mean 3BV, openings, islands {means}")


def time_logic():
    for deal in "opening", "no-guess":
        before = process_time()
        table = sample_stats("expert", 1000, seed=0, deal=deal, logic=True, progress=False)
        steps = table.hard_steps
        print(
            f"Expert, {deal}, logic=True: {len(table) / (process_time() - before):,.0f} boards/s; "
            f"{table.needs_guess.mean():.0%} need a guess; {steps.min()} to {steps.max()} hard "
            f"steps, whose correlation with 3BV is {steps.corr(table.bbbv):.2f}"
        )


def weigh():
    before = process_time()
    sample_stats("expert", 1_000_000, progress=False)
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    megabytes = peak * (1 if sys.platform == "darwin" else 1024) / 1e6
    print(f"A million Expert boards: {process_time() - before:.1f} s, peak {megabytes:.0f} MB")


if __name__ == "__main__":
    sample_stats("easy", 1)  # loads pandas and SciPy
    race(LEVELS["medium"])
    race(LEVELS["expert"])
    weigh()
    time_logic()
