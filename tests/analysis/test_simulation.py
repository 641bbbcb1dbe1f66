"""Measuring a bot with `simulate`."""

import pickle

import joblib
import pandas as pd
import pytest
from scipy.stats import binomtest

from ipymines import Game, Level, TooComplex, bots, probabilities, simulate

LEVEL = Level(6, 6, 7)


def first_covered(position):
    return position.covered[0]


def run(bot, games=20, seed=0, **options):
    return simulate(bot, LEVEL, games, seed=seed, progress=False, **options)


def timeless(results):
    return results.drop(columns="seconds")


@pytest.mark.parametrize("bot", [bots.best, bots.random, first_covered])
@pytest.mark.parametrize("start", [None, (2, 3)])
def test_each_row_agrees_with_a_replay_of_its_code(bot, start):
    for row in run(bot, deal="safe", start=start).itertuples():
        game = bots.play(bot, Game.from_code(row.code))
        again, risks = Game.from_code(row.code), []
        for move in game.moves:
            risks.append(probabilities(again.position)[move.row, move.col])
            again.reveal(move.row, move.col)
        opened = sum(face.isdigit() for face in str(game.position))
        assert (row.won, row.moves) == (game.status == "won", len(game.moves))
        assert row.guesses == sum(risk > 0 for risk in risks[1:])
        assert row.cleared == opened / 29
        assert start in (None, game.start)


def test_no_guess_boards_are_won_without_a_guess():
    results = run(bots.best, deal="no-guess")
    assert results.won.all()
    assert not results.guesses.any()


def test_a_position_too_complex_to_judge_counts_as_a_guess(monkeypatch):
    def give_up(frontier):
        raise TooComplex

    exact = run(first_covered, 100)
    monkeypatch.setattr("ipymines.analysis.game_result.SolvedPosition", give_up)
    extra = run(first_covered, 100).guesses - exact.guesses
    assert extra.min() == 0 < extra.max()


def test_a_seed_fixes_the_boards_whatever_the_bot():
    codes = list(run(bots.best, start=(0, 0)).code)
    assert list(run(bots.random, 10, start=(0, 0)).code) == codes[:10]
    assert len(set(codes)) == 20
    assert not set(codes) & set(run(bots.best, seed=1, start=(0, 0)).code)
    assert set(run(bots.random, seed=None).code) != set(run(bots.random, seed=None).code)


def test_workers_take_a_local_bot_and_change_nothing():
    def last_covered(position):
        return position.covered[-1]

    assert timeless(run(last_covered, workers=2)).equals(timeless(run(last_covered)))


def test_a_configured_backend_that_cannot_stream_takes_over():
    class WholeLists(joblib.parallel.ThreadingBackend):
        supports_return_generator = False
        rounds = 0

        def start_call(self):
            self.rounds += 1

    with joblib.parallel_config(backend=(backend := WholeLists()), n_jobs=2):
        results = run(first_covered, 150)
    assert backend.rounds == 2
    assert timeless(results).equals(timeless(run(first_covered, 150)))


@pytest.mark.parametrize("finished", [0, 3])
def test_an_interrupt_keeps_the_finished_games(finished, capsys):
    begun = []

    def interrupted(position):
        if len(position.covered) == 36:
            begun.append(position)
        if len(begun) > finished:
            raise KeyboardInterrupt
        return first_covered(position)

    assert timeless(run(interrupted)).equals(timeless(run(first_covered, finished)))
    assert capsys.readouterr().err == f"Interrupted after {finished} of 20 games.\n"


@pytest.mark.parametrize("workers", [1, 2])
@pytest.mark.parametrize(
    ("bot", "error", "fault"),
    [
        (lambda position: 1 / 0, RuntimeError, "ZeroDivisionError"),
        (lambda position: "corner", TypeError, "returned 'corner'"),
        (lambda position: (0, 0), ValueError, "no progress"),
    ],
    ids=["raises", "nonsense", "stuck"],
)
def test_a_faulty_bot_is_reported_with_its_position_and_code(bot, error, fault, workers):
    with pytest.raises(error, match=f"(?s){fault}.*<Position 6x6.*from_code"):
        run(bot, start=(0, 0), workers=workers)


def test_nothing_is_written_to_the_records(home):
    run(bots.best)
    assert not home.exists()


def test_the_summary_has_the_wilson_interval():
    results = run(bots.best, 40, deal="safe")
    wins = int(results.won.sum())
    low, high = binomtest(wins, 40).proportion_ci(method="wilson")
    line = f"Won {wins} of 40 games: {wins / 40:.1%} (95% interval {low:.1%} to {high:.1%})"
    assert results.summary == pickle.loads(pickle.dumps(results)).summary == line
    assert repr(results).endswith(line)
    assert line in results._repr_html_()


def test_the_summary_never_goes_stale():
    results = run(bots.best)
    assert type(results[results.won]) is pd.DataFrame
    results["won"] = False
    assert results.summary.startswith("Won 0 of 20 games")
    del results["won"]
    assert "Won" not in repr(results)


def test_no_games_still_has_the_columns():
    results = run(bots.best, 0)
    assert list(results) == ["won", "moves", "guesses", "cleared", "seconds", "code"]
    assert results.dtypes.equals(run(bots.best, 1).dtypes)
    assert results.summary == "No game was finished."


def test_progress_counts_the_games(monkeypatch, capsys):
    monkeypatch.setattr("ipymines.analysis.progress._QUIET_SECONDS", 0)
    simulate(first_covered, LEVEL, 5)
    assert "5/5" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("options", "error"),
    [
        ({"bot": "best"}, TypeError),
        ({"games": -1}, ValueError),
        ({"games": 1e3}, TypeError),
        ({"seed": -1}, ValueError),
        ({"deal": "fair"}, ValueError),
        ({"start": 3}, TypeError),
        ({"start": (6, 0)}, IndexError),
        ({"workers": 0}, ValueError),
    ],
)
def test_bad_arguments_are_refused_before_any_game(options, error):
    with pytest.raises(error):
        run(**{"bot": bots.best, "games": 0, **options})
