"""The latest unfinished game, and the one best time that it may set."""

import sqlite3
from contextlib import closing

import pytest

from ipymines import Game, MinesweeperWidget, Records
from tests.widget.browser_stand_in import ask, click, finish, shown, timed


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


def test_it_is_the_same_game_with_no_time_away_and_sets_a_best_once(left, clock):
    assert offer(MinesweeperWidget("easy")) | {"id": 0} == {"id": 0, "level": "Hard", "seconds": 10}
    widget = continued(clock)
    assert (widget.game.moves, widget.game.board) == (left.game.moves, left.game.board)
    finish(widget, clock, 5)
    assert (remark(widget), Records().best("hard").seconds) == ("New best time!", 15)
    assert offer(MinesweeperWidget()) is None
    finish(left)
    assert "another place" in remark(left)


def test_it_can_be_continued_again_and_again(left, clock):
    continued(clock).close()
    finish(widget := continued(clock))
    assert remark(widget) == "New best time!"


@pytest.mark.parametrize("peek", ["lose", "move"])
def test_it_sets_no_best_once_its_other_copy_was_played(left, clock, peek):
    widget = continued(clock)
    if peek == "lose":
        finish(left, win=False)
    else:
        click(left, *left.game.position.covered[0], "flag"), shown(left)
    finish(widget)
    assert Records().best("hard") is None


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
    other = MinesweeperWidget()
    id = offer(other)["id"]
    end(left), shown(left)
    assert (offer(other), ask(other, "continue", id=id)) == (None, False)
    assert "no longer" in shown(other)["notice"]


def test_neither_a_bots_game_nor_a_glance_at_an_older_one_takes_its_place(left):
    click(MinesweeperWidget("easy", seed=1), 4, 4)
    MinesweeperWidget("medium").game.reveal(4, 4)
    ask(left, "seen", on=True)
    assert offer(MinesweeperWidget())["level"] == "Easy"


@pytest.mark.parametrize(
    "damage", ["game = '{'", "game = x'00'", "aids = 'new'", "game = replace(game, '30', '31')"]
)
def test_a_damaged_save_is_passed_over(left, damage):
    with closing(sqlite3.connect(Records().path)) as db, db:
        db.execute(f"UPDATE unfinished SET {damage}")
    widget = MinesweeperWidget("easy")
    assert (offer(widget), shown(widget)["play"]["warning"]) == (None, "")
    finish(widget)
    assert remark(widget) == "New best time!"
