"""The command as a real process, on a pipe and on a pseudo-terminal."""

import os
import select
import signal
import subprocess
import sys
from contextlib import contextmanager

import pytest

pty = pytest.importorskip("pty")

COMMAND = [sys.executable, "-m", "ipymines"]
ROW = "Enter a Row Number: "


@pytest.fixture
def game(tmp_path, monkeypatch):
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.delenv("NO_COLOR", raising=False)
    monkeypatch.delenv("PYTHONUNBUFFERED", raising=False)
    (tmp_path / "board.txt").write_text("*..\n...\n..*")
    return [*COMMAND, "--board", str(tmp_path / "board.txt")]


@contextmanager
def on_a_terminal(command):
    """Yield the process, and a function that types and then reads until some text appears."""
    ours, theirs = pty.openpty()
    process = subprocess.Popen(command, stdin=theirs, stdout=theirs, stderr=theirs)

    def converse(typed, awaited):
        os.write(ours, typed.encode())
        seen = ""
        while awaited not in seen:
            assert select.select([ours], [], [], 30)[0], seen
            seen += os.read(ours, 4096).decode("ascii")
        return seen

    try:
        yield process, converse
    finally:
        process.kill()
        process.wait()
        os.close(ours)
        os.close(theirs)


@pytest.mark.parametrize("no_color", ["", "1"])
def test_a_game_on_a_terminal(game, monkeypatch, no_color):
    monkeypatch.setenv("NO_COLOR", no_color)
    with on_a_terminal(game) as (process, converse):
        converse("", ROW)
        assert converse("0\n", "Enter a Column Number: ").count("0") == 1  # no second echo
        assert ("\x1b[" in converse("2\n", ROW)) == (not no_color)
        converse("2 0\n", "You win")
        assert process.wait(30) == 0


def test_end_of_input_on_a_terminal(game):
    with on_a_terminal(game) as (process, converse):
        converse("", ROW)
        converse("\x04", "\n")
        assert process.wait(30) == 0


def test_an_interrupt_on_a_terminal(game):
    with on_a_terminal(game) as (process, converse):
        converse("", ROW)
        process.send_signal(signal.SIGINT)
        converse("\n", "\n")  # input() sleeps through a signal that beats it to its read
        assert process.wait(30) == 130  # a traceback would give -SIGINT


def test_a_game_on_an_ascii_pipe(game, monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "ascii:strict")
    done = subprocess.run(game, input=b"\xff\xfe\nhelp\n0\n2\nh\n2 0\n", capture_output=True)
    assert (done.returncode, done.stderr) == (0, b"")
    assert "You win" in done.stdout.decode("ascii")
    assert b"\x1b" not in done.stdout


def test_a_program_on_a_pipe_sees_each_question(game):
    with subprocess.Popen(game, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        assert select.select([process.stdout], [], [], 30)[0]
        assert os.read(process.stdout.fileno(), 4096).endswith(ROW.encode())


@pytest.mark.parametrize("size", ["2", "200"])
def test_a_closed_pipe_is_silent(size):
    pipes = dict.fromkeys(["stdout", "stderr"], subprocess.PIPE)
    with subprocess.Popen([*COMMAND, "board", "--size", size], **pipes) as process:
        process.stdout.close()
        assert (process.stderr.read(), process.wait(30)) == (b"", 141)


def test_playing_loads_no_heavy_library(game):
    done = subprocess.run(
        [sys.executable, "-X", "importtime", *game[1:]],
        input="0 2\n2 0",
        capture_output=True,
        text=True,
    )
    loaded = {line.rpartition("|")[2].strip() for line in done.stderr.splitlines()}
    assert "ipymines.play.game" in loaded
    assert not loaded & {"anywidget", "ipywidgets", "traitlets", "numpy", "pandas"}


def test_help_names_the_deal_that_a_game_gets():
    def run(*arguments):
        done = subprocess.run([*COMMAND, *arguments], input="q\n", capture_output=True, text=True)
        return " ".join(done.stdout.split())

    assert "(default: no-guess, but opening with a seed" in run("play", "--help")
    assert "no-guess deal" in run("play")
    assert "opening deal" in run("play", "--seed", "1")


def test_help_lists_the_commands():
    text = subprocess.run([*COMMAND, "--help"], capture_output=True, text=True, check=True).stdout
    assert {"play", "board", "solve", "scores"} <= set(text.split())
