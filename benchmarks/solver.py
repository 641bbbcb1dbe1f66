"""Time `probabilities` beside ms-toollib, on positions that are made from seeds.

python benchmarks/solver.py                     # every part
python benchmarks/solver.py everyday dense
python benchmarks/solver.py --file FILE         # JSON lines, each with `rows` and `mines`
"""

import argparse
import json
import tracemalloc
from concurrent.futures import ProcessPoolExecutor
from contextlib import suppress
from pathlib import Path
from random import Random
from statistics import median
from time import process_time

import ms_toollib
import numpy as np

from ipymines import Game, Level, Position, TooComplex, bots, probabilities
from ipymines.model.grid import pick, places
from ipymines.model.level import LEVELS


def timed(function, *arguments):
    began = process_time()
    return function(*arguments), process_time() - began


def race(name, positions):
    """Each position is solved once, so that ours cannot gain by remembering it."""
    ours, theirs = [], []
    for position in positions:
        grid = [[10 if face == "?" else int(face) for face in row] for row in position.rows]
        odds, seconds = timed(probabilities, position)
        ours.append(1000 * seconds)
        (cells, *_), seconds = timed(ms_toollib.cal_probability_onboard, grid, position.mines)
        theirs.append(1000 * seconds)
        covered = np.equal(grid, 10)
        np.testing.assert_allclose(odds[covered], np.array(cells)[covered], atol=1e-6)
    print(
        f"{name}: median {median(ours):.2f} ms against {median(theirs):.2f} ms; our speed is "
        f"{median(np.divide(theirs, ours)):.2f}x on the median position, "
        f"and {sum(theirs) / sum(ours):.2f}x in all",
        flush=True,
    )


def played(level, seed):
    """The position before one of the best bot's turns, any but the first."""
    seen = []

    def watched(position):
        seen.append(position)
        return bots.best(position)

    bots.play(watched, Game(level, seed=seed))
    return pick(seen[1:] or seen, 1, Random(seed))[0]


def scattered(side, mines, share, seed):
    """A square board on which a `share` of the safe cells were clicked at random."""
    game = Game(Level(side, side, mines), seed=seed, deal="safe")
    game.reveal(side // 2, side // 2)
    is_mine = game.board.to_array()
    safe = [cell for cell in places((side, side)) if not is_mine[cell]]
    for cell in pick(safe, round(share * len(safe)), Random(f"clicks {seed}")):
        game.reveal(*cell)
    return game.position


def is_counted(position):
    with suppress(TooComplex):
        probabilities(position)
        return True
    return False


def everyday():
    for level in LEVELS:
        with ProcessPoolExecutor(1) as elsewhere:  # so that this solver has not met them
            race(level, list(elsewhere.map(played, [level] * 100, range(100))))


def hard():
    for side, mines, share in (30, 200, 0.15), (50, 500, 0.1), (100, 2000, 0.05):
        race(f"{side} x {side}, {mines} mines", [scattered(side, mines, share, seed=0)])


def dense():
    results = [timed(is_counted, scattered(50, 618, 0.25, seed)) for seed in range(100)]
    times = [seconds for _, seconds in results]
    print(
        f"50 x 50, 618 mines: {sum(counted for counted, _ in results)} of {len(results)} counted; "
        f"median {median(times):.2f} s, slowest {max(times):.2f} s"
    )


def refusal():
    position = scattered(100, 2499, 0.35, seed=0)
    counted, seconds = timed(is_counted, position)
    tracemalloc.start()  # apart from the timing, which it would slow
    is_counted(position)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    verdict = "counted" if counted else "refused"
    print(f"100 x 100, 2499 mines: {verdict} after {seconds:.2f} s, using {peak / 1e6:.0f} MB")


def largest():
    game = Game(Level(255, 255, 13_000), seed=0)
    game.reveal(127, 127)
    times = []
    while len(times) < 100 and not game.is_over:
        odds, seconds = timed(probabilities, game.position)
        times.append(1000 * seconds)
        covered = game.position.to_array() < 0
        for row, col in np.argwhere(covered & (odds == odds[covered].min())).tolist():
            game.reveal(row, col)
            if odds[row, col]:
                break
    print(
        f"255 x 255, {len(times)} turns that open {game.recorder.log.cleared:.0%} of it: "
        f"median {median(times):.0f} ms, slowest {max(times):.0f} ms"
    )


PARTS = {part.__name__: part for part in (everyday, hard, dense, refusal, largest)}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("parts", nargs="*", default=list(PARTS), help=", ".join(PARTS))
    parser.add_argument("--file", type=Path)
    args = parser.parse_args()
    probabilities(Position(["?1?"], 1))  # so that no timing includes an import
    if args.file:
        cases = map(json.loads, args.file.read_text().splitlines())
        race(args.file.name, [Position(case["rows"], case["mines"]) for case in cases])
    else:
        for name in args.parts:
            PARTS[name]()
