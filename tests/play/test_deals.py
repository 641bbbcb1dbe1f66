from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ipymines import Board, Game, Level

# These may never change: a seed deals the same board, and a code opens, in every release.
SEED_7 = {
    "safe": (
        "....*.*.* .*.*..... ........* ......*.. ....*.... *.......* ......... ......... ........."
    ),
    "opening": (
        ".......*. **...*... ......... .....*... ..*...... *..**.... ..*...... ......... ........."
    ),
}
FIRST_FORMAT_CODE = "ms1beeqeaybmiaabaqeycaaaaaart6wbuy"


def dealt(level, cell, **options):
    game = Game(level, **options)
    game.reveal(*cell)
    return game


@pytest.mark.parametrize("deal", SEED_7)
def test_a_seed_deals_the_same_board_for_good(deal):
    assert str(dealt("beginner", (2, 3), seed=7, deal=deal).board).split() == SEED_7[deal].split()


@given(st.integers(0, 2**64), st.integers(0, 8), st.integers(0, 8))
def test_the_first_reveal_is_safe_and_by_default_an_opening(seed, row, col):
    safe, opening = (dealt("easy", (row, col), seed=seed, deal=deal) for deal in ("safe", None))
    assert safe.position[row, col].isdigit()
    assert opening.position[row, col] == "0"
    assert safe.board.mines == opening.board.mines == 20


def test_an_opening_that_cannot_fit_deals_as_safe():
    game = dealt(Level(3, 3, 2), (1, 1), seed=1)
    assert (game.position[1, 1], game.board.mines) == ("2", 2)
    assert game.board == dealt(Level(3, 3, 2), (1, 1), seed=1, deal="safe").board


@pytest.mark.parametrize(("deal", "layouts"), [("safe", 36), ("opening", 15)])
def test_every_allowed_layout_is_equally_likely(deal, layouts):
    boards = (dealt(Level(2, 5, 2), (0, 0), seed=seed, deal=deal).board for seed in range(3600))
    counts, mean = Counter(map(str, boards)), 3600 / layouts
    assert len(counts) == layouts
    assert all(abs(count - mean) < 4 * mean**0.5 for count in counts.values())


def test_a_code_gives_the_same_board_ready_to_play():
    game = Game.from_code(FIRST_FORMAT_CODE)
    assert str(game.board).split() == SEED_7["opening"].split()
    assert (game.status, game.start, game.code) == ("ready", (2, 3), FIRST_FORMAT_CODE)


def test_a_given_board_has_no_free_click_and_its_code_promises_only_a_safe_one():
    board = Board.from_text("*..")
    lost, lucky = dealt(board, (0, 0)), dealt(board, (0, 1))
    assert lost.status == "lost"
    assert (Game.from_code(lost.code).start, Game.from_code(lucky.code).start) == (None, (0, 1))


def test_there_is_no_code_before_the_deal():
    with pytest.raises(TypeError, match="first reveal"):
        Game.from_code(Game().code)


@pytest.mark.parametrize("deal", ["safe", "opening", "no-guess"])
@pytest.mark.parametrize("mines", [0, 30, 72, 80])
def test_every_deal_takes_a_crowded_level(deal, mines):
    game = Game(Level(9, 9, mines, crowded=True), seed=1, deal=deal)
    game.reveal(4, 4)
    assert (game.status != "lost", game.board.mines) == (True, mines)
    assert Game(Game(game.board).level).level == game.level


def test_a_level_with_no_safe_cell_cannot_be_dealt():
    with pytest.raises(ValueError, match="no cell is safe"):
        Game(Level(2, 2, 4, crowded=True))
