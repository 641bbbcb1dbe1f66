"""The file that `save_html` writes, opened from disk and in a frame."""

import re

import pytest
from playwright.sync_api import expect

from ipymines import Board, Game, MinesweeperWidget, bots, review
from tests.browser.chromium import PHONE
from tests.browser.scenarios import a_game_with_no_kernel, saved_game, win_by_logic
from tests.browser.server import serve
from tests.browser.table import Table, first_cell
from tests.browser.test_access import AXE


@pytest.fixture
def path(tmp_path):
    return tmp_path / "game.html"


@pytest.fixture
def visit(tab):
    """Open a file. In the end, the page must have asked for nothing but the files given."""
    requests, allowed = [], set()
    tab.on("request", lambda request: requests.append(request.url))

    def open_file(*paths):
        allowed.update(path.as_uri() for path in paths)
        tab.goto(paths[0].as_uri())
        return Table(tab.locator("main"))

    yield open_file
    assert set(requests) == allowed


def test_a_new_widget_is_the_whole_game_with_best_times_of_its_own(visit, path):
    MinesweeperWidget("medium", seed=1, instant=False).save_html(path)
    table = visit(path)
    expect(table.page).to_have_title("Minesweeper")
    seconds = a_game_with_no_kernel(table)
    assert "kernel" not in table.root.inner_text()
    table.button("Play again").click()
    table.click(4, 4)
    rows = table.rows()
    table.page.reload()
    table.expect_rows(*rows)
    table.expect_text(f"Best {seconds:.2f} s")
    table.button("Undo").click()
    table.expect_rows(*["?" * 9] * 9)

    table.field("Level").select_option("Custom")
    for name, value in {"Rows": "3", "Columns": "3", "Mines": "2"}.items():
        table.field(name).fill(value)
    table.button("Start").click()
    table.click(1, 1)
    table.expect_text("Found no board that logic alone clears")


def test_the_page_that_share_downloads_is_that_board_with_a_time_to_beat(lab, visit, path):
    shared = lab.show("w = MinesweeperWidget('beginner', seed=3, deal='no-guess'); w")
    code = lab.run("w.autoplay(bots.safest, 0); w.game.code")
    shared.button("Share").click()
    with lab.page.expect_download() as download:
        shared.button("Save as a page").click()
    download.value.save_as(path)

    table, twin = visit(path), Game.from_code(code)
    expect(table.cell(*twin.start)).to_have_accessible_name("covered, safe start")
    table.expect_text(f"Time to beat: {shared.result_time():.2f} s")
    table.win(twin)
    assert saved_game(table).board == twin.board


def test_a_saved_review_plays_with_its_captions(visit, path):
    game = bots.play(bots.safest, Game("beginner", seed=1, deal="no-guess"))
    replay = review(game)
    replay.save_html(path)
    table = visit(path)
    table.expect_text(replay.verdict)
    table.button("Next move").click()
    table.expect_rows(*replay.position(2).rows)
    _, row, col, _ = game.moves[1]
    expect(table.root.locator(".ms-caption")).to_contain_text(f"({row}, {col})")
    table.field("Speed").select_option("8×")
    table.button("Play the replay").click()
    table.expect_text("The end.")
    table.expect_rows(*str(game).split())


def test_a_served_page_shares_a_link_to_its_board_and_says_if_one_is_damaged(browser, tab, path):
    MinesweeperWidget("beginner").save_html(path)
    with serve(path.parent, ["-m", "http.server", "--bind=127.0.0.1", "{port}"]) as server:
        tab.goto(f"{server.url}/{path.name}?token=secret")
        mine = Table(tab.locator("main"))
        win_by_logic(mine)
        board = saved_game(mine).board
        mine.button("Share").click()
        link = mine.field("Your message").input_value().split()[-1]
        assert "secret" not in link

        with browser.new_page() as page:
            page.goto(link)
            friends = Table(page.locator("main"))
            friends.expect_text(f"Time to beat: {mine.result_time():.2f} s")
            expect(friends.cell(4, 4)).to_have_accessible_name("covered, safe start")
            win_by_logic(friends)
            assert saved_game(friends).board == board

            page.goto(link[:-9])
            friends.expect_text("The link to this page is damaged")
            friends.click(0, 0)
            friends.expect_face(0, 0, "0")


def test_under_jupyters_files_which_blocks_downloads_the_game_is_offered_as_text(server, tab, path):
    MinesweeperWidget(Board.from_text("*..\n...\n...")).save_html(server.folder / path.name)
    tab.goto(f"{server.url}/files/{path.name}?token={server.token}")
    table = Table(tab.locator("main"))
    table.click(2, 2)
    table.button("Save game").click()
    table.expect_text(re.compile(r"a file named minesweeper-3x3x1-\w{6}\.json"))
    table.button("Copy the file's text").click()
    table.expect_text("Copied")
    path.write_text(table.field("The file's text").input_value())
    assert Game.load(path).status == "won"


