"""The browser's dealer, and Python as its referee."""

import shutil
from collections import Counter
from math import comb

import numpy as np
import pytest
from scipy.stats import chisquare

from ipymines import Board, Game, Level, board_stats
from ipymines.model.level import LEVELS
from ipymines.play.dealing import check_dealt, deal_mines
from tests.frontend.dealer import browser_deals
from tests.play.test_no_guess import clears_without_guessing


@pytest.fixture(autouse=True)
def node(missing):
    if not shutil.which("node"):
        missing("no Node")


def layouts(level, deal, start, times):
    return [dealt.mines for dealt in browser_deals(level, deal, start, times)]


def array_of(level, mines):
    array = np.zeros(level.shape, bool)
    array[tuple(zip(*mines, strict=True))] = True
    return array


def solver_clears(level, mines, start):
    game = Game(Board.from_array(array_of(level, mines)))
    game.reveal(*start)
    return clears_without_guessing(game)


@pytest.mark.parametrize(
    ("level", "deal", "start", "clear"),
    [
        (Level(3, 3, 2), "safe", (1, 1), 1),
        (Level(3, 4, 2), "opening", (0, 0), 4),
        (Level(4, 4, 3), "opening", (1, 3), 6),
        (Level(3, 3, 2), "opening", (1, 1), 1),  # no opening fits
    ],
)
def test_every_layout_that_keeps_the_promise_is_equally_likely(level, deal, start, clear):
    counts = Counter(layouts(level, deal, start, 20_000))
    for mines in counts:
        check_dealt(level, deal, start, mines)
    assert len(counts) == comb(level.rows * level.cols - clear, level.mines)
    assert chisquare(list(counts.values())).pvalue > 0.001


@pytest.mark.parametrize("level", LEVELS.values(), ids=LEVELS)
def test_python_accepts_every_no_guess_board_of_a_named_level(level):
    for start in [(0, 0), (0, level.cols // 2), (level.rows // 2, level.cols // 2)]:
        boards = layouts(level, "no-guess", start, 120)
        assert len(set(boards)) == 120
        for mines in boards:
            check_dealt(level, "no-guess", start, mines)
        assert solver_clears(level, boards[0], start)


@pytest.mark.parametrize(
    "size", [(5, 5, 6), (1, 255, 63), (255, 1, 63), (2, 40, 18), (40, 2, 18), (3, 3, 8), (9, 9, 50)]
)
def test_python_accepts_small_thin_and_crowded_boards(size):
    level = Level(*size, crowded=True)
    for mines in layouts(level, "no-guess", (0, 0), 20):
        check_dealt(level, "no-guess", (0, 0), mines)
        assert solver_clears(level, mines, (0, 0))


def test_python_refuses_a_board_that_needs_a_guess():
    level, start = LEVELS["easy"], (4, 4)
    boards = layouts(level, "opening", start, 40)
    guesses = [mines for mines in boards if not solver_clears(level, mines, start)]
    assert len(guesses) > 20
    for mines in guesses:
        with pytest.raises(ValueError, match="break the promise of the no-guess deal"):
            check_dealt(level, "no-guess", start, mines)


@pytest.mark.parametrize(
    ("level", "start"), [(Level(3, 3, 2), (1, 1)), (Level(2, 255, 127), (0, 0))]
)
def test_a_level_that_cannot_be_dealt_is_given_up(level, start):
    assert layouts(level, "no-guess", start, 1) == [None]


def test_only_very_large_no_guess_boards_are_left_to_python():
    largest = Level(64, 64, 1023)
    [mines] = layouts(largest, "no-guess", (0, 0), 1)
    check_dealt(largest, "no-guess", (0, 0), mines)
    assert layouts(Level(64, 65, 100), "no-guess", (0, 0), 1) == []
    assert len(layouts(Level(255, 255, 100), "opening", (0, 0), 1)) == 1


def test_no_guess_boards_are_biased_no_more_than_pythons():
    level, start, times = LEVELS["easy"], (0, 0), 400

    def figures(boards):
        arrays = [array_of(level, mines) for mines in boards]
        return np.array(
            [[a[:4, :4].sum(), a[5:, 5:].sum(), *board_stats(Board.from_array(a))] for a in arrays]
        )

    ours = figures(layouts(level, "no-guess", start, times))
    pythons = figures(deal_mines(level, "no-guess", start, seed) for seed in range(times))
    standard_error = np.sqrt((ours.var(0) + pythons.var(0)) / times)
    assert np.all(abs(ours.mean(0) - pythons.mean(0)) < 3.5 * standard_error)
