"""A running game is not lost to a slip, a cell that is run again or a kernel's restart."""

import re

from playwright.sync_api import expect

from ipymines import Records
from tests.browser.table import Table, first_cell

SHOW = "w = MinesweeperWidget('beginner'); w"


def test_a_game_outlasts_a_change_of_level_and_a_second_run_but_not_restart(lab):
    table = lab.show(SHOW)
    twin = lab.deal(table, 4, 4)
    lab.page.clock.fast_forward(120_000)
    table.field("Level").select_option("Intermediate")
    table.expect_rows(*["?" * 16] * 16)
    expect(table.offer).to_have_text(re.compile(r"Continue Beginner, 2:\d\d"))
    table.expect_text("A continued game sets no best time")
    table.offer.click()
    table.expect_rows(*twin.position.rows)
    expect(table.field("Level")).to_have_value("Beginner")

    lab.run_cell(0)
    table.offer.click()
    table.expect_rows(*twin.position.rows)
    table.win(twin)
    table.expect_text("Not counted as a best time: the game was continued")
    seconds = table.result_time()
    assert Records().last().seconds == seconds >= 120

    table.button("Play again").click()
    lab.deal(table, 4, 4)
    table.button("Restart").click()
    lab.run_cell(0)
    table.expect_text(f"Last {seconds:.2f} s")
    expect(table.offer).to_be_hidden()


def test_stats_reviews_a_finished_game_and_continues_another(lab):
    table = lab.show(SHOW)
    lost = lab.deal(table, 4, 4)
    table.click(*first_cell(lost, live=True))
    table.field("Level").select_option("Easy")
    table.expect_rows(*["?" * 9] * 9)
    left = lab.deal(table, 4, 4)
    table.field("Level").select_option("Medium")

    table.button("Stats").click()
    table.root.get_by_role("button", name="Beginner, lost").click()
    expect(table.root.get_by_role("slider")).to_be_visible()
    table.expect_rows(*lost.position.rows)
    table.expect_text("Not bad luck")

    table.button("Stats").click()
    table.root.get_by_role("button", name="Easy, unfinished").click()
    table.expect_rows(*left.position.rows)
    table.win(left)
    table.expect_text("the game was continued")
    assert list(Records().history().result) == ["lost", "won"]


def test_a_hint_on_a_second_board_costs_the_first_its_best_time(lab):
    first = lab.show(SHOW, "MinesweeperWidget('beginner')")
    twin = lab.deal(first, 4, 4)
    lab.run_cell(1)
    second = lab.table(1)
    second.offer.click()
    second.expect_rows(*twin.position.rows)
    second.button("Hint").click()
    expect(second.grid.get_by_label("covered, safe")).to_have_count(1)
    first.win(twin)
    first.expect_text("Not counted as a best time: a hint was used")
    assert list(Records().history().aided) == [True]


def test_no_game_displaces_another_after_a_kernel_restart(lab, home):
    """Expert is paused and Easy is lost. Then the dead Expert board is used, and scrolled past."""
    dead = lab.show("MinesweeperWidget('expert')", "#\n" * 60, "MinesweeperWidget('easy')")
    twin = lab.deal(dead, 4, 4)
    dead.button("Pause").click()
    lab.scroll_to_cell(2)
    other = Table(lab.page.locator(".jp-CodeCell", has_text="'easy'"))
    other.click(*first_cell(lab.deal(other, 4, 4), live=True))
    lab.poll(Records().last, "the loss was saved")
    lab.restart_kernel()
    lab.keep_records_in(home)

    lab.scroll_to(0)
    dead.button("Resume").click()
    mine = first_cell(twin, live=True)
    dead.click(*mine, button="right")
    twin.flag(*mine)
    lab.scroll_to_cell(2)
    lab.run_cell(2)
    other.offer.click()
    other.expect_rows(*twin.position.rows)
    safe = first_cell(twin, live=False)
    other.click(*safe)
    twin.reveal(*safe)

    lab.scroll_to(0)
    expect(dead.grid).to_be_in_viewport()
    lab.scroll_to_cell(2)
    lab.run_cell(2)
    other.offer.click()
    other.expect_rows(*twin.position.rows)


def test_after_a_kernel_restart(lab, home):
    """One story, since a restart is slow: the old board plays on, and the next saves it all."""
    table = lab.show(SHOW)
    twin = lab.deal(table, 4, 4)
    before = table.grid.bounding_box()
    lab.restart_kernel()
    lab.keep_records_in(home)
    table.expect_text("This board has lost its kernel. This browser keeps your games")
    expect(table.button("Hint")).to_be_hidden()
    table.win(twin)
    best = table.result_time()
    table.button("Play again").click()
    table.click(4, 4)
    table.button("Pause").click()
    table.button("Resume").click()
    rows = table.rows()
    assert (table.grid.bounding_box(), lab.our_errors) == (before, [])

    lab.run_cell(0)
    table.expect_text(f"Best {best:.2f} s")
    table.offer.click()
    table.expect_rows(*rows)
    expect(table.waiting).to_be_hidden()
    assert list(Records().history().seconds) == [best]
