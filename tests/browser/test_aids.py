"""Hints, odds, undo, review and autoplay."""

import re

from playwright.sync_api import expect

from ipymines import hint
from tests.browser.table import first_cell

ONE_TWO_ONE = "w = MinesweeperWidget(Board.from_text('*.*\\n...\\n...')); w.game.reveal(2, 1); w"


def test_a_hint_marks_its_cell_and_clues_until_the_next_move(lab):
    table = lab.show(ONE_TWO_ONE)
    table.button("Hint").press("Enter")
    table.expect_text(lab.run("hint(w.game.position).reason"))
    expect(table.cell(0, 1)).to_have_accessible_name("covered, safe")
    expect(table.cell(0, 1)).to_be_focused()
    for row, col in lab.run("hint(w.game.position).clues"):
        expect(table.cell(row, col)).to_have_accessible_name(re.compile("clue"))
    lab.page.keyboard.press("Enter")
    table.expect_text("a hint was used")
    table.expect_face(1, 1, "2")


def test_why_explains_any_cell_and_rulers_find_the_cells_that_it_names(lab):
    table = lab.show(ONE_TWO_ONE)
    rulers, advice = table.root.locator(".ms-ruler:visible"), table.root.locator(".ms-advice")
    expect(rulers).to_have_count(0)
    table.button("Why?").click()
    table.expect_text("Pick a cell")
    table.click(0, 0)
    expect(advice).to_have_text(lab.run("hint(w.game.position, cell=(0, 0)).reason"))
    expect(table.cell(0, 0)).to_have_accessible_name("covered, certain mine")
    assert lab.run("len(w.game.moves)") == 1

    lab.page.keyboard.press("ArrowRight")
    lab.page.keyboard.press("w")
    expect(advice).to_have_text(lab.run("hint(w.game.position, cell=(0, 1)).reason"))
    expect(rulers).to_have_text(["012", "012"])
    names = advice.locator(".ms-unbroken", has_text=",")
    for name in names.all():
        row, col = map(int, re.findall(r"\d+", name.inner_text()))
        expect(name).to_have_css("white-space", "nowrap")
        expect(table.cell(row, col)).to_have_attribute("data-mark", re.compile("."))
        x, y = table.center(row, col)
        beside = rulers.first.locator("b", has_text=str(row)).bounding_box()
        above = rulers.last.locator("b", has_text=str(col)).bounding_box()
        assert beside["y"] < y < beside["y"] + beside["height"]
        assert above["x"] < x < above["x"] + above["width"]
    assert names.count() == len(re.findall(r"\d, \d", advice.inner_text())) > 1
    table.button("Why?").click()
    table.click(0, 1)
    expect(rulers).to_have_count(0)


def test_only_a_hint_is_called_the_best_guess(lab):
    table = lab.show("w = MinesweeperWidget(B); w.game.reveal(1, 1); w")
    table.button("Hint").click()
    expect(table.grid.get_by_label("covered, best guess")).to_have_count(1)
    table.button("Why?").click()
    table.click(1, 2)
    expect(table.cell(1, 2)).to_have_accessible_name("covered, uncertain")


def test_why_stays_on_until_it_is_switched_off(lab):
    table = lab.show(ONE_TWO_ONE)
    table.button("Why?").click()
    table.cell(0, 0).dblclick()
    expect(table.cell(0, 0)).to_have_accessible_name("covered, certain mine")
    table.button("Pause").click()
    table.button("Resume").click()
    table.click(0, 2, button="right")
    table.click(0, 1)
    expect(table.cell(0, 1)).to_have_accessible_name("covered, safe")
    assert lab.run("len(w.game.moves)") == 1
    table.timer.click()
    lab.page.keyboard.press("Escape")
    expect(table.button("Why?")).to_have_attribute("aria-pressed", "false")
    expect(table.root.locator(".ms-card")).to_be_focused()
    table.click(0, 1)
    table.expect_text("Won in")


def test_the_common_odds_are_stated_once_and_each_figure_fits_the_smallest_cell(lab):
    table = lab.show("w = MinesweeperWidget('hard', seed=1, show_probabilities=True); w")
    twin = table.open("hard", 1, 4, 4)
    expect(table.root.locator(".ms-common")).to_have_text(re.compile(r"unshaded cell: \d+%"))
    labels = table.grid.locator("[data-face='?']:not(:empty)")
    assert 0 < labels.count() < len(twin.position.covered) / 4
    spare = """cell => {
        const range = document.createRange();
        range.selectNodeContents(cell);
        return cell.clientWidth - range.getBoundingClientRect().width;
    }"""
    for size in (18, 28):
        lab.run(f"w.cell_size = {size}")
        expect(table.cell(0, 0)).to_have_css("width", f"{size}px")
        assert min(label.evaluate(spare) for label in labels.all()) >= 0
        safe = table.grid.get_by_label("covered, 0%").first
        assert safe.evaluate("cell => getComputedStyle(cell, '::after').content") == '"%"'


