"""What the command line accepts."""

import argparse
import re
from collections.abc import Sequence
from typing import Any, NoReturn

from ipymines.model.level import DEFAULT_LEVEL, LEVELS, Level, as_level
from ipymines.model.words import printable, quoted, shortened
from ipymines.play.dealing import DEALS, DEFAULT_DEAL

_MARKS_EXAMPLE = '--marks="x=? *=F"'
_EXAMPLES = """\
With no command, ipymines plays. Each command has a --help of its own.

examples:
  ipymines --level easy --deal opening
  ipymines --rows 12 --cols 20 --mines 50
  ipymines board --size 12 --difficulty 15 --save board.txt
  ipymines --board board.txt
  ipymines solve crop.txt --within expert"""


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        """Leave it to the caller, who reports every bad argument alike, in one line."""
        raise ValueError(f"{printable(shortened(message))} (see {self.prog} --help)")


class _AddMarks(argparse.Action):
    def __call__(
        self, parser: object, options: argparse.Namespace, pairs: Any, flag: str | None = None
    ) -> None:
        """Add MARK=MEANING pairs to those of any earlier `--marks`."""
        marks = options.marks = options.marks or {}
        for pair in pairs.replace(",", " ").split():
            mark, equals, meaning = pair.rpartition("=")
            if not equals:
                raise argparse.ArgumentError(self, f"write MARK=MEANING, as in {_MARKS_EXAMPLE}")
            if marks.setdefault(mark, meaning) != meaning:
                raise argparse.ArgumentError(self, f"{quoted(mark)} has two meanings; give it one")


def parse(argv: Sequence[str]) -> argparse.Namespace:
    """The command and its options, or a `ValueError`."""
    parser = _Parser(
        prog="ipymines",
        description="Minesweeper in a terminal.",
        epilog=_EXAMPLES,
        formatter_class=argparse.RawDescriptionHelpFormatter,
        allow_abbrev=False,
    )
    parser.add_argument("--version", action="store_true", help="show the version and exit")
    commands = parser.add_subparsers(dest="command", title="commands", metavar="COMMAND")
    for name, summary, add_options in (
        ("play", "play a game", _play_options),
        ("board", "lay a random board and print its solution", _board_options),
        ("solve", "print each cell's chance of being a mine", _solve_options),
        ("scores", "print the best times and the last game", _scores_options),
    ):
        about = f"{summary.capitalize()}."
        add_options(commands.add_parser(name, help=summary, description=about, allow_abbrev=False))
    if not argv or (argv[0].startswith("-") and argv[0] not in ("-h", "--help", "--version")):
        argv = ["play", *argv]
    return parser.parse_args(argv)


def _play_options(parser: argparse.ArgumentParser) -> None:
    what = parser.add_argument_group(
        "what to play",
        "Give one of: --level; --rows, --cols and --mines; --size and --difficulty; --board; "
        "--code. Fewer than a quarter of a level's cells may be mines.",
    )
    one_of = what.add_mutually_exclusive_group()
    levels = f"{', '.join(LEVELS)} (default: {DEFAULT_LEVEL})"
    one_of.add_argument("--level", metavar="NAME", help=levels)
    one_of.add_argument("--board", metavar="FILE", help="a layout, as text or .mbf")
    one_of.add_argument("--code", help="a game code, to play the same board again")
    one_of.add_argument("--size", type=int, metavar="N", help="a square level's side")
    one_of.add_argument("--rows", type=int, metavar="N", help="a custom level's height")
    what.add_argument("--cols", type=int, metavar="N", help="its width")
    what.add_argument("--mines", type=int, metavar="N", help="its number of mines")
    _add_difficulty(what)
    _add_seed(parser)
    usual = f"no-guess, but {DEFAULT_DEAL} with a seed or on a custom level"
    parser.add_argument("--deal", help=f"{', '.join(DEALS)} (default: {usual})")


def _board_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--size", type=int, default=12, metavar="N", help="its side (default: 12)")
    _add_difficulty(parser)
    _add_seed(parser)
    parser.add_argument("--save", metavar="FILE", help="write it too, as .mbf, .csv or text")


def _solve_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="a position, as text or .mine")
    parser.add_argument("--mines", type=int, metavar="N", help="the total, if the file lacks it")
    parser.add_argument(
        "--marks",
        action=_AddMarks,
        metavar="PAIRS",
        help=f"what the file's marks mean (? covered, F a flag, 0-8 open), as in {_MARKS_EXAMPLE}",
    )
    cell: dict[str, Any] = {"type": int, "nargs": 2, "metavar": ("ROW", "COL")}
    parser.add_argument("--cell", help="explain this cell, in place of the hint", **cell)
    crop = parser.add_argument_group("crops", "For a file that shows only part of a board.")
    crop.add_argument(
        "--within",
        type=_whole_board,
        metavar="LEVEL",
        help="the whole board: a level's name, or WIDTHxHEIGHTxMINES",
    )
    crop.add_argument("--at", help="where the top left cell lies (default: centred)", **cell)


def _whole_board(text: str) -> Level:
    try:
        if size := re.fullmatch(r"(\d{1,9})x(\d{1,9})x(\d{1,9})", text):
            return Level(int(size[2]), int(size[1]), int(size[3]), crowded=True)
        return as_level(text)
    except ValueError as error:
        raise argparse.ArgumentTypeError(error) from None


def _scores_options(parser: argparse.ArgumentParser) -> None:
    either = parser.add_mutually_exclusive_group()
    either.add_argument("--csv", action="store_true", help="print every saved game as CSV")
    either.add_argument("--clear", action="store_true", help="delete every saved game, on asking")


def _add_difficulty(options: argparse._ActionsContainer) -> None:
    def percentage(text: str) -> float:  # argparse puts this name in its complaint
        return float(text.removesuffix("%"))

    share = "a square board's share of mines (default: 15)"
    options.add_argument("--difficulty", type=percentage, metavar="PERCENT", help=share)


def _add_seed(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--seed", type=int, metavar="N", help="a number that repeats the board")
