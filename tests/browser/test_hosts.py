"""One scenario on every host that has a kernel. `--hosts` says how many are set up."""

import os
import re
import shutil
from contextlib import contextmanager
from textwrap import indent

import pytest
from playwright.sync_api import expect

from ipymines import Position, Records
from tests.browser import environments as envs
from tests.browser.chromium import WINDOW
from tests.browser.classic import classic_notebook
from tests.browser.lite import Lite, build_site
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


def test_voila_gives_each_visitor_records_of_their_own(browser, other_hosts, tmp_path):
    arguments = ["-m", "voila", "--no-browser", "--Voila.ip=127.0.0.1", "--port={port}"]
    with serve(tmp_path, [*arguments, "--token={token}"], other_hosts) as server:
        server.write_notebook("play.ipynb", SEEDED)
        for _visitor in range(2):
            with visit(browser, server, "/voila/render/play.ipynb") as page:
                table = Table(page.locator("body"))
                table.grid.wait_for(timeout=90_000)
                table.button("Stats").click()
                for text in ("Best –", "Last –", "No other games yet"):
                    table.expect_text(text)
                expect(table.offer).to_be_hidden()
                a_test_game(table)  # which sets a best time, and leaves a second game
                table.click(4, 4)
                table.expect_face(4, 4, "0")
    assert list(tmp_path.glob(".ipymines_home/*")) == []


def test_marimo_and_the_cells_that_the_docs_make_follow_the_game(browser, other_hosts, tmp_path):
    section = (envs.ROOT / "docs" / "hosts.md").read_text("utf-8").split("## marimo")[1]
    first = re.search("```python\n(.*?)```", section, re.S)[1]
    second = 'mo.md(f"{len(position().covered)} cells are covered")'
    cells = [
        f"@app.cell\ndef _():\n{indent(cell, '    ')}\n"
        for cell in (first, second, SEEDED.splitlines()[-1])
    ]
    (tmp_path / "play.py").write_text("import marimo\napp = marimo.App()\n" + "".join(cells))
    arguments = ["-m", "marimo", "run", "play.py", "--headless", "--host=127.0.0.1", "-p{port}"]
    with serve(tmp_path, arguments, other_hosts) as server, visit(browser, server, "/") as page:
        followed, seeded = (Table(page.locator(".ms-board").nth(index)) for index in range(2))
        a_test_game(seeded)
        for move in [
            lambda: followed.click(4, 4),
            lambda: followed.click(*Position(followed.rows(), 20).covered[0], button="right"),
            followed.button("Restart").click,
        ]:
            move()
            covered = len(Position(followed.rows(), 20).covered)
            expect(page.get_by_text(f"{covered} cells are covered")).to_be_visible()


def test_jupyterlite(browser, need, dist, tmp_path):
    need("all")
    site = build_site(tmp_path, dist["wheel"])
    with serve(site, ["-m", "http.server", "--bind=127.0.0.1", "{port}"]) as server:
        lite = Lite(browser, server)
        with lite.context:
            a_test_game(lite.show(SEEDED))
            table = lite.show("w = MinesweeperWidget(B); w")
            table.click(1, 1)
            table.button("Hint").click()
            expect(table.grid.get_by_label("covered, best guess")).to_have_count(1)
            table.click(0, 0)
            table.button("Review").click()
            table.expect_text("luck")

            assert lite.run("from ipymines import Records; Records().last().won") is False
            # What `simulate` calls. It needs pandas itself, and PyPI has none for Pyodide.
            lite.run("from ipymines.analysis.running.bot_runner import take_turns")
            with pytest.raises(AssertionError, match="timeout= needs a thread"):
                lite.run("list(take_turns(bots.safest, Game(), timeout=5))")
            lite.restart_kernel()
            assert lite.run("from ipymines import Records; Records().last()") is None
            assert lite.our_errors == []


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
