import subprocess
import sys

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from ipymines import DealFailed, Game, Level, probabilities
from ipymines.model.level import LEVELS


def dealt(level, start, seed, deal="no-guess"):
    game = Game(level, seed=seed, deal=deal)
    game.reveal(*start)
    return game


def clears_without_guessing(game):
    """Play only cells of probability 0, by the exact solver, which the dealer does not use."""
    while not game.is_over:
        position = game.position
        odds = probabilities(position)
        safe = [cell for cell in position.covered if odds[cell] == 0]
        if not safe:
            return False
        for cell in safe:
            game.reveal(*cell)
    return game.status == "won"


def mines_in(game):
    return np.array([[cell.live for cell in line] for line in game.board.grid])


@st.composite
def levels_and_starts(draw):
    rows, cols = draw(st.integers(3, 14)), draw(st.integers(4, 14))
    most = (rows * cols - 1) // 4
    level = Level(rows, cols, most - draw(st.integers(0, most - 1)))
    return level, (draw(st.integers(0, rows - 1)), draw(st.integers(0, cols - 1)))


@pytest.mark.parametrize("level", LEVELS.values(), ids=LEVELS)
def test_named_levels_need_no_guess_from_corner_edge_or_centre(level):
    for start in [(0, 0), (0, level.cols // 2), (level.rows // 2, level.cols // 2)]:
        for seed in range(5):
            game = dealt(level, start, seed)
            assert game.board.mines == level.mines
            assert game.position[start] == "0"
            assert clears_without_guessing(game)


def test_the_check_catches_boards_that_need_a_guess():
    games = [dealt("medium", (8, 8), seed, "opening") for seed in range(10)]
    assert sum(map(clears_without_guessing, games)) <= 2


@given(levels_and_starts(), st.integers(0, 2**32))
def test_custom_levels_need_no_guess(level_and_start, seed):
    level, start = level_and_start
    game = dealt(level, start, seed)
    assert game.board.mines == level.mines
    assert game.position[start] == "0"
    assert clears_without_guessing(game)


def test_small_crowded_boards_never_get_caught_in_their_endgame():
    for seed in range(400):
        assert clears_without_guessing(dealt(Level(5, 5, 6), (2, 2), seed))


@pytest.mark.parametrize(
    ("level", "start"),
    [
        (Level(1, 5, 1), (0, 2)),
        (Level(1, 255, 63), (0, 100)),
        (Level(255, 1, 63), (254, 0)),
        (Level(2, 40, 18), (1, 20)),
        (Level(40, 2, 18), (0, 0)),
        (Level(3, 3, 2), (0, 0)),
        (Level(3, 3, 2), (0, 1)),
        (Level(3, 100, 74), (1, 50)),
        (Level(50, 50, 500), (25, 25)),
    ],
    ids=str,
)
def test_odd_shapes(level, start):
    game = dealt(level, start, seed=1)
    assert game.board.mines == level.mines
    assert clears_without_guessing(game)


def test_the_largest_board():
    game = dealt(Level(255, 255, 6500), (0, 0), seed=0)
    assert game.board.mines == 6500
    assert clears_without_guessing(game)


@pytest.mark.parametrize(
    ("level", "start"),
    [
        (Level(3, 3, 1), (1, 1)),  # no room for an opening
        (Level(2, 3, 1), (0, 1)),
        (Level(2, 20, 5), (0, 0)),  # some column has one mine, and no clue can say in which row
    ],
    ids=str,
)
def test_an_impossible_deal_says_so_and_leaves_the_game_ready(level, start):
    game = Game(level, deal="no-guess")
    game.flag(1, 2)
    with pytest.raises(DealFailed, match=f"{level}.*try another cell"):
        game.reveal(*start)
    assert (game.status, game.code, game.board.mines, game.elapsed) == ("ready", None, 0, 0)
    assert game.position[1, 2] == "F"


def test_another_cell_may_succeed_after_a_failure():
    game = Game(Level(3, 3, 2), seed=0, deal="no-guess")
    with pytest.raises(DealFailed):
        game.reveal(1, 1)
    game.reveal(0, 0)
    assert clears_without_guessing(game)


def test_a_seed_repeats_its_board_and_no_other():
    codes = [dealt("hard", (3, 3), seed).code for seed in (5, 5, 6, None, None)]
    assert codes[0] == codes[1]
    assert len(set(codes)) == 4


def test_mines_do_not_pile_up_far_from_the_start():
    share = np.mean([mines_in(dealt("medium", (0, 0), seed)) for seed in range(300)], axis=0)
    distance = np.indices(share.shape).max(axis=0)
    near, far = share[(distance > 1) & (distance < 8)].mean(), share[distance >= 14].mean()
    assert abs(far - near) < 0.02


def test_dealing_does_not_load_numpy():
    script = (
        "import sys, ipymines; ipymines.Game(deal='no-guess').reveal(0, 0);"
        "sys.exit('numpy' in sys.modules)"
    )
    subprocess.run([sys.executable, "-c", script], check=True)
