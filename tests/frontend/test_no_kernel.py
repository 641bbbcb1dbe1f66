"""The traits of a saved page, or of a notebook's saved state, played with no Python."""

import json
import re
from pathlib import Path

import pytest

from ipymines import Level, MinesweeperWidget, Position, Records, bots
from tests.frontend.page import Page, drain
from tests.widget.browser_stand_in import finish, timed

BEST = "Your best time in this browser!"


@pytest.fixture
def save(js, load, tmp_path):
    """Save a widget as a page, and give the file's text and the page, opened."""
    js("launch", {})

    def save(widget):
        widget.save_html(tmp_path / "page.html")
        html = (tmp_path / "page.html").read_text("utf-8")
        return html, load(html)

    return save


@pytest.fixture
def load(js, clock):
    def load(html):
        traits = json.loads(re.search('id="ipymines-page">(.*?)</script>', html)[1])
        return Page(js, clock, None, traits)

    return load


@pytest.mark.parametrize("deal", ["safe", "opening", "no-guess"])
def test_a_new_widget_is_the_whole_game_and_keeps_its_own_best_times(save, deal):
    widget = MinesweeperWidget("easy", seed=1, deal=deal, instant=False)
    _, page = save(widget)
    remarks = []
    for seconds in (20, 30, 10):
        page.win(seconds)
        remarks.append(page.shown["result"]["remark"])
        page.call("restart")
    assert remarks == [BEST, "", BEST]
    assert save(widget)[1].shown["best"] == 10


def test_best_times_that_were_stored_in_the_first_format_are_read(save, js):
    js("launch", {"ipymines/best-1/9x9x20/no-guess": "12.5", "ipymines/best-1/9x9x20/safe": "?"})
    _, page = save(MinesweeperWidget("easy"))
    assert page.shown["best"] == 12.5
    page.choose([9, 9, 20], "safe")
    assert page.shown["best"] is None


def test_a_won_game_is_that_board_afresh_with_a_time_to_beat(save, clock):
    finish(widget := timed("expert", clock, seed=1), clock, 99)
    html, page = save(widget)
    assert len(html.encode()) < 150_000
    assert (set("".join(page.shown["faces"])), page.shown["start"]) == ({"?"}, {"row": 0, "col": 0})
    for seconds, remark in [
        (98, f"You beat the time! {BEST}"),
        (97, f"Faster than the time to beat, but on a retry. {BEST}"),
    ]:
        page.win(seconds)
        assert page.shown["faces"] == str(widget.game).split()
        assert page.shown["result"]["remark"] == remark
        page.call("restart")


def test_a_bots_time_to_beat_is_called_aided(save):
    widget = MinesweeperWidget("easy", deal="no-guess")
    widget.autoplay(bots.safest, delay=0)
    assert '"wasAided":true' in save(widget)[0]


def test_a_position_is_that_position_on_the_same_layout(save):
    widget = MinesweeperWidget(Position(["?1??", "????", "????"], 3))
    _, page = save(widget)
    assert page.shown["faces"] == list(widget.position.rows)
    page.win()
    finish(widget)
    assert page.shown["faces"] == str(widget.game).split()


def test_a_page_holds_nothing_of_the_records(save, clock):
    finish(timed("easy", clock), clock, 123.75)
    widget = MinesweeperWidget("easy")
    html, page = save(widget)
    assert [page.shown[name] for name in ("best", "last", "offer")] == [None] * 3
    assert "123.75" not in html
    assert widget.get_state()["_setup"]["records"] not in html


def test_saved_state_that_needs_python_offers_a_board_that_does_not(save, js, clock):
    state = MinesweeperWidget(Level(9, 9, 20), seed=1).get_state()
    page = Page(js, clock, None, json.loads(json.dumps(state, sort_keys=True)))
    assert page.shown["isStuck"]
    page.call("startWithoutPython")
    page.win()


def test_a_win_on_saved_state_reaches_the_records_through_the_next_board(open_page, js, clock):
    page = Page(js, clock, None, MinesweeperWidget("easy").get_state())
    page.win(7)
    drain(open_page())
    assert Records().best("easy").seconds == 7


