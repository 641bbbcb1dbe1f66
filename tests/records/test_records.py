import copy
import json
import pickle
import sqlite3
import subprocess
import sys
import tracemalloc
from contextlib import closing

import numpy as np
import pytest

from ipymines import Board, Game, Level, MinesweeperWidget, Position, Records, review
from tests.widget.browser_stand_in import (
    click,
    finish,
    happen,
    hint,
    last_scores,
    result,
    scores,
    shown,
    start,
    switch,
    timed,
)

B = Board.from_text("*..\n...\n...")


def test_the_best_is_the_fastest_win_and_the_last_is_the_last(clock):
    widget = timed("easy", clock, seed=1)
    remarks = []
    for seconds, win in [(40, True), (30, True), (35, True), (1, False)]:
        finish(widget, clock, seconds, win=win)
        remarks.append(result(widget)["remark"])
        widget.new_game()
    best, last = Records().best("EASY", deal="opening"), Records().last()
    assert (best.seconds, best.won, best.level) == (30, True, Level(9, 9, 20))
    assert (last.seconds, last.won) == (1, False)
    assert remarks == ["New best time!", "New best time!", "", ""]


def test_each_size_and_deal_has_its_own_best(clock):
    finish(timed(Level(7, 7, 12), clock, seed=1), clock, 10)
    finish(timed(Level(7, 8, 12), clock, seed=1), clock, 20)
    assert [Records().best(Level(7, cols, 12)).seconds for cols in (7, 8)] == [10, 20]
    assert Records().best("easy") is Records().best(Level(7, 7, 12), deal="safe") is None


def test_a_win_on_the_first_click_is_stored_once_and_zero_is_a_time(clock):
    widget = MinesweeperWidget(Game(B, clock=clock))
    click(widget, 2, 2)
    click(widget, 2, 2)
    widget.close()
    assert (len(Records().history()), Records().last().seconds) == (1, 0)

    finish(timed(Level(1, 5, 1), clock, seed=0), clock, 0)
    assert Records().best(Level(1, 5, 1)).seconds == 0


def test_a_game_in_two_widgets_is_stored_once_and_unaided():
    game = Game("easy", seed=1)
    _, second = MinesweeperWidget(game), MinesweeperWidget(game)
    finish(second)
    assert result(second)["remark"] == "New best time!"
    assert list(Records().history().aided) == [False]


def test_a_bare_game_stores_nothing_even_when_shown_afterwards():
    game = Game(B)
    game.reveal(2, 2)
    MinesweeperWidget(game).close()
    assert Records().last() is None
    assert not Records().path.exists()


def test_a_game_with_no_human_move_is_stored_but_is_not_the_last():
    MinesweeperWidget(B).game.reveal(2, 2)
    assert (Records().last(), list(Records().history().by_hand)) == (None, [False])


def undo_a_flag(widget):
    click(widget, *widget.game.position.covered[0], "flag")
    happen(widget, "undo")


@pytest.mark.parametrize(
    ("aid", "reason"),
    [
        (lambda w: hint(w), "a hint was used"),
        (lambda w: setattr(w, "show_probabilities", True), "the odds were switched on"),
        (lambda w: setattr(w, "overlay", np.zeros((9, 9))), "the odds were switched on"),
        (undo_a_flag, "a move was undone"),
        (lambda w: [w.game.flag(*w.game.position.covered[0]), w.game.undo()], "from Python"),
    ],
)
def test_an_aided_win_says_why_it_did_not_count(aid, reason):
    widget = MinesweeperWidget("easy", seed=1)
    click(widget, 4, 4)
    aid(widget)
    finish(widget)
    assert reason in result(widget)["remark"]
    assert (Records().best("easy"), Records().last().aided) == (None, True)


def test_odds_left_on_aid_the_next_game_only_if_it_is_played_with_them():
    widget = MinesweeperWidget("easy", seed=1, show_probabilities=True)
    widget.new_game()
    finish(widget)
    widget.new_game()
    widget.show_probabilities = False
    finish(widget)
    assert list(Records().history().aided) == [True, False]


