"""Each gesture of the mouse, mostly on B with its 1 open and its mine flagged."""

import pytest
from playwright.sync_api import expect

from ipymines import Records

BEFORE = ("F??", "?1?", "???")


@pytest.fixture
def table(lab):
    table = lab.show("w = MinesweeperWidget(B); w.game.reveal(1, 1); w.game.flag(0, 0); w")
    table.expect_rows(*BEFORE)
    return table


def both_buttons(table, first, second):
    mouse = table.page.mouse
    mouse.move(*table.center(1, 1))
    mouse.down(button=first)
    mouse.down(button=second)
    mouse.up(button=first)
    mouse.up(button=second)


@pytest.mark.parametrize(
    "gesture",
    [
        lambda table: table.click(1, 1, button="middle"),
        lambda table: table.cell(1, 1).dblclick(),
        lambda table: both_buttons(table, "left", "right"),
        lambda table: both_buttons(table, "right", "left"),
    ],
    ids=["middle", "double", "left and right", "right and left"],
)
def test_chords(table, gesture):
    gesture(table)
    table.expect_text("Won in")


@pytest.mark.parametrize("left_press", [(1, 1), (0, 1)], ids=["on the number", "on the way"])
def test_a_flag_on_the_press_then_a_left_click_on_the_number_chords(lab, left_press):
    table = lab.show("w = MinesweeperWidget(B); w.game.reveal(1, 1); w")
    mouse = lab.page.mouse
    mouse.move(*table.center(0, 0))
    mouse.down(button="right")
    table.expect_face(0, 0, "F")
    mouse.move(*table.center(*left_press))
    mouse.down()
    mouse.move(*table.center(1, 1))
    mouse.up()
    mouse.up(button="right")
    table.expect_text("Won in")
    assert lab.run("[move.action for move in w.game.moves]") == ["reveal", "flag", "chord"]


def test_one_click_chords_only_when_python_or_the_switch_says_so(lab, table):
    table.click(1, 1)
    assert lab.run("w.game.position.rows") == BEFORE
    table.button("Help").click()
    switch = table.field("One click on a number chords")
    lab.run("w.click_to_chord = True")
    expect(switch).to_be_checked()
    switch.uncheck()
    lab.wait_until("not w.click_to_chord")
    with lab.busy():
        switch.check()
        lab.page.clock.fast_forward(600)  # or it would be a double click
        table.click(1, 1)
        table.expect_text("Won in")
    lab.wait_until("w.click_to_chord")


def test_a_key_plays_the_cell_under_the_pointer_wherever_the_focus_is(lab, table):
    table.click(2, 0, button="right")
    table.cell(2, 2).hover()
    lab.page.keyboard.press("f")
    table.expect_rows("F??", "?1?", "F?F")
    table.button("Odds").click()
    table.cell(0, 1).hover()
    lab.page.keyboard.press("Space")
    table.expect_rows("F1?", "?1?", "F?F")
    expect(table.button("Odds")).to_have_attribute("aria-pressed", "true")


def test_with_the_pointer_off_the_board_a_key_first_only_shows_the_cursor(lab, table):
    table.click(2, 0, button="right")
    table.timer.hover()
    expect(table.cell(2, 0)).to_have_css("outline-style", "none")
    lab.page.keyboard.press("f")
    expect(table.cell(2, 0)).to_have_css("outline-style", "solid")
    table.expect_face(2, 0, "F")
    lab.page.keyboard.press("f")
    table.expect_face(2, 0, "?")


def test_the_cursor_keeps_the_keys_until_the_pointer_goes_to_another_cell(lab, table):
    table.click(1, 1)
    x, y = table.center(1, 1)
    lab.page.keyboard.press("ArrowDown")
    lab.page.mouse.move(x + 3, y)
    lab.page.keyboard.press("f")
    table.cell(0, 2).hover()
    lab.page.keyboard.press("f")
    table.expect_rows("F?F", "?1?", "?F?")


def test_a_key_first_only_brings_a_cursor_that_was_scrolled_away_into_sight(lab):
    table = lab.show("w = MinesweeperWidget(Level(90, 9, 10)); w")
    table.click(0, 0, button="right")
    lab.page.keyboard.press("ArrowRight")
    lab.page.mouse.wheel(0, 600)
    expect(table.cell(0, 1)).not_to_be_in_viewport()
    lab.page.keyboard.press("f")
    expect(table.cell(0, 1)).to_be_in_viewport()
    assert lab.run("w.game.position.rows[0][:2]") == "F?"


