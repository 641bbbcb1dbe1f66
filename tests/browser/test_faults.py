"""A kernel that is busy, a page that reloads, a loop that floods, a spy on the wire."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.lab import Lab, serve_lab
from tests.browser.table import first_cell

# What differs from one run to the next: ids, dates and the page's name for itself.
VARYING = re.compile(r'[0-9a-f_-]{32,}|"(date|started)": "[^"]*"|"answered": {[^}]*}')
LOOP = """
    for move in range(10_000):
        if move % 50 == 0:
            w.new_game()
        (w.game.flag if move % 50 else w.game.reveal)(move % 16, move // 16 % 16)
"""


@pytest.fixture
def busy(lab, tmp_path):
    """Keeps the kernel busy, and gives the function that frees it."""
    gate = tmp_path / "gate"

    def hold():
        lab.run(f"while not os.path.exists({str(gate)!r}): time.sleep(0.02)", wait=False)
        return gate.touch

    yield hold
    gate.touch()


def test_a_busy_kernel_is_announced_and_loses_no_click(lab, busy):
    table = lab.show("w = MinesweeperWidget(Board.from_text('*.*.*.*.*.*.')); w")
    release = busy()
    for col in range(8):  # flag mode goes on and off between the clicks
        table.button("Flag mode").click()
        lab.page.mouse.click(*table.center(0, col))
    table.expect_text("Waiting for the kernel")
    release()
    table.expect_rows("F2F2F2F2????")
    expect(table.root.locator(".ms-waiting")).to_have_count(0)
    assert lab.run("[move.col for move in w.game.moves], w.flag_mode") == ([*range(8)], False)


def test_the_waiting_notice_appears_where_the_player_is_looking(lab, busy):
    table = lab.show("w = MinesweeperWidget('hard'); w", "#\n" * 40)
    lab.scroll_to(500), busy(), table.click(29, 0)
    expect(table.root.locator(".ms-waiting p")).to_be_in_viewport(ratio=1)


def test_clicks_for_an_earlier_game_never_land_on_a_new_one(lab, busy):
    table = lab.show("w = MinesweeperWidget('easy'); w")
    release = busy()
    table.button("Restart").click()
    table.expect_text("Waiting for the kernel")
    table.click(4, 4)
    release()
    expect(table.root.locator(".ms-waiting")).to_have_count(0)
    assert lab.run("w.status") == "ready"


def test_a_reload_restores_the_board_and_the_running_time(new_lab):
    lab = new_lab()
    table = lab.show("w = MinesweeperWidget('easy', seed=1); w")
    twin = table.open("easy", 1, 4, 4)
    expect(table.timer).not_to_have_text("0")
    lab.page.wait_for_timeout(2000)
    lab.reload()
    table.expect_rows(*twin.position.rows)
    lab.wait_until("not w.paused")
    expect(table.timer).to_have_text(str(lab.run("int(w.game.elapsed)") + 2))
    assert lab.run("w.game.elapsed") < int(table.timer.inner_text()) + 2
    table.click(*first_cell(twin, live=True))
    table.expect_text("You lost")


def test_two_views_agree_and_two_widgets_share_nothing(lab):
    first = lab.show("w = MinesweeperWidget(B); w", "w", "MinesweeperWidget(B)")
    second, other = lab.table(1), lab.table(2)
    first.click(1, 1), first.button("Flag mode").click()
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


def test_over_subshells_clicks_land_while_a_cell_runs(browser, tmp_path):
    with serve_lab(tmp_path, subshells="perCommTarget") as server:
        lab = Lab(browser, server)
        table = lab.show("w = MinesweeperWidget(); w")
        lab.run("while w.mines_left == 63: time.sleep(0.01)" + LOOP.replace("\n    ", "\n"), False)
        for col in range(16):
            table.click(15, col, button="right")
        table.expect_rows(*lab.run("str(w.game).split()"))
        expect(table.root.locator(".ms-trouble")).to_be_hidden()
        lab.close()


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


def wire(lab):
    """The JSON in every frame that the kernel's WebSocket has brought to the page."""
    frames = [frame for frame in lab.frames if isinstance(frame, bytes)]
    table_sizes = (8 * (1 + int.from_bytes(frame[:8], "little")) for frame in frames)
    return "".join(frame[size:].decode() for frame, size in zip(frames, table_sizes, strict=True))


def test_games_that_look_alike_sound_alike_wherever_their_other_mines_are(lab):
    heard = []
    for hidden in ("*...", "..*."):
        lab.run(f"layout = Board.from_text('.*..{hidden}')")
        lab.frames.clear()
        table = lab.show("w = MinesweeperWidget(layout); w")
        table.click(0, 0), table.expect_face(0, 0, "1")
        table.click(0, 1, button="right"), table.button("Hint").click()
        expect(table.root.locator(".ms-advice")).to_be_visible()
        table.button("Odds").click()
        expect(table.cell(0, 7)).not_to_be_empty()
        table.button("Pause").click(), table.expect_text("Paused")
        heard.append({*re.findall(r'"(?:[^"\\]|\\.)*"|\[[\d, ]+\]', VARYING.sub("", wire(lab)))})
        lab.run("w.close()")
    assert '"1F??????"' in heard[0]
    assert heard[0] == heard[1]


def test_neither_seed_nor_code_is_sent_before_the_end(lab):
    lab.run("w = MinesweeperWidget('beginner', seed=987654321987)")
    lab.frames.clear()
    table = lab.show("w")
    twin = table.open("beginner", 987654321987, 4, 4)
    assert twin.position.rows[4] in wire(lab)
    assert not re.search(f"987654321987|{twin.code}", wire(lab))
    table.win(twin)
    assert twin.code in wire(lab)


def test_closing_widgets_leaves_no_timer_or_listener(new_lab):
    lab = new_lab()
    lab.page.evaluate((Path(__file__).parent / "spy.js").read_text())
    lab.set_cells("""
        from ipywidgets import VBox
        widgets = [MinesweeperWidget(B, controls=False) for _ in range(200)]
        for w in widgets:
            w.game.reveal(1, 1)
        VBox([w.panel for w in widgets[::10]] + widgets)
    """)
    lab.run_cell(0)
    expect(lab.page.locator(".ms-board")).to_have_count(200, timeout=60_000)
    assert lab.page.evaluate("spy.live.size") > 400
    lab.run("for w in widgets: w.close()")
    expect(lab.page.locator(".ipymines")).to_have_count(0, timeout=60_000)
    lab.page.wait_for_timeout(1500)
    assert lab.page.evaluate("[...spy.live.values()]") == []
