"""The Gymnasium environment."""

import copy
import importlib
import sys
import warnings

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

from ipymines import Board, Game, Level, review

ID = "ipymines.gym:ipymines/Minesweeper-v0"


def make(**options):
    return gymnasium.make(ID, **options)


def on_a_known_board(**options):
    """Actions 0 to 7 on this board: a mine at 1, and an opening at 3 and 7."""
    env = make(level=Level(2, 4, 1), **options)
    env.reset(options={"code": Game(Board.from_text(".*..\n....")).code})
    return env


def episode(env, seed):
    observation, info = env.reset(seed=seed)
    seen, over = [observation.tolist()], False
    while not over:
        observation, _, over, _, info = env.step(info["action_mask"].argmax())
        seen.append(observation.tolist())
    return seen


@pytest.mark.parametrize("level", ["beginner", "expert", Level(3, 4, 9, crowded=True)], ids=str)
def test_gymnasiums_checker_has_no_complaint(level):
    with warnings.catch_warnings(action="error"):
        check_env(make(level=level).unwrapped)


def test_observations_masks_and_rewards():
    env = on_a_known_board()
    observation, reward, over, cut, info = env.step(3)
    assert observation.tolist() == [[-1, -1, 1, 0], [-1, -1, 1, 0]]
    assert (reward, over, cut, info["won"]) == (0.1, False, False, False)
    assert info["action_mask"].tolist() == [1, 1, 0, 0, 1, 1, 0, 0]
    assert np.flatnonzero(env.unwrapped.action_masks()).tolist() == [0, 1, 4, 5]
    assert env.unwrapped.action_masks().dtype == bool
    assert env.action_space.sample(info["action_mask"]) in (0, 1, 4, 5)
    steps = [env.step(action) for action in (2, np.int64(0), np.array(4), 5, 1)]
    assert [step[1:3] for step in steps] == [
        (-0.1, False),
        (0.1, False),
        (0.1, False),
        (1, True),
        (0, True),
    ]
    assert [step[4]["is_success"] for step in steps] == [False, False, False, True, True]
    assert steps[3][4]["won"]
    assert observation[0, 0] == -1  # an observation that was kept does not change


def test_a_loss_with_changed_rewards():
    env = on_a_known_board(rewards={"lose": -7})
    assert env.step(0)[1] == 0.1
    observation, reward, over, _, info = env.step(1)
    assert (observation[0, 1], reward, over, info["won"]) == (-3, -7, True, False)
    assert observation in env.observation_space
    assert list(review(env.unwrapped.game).moves.col) == [0, 1]


def test_a_policy_that_repeats_itself_is_cut_off():
    env = on_a_known_board()
    assert [env.step(0)[3] for _ in range(9)] == [False] * 8 + [True]
    env.reset(seed=0)
    assert not env.step(0)[3]


def test_a_seed_fixes_a_series_of_episodes():
    first, second = ([episode(env, seed) for seed in (5, None)] for env in (make(), make()))
    assert first == second
    assert first[0] != first[1]
    assert first[0] != episode(make(), 6)


def test_a_code_fixes_the_board_and_opens_its_first_cell():
    game, env = Game("beginner", seed=1), make()
    game.reveal(4, 4)
    observation, _ = env.reset(options={"code": game.code})
    assert (observation == game.position.to_array()).all()
    assert env.unwrapped.game.board == game.board
    assert (env.reset()[0] == -1).all()


@pytest.mark.parametrize(
    ("options", "error", "message"),
    [
        ({"board": 1}, ValueError, 'only a game\'s "code"'),
        ({"code": None}, TypeError, "a game code is a string"),
        ({"code": Game(Board.from_text(".*")).code}, ValueError, "1x2.* was made for"),
    ],
)
def test_bad_options_leave_the_episode_alone(options, error, message):
    env = on_a_known_board().unwrapped
    game = env.game
    with pytest.raises(error, match=message):
        env.reset(options=options)
    assert env.game is game


def test_a_copy_plays_on_by_itself():
    env = on_a_known_board().unwrapped
    assert copy.deepcopy(env).step(1)[2]
    assert env.game.status == "ready"


def test_vector_environments():
    envs = gymnasium.make_vec(ID, 3, level="easy", deal="safe")
    observations, info = envs.reset(seed=0)
    ended = 0
    for _ in range(30):
        observations, _, over, _, info = envs.step(info["action_mask"].argmax(axis=1))
        assert (info["action_mask"] == (observations == -1).reshape(3, 81)).all()
        ended += over.sum()
    assert ended > 3


def test_rendering():
    text, image = (on_a_known_board(render_mode=mode) for mode in ("ansi", "rgb_array"))
    for env in text, image:
        env.step(3)
    assert text.render() == "??10\n??10"
    pixels = image.render()
    assert (pixels.shape, pixels.dtype) == ((32, 64, 3), np.uint8)
    tiles = [tile.tobytes() for line in np.split(pixels, 2) for tile in np.split(line, 4, axis=1)]
    assert [tiles.index(tile) for tile in tiles] == [0, 0, 2, 3] * 2


@pytest.mark.parametrize(
    ("options", "error", "message"),
    [
        ({"level": "huge"}, ValueError, "no level 'huge'"),
        ({"level": Level(2, 2, 4, crowded=True)}, ValueError, "no cell is safe"),
        ({"deal": "fair"}, ValueError, "no deal 'fair'"),
        ({"rewards": {"loss": 1}}, ValueError, "choose from win, lose, progress, no_progress"),
        ({"rewards": {"win": "1"}}, TypeError, "must be a number"),
        ({"rewards": {"win": float("nan")}}, ValueError, "must be finite"),
        ({"rewards": (1, -1)}, TypeError, "rewards is a dict"),
        ({"mines": 3}, TypeError, "mines"),
    ],
)
def test_bad_arguments(options, error, message):
    with pytest.raises(error, match=message):
        make(**options)


@pytest.mark.parametrize(
    ("action", "error"), [(-1, IndexError), (8, IndexError), ((0, 1), TypeError), (1.0, TypeError)]
)
def test_bad_actions(action, error):
    env = on_a_known_board().unwrapped
    with pytest.raises(error, match="action"):
        env.step(action)
    assert env.game.status == "ready"


def test_without_gymnasium_the_error_says_what_to_install(monkeypatch):
    monkeypatch.setitem(sys.modules, "gymnasium", None)
    monkeypatch.delitem(sys.modules, "ipymines.gym", raising=False)
    with pytest.raises(ModuleNotFoundError, match=r"ipymines\[gym\].*pip install gymnasium"):
        importlib.import_module("ipymines.gym")
