import dataclasses

import numpy as np
import pytest

from ipymines import Game, Level


@pytest.mark.parametrize(
    ("name", "numbers"),
    [
        ("easy", (9, 9, 20)),
        ("Medium", (16, 16, 63)),
        ("HARD", (30, 16, 119)),
        ("beginner", (9, 9, 10)),
        ("intermediate", (16, 16, 40)),
        ("expert", (16, 30, 99)),
    ],
)
def test_named_levels(name, numbers):
    assert Game(name).level == Level(*numbers)
    assert Level(*numbers).name == name.lower()


def test_the_default_is_medium():
    assert Game().level.name == "medium"


@pytest.mark.parametrize(
    ("numbers", "message"),
    [
        ((16, 16, 64), "at most 63"),
        ((9, 9, 21), "at most 20"),
        ((9, 9, 0), "at least 1 mine"),
        ((2, 2, 1), "at least 5 cells"),
        ((256, 9, 1), "1 to 255 rows"),
        ((9, -1, 1), "1 to 255 columns"),
    ],
)
def test_a_refusal_says_what_fits(numbers, message):
    with pytest.raises(ValueError, match=message):
        Level(*numbers)


@pytest.mark.parametrize("value", [9.0, "9", True, None, np.True_, np.array([9, 9])])
def test_only_whole_numbers_serve(value):
    with pytest.raises(TypeError, match="rows must be a whole number"):
        Level(value, 9, 1)


def test_small_numpy_integers_do_not_overflow():
    level = Level(np.uint8(200), np.uint8(200), np.int16(9000))
    assert repr(level) == "Level(rows=200, cols=200, mines=9000)"


def test_an_unknown_name_lists_the_known_ones():
    with pytest.raises(ValueError, match="easy, medium, hard"):
        Game("nightmare")


@pytest.mark.parametrize("mines", [0, 21, 81])
def test_a_crowded_level_takes_any_number_of_mines_and_says_so(mines):
    level = Level(9, 9, mines, crowded=True)
    assert (level.crowded, eval(repr(level))) == (True, level)


def test_crowded_is_a_permission_and_no_part_of_a_level():
    level = Level(9, 9, 10, crowded=True)
    assert (level, level.name, level.crowded) == (Level(9, 9, 10), "beginner", False)
    with pytest.raises(ValueError, match="0 to 81 mines"):
        Level(9, 9, 82, crowded=True)


def test_a_subclass_is_checked_and_dealt_like_any_level():
    Mine = dataclasses.make_dataclass("Mine", [], bases=(Level,), frozen=True)  # noqa: N806
    assert Game(Mine(9, 9, 10)).level.name == "beginner"
    with pytest.raises(ValueError, match="0 to 81 mines"):
        Game(Mine(9, 9, 1000))
