"""Running a class from CS50's AI course."""

import importlib.util
import pickle
import random
import sys
import threading
from pathlib import Path

import joblib
import numpy as np
import pytest

from ipymines import Board, Game, Level, bots, simulate
from ipymines.analysis.running.bot_runner import take_turns
from tests.analysis.course_ai import MinesweeperAI

LEVEL = Level(5, 7, 6)


def run(ai_class, games=12, **options):
    bot = bots.cs50(ai_class)
    results = simulate(bot, LEVEL, games, seed=0, deal="safe", progress=False, **options)
    return results.drop(columns="seconds")


def opened(layout):
    game = Game(Board.from_text(layout))
    game.reveal(0, 0)
    return game


def test_the_class_is_told_of_each_open_cell_once():
    calls = []

    class Spy(MinesweeperAI):
        def __init__(self, *, height, width):
            super().__init__(height, width)
            calls.append((height, width))

        def add_knowledge(self, cell, count):
            super().add_knowledge(cell, count)
            calls.append((cell, count))

    game = Game(Level(6, 8, 5), seed=0)
    for _ in take_turns(bots.cs50(Spy), game):
        if not game.is_over:
            last_seen = game.position
    cells = np.argwhere(last_seen.to_array() >= 0).tolist()
    assert calls[0] == (6, 8)
    assert sorted(calls[1:]) == [((row, col), int(last_seen[row, col])) for row, col in cells]
    assert len(game.moves) > 2


class Renamed(MinesweeperAI):
    def __init__(self, tall=8, wide=8):
        super().__init__(tall, wide)


class Reordered(MinesweeperAI):
    def __init__(self, width=8, height=8):
        super().__init__(height, width)


class Forwarding(MinesweeperAI):
    def __init__(self, verbose=False, **sizes):
        super().__init__(**sizes)


class HalfRenamed(MinesweeperAI):
    def __init__(self, w, height):
        super().__init__(height, w)


class RenamedWithOptions(MinesweeperAI):
    def __init__(self, cols=8, rows=8, **options):
        super().__init__(rows, cols)


class KeywordsOnly(MinesweeperAI):
    def __init__(self, *, rows, cols):
        super().__init__(rows, cols)


class PlacesOnly(MinesweeperAI):
    def __init__(self, *sizes):
        super().__init__(*sizes)


@pytest.mark.parametrize(
    "ai_class",
    [Renamed, Reordered, Forwarding, HalfRenamed, RenamedWithOptions, KeywordsOnly, PlacesOnly],
)
def test_a_class_may_take_its_two_arguments_in_its_own_way(ai_class):
    assert run(ai_class, 3).equals(run(MinesweeperAI, 3))


def test_a_run_is_quiet_repeats_and_leaves_the_generators_alone(capsys):
    class Both(MinesweeperAI):
        def make_random_move(self):
            moves = [super().make_random_move(), super().make_random_move()]
            return moves[np.random.randint(2)]

    random.seed(1)
    np.random.seed(1)
    first = run(Both)
    assert random.random() == random.Random(1).random()
    assert np.random.random() == np.random.RandomState(1).random()
    assert first.equals(run(Both))
    assert first.equals(run(Both, workers=2))
    with joblib.parallel_config(backend="threading"):
        assert first.equals(run(Both, workers=3))
    print("heard")
    assert capsys.readouterr() == ("heard\n", "")
    assert 0 < first.won.sum() < 12


def test_first_moves_vary_and_a_code_repeats_its_game():
    results = run(MinesweeperAI)
    games = [bots.play(bots.cs50(MinesweeperAI), Game.from_code(code)) for code in results.code]
    assert [len(game.moves) for game in games] == list(results.moves)
    assert len({game.start for game in games}) > 6


def test_workers_run_each_students_own_file(tmp_path, monkeypatch):
    source = (Path(__file__).parent / "course_ai.py").read_text()
    for student, choice in enumerate(["random.choice", "min", "max"]):
        path = tmp_path / f"{student}.py"
        path.write_text(source.replace("random.choice", choice))
        spec = importlib.util.spec_from_file_location("minesweeper", path)
        module = importlib.util.module_from_spec(spec)
        spec.loader.exec_module(module)
        monkeypatch.setitem(sys.modules, "minesweeper", module)
        assert run(module.MinesweeperAI, workers=2).equals(run(module.MinesweeperAI))


