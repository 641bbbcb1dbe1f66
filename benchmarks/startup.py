"""Time `ipymines --help` beside importing NumPy: python benchmarks/startup.py"""

import subprocess
import sys
from statistics import median
from time import perf_counter

RUNS = 21
OURS, PEER = "-m ipymines --help", '-c "import numpy"'
COMMANDS = {OURS: ["-m", "ipymines", "--help"], PEER: ["-c", "import numpy"]}


def seconds_for(arguments):
    began = perf_counter()
    subprocess.run([sys.executable, *arguments], check=True, stdout=subprocess.DEVNULL)
    return perf_counter() - began


if __name__ == "__main__":
    rounds = [{name: seconds_for(args) for name, args in COMMANDS.items()} for _ in range(RUNS)]
    medians = {name: median(times[name] for times in rounds) for name in COMMANDS}
    for name, seconds in medians.items():
        print(f"python {name:20} {1000 * seconds:5.0f} ms, the median of {RUNS}")
    print(f"ratio {medians[OURS] / medians[PEER]:.2f} (target: at most 3)")
