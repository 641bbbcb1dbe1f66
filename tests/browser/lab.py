"""Driving a notebook in real JupyterLab."""

import json
import uuid
from contextlib import contextmanager
from textwrap import dedent

from tests.browser.notebook import IMPORTS, Notebook
from tests.browser.server import LOOPBACK, QUIET_LAB, serve
from tests.browser.table import Table

_NOTEBOOK = "[...jupyterapp.shell.widgets('main')].find((widget) => widget.sessionContext)"
_KERNEL = f"{_NOTEBOOK}.sessionContext.session.kernel"


def serve_lab(folder):
    settings = folder / ".jupyterlab_settings_dir" / "@jupyterlab" / "apputils-extension"
    settings.mkdir(parents=True, exist_ok=True)
    (settings / "notification.jupyterlab-settings").write_text(json.dumps({"fetchNews": "false"}))
    return serve(folder, ["-m", "jupyterlab", *LOOPBACK, *QUIET_LAB])


class Lab(Notebook):
    """A window on one notebook, new unless it is named, whose kernel has imported ipymines."""

    def __init__(self, browser, server, name=None, **window):
        super().__init__(browser, server, **window)
        self._open(name)
        self.page.evaluate("jupyterapp.shell.collapseLeft()")
        self.run(IMPORTS)

    def _open(self, name):
        workspace = uuid.uuid4().hex[:8]
        self.name = name or f"{workspace}.ipynb"
        if not name:
            self.server.write_notebook(self.name, "")
        path = f"/lab/workspaces/{workspace}/tree/{self.name}"
        self.page.goto(f"{self.server.url}{path}?token={self.server.token}")
        self._wait_for_kernel()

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

    def run_cell(self, index, wait=True):
        self.page.evaluate(f"{_NOTEBOOK}.content.activeCellIndex = {index}")
        run = "jupyterapp.commands.execute('notebook:run-cell')"
        self.page.evaluate(run if wait else f"void {run}")

    def table(self, index=0):
        outputs = self.page.locator(".jp-OutputArea-output:has(.ipymines)")
        return Table(outputs.nth(index))

    def _execute(self, code, wait):
        return self.page.evaluate(
            f"""async ([code, wait]) => {{
                const reply = {{}};
                const future = {_KERNEL}.requestExecute({{ code, store_history: false }});
                future.onIOPub = ({{ header, content }}) => {{ reply[header.msg_type] = content; }};
                if (wait) await future.done;
                return reply;
            }}""",
            [code, wait],
        )

    def command(self, name, **arguments):
        self.page.evaluate(
            "async ([name, args]) => { await jupyterapp.commands.execute(name, args); }",
            [name, arguments],
        )

    def scroll_to(self, top):
        self.page.locator(".jp-WindowedPanel-outer").first.evaluate(f"e => e.scrollTop = {top}")

    def scroll_to_cell(self, index):
        self.page.evaluate(f"{_NOTEBOOK}.content.scrollToItem({index}, 'start')")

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

    @contextmanager
    def subshells(self):
        """New widgets talk over a subshell, as with the setting `commsOverSubshells`."""
        before = self.page.evaluate(f"{_KERNEL}.commsOverSubshells")
        self.page.evaluate(f"{_KERNEL}.commsOverSubshells = 'perCommTarget'")
        try:
            yield
        finally:
            self.page.evaluate(f"{_KERNEL}.commsOverSubshells = {before!r}")

    @contextmanager
    def opened(self, notebook):
        """The panel of a second notebook, which is trusted and has a new kernel.

        JupyterLab may draw an output before it has read the saved widget state, and then says
        "model not found" for good. So the outputs are drawn again once it has been read.
        """
        name = f"{uuid.uuid4().hex[:8]}.ipynb"
        self.server.write_trusted(name, notebook)
        self.command("docmanager:open", path=name)
        panel = self.page.evaluate_handle("jupyterapp.shell.currentWidget")
        try:
            self.page.wait_for_function(
                "panel => panel.sessionContext.session?.kernel?.status === 'idle'", arg=panel
            )
            manager = panel.evaluate_handle(
                "(panel, type) => panel.content.rendermime.createRenderer(type)._manager.promise",
                "application/vnd.jupyter.widget-view+json",
            )
            [saved] = notebook.metadata.widgets.values()
            self.page.wait_for_function(
                "([manager, ids]) => ids.every((id) => manager.has_model(id))",
                arg=[manager, list(saved["state"])],
            )
            panel.evaluate("""panel => {
                for (const { outputs } of panel.model.cells) outputs.fromJSON(outputs.toJSON());
            }""")
            yield self.page.get_by_role("tabpanel", name=name)
        finally:
            panel.evaluate("panel => panel.sessionContext.shutdown()")
            panel.evaluate("panel => panel.dispose()")

    def restart_kernel(self):
        self.page.evaluate(f"{_NOTEBOOK}.sessionContext.restartKernel()")
        self._wait_for_kernel()
        self.run(IMPORTS)

    @contextmanager
    def kernel_shut_down(self):
        self.page.evaluate(f"{_NOTEBOOK}.sessionContext.shutdown()")
        try:
            yield
        finally:
            self.page.evaluate(f"{_NOTEBOOK}.sessionContext.changeKernel({{ name: 'python3' }})")
            self._wait_for_kernel()
            self.run(IMPORTS)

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
        self.page.wait_for_function(idle, timeout=180_000)
