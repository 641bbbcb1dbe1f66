"""The real client and the real widget, with every message between them delayed at random."""

import json
from collections import deque
from itertools import groupby
from random import Random
from types import SimpleNamespace

import pytest

from ipymines import Game, Level, MinesweeperWidget, Records
from ipymines.widget import throttle
from tests.widget.browser_stand_in import deliver

LEVELS = [[4, 4, 2], [3, 6, 3]]
PARTS = {"state": "_state", "shading": "_shading", "mines": "_mines"}


class Page:
    """A browser window: what it shows, and the messages on their way to and from it."""

    def __init__(self, js, name, widget, clock):
        self.js, self.name, self.widget, self.clock = js, name, widget, clock
        self.up, self.down, self.traits = deque(), deque(), widget.get_state()
        js("open", name, 1000 * clock(), self.traits["_setup"], self.snapshot())
        self.call("ask", {"type": "seen", "on": True})

    def snapshot(self):
        return {part: self.traits[trait] for part, trait in PARTS.items()}

    def call(self, method, *arguments):
        self.shown = self.js("page", self.name, 1000 * self.clock(), method, *arguments)
        self.up += self.shown["sent"]

    def look(self):
        self.call("awaits")
        names = ("faces", "status", "level", "deal", "paused", "flagMode", "seconds", "notice")
        return {name: self.shown[name] for name in names}

    def to_kernel(self):
        if self.up:
            deliver(self.widget, method="custom", content=self.up.popleft())

    def from_kernel(self):
        if message := self.down and self.down.popleft():
            if message["method"] == "custom":
                self.call("catchUp")
            else:
                self.traits |= message["state"]
                self.call("receive", self.snapshot())

    def act(self, rng, also=()):
        shown = self.shown
        (rows, cols, _), is_over = shown["level"], shown["status"] in ("won", "lost")
        cell = {"row": rng.randrange(rows), "col": rng.randrange(cols)}
        is_mine = shown["mines"] and shown["mines"][cell["row"] * cols + cell["col"]]
        starts = [
            ("start", "restart"),
            ("choose", rng.choice([None, *LEVELS]), rng.choice(["safe", "opening"])),
        ]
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


@pytest.fixture
def connect(js, clock, monkeypatch):
    monkeypatch.setattr(throttle, "time", SimpleNamespace(monotonic=clock))

    def connect(windows, **options):
        widget = MinesweeperWidget(Game(Level(*LEVELS[0]), clock=clock), **options)
        pages = [Page(js, name, widget, clock) for name in range(windows)]
        widget.comm.send = lambda data, **_: [
            page.down.append(json.loads(json.dumps(data))) for page in pages
        ]
        return widget, pages

    return connect


def drain(pages):
    for _ in range(5000):
        if not any(page.up or page.down for page in pages):
            return
        for page in pages:
            page.to_kernel(), page.from_kernel()
    raise AssertionError("the two sides never stop talking")


def assert_equal(widget, page):
    game, shown = widget.game, page.look()
    assert (page.shown["waiting"], shown["status"]) == (0, game.status)
    assert (Level(*shown["level"]), shown["deal"]) == (game.level, widget.deal)
    assert (shown["flagMode"], shown["paused"]) == (widget.flag_mode, game.is_covered)
    assert shown["seconds"] == pytest.approx(game.elapsed, abs=0 if game.is_over else 1.01)
    assert shown["paused"] or shown["faces"] == str(game).split()


@pytest.mark.parametrize("seed", range(12))
def test_a_player_alone_sees_no_answer_change_anything_and_all_is_saved_as_seen(
    connect, clock, seed
):
    rng, (widget, [page]) = Random(seed), connect(1)
    heard, seen, endings = ["ready"], ["ready"], []
    widget.observe(lambda change: heard.append(change.new), "status")
    kernel_speed = [0, 0.3, 1][seed % 3]
    for _ in range(250):
        clock.advance(rng.expovariate(2))
        page.act(rng)
        if page.shown["status"] in ("won", "lost") and seen[-1] != page.shown["status"]:
            endings.append([page.shown["status"], page.shown["seconds"]])
        seen.append(page.shown["status"])
        while rng.random() < 0.7 * kernel_speed:
            before = page.look()
            rng.choice([page.to_kernel, page.from_kernel])()
            assert page.look() == before | {"seconds": pytest.approx(before["seconds"], abs=0.011)}
    before = page.look()
    drain([page])
    assert page.look() == before | {"seconds": pytest.approx(before["seconds"], abs=0.011)}
    assert_equal(widget, page)
    assert heard == [status for status, _ in groupby(seen)]
    history = Records().history()
    assert history[["result", "seconds"]].values.tolist() == endings != []
    assert not history.aided.any()


