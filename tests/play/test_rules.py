import copy
import pickle
import threading
import time

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from ipymines import Board, Game, Level

B = Board.from_text("*..\n...\n...")


def play(board, *moves):
    game = Game(board)
    for action, *cell in moves:
        getattr(game, action)(*cell)
    return game


def test_a_flood_keeps_a_flag():
    game = play(B, ("flag", 2, 0), ("reveal", 2, 2))
    assert (game.position.rows, game.status) == (("?10", "110", "F00"), "playing")
    game.flag(2, 0)
    game.reveal(2, 0)
    assert game.status == "won"


def test_a_chord_with_no_flag_does_nothing():
    assert play(B, ("reveal", 1, 1), ("chord", 1, 1)).position.rows == ("???", "?1?", "???")


def test_flagging_every_mine_does_not_win():
    game = play(B, ("reveal", 1, 1), ("flag", 0, 0))
    assert (game.status, game.mines_left) == ("playing", 0)


def test_a_chord_reveals_the_other_neighbours():
    assert play(B, ("reveal", 1, 1), ("flag", 0, 0), ("chord", 1, 1)).status == "won"


def test_a_chord_on_a_wrong_flag_loses_and_shows_why():
    game = play(B, ("reveal", 1, 1), ("flag", 0, 1), ("chord", 1, 1))
    assert (game.status, game.position.rows[0], str(game)[:3]) == ("lost", "*F0", "*X0")


def test_too_many_flags_stop_a_chord_and_count_below_zero():
    game = play(B, ("reveal", 1, 1), ("flag", 0, 0), ("flag", 0, 1), ("chord", 1, 1))
    assert (game.position.rows, game.mines_left) == (("FF?", "?1?", "???"), -1)


def test_revealing_or_flagging_an_open_cell_does_nothing():
    game = play(B, ("reveal", 1, 1), ("flag", 0, 0), ("reveal", 1, 1), ("flag", 1, 1))
    assert (game.position.rows, len(game.moves)) == (("F??", "?1?", "???"), 2)


def test_a_reveal_on_a_flag_does_not_deal():
    game = play("easy", ("flag", 0, 0), ("reveal", 0, 0))
    assert (game.status, game.code, game.mines_left) == ("ready", None, 19)


@pytest.mark.parametrize(("cell", "status", "left"), [((2, 2), "won", 0), ((0, 0), "lost", 1)])
def test_moves_do_nothing_after_the_end(cell, status, left):
    game = play(B, ("reveal", *cell))
    position = game.position
    for move in (game.flag, game.reveal, game.chord):
        move(0, 0)
        move(1, 1)
    assert (game.position, game.status, game.mines_left) == (position, status, left)


def test_the_largest_flood_needs_no_recursion():
    board = Board(255)
    board.grid[0][0].live = True
    assert play(board, ("reveal", 254, 254)).status == "won"


def test_a_game_runs_on_its_own_copy_of_the_board():
    board = Board.from_text("*..")
    board.grid[0][2].visited = True
    game = play(board, ("reveal", 0, 1))
    assert [cell.visited for cell in game.board.grid[0]] == [False, True, False]
    assert [cell.visited for cell in board.grid[0]] == [False, False, True]


@pytest.mark.parametrize("cell", [(-1, 0), (0, -1), (3, 0), (0, 3)])
@pytest.mark.parametrize("action", ["reveal", "flag", "chord"])
def test_a_cell_off_the_board_is_an_index_error(action, cell):
    with pytest.raises(IndexError, match="0 to 2"):
        play(B, (action, *cell))


def test_numpy_integers_are_integers_and_floats_are_not():
    assert play(B, ("reveal", np.int8(2), np.uint64(2))).status == "won"
    with pytest.raises(TypeError, match="whole number"):
        play(B, ("reveal", 1.0, 1))


@pytest.mark.parametrize(
    "arguments", [{"deal": "lucky"}, {"seed": -1}, {"seed": "x"}, {"clock": 3}, {"mines": 3}]
)
def test_bad_arguments_are_refused(arguments):
    with pytest.raises((ValueError, TypeError), match=next(iter(arguments))):
        Game("easy", **arguments)


def test_undo_takes_back_a_fatal_move():
    game = play(B, ("reveal", 1, 1), ("reveal", 0, 0), ("undo",))
    assert (game.status, game.position.rows) == ("playing", ("???", "?1?", "???"))


def test_undoing_the_first_reveal_keeps_the_mines():
    game = play("easy", ("reveal", 4, 4))
    code = game.code
    game.undo()
    game.undo()
    assert (game.status, game.start, game.code) == ("ready", (4, 4), code)


@pytest.mark.parametrize(
    "clone", [copy.copy, copy.deepcopy, lambda game: pickle.loads(pickle.dumps(game))]
)
def test_a_copy_plays_on_alone(clone):
    game = play(B, ("reveal", 1, 1))
    twin = clone(game)
    twin.reveal(2, 2)
    assert (twin.status, game.status) == ("won", "playing")


def test_a_chord_on_a_blank_opens_what_a_flag_kept_from_the_flood():
    board = Board.from_text("....\n....\n...*")
    game = play(board, ("flag", 0, 1), ("reveal", 0, 0), ("chord", 0, 0))
    assert game.position[0, 1] == "F"
    game.flag(0, 1)
    game.chord(0, 0)
    assert game.status == "won"


def test_threads_that_meet_in_mid_move_lose_no_move():
    def clock():  # a move reads it, and so lets the other threads in
        time.sleep(0)
        return 0.0

    game = Game(Board.from_text("\n".join(["*." * 20] * 8)), clock=clock)
    game.reveal(0, 1)

    def flag_row(row):
        for col in range(40):
            game.flag(row, col)

    threads = [threading.Thread(target=flag_row, args=[row]) for row in range(1, 8)]
    [thread.start() for thread in threads]
    [thread.join() for thread in threads]
    assert (game.position.rows[1:], len(game.moves)) == (("F" * 40,) * 7, 281)


MOVES = st.tuples(
    st.sampled_from(["reveal", "flag", "chord"]), st.integers(0, 4), st.integers(0, 5)
)


@given(st.integers(0, 2**70), st.lists(MOVES, max_size=40))
def test_any_play_keeps_the_rules_and_can_be_undone(seed, moves):
    game = Game(Level(5, 6, 5), seed=seed)
    positions = [game.position]
    for action, *cell in moves:
        before = game.position
        getattr(game, action)(*cell)
        if game.position != before:
            positions.append(game.position)
        if action != "flag":
            assert str(game.position).count("F") == str(before).count("F")

    shown, mines = game.position, str(game.board).split()
    for row, col in np.ndindex(5, 6):
        near = sum(mines[r][c] == "*" for r, c in shown.neighbors(row, col))
        truth = "*" if mines[row][col] == "*" else str(near)
        assert shown[row, col] in ([truth] if game.board.grid[row][col].visited else "?F")
    assert (game.status == "won") == (
        sum(map(str.isdigit, str(shown))) == 25 and "*" not in str(shown)
    )
    assert (game.status == "lost") == ("*" in str(shown))

    for position in reversed(positions):
        assert game.position == position
        game.undo()


def test_an_edit_of_the_games_board_changes_nothing_until_that_board_is_played():
    game = Game(Board.from_text("*..\n...\n..*"))
    game.board.grid[0][0].live = False
    edited = Game(game.board)
    game.reveal(0, 0)
    edited.reveal(0, 0)
    assert (game.status, edited.status) == ("lost", "won")


def test_a_set_is_no_cell():
    with pytest.raises(TypeError, match="start must be a"):
        Game.from_moves(B, [], start={2, 1})
