"""Firefox and WebKit: a whole game in JupyterLab, with mouse and keys, and the saved page."""

import re
from contextlib import ExitStack

import pytest
from selenium.webdriver import Keys
from selenium.webdriver.support.select import Select

from ipymines import Game, MinesweeperWidget, review
from tests.browser.lab import serve_lab
from tests.browser.other_browsers import MissingProgram, firefox, webkit
from tests.browser.scenarios import SEEDED
from tests.browser.table import first_cell

BROWSERS = {"firefox": (firefox, "ci"), "webkit": (webkit, "all")}


@pytest.fixture(scope="module", params=BROWSERS)
def window(request, missing, tmp_path_factory):
    launch, tier = BROWSERS[request.param]
    if request.config.getoption("hosts") not in (tier, "all"):
        pytest.skip(f"needs another browser: run with --hosts={tier}")
    with ExitStack() as stack:
        server = stack.enter_context(serve_lab(tmp_path_factory.mktemp(request.param)))
        try:
            opened = stack.enter_context(launch(server))
        except MissingProgram as error:
            missing(str(error))
        yield opened


def test_a_whole_game_and_a_board_that_scrolls(window):
    twin = Game("beginner", seed=3)

    def expect_move(move, row, col):
        """The page shows what this move does to the twin, and it does something."""
        before = twin.position.rows
        move(row, col)
        assert twin.position.rows != before
        window.wait_until(lambda: window.rows() == twin.position.rows)

    window.show(SEEDED)
    window.click(window.cell(4, 4))
    expect_move(twin.reveal, 4, 4)
    window.click(window.cell(6, 1), "right")
    expect_move(twin.flag, 6, 1)
    window.click(window.cell(7, 1), "middle")
    expect_move(twin.chord, 7, 1)
    assert not window.find_all(".lm-Menu"), "JupyterLab's own menu opened"

    window.click(window.cell(4, 4))
    window.press(*[Keys.LEFT] * 4, Keys.UP, "f")
    expect_move(twin.flag, 3, 0)
    window.press("f")
    expect_move(twin.flag, 3, 0)
    window.press("dd")  # would delete the notebook's cell
    window.press(*[Keys.UP] * 3, Keys.SPACE)
    expect_move(twin.reveal, 0, 0)

    window.wait_until(lambda: re.search("[1-9]", window.find_all("[role=timer]")[0].text))
    for row, col in twin.position.covered:
        if not twin.board.grid[row][col].live:
            window.click(window.cell(row, col))
    window.wait_until(lambda: re.search(r"You won in \d+\.\d\d\ss", window.text()))

    Select(window.control("Level")).select_by_visible_text("Medium")
    window.wait_until(lambda: window.rows() == Game("medium").position.rows)
    window.click(window.control("Flag mode"))
    window.click(window.cell(0, 0))
    window.wait_until(lambda: window.rows()[0][0] == "F")

    Select(window.control("Level")).select_by_visible_text("Custom")
    for name in ("Rows", "Columns"):
        window.control(name).clear()
        window.control(name).send_keys("60")
    window.click(window.control("Start"))
    window.wait_until(lambda: len(window.find_all(".ms-edge:not([hidden])")) == 2)
    assert window.find_all(".ms-card")[0].size["height"] <= 640


def test_a_saved_page_plays_from_disk_and_in_a_narrow_dark_frame(window, tmp_path):
    if window.driver.name != "firefox":
        pytest.skip("WebKit's driver can neither download nor click in a frame")
    twin = Game("beginner", seed=3)
    twin.reveal(4, 4)
    MinesweeperWidget(Game.from_code(twin.code)).save_html(tmp_path / "board.html")
    MinesweeperWidget("hard", deal="no-guess").save_html(tmp_path / "game.html")
    frame = "<iframe src=game.html width=360 height=700 style='color-scheme: dark'></iframe>"
    (tmp_path / "course.html").write_text(frame)

    def check_page(background):
        style = "getComputedStyle(document.querySelector('.ms-board'))"
        assert window.script(f"{style}.backgroundColor") == background
        assert window.script("scrollMaxX") == 0
        assert window.script("performance.getEntriesByType('resource')") == []

    window.driver.get((tmp_path / "board.html").as_uri())
    window.click(window.cell(4, 4))
    window.wait_until(lambda: window.rows() == twin.position.rows)
    window.click(window.cell(*first_cell(twin, live=True)))
    window.click(window.control("Save game"))
    file = window.server.folder / re.search(r"minesweeper-\S+\.json", window.text())[0]
    window.wait_until(lambda: file.exists() and file.stat().st_size)
    game = Game.load(file)
    assert (game.board, game.status, len(review(game).moves)) == (twin.board, "lost", 2)
    check_page("rgb(255, 255, 255)")

    window.driver.get((tmp_path / "course.html").as_uri())
    window.driver.switch_to.frame(0)
    window.click(window.cell(4, 4))
    window.wait_until(lambda: window.rows()[4][4] == "0")
    check_page("rgb(27, 31, 39)")
