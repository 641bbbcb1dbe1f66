import gc
import json
import signal
import sys
import threading
import weakref

import pytest
from hypothesis import given
from hypothesis import strategies as st
from ipywidgets.widgets import widget as widget_module

from ipymines import Board, Game, Level, MinesweeperWidget, Records, bots
from tests.widget.browser_stand_in import ask, click, deliver, events, restart, shown, start

B = Board.from_text("*..\n...\n...")
JSON = st.recursive(
    st.none() | st.booleans() | st.floats() | st.integers(max_value=-1) | st.text(),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.text(), inner, max_size=2),
    max_leaves=3,
)


def record_messages(widget):
    sent = []
    widget.comm.send = lambda data, **_: sent.append(json.loads(json.dumps(data)))
    return sent


def test_a_page_cannot_replace_a_game_that_python_has_replaced_already():
    w = MinesweeperWidget("easy")
    old = shown(w)["header"]["id"]
    w.new_game()
    game = w.game
    assert not start(w, replaces=old)
    assert w.game is game


def test_a_move_costs_one_message():
    w = MinesweeperWidget(B)
    sent = record_messages(w)
    w.game.reveal(1, 1)
    w.game.flag(0, 0)
    assert [list(message["state"]) for message in sent] == [["_state"], ["_state"]]


@given(
    st.sampled_from(["play", "start", "set", "hint", "note", "verdict", "html"]) | JSON,
    st.dictionaries(st.sampled_from(["after", "step", "id", "level", "how", "name", "cell"]), JSON),
    JSON,
)
def test_a_malformed_message_changes_nothing(kind, fields, junk):
    w = MinesweeperWidget(B)
    game, before = w.game, shown(w)
    ask(w, kind, **{"log": junk, "on": junk, **fields})
    deliver(w, method="custom", content=junk)
    assert (w.game, game.moves, w.paused) == (game, (), False)
    assert (shown(w)["events"], shown(w)["notice"]) == (before["events"], "")
    w.close()


@pytest.mark.parametrize("junk", ["won", {"faces": ["0"]}, 7, None])
def test_traits_overwritten_from_the_browser_change_no_game_and_are_put_right(junk):
    w = MinesweeperWidget(B)
    click(w, 1, 1)
    game, state, sent = w.game, w.get_state(), record_messages(w)
    names = [*state, "status", "level", "deal", "paused", "mines_left", "overlay"]
    deliver(w, method="update", state=dict.fromkeys(names, junk))
    assert (w.game, w.status, w.paused, w.get_state()) == (game, "playing", False, state)
    assert {"_state": json.loads(json.dumps(state["_state"]))} in [
        message["state"] for message in sent
    ]


def test_an_observers_error_is_shown_and_the_game_goes_on(capsys):
    w = MinesweeperWidget(B)
    w.observe(lambda change: change.new == "playing" and 1 / 0, "status")
    click(w, 1, 1)
    assert shown(w)["notice"] == "ZeroDivisionError: division by zero"
    assert "Traceback" in capsys.readouterr().err
    click(w, 2, 2)
    assert (w.status, shown(w)["notice"], Records().last().won) == ("won", "", True)


def test_a_failing_observer_silences_no_other_and_can_be_removed():
    w, heard = MinesweeperWidget(B), []

    def fail(_change):
        raise RuntimeError("x" * 10**6)

    w.observe(fail, "status")
    w.observe(lambda change: heard.append(change.new), "status")
    click(w, 1, 1)
    assert len(shown(w)["notice"]) < 500
    w.unobserve(fail, "status")
    click(w, 2, 2)
    assert (heard, shown(w)["notice"]) == (["playing", "won"], "")


def test_a_handlers_error_is_shown_and_the_game_goes_on():
    errors = [OSError("the clock broke")]

    def clock():
        if errors:
            raise errors.pop()
        return 0.0

    w = MinesweeperWidget(Game(B, clock=clock))
    click(w, 1, 1)
    assert (shown(w)["notice"], w.game.moves) == ("OSError: the clock broke", ())
    click(w, 2, 2)
    assert w.status == "won"


