"""What a move costs the kernel with the odds on: python -m benchmarks.large_boards

The peer is `probabilities` alone, on the same positions. Times are CPU milliseconds.
"""

import json
import os
import tempfile
import time
from collections.abc import Callable
from functools import partial
from statistics import median

from ipymines import Level, MinesweeperWidget, bots, probabilities
from tests.widget.browser_stand_in import ask

MOVES = 20


def timed(action: Callable[[], object]) -> float:
    began = time.process_time()
    action()
    return 1000 * (time.process_time() - began)


def watched(level: Level, opened: int) -> tuple[MinesweeperWidget, list[int]]:
    """A game with this many cells open, and the sizes of the messages that it sends from now."""
    widget, sizes = MinesweeperWidget(level, seed=1), []
    game = widget.game
    game.reveal(level.rows // 2, level.cols // 2)
    while level.rows * level.cols - len(game.position.covered) < opened:
        for row, col in bots.safest(game.position):
            if game.board.grid[row][col].live:
                game.flag(row, col)
            game.reveal(row, col)
    widget.show_probabilities = True
    ask(widget, "sync")
    widget.comm.send = lambda data, **_: sizes.append(len(json.dumps(data)))
    return widget, sizes


def one_move(level: Level, opened: int) -> None:
    widget, sizes = watched(level, opened)
    game, figures = widget.game, {"reveal": [], "flag": []}
    for _ in range(MOVES):
        for action, rows in figures.items():
            cells = bots.safest(game.position) if action == "reveal" else game.position.covered
            sizes.clear()
            cost = timed(partial(ask, widget, action, row=cells[0][0], col=cells[0][1]))
            cost += timed(partial(ask, widget, "sync")) if sum(sizes) < 1000 else 0  # throttled
            rows.append((cost, sum(sizes) / 1000, timed(partial(probabilities, game.position))))
    for action, rows in figures.items():
        cost, size, solver = map(median, zip(*rows, strict=True))
        print(f"{level}, {opened:,} open: {action} {cost:.0f} ms, {size:.0f} kB; peer {solver:.0f}")


def many_flags(level: Level) -> None:
    widget, sizes = watched(level, 1000)
    cells = widget.game.position.covered[:100]
    cost = timed(lambda: [[widget.game.flag(*cell) for cell in cells], ask(widget, "sync")])
    print(f"{level}: 100 flags from Python {cost:.0f} ms, {sum(sizes) / 1000:.0f} kB")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ["IPYMINES_HOME"] = home
        for opened in (1_000, 30_000):
            one_move(Level(255, 255, 13_000), opened)
        many_flags(Level(100, 100, 2_000))
