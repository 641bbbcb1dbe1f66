import subprocess
import sys
from xml.etree import ElementTree

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ipymines import Board, Cell, Game, Position


def test_a_new_cell_and_its_fields():
    cell = Cell()
    assert cell == Cell(row=-1, column=-1, visited=False, live=False, live_neighbors=0)
    cell.row, cell.live = 3, True
    assert (cell.row, cell.live) == (3, True)


def test_a_board_has_a_cell_at_each_place():
    board = Board(3)
    assert (board.size, board.difficulty, board.mines) == (3, 15, 0)
    assert [(cell.row, cell.column) for cell in board.grid[1]] == [(1, 0), (1, 1), (1, 2)]
    assert Board(2, 5).shape == (2, 5)


@given(st.integers(1, 20), st.integers(0, 100))
def test_each_laying_has_exactly_the_share(size, difficulty):
    board = Board(size)
    board.difficulty = difficulty
    for seed in range(2):
        board.setup_live_neighbors(seed)
        assert str(board).count("*") == size * size * difficulty // 100


def test_a_seed_repeats_the_laying_and_no_seed_does_not():
    def laid(seed):
        board = Board(12)
        board.setup_live_neighbors(seed)
        return board

    assert laid(1) == laid(1) != laid(2)
    assert laid(None) != laid(None)


@pytest.mark.parametrize("value", [-1, 101, float("nan"), "15", None, True])
def test_a_bad_difficulty_is_refused_and_changes_nothing(value):
    board = Board(3)
    with pytest.raises((ValueError, TypeError), match="0 to 100"):
        board.difficulty = value
    assert board.difficulty == 15


def test_clues_count_mines_set_by_hand():
    board = Board(3)
    board.grid[0][0].live = board.grid[1][1].live = True
    board.calculate_live_neighbors()
    clues = [[cell.live_neighbors for cell in line] for line in board.grid]
    assert clues == [[9, 2, 1], [2, 9, 1], [1, 1, 1]]


def test_a_position_answers_questions():
    position = Position.from_text("?1\nF2\n?1", mines=2)
    assert (position.shape, position[1, 0], position.covered) == ((3, 2), "F", [(0, 0), (2, 0)])
    assert position.neighbors(0, 0) == [(0, 1), (1, 0), (1, 1)]
    with pytest.raises(IndexError):
        position[-1, 0]


def test_each_prints_as_text_and_displays_as_a_picture():
    board = Board.from_text("*.\n..")
    game = Game(board)
    game.reveal(1, 1)
    assert (str(board), str(game), str(game.position)) == ("*.\n..", "??\n?1", "??\n?1")
    for thing, clues in [(board, "111"), (game, "1"), (game.position, "1")]:
        assert "".join(ElementTree.fromstring(thing._repr_svg_()).itertext()) == clues


def test_a_running_game_looks_the_same_wherever_its_mines_are():
    games = [Game(Board.from_text(text)) for text in ("*.\n..", ".*\n..")]
    for game in games:
        game.reveal(1, 1)
    assert len({(repr(game), game._repr_svg_()) for game in games}) == 1


def test_playing_loads_neither_numpy_nor_the_text_readers():
    code = "import sys, ipymines; ipymines.Game().reveal(0, 0); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert "ipymines.model.position" in loaded
    assert not {"numpy", "ipymines.model.formats.alphabets"}.intersection(loaded)
