import subprocess
import sys

import numpy as np
import pytest
from traitlets import TraitError

import ipymines
from ipymines import Board, Game, Level, MinesweeperWidget, Position
from tests.widget.browser_stand_in import WIDGET_VIEW, click, events, picture, start, switch, trait

B = Board.from_text("*..\n...\n...")


def test_the_defaults():
    w = MinesweeperWidget()
    assert (w.level, w.deal, w.status, w.mines_left) == (Level(16, 16, 63), "no-guess", "ready", 63)
    assert not any([w.paused, w.flag_mode, w.click_to_chord, w.show_probabilities])
    assert w.cell_size is w.overlay is None


def test_observers_follow_mouse_and_code():
    w, seen = MinesweeperWidget(B), []
    w.observe(lambda change: seen.append((change.name, change.new)), ["status", "mines_left"])
    w.game.reveal(1, 1)
    click(w, 2, 2)
    assert seen == [("status", "playing"), ("mines_left", 0), ("status", "won")]


def test_an_observer_may_restart_once_the_player_has_seen_the_end():
    w, on_show = MinesweeperWidget(B), []
    w.observe(lambda _: on_show.append(trait(w)["events"]), "status")
    w.observe(lambda change: change.new == "lost" and w.new_game(), "status")
    click(w, 0, 0)
    assert "reveal" in on_show[0]
    assert w.status == "ready"


def test_level_deal_and_restart_each_replace_the_game():
    w = MinesweeperWidget(flag_mode=True)
    games = [w.game]
    w.level = "Hard"
    games.append(w.game)
    w.deal = "safe"
    games.append(w.game)
    w.new_game()
    assert len({*games, w.game}) == 4
    assert (w.game.level.name, w.game.deal, w.flag_mode) == ("hard", "safe", False)
    games[0].reveal(0, 0)
    assert w.status == "ready"


def test_an_observer_of_the_position_hears_every_move_undo_and_new_game_in_order():
    w, changes = MinesweeperWidget(B), []
    w.observe(lambda change: "F" in str(change.new) and w.game.undo(), "position")
    w.observe(changes.append, "position")
    click(w, 1, 1)
    click(w, 1, 1)
    click(w, 0, 0, "flag")
    w.game.reveal(0, 1)
    w.new_game(B)
    heard = ["".join(change.new.rows[:2]) for change in changes]
    assert heard == ["????1?", "F???1?", "????1?", "?1??1?", "??????"]
    assert [change.old for change in changes[1:]] == [change.new for change in changes[:-1]]
    with pytest.raises(TraitError, match="position"):
        w.position = changes[0].new


def test_a_new_game_is_anything_that_the_first_may_be():
    w, game, position = MinesweeperWidget(), Game("expert"), Position(["1??"], 1)
    for what, level in [("easy", Level(9, 9, 20)), (Level(5, 5, 3), Level(5, 5, 3)), (game, None)]:
        w.new_game(what)
        assert w.level == (level or game.level)
    assert w.game is game
    w.new_game(B)
    assert w.game.board == B
    w.new_game(position)
    with pytest.raises(TypeError, match="level"):
        w.new_game(7)
    assert w.position == position


def test_a_retry_on_a_crowded_level_is_followed_by_new_boards():
    w, codes = MinesweeperWidget(Level(9, 9, 30, crowded=True), seed=1), set()
    click(w, 4, 4)
    start(w, "retry")
    for _ in range(3):
        w.new_game()
        click(w, 4, 4)
        codes.add(w.game.code)
    assert len(codes) == 3


def test_notifications_can_be_held():
    w, seen = MinesweeperWidget("easy"), []
    w.observe(lambda change: seen.append(change.name), ["level", "status"])
    with w.hold_trait_notifications():
        w.level = "hard"
        w.game.reveal(4, 4)
        assert seen == []
    assert (seen, w.status) == (["level", "status"], "playing")


def test_a_paused_widget_saves_a_covered_picture():
    w = MinesweeperWidget(B)
    w.game.reveal(1, 1)
    w.game.pause()
    assert ">1<" not in picture(w)


def test_restarts_leave_one_clock_running(clock):
    w = MinesweeperWidget(Game("easy", clock=clock, seed=1))
    for _ in range(3):
        click(w, 4, 4)
        clock.advance(7)
        w.new_game()
    click(w, 4, 4)
    clock.advance(5)
    assert w.game.elapsed == 5


def test_later_games_follow_from_the_seed():
    def codes(w):
        for _ in range(3):
            w.game.reveal(4, 4)
            yield w.game.code
            w.new_game()

    first, second = (list(codes(MinesweeperWidget("easy", seed=7))) for _ in range(2))
    bare = Game("easy", seed=7)
    bare.reveal(4, 4)
    assert first == second
    assert len(set(first)) == 3
    assert first[0] == bare.code


