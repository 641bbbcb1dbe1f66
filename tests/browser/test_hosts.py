"""One scenario on every host that has a kernel. `--hosts` says how many are set up."""

import os
import re
import shutil
import sys
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from ipymines import Records
from tests.browser import environments as envs
from tests.browser.chromium import WINDOW
from tests.browser.classic import classic_notebook
from tests.browser.scenarios import SEEDED, a_test_game, games_through_a_busy_kernel
from tests.browser.server import LOOPBACK, serve
from tests.browser.table import Table


@pytest.fixture(scope="module")
def need(request):
    def skip_below(tier):
        if request.config.getoption("hosts") not in (tier, "all"):
            pytest.skip(f"builds an environment of its own: run with --hosts={tier}")

    return skip_below


@pytest.fixture(scope="module")
def dist(need, tmp_path_factory):
    need("ci")
    return envs.build(tmp_path_factory.mktemp("dist"))


@pytest.fixture(scope="module")
def other_hosts(need, dist, tmp_path_factory):
    need("all")
    folder = tmp_path_factory.mktemp("hosts")
    return envs.create(folder, "notebook>=7", "voila", "marimo", dist["wheel"])


@contextmanager
def visit(browser, server, path):
    with browser.new_context(viewport=WINDOW) as context:
        page = context.new_page()
        page.goto(f"{server.url}{path}?token={server.token}")
        yield page


def test_colabs_pins_in_notebook_6(browser, dist, tmp_path, home):
    python = envs.create(tmp_path / "env", *envs.COLAB_PINS, python="3.13")
    before = envs.installed(python)
    envs.run(python, "-m", "pip", "install", dist["wheel"])
    assert {line.split()[0] for line in envs.installed(python) ^ before} == {"ipymines"}

    with classic_notebook(browser, tmp_path, python) as notebook:
        notebook.keep_records_in(home)
        games_through_a_busy_kernel(notebook)
        Records().clear()
        table = notebook.show(SEEDED)
        a_test_game(table)
        notebook.page.keyboard.type("dd")
        expect(table.grid).to_be_visible()
        notebook.page.evaluate("document.documentElement.setAttribute('theme', 'dark')")
        expect(table.grid).to_have_css("color-scheme", "dark")


def test_notebook_7(browser, other_hosts, tmp_path):
    arguments = ["-m", "notebook", *LOOPBACK, "--IdentityProvider.token={token}"]
    with serve(tmp_path, [*arguments, "--expose-app-in-browser"], other_hosts) as server:
        server.write_notebook("play.ipynb", SEEDED)
        with visit(browser, server, "/notebooks/play.ipynb") as page:
            kernel = "window.jupyterapp?.shell.currentWidget?.sessionContext.session?.kernel"
            page.wait_for_function(f"{kernel}?.status === 'idle'", timeout=90_000)
            page.evaluate("jupyterapp.commands.execute('notebook:run-all-cells')")
            a_test_game(Table(page.locator(".jp-OutputArea")))


def test_voila(browser, other_hosts, tmp_path):
    arguments = ["-m", "voila", "--no-browser", "--Voila.ip=127.0.0.1", "--port={port}"]
    with serve(tmp_path, [*arguments, "--token={token}"], other_hosts) as server:
        server.write_notebook("play.ipynb", SEEDED)
        with visit(browser, server, "/voila/render/play.ipynb") as page:
            a_test_game(Table(page.locator("body")))


def test_marimo(browser, other_hosts, tmp_path):
    cell = SEEDED.replace("\n", "\n    ")
    app = f"import marimo\napp = marimo.App()\n@app.cell\ndef _():\n    {cell}\n    return\n"
    (tmp_path / "play.py").write_text(app)
    arguments = ["-m", "marimo", "run", "play.py", "--headless", "--host=127.0.0.1", "-p{port}"]
    with serve(tmp_path, arguments, other_hosts) as server, visit(browser, server, "/") as page:
        a_test_game(Table(page.locator(".ms-board")))


@pytest.mark.parametrize(("source", "tier"), [("wheel", "ci"), ("sdist", "all"), ("git", "all")])
def test_an_install_runs_with_no_node(need, dist, tmp_path, source, tier):
    need(tier)
    python = envs.create(tmp_path / "env")
    (python.parent / "git").symlink_to(shutil.which("git"))
    options = {"cwd": tmp_path, "env": os.environ | {"PATH": str(python.parent)}}
    target = dist.get(source, f"git+{envs.ROOT.as_uri()}")
    envs.run(python, "-m", "pip", "install", target, **options)

    game = ["ipymines", "--rows=1", "--cols=5", "--mines=1", "--seed=0"]
    assert "You win" in envs.run(*game, input="0 0\n", **options)
    check = (
        "from ipymines import MinesweeperWidget, bots\n"
        "w = MinesweeperWidget('easy', deal='no-guess', show_probabilities=True)\n"
        "w._repr_mimebundle_(); w.autoplay(bots.best, delay=0); print(w.status, w._esm, w._css)"
    )
    assert re.search("^won .*gridcell.*ms-grid", envs.run(python, "-c", check, **options), re.S)
    with pytest.raises(AssertionError, match="pip install pandas"):
        envs.run(python, "-c", "import ipymines; ipymines.Records().history()", **options)


def test_with_no_kernel_the_output_is_a_picture(browser, tmp_path):
    notebook = envs.ROOT / "notebooks" / "play.ipynb"
    envs.run(sys.executable, "-m", "nbconvert", "--to=html", "--output-dir", tmp_path, notebook)
    with browser.new_context(java_script_enabled=False, offline=True) as context:
        page = context.new_page()
        page.goto((tmp_path / "play.html").as_uri())
        expect(page.locator(".jp-RenderedSVG img").first).to_be_visible()
