"""The whole game is in sight on a laptop, and nothing moves under the pointer."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from ipymines.model.level import LEVELS
from tests.browser.table import first_cell

HIGHEST, LEAST_CELL = 640, 18
FITS = "e => e.scrollWidth <= e.clientWidth && e.scrollHeight <= e.clientHeight"


def boxes(table):
    buttons = map(table.button, ["Pause", "Restart", "Flag mode", "Hint", "Undo", "Help"])
    return [part.bounding_box() for part in (table.grid, table.field("Level"), *buttons)]


def expect_arrows(table, *sides):
    """The sides on which the board says that it goes on."""
    for side in ("up", "down", "left", "right"):
        expect(table.root.locator(f".ms-edge[data-side={side}]:visible")).to_have_count(
            int(side in sides)
        )


@pytest.mark.parametrize("level", LEVELS)
def test_a_named_level_fits_and_stays_put_with_a_hint_a_result_or_a_review(lab, level):
    table = lab.show(f"w = MinesweeperWidget({level!r}, seed=1); w")
    card, before = table.root.locator(".ms-card"), boxes(table)

    def check():
        assert card.bounding_box()["height"] <= HIGHEST
        assert boxes(table) == before
        expect(card).to_be_in_viewport(ratio=1)

    assert table.cell(0, 0).bounding_box()["width"] >= LEAST_CELL
    expect_arrows(table)
    twin = table.open(level, 1, 4, 4)
    table.button("Odds").click()
    table.button("Hint").click()
    expect(table.root.locator(".ms-advice")).to_be_visible()
    check()
    table.click(*first_cell(twin, live=True))
    table.expect_text("cleared")
    check()
    table.button("Review").click()
    table.expect_text(re.compile("luck"))
    check()


def test_a_narrow_output_shows_the_result_on_the_board(lab):
    table = lab.show("""
        from ipywidgets import VBox
        w = MinesweeperWidget("hard", seed=1, controls=False)
        VBox([w.panel, w], layout={"width": "420px"})
    """)
    twin = table.open("hard", 1, 4, 4)
    before, mine = boxes(table), first_cell(twin, live=True)
    table.click(*mine)
    banner = table.root.locator(".ms-banner")
    expect(banner).to_be_in_viewport(ratio=1)
    expect(banner).to_have_attribute("data-text", re.compile("You lost"))
    assert 0 < banner.bounding_box()["y"] - table.center(*mine)[1] < 100
    assert boxes(table) == before


def test_a_large_board_scrolls_in_a_frame_that_fits_and_shows_where_it_goes_on(lab):
    table = lab.show("w = MinesweeperWidget(Level(60, 70, 100)); w")
    card = table.root.locator(".ms-card")
    window, box = lab.page.locator(".jp-WindowedPanel-outer").bounding_box(), card.bounding_box()
    assert box["height"] <= HIGHEST
    assert window["x"] < box["x"] < box["x"] + box["width"] < window["x"] + window["width"]
    expect_arrows(table, "down", "right")
    table.click(0, 0, button="right")
    lab.page.keyboard.press("Control+End")
    expect_arrows(table, "up", "left")

    lab.run("w.level = Level(8, 120, 100); w.cell_size = 30")
    expect(table.cell(0, 119)).to_have_css("width", "30px")
    table.click(0, 119)
    table.expect_face(0, 119, "0")


@pytest.mark.parametrize(
    "shown", ["w", "ipywidgets.VBox([w.panel, w])"], ids=["in its card", "apart from its panel"]
)
def test_full_screen_fills_the_screen_with_the_whole_game(lab, shown):
    table = lab.show(f"""
        import ipywidgets
        w = MinesweeperWidget("expert", cell_size=19)
        {shown}
    """)
    table.click(4, 4)
    table.button("Full screen").click()
    expect(table.cell(0, 0)).to_have_css("width", "34px")
    expect(table.grid).to_be_in_viewport(ratio=1)
    expect(lab.page.locator(":fullscreen").get_by_role("timer")).to_be_in_viewport()
    assert not lab.run("w.paused")
    table.button("Full screen").click()
    expect(table.cell(0, 0)).to_have_css("width", "19px")
    expect(table.timer).to_have_count(1)


@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
def test_a_win_turns_the_flags_green_and_moves_only_if_motion_is_wanted(lab, motion):
    table = lab.show("w = MinesweeperWidget(B); w.game.flag(0, 0); w")
    stage = table.root.locator(".ms-stage")
    colour = "cell => getComputedStyle(cell, '::before').backgroundColor"
    lab.page.emulate_media(reduced_motion=motion)
    before = table.cell(0, 0).evaluate(colour)
    table.click(2, 2)
    table.expect_text("on in")
    animation = stage.evaluate("stage => getComputedStyle(stage, '::before').animationName")
    lab.page.emulate_media(reduced_motion="null")
    assert table.cell(0, 0).evaluate(colour) != before
    assert (animation == "none") == (motion == "reduce")


def test_a_long_offer_to_continue_stays_in_its_button(lab):
    table = lab.show("w = MinesweeperWidget(Level(100, 120, 2500), seed=1); w")
    table.click(4, 4)
    lab.wait_until("w.game.moves")
    lab.run("w.close()")
    offer = lab.show("w = MinesweeperWidget('easy'); w").root.locator(".ms-continue")
    expect(offer).to_contain_text("120")
    assert offer.evaluate(FITS)


@pytest.mark.parametrize(("level", "can_mail"), [("'hard'", True), ("Level(120, 120, 1)", False)])
def test_share_shows_its_line_of_python_and_only_a_link_that_works(lab, level, can_mail):
    table = lab.show(f"w = MinesweeperWidget({level}, seed=1, deal='no-guess'); w")
    lab.run("bots.play(bots.safest, w.game); None")
    table.button("Share").click()
    expect(table.root.get_by_role("link", name="E-mail")).to_have_count(int(can_mail))
    assert table.field("Your message").evaluate(FITS) == can_mail


def test_the_documented_style_sheet_restyles_the_board(lab):
    page = (Path(__file__).parents[2] / "docs/styling.md").read_text(encoding="utf-8")
    example = re.search(r"```python\n(.*?)```", page, re.S)[1]
    table = lab.show(example, "plain = MinesweeperWidget(B); plain")
    lab.run("w.game.reveal(4, 4); w.game.flag(*w.game.position.covered[0])")
    flag = table.grid.get_by_label("flag")
    style = "(part, [name, pseudo]) => getComputedStyle(part, pseudo)[name]"
    table.click(4, 3)
    lab.page.keyboard.press("ArrowRight")
    seen = {
        "covered": flag.evaluate(style, ["backgroundColor"]),
        "open": table.cell(4, 4).evaluate(style, ["backgroundColor"]),
        "lines": table.grid.evaluate(style, ["backgroundColor"]),
        "flag": flag.evaluate(style, ["backgroundColor", "::before"]),
        "accent": table.cell(4, 4).evaluate(style, ["outlineColor"]),
        "font": table.grid.evaluate(style, ["fontFamily"]),
    }
    assert set(seen) == set(re.findall(r"--ipymines-(\w+)", page))
    assert f"--ipymines-font: {seen.pop('font')};" in example
    for name, colour in seen.items():
        light = bytes(map(int, re.findall(r"\d+", colour))).hex()
        assert f"--ipymines-{name}: light-dark(#{light}," in example
    assert lab.table(1).cell(0, 0).evaluate(style, ["backgroundColor"]) != seen["covered"]
    lab.run("plain.close()")


def test_a_board_that_scrolls_opens_with_its_start_in_sight(lab):
    table = lab.show("""
        (game := Game(Level(20, 100, 200))).reveal(5, 90)
        w = MinesweeperWidget(Game.from_code(game.code)); w
    """)
    expect(table.cell(5, 90)).to_be_in_viewport()


@pytest.mark.parametrize(
    ("beside", "background"), [("", "rgba(0, 0, 0, 0)"), ("print('Hi')", "rgb(255, 255, 255)")]
)
def test_vs_codes_white_band_goes_from_behind_a_board_alone_in_an_output(lab, beside, background):
    table = lab.show(f"""
        import ipywidgets
        display(output := ipywidgets.Output())
        with output:
            display(MinesweeperWidget(B))
            {beside}
    """)
    lab.page.add_style_tag(
        content=".cell-output-ipywidget-background { background: white !important }"
    )
    table.root.evaluate("output => output.classList.add('cell-output-ipywidget-background')")
    expect(table.root).to_have_css("background-color", background)
