"""The traits of a saved page, or of a notebook's saved state, played with no Python."""

import json
import re

import pytest

from ipymines import Level, MinesweeperWidget, Position, bots
from tests.frontend.page import Page
from tests.widget.browser_stand_in import finish, timed


@pytest.fixture
def save(js, clock, tmp_path):
    """Save a widget as a page, and give the file's text and the page, opened."""
    js("launch", {})

    def save(widget):
        widget.save_html(tmp_path / "page.html")
        html = (tmp_path / "page.html").read_text("utf-8")
        traits = json.loads(re.search('id="ipymines-page">(.*?)</script>', html)[1])
        return html, Page(js, clock, None, traits)

    return save


@pytest.mark.parametrize("deal", ["safe", "opening", "no-guess"])
def test_a_new_widget_is_the_whole_game_and_keeps_its_own_best_times(save, deal):
    widget = MinesweeperWidget("easy", seed=1, deal=deal, instant=False)
    _, page = save(widget)
    remarks = []
    for seconds in (20, 30, 10):
        page.win(seconds), remarks.append(page.shown["result"]["remark"])
        page.call("start", "restart")
    assert remarks == ["New best time!", "", "New best time!"]
    assert save(widget)[1].shown["scores"]["best"] == 10


def test_best_times_that_were_stored_in_the_first_format_are_read(save, js):
    js("launch", {"ipymines/best-1/9x9x20/opening": "12.5", "ipymines/best-1/9x9x20/safe": "?"})
    _, page = save(MinesweeperWidget("easy"))
    assert page.shown["scores"]["best"] == 12.5
    page.choose([9, 9, 20], "safe")
    assert page.shown["scores"]["best"] is None


def test_a_won_game_is_that_board_afresh_with_a_time_to_beat(save, clock):
    finish(widget := timed("expert", clock, seed=1), clock, 99)
    html, page = save(widget)
    assert len(html.encode()) < 150_000
    assert (set("".join(page.shown["faces"])), page.shown["start"]) == ({"?"}, {"row": 0, "col": 0})
    for seconds, remark in [(100, "New best time!"), (98, "You beat the time! New best time!")]:
        page.win(seconds)
        assert page.shown["faces"] == str(widget.game).split()
        assert page.shown["result"]["remark"] == remark
        page.call("start", "restart")


def test_a_bots_time_to_beat_is_called_aided(save):
    widget = MinesweeperWidget("easy", deal="no-guess")
    widget.autoplay(bots.safest, delay=0)
    assert '"wasAided":true' in save(widget)[0]


def test_a_position_is_that_position_on_the_same_layout(save):
    widget = MinesweeperWidget(Position(["?1??", "????", "????"], 3))
    _, page = save(widget)
    assert page.shown["faces"] == list(widget.position.rows)
    page.win(), finish(widget)
    assert page.shown["faces"] == str(widget.game).split()


def test_a_page_holds_nothing_of_the_records(save, clock):
    finish(timed("easy", clock), clock, 123.75)
    widget = MinesweeperWidget("easy")
    html, page = save(widget)
    assert page.shown["scores"] == {"best": None, "last": None, "offer": None, "stats": None}
    assert "123.75" not in html
    assert widget.get_state()["_setup"]["records"] not in html


def test_saved_state_that_needs_python_offers_a_board_that_does_not(save, js, clock):
    state = MinesweeperWidget(Level(9, 9, 20), seed=1).get_state()
    page = Page(js, clock, None, json.loads(json.dumps(state, sort_keys=True)))
    assert page.shown["isStuck"]
    page.call("startWithoutPython"), page.win()
