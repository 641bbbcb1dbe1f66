"""Time the Gymnasium environment beside gym-minesweeper: python benchmarks/environment.py

The peer is `pip install gym-minesweeper`. On both, a policy opens a random covered cell, and an
episode that ends is reset. The time is CPU time, and includes the policy and the resets.
The peer's first click may be a mine, so the deal nearest to it is "safe".
"""

from random import Random
from time import process_time

import gymnasium
from gym_minesweeper.envs.minesweeper import MinesweeperEnv as Peer

from ipymines.model.level import LEVELS

ROUNDS, STEPS = 20, 3_000
rng = Random(0)


def random_covered(observation):
    return rng.choice((observation.ravel() == -1).nonzero()[0].tolist())


def ours(level, deal):
    env = gymnasium.make("ipymines.gym:ipymines/Minesweeper-v0", level=level, deal=deal)
    observation, _ = env.reset(seed=0)
    while True:
        observation, _, over, _, _ = env.step(random_covered(observation))
        if over:
            observation, _ = env.reset()
        yield


def peer(level):
    env = Peer(max(level.shape), min(level.shape), level.mines)  # it needs the longer side first
    observation = env.reset()
    while True:
        observation, _, over, _ = env.step(divmod(random_covered(observation), env.width))
        if over:
            observation = env.reset()
        yield


def race(level):
    runners = {"peer": peer(level), **{deal: ours(level, deal) for deal in ("safe", "opening")}}
    seconds = dict.fromkeys(runners, 0.0)
    for steps in runners.values():
        next(steps)  # so that no round pays for making the environment
    for _ in range(ROUNDS):  # by turns, so that all meet the same machine
        for name, steps in runners.items():
            before = process_time()
            for _ in range(STEPS):
                next(steps)
            seconds[name] += process_time() - before
    print(f"{level} (target: more than 1 times the peer)")
    for name, spent in seconds.items():
        rate, ratio = ROUNDS * STEPS / spent, seconds["peer"] / spent
        print(f"  {name:8}{rate:8,.0f} steps/s, {ratio:.2f} times")


if __name__ == "__main__":
    race(LEVELS["beginner"])
    race(LEVELS["expert"])