def test_a_certain_mine_is_quieter_than_a_cell_in_doubt(lab):
    table = lab.show("w = MinesweeperWidget(B, overlay=[[1, 0.5, 0]] * 3); w")
    colourfulness = """cell => {
        const pen = new OffscreenCanvas(1, 1).getContext("2d");
        pen.fillStyle = getComputedStyle(cell).backgroundColor;
        pen.fillRect(0, 0, 1, 1);
        const channels = pen.getImageData(0, 0, 1, 1).data.slice(0, 3);
        return Math.max(...channels) - Math.min(...channels);
    }"""
    settled, doubtful = (table.cell(0, col).evaluate(colourfulness) for col in (0, 1))
    assert 4 * settled < doubtful


def test_the_odds_can_be_seen_and_heard(lab):
    table = lab.show(ONE_TWO_ONE)
    table.button("Odds").click()
    expect(table.cell(0, 0)).to_have_accessible_name("covered, 100%")
    expect(table.cell(0, 0)).to_be_empty()
    assert "svg" in table.cell(0, 0).evaluate("c => getComputedStyle(c, '::before').maskImage")
    expect(table.cell(0, 1)).to_have_accessible_name("covered, 0%")
    lab.run("w.overlay = [[7, 8, 9]] * 3")
    expect(table.cell(0, 1)).to_have_accessible_name("covered, 8")
    expect(table.button("Odds")).to_have_attribute("aria-pressed", "false")
    table.button("Odds").click()
    expect(table.cell(0, 1)).to_have_accessible_name("covered, 0%")
    lab.run("w.overlay = None; w.show_probabilities = False")
    table.expect_face(0, 1, "?")
    expect(table.button("Odds")).to_have_attribute("aria-pressed", "false")


def test_a_loss_can_be_reviewed_undone_and_retried(lab):
    table = lab.show("w = MinesweeperWidget('easy', seed=7); w")
    twin = table.open("easy", 7, 4, 4)
    table.click(*first_cell(twin, live=True))
    table.expect_text("Not bad luck")
    expect(table.grid.get_by_label("covered, safe")).to_have_count(1)
    expect(table.button("Play no-guess")).to_be_hidden()
    table.button("Review").click()
    expect(table.root.get_by_role("slider")).to_be_focused()
    table.expect_rows(*twin.position.rows)
    table.cell(0, 8).hover()
    lab.page.keyboard.press("w")
    table.expect_text(hint(twin.position, cell=(0, 8)).reason)
    table.button("Previous move").click()
    table.expect_rows(*["?" * 9] * 9)
    table.button("Play the replay").click()
    table.expect_text("The end.")

    table.button("Undo").click()
    table.expect_rows(*twin.position.rows)
    expect(table.root.get_by_role("slider")).to_be_hidden()
    table.click(*first_cell(twin, live=True))
    table.button("Retry").click()
    expect(table.cell(4, 4)).to_have_accessible_name("covered, safe start")
    table.expect_text("Start at the dot, which is safe.")
    table.button("Odds").click()
    table.expect_text("The odds appear after the first click")
    table.button("Odds").click()
    table.click(4, 4)
    table.expect_rows(*twin.position.rows)


def test_a_review_displays_as_a_replay(lab):
    table = lab.show(
        "w = review(bots.play(bots.best, Game('beginner', seed=1, deal='no-guess'))); w"
    )
    table.expect_text("Won by logic alone")
    table.root.get_by_role("slider").press("End")
    table.expect_text("The end.")
    assert "".join(table.rows()).count("F") == 10


def test_autoplay_is_watched_live_and_an_interrupt_stops_it(lab):
    table = lab.show("w = MinesweeperWidget('medium', seed=1, deal='no-guess'); w")
    lab.run("w.autoplay(bots.safest, delay=600)", wait=False)
    expect(table.grid.get_by_label("blank").first).to_be_visible()
    lab.interrupt()
    assert lab.run("len(w.game.moves), str(w.status)") == (1, "playing")
    table.expect_rows(*lab.run("w.game.position.rows"))


def test_a_bots_win_is_not_called_yours(lab):
    table = lab.show("w = MinesweeperWidget('easy', seed=1, deal='no-guess'); w")
    lab.run("w.autoplay(bots.safest, delay=0)")
    expect(table.root.locator(".ms-headline")).to_have_text(re.compile("^Won in"))
