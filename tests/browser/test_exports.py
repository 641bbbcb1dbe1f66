"""Widgets in a page that another tool wrote, where no kernel has ever heard of them."""

import io

import nbclient
import nbformat
import pytest
from ipywidgets.embed import embed_minimal_html
from nbconvert import HTMLExporter, LatexExporter
from playwright.sync_api import expect

from ipymines import Game, MinesweeperWidget
from tests.browser.cdn import Cdn
from tests.browser.environments import ROOT
from tests.browser.scenarios import a_game_with_no_kernel
from tests.browser.table import Table

# All in one cell, since JupyterLab draws the cells that are out of sight when it pleases.
CELL = """
from ipymines import *
replay = review(bots.play(bots.safest, Game('beginner', seed=1, deal='no-guess')))
assert replay.verdict  # displaying it waits only briefly for this
display(
    MinesweeperWidget('medium'),
    MinesweeperWidget('beginner', seed=1),
    replay,
    PositionEditor(Position(['?1?'], 1)),
    PuzzleWidget(Position(['1??'], 1)),
)
"""


@pytest.fixture(scope="module")
def notebook():
    """As `nbconvert --execute` leaves it, with the widgets' state."""
    executed = nbclient.execute(nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(CELL)]))
    return nbformat.reads(nbformat.writes(executed), 4)  # which sorts every key


@pytest.fixture(scope="module")
def cdn(request, tmp_path_factory):
    if request.config.getoption("hosts") == "lab":
        pytest.skip("fetches npm's packages: run with --hosts=ci")
    return Cdn(tmp_path_factory.mktemp("cdn"))


def check_each_widget(page):
    def table(index):
        return Table(page.locator(".jp-OutputArea-child").nth(index))

    a_game_with_no_kernel(table(0))
    table(0).expect_text("This board has no kernel. Run its cell")

    seeded = table(1)
    seeded.expect_text("It takes Python to deal this board")
    seeded.button("Play an unseeded board").click()
    seeded.click(4, 4)
    seeded.expect_face(4, 4, "0")

    replay = table(2)
    replay.expect_text("Won by logic alone")
    replay.root.get_by_role("slider").press("End")
    expect(replay.grid.get_by_label("flag")).to_have_count(10)

    editor = table(3)
    editor.click(0, 0)
    editor.expect_rows("11?")
    editor.expect_text("It takes Python to work out the odds")

    puzzle = table(4)
    puzzle.click(0, 2)
    puzzle.expect_text("(0, 2) is safe")


def test_nbconverts_html_plays(notebook, cdn, tab):
    cdn.show(tab, HTMLExporter().from_notebook_node(notebook)[0])
    check_each_widget(tab)


def test_a_level_picked_in_the_first_frame_that_shows_its_menu_is_taken(notebook, cdn, tab):
    tab.add_init_script("""requestAnimationFrame(function pick() {
        const menu = document.querySelector(".widget-dropdown select");
        const shown = menu?.checkVisibility({ visibilityProperty: true });
        if (!shown) return requestAnimationFrame(pick);
        menu.value = "Hard";
        menu.dispatchEvent(new Event("change", { bubbles: true }));
    })""")
    cdn.show(tab, HTMLExporter().from_notebook_node(notebook)[0])
    Table(tab.locator(".jp-OutputArea-child").first).expect_rows(*Game("hard").position.rows)


def test_a_notebook_reopened_with_saved_state_plays(notebook, lab):
    with lab.opened(notebook) as panel:
        check_each_widget(panel)


def test_the_plain_call_of_embed_minimal_html_plays(cdn, tab):
    embed_minimal_html(file := io.StringIO(), views=[MinesweeperWidget("medium")])
    cdn.show(tab, file.getvalue())
    a_game_with_no_kernel(Table(tab.locator("body")))


def test_latex_has_a_line_for_each_and_no_picture_to_convert(notebook):
    latex, resources = LatexExporter().from_notebook_node(notebook)
    assert (latex.count("Run this cell to"), resources["outputs"]) == (5, {})


def test_with_no_saved_state_the_output_is_a_picture(browser):
    html, _ = HTMLExporter().from_filename(ROOT / "notebooks" / "play.ipynb")
    with browser.new_page(java_script_enabled=False, offline=True) as page:
        page.set_content(html)
        expect(page.get_by_alt_text("Run this cell to play").first).to_be_visible()
