"""No-guess deals: python -m benchmarks.no_guess [speed|limits|verify|bias]

speed   time Python's deal and the browser's (in Node) beside ms-toollib and sgt-mines (default)
limits  time the largest, the thinnest and some impossible levels
verify  clear 1,000 boards of each level, start and dealer, opening only cells of probability 0
bias    compare where the mines lie in both dealers' boards, the opening deal and plain rejection
"""

import resource
import shutil
import subprocess
import sys
from time import process_time

import ms_toollib as ms
import numpy as np

from ipymines import Board, DealFailed, Game, Level, board_stats, probabilities
from ipymines.model.level import LEVELS
from ipymines.play.dealing import check_dealt
from ipymines.play.game import game_of
from ipymines.play.log import Log
from tests.frontend.dealer import browser_deals

BOARDS = 1000
SGT_MINES = shutil.which("sgt-mines") or shutil.which("sgt-mines", path="/usr/games")


def starts(level):
    row, col = level.rows // 2, level.cols // 2
    return {"corner": (0, 0), "edge": (0, col), "centre": (row, col)}


def first_click(level, start, seed, deal="no-guess"):
    game = Game(level, seed=seed, deal=deal)
    game.reveal(*start)
    return game


def milliseconds(job, *args):
    before = process_time()
    job(*args)
    return 1000 * (process_time() - before)


def sgt_milliseconds(level, boards):
    command = [SGT_MINES, "--generate", str(boards), f"{level.cols}x{level.rows}n{level.mines}"]
    before = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
    return 1000 * (sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before) / boards


def speed():
    print("CPU ms a board, from the centre. Ours is a new Game and its first reveal.")
    print(f"{'':14}{'ours':>8}{'slowest':>9}{'browser':>9}{'slowest':>9}", end="")
    print(f"{'rejection':>11}{'repair':>8}{'sgt-mines':>11}")
    for level in LEVELS.values():
        start = starts(level)["centre"]
        task = *level.shape, level.mines, *start
        ours, rejection, repair = [], [], []
        for seed in range(BOARDS):
            ours.append(milliseconds(first_click, level, start, seed))
            if seed % 10 == 0:
                rejection.append(milliseconds(ms.laymine_solvable, *task))
                repair.append(milliseconds(ms.laymine_solvable_adjust, *task))
        browser = [dealt.milliseconds for dealt in browser_deals(level, "no-guess", start, BOARDS)]
        sgt = f"{sgt_milliseconds(level, 200):.1f}" if SGT_MINES else "absent"
        print(
            f"{level!s:14}{np.mean(ours):8.1f}{max(ours):9.1f}"
            f"{np.mean(browser):9.1f}{max(browser):9.1f}"
            f"{np.mean(rejection):11.1f}{np.mean(repair):8.1f}{sgt:>11}"
        )


def limits():
    sizes = [(50, 50, 500), (64, 64, 1023), (100, 100, 2499), (255, 255, 13005), (255, 255, 16256)]
    for size in [*sizes, (1, 255, 63), (2, 255, 126), (2, 255, 127), (3, 3, 2)]:
        level, failures, seconds = Level(*size), 0, []
        for seed in range(20):
            before = process_time()
            try:
                first_click(level, starts(level)["centre"], seed)
            except DealFailed:
                failures += 1
            seconds.append(process_time() - before)
        print_limit(level, "Python", failures, seconds)
        if boards := browser_deals(level, "no-guess", starts(level)["centre"], 20):
            failures = sum(dealt.mines is None for dealt in boards)
            print_limit(level, "browser", failures, [dealt.milliseconds / 1000 for dealt in boards])


def print_limit(level, dealer, failures, seconds):
    print(
        f"{level!s:26}{dealer:8}{failures:2} of {len(seconds)} failed; "
        f"mean {np.mean(seconds):.3f} s, slowest {max(seconds):.3f} s"
    )


def is_cleared(game):
    while game.status == "playing":
        odds = probabilities(game.position)
        if not (certain := [cell for cell in game.position.covered if odds[cell] == 0]):
            break
        for row, col in certain:
            game.reveal(row, col)
    return game.status == "won"


def verify():
    failures = 0
    for level in LEVELS.values():
        for name, start in starts(level).items():
            pythons = (first_click(level, start, seed) for seed in range(BOARDS))
            for dealer, games in ("Python", pythons), ("browser", by_browser(level, start, BOARDS)):
                cleared = sum(map(is_cleared, games))
                failures += BOARDS - cleared
                print(f"{level!s:14}{name:8}{dealer:9}{cleared:,} of {BOARDS:,}", flush=True)
    sys.exit(failures > 0)


def by_rejection(level, start):
    grid, solvable = ms.laymine_solvable(*level.shape, level.mines, *start)
    return Board.from_array(np.less(grid, 0)) if solvable else by_rejection(level, start)


def by_browser(level, start, times):
    """Games after their first click. A board that Python would refuse raises ValueError."""
    for dealt in browser_deals(level, "no-guess", start, times):
        check_dealt(level, "no-guess", start, dealt.mines)
        header = Game(level, deal="no-guess").recorder.log.header
        game = game_of(Log.on_board(header, dealt.mines, start))
        game.reveal(*start)
        yield game


def bias():
    print("From the corner: % of mines in each quarter of the cells, nearest first; mean figures.")
    start = 0, 0
    for level in map(LEVELS.get, ["easy", "medium", "hard", "expert"]):
        samples = {
            deal: [first_click(level, start, seed, deal).board for seed in range(2 * BOARDS)]
            for deal in ("opening", "no-guess")
        }
        samples["browser"] = [game.board for game in by_browser(level, start, 2 * BOARDS)]
        samples["rejection"] = [by_rejection(level, start) for _ in range(BOARDS // 2)]
        nearest_first = np.argsort(np.hypot(*np.indices(level.shape)), axis=None, kind="stable")
        quarters = np.array_split(nearest_first[4:], 4)  # the first four are kept clear
        for name, boards in samples.items():
            share = np.mean([[c.live for row in b.grid for c in row] for b in boards], axis=0)
            bbbv, openings, islands = np.mean([board_stats(board) for board in boards], axis=0)
            print(
                f"{level!s:8}{name:10}",
                *(f"{100 * share[cells].mean():5.1f}" for cells in quarters),
                f" far corner {100 * share[-1]:4.1f}",
                f" 3BV {bbbv:5.1f}  openings {openings:4.1f}  islands {islands:4.1f}",
                flush=True,
            )


if __name__ == "__main__":
    jobs = {job.__name__: job for job in (speed, limits, verify, bias)}
    jobs.get(" ".join(sys.argv[1:]) or "speed", lambda: sys.exit(__doc__))()
