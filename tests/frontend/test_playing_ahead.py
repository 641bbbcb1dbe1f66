"""What a page does while its kernel is busy, out of reach or gone."""

import json
from pathlib import Path

import pytest

from ipymines import Game, Level, MinesweeperWidget, Records
from tests.frontend.page import drain

EASY = [9, 9, 20]


@pytest.fixture
def page(open_page):
    """A page on which a corner of Easy has been opened, as the kernel knows."""
    page = open_page()
    page.choose(EASY), page.reveal(0, 0), drain(page)
    return page


def results():
    return Records().history()[["result", "seconds"]].values.tolist()


def test_clicks_that_python_overtakes_are_told_of_before_the_kernel_is_free(open_page):
    page = open_page()
    page.reveal(0, 0)
    page.widget.game.reveal(3, 3), page.from_kernel()
    assert page.look()["faces"] == str(page.widget.game).split()
    assert page.look()["notice"] == "Your last clicks were not played: Python had changed the game."
    page.call("start", "restart"), drain(page)
    assert (page.look()["notice"], page.widget.status) == ("", "ready")


def test_a_click_starts_the_clock_even_if_the_host_says_that_the_board_is_out_of_sight(
    open_page, clock
):
    page = open_page()
    page.call("ask", {"type": "seen", "on": False})
    page.choose(EASY), page.reveal(0, 0), drain(page), clock.advance(5)
    assert page.look()["seconds"] == page.widget.game.elapsed == 5


def test_aids_that_a_busy_kernel_never_gave_cost_neither_a_move_nor_the_best_time(page):
    for aid in [{"type": "undo"}, {"type": "hint"}, {"type": "odds", "on": True}]:
        page.call("askWhenFree", aid)
    page.win(), drain(page)
    assert (page.look()["status"], page.look()["notice"]) == ("won", "")
    assert Records().best("easy", "safe")


def test_odds_left_on_cost_the_best_time_only_of_a_game_in_which_they_showed(page):
    page.call("askWhenFree", {"type": "odds", "on": True}), drain(page)
    assert page.shown["isShaded"]
    page.win(), page.call("start", "restart"), page.win(), drain(page)
    assert list(Records().history().aided) == [True, False]


def test_an_undo_that_is_pressed_again_while_it_waits_is_made_once(page):
    game = page.widget.game
    game.flag(*game.position.covered[0]), drain(page)
    for _ in range(3):
        page.call("askWhenFree", {"type": "undo"})
    drain(page)
    assert len(game.moves) == 1


def test_a_restart_while_continue_waits_keeps_both_games(page):
    page.choose([9, 9, 10]), drain(page)
    offer = page.shown["offer"]
    page.call("continueOffer"), page.call("start", "restart"), drain(page)
    assert (page.widget.level.name, page.look()["notice"]) == ("beginner", "")
    assert page.shown["offer"]["id"] == offer["id"]


def test_a_continue_that_has_gone_stale_costs_no_later_game(page):
    page.choose([9, 9, 10]), drain(page), Records().clear()
    page.call("continueOffer"), page.call("start", "restart"), page.win(7), drain(page)
    assert results() == [["won", 7]]


def test_a_level_with_no_board_for_the_deal_says_so_and_costs_no_later_game(page):
    page.choose([2, 20, 9], "no-guess"), page.reveal(0, 0)
    assert "logic alone" in page.shown["notice"]
    page.choose(EASY, "no-guess"), page.win(7), drain(page)
    assert (results(), Records().last().deal) == ([["won", 7]], "no-guess")


def test_clicks_on_a_board_whose_deal_is_overdue_are_not_played_blind(open_page, clock):
    page = open_page(seed=1)
    page.choose(EASY)
    for col in range(9):
        page.reveal(4, col), clock.advance(1)
    drain(page)
    assert len(page.widget.game.moves) == 1


def test_a_pause_from_a_running_cell_keeps_the_pages_clock(open_page, clock):
    page = open_page(MinesweeperWidget(Game(Level(*EASY), clock=clock)))
    page.reveal(0, 0), clock.advance(10)
    for paused in (True, False):
        page.widget.paused = paused
        page.from_kernel(), clock.advance(1)
    page.win(), drain(page)
    assert results() == [["won", 11]]


def test_last_follows_the_games_on_screen(page):
    page.win(7)
    assert page.shown["scores"]["last"] == {"seconds": 7, "won": True, "level": EASY}


def test_a_page_that_has_no_answer_all_night_asks_seldom(page, clock):
    page.call("start", "restart")
    for _ in range(8 * 60):
        clock.advance(60), page.look()
    assert 10 < len(page.up) < 60


def test_the_next_board_saves_the_games_of_one_whose_kernel_died(page, open_page, js):
    page.lose_kernel(), page.win(7), page.call("start", "restart"), page.reveal(0, 0)
    page.call("move", "flag", {"row": 8, "col": 8})
    drain(after := open_page())
    after.call("continueOffer"), drain(after)
    assert (results(), after.shown["faces"]) == ([["won", 7]], page.shown["faces"])
    assert Records().best("easy", "safe")
    assert js("storage") == {}


def test_clearing_the_records_clears_the_games_that_the_browser_keeps(page, open_page, js):
    drain(other := open_page())
    page.lose_kernel(), page.win(7)
    other.call("ask", {"type": "clearRecords"}), drain(other)
    assert (results(), js("storage")) == ([], {})


def test_a_browser_with_no_storage_says_so_and_plays(open_page, js):
    js("launch", None)
    page = open_page()
    page.choose(EASY), page.win(7), drain(page)
    assert (page.shown["keepsGames"], results()) == (False, [["won", 7]])


def test_what_is_stored_in_the_first_format_is_saved_and_the_damaged_passed_over(open_page, js):
    records = MinesweeperWidget().get_state()["_setup"]["records"]
    frozen = (Path(__file__).parent / "documents-1.json").read_text()
    items = json.loads(frozen.replace("RECORDS", records))
    js("launch", items | {f"ipymines/documents-1/{records}/{'0' * 32}": "{", "other": "kept"})
    drain(page := open_page())
    assert (results(), page.shown["notice"]) == ([["won", 7.25]], "")
    assert (round(page.shown["offer"]["seconds"]), js("storage")) == (3, {"other": "kept"})
