"""Time the review of long games: python benchmarks/review.py [--fairness]

Each game is won on 255×255 with 12,000 mines. It is reviewed in a process of its own, so that the
memory is the review's alone. --fairness instead counts the verdicts on the best bot's losses,
none of which should blame it.
"""

import argparse
import resource
import sys
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from random import Random
from time import process_time

from ipymines import Game, Level, bots, review
from ipymines.analysis.reviewing.replay import Replay
from ipymines.solver.counting.frontier import safe_nearby

LEVEL = Level(255, 255, 12_000)


def in_rounds(game, is_mine):
    """Open every cell that is known to be safe, then look again, as a bot does."""
    while not game.is_over:
        for cell in bots.safest(game.position):
            game.reveal(*(lucky(game, is_mine) if is_mine(cell) else cell))


def step_by_step(game, is_mine):
    """Keep working near the last move, as a person does, so each move rests on the one before."""
    cell = game.start
    while not game.is_over:
        near = safe_nearby(game.recorder.log.field.rows, cell)
        cells = list(filter(game.recorder.log.field.can_reveal, near)) or bots.safest(game.position)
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
    player(game, game.recorder.log.field.is_mine)
    return game.code, [move[1:3] for move in game.moves]


def measure(code, cells):
    import pandas  # noqa: F401  its loading is no part of a review

    began, game = process_time(), Game.from_code(code)
    for cell in cells:
        game.reveal(*cell)
    playing = process_time() - began
    memory, began = peak_megabytes(), process_time()
    replay = Replay(game)
    replay.frame(replay.last - 1 if game.status == "lost" else 0)
    first = process_time() - began
    seeks = [replay.last - 1, *Random(0).sample(range(replay.last), 20)]
    slowest = max(seconds(replay.frame, index) for index in seeks)
    verdict, table = seconds(replay.verdict), seconds(replay.table)
    return (
        f"{len(cells):,} moves, played in {playing:.1f} s. First frame {first:.2f} s, "
        f"slowest of 21 seeks {slowest:.2f} s, verdict {verdict:.1f} s, then table {table:.1f} s, "
        f"peak {peak_megabytes() - memory:+.0f} MB. {replay.verdict()}"
    )


def seconds(function, *arguments):
    began = process_time()
    function(*arguments)
    return process_time() - began


def peak_megabytes():
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return peak * (1 if sys.platform == "darwin" else 1024) / 1e6


def time_reviews():
    with ProcessPoolExecutor(1, get_context("spawn"), max_tasks_per_child=1) as fresh:
        for player in in_rounds, step_by_step, row_by_row:
            report = fresh.submit(measure, *won_game(player)).result()
            print(f"{player.__name__.replace('_', ' ')}: {report}")


def fairness():
    for level in "easy", "medium", "expert":
        games = (bots.play(bots.best, Game(level, seed=seed)) for seed in range(400))
        verdicts = [review(game).verdict for game in games if game.status == "lost"]
        print(level, dict(Counter(verdict.partition(":")[0] for verdict in verdicts)))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--fairness", action="store_true")
    if parser.parse_args().fairness:
        fairness()
    else:
        time_reviews()


if __name__ == "__main__":
    main()
