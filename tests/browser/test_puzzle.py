"""Puzzles in real JupyterLab, and as a handout."""

import pandas as pd
import pytest
from playwright.sync_api import expect

from ipymines import Position, PuzzleWidget, hint, puzzles
from tests.browser.table import Table
from tests.browser.test_access import AXE

# (0, 1) is a mine, (0, 2) and (1, 2) are safe, and the last column is a coin flip.
ROWS = ["1???", "11??"]
SHOW = f"""
    from ipymines import Position, PuzzleWidget
    w = PuzzleWidget([Position({ROWS}, 2)] * 3); w
"""


def test_clicks_are_judged_by_proof_while_the_kernel_is_busy(lab):
    table = lab.show(SHOW)
    with lab.busy():
        table.click(0, 2, button="right")
        table.click(0, 2)
        table.expect_rows("1?F?", "11??")
        expect(table.button("Next")).to_be_disabled()
        table.click(1, 2)
        table.expect_text("(1, 2) is safe: the 1 at (1, 1)")
        expect(table.cell(1, 1)).to_have_accessible_name("1, clue")
        table.click(0, 1)  # it has its answer
        table.button("Next").click()

        table.expect_rows(*ROWS)
        table.click(0, 3)
        table.expect_text("That was a guess")
        expect(table.cell(0, 3)).to_have_accessible_name("covered, 50%, uncertain")
        expect(table.cell(0, 2)).to_have_accessible_name("covered, safe")
        table.button("Next").click()

        table.click(0, 1)
        table.expect_text("(0, 1) is a mine: the 1 at")
        table.expect_text("1 of 3 right in")
        table.root.get_by_role("button", name="Puzzle 2, wrong").click()
        table.expect_text("(0, 3) could be a mine: its risk is 50%")
    lab.wait_until("len(w.answers) == 3")
    answers = lab.run("[(each.cell, each.correct) for each in w.answers]")
    assert answers == [((1, 2), True), ((0, 3), False), ((0, 1), False)]


def test_keys_play_it_and_a_screen_reader_hears_it(lab, missing):
    if not AXE.exists():
        missing("no axe-core: run `npm ci` in src/frontend")
    lab.page.evaluate(AXE.read_text() + ";0")
    table = lab.show(SHOW)
    table.button("Help").press("Enter")
    for keys, words in [
        ("Tab Tab n ArrowRight f", "Flag placed, 1 left"),
        ("ArrowRight Space", "Right. (0, 2) is safe"),
        ("n", "Puzzle 2 of 3: 2 by 4, 2 mines"),
        ("End Enter", "That was a guess. (0, 3) could be a mine"),
        ("n ArrowLeft Enter", "2 of 3 right in"),
    ]:
        for key in keys.split():
            lab.page.keyboard.press(key)
        expect(table.root.locator("[aria-live]")).to_contain_text(words)
    lab.page.wait_for_function("!document.getAnimations().some(a => a.playState == 'running')")
    assert lab.page.evaluate("axe.run('.ipymines').then((result) => result.violations)") == []


def test_a_double_press_on_next_answers_nothing(lab):
    table = lab.show(SHOW)
    table.click(0, 2)
    with lab.stopped_time() as clock:
        table.button("Next").press("Enter")
        lab.page.keyboard.press("Enter")
        table.expect_text("Find a safe cell")
        clock.run_for(1000)
        lab.page.keyboard.press("Enter")
    table.expect_text("(0, 2) is safe")


def test_time_runs_only_while_a_puzzle_is_in_sight(lab):
    table = lab.show(SHOW, "print('\\n' * 200)")
    lab.scroll_to(2000)
    expect(table.root).not_to_be_in_viewport()
    lab.page.clock.fast_forward(1000_000)
    lab.scroll_to(0)
    expect(table.grid).to_be_in_viewport()
    lab.page.clock.fast_forward(100_000)
    table.click(0, 2)
    table.button("Next").click()
    table.click(0, 2)
    lab.wait_until("len(w.answers) == 2")
    assert lab.run("[each.seconds for each in w.answers]") == pytest.approx([100, 0], abs=30)


def test_a_proof_in_steps_gives_each_a_line(lab):
    rows = ["???????", "2?4????", "1122???", "0001???", "0113???", "01?2???"]
    table = lab.show(f"from ipymines import *; w = PuzzleWidget([Position({rows}, 10)]); w")
    table.click(1, 4)
    table.expect_text("it takes 2 steps")
    lines = table.root.locator(".ms-advice").first.inner_text().splitlines()
    assert [line.split()[0] for line in lines[1:3]] == ["First,", "Then"]


