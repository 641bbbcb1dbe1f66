"""The browser's side of a widget's comm, for tests that need no page."""

from base64 import b64decode
from datetime import UTC, datetime
from uuid import uuid4

from ipymines import Game, MinesweeperWidget
from ipymines.records.ledger import ledger_of

WIDGET_VIEW = "application/vnd.jupyter.widget-view+json"
PAGE = "page"
UNASKED = ("sync", "seen", "clock", "judge", "handIn", "sawShading")


def held(widget, part="_state"):
    """A part of the snapshot that the browser holds."""
    return widget.get_state(part)[part]


def shown(widget):
    """The snapshot, once the browser has asked for any that the throttle held back."""
    ask(widget, "sync")
    return held(widget)


def shades(widget):
    """The label of each shaded cell, by its index."""
    shown(widget)
    shading = held(widget, "_shading")
    codes = enumerate(b64decode(shading.get("codes", "")))
    return {index: shading["palette"][code - 1][1] for index, code in codes if code}


def picture(widget):
    """The SVG that a host shows where it cannot run the widget."""
    html = widget._repr_mimebundle_()[0]["text/html"]
    return b64decode(html.split("base64,")[1].split('"')[0]).decode()


def deliver(widget, **data):
    widget._handle_msg({"content": {"data": data}, "buffers": []})


def ask(widget, kind, page=PAGE, **fields):
    """Send a request as a browser would, and say whether it was carried out."""
    widget.model_id  # noqa: B018 (a review opens when it is first displayed)
    number = widget._answered.get(page, 0) + 1
    request = {"type": kind, "page": page, "number": number, "unasked": kind in UNASKED}
    if isinstance(widget, MinesweeperWidget):
        game = widget.game
        request |= {"game": ledger_of(game).id, "takeovers": widget._session.takeovers}
        request |= {"seconds": game.elapsed, "when": datetime.now(UTC).isoformat()}
        request |= {"level": [*game.level.shape, game.level.mines], "deal": widget.deal}
        if kind in ("restart", "retry", "choose") or (kind == "reveal" and not game.is_dealt):
            request["id"] = uuid4().hex
    deliver(widget, method="custom", content=request | fields)
    return widget._refused.get(page) != fields.get("number", number)


def click(widget, row, col, action="reveal", **fields):
    if widget.game.is_dealt and held(widget, "_shading") and shades(widget):
        ask(widget, "sawShading")
    return ask(widget, action, row=row, col=col, **fields)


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