def test_clicks_on_another_thread_corrupt_nothing():
    w = MinesweeperWidget("beginner")
    assert w.panel
    games, done = [w.game], threading.Event()

    def keep_clicking():
        count = 0
        while not done.is_set():
            count += 1
            click(w, count % 9, count // 9 % 9, "flag" if count % 4 else "reveal")

    interval = sys.getswitchinterval()
    sys.setswitchinterval(1e-5)
    clicker = threading.Thread(target=keep_clicking)
    clicker.start()
    try:
        for move in range(10_000):
            if move % 100 == 0:
                w.new_game()
                games.append(w.game)
            (w.game.flag if move % 30 else w.game.reveal)(move % 9, move // 9 % 9)
    finally:
        done.set()
        clicker.join()
        sys.setswitchinterval(interval)

    for game in games:
        again = Game(game.board)
        for action, row, col, _ in game.moves:
            getattr(again, action)(row, col)
        assert again.position.rows == game.position.rows
    assert len(Records().history()) == sum(game.is_over for game in games)
    assert shown(w)["notice"] == ""


def test_two_widgets_on_one_game_take_clicks_on_two_threads():
    game = Game("hard", seed=1)
    game.reveal(4, 4)
    row, col = game.position.covered[0]

    def keep_flagging(widget):
        for _ in range(200):
            click(widget, row, col, "flag")

    widgets = [MinesweeperWidget(game) for _ in range(2)]
    threads = [threading.Thread(target=keep_flagging, args=[w], daemon=True) for w in widgets]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join(30)
    assert len(game.moves) == 401


def test_closing_leaves_no_comm_and_frees_the_widget():
    gc.collect()
    before, game, closed = set(widget_module._instances), Game(B), []
    for _ in range(200):
        w = MinesweeperWidget(game)
        w._repr_mimebundle_()
        w.close()
        w.close()
        closed.append(weakref.ref(w))
    del w
    gc.collect()
    assert set(widget_module._instances) <= before
    assert not any(ref() for ref in closed)
    game.reveal(2, 2)
    assert Records().history().empty


def test_a_closed_widget_saves_no_later_game():
    w = MinesweeperWidget(Level(1, 5, 1))
    w.close()
    w.new_game()
    w.autoplay(bots.random, delay=0)
    assert w.game.is_over
    assert Records().history().empty


def test_an_interrupt_ends_a_loop_of_games():
    w, games = MinesweeperWidget("beginner"), []

    def loop():
        for _ in range(5):
            w.new_game()
            games.append(w.game)
            w.autoplay(bots.safest, delay=0)

    w.observe(
        lambda change: change.new == "playing" and signal.raise_signal(signal.SIGINT), "status"
    )
    with pytest.raises(KeyboardInterrupt):
        loop()
    assert [len(game.moves) for game in games] == [1]


def test_autoplay_plays_the_live_game_out():
    w = MinesweeperWidget("beginner", seed=1, deal="no-guess")
    w.autoplay(bots.safest, delay=0)
    assert w.status == "won"


def test_the_page_is_told_of_a_bot_and_a_restart_stops_it():
    w, taken = MinesweeperWidget("hard", seed=1), []
    game = w.game

    def bot(position):
        assert shown(w)["bot"]
        taken.append(bool(game.moves) and restart(w))
        return position.covered[0]

    w.autoplay(bot, delay=0)
    assert (taken, w.status, shown(w)["bot"]) == ([False, True], "ready", False)


@pytest.mark.parametrize("where", ["bot", "move"])
def test_an_interrupt_stops_autoplay_between_moves(where):
    w = MinesweeperWidget(B)
    handler = signal.getsignal(signal.SIGINT)

    def bot(position):
        if w.game.moves and where == "bot":
            signal.raise_signal(signal.SIGINT)
        return position.covered[1]

    if where == "move":
        w.observe(lambda _: signal.raise_signal(signal.SIGINT), "status")
    with pytest.raises(KeyboardInterrupt) as stop:
        w.autoplay(bot, delay=0)
    assert stop.value._render_traceback_() == ["The bot was stopped."]  # what IPython prints
    assert [each[0] for each in events(w)] == ["deal", "reveal"]
    assert signal.getsignal(signal.SIGINT) is handler
