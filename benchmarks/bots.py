"""Win rates and speed of a bot, from a safe corner start, on one core.

python benchmarks/bots.py                               # all six levels
python benchmarks/bots.py expert --games 100000
python benchmarks/bots.py expert --against HEAD         # and a commit's bot, on the same boards
"""

import argparse
import json
import os
import subprocess
import sys
import time
from math import sqrt
from pathlib import Path
from shutil import unpack_archive
from statistics import fmean, pstdev
from tempfile import TemporaryDirectory

from ipymines import bots, simulate

ROOT = Path(__file__).parents[1]
LEVELS = ["easy", "medium", "hard", "beginner", "intermediate", "expert"]
BATCH = 1000


def play_batch(bot, level, games, seed):
    """Which games were won, and the CPU seconds that they took."""
    simulate(bots.random, level, 1, progress=False)  # so that the time includes no import
    began = time.process_time()
    results = simulate(
        getattr(bots, bot), level, games, seed=seed, deal="safe", start=(0, 0), progress=False
    )
    return results.won.tolist(), time.process_time() - began


def play_batch_with(source, *batch):
    """The same, in a process that imports ipymines from the folder `source`."""
    command = [sys.executable, __file__, "--batch", json.dumps(batch)]
    output = subprocess.check_output(command, env=os.environ | {"PYTHONPATH": str(source)})
    return json.loads(output)


def measure(sources, bot, level, games):
    """Print running totals. Batch n is seed n, so a longer run extends a shorter one."""
    wins = {name: [] for name in sources}
    seconds = dict.fromkeys(sources, 0)
    for seed, played in enumerate(range(0, games, BATCH)):
        for name, source in sources.items():
            won, spent = play_batch_with(source, bot, level, min(BATCH, games - played), seed)
            wins[name] += won
            seconds[name] += spent
            print(
                f"{level}, {name}: won {sum(wins[name]):,} of {len(wins[name]):,}, "
                f"{as_percent(wins[name])}; {len(wins[name]) / seconds[name]:.1f} games a second",
                flush=True,
            )
        if len(sources) == 2:
            gains = [ours - theirs for ours, theirs in zip(*wins.values(), strict=True)]
            ours, theirs = seconds.values()
            print(f"{level}, gain: {as_percent(gains)}, at {theirs / ours:.2f}x the speed")


def as_percent(values):
    """A mean, with its 95% margin."""
    return f"{fmean(values):.2%} ± {1.96 * pstdev(values) / sqrt(len(values)):.2%}"


def check_out(commit, folder):
    archive = folder / "source.tar"
    subprocess.run(["git", "archive", "--output", archive, commit, "src"], cwd=ROOT, check=True)
    unpack_archive(archive, folder)
    return folder / "src"


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("levels", nargs="*", default=LEVELS)
    parser.add_argument("--games", type=int, default=5000)
    parser.add_argument("--bot", choices=["best", "safest", "random"], default="best")
    parser.add_argument("--against", metavar="COMMIT")
    parser.add_argument("--batch", type=json.loads, help=argparse.SUPPRESS)
    args = parser.parse_args()
    if args.batch:
        print(json.dumps(play_batch(*args.batch)))
        sys.exit()
    with TemporaryDirectory() as folder:
        sources = {"this tree": ROOT / "src"}
        if args.against:
            sources[args.against] = check_out(args.against, Path(folder))
        for level in args.levels:
            measure(sources, args.bot, level, args.games)
