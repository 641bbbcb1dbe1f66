"""A user's own class serves wherever a Board does."""

from types import SimpleNamespace
from xml.etree import ElementTree

import pytest
from matplotlib.figure import Figure

from ipymines import Board, Game, MinesweeperWidget, board_stats, bots, console, plots, simulate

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


def test_every_other_way_in_takes_it():
    board = own_board()
    widget = MinesweeperWidget("easy")
    widget.new_game(board)
    games = [
        widget.game,
        Game.from_moves(board, []),
        console.play(board, input=["2 2"]),
    ]
    assert [game.board for game in games] == [Board.from_text(LAYOUT)] * 3
    assert plots.regions(board, ax=Figure().subplots()).get_title().startswith("3BV 1:")
    plot = plots.bbbv(Game(board).level, board, ax=Figure().subplots())
    assert plot.get_legend().texts[0].get_text().startswith("This board: 3BV 1;")


@pytest.mark.parametrize("count", [7, 9, 12, -1, None])
def test_a_wrong_count_is_printed_and_drawn_as_it_is(count, capsys):
    ours = Board.from_text("*.")
    for board in own_board("*."), ours:
        board.grid[0][1].live_neighbors = count
        board.grid[0][1].visited = True
        console.print_board(board)
        console.print_board_during_game(board)
        printed = capsys.readouterr().out.replace(" ", "")
        assert f"|*|{count}|" in printed
        assert f"|?|{count}|" in printed
    assert list(ElementTree.fromstring(ours.draw().svg).itertext()) == [str(count)]


def test_cells_with_no_count_are_printed_with_the_right_one(capsys):
    console.print_board(own_board())
    theirs = capsys.readouterr().out
    console.print_board(Board.from_text(LAYOUT))
    assert theirs == capsys.readouterr().out


@pytest.mark.parametrize(
    ("grid", "message"),
    [
        (None, "`grid` must be a list of rows"),
        (own_board().grid[0], "`grid` must be a list of rows"),
        ({(0, 0): SimpleNamespace(live=True)}, "`grid` must be a list of rows"),
        ([], "1 to 255 rows, not 0"),
        (own_board("*.. ..").grid, "row 1 has 2 cells, but row 0 has 3"),
        ([[0, 1]], r"no `live` in grid\[0\]\[0\], which is 0"),
    ],
)
def test_a_grid_that_is_no_rectangle_of_cells_is_refused(grid, message):
    with pytest.raises((TypeError, ValueError), match=message):
        Game(SimpleNamespace(grid=grid))
