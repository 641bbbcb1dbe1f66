"""Write the game as one page, fit for any web site: python scripts/write_demo_page.py [FILE]"""

import argparse
from pathlib import Path

from ipymines import MinesweeperWidget

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", nargs="?", type=Path, default="minesweeper.html")
    path = parser.parse_args().file
    # Easy fits a phone, and a visitor's first game should not be lost to a guess.
    MinesweeperWidget("easy", deal="no-guess").save_html(path)
    print(f"Open {path.resolve().as_uri()}")