@pytest.mark.parametrize("options", [{}, {"seed": 1}, {"instant": False}], ids=str)
@pytest.mark.parametrize("seed", range(8))
def test_two_windows_and_python_end_equal(connect, clock, seed, options):
    rng, (widget, pages) = Random(seed), connect(2, **options)
    python = [
        lambda: widget.game.reveal(rng.randrange(3), rng.randrange(4)),
        lambda: widget.game.flag(rng.randrange(3), rng.randrange(4)),
        lambda: setattr(widget, "paused", rng.random() < 0.3),
        lambda: widget.game.undo(),
        widget.new_game,
    ]
    for _ in range(6):
        for _ in range(80):
            clock.advance(rng.expovariate(5))
            page = rng.choice([pages[0], *pages])
            also = [("askWhenFree", {"type": "undo"}), ("askWhenFree", {"type": "hint"})]
            also += [("start", "retry")] * (page.shown["status"] in ("won", "lost"))
            if (offer := page.shown["scores"]["offer"]) and page.shown["status"] == "ready":
                also += [("ask", {"type": "continue", "id": offer["id"]})] * 5
            steps = [lambda p=page, also=also: p.act(rng, also), page.to_kernel, page.from_kernel]
            rng.choices([*steps, rng.choice(python)], [6, 7, 12, 1])[0]()
        for page in pages:
            page.call("ask", {"type": "seen", "on": True})
        drain(pages)
        for page in pages:
            assert_equal(widget, page)
            assert "Error" not in page.shown["notice"]


def test_clicks_that_python_overtakes_are_told_of_before_the_kernel_is_free(connect):
    widget, [page] = connect(1)
    page.call("move", "reveal", {"row": 0, "col": 0})
    widget.game.reveal(3, 3), page.from_kernel()
    assert page.look()["faces"] == str(widget.game).split()
    assert "were not played" in page.look()["notice"]
    page.call("start", "restart"), drain([page])
    assert (page.look()["notice"], widget.status) == ("", "ready")


def test_a_click_starts_the_clock_even_if_the_host_says_that_the_board_is_out_of_sight(
    connect, clock
):
    widget, [page] = connect(1)
    page.call("ask", {"type": "seen", "on": False})
    page.call("choose", [9, 9, 20], "safe"), page.call("move", "reveal", {"row": 0, "col": 0})
    drain([page]), clock.advance(5)
    assert page.look()["seconds"] == widget.game.elapsed == 5


def begin(page):
    """Open a corner of Easy, and give the safe cells that are left."""
    page.call("choose", [9, 9, 20], "safe"), page.call("move", "reveal", {"row": 0, "col": 0})
    drain([page])
    return [{"row": i // 9, "col": i % 9} for i, mine in enumerate(page.shown["mines"]) if not mine]


def test_aids_that_a_busy_kernel_never_gave_cost_neither_a_move_nor_the_best_time(connect):
    _, [page] = connect(1)
    safe = begin(page)
    for aid in [{"type": "undo"}, {"type": "hint"}, {"type": "odds", "on": True}]:
        page.call("askWhenFree", aid)
    for cell in safe:
        page.call("move", "reveal", cell)
    drain([page])
    assert (page.look()["status"], page.look()["notice"]) == ("won", "")
    assert Records().best("easy", "safe")


def test_an_undo_that_is_pressed_again_while_it_waits_is_made_once(connect):
    widget, [page] = connect(1)
    begin(page), widget.game.flag(*widget.game.position.covered[0]), drain([page])
    for _ in range(3):
        page.call("askWhenFree", {"type": "undo"})
    drain([page])
    assert len(widget.game.moves) == 1


def test_a_restart_while_continue_waits_keeps_both_games(connect):
    widget, [page] = connect(1)
    begin(page), page.call("choose", [9, 9, 10], "safe"), drain([page])
    offer = page.shown["scores"]["offer"]
    page.call("ask", {"type": "continue", "id": offer["id"]}), page.call("start", "restart")
    drain([page])
    assert (widget.level.name, page.look()["notice"]) == ("beginner", "")
    assert page.shown["scores"]["offer"]["id"] == offer["id"]


def test_clicks_on_a_board_whose_deal_is_overdue_are_not_played_blind(connect, clock):
    widget, [page] = connect(1)
    page.call("choose", [9, 9, 20], "no-guess")
    for col in range(9):
        page.call("move", "reveal", {"row": 4, "col": col}), clock.advance(1)
    drain([page])
    assert len(widget.game.moves) == 1