@pytest.mark.parametrize("sandbox", ["", "sandbox='allow-scripts allow-downloads'"])
def test_keys_play_it_in_a_frame_even_one_with_no_storage(visit, path, sandbox):
    game = bots.play(bots.safest, Game("easy", seed=1, deal="no-guess"))
    MinesweeperWidget(game).save_html(path)
    course = path.with_name("course.html")
    course.write_text(f"<iframe src={path.name} width=800 height=500 {sandbox}></iframe>")
    page = visit(course, path).page
    table = Table(page.frame_locator("iframe").locator("main"))
    row, col = first_cell(Game.from_code(game.code), live=True)
    table.cell(*game.start).press("Space")
    for key in ["Control+Home", *["ArrowDown"] * row, *["ArrowRight"] * col, "Enter"]:
        page.keyboard.press(key)
    expect(table.root.locator("[aria-live]")).to_contain_text("You lost")
    assert "Not bad luck" in repr(review(saved_game(table)))


def test_it_follows_the_systems_theme_and_axe_finds_nothing(visit, path, missing):
    if not AXE.exists():
        missing("no axe-core: run `npm ci` in src/frontend")
    MinesweeperWidget("easy").save_html(path)
    table = visit(path)
    table.click(4, 4)
    table.button("Help").click()
    table.page.evaluate(AXE.read_text() + ";0")
    for scheme, color in ("dark", "rgb(27, 31, 39)"), ("light", "rgb(255, 255, 255)"):
        table.page.emulate_media(color_scheme=scheme)
        expect(table.root.locator(".ms-board")).to_have_css("background-color", color)
        table.page.wait_for_function("document.getAnimations().length === 0")  # colours fade
        found = table.page.evaluate("axe.run().then((result) => result.violations)")
        assert [(rule["id"], rule["nodes"][0]["html"]) for rule in found] == []


def test_it_fits_a_phone_and_takes_taps(browser, path):
    MinesweeperWidget("hard").save_html(path)
    with browser.new_page(viewport=PHONE, has_touch=True, is_mobile=True) as page:
        page.goto(path.as_uri())
        table = Table(page.locator("main"))
        table.button("Flag mode").tap()
        table.cell(0, 0).tap()
        table.expect_face(0, 0, "F")
        table.button("Flag mode").tap()
        table.cell(4, 4).tap()
        table.expect_face(4, 4, "0")
        expect(table.cell(0, 15)).to_be_in_viewport(ratio=1)
        expect(table.root.locator(".ms-edge:visible")).to_have_count(0)
        assert table.cell(0, 0).bounding_box()["width"] >= 19
        assert page.evaluate("document.documentElement.scrollWidth") == PHONE["width"]


def test_its_switch_makes_one_click_chord(visit, path):
    MinesweeperWidget(Board.from_text("*..\n...\n...")).save_html(path)
    table = visit(path)
    table.button("Help").click()
    table.field("One click on a number chords").check()
    table.click(1, 1)
    table.click(0, 0, button="right")
    table.click(1, 1)
    table.expect_text("You won")


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_a_browser_with_no_light_dark_shows_the_same_colours(visit, path, scheme):
    MinesweeperWidget(Board.from_text("*..\n...\n...")).save_html(path)
    old = path.with_name("old.html")
    old.write_bytes(path.read_bytes().replace(b"light-dark(", b"unknown-function("))
    colours = """root => [...root.querySelectorAll("*")].flatMap((part) => [null, "::before"]
        .map((pseudo) => getComputedStyle(part, pseudo))
        .map((style) => [style.color, style.backgroundColor, style.borderColor]))"""
    seen = []
    for file in path, old:
        table = visit(file)
        table.page.emulate_media(color_scheme=scheme)
        table.click(0, 0, button="right")
        table.page.wait_for_function("document.getAnimations().length === 0")  # colours fade
        seen.append(table.root.evaluate(colours))
        table.click(0, 0, button="right")  # the next page continues this game
    assert seen[0] == seen[1]


def test_a_game_that_a_second_tab_has_shown_sets_no_best_time(visit, path, shared_context):
    widget = MinesweeperWidget("beginner", seed=1)
    widget.game.reveal(4, 4)
    widget.save_html(path)
    first = visit(path)
    first.click(4, 4)
    with shared_context.new_page() as second:
        second.goto(path.as_uri())
        Table(second.locator("main")).expect_rows(*widget.position.rows)
        first.page.wait_for_function("Object.values(localStorage).join().includes('continued')")
    first.win(widget.game)
    first.expect_text("No best time")