def test_odds_that_showed_nothing_cost_nothing():
    widget = MinesweeperWidget("easy", overlay=np.full((9, 9), np.nan))
    widget.show_probabilities = True
    switch(widget, "odds", False)
    hint(widget)
    finish(widget)
    assert Records().best("easy")


@pytest.mark.parametrize("way", ["copy", "deepcopy", "pickle", "file"])
def test_a_copied_or_loaded_game_sets_no_best_time(way, tmp_path):
    widget = MinesweeperWidget("easy", seed=1)
    click(widget, 4, 4)
    widget.game.save(tmp_path / "game")
    twin = {
        "copy": copy.copy,
        "deepcopy": copy.deepcopy,
        "pickle": lambda game: pickle.loads(pickle.dumps(game)),
        "file": lambda _: Game.load(tmp_path / "game"),
    }[way](widget.game)
    finish(widget, win=False)
    finish(other := MinesweeperWidget(twin))
    assert "copied or loaded" in result(other)["remark"]
    assert (Records().best("easy"), Records().last().won) == (None, True)


def test_a_game_from_a_position_is_aided_and_comes_back_to_it():
    position = Position(["F1??", "????", "????"], 3)
    widget = MinesweeperWidget(position, seed=1)
    finish(widget, win=False)
    start(widget, "retry")
    assert (widget.game.position, widget.game.moves) == (position, ())
    record = Records().last()
    assert (record.aided, review(record).position(1)) == (True, position)


def test_a_friend_who_wins_a_shared_board_unhelped_is_not_called_aided():
    finish(first := MinesweeperWidget("easy", seed=1))
    finish(friend := MinesweeperWidget(Game.from_code(first.game.code)))
    message = result(friend)["share"]
    assert ("aided" in message, "%pip install" in message) == (False, True)
    start(friend, "retry")
    finish(friend)
    assert "aided" in result(friend)["share"]


def test_the_history_has_the_figures_that_the_result_showed():
    finish(widget := MinesweeperWidget("easy", seed=1), win=False)
    row = Records().history().iloc[0]
    figures = [f"{row.efficiency:.0%} efficiency", f"{row.cleared:.0%} cleared"]
    assert set(figures) < set(result(widget)["figures"])


def test_the_history_reads_no_moves():
    finish(MinesweeperWidget("easy"))
    with closing(sqlite3.connect(Records().path)) as db, db:
        db.execute("UPDATE events SET events = zeroblob(20000000)")
    Records().history()  # loads pandas
    tracemalloc.start()
    Records().history()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 2_000_000


def test_a_retry_is_the_same_board_and_aided():
    widget = MinesweeperWidget("easy", seed=1)
    finish(widget, win=False)
    board = widget.game.board
    start(widget, "retry")
    assert (widget.status, widget.game.board) == ("ready", board)
    finish(widget)
    assert Records().best("easy") is None


def test_a_seed_counts_once_even_if_its_game_was_abandoned():
    click(MinesweeperWidget("easy", seed=2**80), 4, 4)
    again = MinesweeperWidget("easy", seed=2**80)
    finish(again)
    finish(MinesweeperWidget("beginner", seed=2**80))
    assert "seed was played before" in result(again)["remark"]
    assert list(Records().history().aided) == [True, False]


def test_a_seed_that_another_board_gives_away_aids_the_game_that_had_it_first():
    first = MinesweeperWidget("easy", seed=1)
    click(first, 4, 4)
    finish(MinesweeperWidget("easy", seed=1), win=False)
    finish(first)
    assert "seed was played" in result(first)["remark"]
    assert Records().best("easy") is None


def test_an_undone_loss_stays_a_loss():
    widget = MinesweeperWidget("easy", seed=1)
    finish(widget, win=False)
    happen(widget, "undo")
    finish(widget)
    assert list(Records().history().result) == ["lost"]
    assert "undone" in result(widget)["remark"]


