"""The latest unfinished game, which can be continued but sets no best time."""

import sqlite3
from contextlib import closing

import pytest

from ipymines import Game, MinesweeperWidget, Records
from tests.widget.browser_stand_in import ask, click, finish, shown, timed

HARD = [30, 16, 119]


def offer(widget):
    return shown(widget)["scores"]["offer"]


def continued(clock):
    widget = MinesweeperWidget(Game("beginner", clock=clock))
    assert ask(widget, "continue", id=offer(widget)["id"])
    return widget


def remark(widget):
    return shown(widget)["play"]["result"]["remark"]


@pytest.fixture
def left(clock):
    """A widget whose game was last seen at 10 seconds."""
    widget = timed("hard", clock, seed=1)
    click(widget, 4, 4), clock.advance(10), ask(widget, "seen", on=False), clock.advance(999)
    return widget


def test_it_is_the_same_game_with_no_time_away_and_counts_as_played_but_sets_no_best(left, clock):
    assert offer(MinesweeperWidget()) | {"id": 0} == {"id": 0, "level": HARD, "seconds": 10}
    widget = continued(clock)
    assert (widget.game.moves, widget.game.board) == (left.game.moves, left.game.board)
    finish(widget, clock, 5), ask(widget, "stats", on=True)
    assert remark(widget) == "Not counted as a best time: the game was continued."
    assert (Records().best("hard"), Records().last().seconds) == (None, 15)
    assert ["Played", "1"] in shown(widget)["scores"]["stats"]["figures"]
    assert offer(MinesweeperWidget()) is None
    finish(left)
    assert ("already ended" in remark(left), len(Records().history())) == (True, 1)


def test_it_can_be_continued_again_and_again(left, clock):
    continued(clock).close()
    assert continued(clock).game.moves == left.game.moves


def test_continuing_it_elsewhere_spoils_nothing_on_its_first_board(left, clock):
    continued(clock), finish(left)
    assert remark(left) == "New best time!"


def test_a_restart_on_an_old_copy_leaves_the_offer(left, clock):
    widget = continued(clock)
    click(widget, *widget.game.position.covered[0], "flag"), shown(widget)
    ask(left, "restart")
    assert offer(left)["level"] == HARD


def test_its_aids_go_with_it(left, clock):
    ask(left, "hint")
    finish(widget := continued(clock))
    assert "a hint was used" in remark(widget)


def test_a_change_of_level_keeps_it(left):
    ask(left, "choose", level=[9, 9, 20], deal="opening")
    assert ask(left, "continue", id=offer(left)["id"])
    assert (left.level.name, left.status) == ("hard", "playing")


@pytest.mark.parametrize(
    "end",
    [
        lambda w: ask(w, "restart"),
        lambda w: w.new_game(),
        lambda w: [finish(w, win=False), ask(w, "undo")],
    ],
)
def test_a_restart_or_a_loss_ends_it_for_good(left, end):
    ask(other := MinesweeperWidget(), "seen", on=True)
    id = offer(other)["id"]
    end(left), shown(left)
    assert (offer(other), ask(other, "continue", id=id)) == (None, False)
    assert "no longer" in shown(other)["notice"]


def test_neither_a_bots_game_nor_a_glance_at_an_older_one_takes_its_place(left):
    click(MinesweeperWidget("easy", seed=1), 4, 4)
    MinesweeperWidget("medium").game.reveal(4, 4)
    ask(left, "seen", on=True)
    assert offer(MinesweeperWidget())["level"] == [9, 9, 20]


@pytest.mark.parametrize(
    "damage", ["game = '{'", "game = x'00'", "aids = 'new'", "game = replace(game, '30', '31')"]
)
def test_a_damaged_save_is_passed_over(left, damage):
    with closing(sqlite3.connect(Records().path)) as db, db:
        db.execute(f"UPDATE unfinished SET {damage}")
    widget = MinesweeperWidget("easy")
    assert (offer(widget), shown(widget)["notice"]) == (None, "")
    finish(widget)
    assert remark(widget) == "New best time!"
