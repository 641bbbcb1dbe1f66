"""The browser's side of a widget's comm, for tests that need no page."""

import re

import ipywidgets

from ipymines import Game, MinesweeperWidget

WIDGET_VIEW = "application/vnd.jupyter.widget-view+json"


def shown(widget):
    """The snapshot that the browser holds."""
    return widget.get_state("_state")["_state"]


def deliver(widget, **data):
    widget._handle_msg({"content": {"data": data}, "buffers": []})


def ask(widget, kind, **fields):
    game = shown(widget).get("play", {}).get("game")
    deliver(widget, method="custom", content={"type": kind, "game": game, **fields})


def click(widget, row, col, action="reveal"):
    ask(widget, action, row=row, col=col)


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


def controls(box):
    for child in getattr(box, "children", ()):
        yield child
        yield from controls(child)


def control(widget, name):
    return next(c for c in controls(widget.panel) if getattr(c, "description", None) == name)


def panel_text(widget):
    html = " ".join(c.value for c in controls(widget.panel) if isinstance(c, ipywidgets.HTML))
    return " ".join(re.sub("<.*?>", " ", re.sub("</?b>", "", html)).split())
