"""Real touch events, on a phone."""

import time

import pytest
from playwright.sync_api import expect


@pytest.fixture
def touch(phone):
    """Send an event with the fingers that are now on the screen."""
    session = phone.context.new_cdp_session(phone.page)

    def send(kind, *points, at=None):
        fingers = [{"x": x, "y": y, "id": number} for number, (x, y) in enumerate(points)]
        event = {"type": f"touch{kind}", "touchPoints": fingers, "timestamp": at or time.time()}
        session.send("Input.dispatchTouchEvent", event)

    return send


def test_a_tap_reveals_and_a_long_press_flags_or_chords_while_held(phone, touch):
    table = phone.show("w = MinesweeperWidget(B); w")
    table.cell(1, 1).tap()
    table.expect_face(1, 1, "1")
    phone.page.evaluate("window.vibrations = 0; navigator.vibrate = () => ++vibrations; 0")
    with phone.stopped_time() as clock:
        touch("Start", table.center(0, 0))
        clock.run_for(500)
        table.expect_face(0, 0, "F")
        clock.run_for(1000)
        touch("End")
    assert phone.run("[move.action for move in w.game.moves]") == ["reveal", "flag"]
    assert phone.page.evaluate("vibrations") == 1
    touch("Start", table.center(1, 1))
    table.expect_text("You won")
    touch("End")


def test_in_flag_mode_a_tap_flags_once_and_a_long_press_reveals(phone, touch):
    table = phone.show("w = MinesweeperWidget(B, flag_mode=True); w")
    table.cell(0, 0).tap()
    table.expect_face(0, 0, "F")
    phone.page.clock.run_for(500)
    touch("Start", table.center(1, 1))
    table.expect_face(1, 1, "1")
    touch("End")
    assert phone.run("[move.action for move in w.game.moves]") == ["flag", "reveal"]


def test_the_mouse_press_that_ios_adds_to_a_double_tap_plays_nothing(phone):
    table = phone.show("w = MinesweeperWidget(B, flag_mode=True); w")
    table.click(2, 2)
    table.cell(0, 0).tap()
    table.cell(0, 1).tap()
    for kind in "mousedown", "mouseup":
        table.cell(0, 1).dispatch_event(kind, {"button": 0, "buttons": 1, "detail": 2})
    table.cell(2, 0).tap()
    table.expect_rows("FF?", "???", "F?F")


@pytest.mark.parametrize("gesture", ["scroll", "pinch", "cancel"])
def test_other_gestures_do_nothing(phone, touch, gesture):
    table = phone.show("w = MinesweeperWidget('easy'); w")
    x, y = table.center(4, 4)
    with phone.stopped_time() as clock:
        touch("Start", (x, y))
        if gesture == "scroll":
            touch("Move", (x, y - 60))
        elif gesture == "pinch":
            touch("Start", (x, y), (x, 700))
        else:
            touch("Cancel")
        expect(table.grid.locator(".ms-pressed")).to_have_count(0)
        clock.run_for(700)
        if gesture != "cancel":
            touch("End")
    assert phone.run("w.game.moves") == ()


@pytest.mark.parametrize("rows", [30, 99], ids=["of the page", "of the board"])
def test_the_touch_that_stops_a_coasting_scroll_does_nothing(phone, touch, rows):
    board = f"w = MinesweeperWidget(Level({rows}, 5, 30), cell_size=36, controls=False); w"
    table = phone.show(board, "print('.\\n' * 99)")
    table.grid.evaluate(
        """grid => {
            let isLifted = false;
            addEventListener("touchstart", () => isLifted = window.hasCoasted = false, true);
            addEventListener("touchend", () => isLifted = true, true);
            document.addEventListener("scroll", () => window.hasCoasted = isLifted, true);
            document.addEventListener("scroll", () => window.coasting = true, true);
            document.addEventListener("scrollend", () => window.coasting = false, true);
            grid.onpointerdown = () => window.stopped = window.coasting;
        }"""
    )
    x, y = table.center(4, 2)

    def flick_and_stop(milliseconds):
        table.cell(0, 0).scroll_into_view_if_needed()
        phone.scroll_to(0)
        moves = phone.run("len(w.game.moves)")
        start = time.time() - 0.1  # stated times, so that a slow machine makes the same flick
        touch("Start", (x, y), at=start)
        for step in range(1, 5):
            touch("Move", (x, y - 24 * step), at=start + 0.01 * step)
        touch("End", at=start + 0.045)
        phone.page.wait_for_function("window.hasCoasted")
        touch("Start", (x, y))
        phone.page.wait_for_function("!window.coasting")
        phone.page.clock.run_for(milliseconds)
        touch("End")
        return phone.page.evaluate("stopped"), phone.run("len(w.game.moves)") - moves

    for milliseconds in 60, 600:
        # On a slow machine the scroll may have come to rest by itself.
        tries = (flick_and_stop(milliseconds) for _ in range(5))
        assert next(played for stopped, played in tries if stopped) == 0
    phone.run("w.new_game()")
    table.cell(0, 0).tap()
    phone.wait_until("w.game.moves")


def test_a_long_press_flags_while_the_page_keeps_its_place_under_a_printing_cell(phone, touch):
    table = phone.show("w = MinesweeperWidget(B); w", "print('.\\n' * 99)")
    with phone.stopped_time() as clock:
        touch("Start", table.center(0, 0))
        phone.page.evaluate("addEventListener('scrollend', () => window.hasScrolled = true, true)")
        phone.scroll_to(1)
        phone.poll(lambda: phone.page.evaluate("window.hasScrolled"))
        clock.run_for(500)
        table.expect_face(0, 0, "F")
        touch("End")


def test_a_very_slow_drag_does_nothing_but_a_shaky_long_press_flags(phone, touch):
    table = phone.show("w = MinesweeperWidget('hard'); w")
    x, y = table.center(4, 4)
    with phone.stopped_time() as clock:
        touch("Start", (x, y), at=time.time() - 0.6)
        for wobble in [3, 0] * 3:
            touch("Move", (x + wobble, y))
            clock.run_for(100)
        touch("End")
        table.expect_face(4, 4, "F")
        touch("Start", (x, y + 50))
        for pixels in range(1, 25):
            touch("Move", (x, y + 50 - pixels))
            clock.run_for(100)
        touch("End")
    assert phone.run("len(w.game.moves)") == 1


def test_cells_are_big_enough_and_the_panel_wraps(phone):
    table = phone.show("w = MinesweeperWidget('hard'); w")
    assert table.cell(0, 0).bounding_box()["width"] >= 24
    table.field("Level").select_option("Custom")
    assert table.field("Columns").bounding_box()["width"] >= 100
    assert table.root.get_by_text("At most").bounding_box()["width"] >= 200
    assert table.root.locator(".ms-tools").evaluate("row => row.scrollWidth <= row.clientWidth")
    for part in [*map(table.field, ["Level", "Deal", "Mines"]), table.button("Flag mode")]:
        expect(part).to_be_in_viewport(ratio=1)
    assert len({table.button(name).bounding_box()["y"] for name in ("Restart", "Flag mode")}) == 1


def test_a_hint_brings_its_cell_into_sight(phone):
    table = phone.show("w = MinesweeperWidget(Level(24, 9, 50), seed=1, cell_size=32); w")
    phone.run("w.game.reveal(0, 0)")
    cell = table.cell(*phone.run("(h := hint(w.game.position)).row, h.col"))
    table.button("Hint").evaluate("button => button.scrollIntoView()")
    expect(cell).not_to_be_in_viewport()
    table.button("Hint").tap()
    expect(cell).to_be_in_viewport(ratio=1)
