"""What the kernel makes of a browser's deals, times and ids."""

from base64 import b64encode
from uuid import uuid4

import numpy as np
import pytest

from ipymines import Board, Game, Level, MinesweeperWidget, Records
from tests.widget.browser_stand_in import ask, click, held, shown

LEVEL = Level(3, 4, 2)


def packed(*rows):
    return b64encode(np.packbits([c == "*" for c in "".join(rows)]).tobytes()).decode()


FAIR = packed("...*", "....", "*...")


def deal(w, **fields):
    return click(w, 0, 0, **{"id": uuid4().hex, "mines": FAIR, **fields})


def test_the_browsers_deal_and_times_are_what_is_saved_however_late_they_come(clock):
    w = MinesweeperWidget(Game(LEVEL, clock=clock))
    assert deal(w, seconds=0)
    clock.advance(500)
    for cell, seconds in [((2, 1), 1.5), ((2, 3), 20.25)]:
        click(w, *cell, seconds=seconds)
    best = Records().best(LEVEL)
    assert (best.seconds, best.game.board) == (20.25, Board.from_text("...*\n....\n*..."))


@pytest.mark.parametrize(
    "fault",
    [
        {"mines": packed("...*", ".*..", "....")},  # beside the first click
        {"mines": packed("*..*", "....", "....")},
        {"mines": packed("...*", "....", "....")},
        {"mines": packed("...*", "...*", "...*")},
        {"mines": packed("...*", "....", "*...", "*")},  # off the board
        {"mines": FAIR * 2},
        {"mines": "é"},
        {"mines": None},
        {"id": "1"},
        {"id": None},
        {"game": "0" * 32},
        *({"seconds": seconds} for seconds in (-1, float("nan"), 1e300, "1", None, True)),
    ],
    ids=str,
)
def test_a_bad_layout_time_or_id_is_refused_and_changes_nothing(fault):
    w = MinesweeperWidget(LEVEL)
    before = shown(w)["play"]
    assert not deal(w, **fault)
    assert (shown(w)["play"], w.game.code) == (before, None)


@pytest.mark.parametrize("options", [{"seed": 1}, {"instant": False}])
def test_the_browser_may_not_deal_what_is_the_kernels_to_deal(options):
    w = MinesweeperWidget(LEVEL, **options)
    assert (deal(w), w.status) == (False, "ready")


def test_a_no_guess_layout_that_needs_a_guess_is_refused():
    w = MinesweeperWidget(Level(2, 5, 1), deal="no-guess")
    assert not deal(w, mines=packed("....*", "....."))
    assert w.status == "ready"


def test_pythons_deal_stands_and_no_move_meant_for_the_browsers_lands_on_it():
    w, id = MinesweeperWidget("easy"), uuid4().hex
    w.game.reveal(4, 4)
    assert [click(w, 0, 0, id=id), click(w, 8, 8, game=id)] == [False, False]
    assert len(w.game.moves) == 1


def test_a_click_is_played_though_its_clock_reads_less_than_the_one_before():
    w = MinesweeperWidget(LEVEL)
    deal(w), click(w, 2, 0, "flag", seconds=5)
    assert click(w, 0, 3, "flag", seconds=4.9)
    assert [move.seconds for move in w.game.moves] == [0, 4.9, 4.9]


def test_a_game_is_dated_by_its_last_click():
    w = MinesweeperWidget(LEVEL)
    deal(w), click(w, 2, 0, when="2024-05-06T07:08:09Z")
    assert Records().last().when.isoformat() == "2024-05-06T07:08:09+00:00"


def test_a_click_keeps_its_time_though_a_later_move_from_python_came_first(clock):
    w = MinesweeperWidget(Game(LEVEL, clock=clock))
    deal(w), clock.advance(8), w.game.flag(2, 0)
    click(w, 2, 1, seconds=4), click(w, 2, 3, seconds=5)
    assert [move.seconds for move in w.game.moves] == [0, 4, 4, 5]


@pytest.mark.parametrize(("kind", "stop"), [("pause", True), ("seen", False)])
def test_a_pause_and_time_away_are_measured_where_they_happen(clock, kind, stop):
    w = MinesweeperWidget(Game(LEVEL, clock=clock))
    deal(w), clock.advance(100)
    ask(w, kind, on=stop, seconds=3), ask(w, kind, on=stop, seconds=3), clock.advance(50)
    assert (w.paused, w.game.elapsed) == (True, 3)
    ask(w, kind, on=not stop, seconds=3), clock.advance(1)
    assert w.game.elapsed == 4


def test_requests_are_handled_in_order_and_once_and_a_gap_is_asked_for():
    w, sent = MinesweeperWidget(LEVEL), []
    w.comm.send = lambda data, **_: sent.append(data.get("content"))
    for number in (1, 1, 3, 4, 2, 2, 3):
        click(w, 0, number - 1, "flag", number=number)
    assert [move.col for move in w.game.moves] == [0, 1, 2]
    assert [*filter(None, sent)] == [{"type": "awaiting", "page": "page", "number": 2}]


def test_the_layout_is_sent_once_a_game_and_never_with_instant_off():
    for instant in (True, False):
        w, sent = MinesweeperWidget("easy", seed=1, instant=instant), []
        w.comm.send = lambda data, sent=sent, **_: sent.extend(data.get("state", ()))
        click(w, 4, 4), click(w, 0, 0, "flag"), click(w, 0, 1, "flag")
        assert sent.count("_mines") == 1
        assert held(w, "_mines")["bits"] == (
            packed(*str(w.game.board).split()) if instant else None
        )
