"""Games in play: each is kept, and can be continued."""

import sqlite3
from contextlib import closing

import pytest

from ipymines import MinesweeperWidget, Records, bots
from tests.widget.browser_stand_in import (
    click,
    finish,
    happen,
    hint,
    restart,
    result,
    scores,
    shown,
    start,
    switch,
    timed,
)


@pytest.fixture
def left(clock):
    """A board on which a game was paused after 7 seconds."""
    widget = timed("expert", clock, seed=1)
    click(widget, 8, 8)
    clock.advance(7)
    happen(widget, "pause")
    return widget


def offers():
    return scores(MinesweeperWidget())["offers"]


def continued(clock):
    widget = timed("easy", clock)
    assert start(widget, "open", id=offers()[0]["id"])
    return widget


def test_it_is_the_same_game_with_no_time_away_and_sets_no_best(left, clock):
    clock.advance(1000)
    widget = continued(clock)
    assert (widget.position, widget.game.elapsed, widget.paused) == (left.position, 7, False)
    finish(widget, clock, 3)
    assert "continued" in result(widget)["remark"]
    assert (Records().last().seconds, Records().best("expert"), offers()) == (10, None, [])


def test_a_whole_game_on_another_board_does_not_displace_it(left):
    finish(MinesweeperWidget("easy"))
    assert [offer["seconds"] for offer in offers()] == [7]
    assert [game["won"] for game in scores(left)["recent"]] == [True, None]


def test_the_one_that_a_person_moved_in_last_is_offered_first(left):
    click(MinesweeperWidget("easy", seed=2), 4, 4)
    bot = MinesweeperWidget("hard", seed=1)
    bot.game.reveal(4, 4)
    bot.close()
    switch(left, "inSight", False)
    assert [offer["level"][:2] for offer in offers()] == [[9, 9], [16, 30]]


def test_aids_on_a_second_board_count_against_a_win_on_the_first(left, clock):
    hint(continued(clock))
    happen(left, "resume")
    finish(left)
    assert "a hint was used and the game was continued" in result(left)["remark"]
    assert (len(Records().history()), Records().best("expert")) == (1, None)


def test_the_first_ending_stands_whichever_board_plays_on(left, clock):
    finish(continued(clock), win=False)
    happen(left, "resume")
    shown(left)
    assert (left.status, list(Records().history().result)) == ("lost", ["lost"])


def test_a_change_of_level_keeps_it(left):
    left.level = "easy"
    assert len(offers()) == 1


def test_a_restart_ends_the_offer_but_the_game_is_still_listed(left):
    restart(left)
    [game] = scores(left)["recent"]
    assert (offers(), len(Records().history())) == ([], 0)
    assert start(left, "open", id=game["id"])
    assert left.status == "playing"


def test_a_loss_that_was_undone_can_be_continued_and_stays_a_loss(left, clock):
    finish(left, win=False)
    happen(left, "undo")
    finish(continued(clock))
    assert (list(Records().history().result), offers()) == (["lost"], [])


def test_a_finished_game_opens_as_it_ended_and_is_not_saved_again():
    finish(first := MinesweeperWidget("easy"))
    widget = MinesweeperWidget()
    assert start(widget, "open", id=scores(widget)["recent"][0]["id"])
    assert (widget.game.moves, result(widget)["remark"]) == (first.game.moves, "")
    widget.game.undo()
    widget.autoplay(bots.best, delay=0)
    assert list(Records().history().aided) == [False]


def test_reviewing_shows_the_first_ending_and_keeps_the_deal_for_later_games(left):
    finish(left, win=False)
    happen(left, "undo")
    restart(left)
    widget = MinesweeperWidget()
    assert start(widget, "open", id=scores(widget)["recent"][0]["id"])
    assert (widget.status, widget.game.deal, widget.deal) == ("lost", "opening", "no-guess")


@pytest.mark.parametrize("damage", ["UPDATE events SET events = '['", "DELETE FROM games"])
def test_a_game_that_is_damaged_or_gone_is_refused_with_a_word(left, damage):
    widget, [offer] = MinesweeperWidget("easy"), offers()
    with closing(sqlite3.connect(Records().path)) as db, db:
        db.execute(damage)
    assert not start(widget, "open", id=offer["id"])
    assert "can no longer be opened" in shown(widget)["notice"]
