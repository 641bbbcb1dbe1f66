"""Random play, while messages are delayed, lost, repeated and reordered, and kernels die."""

from itertools import groupby
from random import Random

import pytest

from ipymines import Level, Records
from tests.frontend.page import drain, saved_games

DEALS = ("safe", "opening", "no-guess")


def assert_equal(widget, page):
    game, shown = widget.game, page.look()
    assert (page.shown["waiting"], shown["status"]) == (0, game.status)
    assert (Level(*shown["level"], crowded=True), shown["deal"]) == (game.level, widget.deal)
    assert (shown["flagMode"], shown["paused"]) == (widget.flag_mode, game.paused)
    assert shown["seconds"] == pytest.approx(game.elapsed, abs=0.005 if game.is_over else 1.01)
    assert shown["paused"] or shown["faces"] == str(game).split()


def python_acts(widget, rng):
    """Do what a cell might."""
    game = widget.game
    rng.choice(
        [
            lambda: game.reveal(rng.randrange(3), rng.randrange(4)),
            lambda: game.flag(rng.randrange(3), rng.randrange(4)),
            lambda: setattr(widget, "paused", rng.random() < 0.3),
            game.undo,
            widget.new_game,
        ]
    )()


def disturb(page, rng):
    """Lose, repeat or reorder a message."""
    if queue := rng.choice([page.up, page.down]):
        fault, at = rng.choice(["lose", "repeat", "reorder"]), rng.randrange(len(queue))
        message = queue[at]
        if fault == "lose" or (fault == "reorder" and queue is page.up):
            del queue[at]
        if fault != "lose":  # The kernel's messages all leave by one socket, and keep their order.
            queue.insert(rng.randrange(len(queue) + 1) if queue is page.up else at, message)


@pytest.mark.parametrize("seed", range(6))
def test_a_player_alone_sees_no_answer_change_anything_and_all_is_saved_as_seen(
    open_page, clock, seed
):
    rng, page = Random(seed), open_page()
    heard, seen = ["ready"], ["ready"]
    page.widget.observe(lambda change: heard.append(change.new), "status")
    kernel_speed = [0, 0.3, 1][seed % 3]
    for _ in range(250):
        clock.advance(rng.expovariate(2))
        page.act(rng, deals=DEALS)
        seen.append(page.shown["status"])
        while rng.random() < 0.7 * kernel_speed:
            before = page.look()
            rng.choice([page.to_kernel, page.from_kernel])()
            assert page.look() == before | {"seconds": pytest.approx(before["seconds"], abs=0.011)}
    before = page.look()
    drain(page)
    assert page.look() == before | {"seconds": pytest.approx(before["seconds"], abs=0.011)}
    assert_equal(page.widget, page)
    assert heard == [status for status, _ in groupby(seen)]
    history = Records().history()
    assert history[["result", "seconds"]].values.tolist() == [*page.endings.values()] != []
    assert not history.aided.any()


def play_through_mishaps(open_page, clock, rng, kernel_speed, with_python):
    """Two boards at a time. Pages are reloaded, kernels die, and dead boards stay on screen."""
    live, dead, every = [open_page(), open_page()], [], []
    aids = [("askHint", None), ("switch", "odds", False)] * 2 + [("undo",)]

    def act(page):
        odds = [("switch", "odds", True)] * (rng.random() < 0.2)
        page.act(rng, page.extras() + (aids + odds) * (rng.random() < 0.2), DEALS)

    def scroll_past(page):
        page.call("setInSight", True)
        clock.advance(rng.random())
        page.call("setInSight", False)

    def reload(page):
        page.call("setInSight", False)
        page.lose_kernel()
        every.append(page)
        live[live.index(page)] = open_page(page.widget)

    def restart_kernel(page):
        page.lose_kernel()
        page.call(rng.choice(["noteGone", "awaits"]))  # not every host tells
        dead.append(page)
        live[live.index(page)] = open_page()

    steps = {
        act: 30,
        lambda page: page.to_kernel(): 25 * kernel_speed,
        lambda page: page.from_kernel(): 30,
        lambda page: disturb(page, rng): 3,
        lambda page: python_acts(page.widget, rng): with_python,
        lambda _: dead and rng.choice([act, act, scroll_past])(rng.choice(dead)): 8,
        reload: 0.5,
        restart_kernel: 0.5,
    }
    for _ in range(900):
        clock.advance(rng.expovariate(10))
        rng.choices(list(steps), list(steps.values()))[0](rng.choice(live))
    for page in dead:
        page.call("setInSight", False)
    for _ in range(2):
        for page in live:
            page.call("setInSight", True)
        drain(*live)
    for page in live:
        assert_equal(page.widget, page)
    return every + dead + live


@pytest.mark.parametrize("with_python", [False, True])
@pytest.mark.parametrize("seed", range(6))
def test_whatever_befalls_the_boards_nothing_is_lost_and_no_best_time_is_unearned(
    open_page, clock, seed, with_python
):
    pages = play_through_mishaps(open_page, clock, Random(seed), seed % 3, with_python)
    saved = saved_games()

    stored = {(by, when) for game in saved.values() for _, _, when, by, *_ in game["events"]}
    assert {move for page in pages for move in page.moves} - stored == set()

    ended = {name for page in pages for name in page.endings}
    assert len(ended) >= 3
    for name in ended:
        game = saved[name]
        ending = ["won" if game["won"] else "lost", pytest.approx(game["seconds"], abs=0.005)]
        assert game["number"]
        if not {"python", "continued"} & set(game["aids"].split()):  # else two may have ended it
            assert ending in [page.endings.get(name) for page in pages]

    for name, game in saved.items():
        if game["won"] and not game["aids"]:
            end = game["ended"] - 1_790_000_000
            [page] = [page for page in pages if page.first_seen.get(name, end) < end] or [None]
            assert all(page.first_aided.get(name, end) >= end for page in pages)
            assert not page or game["seconds"] >= page.seconds_in_sight[name] - 0.011


@pytest.mark.parametrize("options", [{}, {"seed": 1}, {"instant": False}], ids=str)
@pytest.mark.parametrize("seed", range(3))
def test_two_windows_and_python_end_equal(open_page, clock, seed, options):
    rng, first = Random(seed), open_page(**options)
    widget, pages = first.widget, [first, open_page(first.widget)]
    aids = [("undo",), ("askHint", None)]
    for _ in range(6):
        for _ in range(80):
            clock.advance(rng.expovariate(5))
            page = rng.choice([first, *pages])
            steps = [lambda p=page: p.act(rng, aids + p.extras()), page.to_kernel, page.from_kernel]
            rng.choices([*steps, lambda: python_acts(widget, rng)], [6, 7, 12, 1])[0]()
        for page in pages:
            page.call("setInSight", True)
        drain(*pages)
        for page in pages:
            assert_equal(widget, page)
            assert "Error" not in page.shown["notice"]
