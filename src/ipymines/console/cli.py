"""The `ipymines` command."""

import io
import os
import sys
from argparse import Namespace
from collections.abc import Sequence
from contextlib import suppress

from ipymines.console import arguments, grids, scores
from ipymines.console.dialogue import Dialogue
from ipymines.console.terminal import Terminal
from ipymines.model.board import Board, share_of
from ipymines.model.level import DEFAULT_LEVEL, Level
from ipymines.model.words import printable
from ipymines.play.game import Game
from ipymines.records.records import own_store
from ipymines.session.scorebook import scorebook_of
from ipymines.session.session import Session

_FAILED, _BAD_ARGUMENT = 1, 2
_INTERRUPTED, _PIPE_CLOSED = 130, 141  # as a shell reports SIGINT and SIGPIPE


def main(argv: Sequence[str] | None = None) -> int:
    """Run a command, and return its exit status."""
    try:
        options = arguments.parse(sys.argv[1:] if argv is None else argv)
        commands = {"play": _play, "board": _board, "solve": _solve, "scores": _scores}
        command, terminal = _version if options.version else commands[options.command], _terminal()
        command(options, terminal)
        terminal.flush()
    except KeyboardInterrupt:
        return _INTERRUPTED
    except BrokenPipeError:
        # Python flushes once more on its way out, and would complain of the same pipe.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return _PIPE_CLOSED
    except ValueError as error:
        return _complain(str(error), _BAD_ARGUMENT)
    except OSError as error:
        if error.filename is None:
            return _complain(str(error), _FAILED)
        return _complain(f"{printable(str(error.filename))}: {error.strerror}", _BAD_ARGUMENT)
    return 0


def _terminal() -> Terminal:
    if isinstance(sys.stdin, io.TextIOWrapper):
        with suppress(io.UnsupportedOperation):  # it has been read already
            sys.stdin.reconfigure(errors="replace")
    if sys.stdin is None:
        return Terminal([])
    return Terminal(None if sys.stdin.isatty() else sys.stdin)


def _complain(message: str, status: int) -> int:
    print("ipymines:", printable(" ".join(message.splitlines())), file=sys.stderr)
    return status


def _version(options: Namespace, terminal: Terminal) -> None:
    from importlib.metadata import version  # slow to load

    terminal.say(f"ipymines {version('ipymines')}")


def _play(options: Namespace, terminal: Terminal) -> None:
    with suppress(ImportError):
        import readline  # noqa: F401 (loading it gives input() its arrow keys)
    session = Session(
        _what_to_play(options), scorebook_of(None), seed=options.seed, deal=options.deal
    )
    Dialogue(session, terminal).run()


def _board(options: Namespace, terminal: Terminal) -> None:
    board = _square_board(options)
    board.setup_live_neighbors(options.seed)
    board.calculate_live_neighbors()
    if options.save is not None:
        board.save(options.save)
    grids.show(terminal, grids.solution(board))


def _solve(options: Namespace, terminal: Terminal) -> None:
    from ipymines.console.solving import solve  # the other commands start sooner without it

    solve(options, terminal)


def _scores(options: Namespace, terminal: Terminal) -> None:
    if options.csv:
        scores.print_csv(own_store(), terminal)
    elif options.clear:
        scores.clear(own_store(), terminal)
    else:
        scores.print_scores(own_store(), terminal)


def _what_to_play(options: Namespace) -> str | Level | Board | Game:
    given = {name for name, value in vars(options).items() if value is not None}
    _check_choice(given)
    if "rows" in given:
        return Level(options.rows, options.cols, options.mines)
    if "size" in given:
        board = _square_board(options)
        return Level(*board.shape, share_of(board.size**2, board.difficulty))
    if "board" in given:
        return Board.load(options.board)
    if "code" in given:
        return Game.from_code(options.code)
    return options.level if "level" in given else DEFAULT_LEVEL


def _check_choice(given: set[str]) -> None:
    """Refuse options that need another, or that would go unused."""
    if 0 < len(missing := {"rows", "cols", "mines"} - given) < 3:
        raise ValueError(f"--rows, --cols and --mines go together; add --{min(missing)}")
    if "difficulty" in given and "size" not in given:
        raise ValueError("--difficulty goes with --size; add --size")
    if (dealt := given & {"board", "code"}) and (unused := given & {"seed", "deal"}):
        raise ValueError(f"--{min(dealt)} is already dealt; leave out --{min(unused)}")


def _square_board(options: Namespace) -> Board:
    board = Board(options.size)
    if options.difficulty is not None:
        board.difficulty = options.difficulty
    return board
