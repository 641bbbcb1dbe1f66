"""Playing with neither mouse nor sight."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from ipymines import Level
from tests.browser.table import first_cell

AXE = Path(__file__).parents[2] / "src/frontend/node_modules/axe-core/axe.min.js"
SHOW_EVERY_CLUE = """
    mines = [[0] * 25 for _ in range(4)]
    for clue in range(1, 9):
        ring = [(r, c) for r in range(3) for c in range(3) if (r, c) != (1, 1)]
        for row, col in ring[:clue]:
            mines[row][3 * (clue - 1) + col] = 1
    w = MinesweeperWidget(Board.from_array(mines))
    for clue in range(8):
        w.game.reveal(1, 3 * clue + 1)
    w
"""


def press(page, *keys):
    for key in keys:
        page.keyboard.press(key)


def test_a_whole_game_by_keys_with_one_announcement_a_move(lab):
    table = lab.show("w = MinesweeperWidget(B); w")
    table.root.locator("[aria-live=polite]").evaluate(
        """region => {
            window.heard = [];
            const hear = (changes) => changes.forEach(() => heard.push(region.textContent));
            new MutationObserver(hear).observe(region, { childList: true, subtree: true });
        }"""
    )
    table.button("Flag mode").focus()
    said = [
        (["Tab", "ArrowDown", "ArrowRight", "Space"], "Opened 1"),
        (["Enter"], "No change"),
        (["p"], "Paused"),
        (["P"], "Resumed"),
        (["Control+Home", "f"], "Flag placed, 0 left"),
        (["ArrowDown", "ArrowRight", "Enter"], "You won"),
        ([], "Not counted as a best time"),
    ]
    for count, (keys, _) in enumerate(said, 1):
        press(lab.page, *keys)
        lab.page.wait_for_function(f"heard.length >= {count}")
    press(lab.page, "ArrowUp")
    expect(table.cell(0, 1)).to_be_focused()
    table.expect_text("the board was given")
    lab.page.clock.run_for(1100)  # the timer must not speak
    heard = lab.page.evaluate("heard")
    assert [text[: len(start)] for text, (_, start) in zip(heard, said, strict=True)] == [
        start for _, start in said
    ]
    press(lab.page, "n")
    table.expect_rows("???", "???", "???")
    expect(table.cell(0, 1)).to_be_focused()


def test_letters_work_on_other_alphabets_and_latin_layouts_keep_their_own(lab):
    table = lab.show("w = MinesweeperWidget(B); w.game.reveal(1, 1); w")
    session = lab.context.new_cdp_session(lab.page)

    def type_key(key, code):
        for kind in "keyDown", "keyUp":
            session.send("Input.dispatchKeyEvent", {"type": kind, "key": key, "code": code})

    table.cell(0, 0).focus()
    russian, greek, hebrew, arabic = "\u0430φכ\u0628"
    for key, code in [*((f, "KeyF") for f in (russian, greek, hebrew, arabic)), ("f", "KeyY")]:
        type_key(key, code)
        table.expect_face(0, 0, "F")
        press(lab.page, "f")
        table.expect_face(0, 0, "?")
    for key, code in ("z", "KeyW"), ("é", "KeyW"), (",", "KeyW"), ("e", "KeyF"):
        type_key(key, code)  # AZERTY, BÉPO, Dvorak and Colemak
    assert lab.run("len(w.game.moves)") == 11
    table.expect_face(0, 0, "?")
    type_key("'", "KeyW")  # Hebrew
    expect(table.cell(0, 0)).to_have_accessible_name(re.compile("covered, .+"))


def test_the_one_tab_stop_follows_clicks_and_keys(lab):
    table = lab.show("w = MinesweeperWidget('hard'); w")
    table.click(5, 5, button="right")
    for key, cell in [
        ("End", (5, 15)),
        ("ArrowRight", (5, 15)),
        ("PageDown", (15, 15)),
        ("Home", (15, 0)),
        ("PageUp", (5, 0)),
        ("Control+End", (29, 15)),
    ]:
        press(lab.page, key)
        expect(table.cell(*cell)).to_be_focused()
    expect(table.cell(29, 15)).to_be_in_viewport()
    expect(table.grid.locator("[tabindex]")).to_have_count(1)
    press(lab.page, "Tab")
    expect(table.button("Hint")).to_be_focused()
    table.button("Help").click()
    for words in ("not a mine", "has all its flags", "Ctrl+click"):
        table.expect_text(words)
    table.field("One click on a number chords").press("Escape")
    expect(table.root.get_by_text("not a mine")).to_be_hidden()
    expect(table.button("Help")).to_be_focused()


def test_no_key_that_would_harm_the_notebook_reaches_it(lab):
    table = lab.show("w = MinesweeperWidget(B); w", "1")
    for use in [
        lambda: table.click(1, 1),
        table.button("Flag mode").click,
        table.button("Restart").click,
        table.field("Deal").focus,
        table.timer.click,
        lambda: table.root.locator(".ms-card").click(position={"x": 5, "y": 40}),
        lambda: [lab.run("w.game.flag(0, 1); w.paused = True"), table.button("Resume").click()],
        lambda: [table.button("Stats").click(), table.button("Clear records…").click()],
        table.button("Cancel").click,
    ]:
        use()
        lab.run("pass")  # the kernel's answer may move the focus
        press(lab.page, "d", "d", "a", "b", "x", "Delete", "Control+x", "Control+Shift+M")
        assert lab.cell_count() == 2


def test_the_notebooks_own_shortcuts_work_from_the_board(lab):
    table = lab.show("w = MinesweeperWidget(B); w", "1")
    table.click(2, 0, button="right")
    lab.page.evaluate("""() => {
        window.reached = [];
        const note = (event) => reached.push(event.key) && event.preventDefault();
        document.body.onkeydown = (event) => /^(p|F1)$/.test(event.key) && note(event);
    }""")
    press(lab.page, "Control+p", "F1")
    assert lab.page.evaluate("(document.body.onkeydown = null) ?? reached") == ["p", "F1"]
    assert not lab.run("w.paused")

    press(lab.page, "Control+s")
    lab.poll(lambda: "MinesweeperWidget(B)" in (lab.server.folder / lab.name).read_text())
    for keys in ("Control+Enter", "Shift+Enter"):
        lab.run("old = w")
        table.click(2, 2, button="right")
        press(lab.page, keys)
        lab.wait_until("w is not old")
        table.expect_rows("???", "???", "???")


def test_shortcuts_work_from_the_panel_and_its_focus_is_never_lost(lab):
    table = lab.show("w = MinesweeperWidget('easy'); w")
    table.button("Pause").click()
    lab.wait_until("w.paused")
    press(lab.page, "p")
    lab.wait_until("not w.paused")
    table.field("Level").select_option("Custom")
    table.field("Mines").fill("10")
    table.field("Mines").press("Enter")
    expect(table.field("Level")).to_have_value("Beginner")
    expect(table.field("Level")).to_be_focused()
    expect(table.root.locator("select:open")).to_have_count(0)


def test_in_play_a_key_on_a_menu_picks_only_from_its_open_list(lab):
    table = lab.show("w = MinesweeperWidget('easy', seed=1); w")
    twin = table.open("easy", 1, 4, 4)
    for name in "Deal", "Level":
        table.field(name).focus()
        press(lab.page, "h", "s", "End", "Home", "PageDown", "Control+ArrowDown")
        expect(table.root.locator("select:open")).to_have_count(1)
        press(lab.page, "Escape")
        expect(table.root.locator("select:open")).to_have_count(0)
    assert lab.run("w.game.position.rows, w.deal") == (twin.position.rows, "opening")
    press(lab.page, "ArrowDown", "ArrowDown", "Enter")
    lab.wait_until("w.level.name == 'medium'")


def test_a_paused_board_hides_its_clues_from_the_accessibility_tree(lab):
    table = lab.show("w = MinesweeperWidget(B); w.game.reveal(1, 1); w")
    assert 'gridcell "1"' in table.grid.aria_snapshot()
    table.button("Pause").click()
    table.expect_text("Paused")
    assert "1" not in table.grid.aria_snapshot()


@pytest.fixture(params=["Light", "Dark"])
def theme(request, lab):
    lab.set_theme(request.param)
    yield request.param
    lab.set_theme("Light")


def test_axe_finds_nothing(lab, theme, missing):
    if not AXE.exists():
        missing("no axe-core: run `npm ci` in src/frontend")
    lab.page.evaluate(AXE.read_text() + ";0")

    def check():
        expect(table.waiting).to_be_hidden()
        lab.run("pass")
        lab.page.wait_for_function("!document.getAnimations().some(a => a.playState == 'running')")
        found = lab.page.evaluate("axe.run('.ipymines').then((result) => result.violations)")
        assert [(rule["id"], rule["nodes"][0]["html"]) for rule in found] == []

    table = lab.show("w = MinesweeperWidget('beginner', seed=3); w")
    twin = table.open("beginner", 3, 4, 4)
    table.field("Level").select_option("Custom")
    table.field("Mines").fill("70")
    for name in ("Stats", "Clear records…", "Help", "Odds", "Hint", "Flag mode"):
        table.button(name).click()
    check()
    table.button("Pause").click()
    check()
    table.button("Resume").click()
    table.button("Flag mode").click()
    table.expect_rows(*twin.position.rows)
    table.win(twin)
    table.button("Share").click()
    table.button("Review").click()
    check()

    table = lab.show("w = MinesweeperWidget(Level(3, 90, 60), seed=1, controls=False); w")
    table.click(*first_cell(table.open(Level(3, 90, 60), 1, 1, 1), live=True))
    table.expect_text("You lost")
    check()


def contrast(cell):
    def luminance(color):
        channels = [int(part) / 255 for part in color[color.index("(") + 1 : -1].split(",")[:3]]
        linear = [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels]
        return sum(weight * c for weight, c in zip((0.2126, 0.7152, 0.0722), linear, strict=True))

    colors = cell.evaluate("c => (s => [s.color, s.backgroundColor])(getComputedStyle(c))")
    ink, paper = map(luminance, colors)
    return (max(ink, paper) + 0.05) / (min(ink, paper) + 0.05), paper


def test_every_number_has_contrast_in_the_hosts_theme(lab, theme):
    table = lab.show(SHOW_EVERY_CLUE)
    for clue in range(1, 9):
        table.expect_face(1, 3 * clue - 2, str(clue))
        ratio, paper = contrast(table.cell(1, 3 * clue - 2))
        assert ratio >= 4.5
        assert (paper > 0.5) == (theme == "Light")


def test_forced_colours_keep_the_faces_and_the_toggle_apart(lab):
    table = lab.show("w = MinesweeperWidget(B); w.game.reveal(1, 1); w.game.flag(0, 0); w")
    lab.page.emulate_media(forced_colors="active")
    try:
        assert contrast(table.cell(1, 1))[0] == pytest.approx(21)
        assert len({table.cell(*cell).screenshot() for cell in [(0, 0), (0, 1), (1, 1)]}) == 3
        icons = [table.button(name).screenshot() for name in ("Pause", "Restart", "Flag mode")]
        lab.run("w.flag_mode = True")
        expect(table.button("Flag mode")).to_have_attribute("aria-pressed", "true")
        assert len({*icons, table.button("Flag mode").screenshot()}) == 4
    finally:
        lab.page.emulate_media(forced_colors="none")
