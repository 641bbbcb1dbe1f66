"""Which records a board uses, and that nothing from them reaches anyone else."""

import json
import sys
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import pytest

from ipymines import MinesweeperWidget, Records
from tests.widget.browser_stand_in import ask, click, finish, result, scores, timed, trait


def as_a_visitor(visit):
    """`marimo run` gives each visitor a thread."""
    with ThreadPoolExecutor(1) as thread:
        return thread.submit(visit).result()


@pytest.fixture(params=["voila", "marimo"])
def serve(request, monkeypatch):
    def serve():
        if request.param == "voila":
            monkeypatch.setenv("VOILA_PREHEAT", "False")
        else:
            marimo = SimpleNamespace(app_meta=lambda: SimpleNamespace(mode="run"))
            monkeypatch.setitem(sys.modules, "marimo", marimo)

    return serve


def test_another_file_is_used_in_place_of_the_users(tmp_path):
    contest = Records(tmp_path / "contest.sqlite3")
    finish(MinesweeperWidget("easy", records=contest))
    assert (contest.last().won, Records().last()) == (True, None)
    assert eval(repr(contest)).path == contest.path


def test_with_no_file_a_board_keeps_its_own_scores(home):
    finish(widget := MinesweeperWidget("easy", records=False))
    assert scores(widget)["last"]["won"]
    assert not home.exists()


@pytest.mark.parametrize("records", ["contest.sqlite3", True, 0])
def test_anything_else_is_refused(records):
    with pytest.raises(TypeError, match="records must be a Records, or False"):
        MinesweeperWidget(records=records)


def test_a_folder_is_no_file_of_records(tmp_path):
    with pytest.raises(ValueError, match="is a folder; name a file"):
        Records(tmp_path)


def test_each_visitor_has_records_of_their_own_and_the_hosts_are_left_alone(serve):
    finish(MinesweeperWidget("easy"))
    before = Records().path.read_bytes()
    serve()

    def visit():
        widget = MinesweeperWidget("easy", seed=1)
        assert (scores(widget)["bests"], scores(widget)["recent"]) == ({}, [])
        assert ask(widget, "clear")
        finish(widget)
        return result(widget)["remark"]

    assert [as_a_visitor(visit) for _ in range(2)] == ["New best time!"] * 2
    assert Records().path.read_bytes() == before


def test_in_a_contest_visitors_share_only_the_best_times(serve, tmp_path):
    contest = Records(tmp_path / "contest.sqlite3")
    serve()

    def visit():
        widget = MinesweeperWidget("easy", seed=1, records=contest)
        seen = scores(widget)
        assert (seen["recent"], seen["offers"], seen["last"]) == ([], [], None)
        assert not seen["mayClear"]
        assert not ask(widget, "clear")
        finish(widget)
        return len(seen["bests"])

    assert [as_a_visitor(visit) for _ in range(2)] == [0, 1]
    assert list(contest.history().aided) == [False, False]


def test_a_widgets_saved_state_holds_nothing_from_the_records(clock, home):
    finish(timed("easy", clock), clock, 12.34)
    click(timed("expert", clock), 8, 8)
    widget = MinesweeperWidget("easy")
    [offer] = scores(widget)["offers"]
    Records().path.write_text("spoiled")
    finish(widget)
    assert str(home) in scores(widget)["trouble"]
    state = json.dumps(widget.get_state(["_state", "_earlier", "_setup", "_shading"]))
    assert [secret for secret in ("12.34", offer["id"], str(home)) if secret in state] == []


def test_two_users_with_one_path_keep_their_games_apart_in_a_browser(home):
    def key():
        return trait(MinesweeperWidget(), "_setup")["records"]

    first = key()
    assert key() == first
    home.rename(home.with_name("the first user's disk"))
    assert key() != first
