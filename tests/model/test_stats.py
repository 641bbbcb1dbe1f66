import pytest
from hypothesis import given
from hypothesis import strategies as st

from ipymines import Board, Game, board_stats
from ipymines.model.stats import regions_of

layouts = st.integers(1, 9).flatmap(
    lambda cols: st.lists(
        st.lists(st.sampled_from("....*"), min_size=cols, max_size=cols).map("".join),
        min_size=1,
        max_size=9,
    )
)


def board_of(rows):
    return Board.from_text("\n".join(rows))


def test_matches_the_reference_boards(reference):
    boards = reference("boards.jsonl")
    assert boards
    for line in boards:
        assert board_stats(board_of(line["rows"])) == (
            line["bbbv"],
            line["openings"],
            line["islands"],
        )


@pytest.mark.parametrize(
    ("text", "bbbv", "openings", "islands"),
    [
        ("...\n...\n...", 1, 1, 0),
        ("**\n**", 0, 0, 0),
        ("...\n.*.\n...", 8, 0, 1),
        ("*..\n...\n...", 1, 1, 0),
        ("..*..", 2, 2, 0),
        (".*.*.", 3, 0, 3),
        (".*\n*.", 2, 0, 1),  # an island joins across a corner
        ("...*\n....\n....\n*...", 1, 1, 0),  # and so does an opening
        (".*..\n**..\n....", 4, 1, 2),
    ],
)
def test_boards_counted_by_hand(text, bbbv, openings, islands):
    stats = board_stats(Board.from_text(text))
    assert (stats.bbbv, stats.openings, stats.islands) == (bbbv, openings, islands)


@given(layouts)
def test_every_3bv_click_is_needed_and_together_they_win(rows):
    board = board_of(rows)
    game = Game(board)
    for cells in regions_of(board).clicks:
        game.reveal(*cells[-1])
    assert len(game.moves) == board_stats(board).bbbv
    assert len(game.position.covered) == board.mines


@given(layouts)
def test_turning_a_board_changes_nothing(rows):
    turned = ["".join(column) for column in zip(*reversed(rows), strict=True)]
    assert board_stats(board_of(turned)) == board_stats(board_of(rows))


def test_mines_set_by_hand_count_without_recalculating():
    board = Board(3)
    board.grid[1][1].live = True
    assert board_stats(board) == (8, 0, 1)


def test_the_largest_opening():
    assert board_stats(Board(255)) == (1, 1, 0)


def test_a_game_is_refused_with_advice():
    with pytest.raises(TypeError, match=r"such as game\.board, but this Game"):
        board_stats(Game())
