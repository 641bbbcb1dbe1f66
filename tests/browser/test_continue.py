"""A running game is not lost to a slip, a cell that is run again or a kernel's restart."""

import re

from playwright.sync_api import expect

from ipymines import Records
from tests.browser.table import first_cell

SHOW = "w = MinesweeperWidget('beginner'); w"


def offer(table):
    return table.root.get_by_role("button", name="Continue")


def test_a_game_outlasts_an_arrow_key_on_level_and_a_second_run_but_not_restart(lab):
    table = lab.show(SHOW)
    twin = lab.deal(table, 4, 4)
    lab.page.clock.fast_forward(120_000)
    table.field("Level").press("ArrowDown")
    table.expect_rows(*["?" * 16] * 16)
    expect(offer(table)).to_have_text(re.compile(r"Continue Beginner, 2:\d\d"))
    offer(table).click()
    table.expect_rows(*twin.position.rows)
    expect(table.field("Level")).to_have_value("Beginner")

    lab.run_cell(0)
    offer(table).click()
    table.expect_rows(*twin.position.rows)
    table.win(twin), table.expect_text("New best time")
    best = table.result_time()
    assert Records().best("beginner").seconds == best >= 120

    table.button("Play again").click(), lab.deal(table, 4, 4)
    table.button("Restart").click()
    lab.run_cell(0)
    table.expect_text(f"Best {best:.2f} s")
    expect(offer(table)).to_be_hidden()


def test_after_a_kernel_restart(new_lab, home):
    """One story, since a restart is slow: the best time, Continue, the old board, the picture."""

    def restart():
        lab.restart_kernel(), lab.keep_records_in(home)

    lab = new_lab(clock=True)
    table = lab.show(SHOW)
    table.win(lab.deal(table, 4, 4))
    best = table.result_time()
    table.button("Play again").click()
    twin = lab.deal(table, 4, 4)
    lab.wait_until("w.status == 'playing'")
    restart()
    lab.run_cell(0)
    table.expect_text(f"Best {best:.2f} s")
    offer(table).click()
    table.expect_rows(*twin.position.rows)

    # The kernel never hears of this loss, but the player has seen the mines.
    lab.run("time.sleep(600)", wait=False)
    table.click(*first_cell(twin, live=True)), table.expect_text("You lost")
    before = table.grid.bounding_box()
    restart()
    table.button("Restart").click()
    lab.page.clock.fast_forward(20_000)
    expect(table.waiting).to_contain_text("If it was restarted, run this cell again")
    assert table.grid.bounding_box() == before
    assert lab.our_errors == []
    lab.run_cell(0)
    expect(table.waiting).to_be_hidden()
    table.expect_text(f"Best {best:.2f} s")
    assert lab.run("w._state['scores']['offer']")
    expect(offer(table)).to_be_hidden()

    restart(), lab.reload()
    expect(lab.page.get_by_alt_text("Run this cell to play")).to_be_visible()
    expect(lab.page.get_by_text("model not found")).to_be_hidden()
