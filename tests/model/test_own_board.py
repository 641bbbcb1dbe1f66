"""A user's own class serves wherever a Board does."""

from types import SimpleNamespace

import pytest

from ipymines import Board, Game, MinesweeperWidget, board_stats, bots, simulate
from ipymines.console import print_board

LAYOUT = "*..\n...\n..."


def own_board(layout=LAYOUT):
    rows = layout.split()
    return SimpleNamespace(grid=[[SimpleNamespace(live=c == "*") for c in row] for row in rows])


def test_it_is_played_measured_and_simulated():
    board, ours = own_board(), Board.from_text(LAYOUT)
    for game in Game(board), MinesweeperWidget(board).game:
        game.reveal(2, 2)
        assert (game.status, game.board) == ("won", ours)
    assert board_stats(board) == board_stats(ours)
    assert simulate(bots.random, boards=[board], start=(2, 2)).won.all()
    assert board == own_board()


def test_cells_with_no_count_are_printed_with_the_right_one(capsys):
    print_board(own_board())
    theirs = capsys.readouterr().out
    print_board(Board.from_text(LAYOUT))
    assert theirs == capsys.readouterr().out


@pytest.mark.parametrize(
    ("grid", "message"),
    [
        (None, "`grid` must be a list of rows"),
        (own_board().grid[0], "`grid` must be a list of rows"),
        ({(0, 0): SimpleNamespace(live=True)}, "`grid` must be a list of rows"),
        ([], "1 to 255 rows, not 0"),
        (own_board("*.. ..").grid, "row 1 has 2 cells, but row 0 has 3"),
        ([[0, 1]], r"each cell needs `live`, but grid\[0\]\[0\] is 0"),
    ],
)
def test_a_grid_that_is_no_rectangle_of_cells_is_refused(grid, message):
    with pytest.raises((TypeError, ValueError), match=message):
        Game(SimpleNamespace(grid=grid))
