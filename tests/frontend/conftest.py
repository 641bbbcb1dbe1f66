import json
import shutil
import subprocess
from itertools import count
from pathlib import Path
from random import Random
from types import SimpleNamespace

import pytest

from ipymines import Game, Level, MinesweeperWidget
from ipymines.play import dealing, events
from ipymines.widget import throttle
from tests.frontend.page import LEVELS, Page


@pytest.fixture(scope="package")
def js(missing):
    """Call a function of driver.mjs."""
    if not (node := shutil.which("node")):
        missing("no Node")
    command = [node, Path(__file__).parent / "driver.mjs"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as run:

        def call(*arguments):
            print(json.dumps(arguments), file=run.stdin, flush=True)
            return json.loads(run.stdout.readline())

        yield call


@pytest.fixture
def open_page(js, clock, monkeypatch):
    """Open a page in a new browser: on this widget, or else on a new one with these options."""
    monkeypatch.setattr(throttle, "time", SimpleNamespace(monotonic=clock))
    dates = SimpleNamespace(time_ns=lambda: int(1e9 * (1_790_000_000 + clock())))  # as the driver's
    monkeypatch.setattr(events, "time", dates)
    seeds = count()  # so that Python, too, deals the same boards in each run
    monkeypatch.setattr(
        dealing, "Random", lambda seed: Random(next(seeds) if seed is None else seed)
    )
    js("launch", {})

    def open_page(widget=None, **options):
        first = Game(Level(*LEVELS[0]), clock=clock)
        return Page(js, clock, widget or MinesweeperWidget(first, **options))

    return open_page