def test_a_reload_keeps_the_game_its_level_and_its_deal_but_not_its_best_time(save, load, clock):
    html, page = save(MinesweeperWidget("easy"))
    page.choose([16, 30, 99], "safe")
    page.reveal(0, 0)
    clock.advance(5)
    page.call("setInSight", False)
    before, page = page.look(), load(html)
    assert page.look() == before
    page.win()
    assert (page.shown["best"], "reloaded" in page.shown["result"]["remark"]) == (None, True)


def test_a_page_that_was_kept_in_the_first_format_goes_on(save, load, js):
    html, _ = save(MinesweeperWidget("easy"))
    id = re.search('"id":"(\\w+)"', html)[1]
    frozen = (Path(__file__).parent / "page-1.json").read_text()
    js("launch", json.loads(frozen.replace("PAGE", id)))
    shown = load(html).shown
    assert (shown["level"], shown["deal"], shown["status"]) == ([9, 9, 10], "safe", "playing")


def test_undo_needs_no_kernel_and_costs_the_best_time(save):
    _, page = save(MinesweeperWidget("easy"))
    page.reveal(0, 0)
    page.reveal(*divmod(page.shown["mines"].index(1), 9))
    page.call("undo")
    page.win(3)
    assert page.shown["best"] is None


def test_a_friend_watches_the_win_in_real_time_after_their_own_try(save, clock):
    finish(widget := timed("easy", clock, seed=1), clock, 6)
    _, page = save(widget)
    page.win(9)
    page.call("review", "win")
    clock.advance(5.5)
    page.look()
    assert (page.shown["replay"]["step"], page.shown["replay"]["at"]) == (1, 5.5)
    page.call("replay.setSpeed", 2)
    clock.advance(0.3)
    page.look()
    assert page.shown["replay"]["faces"] == str(widget.game).split()


def test_a_served_page_shares_a_link_to_the_board_with_its_time(save, load, js):
    html, page = save(MinesweeperWidget("expert"))
    page.win(61.5)
    assert page.shown["link"] == ""
    js("goTo", "https://example.org/mines.html?token=secret")
    page.look()
    link, mines = page.shown["link"], page.shown["mines"]
    assert link.startswith("https://example.org/mines.html#board=")
    js("launch", {})
    js("goTo", link)
    friend = load(html).shown
    assert (friend["mines"], friend["status"]) == (mines, "ready")
    assert friend["challenge"] == {"seconds": 61.5, "wasAided": False}
    for damaged in (link[:-1], link[:50], link.replace(".6150.", ".6149.")):
        js("goTo", damaged)
        page = load(html)
        assert ("damaged" in page.shown["notice"], page.shown["challenge"]) == (True, None)


def test_until_its_script_runs_a_page_shows_the_board_and_what_to_do(save):
    widget = MinesweeperWidget(Position(["?1??", "????", "????"], 3))
    html, _ = save(widget)
    assert widget.game.draw().svg in html
    assert "Trust HTML" in html
    assert len(save(MinesweeperWidget(Level(255, 255, 1)))[0]) < 300_000


def test_a_link_in_the_first_format_opens(save, load, js):
    html, _ = save(MinesweeperWidget("easy"))
    js("goTo", "https://example.org/#board=2.4.1.0.0.1250.0.EA.z8f4ehdjx")
    shown = load(html).shown
    assert (shown["level"], shown["start"]) == ([2, 4, 1], {"row": 0, "col": 0})
    assert (shown["mines"].index(1), shown["challenge"]["seconds"]) == (3, 12.5)


def test_a_game_that_was_left_for_another_level_can_be_continued_after_a_reload(save, load):
    html, page = save(MinesweeperWidget("expert"))
    page.reveal(8, 8)
    left = page.shown["faces"]
    page.choose([9, 9, 10])
    page = load(html)
    page.call("open", page.shown["offer"]["id"])
    assert (page.shown["faces"], page.shown["deal"], page.shown["offer"]) == (
        left,
        "no-guess",
        None,
    )
