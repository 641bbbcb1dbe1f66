"""Time the review of long games: python benchmarks/review.py [--against COMMIT] [--fairness]

Each game is won on 255×255 with 12,000 mines, and each review runs in a process of its own.
--against also reviews the same games with another commit's source. --fairness instead counts
the verdicts on the best bot's losses, none of which should blame it.
"""

import argparse
import json
import os
import resource
import signal
import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path
from random import Random
from time import process_time

from ipymines import Game, Level, bots, review

ROOT = Path(__file__).parents[1]
LEVEL = Level(255, 255, 12_000)
PATIENCE = 60  # seconds of CPU time that one review may take


def in_rounds(game, is_mine):
    """Open every cell that is known to be safe, then look again, as a bot does."""
    while not game.is_over:
        for cell in bots.safest(game.position):
            game.reveal(*(lucky(game, is_mine) if is_mine(cell) else cell))


def step_by_step(game, is_mine):
    """Keep working near the last move, as a person does, so each move rests on the one before."""
    from ipymines.solver.counting.frontier import safe_nearby

    cell = game.start
    while not game.is_over:
        near = safe_nearby(game.field.rows, cell)
        cells = list(filter(game.field.can_reveal, near)) or bots.safest(game.position)
        cell = min(cells, key=lambda other: abs(other[0] - cell[0]) + abs(other[1] - cell[1]))
        cell = lucky(game, is_mine) if is_mine(cell) else cell
        game.reveal(*cell)


def row_by_row(game, is_mine):
    """Open the safe cells in reading order, whatever the clues say, so that many are guesses."""
    for cell in game.position.covered:
        if not is_mine(cell):
            game.reveal(*cell)


def lucky(game, is_mine):
    """A safe cell in place of a fatal guess, so that the game runs to its end."""
    return next(cell for cell in game.position.covered if not is_mine(cell))


def won_game(player):
    game = Game(LEVEL, seed=1)
    game.reveal(127, 127)
    player(game, game.field.is_mine)
    return {"code": game.code, "cells": [move[1:3] for move in game.moves]}


def measure(saved):
    """Runs in the child process, so it uses only what every commit has."""
    import pandas  # noqa: F401  its loading is no part of a review

    game = Game.from_code(saved["code"])
    for cell in saved["cells"]:
        game.reveal(*cell)
    limit = round(process_time()) + PATIENCE
    resource.setrlimit(resource.RLIMIT_CPU, (limit, limit))
    memory, began = peak_megabytes(), process_time()
    try:
        from ipymines.analysis.reviewing.replay import Replay
    except ImportError:  # every move is judged before any frame is shown
        judgements = review(game).moves.judgement
        report = f"first frame and whole table {process_time() - began:.1f} s"
    else:
        replay = Replay(game)
        replay.frame(replay.first_shown)
        first = process_time() - began
        seeks = [replay.last - 1, *Random(0).sample(range(replay.last), 20)]
        far, *others = [seconds(replay.frame, index) for index in seeks]
        began = process_time()
        judgements = replay.table().judgement
        report = (
            f"first frame {first:.2f} s, first seek to the end {far:.2f} s, "
            f"slowest of 20 others {max(others):.2f} s, whole table {process_time() - began:.1f} s"
        )
    print(f"{report}, peak {peak_megabytes() - memory:+.0f} MB; {dict(Counter(judgements))}")


def seconds(function, argument):
    began = process_time()
    function(argument)
    return process_time() - began


def peak_megabytes():
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return peak * (1 if sys.platform == "darwin" else 1024) / 1e6


def race(sources):
    for player in in_rounds, step_by_step, row_by_row:
        saved = won_game(player)
        print(f"{player.__name__.replace('_', ' ')}, {len(saved['cells']):,} moves")
        for name, source in sources.items():
            print(f"  {name}: ", end="", flush=True)
            child = subprocess.run(
                [sys.executable, __file__, "--measure"],
                input=json.dumps(saved).encode(),
                env=os.environ | {"PYTHONPATH": str(source), "TQDM_DISABLE": "1"},
            )
            if child.returncode in (-signal.SIGKILL, -signal.SIGXCPU):
                print(f"stopped after {PATIENCE} s")
            else:
                child.check_returncode()


def fairness():
    for level in "easy", "medium", "expert":
        games = (bots.play(bots.best, Game(level, seed=seed)) for seed in range(400))
        verdicts = [review(game).verdict for game in games if game.status == "lost"]
        print(level, dict(Counter(verdict.partition(":")[0] for verdict in verdicts)))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--against", metavar="COMMIT")
    parser.add_argument("--fairness", action="store_true")
    parser.add_argument("--measure", action="store_true", help=argparse.SUPPRESS)
    options = parser.parse_args()
    if options.measure:
        measure(json.load(sys.stdin))
    elif options.fairness:
        fairness()
    else:
        with tempfile.TemporaryDirectory() as folder:
            sources = {"this tree": ROOT / "src"}
            if options.against:
                archive = ["git", "-C", ROOT, "archive", options.against, "src"]
                subprocess.run(["tar", "-xC", folder], input=subprocess.check_output(archive))
                sources[options.against] = Path(folder) / "src"
            race(sources)


if __name__ == "__main__":
    main()
