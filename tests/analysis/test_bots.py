import itertools
import os
import pickle
import re
import subprocess
import sys
from contextlib import contextmanager

import numpy as np
import pandas as pd
import pytest

from ipymines import Board, Game, Level, Position, TooComplex, bots, probabilities
from ipymines.analysis.running.bot_runner import take_turns
from ipymines.model.grid import places
from tests.solver.brute_force import tangle

each_bot = pytest.mark.parametrize("bot", [bots.random, bots.safest, bots.best])


def reveals(game):
    return [(move.row, move.col) for move in game.moves if move.action == "reveal"]


def corridor():
    """Five safe cells in which only the last two open each other."""
    return Game(Board.from_text(".*.*.*.."))


@each_bot
def test_a_game_repeats_from_its_code(bot):
    for seed in range(5):
        game = Game("easy", seed=seed, deal="safe")
        game.reveal(4, 3)
        assert bots.play(bot, game) is game
        assert game.is_over
        assert reveals(bots.play(bot, Game.from_code(game.code))) == reveals(game)


def test_another_process_makes_the_same_moves():
    script = (
        "from ipymines import Game, bots\n"
        "for bot in bots.random, bots.safest, bots.best:\n"
        "    print([m[1:3] for m in bots.play(bot, Game('expert', seed=4)).moves])"
    )
    other = subprocess.run(
        [sys.executable, "-c", script],
        env={**os.environ, "PYTHONHASHSEED": "1"},
        capture_output=True,
        text=True,
        check=True,
    )
    assert other.stdout.splitlines() == [
        str(reveals(bots.play(bot, Game("expert", seed=4))))
        for bot in (bots.random, bots.safest, bots.best)
    ]


def test_random_spreads_its_choices():
    assert len({bots.random(Position(["?" * 30] * 30, mines)) for mines in range(50)}) > 40


def test_safest_takes_the_least_risk():
    def checking(position):
        odds, cells = probabilities(position), bots.safest(position)
        assert {odds[cell] for cell in cells} == {min(odds[cell] for cell in position.covered)}
        return cells

    for seed in range(10):
        bots.play(checking, Game("easy", seed=seed))


def test_best_wins_most_beginner_games():
    games = [bots.play(bots.best, Game("beginner", seed=seed, deal="safe")) for seed in range(200)]
    assert sum(game.status == "won" for game in games) > 170


@each_bot
def test_wrong_flags_do_not_stop_a_bot(bot):
    game = Game("beginner", seed=2)
    for cell in places(game.level.shape):
        game.flag(*cell)
    assert bots.play(bot, game).is_over


def test_a_too_complex_game_is_played_out():
    layout, position = tangle((9, 99))
    board = Board.from_array([[(r, c) in layout for c in range(99)] for r in range(9)])
    game = Game(board)
    for cell in places(position.shape):
        if position[cell] != "?":
            game.reveal(*cell)
    with pytest.raises(TooComplex):
        probabilities(game.position)
    assert bots.play(bots.best, game).is_over


def test_without_odds_or_a_safe_cell_the_weakest_clue_is_tried():
    rows = ["?" * 41, "?4" * 20 + "?"] * 20 + ["?" * 41]
    rows[39] = "?4" * 19 + "?2?"
    assert bots.best(Position(rows, 640)) == [(39, 40)]


@each_bot
def test_a_bot_refuses_what_it_cannot_play(bot):
    with pytest.raises(TypeError, match=r"game\.position"):
        bot(Game())
    with pytest.raises(ValueError, match="won"):
        bot(Position(["1?"], 1))


@pytest.mark.parametrize(
    "answer",
    [
        [(0, 0), (0, 2), (0, 4), (0, 7), (0, 6)],
        [[0, 0], [0, 0], [0, 2], [0, 4], [0, 7]],
        np.array([(0, 0), (0, 2), (0, 4), (0, 7)]),
        [(np.int64(0), np.uint8(col)) for col in (0, 2, 4, 7)],
        itertools.cycle([(0, 0), (0, 2), (0, 4), (0, 7)]),
    ],
)
def test_answers_that_are_understood(answer):
    game = corridor()
    assert list(take_turns(lambda position: answer, game)) == [(0, 0), (0, 2), (0, 4), (0, 7)]
    assert game.status == "won"


def test_one_cell_as_an_array():
    assert reveals(bots.play(lambda position: np.array([0, 1]), corridor())) == [(0, 1)]


def test_a_set_of_cells_is_played():
    assert bots.play(lambda position: {(0, 0), (0, 2), (0, 4), (0, 7)}, corridor()).status == "won"


class Counter:
    """Opens the corridor's even cells from memory, and so can play only one game."""

    def __init__(self):
        self.cols = [0, 2, 4, 7]

    def __call__(self, position):
        return 0, self.cols.pop(0)


@pytest.mark.parametrize("factory", [Counter, lambda: bots.per_game(Counter)])
def test_per_game_starts_each_game_afresh(factory):
    bot = bots.per_game(factory)
    assert [bots.play(bot, corridor()).status for _ in range(2)] == ["won", "won"]
    assert bot(corridor().position) == (0, 0)


def test_a_factory_is_called_within_around():
    events = []

    @contextmanager
    def around():
        events.append("enter")
        yield
        events.append("exit")

    bot = bots.per_game(lambda: events.append("make") or Counter())
    next(take_turns(bot, corridor(), around=around))
    assert events == ["enter", "make", "exit", "enter", "exit"]


