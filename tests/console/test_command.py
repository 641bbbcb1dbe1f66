"""The `ipymines` command, called in this process."""

import io

import pandas as pd
import pytest

import ipymines
from ipymines import Board, Game, Level, Records
from ipymines.console.cli import main


@pytest.fixture
def command(capsys, monkeypatch, tmp_path):
    """Run a command line in a folder that has a board and a position in it."""
    monkeypatch.chdir(tmp_path)
    (tmp_path / "board.txt").write_text("*..\n...\n..*")
    (tmp_path / "position.txt").write_text("?1?\nF??")

    def run(line, typed="", status=0):
        monkeypatch.setattr("sys.stdin", io.StringIO(typed))
        assert main(line.split()) == status
        out, err = capsys.readouterr()
        assert err.count("\n") == (1 if status else 0)
        return err if status else out

    return run


def test_board_prints_and_saves_a_seeded_solution(command):
    board = Board(12)
    board.difficulty = 20
    board.setup_live_neighbors(seed=4)
    text = command("board --size 12 --difficulty 20% --seed 4 --save out.mbf")
    assert Board.from_text(text) == Board.load("out.mbf") == board


@pytest.mark.parametrize(
    ("line", "opening"),
    [
        ("", "Medium, no-guess deal"),
        ("play --level EXPERT --deal no-guess", "Expert, no-guess deal"),
        ("--rows 4 --cols 9 --mines 5", "4x9 with 5 mines"),
        ("--size 12 --difficulty 15", "12x12 with 21 mines"),
        ("--board board.txt", "3x3 with 2 mines"),
        ("--code " + Game(Board.from_text("*.")).code, "1x2 with 1 mine"),
    ],
)
def test_each_way_to_choose_a_game(command, line, opening):
    assert opening in command(line).splitlines()[0]


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("frob", "invalid choice"),
        ("--lev easy", "unrecognized"),
        ("--level nope", "no level 'nope'"),
        ("--deal nope", "no deal 'nope'"),
        ("--seed x", "--seed"),
        ("--seed -1", "at least 0"),
        ("--level easy --size 9", "--size: not allowed with argument --level"),
        ("--rows 9 --cols 9", "add --mines"),
        ("--difficulty 9", "add --size"),
        ("--size 10 --difficulty 25", "at most 24"),
        ("--board board.txt --seed 1", "leave out --seed"),
        ("--board missing.txt", "missing.txt: No such file"),
        ("--board position.txt", "position.txt: line 1"),
        ("--code ms1abc", "damaged"),
        ("board --size 256", "1 to 255"),
        ("board --difficulty nan", "0 to 100"),
        ("board --save nowhere/a.txt", "nowhere/a.txt: No such file"),
        ("solve position.txt", "--mines"),
        ("solve position.txt --mines 3", "mine count does not fit"),
        ("solve position.txt --mines 6", "say which board: --within expert"),
        ("solve position.txt --mines 1 --cell 2 0", "off the board"),
        ("solve position.txt --mines 1 --at 0 0", "add --within"),
        ("solve position.txt --within nope", "no level 'nope'"),
        ("solve position.txt --within 9x9x82", "0 to 81 mines"),
        ("solve position.txt --within easy --at 9 0", "off the board"),
        ("solve position.txt --within easy --at 8 0", "no further in than (7, 6)"),
        ("solve board.txt --mines 2", "--marks"),
        ("solve position.txt --mines 1 --marks x", "MARK=MEANING"),
        ("solve position.txt --mines 1 --marks x=?,x=F", "two meanings"),
        ("solve position.txt --mines 1 --marks x=y", "cannot mean 'y'"),
        ("board --save a.evf", "replay format"),
        ("scores --csv --clear", "not allowed with"),
    ],
)
def test_a_bad_argument_exits_2_with_one_line(command, line, message):
    assert message in command(line, status=2)


def test_version(command):
    assert command("--version") == f"ipymines {ipymines.__version__}\n"


def test_solve_prints_the_odds_and_a_hint(command):
    text = command("solve position.txt --mines 1")
    assert "0 | 20%| 1  | 20%|" in text
    assert "1 | 20%| 20%| 20%|" in text
    assert "guess" in text.splitlines()[-1]


@pytest.mark.parametrize("total", ["--mines 1", "--within easy --at 0 0"])
def test_solve_takes_marks(command, tmp_path, total):
    (tmp_path / "theirs.txt").write_text("x*1.\nxx1.")
    (tmp_path / "ours.txt").write_text("?F10\n??10")
    ours = command(f"solve ours.txt {total}")
    assert command(f"solve theirs.txt {total} --marks x=?,*=F") == ours
    assert command(f"solve theirs.txt {total} --marks x=? --marks *=F") == ours


