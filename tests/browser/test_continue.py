"""A running game is not lost to a slip, a cell that is run again or a kernel's restart."""

import re

from playwright.sync_api import expect

from ipymines import Records

SHOW = "w = MinesweeperWidget('beginner'); w"


def offer(table):
    return table.root.get_by_role("button", name="Continue")


def test_a_game_outlasts_a_change_of_level_and_a_second_run_but_not_restart(lab):
    table = lab.show(SHOW)
    twin = lab.deal(table, 4, 4)
    lab.page.clock.fast_forward(120_000)
    table.field("Level").select_option("Intermediate")
    table.expect_rows(*["?" * 16] * 16)
    expect(offer(table)).to_have_text(re.compile(r"Continue Beginner, 2:\d\d"))
    table.expect_text("A continued game sets no best time")
    offer(table).click()
    table.expect_rows(*twin.position.rows)
    expect(table.field("Level")).to_have_value("Beginner")

    lab.run_cell(0)
    offer(table).click()
    table.expect_rows(*twin.position.rows)
    table.win(twin), table.expect_text("Not counted as a best time: the game was continued")
    seconds = table.result_time()
    assert Records().last().seconds == seconds >= 120

    table.button("Play again").click(), lab.deal(table, 4, 4)
    table.button("Restart").click()
    lab.run_cell(0)
    table.expect_text(f"Last {seconds:.2f} s")
    expect(offer(table)).to_be_hidden()


def test_after_a_kernel_restart(lab, home):
    """One story, since a restart is slow: the old board plays on, and the next saves it all."""
    table = lab.show(SHOW)
    twin = lab.deal(table, 4, 4)
    before = table.grid.bounding_box()
    lab.restart_kernel(), lab.keep_records_in(home)
    table.expect_text("This board has lost its kernel. This browser keeps your games")
    expect(table.button("Hint")).to_be_hidden()
    table.win(twin)
    best = table.result_time()
    table.button("Play again").click()
    table.click(4, 4), table.button("Pause").click(), table.button("Resume").click()
    rows = table.rows()
    assert (table.grid.bounding_box(), lab.our_errors) == (before, [])

    lab.run_cell(0)
    table.expect_text(f"Best {best:.2f} s")
    offer(table).click()
    table.expect_rows(*rows)
    expect(table.waiting).to_be_hidden()
    assert list(Records().history().seconds) == [best]
