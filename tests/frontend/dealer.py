"""The browser's dealer, run in Node for the tests and the benchmarks."""

import json
import subprocess
from pathlib import Path
from typing import NamedTuple


class Dealt(NamedTuple):
    mines: tuple | None  # None if the deal failed
    milliseconds: float


def browser_deals(level, deal, start, times):
    """Seeded boards, or none at all where the browser leaves the deal to Python."""
    task = json.dumps([[*level.shape, level.mines], deal, start, times])
    output = subprocess.check_output(["node", Path(__file__).with_suffix(".mjs"), task])
    return [Dealt(digits and _mines(digits, level.cols), ms) for digits, ms in json.loads(output)]


def _mines(digits, cols):
    return tuple(divmod(index, cols) for index, digit in enumerate(digits) if digit == "1")
