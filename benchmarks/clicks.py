"""What a click costs the kernel, saving included: python -m benchmarks.clicks

It fails if a flag late in the largest game takes 10 ms. Times are medians of CPU milliseconds.
Your saved games are not touched.
"""

import json
import os
import sqlite3
import sys
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import process_time, sleep

from ipymines import Level, MinesweeperWidget, Records, bots, probabilities
from tests.widget.browser_stand_in import click, deliver, event, restart, shown, switch, trait

CLICKS = 21
LARGEST = Level(255, 255, 13_000)


def milliseconds(action: Callable[..., object], *arguments: object, **options: object) -> float:
    began = process_time()
    action(*arguments, **options)
    return 1000 * (process_time() - began)


def time_click(
    widget: MinesweeperWidget, action: str, cell: tuple[int, int]
) -> tuple[float, float]:
    """The milliseconds for which the kernel handles the message, and its answer's kilobytes."""
    state, played = shown(widget), event(widget, action, *cell)
    page, log = played[3], json.dumps(state["header"] | {"events": [played]})
    number = state["answered"][page] + 1
    request = {"type": "play", "page": page, "number": number, "log": log, "after": 0}
    sleep(0.1)  # as a person does
    sizes, send = [], widget.comm.send
    widget.comm.send = lambda data, **_: sizes.append(len(json.dumps(data)))
    cost = milliseconds(deliver, widget, method="custom", content=request)
    if trait(widget)["answered"][page] < number:  # the answer was put off, so a page asks for it
        cost += milliseconds(shown, widget)
    widget.comm.send = send
    assert widget.game.moves[-1][:3] == (action, *cell)
    return cost, sum(sizes) / 1000


def largest_game(opened: int, *, odds: bool) -> float:
    """Print what clicks cost once so many cells are open, and return a flag's time."""
    widget = MinesweeperWidget(LARGEST, seed=1)
    game = widget.game
    switch(widget, "inSight", True)
    click(widget, 127, 127)
    is_mine = game.recorder.log.field.is_mine
    while 255**2 - len(game.position.covered) < opened:
        for cell in bots.safest(game.position):
            (game.flag if is_mine(cell) else game.reveal)(*cell)
    widget.show_probabilities = odds
    reveals, flags, peer = [], [], []
    for _ in range(CLICKS):
        reveals.append(time_click(widget, "reveal", bots.safest(game.position)[0]))
        flags.append(time_click(widget, "flag", game.position.covered[-1]))
        peer.append(milliseconds(probabilities, game.position))
    reveal, flag = ([*map(median, zip(*rows, strict=True))] for rows in (reveals, flags))
    print(
        f"{opened:6,} open, odds {'on ' if odds else 'off'}:",
        f"reveal {reveal[0]:.1f} ms, {reveal[1]:.0f} kB; flag {flag[0]:.1f} ms, {flag[1]:.0f} kB;",
        f"probabilities alone {median(peer):.1f} ms",
    )
    widget.close()
    return flag[0]


def fill_records(home: Path) -> None:
    """Save one real win on Hard, and copies with other times and results to make 100,000."""
    os.environ["IPYMINES_HOME"] = str(home)
    with closing(MinesweeperWidget("hard")) as widget:
        widget.autoplay(bots.safest, 0)
    with closing(sqlite3.connect(Records().path)) as db, db:
        db.execute("""
            WITH RECURSIVE n(i) AS (SELECT 2 UNION ALL SELECT i + 1 FROM n WHERE i < 100000)
            INSERT INTO games SELECT lower(hex(randomblob(16))), header, length, last_event,
                rows, cols, mines, deal, clock, ended - i, 0, i, ended - i, 60 + i * 7919 % 1000,
                1, i % 3 = 0, '', bbbv, bbbv_done, clicks, cleared, code FROM games, n
        """)


def last_click(home: Path, *, unshown: int = 0) -> float:
    """The click that loses a game on Hard, after which the records are read again."""
    os.environ["IPYMINES_HOME"] = str(home)
    widget, *others = (MinesweeperWidget("hard") for _ in range(1 + unshown))
    switch(widget, "inSight", True)
    times = []
    for _ in range(CLICKS):
        restart(widget)
        click(widget, 4, 4)
        mine = next(filter(widget.game.recorder.log.field.is_mine, widget.position.covered))
        times.append(time_click(widget, "reveal", mine)[0])
    for each in (widget, *others):
        each.close()
    return median(times)


def main(folder: Path) -> None:
    os.environ["IPYMINES_HOME"] = str(folder / "largest")
    flags = [largest_game(cells, odds=odds) for odds in (False, True) for cells in (1_000, 30_000)]
    fill_records(folder / "full")
    for case, cost in {
        "alone, with no saved games": last_click(folder / "alone"),
        "beside 200 widgets never shown": last_click(folder / "crowd", unshown=200),
        "with 100,000 saved games": last_click(folder / "full"),
    }.items():
        print(f"A game's last click, {case}: {cost:.1f} ms")
    sys.exit(0 if max(flags) < 10 else "The target was missed.")


if __name__ == "__main__":
    with TemporaryDirectory() as name:
        main(Path(name))
