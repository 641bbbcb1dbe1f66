"""The Custom form, the times and the statistics."""

from playwright.sync_api import expect

from tests.browser.table import first_cell


def test_the_custom_form_keeps_the_game_until_it_can_deal_what_was_typed(lab):
    table = lab.show("w = MinesweeperWidget('easy', seed=1); w")
    twin = table.open("easy", 1, 4, 4)
    rows = table.field("Rows")
    table.field("Level").select_option("Custom")
    rows.fill("5")
    table.field("Columns").fill("8")
    table.button("Start").click()
    table.expect_text("fits at most 9")

    rows.clear()
    rows.press_sequentially("10.7")
    rows.press("Enter")
    table.expect_text("Give the rows as a whole number")
    table.field("Deal").select_option("Safe")
    assert lab.run("w.game.position.rows, w.deal") == (twin.position.rows, "opening")
    expect(rows).to_have_value("10.7")
    expect(table.field("Columns")).to_have_value("8")

    rows.clear()
    rows.press_sequentially("12")
    rows.press("Enter")
    table.expect_rows(*["?" * 8] * 12)
    assert lab.run("w.level.mines, w.deal") == (20, "safe")


def test_the_custom_form_closes_by_cancel_or_escape_and_forgets_what_was_typed(lab):
    table = lab.show("w = MinesweeperWidget(Level(5, 6, 3)); w")
    for close in table.button("Cancel").click, lambda: lab.page.keyboard.press("Escape"):
        table.button("5x6 with 3 mines. Change…").click()
        expect(table.field("Rows")).to_have_value("5")
        table.field("Rows").fill("7")
        close()
        expect(table.field("Rows")).to_be_hidden()
        expect(table.field("Level")).to_be_focused()
    assert lab.run("w.level.rows") == 5


def test_last_names_its_level_and_follows_a_second_board(lab):
    table = lab.show("w = MinesweeperWidget('easy'); w", "MinesweeperWidget('beginner')")
    other = lab.table(1)
    table.button("Stats").click()
    table.expect_text("None yet")
    expect(table.root.get_by_role("listitem")).to_have_text(["No other games yet."])
    other.click(*first_cell(lab.deal(other, 4, 4), live=True))
    for name in ("Pause", "Flag mode", "Hint"):
        expect(other.button(name)).to_be_disabled()
    seconds = other.result_time()
    lab.scroll_to(0)
    table.expect_text(f"Last {seconds:.2f} s, lost on Beginner")
    table.field("Level").select_option("Beginner")
    expect(table.root.get_by_role("definition").first).to_have_text("1")


def test_python_sets_what_the_controls_show(lab):
    table = lab.show("w = MinesweeperWidget('easy'); w")
    lab.run("w.level = 'expert'; w.deal = 'no-guess'; w.flag_mode = True")
    expect(table.field("Level")).to_have_value("Expert")
    expect(table.field("Deal")).to_have_value("No-guess")
    expect(table.button("Flag mode")).to_have_attribute("aria-pressed", "true")
    lab.run("w.level = Level(4, 7, 3)")
    expect(table.field("Level")).to_have_value("Custom")
    expect(table.field("Columns")).to_have_value("7")
