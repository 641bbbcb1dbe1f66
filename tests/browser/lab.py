"""Driving a notebook in real JupyterLab."""

import ast
import json
import uuid
from textwrap import dedent

from tests.browser.chromium import WINDOW
from tests.browser.server import LOOPBACK, serve
from tests.browser.table import Table

_ARGUMENTS = [
    *["-m", "jupyterlab", "--expose-app-in-browser", "--IdentityProvider.token={token}"],
    *LOOPBACK,
    *["--LabApp.news_url=None", "--LabApp.extension_manager=readonly"],
    "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
]
_NOTEBOOK = "[...jupyterapp.shell.widgets('main')].find((widget) => widget.sessionContext)"
_KERNEL = f"{_NOTEBOOK}.sessionContext.session.kernel"
_IMPORTS = """
    import os, time
    from ipymines import Board, Game, Level, MinesweeperWidget, bots, hint, review
    B = Board.from_text("*..\\n...\\n...")
"""


def serve_lab(folder, subshells="disabled"):
    settings = {
        "apputils-extension/notification": {"fetchNews": "false"},
        "apputils-extension/kernels-settings": {"commsOverSubshells": subshells},
    }
    for name, values in settings.items():
        path = folder / ".jupyterlab_settings_dir" / "@jupyterlab" / f"{name}.jupyterlab-settings"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(json.dumps(values))
    return serve(folder, _ARGUMENTS)


class Lab:
    """A browser window with one notebook, whose kernel has imported ipymines."""

    def __init__(self, browser, server, **window):
        self.context = browser.new_context(**{"viewport": WINDOW, **window})
        self.page = self.context.new_page()
        self.errors = []
        self.frames = []
        self.page.on("pageerror", lambda error: self.errors.append(error.stack or error.message))
        self.page.on(
            "websocket", lambda ws: ws.on("framereceived", lambda f: self.frames.append(f))
        )
        name = uuid.uuid4().hex[:8]
        server.write_notebook(f"{name}.ipynb", "")
        self.page.goto(f"{server.url}/lab/workspaces/{name}/tree/{name}.ipynb?token={server.token}")
        self._wait_for_kernel()
        self.page.evaluate("jupyterapp.shell.collapseLeft()")
        self.run(_IMPORTS)

    def show(self, *sources):
        """Make these the notebook's cells, run them, and return the first board."""
        self.set_cells(*sources)
        for index in range(len(sources)):
            self.run_cell(index)
        table = self.table()
        table.grid.wait_for()
        self.scroll_to(0)
        return table

    def set_cells(self, *sources):
        self.page.evaluate(
            f"""cells => {{
                const notebook = {_NOTEBOOK}.content.model.sharedModel;
                const old = notebook.cells.length;
                notebook.insertCells(old, cells.map((source) => ({{ cell_type: "code", source }})));
                notebook.deleteCellRange(0, old);
            }}""",
            [dedent(source).strip() for source in sources],
        )

    def run_cell(self, index):
        self.page.evaluate(f"{_NOTEBOOK}.content.activeCellIndex = {index}")
        self.command("notebook:run-cell")

    def table(self, index=0):
        outputs = self.page.locator(".jp-OutputArea-output:has(.ipymines)")
        return Table(outputs.nth(index))

    def run(self, code, wait=True):
        """Run code in the kernel, outside any cell, and return its last value, a literal."""
        reply = self.page.evaluate(
            f"""async ([code, wait]) => {{
                const reply = {{}};
                const future = {_KERNEL}.requestExecute({{ code, store_history: false }});
                future.onIOPub = ({{ header, content }}) => {{ reply[header.msg_type] = content; }};
                if (wait) await future.done;
                return reply;
            }}""",
            [dedent(code), wait],
        )
        assert "error" not in reply, "\n".join(reply["error"]["traceback"])
        text = reply.get("execute_result", {}).get("data", {}).get("text/plain", "None")
        return ast.literal_eval(text)

    def wait_until(self, condition):
        """Wait for a Python expression to be true in the kernel."""
        for _ in range(150):
            if self.run(f"bool({condition})"):
                return
            self.page.wait_for_timeout(100)
        raise AssertionError(f"never true: {condition}")

    def command(self, name, **arguments):
        self.page.evaluate(
            "async ([name, args]) => { await jupyterapp.commands.execute(name, args); }",
            [name, arguments],
        )

    def scroll_to(self, top):
        self.page.locator(".jp-WindowedPanel-outer").first.evaluate(f"e => e.scrollTop = {top}")

    def set_theme(self, name):
        self.command("apputils:change-theme", theme=f"JupyterLab {name}")
        self.page.wait_for_selector(
            f"body[data-jp-theme-name='JupyterLab {name}']", state="attached"
        )
        self.page.locator("#jupyterlab-splash").wait_for(state="detached")

    def cell_count(self):
        return self.page.evaluate(f"{_NOTEBOOK}.content.model.cells.length")

    def interrupt(self):
        self.page.evaluate(f"{_KERNEL}.interrupt()")

    def restart_kernel(self):
        self.page.evaluate(f"{_NOTEBOOK}.sessionContext.restartKernel()")
        self._wait_for_kernel()
        self.run(_IMPORTS)

    def reload(self):
        self.command("docmanager:save")
        self.page.reload()
        self._wait_for_kernel()

    def close(self):
        self.page.evaluate(f"{_NOTEBOOK}.sessionContext.shutdown()")
        self.context.close()

    def _wait_for_kernel(self):
        idle = (
            f"window.jupyterapp && {_NOTEBOOK}?.sessionContext.session?.kernel?.status === 'idle'"
        )
        self.page.wait_for_function(idle, timeout=90_000)
