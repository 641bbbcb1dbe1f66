"""The real client and the real widget, with every message between them in a test's hands."""

import json
import sqlite3
from collections import Counter, deque
from contextlib import closing
from uuid import uuid4

from ipymines import Records
from tests.widget.browser_stand_in import deliver

LEVELS = [[4, 4, 2], [3, 6, 3], [4, 4, 5]]  # the last is crowded
ENDED = ("won", "lost")


def is_running(shown):
    return shown["status"] == "playing" and shown["isInSight"] and not shown["paused"]


class Page:
    """A browser window: what it shows, and the messages on their way to and from it."""

    def __init__(self, js, clock, widget, traits=None):
        self.js, self.name, self.widget, self.clock = js, uuid4().hex, widget, clock
        self.up, self.down = deque(), deque()
        self.endings = {}  # the first that it showed of each game: [status, seconds]
        self.moves = set()  # each that it showed on a dealt board, as (maker, date)
        self.seconds_in_sight = Counter()  # of each game in play
        self.first_seen, self.first_aided = {}, {}  # when, for each game in play
        self.shown, self.shown_at = None, clock()
        js("open", self.name, 1000 * clock(), traits or widget.get_state(), bool(widget))
        if widget:
            send = widget.comm.send
            widget.comm.send = lambda data, **_: (
                send(data=data),
                self.down.append(json.loads(json.dumps(data))),
            )
        self.call("setInSight", True)

    def call(self, method, *arguments):
        before = self.shown
        self.shown = self.js("page", self.name, 1000 * self.clock(), method, *arguments)
        self.up += self.shown["sent"]
        self._note_what_is_seen(before)
        for game, *ending in self.shown["endings"]:
            self.endings.setdefault(game, ending)

    def _note_what_is_seen(self, before):
        shown, now = self.shown, self.clock()
        if before and is_running(before) and before["name"] not in self.endings:
            self.seconds_in_sight[before["name"]] += now - self.shown_at
        self.shown_at = now
        if shown["mines"]:
            self.moves |= {(by, when) for by, when in shown["moves"] if by == shown["page"]}
        if is_running(shown):
            self.first_seen.setdefault(shown["name"], now)
            if shown["isShaded"] or shown["marks"]:
                self.first_aided.setdefault(shown["name"], now)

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
        """Nothing more gets through, either way."""
        self.up, self.down = deque(maxlen=0), deque(maxlen=0)

    def choose(self, level, deal="safe"):
        self.call("choose", {"level": level, "deal": deal})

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
        starts = [("restart",), ("choose", choice | {"deal": rng.choice(deals)})]
        moves = [("move", "flag" if is_mine else "reveal", cell)] * 14 + [
            *(("move", action, cell) for action in ("reveal", "flag", "chord", "chord")),
            ("pause", True),
            ("switch", "flagMode", not shown["flagMode"]),
            ("setInSight", False),
            rng.choice(starts),
        ]
        if not shown["isInSight"]:
            self.call("setInSight", True)
        elif shown["paused"]:
            self.call("pause", False)
        else:
            self.call(*rng.choice([*(starts * 3 if is_over else moves), *also]))

    def extras(self):
        """For `act`: Retry and Continue, where they are on offer."""
        retry = [("retry",)] * 2 * (self.shown["status"] in ENDED)
        offer = self.shown["offer"]
        return retry + ([("open", offer["id"])] * 12 if offer else [])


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
            page.to_kernel()
            page.from_kernel()
    raise AssertionError("the two sides never stop talking")


def saved_games():
    """Each row of the records with its `events`, by the name that the driver gives its game."""
    with closing(sqlite3.connect(Records().path)) as db:
        db.row_factory = sqlite3.Row
        games = {row["id"]: dict(row, events=[]) for row in db.execute("SELECT * FROM games")}
        for id, events in db.execute("SELECT game, events FROM events ORDER BY after"):
            games[id]["events"] += json.loads(events)
    named = {}
    for game in games.values():
        _, _, when, by, *_ = next(event for event in game["events"] if event[0] == "deal")
        assert named.setdefault(f"{by} {when}" if when else game["id"], game) is game
    return named
