"""Time the command and the widget's import, each beside a peer: python benchmarks/startup.py"""

import subprocess
import sys
from statistics import median
from time import perf_counter

RUNS = 21
IMPORTS = """
from time import perf_counter
began = perf_counter()
import anywidget
between = perf_counter()
from ipymines import MinesweeperWidget
print(perf_counter() - between, between - began)
"""


def seconds_for(*arguments: str) -> float:
    began = perf_counter()
    subprocess.run([sys.executable, *arguments], check=True, stdout=subprocess.DEVNULL)
    return perf_counter() - began


def command() -> list[float]:
    return [seconds_for("-m", "ipymines", "--help"), seconds_for("-c", "import numpy")]


def widget() -> list[float]:
    return list(map(float, subprocess.check_output([sys.executable, "-c", IMPORTS]).split()))


if __name__ == "__main__":
    for measure, ours, peer, target in [
        (command, "python -m ipymines --help", 'python -c "import numpy"', 3),
        (widget, "Importing the widget after anywidget", "importing anywidget", 0.5),
    ]:
        mine, theirs = map(median, zip(*(measure() for _ in range(RUNS)), strict=True))
        print(f"{ours}: {1000 * mine:.0f} ms; {peer}: {1000 * theirs:.0f} ms")
        print(f"  ratio {mine / theirs:.2f} (target: at most {target})")
