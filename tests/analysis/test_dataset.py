"""Data sets from `sample_positions`."""

import subprocess
import sys

import numpy as np
import pytest

from ipymines import Board, Game, Level, Position, bots, probabilities, sample_positions, simulate

LEVEL = Level(5, 7, 7)


def test_each_position_has_its_own_odds_and_layout():
    data = sample_positions(LEVEL, 150, seed=0)
    assert data.clues.shape == data.odds.shape == data.mines.shape == (150, 5, 7)
    assert [a.dtype for a in vars(data).values()] == ["int8", "float64", "bool", "int64"]
    assert repr(data) == f"<150 positions of 5x7 from {len(set(data.game))} games>"
    for clues, odds, mines in zip(data.clues, data.odds, data.mines, strict=True):
        game = Game(Board.from_array(mines))
        for cell in np.argwhere(clues >= 0):
            game.reveal(*cell)
        assert game.status == "playing"
        assert game.position == Position.from_array(clues, 7)
        assert (odds == probabilities(game.position)).all()


def test_a_case_small_enough_to_work_out():
    data = sample_positions(Level(2, 2, 1, crowded=True), 1, start=(0, 0))
    assert data.clues.tolist() == [[[1, -1], [-1, -1]]]
    assert data.odds == pytest.approx(np.array([[[0, 1], [1, 1]]]) / 3)


@pytest.mark.parametrize("start", [None, (2, 2)])
def test_the_positions_are_those_of_the_bots_games(start):
    options = {"seed": 4, "deal": "safe", "start": start}
    moves = simulate(bots.random, LEVEL, 10, **options).moves
    data = sample_positions(LEVEL, int(sum(moves - 1)), bot=bots.random, **options)
    assert np.bincount(data.game, minlength=10).tolist() == list(moves - 1)


def test_a_seed_repeats_and_a_longer_run_extends_a_shorter():
    short, long = (sample_positions(LEVEL, n, seed=1) for n in (20, 40))
    assert (short.clues == long.clues[:20]).all()
    assert (short.mines != sample_positions(LEVEL, 20, seed=2).mines).any()
    assert len(sample_positions(LEVEL, 0)) == 0


def test_an_interrupt_keeps_the_positions_so_far(capsys):
    turns = iter(range(99))

    def tiring(position):
        if next(turns) == 7:
            raise KeyboardInterrupt
        return bots.safest(position)

    kept = sample_positions(LEVEL, 500, seed=0, bot=tiring)
    assert 0 < len(kept) < 500
    assert capsys.readouterr().err == f"Interrupted after {len(kept)} of 500 positions.\n"
    np.testing.assert_equal(vars(kept), vars(sample_positions(LEVEL, len(kept), seed=0)))


@pytest.mark.parametrize(
    ("change", "error", "message"),
    [
        ({"n": -1}, ValueError, "at least 0"),
        ({"n": 10**12}, ValueError, "at most 28,571,428 positions"),
        ({"bot": "best"}, TypeError, "a bot is a function"),
        ({"level": Level(2, 2, 4, crowded=True)}, ValueError, "no cell is safe"),
        ({"level": Level(2, 2, 3, crowded=True)}, ValueError, "no positions to sample"),
    ],
)
def test_bad_arguments(change, error, message):
    with pytest.raises(error, match=message):
        sample_positions(**{"level": LEVEL, "n": 1, **change})


def test_it_needs_no_extra_even_to_show_progress():
    script = (
        "import sys\n"
        "sys.modules.update(dict.fromkeys(['pandas', 'scipy', 'joblib', 'gymnasium']))\n"
        "from ipymines import sample_positions\n"
        "from ipymines.analysis import long_runs\n"
        "long_runs._QUIET_SECONDS = 0\n"
        "sample_positions('easy', 30)"
    )
    run = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True)
    assert "30/30" in run.stderr