class Guarded(MinesweeperAI):
    lock = threading.Lock()


def test_a_class_whose_code_cannot_be_sent_is_not_sent_by_its_name_instead():
    with pytest.raises(TypeError, match="lock"):
        pickle.dumps(bots.cs50(Guarded))


@pytest.mark.parametrize(
    ("claim", "fault"),
    [
        ({"make_safe_move": lambda: (1, 1)}, r"make_safe_move\(\) returned \(1, 1\), whose .* 33%"),
        ({"make_safe_move": lambda: [(1, 1)]}, r"make_safe_move\(\) returned \(1, 1\), whose"),
        ({"make_safe_move": lambda: (0, 0)}, r"make_safe_move\(\) returned \(0, 0\), .* open"),
        ({"make_random_move": lambda: (0, 0)}, r"make_random_move\(\) returned .* open already"),
        ({"safes": {(0, 1)}, "make_safe_move": lambda: None}, r"its safes include \(0, 1\), whose"),
        ({"mines": [[1, 0]]}, r"its mines include \(1, 0\), whose chance of being a mine is 33%"),
        ({"mines": {(0, 2)}}, r"its mines include \(0, 2\), which is certainly safe"),
        ({"make_random_move": lambda: None}, r"make_random_move\(\) returned None"),
    ],
)
def test_a_claim_that_is_not_certain_is_shown_with_its_odds(claim, fault):
    class Rash(MinesweeperAI):
        def add_knowledge(self, cell, count):
            super().add_knowledge(cell, count)
            vars(self).update(claim)

    game = opened("...\n*..")
    with pytest.raises(ValueError, match=f"the bot Rash is wrong: {fault}") as caught:
        bots.play(bots.cs50(Rash), game)
    assert "\n1??\n???\n" in str(caught.value)
    assert len(game.moves) == 1


def test_without_the_check_a_rash_move_is_played():
    class Rash(MinesweeperAI):
        def make_safe_move(self):
            return 1, 0

    assert bots.play(bots.cs50(Rash, check=False), opened("...\n*..")).status == "lost"


def test_other_things_under_the_same_names_are_passed_over():
    class Odd(MinesweeperAI):
        def add_knowledge(self, cell, count):
            self.mines, self.safes = 8, {(-1, 0), None, "safe"}

        def make_safe_move(self):
            return None

        def make_random_move(self):
            return 1, 0

    assert bots.play(bots.cs50(Odd), opened("...\n*..")).status == "lost"


def test_an_undo_does_not_make_the_class_look_wrong():
    game = Game("beginner", seed=3)
    turns = take_turns(bots.cs50(MinesweeperAI), game)
    for _ in range(3):
        next(turns)
    for _ in range(3):
        game.undo()
    list(turns)
    assert game.is_over


def test_a_class_that_never_returns_gives_back_stdout_and_the_generator(capsys):
    alarm = threading.Event()

    class Stuck(MinesweeperAI):
        def make_safe_move(self):
            random.random()
            alarm.wait()

    state = random.getstate()
    errors = run(Stuck, 2, timeout=0.05, errors="record").error
    print("heard")
    alarm.set()
    assert errors.str.startswith("the bot Stuck ran out of time").all()
    assert (random.getstate(), capsys.readouterr().out) == (state, "heard\n")


@pytest.mark.parametrize(
    ("make", "advice"),
    [
        (lambda: MinesweeperAI, r"use bots\.cs50\(MinesweeperAI\)"),
        (lambda: bots.cs50(MinesweeperAI()), "pass the class itself"),
        (lambda: bots.cs50(Game), "lacks add_knowledge, make_safe_move and make_random_move"),
    ],
)
def test_the_wrong_thing_is_refused_with_advice(make, advice):
    with pytest.raises(TypeError, match=advice):
        bots.play(make(), Game())


def test_an_instance_is_pointed_to_the_adapter():
    with pytest.raises(TypeError, match=r"bots\.cs50\(MinesweeperAI\)"):
        bots.play(MinesweeperAI(5, 7), Game(LEVEL))