@pytest.mark.parametrize(
    ("make", "kind", "fault"),
    [
        (lambda: Counter, TypeError, r"use bots\.per_game\(Counter\)"),
        (lambda: bots.per_game("Counter"), TypeError, "a class or function that makes a bot"),
        (lambda: bots.per_game(list), TypeError, "the bot list is not callable"),
        (lambda: bots.per_game(bots.best), RuntimeError, "the bot best raised TypeError"),
    ],
)
def test_misuses_of_per_game(make, kind, fault):
    with pytest.raises(kind, match=fault):
        bots.play(make(), corridor())


def test_a_plan_ends_with_the_game():
    assert list(take_turns(lambda position: [(0, 1), (0, 0)], corridor())) == [(0, 1)]


@pytest.mark.parametrize(
    ("answer", "kind", "fault"),
    [
        (None, TypeError, "returned None: a bot must return a"),
        ("a1", TypeError, "returned 'a1'"),
        ((0, 1, 2), TypeError, "a bot must return a"),
        ((0.0, 2), TypeError, "whole number"),
        ([(0, 2), None], TypeError, "a bot must return a"),
        (np.array(3), TypeError, "returned array"),
        (range(10**12), TypeError, "a bot must return a"),
        ({4, 0}, TypeError, "a set has no order"),
        ([frozenset({0, 4})], TypeError, "a set has no order"),
        (pd.DataFrame([(0, 2), (0, 4)]), TypeError, r"use \.to_numpy"),
        pytest.param("x" * 10**7, TypeError, r"returned 'x{,40}\.\.\.x{,40}':", id="long"),
        ((0, -1), ValueError, "off the board"),
        ((0, 0), ValueError, "made no progress"),
        ([], ValueError, "made no progress"),
    ],
)
def test_a_bad_answer_is_reported_and_plays_nothing(answer, kind, fault):
    game = corridor()
    game.reveal(0, 0)
    with pytest.raises(kind, match=fault) as caught:
        bots.play(lambda position: answer, game)
    message = str(pickle.loads(pickle.dumps(caught.value)))
    assert str(game.position) in message
    assert game.code in message
    assert reveals(game) == [(0, 0)]


@pytest.mark.parametrize("patience", [0, 2])
def test_an_error_says_how_to_get_it_again(patience):
    def bot(position):
        if patience == 0 or len(position.covered) < 60:
            raise KeyError("oops")
        return bots.best(position)

    with pytest.raises(RuntimeError, match=r"the bot bot raised KeyError: 'oops'") as caught:
        bots.play(bot, Game("beginner", seed=1))
    assert isinstance(caught.value.__cause__, KeyError)
    recipe = re.search("again: (.*)", str(caught.value))[1]
    with pytest.raises((KeyError, RuntimeError), match="oops"):
        eval(recipe, {"bot": bot, "bots": bots, "Game": Game, "Level": Level})


def test_a_bot_that_meddles_with_the_game_still_finishes():
    game = corridor()

    def meddler(position):
        game.flag(0, 3)
        return position.covered[0]

    assert bots.play(meddler, game).status == "lost"


def test_the_bot_is_asked_afresh_after_another_move():
    game = corridor()
    plans = iter([[(0, 0), (0, 1)], [(0, 4), (0, 1)]])
    turns = take_turns(lambda position: next(plans), game)
    assert next(turns) == (0, 0)
    game.reveal(0, 2)
    assert next(turns) == (0, 4)
    game.reveal(0, 7)
    assert list(turns) == []
    assert game.status == "won"


def test_around_encloses_the_bots_thinking_and_no_move():
    game, events = corridor(), []

    @contextmanager
    def around():
        events.append(("enter", len(game.moves)))
        yield
        events.append(("exit", len(game.moves)))

    def lazy(position):
        events.append("think")
        yield position.covered[0]

    list(take_turns(lazy, game, around=around))
    assert events == [("enter", 0), "think", ("exit", 0), ("enter", 1), "think", ("exit", 1)]


def test_arguments_are_checked_at_once():
    with pytest.raises(TypeError, match="a bot is a function"):
        take_turns(Game(), bots.best)
    with pytest.raises(TypeError, match="expected a Game"):
        take_turns(bots.best, "expert")


def test_a_fault_in_a_game_from_a_position_can_be_repeated():
    position = Position(["1??", "???"], 1)
    with pytest.raises(TypeError) as caught:
        bots.play(lambda _: None, Game.from_position(position))
    line = str(caught.value).rpartition("To ask it again: ")[2]
    assert eval(line, {"bot": lambda seen: seen, "Position": Position}) == position


@pytest.mark.parametrize(
    ("message", "shown"),
    [("word " * 30, "word " * 30), ("z" * 100_000, "zzz..."), (10**5000, "raised KeyError")],
    ids=["sentence", "huge", "unprintable"],
)
def test_a_bots_exception_is_quoted_whole_unless_it_is_huge(message, shown):
    with pytest.raises(RuntimeError) as caught:
        bots.play(lambda _: {}[message], Game("easy"))
    first_line = str(caught.value).partition("\n")[0]
    assert shown in first_line
    assert len(first_line) < 500
