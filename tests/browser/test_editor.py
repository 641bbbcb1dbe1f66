"""Writing a position with mouse, keys, touch and the clipboard."""

from playwright.sync_api import expect

from ipymines import Position, hint
from tests.browser.test_access import AXE, press, theme  # noqa: F401 (a fixture)

TWO_CLUES = Position(["?1?2?", "?????", "?????"], 4)
BLANK = ("?????",) * 3


def edit(lab, rows=BLANK, mines=4, *others):
    imports = "from ipymines import Position, PositionEditor"
    return lab.show(f"{imports}\nw = PositionEditor(Position({rows}, {mines})); w", *others)


def swatch(table, name):
    return table.root.get_by_role("radio", name=name, exact=True)


def drag(table, start, end, button="left"):
    mouse = table.page.mouse
    mouse.move(*table.center(*start))
    mouse.down(button=button)
    mouse.move(*table.center(*end), steps=2)  # so quick that it skips cells
    mouse.up(button=button)


def enter(table, name, value):
    table.field(name).fill(value)
    table.field(name).press("Enter")


def paste(table, text):
    table.page.evaluate("text => navigator.clipboard.writeText(text)", text)
    table.cell(0, 0).focus()
    press(table.page, "Control+v")


def test_the_mouse_paints_drags_and_flags_and_a_drag_is_undone_as_one(lab):
    table = edit(lab)
    places = [part.bounding_box() for part in (table.grid, table.button("Undo"))]
    table.click(0, 1)
    swatch(table, "2").click()
    table.click(0, 3)
    expect(table.cell(0, 0)).to_have_accessible_name("covered, 14%, best guess")
    table.button("Why?").click()
    table.click(2, 2)
    table.expect_text(hint(TWO_CLUES, (2, 2)).reason)
    swatch(table, "0").click()
    table.expect_text(hint(TWO_CLUES).reason)
    drag(table, (2, 0), (2, 4))
    drag(table, (1, 0), (1, 2), "right")
    table.click(1, 1, button="right")
    table.expect_rows("?1?2?", "F?F??", "00000")
    table.button("Clear").click()
    table.expect_rows(*BLANK)
    for _ in range(4):
        table.button("Undo").click()
    table.expect_rows(*TWO_CLUES.rows)
    lab.wait_until(f"w.position.rows == {TWO_CLUES.rows}")
    assert [part.bounding_box() for part in (table.grid, table.button("Undo"))] == places


def test_keys_type_whole_rows_are_announced_and_stay_out_of_the_notebook(lab):
    table = edit(lab, BLANK, 4, "1")
    spoken = table.root.locator("[aria-live=polite]")
    table.cell(0, 0).focus()
    lab.page.keyboard.type(" 1?2 f88")
    table.expect_rows("?1?2?", "F88??", "?????")
    expect(table.cell(1, 1)).to_have_accessible_name("8, impossible")
    expect(spoken).to_contain_text("No layout of mines fits")
    press(lab.page, "Backspace", "ArrowLeft", "Delete")
    expect(spoken).to_have_text(hint(TWO_CLUES).reason)
    press(lab.page, "Home", "Delete", "Control+z")
    table.expect_rows("?1?2?", "F????", "?????")
    swatch(table, "1").focus()
    press(lab.page, "ArrowRight", "Tab", "Enter")
    table.expect_rows("?1?2?", "2????", "?????")
    for part in table.cell(1, 0), swatch(table, "2"), table.button("Odds"):
        part.focus()
        press(lab.page, "d", "d", "a", "x")
    assert lab.cell_count() == 2


def test_why_stays_on_until_escape(lab):
    table = edit(lab, TWO_CLUES.rows)
    table.button("Why?").click()
    table.cell(1, 1).dblclick()
    table.click(2, 2, button="right")
    table.expect_text(hint(TWO_CLUES, (2, 2)).reason)
    press(lab.page, "Escape")
    table.expect_text(hint(TWO_CLUES).reason)
    table.click(2, 0)
    table.expect_rows("?1?2?", "?????", "1????")


def test_size_and_total_change_and_keep_what_fits(lab):
    table = edit(lab, TWO_CLUES.rows)
    enter(table, "Columns", "3")
    enter(table, "Mines", "2")
    enter(table, "Rows", "0")
    table.expect_text("Give the rows as a whole number from 1 to 255")
    lab.wait_until("w.position == Position(['?1?', '???', '???'], 2)")
    table.field("Rows").fill("2")
    table.click(0, 0)  # it ends the typing, and was aimed at a board that is gone
    table.expect_rows("?1?", "???")
    table.field("Level").select_option("Beginner")
    lab.wait_until("(w.position.shape, w.position.mines, w.position[0, 1]) == ((9, 9), 10, '1')")


