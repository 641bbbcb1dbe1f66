import json
import os
import signal
import sys
from pathlib import Path

import pytest

REFERENCE_DATA = Path(__file__).parents[2] / "shared" / "data"


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """An empty folder for this test's saved games."""
    folder = tmp_path / "home"
    monkeypatch.setenv("IPYMINES_HOME", str(folder))
    return folder


@pytest.fixture(autouse=True, scope="session")
def _hear_interrupts():
    """A shell's background job ignores SIGINT, and so would the tests and what they start."""
    previous = signal.signal(signal.SIGINT, signal.default_int_handler)
    yield
    signal.signal(signal.SIGINT, previous)


@pytest.fixture(autouse=True)
def _close_widgets():
    """An open board hears of every other board's games, those of later tests too."""
    yield
    if ipywidgets := sys.modules.get("ipywidgets"):
        ipywidgets.Widget.close_all()


class FakeClock:
    now = 1000.0

    def __call__(self):
        return self.now

    def advance(self, seconds):
        self.now += seconds


@pytest.fixture
def clock():
    return FakeClock()


@pytest.fixture(scope="session")
def missing():
    """Skip for want of a program or an environment. CI installs them all, so there it fails."""
    return pytest.fail if os.environ.get("CI") else pytest.skip


@pytest.fixture(scope="session")
def reference():
    """Read a file of values computed outside this project, or skip where there is none."""

    def read(name):
        path = REFERENCE_DATA / name
        if not path.exists():
            pytest.skip(f"no reference data: {name}")
        if path.suffix == ".jsonl":
            return [json.loads(line) for line in path.read_text().splitlines()]
        return json.loads(path.read_text())

    return read
