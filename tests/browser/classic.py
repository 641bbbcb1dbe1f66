"""Driving a notebook in Notebook 6, which stands in for Colab."""

from contextlib import contextmanager
from textwrap import dedent

from tests.browser.notebook import IMPORTS, Notebook
from tests.browser.server import LOOPBACK, serve
from tests.browser.table import Table


@contextmanager
def classic_notebook(browser, folder, python):
    arguments = ["-m", "notebook", *LOOPBACK, "--NotebookApp.token={token}"]
    with serve(folder, arguments, python) as server:
        notebook = Classic(browser, server)
        with notebook.context:
            yield notebook


class Classic(Notebook):
    def __init__(self, browser, server):
        super().__init__(browser, server, clock=True)
        server.write_notebook("play.ipynb", "")
        self.page.goto(f"{server.url}/notebooks/play.ipynb?token={server.token}")
        # It drops any widget that is shown before it has asked the kernel for the older ones.
        self.page.wait_for_function("window.Jupyter?.notebook?.kernel?.widget_manager")
        self.poll(lambda: "comm_info_reply" in repr(self.frames), "the widget manager's start")
        self.run(IMPORTS)

    def show(self, source):
        self.page.evaluate(
            """source => {
                const cell = Jupyter.notebook.get_cell(0);
                cell.set_text(source);
                cell.execute();
            }""",
            dedent(source).strip(),
        )
        table = Table(self.page.locator(".output").first)
        table.grid.wait_for(timeout=90_000)
        return table

    def _execute(self, code, wait):
        return self.page.evaluate(
            """([code, wait]) => new Promise((resolve) => {
                const reply = {};
                const iopub = {
                    output: ({ header, content }) => { reply[header.msg_type] = content; },
                    status: ({ content }) => content.execution_state === "idle" && resolve(reply),
                };
                Jupyter.notebook.kernel.execute(code, { iopub }, { silent: false });
                if (!wait) resolve({});
            })""",
            [code, wait],
        )
