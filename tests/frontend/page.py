"""The real client and the real widget, with every message between them in a test's hands."""

import json
import sqlite3
from collections import deque
from contextlib import closing
from uuid import uuid4

from ipymines import Records
from tests.widget.browser_stand_in import deliver

LEVELS = [[4, 4, 2], [3, 6, 3], [4, 4, 5]]  # the last is crowded
ENDED = ("won", "lost")


class Page:
    """A browser window: what it shows, and the messages on their way to and from it."""

    def __init__(self, js, clock, widget, traits=None):
        self.js, self.name, self.widget, self.clock = js, uuid4().hex, widget, clock
        self.up, self.down = deque(), deque()
        self.endings = {}  # the first that it showed of each game: [status, seconds]
        js("open", self.name, 1000 * clock(), traits or widget.get_state(), bool(widget))
        if widget:
            send = widget.comm.send
            widget.comm.send = lambda data, **_: (
                send(data=data),
                self.down.append(json.loads(json.dumps(data))),
            )
        self.call("ask", {"type": "seen", "on": True})

    def call(self, method, *arguments):
        self.shown = self.js("page", self.name, 1000 * self.clock(), method, *arguments)
        self.up += self.shown["sent"]
        for game, *ending in self.shown["endings"]:
            self.endings.setdefault(game, ending)

    def look(self):
        self.call("awaits")
        names = ("faces", "status", "level", "deal", "paused", "flagMode", "seconds", "notice")
        return {name: self.shown[name] for name in names}

    def to_kernel(self):
        if self.up:
            deliver(self.widget, method="custom", content=self.up.popleft())

    def from_kernel(self):
        if self.down:
            self.call("hear", self.down.popleft())

    def lose_kernel(self):
        """The kernel dies, with no time to save anything."""
        self.widget._session.is_closed = True
        self.widget.close()
        self.down.clear()

    def choose(self, level, deal="safe"):
        self.call("start", "choose", {"level": level, "deal": deal})

    def reveal(self, row, col):
        self.call("move", "reveal", {"row": row, "col": col})

    def win(self, seconds=0):
        """Play to the end, taking this long."""
        if self.shown["status"] == "ready":
            self.reveal(**(self.shown["start"] or {"row": 0, "col": 0}))
        self.clock.advance(seconds)
        for index, is_mine in enumerate(self.shown["mines"]):
            if not is_mine:
                self.reveal(*divmod(index, self.shown["level"][1]))
        assert self.shown["status"] == "won"

    def act(self, rng, also=(), deals=("safe", "opening")):
        """Do what a player might, which is mostly a good move."""
        shown = self.shown
        (rows, cols, _), is_over = shown["level"], shown["status"] in ENDED
        cell = {"row": rng.randrange(rows), "col": rng.randrange(cols)}
        is_mine = shown["mines"] and shown["mines"][cell["row"] * cols + cell["col"]]
        choice = rng.choice([{}, *({"level": level} for level in LEVELS)])
        starts = [("start", "restart"), ("start", "choose", choice | {"deal": rng.choice(deals)})]
        moves = [("move", "flag" if is_mine else "reveal", cell)] * 14 + [
            *(("move", action, cell) for action in ("reveal", "flag", "chord", "chord")),
            ("ask", {"type": "pause", "on": True}),
            ("ask", {"type": "flagMode", "on": not shown["flagMode"]}),
            ("ask", {"type": "seen", "on": False}),
            rng.choice(starts),
        ]
        if shown["away"]:
            self.call("ask", {"type": "seen", "on": True})
        elif shown["paused"]:
            self.call("ask", {"type": "pause", "on": False})
        else:
            self.call(*rng.choice([*(starts * 3 if is_over else moves), *also]))

    def extras(self):
        """For `act`: Retry and Continue, where they are on offer."""
        retry = [("start", "retry")] * 2 * (self.shown["status"] in ENDED)
        return retry + [("continueOffer",)] * 12 * bool(self.shown["offer"])


def drain(*pages):
    """Mend the link, and let both sides talk until they have no more to say."""
    for _ in range(5000):
        if not any(page.up or page.down for page in pages):
            if not any(page.shown["waiting"] for page in pages):
                return
            pages[0].clock.advance(600)  # the last message was lost, so a page must ask
            for page in pages:
                page.look()
        for page in pages:
            page.to_kernel(), page.from_kernel()
    raise AssertionError("the two sides never stop talking")


def saved_endings():
    """Each saved game's id, status and seconds."""
    if not Records().path.exists():
        return []
    with closing(sqlite3.connect(Records().path)) as db:
        return db.execute("SELECT uid, iif(won, 'won', 'lost'), seconds FROM games").fetchall()
