"""What the kernel makes of a browser's events."""

import json
from base64 import b64encode
from datetime import UTC, datetime
from uuid import uuid4

import numpy as np
import pytest

from ipymines import Board, Game, Level, MinesweeperWidget, Records
from tests.widget.browser_stand_in import (
    answer,
    ask,
    click,
    deliver,
    event,
    events,
    finish,
    happen,
    heard,
    play,
    scores,
    shown,
    switch,
    timed,
)

LEVEL = Level(3, 4, 2)
B = Board.from_text("*..\n...\n...")
NOON = 1_790_000_000_000_000  # microseconds


def packed(*rows):
    return b64encode(np.packbits([c == "*" for c in "".join(rows)]).tobytes()).decode()


FAIR = packed("...*", "....", "*...")


def deal(w, mines=FAIR):
    return play(w, event(w, "deal", mines, 0, 0), event(w, "reveal", 0, 0))


def won_elsewhere(w, *, ended=NOON, **changes):
    """A whole game of 9 seconds, as another page left it in the browser."""
    cells = [(0, 0), (2, 3)]
    moves = [["reveal", 9 * n, ended - 1 + n, "other", *cell] for n, cell in enumerate(cells)]
    events = [["deal", 0, ended - 3, "other", FAIR, 0, 0], *moves]
    return json.dumps(shown(w)["header"] | {"id": uuid4().hex, "events": events} | changes)


def hand_in(w, log):
    return ask(w, "play", log=log, after=None)


def test_the_browsers_deal_and_times_are_what_is_saved_however_late_they_come(clock):
    w = timed(LEVEL, clock)
    clock.advance(500)
    deal(w)
    click(w, 2, 3, seconds=3.25)
    best = Records().best(LEVEL)
    assert (best.seconds, str(best.game.board).split()) == (3.25, ["...*", "....", "*..."])


def test_a_whole_game_is_saved_once_with_its_date():
    w = MinesweeperWidget(LEVEL)
    log = won_elsewhere(w)
    assert hand_in(w, log)
    saved = Records().path.read_bytes()
    assert hand_in(w, log)
    assert (Records().path.read_bytes(), w.status) == (saved, "ready")
    best = Records().best(LEVEL)
    assert (best.seconds, best.when) == (9, datetime.fromtimestamp(NOON / 1e6, UTC))


def test_last_and_the_streak_go_by_when_games_ended():
    w = MinesweeperWidget(LEVEL)
    deal(w)
    click(w, 0, 3)
    hand_in(w, won_elsewhere(w))
    assert list(Records().history().result.items()) == [(2, "won"), (1, "lost")]
    assert (Records().last().won, dict(scores(w)["stats"]["figures"])["Streak"]) == (False, "0")


def test_a_game_from_a_browser_whose_clock_is_fast_is_dated_now():
    w = MinesweeperWidget(LEVEL)
    hand_in(w, won_elsewhere(w, ended=2 * NOON))
    assert Records().last().when <= datetime.now(UTC)


@pytest.mark.parametrize(
    "fault",
    [
        {"id": "../x"},
        {"level": [300, 4, 2]},
        {"level": [3, 4, 3]},
        {"deal": "lucky"},
        {"version": 3},
        {"events": [["reveal", 0, 1, "other", 0, 0]]},
        {"events": [["deal", 0, 1, "other", None, 0, 0]]},
        {"events": [["deal", 0, 1, "other", FAIR, 0, 2]]},
        {"events": [["dig", 0, 1, "other"]]},
        {"events": [["flag", 0, 1, "other", 3, 0]]},
        {"events": [["flag", -1, 1, "other", 0, 0]]},
        {"events": [["flag", 0, 10**30, "other", 0, 0]]},
        {"padding": " " * 8_000_000},
    ],
    ids=range(13),
)
def test_a_malformed_or_oversized_game_changes_nothing(fault, capsys):
    w = MinesweeperWidget(LEVEL)
    assert not hand_in(w, won_elsewhere(w, **fault))
    assert (Records().path.exists(), shown(w)["notice"], capsys.readouterr().err) == (False, "", "")


