"""Playing while a cell runs."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.scenarios import games_through_a_busy_kernel
from tests.browser.table import first_cell

OVERLAPS = """line => {
    const a = line.getBoundingClientRect();
    const parts = line.closest(".ms-card").querySelectorAll("button, select, [role=grid]");
    return [...parts].map((part) => part.getBoundingClientRect()).some((b) =>
        a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom);
}"""


@pytest.mark.parametrize("controls", [True, False], ids=["card", "board alone"])
def test_whole_games_are_played_and_then_saved_as_they_were_seen(lab, controls):
    games_through_a_busy_kernel(lab, controls=controls)


def test_a_click_is_painted_counted_and_announced_before_its_event_is_over(lab):
    table = lab.show("w = MinesweeperWidget(B); w")
    click = """(cell, button) => {
        for (const type of ["mousedown", "mouseup"])
            cell.dispatchEvent(new MouseEvent(type, { button, bubbles: true, detail: 1 }));
        const text = (selector) => cell.closest(".ms-card").querySelector(selector).textContent;
        return [cell.ariaLabel, text(".ms-mines")[0], text("[aria-live]")];
    }"""
    with lab.busy():
        assert table.cell(1, 1).evaluate(click, 0) == ["1", "1", "Opened 1"]
        assert table.cell(0, 0).evaluate(click, 2) == ["flag", "0", "Flag placed, 0 left"]
        assert table.cell(1, 1).evaluate(click, 1)[2].startswith("You won in")


def test_two_views_play_one_game_ahead(lab):
    first, second = lab.show("w = MinesweeperWidget(B); w", "w"), lab.table(1)
    with lab.busy():
        first.click(1, 1)
        first.button("Flag mode").click()
        second.click(0, 0)
        first.expect_rows("F??", "?1?", "???")
        second.click(1, 1, button="middle")
        assert first.result_time() == second.result_time()
    assert lab.run("str(w.status), len(w.game.moves)") == ("won", 3)


def test_clicks_join_the_moves_that_python_makes_meanwhile(lab):
    table = lab.show("w = MinesweeperWidget(Board.from_text('*.*.*.*.')); w")
    with lab.busy(then="w.game.flag(0, 6)"):
        table.click(0, 1)
        table.click(0, 0, button="right")
    table.expect_rows("F2????F?")
    expect(table.trouble).to_be_hidden()


def test_while_a_bot_plays_the_board_says_how_to_stop_it_and_offers_nothing_else(lab):
    table = lab.show("w = MinesweeperWidget(Board.from_text('*.*.*.*.')); w")
    lab.run("w.autoplay(lambda position: (0, 3), delay=600)", wait=False)
    table.expect_text("A bot is playing. To stop it, interrupt the kernel.")
    for control in (table.button("Restart"), table.button("Hint"), table.field("Level")):
        expect(control).to_be_disabled()
    table.click(0, 5)
    lab.page.keyboard.press("n")
    lab.interrupt()
    expect(table.button("Restart")).to_be_enabled()
    table.click(0, 1)
    table.expect_rows("?2?2????")


def test_clicks_reach_their_own_game_though_python_has_started_another(lab):
    table = lab.show("w = MinesweeperWidget('easy'); w")
    with lab.busy(then="w.new_game()"):
        twin = lab.deal(table, 4, 4)
    table.expect_rows(*["?" * 9] * 9)
    assert lab.run("w.game.moves") == ()
    table.offer.click()
    table.expect_rows(*twin.position.rows)
    expect(table.trouble).to_be_hidden()


def test_the_waiting_line_covers_nothing_and_warns_only_after_a_long_silence(lab):
    table = lab.show("w = MinesweeperWidget(B); w")
    with lab.stopped_time() as clock, lab.busy():
        table.click(2, 2)
        expect(table.waiting).to_be_hidden()
        clock.run_for(2000)
        expect(table.waiting).to_have_text("Waiting for the kernel. You can play on.")
        clock.fast_forward(15_000)
        expect(table.waiting).to_contain_text("This browser keeps your games")
        expect(table.waiting).to_be_in_viewport(ratio=1)
        assert not table.waiting.evaluate(OVERLAPS)
    expect(table.waiting).to_be_hidden()


def test_scrolling_away_stops_the_clock_and_a_second_pause_is_kept(lab):
    table = lab.show("w = MinesweeperWidget('medium'); w", "#\n" * 90)
    with lab.busy():
        twin = lab.deal(table, 4, 4)
        lab.sent.clear()
        lab.scroll_to(1200)
        lab.poll(lambda: '"name":"inSight","on":false' in repr(lab.sent))
        lab.page.clock.fast_forward(500_000)
        lab.scroll_to(0)
        for name in ("Pause", "Resume", "Pause"):
            table.button(name).click()
        seconds = int(table.timer.inner_text())
        assert seconds < 500
    assert lab.run("w.paused, w.game.position.rows") == (True, twin.position.rows)
    assert lab.run("w.game.elapsed") == pytest.approx(seconds + 0.5, abs=0.51)


def test_a_deal_that_only_python_can_make_says_that_it_waits(lab):
    table = lab.show("w = MinesweeperWidget('beginner', seed=1); w")
    with lab.busy():
        table.click(4, 4)
        expect(table.waiting).to_contain_text("Waiting for the kernel to deal this board.")
        table.expect_face(4, 4, "?")
    table.expect_face(4, 4, "0")
    expect(table.waiting).to_be_hidden()


def test_undo_and_a_replay_need_no_kernel(lab):
    table = lab.show("w = MinesweeperWidget('easy'); w")
    slider = table.root.get_by_role("slider")
    with lab.busy():
        twin = lab.deal(table, 4, 4)
        opened = twin.position.rows
        lab.page.clock.fast_forward(20_000)
        table.click(*first_cell(twin, live=True))
        table.button("Undo").click()
        table.expect_rows(*opened)
        table.win(twin)
        table.button("Share").click()
        table.expect_text("Waiting for the kernel to write")

        table.button("Review").click()
        table.expect_rows(*["?" * 9] * 9)
        table.expect_text("Waiting for the kernel to judge this move")
        with lab.stopped_time() as clock:
            table.field("Speed").select_option("2×")
            table.button("Play the replay").click()
            clock.fast_forward(9_000)
            table.expect_text("18.0 s")
            table.expect_rows(*opened)
            clock.fast_forward(100_000)
        expect(slider).to_have_attribute("aria-valuetext", "End")
    table.expect_text("The end.")
    table.expect_text("a move was undone")
    assert lab.run("w.game.position.rows") == twin.position.rows


def test_a_board_that_is_made_just_before_a_long_cell_shows_its_best_time(lab):
    table = lab.show("MinesweeperWidget('beginner')")
    table.win(lab.deal(table, 4, 4))
    table.expect_text("New best time")
    best = table.result_time()
    gate = lab.server.folder / "best-time"
    lab.set_cells(f"""
        display(MinesweeperWidget('beginner'))
        while not os.path.exists({str(gate)!r}): time.sleep(0.02)
    """)
    lab.run_cell(0, wait=False)
    try:
        table.expect_rows(*["?" * 9] * 9)
        table.expect_text(f"Best {best:.2f} s")
    finally:
        gate.touch()


def test_with_instant_off_every_move_waits_and_none_is_lost(lab):
    table = lab.show("w = MinesweeperWidget(Board.from_text('*.*.*.*.*.*.'), instant=False); w")
    with lab.busy():
        for col in range(8):  # flag mode goes on and off between the clicks
            table.button("Flag mode").click()
            table.click(0, col)
        table.expect_text("Waiting for the kernel to play your move")
        table.expect_rows("?" * 12)
    table.expect_rows("F2F2F2F2????")
    assert lab.run("[move.col for move in w.game.moves], w.flag_mode") == ([*range(8)], False)


def test_the_odds_of_an_earlier_position_are_not_shown_and_a_hint_blocks_nothing(lab):
    table = lab.show("w = MinesweeperWidget('medium', seed=1, show_probabilities=True); w")
    twin = table.open("medium", 1, 8, 8)
    odds = table.grid.get_by_label(re.compile("%"))
    expect(odds.first).to_be_visible()
    with lab.busy():
        table.click(*first_cell(twin, live=False))
        table.expect_text("Waiting for the kernel to work out the odds")
        expect(odds).to_have_count(0)
        expect(table.root.locator(".ms-common")).not_to_contain_text("%")
        fading = table.grid.locator("[data-fading]").first
        lab.poll(lambda: fading.evaluate("c => getComputedStyle(c, '::before').opacity") == "0")

        table.button("Hint").click()
        table.expect_text("Waiting for the kernel to give a hint")
        table.click(*first_cell(twin, live=True), button="right")
        expect(table.mines_left).to_have_text("62 mines left")
    expect(odds.first).to_be_visible()
