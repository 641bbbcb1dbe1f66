"""Time `move_stats` and `puzzles`, and count the hints' kinds: python -m benchmarks.improving

It fails if 100 won Expert games take 20 s of CPU time, or any ten puzzles a second. Judging the
same games, for the verdict alone, is timed beside them. Your saved games are not touched.
"""

import os
import sys
from collections import Counter
from statistics import median
from tempfile import TemporaryDirectory
from time import process_time

from ipymines import Game, MinesweeperWidget, bots, hint, move_stats, puzzles, review
from ipymines.analysis.puzzles import TOPICS
from tests.widget.browser_stand_in import click


def seconds(function, *arguments, **options):
    began = process_time()
    function(*arguments, **options)
    return process_time() - began


def no_guess_games(count):
    """Logic alone wins these, so each is as long as a game can be."""
    return [Game("expert", seed=seed, deal="no-guess") for seed in range(count)]


def time_move_stats():
    games = [bots.play(bots.safest, game) for game in no_guess_games(100)]
    move_stats([])  # loads pandas
    verdicts = seconds(lambda: [review(game).verdict for game in games])
    table = seconds(move_stats, games, progress=False)
    moves = sum(len(game.moves) for game in games)
    print(f"100 won Expert games, {moves:,} moves: table {table:.1f} s, verdicts {verdicts:.1f} s")
    return table < 20


def save_late_mistakes():
    """Expert games with one mistake each, near the end, so that nearly every move is judged."""
    for game in no_guess_games(20):
        widget = MinesweeperWidget(game)
        game.reveal(8, 15)
        while len(game.position.covered) > 130:
            game.reveal(*bots.safest(game.position)[0])
        click(widget, *next(filter(game.recorder.log.field.is_mine, game.position.covered)))
    assert len(puzzles("mistakes", 20)) == 20


def time_puzzles(topic):
    times = [seconds(puzzles, topic, seed=seed) for seed in range(20)]
    print(f"Ten puzzles, {topic}: median {median(times):.2f} s, slowest of 20 {max(times):.2f} s")
    return max(times) < 1


def count_reasons():
    """Follow the hints through no-guess boards, and see how many only point at a group."""
    boards = Counter()
    for game in no_guess_games(40):
        game.reveal(8, 15)
        met = set()
        while not game.is_over:
            found = hint(game.position)
            met.add(f"{found.kind}, as a pattern" if found.pattern else found.kind)
            met.update(["several steps"] * ("steps. First" in found.reason))
            game.reveal(found.row, found.col)
        boards.update(met)
    print("Of 40 no-guess Expert boards, those with a hint of each kind:", dict(boards))


if __name__ == "__main__":
    with TemporaryDirectory() as os.environ["IPYMINES_HOME"]:
        save_late_mistakes()
        in_time = [time_move_stats(), *map(time_puzzles, TOPICS)]
    count_reasons()
    sys.exit(0 if all(in_time) else "A target was missed.")
