"""`check_board` finds the usual bugs in a student's board."""

import re
from base64 import b64decode
from copy import deepcopy
from types import SimpleNamespace
from xml.etree import ElementTree

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from ipymines import Board, Game, Level, check_board


def student_board():
    """Right in every way: 4 x 5, with mines in two corners."""
    ours = Board.from_text("*....\n.....\n.....\n....*")
    names = "row", "column", "visited", "live", "live_neighbors"
    grid = [
        [SimpleNamespace(**{name: getattr(cell, name) for name in names}) for cell in line]
        for line in ours.grid
    ]
    return SimpleNamespace(grid=grid, difficulty=10)


def wrong_cells(board):
    return [problem.cell for problem in check_board(board).problems]


def drawing(check):
    return ElementTree.fromstring(b64decode(re.search(r'base64,(.*?)"', check._repr_html_())[1]))


@given(st.integers(0, 10**6), st.integers(3, 12), st.integers(3, 12))
def test_the_board_of_a_real_game_has_no_problem(seed, rows, cols):
    game = Game(Level(rows, cols, rows * cols // 7), seed=seed)
    game.reveal(0, 0)
    assert check_board(game.board).problems == []


def test_a_wrong_count_is_marked_and_drawn_as_it_was_at_that_moment():
    board = student_board()
    assert repr(check_board(board)) == "No problems found."
    board.grid[1][1].live_neighbors = 7
    before = deepcopy(board)
    check = check_board(board)
    assert board == before
    board.grid[1][1].live_neighbors = 1
    assert check.problems == [((1, 1), "grid[1][1] touches 1 mine, but its live_neighbors is 7.")]
    [ring] = drawing(check).iterfind("{*}rect[@stroke]")
    assert (ring.get("x"), ring.get("y")) == ("25", "25")
    assert "7" in drawing(check).itertext()


@pytest.mark.parametrize(("count", "wrong"), [(9, []), (0, []), (1, [(0, 0)]), (-1, [(0, 0)])])
def test_a_mine_may_hold_nine_or_its_count(count, wrong):
    board = student_board()
    board.grid[0][0].live_neighbors = count
    assert wrong_cells(board) == wrong


def test_each_kind_of_fault_gets_one_sentence_and_each_cell_a_problem():
    board = student_board()
    for line in board.grid:
        for cell in line:
            cell.live_neighbors = 7
    board.grid[0][1].row = 1
    board.grid[0][1].column = 0
    check = check_board(board)
    assert len(check.problems) == 21
    place, count = repr(check).splitlines()
    assert place == "grid[0][1] has row 1 instead of 0 and column 0 instead of 1."
    assert count.endswith("(19 more cells like this.)")


def test_shared_rows_and_cells_are_reported_without_their_consequences():
    board = student_board()
    board.grid = [board.grid[0]] * 2
    assert wrong_cells(board) == [(1, col) for col in range(5)]
    assert repr(check_board(board)).startswith("grid[1] is the same list as grid[0]")
    board.grid = [[cell] * 2 for cell in board.grid[0][:2]]
    assert wrong_cells(board) == [(0, 1), (1, 1)]
    assert repr(check_board(board)).startswith("grid[0][1] is the same object as grid[0][0]")


def test_the_rows_of_an_array_are_not_taken_for_one_list():
    board = student_board()
    board.grid = np.array(board.grid)
    assert wrong_cells(board) == []


@pytest.mark.parametrize(
    ("difficulty", "message"),
    [
        (6, "No problems"),
        (14, "No problems"),
        (15, "has 2 mines, but a difficulty of 15% asks for 3."),
        (0.1, "asks for 0 or 1."),
        ("easy", "difficulty must be a number from 0 to 100, not 'easy'."),
    ],
)
def test_the_share_of_mines_may_be_rounded_either_way(difficulty, message):
    board = student_board()
    board.difficulty = difficulty
    assert message in repr(check_board(board))
    assert set(wrong_cells(board)) <= {None}


def test_a_flood_is_unfinished_until_every_blank_has_its_neighbours_visited():
    board = student_board()
    for line in board.grid:
        for cell in line:
            cell.visited = not cell.live
    assert wrong_cells(board) == []
    board.grid[0][1].visited = False
    assert wrong_cells(board) == [(0, 2), (1, 2)]
    assert "its neighbour grid[0][1] is not visited" in repr(check_board(board))


def test_what_a_board_lacks_is_named_and_not_made_up():
    check = check_board(
        SimpleNamespace(grid=[[SimpleNamespace(live=True), SimpleNamespace(live=False)]])
    )
    assert check.problems == []
    assert "row, column, visited and live_neighbors" in repr(check)
    assert "has no difficulty" in repr(check)
    assert drawing(check).find("{*}text") is None


@pytest.mark.parametrize("attribute", ["live", "row", "column", "visited", "live_neighbors"])
def test_an_attribute_that_one_cell_lacks_is_a_problem(attribute):
    board = Board.from_text("*..\n...")
    board.grid[0][0] = student_board().grid[0][0]
    delattr(board.grid[0][0], attribute)
    [problem] = check_board(board).problems
    assert "grid[0][0]" in problem.message
    assert attribute in problem.message


def test_a_board_with_no_grid_gets_a_sentence_and_no_picture():
    check = check_board(SimpleNamespace(cells=[]))
    assert "`grid`" in check.problems[0].message
    assert "<img" not in check._repr_html_()


def test_a_class_is_told_from_a_board_that_forgot_its_grid():
    class Board:
        pass

    assert "this Board has no `grid`" in repr(check_board(Board()))
    assert "the class itself has no `grid`" in repr(check_board(Board))


@pytest.mark.parametrize("attribute", ["live", "visited"])
@pytest.mark.parametrize("value", [(False,), "False", lambda: False])
def test_a_value_that_only_looks_false_is_named_in_place_of_its_effects(attribute, value):
    board = student_board()
    setattr(board.grid[1][2], attribute, value)
    [problem] = check_board(board).problems
    assert problem.message.startswith(f"grid[1][2].{attribute} should be True or False")


@pytest.mark.parametrize("kind", [int, np.bool_])
def test_other_forms_of_true_and_false_pass(kind):
    board = student_board()
    for cell in board.grid[0]:
        cell.live = kind(cell.live)
    assert wrong_cells(board) == []


def test_a_students_text_stays_text():
    board = student_board()
    board.grid[1][1].live_neighbors = "<b>"
    check = check_board(board)
    assert "<b>" not in check._repr_html_()
    assert "<b>" in drawing(check).itertext()
