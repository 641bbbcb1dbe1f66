"""The real bundle and a real widget, in an imitation of VS Code's webview or Colab's iframe."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from ipymines import Board, MinesweeperWidget
from tests.browser.chromium import poll
from tests.browser.table import Table, first_cell
from tests.widget.browser_stand_in import deliver, heard

OUTER = """<iframe src="http://localhost/output" width="{width}" height="1000" scrolling="no"
    allow="clipboard-write 'none'; web-share 'none'"></iframe>"""
OUTPUT = """<html {html}><body {body}>
    <style>
        .cell-output-ipywidget-background {{ background: white !important }}
        .lm-Widget {{ overflow: hidden }}
    </style>
    <div class="cell-output-ipywidget-background"><div id="host"></div></div>"""
# What is drawn around the grid, and reaches past an ancestor that clips it.
CLIPPED = """stage => [...stage.querySelectorAll(".ms-scroller, .ms-ruler")].filter((part) => {
    const own = part.getBoundingClientRect();
    const frame = part.matches(".ms-scroller") ? 2 : 0;
    for (let box = stage; box; box = box.parentElement) {
        const { overflow, display } = getComputedStyle(box);
        if (overflow === "visible" || display === "contents") continue;
        const { left, top, right, bottom } = box.getBoundingClientRect();
        const gap = [own.left - left, own.top - top, right - own.right, bottom - own.bottom];
        if (Math.min(...gap) < frame) return true;
    }
}).map((part) => part.className)"""


def tree_of(widget):
    return {
        "kind": widget._view_name,
        "classes": widget._dom_classes,
        "children": list(map(tree_of, getattr(widget, "children", []))),
        "description": getattr(widget, "description", None),
        "options": getattr(widget, "_options_labels", None),
    }


@pytest.fixture
def mount(tab):
    def mount_in(widget=None, html="", body="", width=1000):
        widget = widget or MinesweeperWidget(Board.from_text("*..\n...\n..."))

        def to_kernel(message):
            heard(widget).clear()
            deliver(widget, method="custom", content=message)
            widget._publish()
            traits = widget.get_state(["_state", "_shading", "_earlier"])
            return json.loads(json.dumps([heard(widget), traits]))

        def answer(route):
            source = OUTPUT if route.request.url.endswith("output") else OUTER
            text = source.format(html=html, body=body, width=width)
            route.fulfill(body=text, content_type="text/html")

        tab.expose_function("toKernel", to_kernel)
        tab.route("**", answer)
        tab.goto("http://127.0.0.1/")
        host = tab.frame_locator("iframe").locator("#host")
        output = {"tree": tree_of(widget._displayed()), "traits": widget.get_state()}
        script = (Path(__file__).parent / "imitation.js").read_text()
        host.evaluate(script, json.loads(json.dumps(output)))
        return Table(host)

    return mount_in


@pytest.mark.parametrize(
    ("marks", "background"),
    [
        ({"body": "class=vscode-light"}, "rgb(255, 255, 255)"),
        ({"body": "class=vscode-dark"}, "rgb(27, 31, 39)"),
        ({"body": "class=vscode-high-contrast"}, "rgb(0, 0, 0)"),
        ({"body": "class='vscode-high-contrast vscode-high-contrast-light'"}, "rgb(255, 255, 255)"),
        ({"html": "theme=dark"}, "rgb(27, 31, 39)"),
    ],
)
def test_the_card_is_opaque_in_the_hosts_theme_with_no_white_behind(mount, marks, background):
    host = mount(**marks).root
    expect(host.locator(".ms-card")).to_have_css("background-color", background)
    expect(host.locator("..")).to_have_css("background-color", "rgba(0, 0, 0, 0)")


def test_only_three_keys_leak(mount):
    table = mount(body="class=vscode-dark")
    table.click(1, 1)
    for key in ["ArrowDown", "Delete", "Backspace", "d", "Escape", "Shift+Enter", "Tab"]:
        table.page.keyboard.press(key)
    assert table.root.evaluate("() => leaked") == ["Escape", "Enter", "Tab"]


def test_the_clock_stops_off_screen_though_a_copy_of_the_model_has_no_view(mount):
    widget, pauses = MinesweeperWidget("medium", seed=1), []
    widget.observe(lambda change: pauses.append(change.new), "paused")
    table = mount(widget)
    table.open("medium", 1, 4, 4)
    table.page.add_style_tag(content="body { height: 3000px }")
    for top, expected in (1500, [True]), (0, [True, False]):
        table.page.evaluate(f"scrollTo(0, {top})")
        poll(table.page, lambda expected=expected: len(pauses) >= len(expected))
        table.page.wait_for_timeout(300)  # time for the copy to contradict the view
        assert pauses == expected


def test_sharing_works_where_the_clipboard_and_the_share_sheet_are_denied(mount):
    table = mount(html="theme=dark")
    denied = "() => navigator.clipboard.writeText('').then(() => false, () => true)"
    table.click(2, 2)
    assert table.root.evaluate(denied)
    table.button("Share").click()
    table.button("Copy").click()
    table.expect_text("Copied")
    selected = table.field("Your message").evaluate("t => t.value.slice(t.selectionStart)")
    assert selected.startswith("I cleared")


@pytest.mark.parametrize("controls", [True, False], ids=["card", "board alone"])
@pytest.mark.parametrize("width", [1000, 360])
def test_neither_frame_nor_rulers_are_clipped(mount, controls, width):
    table = mount(MinesweeperWidget("hard", seed=1, controls=controls), width=width)
    table.open("hard", 1, 4, 4)
    table.button("Flag mode").click()
    table.button("Hint").click()
    expect(table.root.locator(".ms-ruler:visible")).to_have_count(2)
    assert table.root.locator(".ms-stage").evaluate(CLIPPED) == []


@pytest.mark.parametrize(("width", "result"), [(1000, ".ms-headline"), (480, ".ms-banner")])
def test_the_result_is_in_sight_with_no_scrolling(mount, width, result):
    table = mount(MinesweeperWidget("hard", seed=1), width=width)
    table.click(*first_cell(table.open("hard", 1, 4, 4), live=True))
    expect(table.root.locator(result)).to_be_in_viewport(ratio=1)
    assert table.page.evaluate("scrollY") == 0


def test_the_flag_toggle_needs_no_jslink_and_enter_deals_the_number_that_was_typed(mount):
    table = mount()
    table.button("Flag mode").click()
    table.click(0, 0)
    table.expect_rows("F??", "???", "???")
    table.field("Level").select_option("Custom")
    table.field("Rows").clear()
    table.field("Rows").press_sequentially("12")
    table.field("Rows").press("Enter")
    table.expect_rows(*["???"] * 12)
