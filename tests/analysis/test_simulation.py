"""Measuring a bot with `simulate`."""

import pickle
import sys

import joblib
import pandas as pd
import pytest

from ipymines import Board, DealFailed, Game, Level, TooComplex, bots, probabilities, simulate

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
        assert row.risk == pytest.approx(sum(risks[1:]))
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
    monkeypatch.setattr("ipymines.analysis.running.grading.SolvedPosition", give_up)
    rough = run(first_covered, 100)
    extra = rough.guesses - exact.guesses
    assert extra.min() == 0 < extra.max()
    assert rough.risk.isna().equals(rough.guesses > 0)


def test_risk_is_the_number_of_games_that_an_honest_bot_loses():
    results = run(bots.safest, 400, deal="safe")
    expected = results.risk.sum()
    assert abs((~results.won).sum() - expected) < 3 * expected**0.5


def test_risk_shows_up_a_bot_that_knows_the_layout():
    boards = (Game.from_code(code).board for code in run(first_covered, start=(0, 0)).code)

    def peeker():
        mines = next(boards).to_array()
        return lambda position: [cell for cell in position.covered if not mines[cell]]

    results = run(bots.per_game(peeker), start=(0, 0))
    assert results.won.all()
    assert results.risk.sum() > 5


def test_crowded_levels():
    assert simulate(bots.best, Level(3, 3, 8, crowded=True), 3).won.all()
    assert simulate(bots.best, Level(3, 3, 0, crowded=True), 3).won.all()
    assert simulate(bots.random, Level(4, 4, 10, crowded=True), 9, seed=0, deal="safe").risk.all()
    with pytest.raises(ValueError, match="no cell is safe"):
        simulate(bots.best, Level(3, 3, 9, crowded=True), 0)


def test_a_seed_fixes_the_boards_whatever_the_bot():
    codes = list(run(bots.best, start=(0, 0)).code)
    assert list(run(bots.random, 10, start=(0, 0)).code) == codes[:10]
    assert len(set(codes)) == 20
    assert not set(codes) & set(run(bots.best, seed=1, start=(0, 0)).code)
    assert set(run(bots.random, seed=None).code) != set(run(bots.random, seed=None).code)


@pytest.mark.parametrize("workers", [1, 2])
def test_a_runs_codes_play_the_same_games_again(workers):
    first = run(bots.safest, deal="safe")
    again = simulate(bots.safest, boards=first.code, workers=workers)
    assert timeless(again).equals(timeless(first))


def test_a_board_promises_no_safe_cell_unless_it_is_given_a_start():
    boards = [Board.from_text("*...\n...."), Board.from_text("..\n..\n.*")]
    blind = simulate(first_covered, boards=iter(boards))
    assert blind.moves[0] == blind.guesses[0] == 1
    assert (blind.won[0], blind.risk[0]) == (False, 1 / 8)
    started = simulate(bots.safest, boards=[boards[0], Game(boards[1]).code], start=(0, 1))
    assert [Game.from_code(code).start for code in started.code] == [(0, 1), (0, 1)]
    assert [Game.from_code(code).board for code in started.code] == boards
    assert simulate(bots.best, boards=[]).empty


CODE = Game(Board.from_text(".*")).code


@pytest.mark.parametrize(
    ("options", "error", "message"),
    [
        ({}, TypeError, "give a level and a number of games, or boards="),
        ({"level": "easy"}, TypeError, "give a level and a number of games"),
        ({"boards": [CODE], "level": "easy", "games": 1}, ValueError, "leave out level and games"),
        ({"boards": [CODE], "seed": 0, "deal": "safe"}, ValueError, "leave out seed and deal"),
        ({"boards": CODE}, TypeError, "must be a list"),
        ({"boards": pd.DataFrame({"code": [CODE]})}, TypeError, "table.code"),
        ({"boards": [CODE, CODE[:-1]]}, ValueError, r"boards\[1\]: this game code is damaged"),
        ({"boards": [CODE, float("nan")]}, TypeError, r"boards\[1\]: .* not nan"),
        ({"boards": [CODE], "start": (0, 1)}, ValueError, r"\(0, 1\) is a mine"),
        ({"boards": [CODE], "start": (1, 0)}, IndexError, r"boards\[0\]"),
    ],
)
def test_bad_boards_are_refused_before_any_game(options, error, message):
    with pytest.raises(error, match=message):
        simulate(lambda position: pytest.fail("a game was played"), **options)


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


@pytest.mark.parametrize(
    ("fail", "fault"),
    [
        (lambda: 1 / 0, "raised ZeroDivisionError: division by zero"),
        (lambda: sys.exit(3), "raised SystemExit: 3"),
        (lambda: (0, 0), "made no progress: it returned (0, 0), which opens nothing"),
        (lambda: {1, 2}, "returned {1, 2}: a set has no order, so it cannot be a cell; use a"),
    ],
)
def test_a_recorded_error_loses_that_game_alone(fail, fault):
    def shaky(position):
        return fail() if position[0, 0] == "1" else bots.safest(position)

    options = {"deal": "safe", "start": (0, 0)}
    results, sound = run(shaky, errors="record", **options), run(bots.safest, **options)
    failed = results.error.notna()
    assert list(failed) == [
        Game.from_code(c).board.grid[0][0].live_neighbors == 1 for c in sound.code
    ]
    assert results.error[failed].str.startswith(f"the bot shaky {fault}").all()
    assert not results.won[failed].any()
    assert timeless(results[~failed]).equals(timeless(sound[~failed]))
    assert results.summary.endswith(f"; {failed.sum()} games ended in an error")


def test_an_error_before_the_deal_has_no_code():
    row = run(lambda position: None, 1, errors="record").iloc[0]
    assert (row.won, row.moves, row.cleared, row.risk) == (False, 0, 0, 0)
    assert pd.isna(row.code)


def test_a_failed_deal_is_not_blamed_on_the_bot():
    with pytest.raises(DealFailed):
        simulate(lambda position: (1, 1), Level(3, 3, 2), 1, deal="no-guess", errors="record")


def test_nothing_is_written_to_the_records(home):
    run(bots.best)
    assert not home.exists()


def test_the_summary_has_the_wilson_interval():
    results = run(first_covered, 10)
    results["won"] = results.index < 8
    line = "Won 8 of 10 games: 80.0% (95% interval 49.0% to 94.3%)"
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
    assert list(results) == [
        "won",
        "moves",
        "guesses",
        "cleared",
        "seconds",
        "code",
        "risk",
        "error",
    ]
    assert results.dtypes.equals(run(bots.best, 1).dtypes)
    assert results.summary == "No game was finished."


def test_progress_counts_the_games(monkeypatch, capsys):
    monkeypatch.setattr("ipymines.analysis.long_runs._QUIET_SECONDS", 0)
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
        ({"timeout": 0}, ValueError),
        ({"timeout": float("nan")}, ValueError),
        ({"timeout": "2"}, TypeError),
        ({"errors": "ignore"}, ValueError),
    ],
)
def test_bad_arguments_are_refused_before_any_game(options, error):
    with pytest.raises(error):
        run(**{"bot": bots.best, "games": 0, **options})