def test_a_saved_game_comes_back_whole(clock):
    widget = timed("easy", clock, seed=1, deal="safe")
    click(widget, 8, 8, "flag")
    finish(widget, clock, 12.5, win=False)
    played, saved = widget.game, Records().get(Records().history().index[0]).game
    for name in ("position", "moves", "elapsed", "status", "deal", "code", "start"):
        assert getattr(saved, name) == getattr(played, name)
    assert review(saved).verdict == review(played).verdict


def test_the_history_has_the_same_types_empty_or_not(clock):
    empty = Records().history()
    widget = MinesweeperWidget(Game(B, clock=clock))
    click(widget, 1, 1)
    clock.advance(2)
    click(widget, 2, 2)
    history = Records().history()
    assert empty.empty
    assert history.dtypes.to_dict() == empty.dtypes.to_dict()
    assert history.drop(columns="when").iloc[0].to_dict() == {
        "level": "3x3/1",
        "deal": "given",
        "result": "won",
        "seconds": 2,
        "aided": True,
        "bbbv": 1,
        "bbbv_per_second": 0.5,
        "clicks": 2,
        "code": widget.game.code,
        "by_hand": True,
        "efficiency": 0.5,
        "cleared": 1,
    }


def test_clearing_forgets_all():
    finish(MinesweeperWidget("easy"))
    Records().clear()
    assert Records().best("easy") is Records().last() is None
    with pytest.raises(ValueError, match="no saved game 1"):
        Records().get(1)


def test_a_win_from_a_position_shares_the_position():
    position = Position(["1????", "?????"], 2)
    finish(widget := MinesweeperWidget(position))
    imports, _, line = result(widget)["share"].splitlines()[-1].partition("; ")
    exec(imports, names := {})
    assert eval(line, names).game.position == position


def test_the_best_of_a_level_is_the_fastest_of_any_deal(clock):
    for seconds, deal in [(30, "safe"), (20, "no-guess"), (25, "opening")]:
        finish(timed("easy", clock, deal=deal), clock, seconds)
    assert Records().best("easy").seconds == 20
    assert Records().best("easy", deal="safe").seconds == 30


def test_asking_about_an_open_cell_costs_no_best_time():
    widget = MinesweeperWidget("easy")
    click(widget, 4, 4)
    assert "already open" in hint(widget, (4, 4))["text"]
    finish(widget)
    assert Records().best("easy")


def test_clearing_the_records_clears_a_live_board():
    widget = MinesweeperWidget("easy")
    finish(widget)
    assert scores(widget)["bests"]
    Records().clear()
    shown(widget)
    assert (last_scores(widget)["bests"], last_scores(widget)["last"]) == ({}, None)


def test_an_aid_of_a_later_version_is_just_an_aid():
    widget = MinesweeperWidget("easy")
    click(widget, 4, 4)
    happen(widget, "aid", "unheard-of")
    finish(widget)
    assert list(Records().history().aided) == [True]
    assert result(widget)["remark"] == "Not counted as a best time: it was aided."


@pytest.mark.parametrize(
    ("address", "is_shared"),
    [
        ("https://github.com/someone/ipymines.git", True),
        ("https://me:SECRET@github.com/someone/ipymines", False),
        ("https://git.example.org/SECRET/ipymines", False),
        ("https://github.com/someone/ipymines?token=SECRET", False),
    ],
)
def test_a_message_has_an_install_address_only_if_no_part_can_be_secret(
    address, is_shared, tmp_path
):
    (info := tmp_path / "ipymines-1.dist-info").mkdir()
    (info / "direct_url.json").write_text(json.dumps({"url": address, "vcs_info": {}}))
    win = "from ipymines import Board, console; console.play(Board.from_text('*.'), input='0 1')"
    said = subprocess.check_output([sys.executable, "-c", win], cwd=tmp_path, text=True)
    assert ("I cleared" in said, "SECRET" in said, address in said) == (True, False, is_shared)
