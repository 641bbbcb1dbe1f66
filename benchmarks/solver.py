"""Time `probabilities` beside ms-toollib: python benchmarks/solver.py [REFERENCE_FOLDER]

Without the folder, the positions come from games that `bots.best` plays.
"""

import json
import sys
import tracemalloc
from concurrent.futures import ProcessPoolExecutor
from contextlib import suppress
from pathlib import Path
from time import process_time

import ms_toollib
import numpy as np

from ipymines import Game, Position, TooComplex, bots, probabilities
from ipymines.analysis.bot_runner import take_turns
from ipymines.model.level import LEVELS


def timed(function, *arguments):
    began = process_time()
    return function(*arguments), process_time() - began


def race(name, positions):
    """Each position is solved once, so that ours cannot gain by remembering it."""
    ours = theirs = 0
    for position in positions:
        grid = [[10 if face == "?" else int(face) for face in row] for row in position.rows]
        odds, seconds = timed(probabilities, position)
        ours += seconds
        (cells, *_), seconds = timed(ms_toollib.cal_probability_onboard, grid, position.mines)
        theirs += seconds
        covered = np.equal(grid, 10)
        np.testing.assert_allclose(odds[covered], np.array(cells)[covered], atol=1e-6)
    print(f"{name:28}{1000 * ours:9.1f}{1000 * theirs:15.1f}{theirs / ours:8.1f}x", flush=True)


def played(level, seed):
    """The position after 20 reveals, or the last before the game ends."""
    game = Game(level, seed=seed)
    position = game.position
    for _ in zip(range(20), take_turns(bots.best, game), strict=False):
        position = position if game.is_over else game.position
    return position


def attempt(position):
    with suppress(TooComplex):
        probabilities(position)
        return "solved"
    return "TooComplex"


def measure_refusal(position):
    result, seconds = timed(attempt, position)
    tracemalloc.start()  # apart from the timing, which it would slow
    attempt(position)
    print(
        f"{result} after {seconds:.2f} s, using {tracemalloc.get_traced_memory()[1] / 1e6:.0f} MB"
    )


def read(path):
    cases = map(json.loads, path.read_text().splitlines())
    return [(case.get("level"), Position(case["rows"], case["mines"])) for case in cases]


if __name__ == "__main__":
    print(f"{'CPU time':28}{'ours, ms':>9}{'ms-toollib, ms':>15}{'ratio':>9}")
    if len(sys.argv) > 1:
        folder = Path(sys.argv[1])
        race(
            "positions.jsonl, in all",
            [position for _, position in read(folder / "positions.jsonl")],
        )
        for name, position in read(folder / "hard_positions.jsonl"):
            race(name, [position])
        case = json.loads((folder / "too_complex.json").read_text())
        measure_refusal(Position(case["rows"], case["mines"]))
    else:
        for level in LEVELS:
            with ProcessPoolExecutor(1) as elsewhere:  # so that this solver has not met them
                positions = list(elsewhere.map(played, [level] * 100, range(100)))
            race(f"100 from {level} games", positions)
