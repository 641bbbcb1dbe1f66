"""The real bundle and a real widget, in an imitation of VS Code's webview or Colab's iframe."""

import json

import pytest
from playwright.sync_api import expect

from ipymines import Board, MinesweeperWidget
from tests.browser.table import Table
from tests.widget.browser_stand_in import deliver

OUTER = """<iframe src="http://localhost/output" width="600" height="700"
    allow="clipboard-write 'none'; web-share 'none'"></iframe>"""
OUTPUT = """<html {html}><body {body}>
    <style>.cell-output-ipywidget-background {{ background: white !important }}</style>
    <div class="cell-output-ipywidget-background"><div id="host"></div></div>"""
MOUNT = """async (host, traits) => {
    const listeners = {};
    const model = {
        get: (name) => traits[name],
        on: (event, listener) => { listeners[event] = listener; },
        send: async (message) => {
            traits._state = await window.toKernel(message);
            listeners["change:_state"]();
        },
    };
    document.head.appendChild(document.createElement("style")).textContent = traits._css;
    const url = URL.createObjectURL(new Blob([traits._esm], { type: "text/javascript" }));
    const widget = (await import(url)).default();
    widget.initialize({ model });
    widget.render({ model, el: host });
    window.leaked = [];
    window.addEventListener("keydown", (event) => leaked.push(event.key));
}"""


@pytest.fixture
def mount(browser):
    with browser.new_context() as context:

        def mount_in(html="", body=""):
            widget = MinesweeperWidget(Board.from_text("*..\n...\n..."), controls=False)

            def to_kernel(message):
                deliver(widget, method="custom", content=message)
                return json.loads(json.dumps(widget.get_state()["_state"]))

            def answer(route):
                inner = route.request.url.endswith("output")
                source = OUTPUT.format(html=html, body=body) if inner else OUTER
                route.fulfill(body=source, content_type="text/html")

            context.expose_function("toKernel", to_kernel)
            context.route("**", answer)
            page = context.new_page()
            page.goto("http://127.0.0.1/")
            host = page.frame_locator("iframe").locator("#host")
            host.evaluate(MOUNT, widget.get_state())
            return Table(host)

        yield mount_in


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
    expect(host.locator(".ipymines")).to_have_css("background-color", background)
    expect(host.locator("..")).to_have_css("background-color", "rgba(0, 0, 0, 0)")


def test_only_three_keys_leak(mount):
    table = mount(body="class=vscode-dark")
    table.click(1, 1)
    for key in ["ArrowDown", "Delete", "Backspace", "d", "Escape", "Shift+Enter", "Tab"]:
        table.page.keyboard.press(key)
    assert table.root.evaluate("() => leaked") == ["Escape", "Enter", "Tab"]


def test_sharing_works_where_the_clipboard_and_the_share_sheet_are_denied(mount):
    table = mount(html="theme=dark")
    denied = "() => navigator.clipboard.writeText('').then(() => false, () => true)"
    table.click(2, 2)
    assert table.root.evaluate(denied)
    table.button("Share").click(), table.button("Copy").click()
    table.expect_text("Copied")
    selected = table.field("Your message").evaluate("t => t.value.slice(t.selectionStart)")
    assert selected.startswith("I cleared")
