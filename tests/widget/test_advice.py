"""Odds, overlays and hints, as the browser is sent them."""

import json

import numpy as np

from ipymines import Board, Level, MinesweeperWidget, Records, probabilities
from tests.widget.browser_stand_in import click, finish, hint, result, shades, shown, switch, trait

B = Board.from_text("*..\n...\n...")


def test_an_array_shades_covered_cells_of_this_game_only():
    w = MinesweeperWidget(B)
    click(w, 1, 1)
    w.overlay = [[0, 0.5, 1], [0.004, 0.2, 0.996], [np.nan] * 3]
    assert shades(w) == {0: "0", 1: "50", 2: "100", 3: "<1", 5: ">99"}
    w.new_game()
    assert (w.overlay, shades(w)) == (None, {})


def test_the_greatest_floats_are_shaded_from_end_to_end():
    w = MinesweeperWidget(Board.from_text("*.."), overlay=[[-1e308, 0, 1e308]])
    assert [tint for tint, *_ in trait(w, "_shading")["palette"]] == [0, 0.5, 1]


def test_a_function_is_asked_after_each_move_and_in_later_games():
    w = MinesweeperWidget("easy", overlay=lambda p: np.full(p.shape, len(p.covered)))
    for _ in range(2):
        click(w, 4, 4)
        assert set(shades(w).values()) == {str(len(w.game.position.covered))}
        finish(w)
        w.new_game()
    assert list(Records().history().aided) == [True, True]


def test_a_function_that_fails_is_reported_and_play_goes_on():
    w = MinesweeperWidget(B, overlay=lambda position: [1, 2])
    assert "the board's shape (3, 3)" in shown(w)["overlayFailure"]
    click(w, 2, 2)
    assert w.status == "won"


def test_the_odds_and_an_overlay_take_turns():
    w = MinesweeperWidget(B, show_probabilities=True)
    click(w, 1, 1)
    w.overlay = np.full((3, 3), 7)
    assert (shades(w)[0], shown(w)["odds"]) == ("7", False)
    switch(w, "odds", True)
    assert (shades(w)[0], shown(w)["odds"]) == ("12", True)
    switch(w, "odds", False)
    assert shades(w)[0] == "7"


def test_the_common_chance_is_stated_once():
    w = MinesweeperWidget("hard", seed=1, show_probabilities=True)
    click(w, 4, 4)
    position = w.game.position
    near = {
        16 * row + col
        for row, col in position.covered
        if any(position[cell].isdigit() for cell in position.neighbors(row, col))
    }
    assert set(shades(w)) == near
    assert trait(w, "_shading")["common"] == f"{probabilities(position)[29, 15]:.0%}"


def test_on_the_largest_board_a_move_is_small_and_a_flag_sends_no_odds():
    w, sent = MinesweeperWidget(Level(255, 255, 13000), seed=1, show_probabilities=True), []
    w.comm.send = lambda data, **_: sent.append(data.get("state", {}))
    click(w, 128, 128)
    [with_odds] = [message for message in sent if "_shading" in message]
    assert len(json.dumps(with_odds)) < 200_000
    sent.clear()
    click(w, 0, 0, "flag")
    shown(w)
    assert {part for message in sent for part in message} == {"_state"}


def test_any_cell_can_be_asked_about_which_is_an_aid():
    w = MinesweeperWidget(Board.from_text("*.*\n...\n..."))
    click(w, 2, 1)
    found = hint(w, (0, 0))
    assert found["marks"]["0"] == "mine"
    assert found["text"].startswith("(0, 0) is a mine")
    finish(w)
    assert "a hint was used" in result(w)["remark"]
