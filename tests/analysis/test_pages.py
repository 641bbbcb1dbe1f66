"""The examples in the pages on bots and learning."""

import re
from functools import cache
from pathlib import Path

import gymnasium
import numpy as np
import pytest

from ipymines import Level

DOCS = Path(__file__).parents[2] / "docs"


@cache
def run(page):
    names = {"__name__": "example"}
    for example in re.findall(r"```python\n(.*?)```", (DOCS / page).read_text("utf-8"), re.S):
        exec(example, names)
    return names


@pytest.mark.parametrize(
    ("page", "check"),
    [
        ("bots.md", lambda names: names["game"].is_over),
        ("learning.md", lambda names: names["observations"].shape == (8, 9, 9)),
        ("improving.md", lambda names: names["moves"].empty and names["puzzle"].covered),
        ("pictures.md", lambda _: Path("game.gif").exists()),
        ("own-board.md", lambda names: len(names["check"].problems) == 3),
    ],
    ids=["bots", "learning", "improving", "pictures", "own-board"],
)
def test_the_examples_run(page, check, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert check(run(page))


@pytest.mark.parametrize(
    ("level", "pixels"),
    [("beginner", (36, 36)), ("expert", (68, 124)), (Level(4, 10, 9), (36, 44))],
    ids=str,
)
def test_the_wrapper_for_a_cnn_policy_gives_whole_boards_as_images(level, pixels):
    plain = gymnasium.make("ipymines.gym:ipymines/Minesweeper-v0", level=level)
    env = run("learning.md")["as_image"](plain)
    assert env.observation_space == gymnasium.spaces.Box(0, 255, (10, *pixels), np.uint8)
    env.reset(seed=0)
    image = env.step(0)[0]
    assert image in env.observation_space
    board = plain.unwrapped.game.position.to_array()
    cells = image[:, ::4, ::4][:, : len(board), : len(board[0])]
    assert (cells.argmax(axis=0) - 1 == board).all()
    assert image.sum() == 255 * 16 * board.size
