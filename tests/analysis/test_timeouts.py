"""Stopping a bot that never answers."""

import contextlib
import contextvars
import math
import threading
import time
import traceback
from concurrent.futures import ThreadPoolExecutor

import pytest

from ipymines import bots, simulate


def run(bot, games=2, **options):
    options = {"timeout": 0.05, "errors": "record", "start": (0, 0), "deal": "safe"} | options
    return simulate(bot, "easy", games, seed=0, progress=False, **options)


def spins(position):
    while True:
        pass


def catches_exception(position):
    while True:
        with contextlib.suppress(Exception):
            spins(position)


def catches_everything(position):
    while True:
        try:
            spins(position)
        except:  # noqa: E722
            continue


def catches_everything_twice(position):
    while True:
        with contextlib.suppress(BaseException):
            catches_everything(position)


def answers_when_stopped(position):
    try:
        spins(position)
    except BaseException:
        return position.covered[0]


def yields_nothing(position):
    yield spins(position)


@pytest.mark.parametrize(
    "loop",
    [
        spins,
        catches_exception,
        catches_everything,
        catches_everything_twice,
        answers_when_stopped,
        yields_nothing,
    ],
)
def test_an_endless_loop_loses_its_game_and_stops_running(loop):
    before = set(threading.enumerate())
    results = run(loop)
    why = f"the bot {loop.__name__} ran out of time: it had 0.05 s for the game"
    assert results[["won", "moves", "error"]].to_numpy().tolist() == [[False, 1, why]] * 2
    for thread in set(threading.enumerate()) - before:
        thread.join(10)
        assert not thread.is_alive()


def test_an_endless_factory():
    assert run(bots.per_game(lambda: spins(None)), 1).error[0].endswith("0.05 s for the game")


def test_a_blocked_bot_is_left_behind_and_stops_when_it_wakes():
    alarm, threads, woke = threading.Event(), [], []

    def sleeper(position):
        threads.append(threading.current_thread())
        alarm.wait()
        woke.append(True)

    assert "ran out of time" in run(sleeper, 1).error[0]
    alarm.set()
    threads[0].join(10)
    assert (threads[0].is_alive(), woke) == (False, [])


def test_the_time_is_for_the_whole_game():
    def slow(position):
        time.sleep(0.03)
        return bots.safest(position)[0]

    row = run(slow, 1, deal="no-guess", timeout=0.1).iloc[0]
    assert "ran out of time" in row.error
    assert row.moves <= 4


def test_off_the_main_thread_and_on_workers():
    with ThreadPoolExecutor() as pool:
        assert pool.submit(run, spins).result().error.notna().all()
    assert run(spins, workers=2).error.str.contains("ran out of time").all()


def test_a_raised_timeout_shows_where_the_bot_was(monkeypatch):
    monkeypatch.setattr("ipymines.analysis.running.time_limit._SECONDS_TO_UNWIND", 10)
    with pytest.raises(TimeoutError, match=r"(?s)ran out of time.*<Position.*from_code") as caught:
        run(catches_exception, errors="raise", timeout=0.2)
    assert "in spins" in "".join(traceback.format_exception(caught.value))


@pytest.mark.parametrize("timeout", [60, math.inf, 10**400], ids=["60", "inf", "huge"])
def test_a_limit_that_is_not_reached_changes_nothing(timeout):
    setting = contextvars.ContextVar("setting")
    setting.set(bots.safest)

    def bot(position):
        return setting.get()(position)

    limited, free = (run(bot, 5, timeout=t).drop(columns="seconds") for t in (timeout, None))
    assert limited.equals(free)
    assert limited.error.isna().all()


def test_a_bots_own_error_crosses_threads():
    with pytest.raises(RuntimeError, match="ZeroDivisionError") as caught:
        run(lambda position: 1 / 0, timeout=60, errors="raise")
    assert isinstance(caught.value.__cause__, ZeroDivisionError)


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("errors", ["raise", "record"])
def test_without_threads_a_timeout_is_refused_and_the_bot_is_not_blamed(monkeypatch, errors):
    def refuse(thread):
        raise RuntimeError("can't start new thread")  # as Pyodide does

    monkeypatch.setattr(threading.Thread, "start", refuse)
    with pytest.raises(OSError, match=r"^timeout= needs a thread.*leave out timeout$"):
        run(bots.safest, errors=errors)
    assert run(bots.safest, errors=errors, timeout=None).error.isna().all()
