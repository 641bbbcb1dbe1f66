"""What a game's last click, which saves it, costs the kernel: python -m benchmarks.last_click

The peer is the same click on a lone board with no saved games. Each figure is a median.
"""

import os
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path
from statistics import median
from time import perf_counter, sleep

from ipymines import MinesweeperWidget, Records, bots
from tests.widget.browser_stand_in import ask, click

GAMES = 21


def fill_store(home: Path) -> None:
    """Save one real win on Hard, then 100,000 copies of it with other times and results."""
    os.environ["IPYMINES_HOME"] = str(home)
    with closing(MinesweeperWidget("hard", deal="no-guess")) as widget:
        widget.autoplay(bots.safest, 0)
    with closing(sqlite3.connect(Records().path)) as db, db:
        db.execute("""
            WITH RECURSIVE n(i) AS (SELECT 2 UNION ALL SELECT i + 1 FROM n WHERE i < 100000)
            INSERT INTO games SELECT i, finished, rows, cols, mines, 'opening', i % 3 = 0,
                60 + i * 7919 % 1000, 1, '', bbbv, bbbv_done, clicks, code, moves, NULL,
                hex(randomblob(16)), cleared FROM games, n
        """)


def last_click(home: Path, *, stats: bool = False, unshown: int = 0) -> float:
    """In milliseconds."""
    os.environ["IPYMINES_HOME"] = str(home)
    widget, *others = (MinesweeperWidget("hard") for _ in range(1 + unshown))
    ask(widget, "seen", on=True), ask(widget, "stats", on=stats)
    times = []
    for _ in range(GAMES):
        ask(widget, "restart"), click(widget, 4, 4)
        grid = widget.game.board.grid
        mine = next((row, col) for row, col in widget.position.covered if grid[row][col].live)
        sleep(0.2)  # so that no snapshot is put off
        began = perf_counter()
        click(widget, *mine)
        times.append(1000 * (perf_counter() - began))
    for each in (widget, *others):
        each.close()
    return median(times)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        fill_store(folder / "full")
        for case, milliseconds in {
            "A lone board, no saved games": last_click(folder / "alone"),
            "Beside 200 widgets never shown": last_click(folder / "crowd", unshown=200),
            "Stats open, 100,000 saved games": last_click(folder / "full", stats=True),
        }.items():
            print(f"{case:32} {milliseconds:5.1f} ms")
