"""What a new user meets after `python run.py`, with a Jupyter profile that has never been used."""

import json
import re
import shutil

import pytest
from playwright.sync_api import expect

import run
from tests.browser.chromium import WINDOW
from tests.browser.server import LOOPBACK, QUIET_LAB, serve
from tests.browser.table import Table

NOTEBOOKS = sorted((run.ROOT / "notebooks").glob("*.ipynb"))
LINKS = [
    (notebook.name, target)
    for notebook in NOTEBOOKS
    for target in re.findall(r"\]\(([^):#]+\.(?:md|ipynb))", notebook.read_text(encoding="utf-8"))
]
# run.py as it is, but for the install: this environment stands in for .venv.
RUN_PY = "import run, sys; run.PYTHON = sys.executable; run.install = print; run.main(sys.argv[1:])"
PANEL = "jupyterapp.shell.currentWidget"
# JupyterLab draws only the cells in sight.
SCROLL_TO = f"""text => {{
    const notebook = {PANEL}.content;
    const hasText = (cell) => cell.model.sharedModel.source.includes(text);
    return notebook.scrollToCell(notebook.widgets.find(hasText), "center");
}}"""


def notebook_showing(data):
    output = {"output_type": "display_data", "data": data, "metadata": {}}
    cell = {"cell_type": "code", "source": "", "metadata": {}, "execution_count": 1}
    cells = [{**cell, "outputs": [output]}]
    return json.dumps({"cells": cells, "metadata": {}, "nbformat": 4, "nbformat_minor": 4})


@pytest.fixture(scope="module")
def clone(browser, tmp_path_factory):
    folder = tmp_path_factory.mktemp("clone")
    shutil.copy(run.ROOT / "run.py", folder)
    for name in ("docs", "notebooks"):
        shutil.copytree(run.ROOT / name, folder / name)
    script = notebook_showing({"text/html": "<script>document.title = 'ran'</script>"})
    (folder / "notebooks" / "downloaded.ipynb").write_text(script)
    options = [option for option in LOOPBACK if option != "--allow-root"]  # run.py's to give
    with serve(folder, ["-c", RUN_PY, *options, *QUIET_LAB]) as server:
        yield server


@pytest.fixture(scope="module")
def page(browser, clone):
    """The page at the server's bare address, once it shows a notebook."""
    with browser.new_context(viewport=WINDOW) as context:
        page = context.new_page()
        page.goto(f"{clone.url}/?token={clone.token}")
        wait_for_kernel(page)
        yield page


def wait_for_kernel(page):
    idle = f"{PANEL}.sessionContext.session?.kernel?.status === 'idle'"
    shown = f"window.{PANEL}?.context?.path === 'notebooks/play.ipynb'"
    page.wait_for_function(f"{shown} && {idle}", timeout=90_000)


def command(page, name, **arguments):
    execute = "async ([name, args]) => { await jupyterapp.commands.execute(name, args); }"
    page.evaluate(execute, [name, arguments])


def test_the_first_board_is_in_sight_and_its_game_outlasts_saving_and_reloading(page):
    page.locator(".jp-CodeCell .cm-content").first.click()
    page.keyboard.press("Shift+Enter")
    table = Table(page.locator(".jp-CodeCell").first)
    expect(table.root.locator(".ms-card")).to_be_in_viewport(ratio=1)
    table.click(0, 0, button="right")
    table.expect_face(0, 0, "F")
    command(page, "docmanager:save")

    page.reload()
    wait_for_kernel(page)
    table.expect_face(0, 0, "F")
    table.click(0, 1, button="right")
    table.expect_face(0, 1, "F")


def test_run_all_ends_promptly_with_a_plot_that_follows_the_mouse(page):
    command(page, "notebook:run-all-cells")
    cell = page.locator(".jp-CodeCell", has_text="live.observe")
    plot = cell.locator(".widget-output img")
    page.evaluate(SCROLL_TO, "live.observe")
    expect(plot).to_have_count(1, timeout=45_000)
    before = plot.get_attribute("src")
    Table(cell).grid.get_by_label("covered").first.click(button="right")
    expect(plot).not_to_have_attribute("src", before)


def test_links_to_the_docs_open_the_rendered_page(page):
    to_docs = [(name, target) for name, target in LINKS if target.endswith(".md")]
    assert to_docs
    for name, target in to_docs:
        no_kernel = {"shouldStart": False, "canStart": False}
        command(page, "docmanager:open", path=f"notebooks/{name}", kernelPreference=no_kernel)
        page.wait_for_function(
            f"{PANEL}.context?.path === 'notebooks/{name}' && {PANEL}.isRevealed"
        )
        page.evaluate(SCROLL_TO, target)
        page.locator(
            f".jp-MarkdownCell a[href*='{target.removeprefix('..')}']:visible"
        ).first.click()
        title = (run.ROOT / "notebooks" / target).read_text(encoding="utf-8").splitlines()[0]
        heading = page.locator(".jp-MarkdownViewer:visible").get_by_role("heading", level=1)
        expect(heading).to_contain_text(title.removeprefix("# "))


def test_a_notebook_with_a_script_stays_untrusted(browser, clone):
    def is_trusted(name):
        address = f"{clone.url}/api/contents/notebooks/{name}?token={clone.token}"
        cells = context.request.get(address).json()["content"]["cells"]
        return all(cell["metadata"]["trusted"] for cell in cells if cell["cell_type"] == "code")

    with browser.new_context() as context:
        assert is_trusted("probabilities.ipynb")
        assert not is_trusted("downloaded.ipynb")


def test_links_lead_somewhere():
    assert [link for link in LINKS if not (run.ROOT / "notebooks" / link[1]).exists()] == []


@pytest.mark.parametrize("notebook", NOTEBOOKS, ids=lambda notebook: notebook.name)
def test_every_notebook_that_we_ship_is_safe_to_trust(notebook):
    assert run.is_safe_to_trust(notebook), "if its new markup can run nothing, add it to run.TAGS"


@pytest.mark.parametrize(
    "text",
    [
        notebook_showing({"application/javascript": "go()"}),
        notebook_showing({"text/markdown": "<script>go()</script>"}),
        notebook_showing({"application/vnd.jupyter.widget-view+json": {"model_id": "a"}}),
        notebook_showing({"text/html": ["<SCR", "IPT>go()</script>"]}),
        notebook_showing({"text/html": "<img src='x'/onerror\n=go()>"}),
        notebook_showing({"text/html": "<a href='javascript:go()'>Play</a>"}),
        notebook_showing({"text/html": "<p-custom>"}),
        notebook_showing({"image/svg+xml": "<svg onload='go()'/>"}),
        notebook_showing({"image/svg+xml": "<svg><_:script>go()</_:script></svg>"}),
        "not a notebook",
        "[]",
        "{}",
    ],
    ids=lambda text: text.partition('"data": ')[2][:50] or text,
)
def test_what_might_run_is_not_safe_to_trust(tmp_path, text):
    (tmp_path / "downloaded.ipynb").write_text(text)
    assert not run.is_safe_to_trust(tmp_path / "downloaded.ipynb")
