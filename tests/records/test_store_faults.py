import os
import re
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from ipymines import Level, MinesweeperWidget, Records
from tests.widget.browser_stand_in import finish, result, scores, start, timed

PLAY = """
import sys
from ipymines import Board, MinesweeperWidget
from tests.widget.browser_stand_in import scores
widget = MinesweeperWidget(Board.from_text("*.."), controls=False)
for _ in range(int(sys.argv[1])):
    widget.game.reveal(0, 2)
    print(scores(widget)["trouble"] or "saved", flush=True)
    widget.new_game()
"""


def player(games, first=""):
    command = [sys.executable, "-c", first + PLAY, str(games)]
    return subprocess.Popen(
        command, stdout=subprocess.PIPE, text=True, cwd=Path(__file__).parents[2]
    )


def warnings_of_two_games():
    widget = MinesweeperWidget("easy", seed=1)
    warnings = []
    for _ in range(2):
        finish(widget)
        warnings.append(scores(widget)["trouble"])
        widget.new_game()
    return warnings


def execute(script):
    with closing(sqlite3.connect(Records().path)) as db:
        db.executescript(script)


@pytest.fixture
def store(home):
    home.mkdir()
    return Records().path


def test_a_store_in_the_first_format_opens_whole(store):
    execute((Path(__file__).parent / "format-1.sql").read_text())
    assert Records().best(Level(4, 5, 4)).game.elapsed == 12.5
    assert Records().last().game.position.rows == ("*F0", "110", "000")
    assert list(Records().history().result) == ["won", "lost"]


def test_the_first_format_is_upgraded_at_its_first_write_and_loses_nothing(store):
    execute((Path(__file__).parent / "format-1.sql").read_text())
    before, old = store.read_bytes(), [Records().get(number) for number in (1, 2)]
    widget = MinesweeperWidget("easy")
    assert store.read_bytes() == before
    finish(widget)
    assert [Records().get(number) for number in (1, 2)] == old
    assert (Records().get(1).game.moves, Records().get(3).won) == (old[0].game.moves, True)


def test_a_store_in_the_second_format_opens_whole(store):
    execute((Path(__file__).parent / "format-2.sql").read_text())
    game = Records().last().game
    game.undo()
    assert game.position.rows == ("F1?", "???", "???")
    widget = MinesweeperWidget()
    [offer] = scores(widget)["offers"]
    assert start(widget, "open", id=offer["id"])
    assert (offer["seconds"], widget.game.position.rows[1]) == (4.5, "?1?")


def test_the_second_format_is_upgraded_and_loses_nothing(store):
    execute((Path(__file__).parent / "format-2.sql").read_text())
    execute("UPDATE games SET aids = 'position twin'")
    old = Records().get(1)
    finish(MinesweeperWidget("easy"))
    assert (Records().get(1), old.aided) == (old, True)
    assert list(Records().history().cleared.round(2)) == [0.14, 1]


def test_a_store_in_the_third_format_opens_whole(store):
    execute((Path(__file__).parent / "format-3.sql").read_text())
    history = Records().history()
    assert history[["result", "aided", "cleared"]].values.tolist() == [["won", True, 1]]
    assert Records().last().game.position.rows == ("?10", "110", "000")
    assert scores(MinesweeperWidget())["offers"][0]["level"] == [3, 3, 1]


@pytest.mark.parametrize("format", [1, 2, 3])
def test_an_upgrade_keeps_every_number_and_the_unfinished_game(store, format):
    execute((Path(__file__).parent / f"format-{format}.sql").read_text())
    before, offers = Records().history(), scores(MinesweeperWidget())["offers"]
    finish(MinesweeperWidget("easy"))
    assert Records().history().iloc[:-1].equals(before)
    assert scores(MinesweeperWidget())["offers"] == offers
    assert len(offers) == (format > 1)


def test_an_upgrade_keeps_a_game_whose_moves_are_damaged(store):
    execute((Path(__file__).parent / "format-1.sql").read_text())
    execute("UPDATE games SET moves = 'torn' WHERE id = 1")
    finish(MinesweeperWidget("easy"))
    assert (len(Records().history()), Records().get(2).won) == (3, False)
    with pytest.raises(OSError, match="damaged game"):
        Records().get(1)


def test_a_store_in_the_fourth_format_opens_whole(store):
    execute((Path(__file__).parent / "format-4.sql").read_text())
    best, widget = Records().best(Level(4, 5, 4)), MinesweeperWidget()
    assert (best.seconds, best.game.status) == (12.5, "won")
    [offer] = scores(widget)["offers"]
    assert start(widget, "open", id=offer["id"])
    assert (offer["seconds"], len(widget.game.moves)) == (4.5, 2)


@pytest.mark.parametrize("exists", [False, True])
def test_a_missing_or_empty_store_is_begun(store, exists):
    if exists:
        store.touch()
    assert warnings_of_two_games() == ["", ""]
    assert len(Records().history()) == 2


def cut_short(store):
    finish(MinesweeperWidget("easy"))
    store.write_bytes(store.read_bytes()[:5000])


