from collections import Counter
from math import sqrt
from random import Random

import pytest
from hypothesis import given, settings

from ipymines import Game, ImpossiblePosition, Position, TooComplex
from ipymines.model.grid import places
from ipymines.solver.counting.random_layout import draw_layout
from tests.solver.brute_force import fits, layouts, positions, scattered, tangle


@settings(max_examples=150)
@given(positions())
def test_a_drawn_layout_fits(position):
    mines = draw_layout(position, Random(0))
    assert mines == sorted(set(mines))
    assert frozenset(mines) in layouts(position)


@pytest.mark.parametrize(
    ("text", "mines"),
    [("?1?2? ????? ?????", 4), ("?1?1???1?1?F?", 4), ("*2??1? ??????", 3), ("??? ???", 2)],
    ids=["boxes", "two components", "a mine went off", "no clues"],
)
def test_every_layout_is_as_likely_as_any_other(text, mines):
    position, rng, each = Position(text.split(), mines), Random(1), 40
    possible = layouts(position)
    drawn = Counter(frozenset(draw_layout(position, rng)) for _ in range(each * len(possible)))
    assert set(drawn) == set(possible)
    chi_squared = sum((count - each) ** 2 / each for count in drawn.values())
    assert chi_squared < len(possible) + 4 * sqrt(2 * len(possible))


def test_the_largest_board_is_drawn_and_a_seed_repeats_it():
    position = Position(["?1?2?" + "?" * 250, *["?" * 255] * 254], 16_000)
    mines = draw_layout(position, Random(2))
    assert len(set(mines)) == 16_000
    assert fits(position, set(mines), [(0, 1), (0, 3)])
    assert mines == draw_layout(position, Random(2))


def test_a_dense_board_is_drawn():
    _, position = scattered((30, 30), mines=220, clues=250)
    mines = set(draw_layout(position, Random(3)))
    assert len(mines) == 220
    clues = [cell for cell in places(position.shape) if position[cell].isdigit()]
    assert fits(position, mines, clues)
    assert mines.isdisjoint(clues)


def test_a_position_without_odds_has_no_layout():
    with pytest.raises(ImpossiblePosition):
        draw_layout(Position(["?3?"], 2), Random(0))
    with pytest.raises(TooComplex):
        draw_layout(tangle((5, 255))[1], Random(0))
    with pytest.raises(TypeError, match=r"game\.position"):
        draw_layout(Game(), Random(0))