def test_text_goes_in_and_out_and_a_crop_is_placed(lab):
    table = edit(lab)
    paste(table, "3x2x2\n232\n???")
    table.expect_rows("232", "???")
    table.expect_text("which board it is a crop of")
    table.button("Text").click()
    table.field("Crop of").select_option("Expert")
    table.field("At row").fill("3")
    table.button("Read").click()
    table.expect_text("Give both the row and the column")
    table.field("At column").fill("5")
    table.button("Read").click()
    lab.wait_until("w.position == Position.from_text('232', within='expert', at=(3, 5))")
    table.button("Text").click()
    table.button("Undo").click()
    press(lab.page, "Control+c")
    assert lab.page.evaluate("navigator.clipboard.readText()") == "3x2x2\n232\n???"
    paste(table, "not a board")
    expect(table.field("Position as text")).to_have_value("not a board")
    expect(table.root.locator(".ms-text .ms-trouble")).to_be_visible()
    table.button("Copy position").click()
    table.expect_text("Copied")
    assert (table.rows(), lab.cell_count()) == (("232", "???"), 1)


def test_the_text_box_follows_the_board_again_once_it_has_been_read(lab):
    table = edit(lab)
    box = table.field("Position as text")
    table.button("Text").click()
    box.fill("3x1x1\n???")
    table.click(0, 0)
    table.expect_text("Not read yet")
    table.button("Read").click()
    table.expect_rows("???")
    table.click(0, 1)
    expect(box).to_have_value("3x1x1\n?1?")
    table.field("Crop of").select_option("Beginner")
    table.button("Read").click()
    expect(table.field("Rows")).to_have_value("9")
    expect(box).to_have_value("3x1x1\n?1?")  # to be read again in another place
    table.click(0, 0)
    table.button("Read").click()
    expect(table.field("Crop of")).to_have_value("")
    assert lab.run("w.position[0, 0], w.position.shape") == ("1", (9, 9))


def test_the_copied_code_plays_the_position_with_no_other_names(lab):
    table = edit(lab, TWO_CLUES.rows)
    play = table.button("Copy code to play")
    play.click()
    table.expect_text("Paste it into a cell")
    code = lab.page.evaluate("navigator.clipboard.readText()")
    table.cell(0, 0).press("8")
    expect(table.field("Code")).to_be_hidden()
    expect(play).to_be_disabled()
    table = lab.show(f"del MinesweeperWidget, Position\n{code}")
    table.expect_rows(*TWO_CLUES.rows)
    expect(table.button("Hint")).to_be_enabled()
    lab.run("_.close()")


def test_on_a_busy_kernel_edits_show_at_once_and_old_odds_do_not(lab):
    table = edit(lab, TWO_CLUES.rows)
    expect(table.root.locator(".ms-advice")).to_be_visible()
    with lab.busy():
        table.click(2, 0)
        enter(table, "Columns", "6")
        table.click(2, 5)
        rows = ("?1?2??", "??????", "1????1")
        table.expect_rows(*rows)
        table.expect_text("Waiting for the kernel")
        expect(table.root.locator(".ms-advice")).to_be_hidden()
        assert "%" not in table.grid.aria_snapshot()
        table.grid.evaluate(
            """grid => {
                window.repainted = 0;
                new MutationObserver((changes) => { repainted += changes.length; })
                    .observe(grid, { subtree: true, attributeFilter: ["data-face"] });
            }"""
        )
    table.expect_text(hint(Position(rows, 4)).reason)
    assert (lab.run("w.position.rows"), lab.page.evaluate("repainted")) == (rows, 0)


def test_a_tap_paints_a_long_press_flags_and_closing_leaves_nothing(phone):
    phone.start_spy()
    table = edit(phone)
    swatch(table, "2").tap()
    table.cell(0, 1).tap()
    x, y = table.center(1, 1)
    finger = phone.context.new_cdp_session(phone.page)
    finger.send(
        "Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [{"x": x, "y": y}]}
    )
    table.expect_rows("?2???", "?F???", "?????")
    finger.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    phone.wait_until("w.position.rows == ('?2???', '?F???', '?????')")
    assert phone.page.evaluate("spy.live.size") > 0
    phone.run("w.close()")
    phone.page.wait_for_function("spy.live.size === 0")


def test_axe_finds_nothing(lab, theme, missing):  # noqa: F811
    if not AXE.exists():
        missing("no axe-core: run `npm ci` in src/frontend")
    lab.page.evaluate(AXE.read_text() + ";0")
    table = edit(lab, TWO_CLUES.rows)
    for name in "Help", "Why?", "Text":
        table.button(name).click()
    table.field("Crop of").select_option("Expert")
    for rows, words in (TWO_CLUES.rows, "14"), (("8F?",), "No layout"):
        lab.run(f"w.position = Position({rows}, 4)")
        expect(table.root).to_contain_text(words)
        lab.page.wait_for_function("document.getAnimations().length === 0")  # colours fade
        found = lab.page.evaluate("axe.run('.ipymines').then((result) => result.violations)")
        assert [(rule["id"], rule["nodes"][0]["html"]) for rule in found] == []