def test_solve_says_what_to_do_if_a_star_is_no_loss(command, tmp_path):
    (tmp_path / "a.txt").write_text("?*1\n??1")
    assert '--marks="*=F"' in command("solve a.txt --mines 1").splitlines()[-1]


def test_solve_explains_one_cell(command, tmp_path):
    (tmp_path / "a.txt").write_text("?1\n?2\n?1")
    assert (
        command("solve a.txt --mines 2 --cell 2 0").splitlines()[-1].startswith("(2, 0) is a mine")
    )


@pytest.mark.parametrize("within", ["expert", "30x16x99"])
def test_solve_numbers_a_crop_as_on_the_whole_board(command, tmp_path, within):
    (tmp_path / "crop.txt").write_text("000\n011\n01?\n01?")
    lines = command(f"solve crop.txt --within {within} --at 3 10").splitlines()
    assert lines[0].startswith("The crop is rows 3 to 6 and columns 10 to 12 ")
    assert lines[1].split() == ["9", "10", "11", "12", "13"]
    assert lines[9].startswith("5 |  0%|    | 1  |100%|")
    # The cells around its blanks are easier to prove safe, but the player has opened those.
    assert lines[-1].startswith("(6, 12) is safe")


@pytest.mark.parametrize("bad", ["\x1b[2J\x9b\x07", "x" * 100_000, "9" * 4000], ids=len)
@pytest.mark.parametrize(
    "line",
    [
        "{}",
        "--seed {}x",
        "--seed -{}",
        "--level {}",
        "--board {}",
        "board {}",
        "board --size {}",
        "board --difficulty {}",
        "board --save nowhere/{}",
        "solve {}",
        "solve bad.txt --mines 1",
        "solve position.txt --within {}",
        "solve position.txt --mines 1 --marks x={}",
        "solve position.txt --within easy --mines {}",
        "solve position.txt --mines 1 --cell {} 0",
    ],
)
def test_a_complaint_is_short_and_cannot_command_the_terminal(command, tmp_path, line, bad):
    (tmp_path / "bad.txt").write_text(f"?,{bad[:4]}z\n?,?")
    complaint = command(line.format(bad), status=2)
    assert complaint.strip().isprintable()
    assert len(complaint) < 500


def test_a_broken_file_s_name_is_escaped(command, tmp_path):
    (tmp_path / "a\x9b2J").write_text("?\n??")
    assert r"a\x9b2J: line" in command("solve a\x9b2J", status=2)


def test_solve_takes_a_finished_game(command, tmp_path):
    (tmp_path / "won.mine").write_text("2x1x1\n1H")
    assert "0 | 1  |100%|" in command("solve won.mine")


def test_scores_lists_the_best_and_the_last(command):
    assert command("scores") == "Best times: none yet\nLast time: none yet\n"
    for seed in range(10):  # the opening alone clears this level, when the mine is at the far end
        command(f"--rows 1 --cols 5 --mines 1 --seed {seed}", "0 0")
    command("--board board.txt", "0 0")
    _, best, last = command("scores").splitlines()
    seconds = Records().best(Level(1, 5, 1)).seconds
    assert best.split()[:7] == f"1x5 with 1 mine opening {seconds:.2f} s".split()
    assert last == "Last time: 0.00 s (3x3 with 2 mines, lost, aided)"


def test_the_csv_is_the_history(command):
    assert command("scores --csv").split(",")[:3] == ["game", "when", "level"]
    command("--board board.txt", "0 0")
    command("--board board.txt", "0 2\n2 0")
    table = pd.read_csv(io.StringIO(command("scores --csv")), index_col=0, parse_dates=["when"])
    history = Records().history()
    pd.testing.assert_frame_equal(table.astype(history.dtypes), history)


@pytest.mark.parametrize(("typed", "left"), [("y", 0), ("YES", 0), ("n", 1), ("\n", 1), ("", 1)])
def test_clearing_needs_a_yes(command, typed, left):
    command("--board board.txt", "0 0")
    assert "Delete 1 saved game, and any game to continue, for good?" in command(
        "scores --clear", typed
    )
    assert len(Records().history()) == left


@pytest.mark.parametrize("line", ["scores", "scores --csv", "scores --clear"])
def test_a_broken_store_is_one_line(command, home, line):
    home.mkdir()
    Records().path.write_text("not a database")
    assert "not a file of saved games" in command(line, "y", status=1)