def handout(page, folder, positions):
    PuzzleWidget(positions).save_html(folder / "handout.html")
    page.goto((folder / "handout.html").as_uri())
    return Table(page.locator("main"))


def test_two_proofs_that_share_steps_are_both_shown_whole(tab, tmp_path):
    position = puzzles("1-2-2-1", seed=0)[8]
    mine, safe = hint(position, (2, 0)).reason, hint(position).reason
    assert set(mine.split(". ")) & set(safe.split(". "))
    table = handout(tab, tmp_path, position)
    table.click(2, 0)
    expect(table.root.locator(".ms-advice")).to_have_text([mine, safe])


def test_the_known_mines_of_a_reason_are_flagged(tab, tmp_path):
    table = handout(tab, tmp_path, Position(["1???2?", "11??2?"], 3))
    table.click(0, 2)
    table.expect_rows("1F??2?", "11??2?")
    expect(table.cell(0, 1)).to_have_accessible_name("flag, certain mine")


def test_missed_puzzles_are_tried_again_and_the_first_answers_are_handed_in(tab, tmp_path):
    table = handout(tab, tmp_path, [Position(ROWS, 2)] * 3)
    table.click(1, 3, button="right")
    table.click(0, 3)
    table.button("Next").click()
    table.click(0, 2)
    table.button("Next").click()
    table.click(0, 1)

    table.button("Retry missed").click()
    table.expect_text("Puzzle 1 again")
    table.expect_rows(*ROWS)
    table.click(0, 2)
    table.button("Next").click()
    table.expect_text("Puzzle 3 again")
    table.click(0, 3)
    table.button("Retry missed").click()
    table.expect_text("Puzzle 3 again")
    table.click(1, 2)
    expect(table.root.get_by_role("button", name="corrected")).to_have_count(2)
    expect(table.button("Retry missed")).to_be_hidden()
    table.expect_text("1 of 3 right in")

    with tab.expect_download() as saved:
        table.button("Save answers").click()
    answers = pd.read_csv(saved.value.path())
    assert answers.pop("seconds").between(0, 60).all()
    assert answers.correct.dtype == bool
    assert answers.to_dict("list") == {
        "puzzle": [1, 2, 3],
        "row": [0, 0, 0],
        "col": [3, 2, 1],
        "correct": [False, True, False],
    }


def test_with_no_mistakes_it_says_so(lab):
    lab.set_cells("from ipymines import PuzzleWidget\nw = PuzzleWidget('mistakes'); w")
    lab.run_cell(0)
    lab.table().expect_text("No mistakes to practise")


def test_a_handout_marks_itself_on_a_phone_with_no_request(browser, tmp_path):
    path = tmp_path / "handout.html"
    PuzzleWidget([Position(ROWS, 2)] * 2).save_html(path)
    with browser.new_context(has_touch=True, viewport={"width": 360, "height": 640}) as phone:
        phone.clock.install()
        page, requests = phone.new_page(), []
        page.on("request", lambda request: requests.append(request.url))
        page.goto(path.as_uri())
        table = Table(page.locator("main"))
        table.button("Flag mode").tap()
        table.cell(0, 1).tap()
        table.button("Flag mode").tap()
        table.expect_face(0, 1, "F")
        table.cell(0, 2).tap()
        table.button("Next").tap()
        page.clock.run_for(60_000)
        table.cell(1, 3).tap()
        table.expect_text("1 of 2 right in")
        expect(table.root).not_to_contain_text("kernel")
        assert page.evaluate("document.documentElement.scrollWidth") <= 360
    assert requests == [path.as_uri()]


def test_a_narrow_page_shows_what_matters_and_holds_still(browser, tmp_path):
    with browser.new_page(viewport={"width": 360, "height": 900}) as page:
        table = handout(page, tmp_path, Position(["?" * 26 + row[::-1] for row in ROWS], 9))
        expect(table.cell(0, 29)).to_be_in_viewport()
        table.click(0, 0)
        expect(table.grid.locator("[data-mark=hint]")).to_be_in_viewport()

        # If a scroll bar took room, smaller cells could make it needless, and so on for ever.
        width = table.root.bounding_box()["width"]
        page.set_viewport_size({"width": 360, "height": 200})
        assert table.root.bounding_box()["width"] == width