def test_a_board_too_dense_to_deal_restarts_as_itself():
    dense = Board.from_text("**\n*.")
    w = MinesweeperWidget(dense)
    click(w, 0, 0)
    w.new_game()
    assert (w.status, w.game.board, w.level.mines) == ("ready", dense, 3)


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("level", "nightmare"),
        ("level", None),
        ("deal", "lucky"),
        ("flag_mode", "yes"),
        ("paused", 1),
        ("cell_size", 2),
        ("cell_size", 20.5),
        ("overlay", np.zeros((2, 2))),
        ("overlay", "words"),
        ("overlay", np.full((3, 3), np.inf)),
    ],
)
def test_a_bad_value_is_refused_and_the_game_kept(name, value):
    w = MinesweeperWidget(B)
    game, before = w.game, getattr(w, name)
    with pytest.raises((ValueError, TypeError), match=name):
        setattr(w, name, value)
    assert (w.game, getattr(w, name)) == (game, before)


def test_an_unknown_keyword_is_refused():
    with pytest.raises(TypeError, match="colour"):
        MinesweeperWidget(colour="red")


def test_the_players_pause_outlasts_being_away():
    w = MinesweeperWidget(B)
    click(w, 1, 1)
    switch(w, "inSight", False)
    w.game.flag(0, 0)
    assert (w.paused, w.mines_left) == (True, 0)
    switch(w, "inSight", True)
    assert not w.paused
    w.paused = True
    switch(w, "inSight", False)
    switch(w, "inSight", True)
    assert (w.paused, events(w)[-1][0]) == (True, "pause")


def test_being_away_outlasts_a_pause(clock):
    w = MinesweeperWidget(Game(B, clock=clock))
    click(w, 1, 1)
    switch(w, "inSight", False)
    w.game.pause()
    w.game.resume()
    clock.advance(60)
    assert (w.paused, w.game.elapsed) == (True, 0)


def test_a_position_too_complex_says_so_and_play_goes_on():
    rng = np.random.default_rng(0)
    mines = rng.random((60, 60)) < 0.5
    mines[::2, ::2] = False
    game = Game(Board.from_array(mines))
    for row, col in np.ndindex(30, 30):
        game.reveal(2 * row, 2 * col)
    w = MinesweeperWidget(game, show_probabilities=True)
    assert "too complex" in trait(w, "_shading")["text"]
    click(w, 1, 1, "flag")
    assert w.position[1, 1] == "F"


def test_the_saved_output_is_a_picture_with_no_spoiler():
    pictures = set()
    for text in ("*.*.", "*..*"):
        w = MinesweeperWidget(Board.from_text(text))
        w.game.reveal(0, 0)
        data, _ = w._repr_mimebundle_()
        assert data[WIDGET_VIEW]["model_id"] != w.model_id  # it is the card, with the panel
        pictures.add((picture(w), data["text/plain"]))
    ((svg, text),) = pictures
    assert "Run this cell to play" in svg
    assert text == "<MinesweeperWidget 1x4 with 2 mines: lost>\nRun this cell to play"


def test_every_public_name_exists():
    assert all(getattr(ipymines, name) for name in ipymines.__all__)


@pytest.mark.parametrize(
    ("code", "unwanted"),
    [
        ("from ipymines import Game, Records", "anywidget ipywidgets traitlets pandas numpy"),
        (
            "from ipymines import *; MinesweeperWidget().panel",
            "pandas matplotlib scipy joblib tqdm",
        ),
        ("from ipymines import MinesweeperWidget as W; W()._repr_mimebundle_()", "numpy"),
    ],
)
def test_heavy_libraries_load_only_when_used(code, unwanted):
    command = [sys.executable, "-c", f"{code}\nimport sys; print(*sys.modules)"]
    loaded = subprocess.check_output(command, text=True).split()
    assert "ipymines.play.game" in loaded
    assert set(unwanted.split()).isdisjoint(loaded)


@pytest.mark.parametrize(
    ("level", "options", "deal"),
    [
        ("expert", {}, "no-guess"),
        ("expert", {"seed": 1}, "opening"),
        ("expert", {"deal": "safe"}, "safe"),
        (Level(5, 5, 3), {}, "opening"),
    ],
)
def test_a_named_level_is_no_guess_unless_a_deal_or_seed_is_given(level, options, deal):
    w = MinesweeperWidget(level, **options)
    assert w.deal == w.game.deal == deal


def test_the_default_deal_follows_the_level_and_a_chosen_one_stays():
    w = MinesweeperWidget(Level(5, 5, 3))
    w.level = "easy"
    assert w.game.deal == "no-guess"
    w.deal = "safe"
    w.level = "hard"
    assert w.game.deal == "safe"
