"""A game with the mouse, from the first click to the shared win."""

import re
from urllib.parse import parse_qs, urlsplit

import pytest
from playwright.sync_api import expect

from ipymines import Game, Records
from tests.browser.table import first_cell

TIME = r"\d+\.\d\d\ss"


def test_a_win_is_told_timed_and_saved(lab):
    table = lab.show("w = MinesweeperWidget('beginner', seed=3); w")
    table.button("Stats").click()
    table.expect_text("Win rate")
    before = table.grid.bounding_box()
    # The bare mouse, as Playwright's own click scrolls to a cell that the window's edge cuts.
    table.win(table.open("beginner", 3, 4, 4), lambda *at: lab.page.mouse.click(*table.center(*at)))
    seconds = f"{Records().best('beginner').seconds:.2f} s"
    for text in (
        f"You won in {seconds}",
        "New best time",
        f"Best {seconds}",
        "3BV/s",
        "efficiency",
    ):
        table.expect_text(text)
    assert table.grid.bounding_box() == before
    table.button("Play again").click()
    table.expect_rows(*["?" * 9] * 9)
    expect(table.timer).to_have_text("0")


def test_a_loss_shows_the_mines_and_leaves_the_board_inert(lab):
    table = lab.show("w = MinesweeperWidget(Board.from_text('*.*\\n...\\n..*')); w")
    table.click(2, 2, button="right")
    table.click(2, 0, button="right")
    table.click(1, 1)
    table.click(0, 0)
    table.expect_rows("*?M", "?3?", "X?F")
    table.expect_text(re.compile(f"You lost after {TIME}"))
    table.expect_text("17% cleared")
    table.click(0, 1)
    table.click(1, 0, button="right")
    assert lab.run("len(w.game.moves)") == 4
    expect(table.button("Share")).to_be_hidden()


def test_flag_mode_flags_until_a_restart(lab):
    table = lab.show("w = MinesweeperWidget('easy'); w")
    toggle = table.button("Flag mode")
    expect(toggle).to_have_attribute("aria-pressed", "false")
    toggle.click()
    table.click(0, 0)
    table.expect_face(0, 0, "F")
    expect(table.mines_left).to_have_text("19 mines left")
    expect(toggle).to_have_attribute("aria-pressed", "true")
    table.button("Restart").click()
    expect(toggle).to_have_attribute("aria-pressed", "false")
    table.click(0, 0)
    table.expect_face(0, 0, "0")


def test_a_pause_covers_the_board_and_holds_the_timer(lab):
    table = lab.show("w = MinesweeperWidget('easy', seed=1); w")
    twin = table.open("easy", 1, 4, 4)
    lab.page.clock.fast_forward(30_000)
    table.button("Pause").click()
    table.expect_rows(*["?" * 9] * 9)
    lab.page.clock.fast_forward(500_000)
    seconds = lab.run("int(w.game.elapsed)")
    assert 30 <= seconds < 500
    expect(table.timer).to_have_text(str(seconds))
    table.button("Resume").click()
    table.expect_rows(*twin.position.rows)


def test_it_pauses_while_out_of_sight(lab):
    table = lab.show("w = MinesweeperWidget('easy', seed=1); w", "#\n" * 90)
    twin = table.open("easy", 1, 4, 4)

    def set_tab(state):
        lab.page.evaluate(
            """value => {
                Object.defineProperty(document, "visibilityState", { value, configurable: true });
                document.dispatchEvent(new Event("visibilitychange"));
            }""",
            state,
        )

    for leave, come_back in [
        (lambda: lab.scroll_to(1200), lambda: lab.scroll_to(0)),
        (lambda: set_tab("hidden"), lambda: set_tab("visible")),
        (lambda: lab.command("launcher:create"), lambda: lab.command("application:close")),
    ]:
        leave()
        lab.wait_until("w.paused")
        come_back()
        lab.wait_until("not w.paused")
        table.expect_rows(*twin.position.rows)