def test_a_press_that_was_released_off_the_board_stays_cancelled(lab, table):
    mouse = lab.page.mouse
    table.cell(2, 2).hover()
    mouse.down()
    table.timer.hover()
    mouse.up()
    mouse.down()
    mouse.move(*table.center(2, 2))
    mouse.up()
    assert lab.run("w.game.position.rows") == BEFORE


def test_a_double_click_on_a_covered_cell_only_reveals(lab, table):
    table.click(0, 1)
    table.expect_face(0, 1, "1")
    table.click(0, 1)
    assert lab.run("w.game.position.rows") == ("F1?", "?1?", "???")


def test_a_right_click_opens_no_menu(lab, table):
    table.click(0, 0, button="right")
    table.expect_face(0, 0, "?")
    expect(lab.page.locator(".lm-Menu")).to_have_count(0)


def test_a_press_shows_at_once_and_sliding_off_cancels_it(lab, table):
    def look():
        return table.cell(2, 2).evaluate("cell => getComputedStyle(cell).backgroundColor")

    resting, mouse = look(), lab.page.mouse
    mouse.move(*table.center(2, 2))
    mouse.down()
    assert look() != resting
    mouse.move(*table.center(2, 1))
    assert look() == resting
    mouse.up()
    assert lab.run("w.game.position.rows") == BEFORE


def test_ctrl_click_flags_and_so_does_a_trackpads_tap_with_no_button_held(table):
    table.click(2, 2, modifiers=["Control"])
    table.expect_face(2, 2, "F")
    for cell, button, face in [((2, 0), 2, "F"), ((0, 1), 0, "1")]:
        for kind in ("mousedown", "mouseup"):
            table.cell(*cell).dispatch_event(kind, {"button": button, "buttons": 0, "detail": 1})
        table.expect_face(*cell, face)


def test_a_pen_taps_and_long_presses(lab, table):
    session = lab.context.new_cdp_session(lab.page)

    def pen(kind, point):
        event = {"x": point[0], "y": point[1], "button": "left", "clickCount": 1}
        session.send("Input.dispatchMouseEvent", {"type": kind, "pointerType": "pen", **event})

    held, tapped = table.center(2, 2), table.center(0, 1)
    pen("mousePressed", held)
    table.expect_face(2, 2, "F")
    pen("mouseReleased", held)
    pen("mousePressed", tapped)
    pen("mouseReleased", tapped)
    table.expect_rows("F1?", "?1?", "??F")
    assert lab.run("len(w.game.moves)") == 4


def click_twice(button):
    """A double click whose first click changes what is under the pointer."""
    box, page = button.bounding_box(), button.page
    page.mouse.move(box["x"] + box["width"] * 0.8, box["y"] + box["height"] / 2)
    page.mouse.down()
    page.mouse.up()
    expect(button).to_be_hidden()
    page.mouse.down(click_count=2)
    page.mouse.up(click_count=2)


def test_a_double_click_on_resume_plays_no_cell(lab):
    table = lab.show("w = MinesweeperWidget('hard', seed=1); w.game.reveal(0, 0); w")
    table.button("Pause").click()
    click_twice(table.button("Resume"))
    table.click(29, 0, button="right")
    table.expect_face(29, 0, "F")
    assert lab.run("len(w.game.moves)") == 2


def test_a_double_click_on_clear_records_only_asks(lab, table):
    table.click(1, 1, button="middle")
    table.expect_text("Won in")
    table.button("Stats").click()
    table.expect_text("Win rate")
    click_twice(table.button("Clear records…"))
    table.button("Cancel").click()
    assert Records().last().won


def test_a_drag_or_ctrl_a_selects_no_label_but_a_sentence_can_be_copied(lab, table):
    def selected():
        return lab.page.evaluate("getSelection().toString().trim()")

    box, mouse = table.root.locator(".ms-card").bounding_box(), lab.page.mouse
    mouse.move(box["x"] + box["width"] + 20, box["y"] + box["height"] - 5)
    mouse.down()
    mouse.move(box["x"] + 5, box["y"] + 5, steps=4)
    mouse.up()
    assert selected() == ""
    table.button("Hint").click()
    lab.page.keyboard.press("Control+a")
    assert selected() == ""
    table.root.locator(".ms-advice").click(click_count=3)
    assert selected() == lab.run("hint(w.game.position).reason")