@pytest.mark.parametrize(
    "mines", [packed(".*.*", "....", "...."), packed("...*", "....", "...."), "AAAAAA==", "?", 7]
)
def test_a_layout_that_breaks_the_deals_promise_is_refused_with_its_move(mines):
    w = MinesweeperWidget(LEVEL)
    assert not deal(w, mines)
    assert (events(w), w.game.code) == ([], None)


@pytest.mark.parametrize("options", [{"seed": 1}, {"instant": False}])
def test_the_browser_may_not_deal_what_is_the_kernels_to_deal(options):
    assert not deal(MinesweeperWidget(LEVEL, **options))


def test_a_kernel_that_keeps_the_mines_takes_no_game_on_trust():
    w = MinesweeperWidget(LEVEL, instant=False)
    assert not hand_in(w, won_elsewhere(w))


def test_a_no_guess_layout_that_needs_a_guess_is_refused():
    w = MinesweeperWidget(Level(2, 4, 1), deal="no-guess")
    assert not deal(w, packed("..*.", "...."))


def test_pythons_deal_stands_and_the_browsers_is_a_game_of_its_own():
    w = MinesweeperWidget(LEVEL)
    log = won_elsewhere(w, id=shown(w)["header"]["id"])
    w.game.flag(1, 1)
    w.game.reveal(0, 3)
    moves = w.game.moves
    assert not deal(w)
    assert not play(w, event(w, "flag", 0, 0), after=NOON)
    for _ in range(2):
        assert hand_in(w, log)
    assert (w.game.moves, Records().best(LEVEL).seconds) == (moves, 9)
    finish(w, win=False)
    assert list(Records().history().result) == ["won", "lost"]


def test_no_move_is_earlier_than_the_one_before():
    w = MinesweeperWidget(B)
    click(w, 1, 1, seconds=0)
    click(w, 0, 0, "flag", seconds=9)
    click(w, 0, 1, seconds=8)
    assert [move.seconds for move in w.game.moves] == [0, 9, 9]


@pytest.mark.parametrize("kind", ["pause", "clock"])
def test_the_clock_is_read_where_the_game_is_played(clock, kind):
    w = MinesweeperWidget(Game(B, clock=clock))
    click(w, 1, 1)
    clock.advance(500)
    happen(w, kind, seconds=3)
    assert w.game.elapsed == 3


def test_requests_are_handled_in_order_and_once_and_a_gap_is_asked_for():
    w = MinesweeperWidget(LEVEL)
    header, messages = shown(w)["header"], heard(w)
    for number in (1, 1, 3, 4, 2, 2, 3):
        log = json.dumps(header | {"events": [["flag", 0, number, "p", 0, number - 1]]})
        request = {"type": "play", "log": log, "after": 0, "page": "p", "number": number}
        deliver(w, method="custom", content=request | {"game": header["id"]})
    assert [move.col for move in w.game.moves] == [0, 1, 2]
    assert messages == [{"type": "awaiting", "page": "p", "number": 2}]


def test_with_instant_off_neither_mines_nor_seed_are_sent_before_the_end():
    w = MinesweeperWidget("easy", seed=987654321, instant=False)
    click(w, 4, 4)
    mines = packed(*str(w.game.board).split())
    cell = w.game.position.covered[0]
    for _ in range(300):  # until the deal is among the earlier events
        assert mines not in str(events(w))
        w.game.flag(*cell)
    finish(w)
    assert mines in str(events(w))
    assert "987654321" not in str(w.get_state(["_state", "_earlier", "_setup"]))


def test_with_instant_off_python_logs_the_aids():
    w = MinesweeperWidget("easy", instant=False)
    click(w, 4, 4)
    answer(w, "hint")
    switch(w, "odds", True)
    assert [each[3:] for each in events(w)[2:]] == [["python", "hint"], ["python", "odds"]]


def test_a_question_changes_nothing():
    w = MinesweeperWidget("easy")
    click(w, 4, 4)
    before = events(w)
    assert answer(w, "hint")["isAid"]
    assert events(w) == before
