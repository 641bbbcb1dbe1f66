"""What a page does while its kernel is busy, out of reach or gone."""

import json
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from ipymines import Game, Level, MinesweeperWidget, Records
from tests.frontend.page import drain

EASY = [9, 9, 20]


@pytest.fixture
def page(open_page):
    """A page on which a corner of Easy has been opened, as the kernel knows."""
    page = open_page()
    page.choose(EASY)
    page.reveal(0, 0)
    drain(page)
    return page


def results():
    return Records().history()[["result", "seconds"]].values.tolist()


def test_a_game_that_python_overtakes_is_kept_to_continue(open_page):
    page = open_page(MinesweeperWidget("easy"))
    page.reveal(0, 0)
    mine = page.look()["faces"]
    page.widget.game.reveal(3, 3)
    while page.down:
        page.from_kernel()
    assert page.look()["faces"] == str(page.widget.game).split()
    drain(page)
    page.call("setInSight", True)
    drain(page)
    page.call("open", page.shown["offer"]["id"])
    drain(page)
    assert page.look()["faces"] == mine


def test_a_reload_on_a_dead_link_loses_no_move(page, open_page):
    page.lose_kernel()
    page.win(310)
    reloaded = open_page(page.widget)
    drain(reloaded)
    assert (reloaded.look()["faces"], results()) == (page.look()["faces"], [["won", 310]])


def test_a_game_that_a_cell_began_still_offers_the_one_that_was_left(page, open_page):
    widget = MinesweeperWidget("easy")
    widget.game.reveal(4, 4)
    other = open_page(widget)
    drain(other)
    assert other.shown["offer"]["level"] == EASY


def test_one_failed_write_to_the_storage_stops_no_later_one(page, open_page, js):
    page.lose_kernel()
    js("fillStorage")
    page.call("move", "flag", {"row": 8, "col": 8})
    assert not page.shown["keepsGames"]
    page.call("move", "flag", {"row": 8, "col": 8})
    page.win(7)
    drain(open_page())
    assert (page.shown["keepsGames"], results()) == (True, [["won", 7]])


def test_a_visitors_browser_brings_their_games_to_the_next_board(open_page, js):
    def visit():
        with ThreadPoolExecutor(1) as thread:  # records with no file last as long as their thread
            return open_page(thread.submit(MinesweeperWidget, "easy", records=False).result())

    first = visit()
    first.win(7)
    drain(first)
    second = visit()
    drain(second)
    assert (second.shown["best"], len(js("storage"))) == (7, 1)


def test_a_hint_outlasts_a_flag_but_not_a_reveal(page):
    page.call("askHint", None)
    drain(page)
    marks = page.shown["marks"]
    row, col = divmod(page.shown["mines"].index(1), 9)
    page.call("move", "flag", {"row": row, "col": col})
    assert page.shown["marks"] == marks != {}
    covered = "".join(page.shown["faces"])
    safe = next(i for i, mine in enumerate(page.shown["mines"]) if not mine and covered[i] == "?")
    page.reveal(*divmod(safe, 9))
    assert page.shown["marks"] == {}


def test_a_loss_is_judged_unasked_and_a_safe_cell_is_named(open_page):
    page = open_page(MinesweeperWidget("easy"))
    page.reveal(4, 4)
    page.reveal(*divmod(page.shown["mines"].index(1), 9))
    drain(page)
    verdict = page.shown["verdict"]
    assert verdict["text"].startswith("Not bad luck")
    assert not page.shown["mines"][9 * verdict["safe"]["row"] + verdict["safe"]["col"]]


def test_a_click_starts_the_clock_even_if_the_host_says_that_the_board_is_out_of_sight(
    open_page, clock
):
    page = open_page()
    page.call("setInSight", False)
    page.choose(EASY)
    page.reveal(0, 0)
    drain(page)
    clock.advance(5)
    assert page.look()["seconds"] == page.widget.game.elapsed == 5


def test_aids_that_a_busy_kernel_never_gave_cost_neither_a_move_nor_the_best_time(page):
    page.call("askHint", None)
    page.call("switch", "odds", True)
    page.win()
    drain(page)
    assert (page.look()["status"], page.look()["notice"]) == ("won", "")
    assert Records().best("easy", "safe")


def test_odds_left_on_cost_the_best_time_only_of_a_game_in_which_they_showed(page):
    page.call("switch", "odds", True)
    drain(page)
    assert page.shown["isShaded"]
    page.win()
    page.call("restart")
    page.win()
    drain(page)
    assert list(Records().history().aided) == [True, False]