def from_the_future(_store):
    finish(MinesweeperWidget("easy"))
    execute("PRAGMA user_version = 99")


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda store: store.write_bytes(b"x"), "not a file of saved games"),
        (lambda store: store.write_bytes(b"garbage " * 999), "not a file of saved games"),
        (lambda _: execute("CREATE TABLE recipes (name)"), "not a file of saved games"),
        (cut_short, "damaged"),
        (from_the_future, "newer ipymines"),
    ],
)
def test_what_cannot_be_read_is_said_after_each_game_and_never_overwritten(store, spoil, cause):
    spoil(store)
    before = store.read_bytes()
    first, second = warnings_of_two_games()
    assert first.startswith("Times are not being saved")
    assert cause in first
    assert second == first
    for use in (Records().last, Records().clear):
        with pytest.raises(OSError, match=cause):
            use()
    assert store.read_bytes() == before


@pytest.mark.parametrize("damage", ["ended = 'noon'", "seconds = 'long'"])
def test_a_damaged_row_does_not_stop_the_game(store, damage):
    finish(MinesweeperWidget("easy"))
    execute(f"UPDATE games SET {damage}")
    widget = MinesweeperWidget("easy")
    assert widget.panel
    assert re.match("Saved times cannot be read: .*damaged", scores(widget)["trouble"])
    finish(widget)
    assert Records().get(2).code == widget.game.code


def test_a_game_finished_under_a_lock_is_saved_with_the_next(store):
    widget = MinesweeperWidget("easy")
    with closing(sqlite3.connect(store)) as other:
        other.execute("BEGIN EXCLUSIVE")
        finish(widget)
    assert "is locked" in scores(widget)["trouble"]
    assert "IPYMINES_HOME" in scores(widget)["trouble"]
    widget.new_game()
    finish(widget)
    assert len(Records().history()) == 2


def test_a_second_failure_is_told_too_and_closing_saves_what_is_held(store):
    widget, notices = MinesweeperWidget("easy"), []
    for is_locked in (True, False, True):
        with closing(sqlite3.connect(store)) as other:
            other.execute("BEGIN EXCLUSIVE" if is_locked else "SELECT 1")
            widget.new_game()
            finish(widget)
            notices.append(bool(scores(widget)["trouble"]))
    widget.close()
    assert (notices, len(Records().history())) == ([True, False, True], 3)


def test_a_win_is_no_new_best_while_a_faster_one_waits_to_be_saved(store, clock):
    widget = timed("easy", clock, seed=1)
    with closing(sqlite3.connect(store)) as other:
        other.execute("BEGIN EXCLUSIVE")
        finish(widget, clock, 5)
    widget.new_game()
    finish(widget, clock, 20)
    assert (result(widget)["remark"], Records().best("easy").seconds) == ("", 5)


def test_a_home_that_is_a_file(home):
    home.write_text("mine")
    assert "IPYMINES_HOME" in warnings_of_two_games()[0]
    assert home.read_text() == "mine"


def test_a_read_only_store_is_still_read(store, monkeypatch):
    finish(MinesweeperWidget("easy"))
    # File modes do not bind root, so SQLite is told instead.
    connect = sqlite3.connect
    monkeypatch.setattr(
        sqlite3, "connect", lambda path, **k: connect(f"{path.as_uri()}?mode=ro", uri=True, **k)
    )
    assert "readonly" in warnings_of_two_games()[0]
    assert Records().best("easy").won


@pytest.mark.skipif(os.name != "posix", reason="needs a limit on file sizes")
def test_a_full_disk_loses_no_earlier_game(store):
    finish(MinesweeperWidget("easy"))
    no_room = (
        "import resource, sys\nsys.dont_write_bytecode = True\n"
        "resource.setrlimit(resource.RLIMIT_FSIZE, (1, 1))"
    )
    first, second = player(2, no_room).communicate()[0].splitlines()
    assert first.startswith("Times are not being saved")
    assert second == first
    assert len(Records().history()) == 1


def test_eight_processes_lose_none_of_their_games():
    for process in [player(25) for _ in range(8)]:
        assert process.communicate()[0].split() == ["saved"] * 25
    assert len(Records().history()) == 200


def test_a_kill_in_mid_write_loses_no_earlier_game(store):
    finish(MinesweeperWidget("easy"))
    # With no cache, the half-made change reaches the file itself before the kill.
    writer = (
        f"import sqlite3, time\ndb = sqlite3.connect({str(store)!r})\n"
        "db.execute('PRAGMA cache_size = 0')\n"
        "db.execute('UPDATE games SET won = 0, code = zeroblob(9000000)')\n"
        "print(flush=True)\ntime.sleep(60)"
    )
    size = store.stat().st_size
    with subprocess.Popen([sys.executable, "-c", writer], stdout=subprocess.PIPE) as process:
        process.stdout.readline()
        process.kill()
    assert store.stat().st_size > size
    assert Records().best("easy").game.status == "won"

    with player(10**6) as process:
        saved = [process.stdout.readline() for _ in range(20)]
        process.kill()
    assert len(Records().history()) >= 1 + len(saved)
