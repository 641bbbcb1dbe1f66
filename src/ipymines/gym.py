"""Minesweeper as a Gymnasium environment. Importing this module registers it.

`gymnasium.make("ipymines.gym:ipymines/Minesweeper-v0", level="beginner")` does both at once.
"""

import sys
from collections.abc import Mapping
from numbers import Real
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ipymines.analysis.series import begun_from_code
from ipymines.extras import gym_extra
from ipymines.model.checks import as_int, as_seed
from ipymines.model.formats.arrays import from_faces
from ipymines.model.level import Level, as_level
from ipymines.model.picture import Look
from ipymines.model.pixels import tiled
from ipymines.model.position import COVERED, EXPLODED
from ipymines.model.words import quoted
from ipymines.play.dealing import DEFAULT_DEAL
from ipymines.play.game import Game
from ipymines.play.moves import Status

with gym_extra("The Gymnasium environment"):
    import gymnasium
    from gymnasium import spaces

Observation = NDArray[np.int8]

_CELL_PIXELS = 16
_REWARDS = {"win": 1.0, "lose": -1.0, "progress": 0.1, "no_progress": -0.1}
_REWARD_FOR = {Status.WON: "win", Status.LOST: "lose", Status.PLAYING: "progress"}
_LOWEST, _HIGHEST = from_faces([EXPLODED + "8"])[0]
_COVERED = from_faces([COVERED]).reshape(())


class MinesweeperEnv(gymnasium.Env[Observation, Any]):
    """An observation is `game.position.to_array()`, and action `row * cols + col` opens a cell.

    Each step earns one of the `rewards`: "win" (1), "lose" (-1), "progress" (0.1) for any other
    safe cell, or "no_progress" (-0.1) for a cell that is open already. An episode is truncated
    once it has had as many steps without progress as the board has cells.
    """

    metadata = {"render_modes": ["ansi", "rgb_array"], "render_fps": 4}  # noqa: RUF012

    def __init__(
        self,
        level: str | Level = "beginner",
        deal: str = DEFAULT_DEAL,
        rewards: Mapping[str, float] | None = None,
        render_mode: str | None = None,
    ) -> None:
        if render_mode not in (None, *self.metadata["render_modes"]):
            raise ValueError(f'render_mode is "ansi" or "rgb_array", not {quoted(render_mode)}')
        self.render_mode = render_mode
        self.rewards = _as_rewards({} if rewards is None else rewards)
        self.game = Game(as_level(level), deal=deal)
        self._level, self._deal = self.game.level, deal
        self._cells, self._wasted_steps = self._level.rows * self._level.cols, 0
        self.observation_space = spaces.Box(_LOWEST, _HIGHEST, self._level.shape, np.int8)
        self.action_space = spaces.Discrete(self._cells)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        """Begin a new `game`. A seed fixes its board, and those of the episodes after it.

        `options={"code": code}` plays that board instead, with its safe first cell open.
        """
        given = self._given_game(options) if options else None
        super().reset(seed=as_seed(seed))
        game_seed = self.np_random.bit_generator.random_raw()
        self.game = given or Game(self._level, seed=game_seed, deal=self._deal)
        self._wasted_steps = 0
        return self._observe()

    def step(self, action: int) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        """Open a cell. Once the game is over, a step changes nothing and earns nothing."""
        row, col = divmod(self._as_action(action), self._level.cols)
        reward = 0.0 if self.game.is_over else self.rewards[self._open(row, col)]
        observation, info = self._observe()
        return observation, reward, self.game.is_over, self._wasted_steps >= self._cells, info

    def action_masks(self) -> NDArray[np.bool_]:
        """True for each action that opens a covered cell."""
        mask: NDArray[np.bool_] = self._observe()[1]["action_mask"].view(np.bool_)
        return mask

    def render(self) -> Any:
        """The board as text or as pixels, with its mines once the game is over."""
        if self.render_mode == "rgb_array":
            return tiled([map(Look, line) for line in self.game.recorder.faces], _CELL_PIXELS)
        return str(self.game) if self.render_mode == "ansi" else None

    def _given_game(self, options: dict[str, Any]) -> Game:
        if not isinstance(options, Mapping) or set(options) != {"code"}:
            raise ValueError(f'options may hold only a game\'s "code", not {quoted(options)}')
        game = begun_from_code(options["code"])
        if game.level.shape != self._level.shape:
            raise ValueError(
                f"this code's board is {game.level}, but the environment was made for "
                f"{self._level}; make one with level=Game.from_code(code).level"
            )
        return game

    def _open(self, row: int, col: int) -> str:
        """Reveal a cell, and name the reward that it earns."""
        if not self.game.recorder.log.field.can_reveal((row, col)):
            self._wasted_steps += 1
            return "no_progress"
        self.game.reveal(row, col)
        return _REWARD_FOR[self.game.status]

    def _observe(self) -> tuple[Observation, dict[str, Any]]:
        observation = from_faces(self.game.recorder.log.field.rows)  # quicker than a Position
        mask = (observation == _COVERED).ravel().view(np.int8)  # as `Discrete.sample` wants it
        won = self.game.status is Status.WON
        return observation, {"action_mask": mask, "won": won, "is_success": won}

    def _as_action(self, action: object) -> int:
        if isinstance(action, np.ndarray) and action.ndim == 0:  # as a model's `predict` gives
            action = action.item()
        number = as_int(action, "an action")
        if not 0 <= number < self._cells:
            raise IndexError(
                f"action {quoted(number)} is off the board: actions run from 0 to {self._cells - 1}"
            )
        return number


def _as_rewards(rewards: Mapping[str, float]) -> dict[str, float]:
    if not isinstance(rewards, Mapping):
        raise TypeError(f'rewards is a dict, such as {{"win": 10}}, not {quoted(rewards)}')
    for name, value in rewards.items():
        if name not in _REWARDS:
            raise ValueError(
                f"there is no reward {quoted(name)}; choose from {', '.join(_REWARDS)}"
            )
        if not isinstance(value, Real):
            raise TypeError(f"the reward {quoted(name)} must be a number, not {quoted(value)}")
        if not -sys.float_info.max <= value <= sys.float_info.max:
            raise ValueError(f"the reward {quoted(name)} must be finite, not {quoted(value)}")
    return {name: float(rewards.get(name, default)) for name, default in _REWARDS.items()}


gymnasium.register("ipymines/Minesweeper-v0", entry_point=f"{__name__}:MinesweeperEnv")
