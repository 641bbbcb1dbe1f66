"""Part of a position, laid on a larger board."""

from random import Random

import pytest

from ipymines import Game, ImpossiblePosition, Level, Position, probabilities

SMALL = Level(4, 6, 5)


def test_a_crop_is_centred_or_laid_where_it_is_told():
    assert Position.from_text("1?\n2F", within=SMALL) == Position(
        ["??????", "??1???", "??2F??", "??????"], 5
    )
    assert Position.from_text("1?\n2F", 5, within=SMALL, at=(2, 4)) == Position(
        ["??????", "??????", "????1?", "????2F"], 5
    )


def test_a_saved_crop_s_own_mine_count_gives_way_to_the_level_s(tmp_path):
    Position(["1?", "1?"], 1).save(tmp_path / "crop.mine")
    position = Position.load(tmp_path / "crop.mine", within="expert", at=(0, 0))
    assert (position.shape, position.mines, position.rows[1][:3]) == ((16, 30), 99, "1??")


def test_a_crop_s_edge_is_no_wall():
    with pytest.raises(ImpossiblePosition, match="within="):
        probabilities(Position.from_text("3?", 1))
    assert probabilities(Position.from_text("3?", within="expert"))[7, 15] == pytest.approx(3 / 8)


@pytest.mark.parametrize(
    ("options", "error", "message"),
    [
        ({"within": "expert", "mines": 3}, ValueError, "99 mines, not 3"),
        ({"at": (0, 0), "mines": 1}, ValueError, "within="),
        ({"within": Level(1, 9, 1)}, ValueError, "no room"),
        ({"within": Level(3, 9, 1)}, ValueError, "one wall or the opposite one"),
        ({"within": SMALL, "at": (3, 0)}, ValueError, r"no further in than \(2, 4\)"),
        ({"within": SMALL, "at": (-1, 0)}, IndexError, "off the board"),
        ({"within": SMALL, "at": 3}, TypeError, r"\(row, col\)"),
        ({"within": (9, 9)}, TypeError, "a level is a name"),
    ],
)
def test_a_crop_that_cannot_be_laid_is_refused(options, error, message):
    with pytest.raises(error, match=message):
        Position.from_text("1?\n1?", **options)


@pytest.mark.parametrize("seed", range(10))
def test_no_crop_of_a_real_game_is_impossible_or_hides_a_mine(seed):
    game, rng = Game("expert", seed=seed), Random(seed)
    game.reveal(0, 0)
    mines = game.board.to_array()
    for cell in rng.sample(game.position.covered, 200):
        if not mines[cell]:
            game.reveal(*cell)
    for top, left in (0, 0), (11, 25), (0, 9), (rng.randrange(12), rng.randrange(26)):
        text = "\n".join(row[left : left + 5] for row in game.position.rows[top : top + 5])
        real = mines[top : top + 5, left : left + 5]
        for at, (row, col) in ((top, left), (top, left)), (None, (5, 12)):
            odds = probabilities(Position.from_text(text, within="expert", at=at))
            odds = odds[row : row + 5, col : col + 5]
            assert (odds[real] > 0).all()
            assert (odds[~real] < 1).all()