def test_an_undo_shows_at_once_while_the_kernel_is_busy(page):
    before = page.look()["faces"]
    page.reveal(*divmod(page.shown["mines"].index(1), 9))
    page.call("undo")
    assert page.look()["faces"] == before
    drain(page)
    assert (page.widget.status, list(Records().history().result)) == ("playing", ["lost"])


def test_a_restart_while_continue_waits_keeps_both_games(page):
    page.choose([9, 9, 10])
    drain(page)
    offer = page.shown["offer"]
    page.call("open", offer["id"])
    page.call("restart")
    drain(page)
    assert (page.widget.level.name, page.look()["notice"]) == ("beginner", "")
    assert page.shown["offer"]["id"] == offer["id"]


def test_a_continue_that_has_gone_stale_costs_no_later_game(page):
    page.choose([9, 9, 10])
    drain(page)
    Records().clear()
    page.call("open", page.shown["offer"]["id"])
    page.call("restart")
    page.win(7)
    drain(page)
    assert results() == [["won", 7]]


def test_a_level_with_no_board_for_the_deal_says_so_and_costs_no_later_game(page):
    page.choose([2, 20, 9], "no-guess")
    page.reveal(0, 0)
    assert "logic alone" in page.shown["notice"]
    page.choose(EASY, "no-guess")
    page.win(7)
    drain(page)
    assert (results(), Records().last().deal) == ([["won", 7]], "no-guess")


def test_clicks_on_a_board_whose_deal_is_overdue_are_not_played_blind(open_page, clock):
    page = open_page(seed=1)
    page.choose(EASY)
    for col in range(9):
        page.reveal(4, col)
        clock.advance(1)
    drain(page)
    assert len(page.widget.game.moves) == 1


def test_a_pause_from_a_running_cell_keeps_the_pages_clock(open_page, clock):
    page = open_page(MinesweeperWidget(Game(Level(*EASY), clock=clock)))
    page.reveal(0, 0)
    clock.advance(10)
    for paused in (True, False):
        page.widget.paused = paused
        while page.down:
            page.from_kernel()
        clock.advance(1)
    page.win()
    drain(page)
    assert results() == [["won", 11]]


def test_last_follows_the_games_on_screen(page):
    page.win(7)
    assert page.shown["last"].items() > {"seconds": 7, "won": True}.items()


def test_a_page_that_has_no_answer_all_night_asks_seldom(page, clock):
    page.call("restart")
    for _ in range(8 * 60):
        clock.advance(60)
        page.look()
    assert 100 < len(page.up) < 500


def test_the_next_board_saves_the_games_of_one_whose_kernel_died(page, open_page, js):
    page.lose_kernel()
    page.win(7)
    page.call("restart")
    page.reveal(0, 0)
    page.call("move", "flag", {"row": 8, "col": 8})
    drain(after := open_page())
    after.call("open", after.shown["offer"]["id"])
    drain(after)
    assert (results(), after.shown["faces"]) == ([["won", 7]], page.shown["faces"])
    assert Records().best("easy", "safe")
    assert js("storage") == {}


def test_clearing_the_records_clears_the_games_that_the_browser_keeps(page, open_page, js):
    drain(other := open_page())
    page.lose_kernel()
    page.win(7)
    other.call("clearRecords")
    drain(other)
    assert (results(), js("storage")) == ([], {})


def test_a_browser_with_no_storage_says_so_and_plays(open_page, js):
    js("launch", None)
    page = open_page()
    page.choose(EASY)
    page.win(7)
    drain(page)
    assert (page.shown["keepsGames"], results()) == (False, [["won", 7]])


def test_what_is_stored_in_the_first_format_is_saved_and_the_damaged_passed_over(open_page, js):
    records = MinesweeperWidget().get_state()["_setup"]["oldRecords"]
    frozen = (Path(__file__).parent / "documents-1.json").read_text()
    items = json.loads(frozen.replace("RECORDS", records))
    js("launch", items | {f"ipymines/documents-1/{records}/{'0' * 32}": "{", "other": "kept"})
    drain(page := open_page())
    assert (results(), page.shown["notice"]) == ([["won", 7.25]], "")
    assert (round(page.shown["offer"]["seconds"]), js("storage")) == (3, {"other": "kept"})


def test_what_is_stored_in_the_second_format_is_saved(open_page, js):
    records = MinesweeperWidget().get_state()["_setup"]["records"]
    frozen = (Path(__file__).parent / "logs-2.json").read_text()
    js("launch", json.loads(frozen.replace("RECORDS", records)))
    page = open_page()
    drain(page)
    assert (results(), page.shown["offer"]["level"], js("storage")) == ([["won", 7.25]], EASY, {})
