"""A page that reloads or closes, a kernel that restarts, a loop that floods."""

from contextlib import closing

from playwright.sync_api import expect

from ipymines import Records
from tests.browser.lab import Lab
from tests.browser.relay import Relay
from tests.browser.scenarios import SEEDED, a_test_game
from tests.browser.table import first_cell

LOOP = """
    for move in range(10_000):
        if move % 50 == 0:
            w.new_game()
        (w.game.flag if move % 50 else w.game.reveal)(move % 16, move // 16 % 16)
"""


def test_a_reload_restores_the_board_and_its_time_and_a_second_window_follows(browser, lab):
    table = lab.show("w = MinesweeperWidget('medium'); w")
    twin = lab.deal(table, 4, 4)
    mine = first_cell(twin, live=True)
    lab.page.clock.fast_forward(30_000)
    table.click(*mine, button="right")
    twin.flag(*mine)
    lab.wait_until("w.game.elapsed > 30")
    lab.reload()
    table.expect_rows(*twin.position.rows)
    lab.wait_until("not w.paused")
    assert 30 <= int(table.timer.inner_text()) <= lab.run("w.game.elapsed") + 1
    expect(lab.page.get_by_alt_text("Run this cell to play")).to_be_hidden()

    window = Lab(browser, lab.server, lab.name)
    with window.context:
        other = window.table()
        other.expect_rows(*twin.position.rows)
        other.click(*mine, button="right")
        table.expect_face(*mine, "?")
        table.click(*mine)
        assert other.result_time() == table.result_time()
        other.field("Level").select_option("Beginner")
        expect(table.field("Level")).to_have_value("Beginner")
        expect(table.trouble).to_be_hidden()


def test_a_link_that_swallows_messages_loses_no_game_even_at_a_reload(browser, server, home):
    with closing(Relay(server)) as relay, closing(Lab(browser, relay.server, clock=True)) as lab:
        complaint = lab.page.get_by_role("dialog", name="Server Connection Error")
        lab.page.add_locator_handler(complaint, lambda: lab.page.keyboard.press("Escape"))
        lab.keep_records_in(home)
        table = lab.show("w = MinesweeperWidget('beginner'); w")
        twin = lab.deal(table, 4, 4)
        with relay.failing():
            table.win(twin)
            times = [table.result_time()]
            table.button("Play again").click()
            twin = lab.deal(table, 4, 4)
        lab.poll(Records().last, "the win was saved")
        expect(table.waiting).to_be_hidden()
        assert lab.run("w.position.rows") == table.rows() == twin.position.rows

        lab.command("docmanager:save")
        with relay.failing():
            lab.page.clock.fast_forward(300_000)
            mine = first_cell(twin, live=True)
            table.click(*mine, button="right")
            twin.flag(*mine)
            lab.page.goto("about:blank")
        lab.page.go_back()
        table.grid.wait_for(timeout=90_000)
        table.expect_rows(*twin.position.rows)
        table.win(twin)
        table.expect_text("Not counted as a best time")
        times.append(table.result_time())
        assert times[1] >= 300
        assert list(Records().history().seconds) == times
        expect(table.trouble).to_be_hidden()


def test_closing_the_notebooks_tab_stops_the_clock(lab, tmp_path):
    stopped = tmp_path / "stopped"
    table = lab.show("w = MinesweeperWidget('medium'); w")
    twin = lab.deal(table, 4, 4)
    lab.run(f"w.observe(lambda _: open({str(stopped)!r}, 'w').close(), 'paused')")
    lab.command("docmanager:save")
    assert not stopped.exists()
    lab.command("application:close")
    lab.poll(stopped.exists, "the clock stopped")
    lab.command("docmanager:open", path=lab.name)
    table.expect_rows(*twin.position.rows)
    lab.wait_until("not w.paused")


def test_a_kernel_that_is_shut_down_is_told_of_with_no_click(lab):
    table = lab.show("MinesweeperWidget(B)")
    with lab.kernel_shut_down():
        table.expect_text("This board has lost its kernel")


def test_two_views_agree_and_two_widgets_share_nothing(lab):
    first = lab.show("w = MinesweeperWidget(B); w", "w", "MinesweeperWidget(B)")
    second, other = lab.table(1), lab.table(2)
    first.click(1, 1)
    first.button("Flag mode").click()
    second.click(0, 0)
    for table in (first, second):
        table.expect_rows("F??", "?1?", "???")
    other.click(0, 1)
    other.expect_rows("?1?", "???", "???")


def test_a_loop_of_moves_stays_under_the_limit_and_ends_fresh(lab, server):
    table = lab.show("w = MinesweeperWidget(); w")
    lab.frames.clear()
    lab.run(LOOP)
    table.expect_rows(*lab.run("str(w.game).split()"))
    expect(table.mines_left).to_have_text(f"{lab.run('w.mines_left')} mines left")
    assert len(lab.frames) < 3000
    assert "rate exceeded" not in (server.folder / ".server.log").read_text()


def test_a_loop_on_a_thread_ends_fresh_too(lab):
    table = lab.show("w = MinesweeperWidget(); w")
    lab.run(f"""
        import textwrap, threading
        loop = threading.Thread(target=exec, args=[textwrap.dedent({LOOP!r}), {{"w": w}}])
        loop.start()
    """)
    lab.wait_until("not loop.is_alive()")
    table.expect_rows(*lab.run("str(w.game).split()"))


def test_over_subshells_clicks_land_while_a_cell_runs(lab):
    with lab.subshells():
        a_test_game(lab.show(SEEDED))
        table = lab.show("w = MinesweeperWidget(); w")
        lab.run("while w.mines_left == 63: time.sleep(0.01)" + LOOP.replace("\n    ", "\n"), False)
        for col in range(16):
            table.click(15, col, button="right")
        table.expect_rows(*lab.run("str(w.game).split()"))
        expect(table.waiting).to_be_hidden()
        expect(table.trouble).not_to_contain_text("Error")


def test_an_observers_error_is_shown_as_text(lab):
    table = lab.show("""
        def fail(change):
            raise RuntimeError("<b>mine</b>")
        w = MinesweeperWidget(B); w.observe(fail, "status"); w
    """)
    table.click(1, 1)
    table.expect_text("RuntimeError: <b>mine</b>")
    table.click(2, 2)
    table.expect_text("You won")


def test_closing_widgets_leaves_no_timer_or_listener(lab):
    lab.start_spy()
    lab.set_cells("""
        from ipywidgets import VBox
        widgets = [MinesweeperWidget(B, controls=False) for _ in range(50)]
        for w in widgets:
            w.game.reveal(1, 1)
        VBox([w.panel for w in widgets[::10]] + widgets)
    """)
    lab.run_cell(0)
    expect(lab.page.locator(".ms-board")).to_have_count(50, timeout=60_000)
    assert lab.page.evaluate("spy.live.size") > 100
    lab.run("for w in widgets: w.close()")
    expect(lab.page.locator(".ipymines")).to_have_count(0, timeout=60_000)
    lab.page.wait_for_function("spy.live.size === 0")
