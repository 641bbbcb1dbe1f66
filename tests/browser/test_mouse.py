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
    mouse.down(button=first), mouse.down(button=second)
    mouse.up(button=first), mouse.up(button=second)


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


def test_one_click_chords_only_when_asked(lab, table):
    table.click(1, 1)
    assert lab.run("w.game.position.rows") == BEFORE
    lab.run("w.click_to_chord = True")
    lab.page.clock.fast_forward(600)  # or it would be a double click
    table.click(1, 1)
    table.expect_text("Won in")


def test_a_double_click_on_a_covered_cell_only_reveals(lab, table):
    table.click(0, 1)
    table.expect_face(0, 1, "1")
    table.click(0, 1)
    assert lab.run("w.game.position.rows") == ("F1?", "?1?", "???")


def test_a_right_click_opens_no_menu(lab, table):
    table.click(0, 0, button="right")
    table.expect_face(0, 0, "?")
    expect(lab.page.locator(".lm-Menu")).to_have_count(0)


@pytest.mark.parametrize("button", ["left", "right"])
def test_a_press_shows_at_once_and_sliding_off_cancels_it(lab, table, button):
    def look():
        return table.cell(2, 2).evaluate("cell => getComputedStyle(cell).backgroundColor")

    resting, mouse = look(), lab.page.mouse
    mouse.move(*table.center(2, 2)), mouse.down(button=button)
    assert look() != resting
    mouse.move(*table.center(2, 1))
    assert look() == resting
    mouse.up(button=button)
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
    pen("mousePressed", held), table.expect_face(2, 2, "F"), pen("mouseReleased", held)
    pen("mousePressed", tapped), pen("mouseReleased", tapped)
    table.expect_rows("F1?", "?1?", "??F")
    assert lab.run("len(w.game.moves)") == 4


def click_twice(button):
    """A double click whose first click changes what is under the pointer."""
    box, page = button.bounding_box(), button.page
    page.mouse.move(box["x"] + box["width"] * 0.8, box["y"] + box["height"] / 2)
    page.mouse.down(), page.mouse.up()
    expect(button).to_be_hidden()
    page.mouse.down(click_count=2), page.mouse.up(click_count=2)


def test_a_double_click_on_resume_plays_no_cell(lab):
    table = lab.show("w = MinesweeperWidget('hard', seed=1); w.game.reveal(0, 0); w")
    table.button("Pause").click()
    click_twice(table.button("Resume"))
    table.click(29, 0, button="right"), table.expect_face(29, 0, "F")
    assert lab.run("len(w.game.moves)") == 2


def test_a_double_click_on_clear_records_only_asks(lab, table):
    table.click(1, 1, button="middle"), table.expect_text("Won in")
    table.button("Stats").click(), table.expect_text("Win rate")
    click_twice(table.button("Clear records…"))
    table.button("Cancel").click()
    assert Records().last().won


def test_a_drag_or_ctrl_a_selects_no_label_but_a_sentence_can_be_copied(lab, table):
    def selected():
        return lab.page.evaluate("getSelection().toString().trim()")

    box, mouse = table.root.locator(".ms-card").bounding_box(), lab.page.mouse
    mouse.move(box["x"] + box["width"] + 20, box["y"] + box["height"] - 5), mouse.down()
    mouse.move(box["x"] + 5, box["y"] + 5, steps=4), mouse.up()
    assert selected() == ""
    table.button("Hint").click(), lab.page.keyboard.press("Control+a")
    assert selected() == ""
    table.root.locator(".ms-advice").click(click_count=3)
    assert selected() == lab.run("hint(w.game.position).reason")
