import numpy as np
import pytest
from PIL import Image, ImageSequence

from ipymines import Board, Game, Level, review

BOARD = Board.from_text("*........\n.*.......")
MOVES = [("reveal", 0, 8, 0), ("flag", 0, 0, 0.5), ("reveal", 1, 0, 0.51), ("reveal", 1, 1, 60)]


def frames_of(a_review, path):
    a_review.save_gif(path)
    with Image.open(path) as gif:
        return [
            (np.asarray(frame.convert("RGB"), int), frame.info["duration"])
            for frame in ImageSequence.Iterator(gif)
        ]


def test_each_move_lasts_as_long_as_it_did_within_limits(tmp_path):
    frames = frames_of(review(Game.from_moves(BOARD, MOVES)), tmp_path / "game.gif")
    assert [milliseconds for _, milliseconds in frames] == [600, 500, 100, 2000, 3000]


def test_the_frames_show_the_game_as_it_was_when_reviewed(tmp_path):
    game = Game.from_moves(BOARD, MOVES)
    a_review = review(game)
    game.undo()
    images = [image for image, _ in frames_of(a_review, tmp_path / "game.gif")]

    def is_red(image, row, col):
        cell = image[24 * (row + 1) :, 24 * col :][:24, :24]
        return bool((cell[..., 0] - cell[..., 2] > 100).any())

    assert [is_red(image, 0, 0) for image in images] == [False, False, True, True, True]  # the flag
    assert [is_red(image, 1, 1) for image in images] == [False, False, False, False, True]
    assert len({image[:24].tobytes() for image in images}) == 4  # the clock starts at a move


def test_a_narrow_board_gets_plain_margins(tmp_path):
    game = Game.from_moves(Board.from_text(".*"), [("reveal", 0, 0, 0)])
    image, _ = frames_of(review(game), tmp_path / "game.gif")[-1]
    assert image.shape == (48, 216, 3)
    assert (image[24:, :84] == image[0, 0]).all()


def test_a_wrong_ending_or_too_large_a_game_is_refused(tmp_path):
    game = Game(Level(255, 255, 1), seed=0)
    for _ in range(10):
        game.flag(0, 0)
    game.reveal(9, 9)
    with pytest.raises(ValueError, match="holds at most 9 moves, and this game has 11"):
        review(game).save_gif(tmp_path / "game.gif")
    with pytest.raises(ValueError, match=r"must end in \.gif"):
        review(game).save_gif(tmp_path / "game.mp4")
    assert not list(tmp_path.glob("game.*"))
