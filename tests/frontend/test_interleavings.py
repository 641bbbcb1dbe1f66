"""Random play, while messages are delayed, lost, repeated and reordered, and kernels die."""

from collections import defaultdict
from itertools import groupby
from random import Random

import pytest

from ipymines import Level, Records
from ipymines.records.ledger import ledger_of
from tests.frontend.page import drain, saved_endings

DEALS = ("safe", "opening", "no-guess")


def assert_equal(widget, page):
    game, shown = widget.game, page.look()
    assert (page.shown["waiting"], shown["status"]) == (0, game.status)
    assert (Level(*shown["level"], crowded=True), shown["deal"]) == (game.level, widget.deal)
    assert (shown["flagMode"], shown["paused"]) == (widget.flag_mode, game.is_covered)
    assert shown["seconds"] == pytest.approx(game.elapsed, abs=0.005 if game.is_over else 1.01)
    assert shown["paused"] or shown["faces"] == str(game).split()


def python_acts(widget, rng):
    """Do what a cell might, and give the id of the game if that ended it."""
    game, was_over = widget.game, widget.game.is_over
    rng.choice(
        [
            lambda: game.reveal(rng.randrange(3), rng.randrange(4)),
            lambda: game.flag(rng.randrange(3), rng.randrange(4)),
            lambda: setattr(widget, "paused", rng.random() < 0.3),
            game.undo,
            widget.new_game,
        ]
    )()
    return ledger_of(game).id if game.is_over and not was_over else None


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


@pytest.mark.parametrize("with_python", [False, True])
@pytest.mark.parametrize("seed", range(6))
def test_every_ending_that_a_page_showed_is_saved_once_whatever_befalls_the_link(
    open_page, clock, seed, with_python
):
    rng, pages, ended_by_python = Random(seed), [], set()
    for is_last in (False, False, False, True):
        pages.append(page := open_page())
        for _ in range(250):
            clock.advance(rng.expovariate(3))
            steps = [
                lambda p=page: p.act(rng, p.extras(), DEALS),
                page.to_kernel,
                page.from_kernel,
                lambda p=page: disturb(p, rng),
                lambda p=page: ended_by_python.add(python_acts(p.widget, rng)),
            ]
            rng.choices(steps, [10, 20 * (seed % 3), 20, 3, with_python])[0]()
        if not is_last:
            page.lose_kernel()
            page.call(rng.choice(["noteGone", "awaits"]))  # not every host tells
            for _ in range(40):
                clock.advance(rng.expovariate(3)), page.act(rng, page.extras(), DEALS)
    page.call("ask", {"type": "seen", "on": True}), drain(page)
    assert_equal(page.widget, page)

    shown, saved = defaultdict(list), defaultdict(list)  # one game may be continued on two pages
    for id, ending in (item for page in pages for item in page.endings.items()):
        shown[id].append(ending)
    for id, status, seconds in saved_endings():
        saved[id].append([status, pytest.approx(seconds, abs=0.005)])
    assert set(shown) <= set(saved) <= set(shown) | ended_by_python
    assert len(shown) > 3
    for id in set(shown) - ended_by_python:
        [ending] = saved[id]
        assert ending in shown[id]


@pytest.mark.parametrize("options", [{}, {"seed": 1}, {"instant": False}], ids=str)
@pytest.mark.parametrize("seed", range(3))
def test_two_windows_and_python_end_equal(open_page, clock, seed, options):
    rng, first = Random(seed), open_page(**options)
    widget, pages = first.widget, [first, open_page(first.widget)]
    aids = [("askWhenFree", {"type": "undo"}), ("askWhenFree", {"type": "hint"})]
    for _ in range(6):
        for _ in range(80):
            clock.advance(rng.expovariate(5))
            page = rng.choice([first, *pages])
            steps = [lambda p=page: p.act(rng, aids + p.extras()), page.to_kernel, page.from_kernel]
            rng.choices([*steps, lambda: python_acts(widget, rng)], [6, 7, 12, 1])[0]()
        for page in pages:
            page.call("ask", {"type": "seen", "on": True})
        drain(*pages)
        for page in pages:
            assert_equal(widget, page)
            assert "Error" not in page.shown["notice"]
