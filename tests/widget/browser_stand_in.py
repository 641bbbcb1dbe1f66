"""The browser's side of a widget's comm, for tests that need no page.

It knows a widget only by the messages that a host would carry.
"""

import json
import time
from base64 import b64decode
from collections import Counter
from uuid import uuid4
from weakref import WeakKeyDictionary

from ipymines import Game, MinesweeperWidget

WIDGET_VIEW = "application/vnd.jupyter.widget-view+json"


class _Line:
    """What the pages of one widget have sent and heard."""

    def __init__(self, widget):
        widget.model_id  # noqa: B018 (a review opens when it is first displayed)
        self.page, self.counts, self.heard, self.date = uuid4().hex, Counter(), [], 0
        send = widget.comm.send

        def listen(data, **options):
            send(data=data, **options)
            if data["method"] == "custom":
                self.heard.append(data["content"])

        widget.comm.send = listen


_LINES = WeakKeyDictionary()


def _line(widget):
    return _LINES.get(widget) or _LINES.setdefault(widget, _Line(widget))


def heard(widget):
    """The messages from the kernel, from the first call on."""
    return _line(widget).heard


def trait(widget, part="_state"):
    """A part of the snapshot that the browser holds."""
    return widget.get_state(part)[part]


def deliver(widget, **data):
    widget.comm.handle_msg({"content": {"data": data}, "buffers": []})


def _send(widget, kind, page, **fields):
    line = _line(widget)
    line.counts[page] += 1
    request = {"type": kind, "page": page, "number": line.counts[page]}
    deliver(widget, method="custom", content=request | fields)
    return line.counts[page]


def shown(widget):
    """The snapshot, once the browser has asked for any that the throttle skipped."""
    _send(widget, "sync", "onlooker", unasked=True)
    return trait(widget)


def ask(widget, kind, page=None, **fields):
    """Send a request as a browser would, and say whether it was carried out."""
    page = page or _line(widget).page
    if isinstance(widget, MinesweeperWidget):
        fields = {"game": shown(widget)["header"]["id"]} | fields
    number = _send(widget, kind, page, **fields)
    return shown(widget)["refused"].get(page) != number


def answer(widget, kind, **fields):
    """The answer to a question, or None if it was refused."""
    if not ask(widget, kind, **fields):
        return None
    return next(each for each in reversed(heard(widget)) if each["type"] == "answer")["answer"]


def switch(widget, name, on):
    return ask(widget, "set", name=name, on=on)


def scores(widget):
    """What the board shows from the records, when it comes into sight."""
    switch(widget, "inSight", True)
    return last_scores(widget)


def last_scores(widget):
    return next(each for each in reversed(heard(widget)) if each["type"] == "scores")["scores"]


def result(widget):
    return scores(widget)["result"]


def events(widget):
    """The log that the browser holds."""
    state = shown(widget)
    earlier = trait(widget, "_earlier")["events"] if state["earlier"] else "[]"
    return json.loads(earlier) + json.loads(state["events"])


def event(widget, kind, *detail, seconds=None):
    line = _line(widget)
    line.date = max(time.time_ns() // 1000, line.date + 1)
    return [
        kind,
        widget.game.elapsed if seconds is None else seconds,
        line.date,
        line.page,
        *detail,
    ]


def play(widget, *played, **changes):
    """Send these events of the widget's game."""
    log = json.dumps(shown(widget)["header"] | {"events": played})
    return ask(widget, "play", **{"log": log, "after": 0} | changes)


def happen(widget, kind, *detail, seconds=None):
    return play(widget, event(widget, kind, *detail, seconds=seconds))


def click(widget, row, col, action="reveal", seconds=None):
    """A first reveal asks Python for the mines. The odds are an aid once they are on the board."""
    game, before = widget.game, []
    if game.code and shades(widget):
        before.append(event(widget, "aid", "odds"))
    if action == "reveal" and not game.code:
        before.append(event(widget, "deal", None, row, col))
    return play(widget, *before, event(widget, action, row, col, seconds=seconds))


def hint(widget, cell=None):
    """Ask for a hint, and show it."""
    found = answer(widget, "hint", cell=cell)
    if found and found["isAid"]:
        happen(widget, "aid", "hint")
    return found


def start(widget, how="deal", **fields):
    state = shown(widget)
    header = state["header"]
    request = {"id": uuid4().hex, "level": header["level"], "deal": state["chosenDeal"]}
    return ask(widget, "start", how=how, **{"replaces": header["id"]} | request | fields)


def restart(widget):
    happen(widget, "abandon")
    return start(widget)


def shades(widget):
    """The label of each shaded cell, by its index."""
    shown(widget)
    shading = trait(widget, "_shading")
    codes = enumerate(b64decode(shading.get("codes", "")))
    return {index: shading["palette"][code - 1][1] for index, code in codes if code}


def picture(widget):
    """The SVG that a host shows where it cannot run the widget."""
    html = widget._repr_mimebundle_()[0]["text/html"]
    return b64decode(html.split("base64,")[1].split('"')[0]).decode()


def finish(widget, clock=None, seconds=0, *, win=True):
    """Play by hand to the end, taking this long."""
    game = widget.game
    if game.status == "ready":
        click(widget, *(game.start or (0, 0)))
    if clock:
        clock.advance(seconds)
    for row, col in game.position.covered:
        if game.board.grid[row][col].live != win and game.position[row, col] == "?":
            click(widget, row, col)
    assert game.status == ("won" if win else "lost")


def timed(level, clock, **options):
    return MinesweeperWidget(Game(level, clock=clock, **options))


def control(widget, name):
    return next(c for c in widget.panel.children if getattr(c, "description", None) == name)
