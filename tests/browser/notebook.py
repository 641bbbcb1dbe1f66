"""What a test can do with a notebook in any host that lets it reach the kernel."""

import ast
import re
import uuid
from base64 import b64decode
from contextlib import contextmanager
from pathlib import Path
from textwrap import dedent

from ipymines import Board, Game
from ipymines.model.grid import unpack_mines
from tests.browser.chromium import WINDOW, poll

IMPORTS = """
    import os, time
    from ipymines import Board, Game, Level, MinesweeperWidget, bots, hint, review
    B = Board.from_text("*..\\n...\\n...")
"""


class Notebook:
    """A browser window. With `clock`, its time runs as usual but `page.clock` can move it."""

    def __init__(self, browser, server, *, clock=False, **window):
        self.server = server
        self.context = browser.new_context(**{"viewport": WINDOW, **window})
        if clock:
            self.context.clock.install()
        self.page = self.context.new_page()
        self.errors, self.frames, self.sent = [], [], []
        self.page.on("pageerror", lambda error: self.errors.append(error.stack or error.message))
        self.page.on("websocket", self._listen)

    def _listen(self, socket):
        socket.on("framereceived", lambda frame: self.frames.append(frame))
        socket.on("framesent", lambda frame: self.sent.append(frame))

    def _execute(self, code, wait):
        """Send code to the kernel, and return what it published, by message type."""
        raise NotImplementedError

    @property
    def our_errors(self):
        """A widget's code is loaded from a blob, and the host's own errors are not our concern."""
        return [error for error in self.errors if "blob:" in error]

    def run(self, code, wait=True):
        """Run code in the kernel, outside any cell, and return its last value, a literal."""
        reply = self._execute(dedent(code), wait)
        assert "error" not in reply, "\n".join(reply["error"]["traceback"])
        text = reply.get("execute_result", {}).get("data", {}).get("text/plain", "None")
        return ast.literal_eval(text)

    def keep_records_in(self, home):
        self.run(f"os.environ['IPYMINES_HOME'] = {str(home)!r}")

    def start_spy(self):
        """From now on, the page's `spy.live` holds whatever a widget starts and has yet to end."""
        self.page.evaluate((Path(__file__).parent / "spy.js").read_text())

    def wait_until(self, condition):
        """Wait for a Python expression to be true in the kernel."""
        self.poll(lambda: self.run(f"bool({condition})"), condition)

    def poll(self, find, what="a condition"):
        return poll(self.page, find, what)

    @contextmanager
    def busy(self, then=""):
        """Keep the kernel in `time.sleep`. It runs `then` before it hears from the page."""
        gate = self.server.folder / uuid.uuid4().hex
        self.run(f"while not os.path.exists({str(gate)!r}): time.sleep(0.02)\n{then}", wait=False)
        try:
            yield
        finally:
            gate.touch()

    @contextmanager
    def stopped_time(self):
        """Until the block ends, time passes in the page only by `page.clock.run_for`."""
        self.page.clock.pause_at(self.page.evaluate("Date.now()") / 1000 + 5)
        try:
            yield self.page.clock
        finally:
            self.page.clock.resume()

    def deal(self, table, row, col):
        """Make an unseeded game's first move, and return a twin, built from what the page sent."""
        self.sent.clear()
        shape = len(table.rows()), len(table.rows()[0])
        table.click(row, col)
        deal = r'\["deal",[^"]*"\w+","([\w+/=]+)"'
        layout = self.poll(lambda: re.search(deal, repr(self.sent).replace("\\", "")), "a deal")
        mines = unpack_mines(shape, b64decode(layout[1]))
        mask = [[(r, c) in mines for c in range(shape[1])] for r in range(shape[0])]
        twin = Game(Board.from_array(mask))
        twin.reveal(row, col)
        table.expect_rows(*twin.position.rows)
        return twin