def test_share_offers_every_way_and_its_line_plays_the_same_board(lab):
    table = lab.show("w = MinesweeperWidget('beginner', seed=3); w")
    lab.page.evaluate("navigator.share = async (data) => { window.shared = data.text; }; 0")
    twin = table.open("beginner", 3, 4, 4)
    table.win(twin)
    assert lab.page.evaluate("window.shared") is None
    table.button("Share").click()
    table.button("Copy").click()
    table.expect_text("Copied")

    message = table.field("Your message").input_value()
    assert re.search(f"Beginner.* {TIME}. Your turn", message)
    assert "pip install" in message
    assert lab.page.evaluate("navigator.clipboard.readText()") == message
    assert lab.page.evaluate("window.shared") == message
    for name, field in [("E-mail", "body"), ("WhatsApp", "text")]:
        url = urlsplit(table.root.get_by_role("link", name=name).get_attribute("href"))
        assert parse_qs(url.query)[field][0].splitlines() == message.splitlines()

    again = lab.show(message.splitlines()[-1])
    expect(again.cell(4, 4)).to_have_accessible_name("covered, safe start")
    again.win(Game.from_code(twin.code))
    again.expect_text("Not counted as a best time")
    again.button("Share").click()
    assert "aided" not in again.field("Your message").input_value()


def test_the_board_alone_has_its_own_top_bar(lab):
    table = lab.show("w = MinesweeperWidget('easy', seed=1, controls=False); w")
    expect(table.field("Level")).to_have_count(0)
    twin = table.open("easy", 1, 4, 4)
    expect(table.timer).not_to_have_text("0")
    table.button("Flag mode").click()
    table.click(*first_cell(twin, live=True))
    expect(table.mines_left).to_have_text("19 mines left")
    table.button("Restart").click()
    expect(table.timer).to_have_text("0")
    expect(table.button("Flag mode")).to_have_attribute("aria-pressed", "false")


@pytest.mark.parametrize("box", ["HBox([w, w.panel])", "AppLayout(center=w, footer=w.panel)"])
@pytest.mark.parametrize("controls", [False, True])
def test_the_panel_works_in_a_layout_of_ones_own(lab, box, controls):
    table = lab.show(f"""
        from ipywidgets import AppLayout, HBox
        w = MinesweeperWidget("easy", controls={controls})
        {box}
    """)
    expect(table.root.locator(".ms-slot .ms-bar")).to_be_visible()
    expect(table.timer).to_have_count(1)
    table.field("Level").select_option("Medium")
    table.expect_rows(*["?" * 16] * 16)


def test_a_narrow_box_keeps_the_panels_buttons_apart(phone):
    table = phone.show("import ipywidgets; w = MinesweeperWidget(); ipywidgets.HBox([w, w.panel])")
    expect(table.root.locator(".ms-slot .ms-bar")).to_be_visible()
    restart, flag = (table.button(name).bounding_box() for name in ("Restart", "Flag mode"))
    assert restart["x"] + restart["width"] <= flag["x"]
    assert table.grid.bounding_box()["width"] > 150


@pytest.mark.parametrize(("name", "value"), [("display", "none"), ("visibility", "hidden")])
def test_the_widgets_layout_hides_the_whole_card(lab, name, value):
    table = lab.show("w = MinesweeperWidget('easy'); w")
    level = table.root.locator(".ms-level-field")
    lab.run(f"w.layout.{name} = {value!r}")
    expect(level).to_be_hidden()
    lab.run(f"w.layout.{name} = None")
    expect(level).to_be_visible()
    expect(table.grid).to_be_visible()


def test_a_view_without_the_panel_has_a_bar_though_another_has_the_panel(lab):
    card = lab.show("w = MinesweeperWidget(B); w", "import ipywidgets; ipywidgets.HBox([w])")
    alone = lab.table(1)
    alone.button("Flag mode").click()
    alone.click(0, 0)
    card.expect_face(0, 0, "F")
    card.button("Flag mode").click()
    alone.click(1, 1)
    card.expect_face(1, 1, "1")
    expect(card.root.locator("[role=timer]")).to_have_count(1)
