import sys

import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import stats

from ipymines import DealFailed, Game, Level, board_stats, bots, sample_stats, simulate
from ipymines.analysis import long_runs, sampling
from ipymines.analysis.batches import deal_batch, measure
from ipymines.analysis.logic import logic_of
from ipymines.model.grid import places
from tests.play.test_no_guess import clears_without_guessing, dealt, mines_in

FIGURES = ["bbbv", "openings", "islands", "opened"]


def figures_of(game):
    """What a row should say of a game whose first click has been made."""
    opened = game.level.rows * game.level.cols - len(game.position.covered)
    return [*board_stats(game.board), opened]


def started(code):
    game = Game.from_code(code)
    game.reveal(*game.start)
    return game


def assert_rows_describe_their_games(table, level, start):
    for row in table.itertuples():
        game = started(row.code)
        assert (game.level, game.start, game.code) == (level, start, row.code)
        assert [getattr(row, name) for name in FIGURES] == figures_of(game)


@given(st.data(), st.integers(1, 20), st.integers(5, 20), st.sampled_from(["safe", "opening"]))
def test_each_row_describes_the_game_that_its_code_brings_back(data, short, long, deal):
    rows, cols = data.draw(st.permutations([short, long]))
    level = Level(rows, cols, data.draw(st.integers(1, (rows * cols - 1) // 4)))
    start = data.draw(st.integers(0, rows - 1)), data.draw(st.integers(0, cols - 1))
    table = sample_stats(level, 6, seed=0, deal=deal, start=start)
    assert_rows_describe_their_games(table, level, start)


@pytest.mark.parametrize("level", [Level(255, 255, 1), Level(255, 3, 190), Level(3, 3, 2)], ids=str)
def test_extreme_shapes_from_the_default_start(level):
    table = sample_stats(level, 1, seed=0)
    assert_rows_describe_their_games(table, level, (level.rows // 2, level.cols // 2))


def test_rows_survive_sorting_filtering_and_a_file(tmp_path):
    path = tmp_path / "boards.csv"
    table = sample_stats("expert", 1000, seed=1, start=(0, 0))  # several batches
    table.query("islands > 9").nlargest(8, "bbbv").to_csv(path, index=False)
    chosen = pd.read_csv(path)
    assert len(chosen) == 8
    assert_rows_describe_their_games(chosen, Level(16, 30, 99), (0, 0))


@given(st.data(), st.integers(1, 6), st.integers(1, 6), st.sampled_from(["safe", "opening"]))
def test_crowded_levels_from_no_mine_to_one_safe_cell(data, rows, cols, deal):
    level = Level(rows, cols, data.draw(st.integers(0, rows * cols - 1)), crowded=True)
    table = sample_stats(level, 4, seed=0, deal=deal, start=(0, 0))
    assert_rows_describe_their_games(table, level, (0, 0))


def test_a_no_guess_level_without_mines():
    table = sample_stats(Level(3, 3, 0, crowded=True), 1, deal="no-guess")
    assert table[FIGURES].to_numpy().tolist() == [[1, 1, 0, 9]]


@pytest.mark.parametrize(
    ("rows", "counted"),
    [
        ([".*..", "**..", "...."], [4, 1, 2, 1]),
        (["..*..", "..*.."], [2, 2, 0, 4]),
        ([".*.", "*.*"], [3, 0, 1, 1]),  # cells that meet at a corner are one island
    ],
)
def test_batches_match_small_boards(rows, counted):
    board = np.array([list(row) for row in rows]) == "*"
    found = measure(np.stack([board, board]), (0, 0))
    assert [found[name].tolist() for name in FIGURES] == [[count] * 2 for count in counted]


def test_batches_match_the_reference_boards(reference):
    for line in reference("boards.jsonl"):
        board = np.array([list(row) for row in line["rows"]]) == "*"
        found = measure(np.stack([board, board]), (0, 0))
        for name in FIGURES[:3]:
            assert found[name].tolist() == [line[name]] * 2


@pytest.mark.parametrize("deal", ["safe", "opening", "no-guess"])
def test_boards_have_the_distribution_of_a_games(deal):
    level, start, n = Level(6, 8, 9), (1, 2), 1200
    games = [dealt(level, start, seed, deal) for seed in range(n)]
    table = sample_stats(level, n, seed=0, deal=deal, start=start)
    for name, expected in zip(FIGURES, np.transpose([figures_of(g) for g in games]), strict=True):
        assert stats.ks_2samp(table[name], expected, method="asymp").pvalue > 0.001

    ours = sum(mines_in(Game.from_code(code)) for code in table.code)
    theirs = sum(mines_in(game) for game in games)
    assert ((ours == 0) == (theirs == 0)).all()
    assert stats.chi2_contingency([ours[ours > 0], theirs[theirs > 0]]).pvalue > 0.001


def test_every_layout_is_equally_likely():
    counts = sample_stats(Level(3, 3, 2), 28_000, seed=0, deal="safe").code.value_counts()
    assert len(counts) == 28  # 2 mines in 8 cells
    assert stats.chisquare(counts).pvalue > 0.001


def test_no_guess_rows_need_no_guess():
    table = sample_stats("easy", 10, seed=0, deal="no-guess", start=(8, 0))
    assert_rows_describe_their_games(table, Level(9, 9, 20), (8, 0))
    assert all(clears_without_guessing(started(code)) for code in table.code)


def test_a_batch_refuses_a_deal_that_it_does_not_know():
    with pytest.raises(ValueError, match="no deal 'fair'"):
        deal_batch(Level(5, 5, 3), "fair", (0, 0), 1, np.random.default_rng(0))


def clears_by_single_clues(code):
    """Play as a beginner does: by one number at a time, and by the mine counter."""
    game, before = started(code), None
    while game.position != before:
        before = game.position
        for cell in places(before.shape):
            now = game.position
            closed = [near for near in now.neighbors(*cell) if now[near] in "?F"]
            if now[cell] == str(len(closed)):
                for near in closed:
                    if now[near] == "?":
                        game.flag(*near)
            game.chord(*cell)
        for cell in game.position.covered if game.mines_left == 0 else ():
            game.reveal(*cell)
    return game.status == "won"


@pytest.mark.parametrize("deal", ["safe", "opening", "no-guess"])
def test_the_logic_agrees_with_playing_each_board(deal):
    level, options = Level(6, 7, 8), {"seed": 0, "deal": deal}
    table = sample_stats(level, 80, logic=True, **options)
    assert table[[*FIGURES, "code"]].equals(sample_stats(level, 80, **options))
    assert list(table.needs_guess) == list(simulate(bots.safest, boards=table.code).guesses > 0)
    easy = ~table.needs_guess & (table.hard_steps == 0)
    assert list(easy) == list(map(clears_by_single_clues, table.code))
    assert 0 < easy.sum() < (~table.needs_guess).sum()


@pytest.mark.parametrize(
    ("layout", "start", "logic"),
    [
        ("..*", (0, 0), (False, 0)),
        ("..* ...", (0, 0), (True, 0)),  # a coin flip
        ("... ... *.*", (0, 0), (False, 1)),  # a 1-2-1
        ("*.* ... ... ... ... ... *.*", (3, 1), (False, 2)),  # one at each end
    ],
)
def test_the_logic_of_boards_small_enough_to_work_out(layout, start, logic):
    rows = layout.split()
    shape = len(rows), len(rows[0])
    mines = [(row, col) for row, col in places(shape) if rows[row][col] == "*"]
    assert logic_of(shape, mines, start) == logic


def test_an_interrupt_keeps_the_boards_so_far(monkeypatch, capsys):
    whole, boards = sample_stats("expert", 20, seed=0, logic=True), iter(range(99))

    def tiring(*board):
        if next(boards) == 25:
            raise KeyboardInterrupt
        return logic_of(*board)

    monkeypatch.setattr(sampling, "logic_of", tiring)
    assert sample_stats("expert", 99, seed=0, logic=True).equals(whole)
    assert capsys.readouterr().err == "Interrupted after 20 of 99 boards.\n"


def test_an_impossible_deal_is_an_error():
    with pytest.raises(DealFailed):
        sample_stats(Level(3, 3, 2), 5, deal="no-guess")


@pytest.mark.parametrize("deal", ["opening", "no-guess"])
def test_a_seed_repeats_and_a_longer_run_extends_a_shorter(deal):
    short = sample_stats("easy", 5, seed=3, deal=deal)
    pd.testing.assert_frame_equal(short, sample_stats("EASY", 40, seed=3, deal=deal).head(5))
    assert set(short.code).isdisjoint(sample_stats("easy", 5, seed=4, deal=deal).code)


def test_unseeded_runs_differ():
    assert sample_stats("easy", 1).code[0] != sample_stats("easy", 1).code[0]


@pytest.mark.parametrize("n", [0, np.int64(3)])
def test_columns_and_types(n):
    table = sample_stats("easy", n)
    assert len(table) == n
    assert list(table) == [*FIGURES, "code"]
    assert [str(dtype) for dtype in table.dtypes] == ["int64"] * 4 + ["string"]


@pytest.mark.parametrize(
    ("change", "error", "message"),
    [
        ({"level": "huge"}, ValueError, "no level 'huge'"),
        ({"level": Level(2, 2, 4, crowded=True), "n": 0}, ValueError, "no cell is safe"),
        ({"n": -1}, ValueError, "n must be at least 0"),
        ({"n": 1e3}, TypeError, "n must be a whole number"),
        ({"seed": -1}, ValueError, "seed must be at least 0"),
        ({"deal": "fair"}, ValueError, "no deal 'fair'"),
        ({"start": (9, 0)}, IndexError, "off the board"),
        ({"start": (-1, 0)}, IndexError, "off the board"),
        ({"start": 4}, TypeError, r"start must be a \(row, col\)"),
        ({"start": (1, 2, 3)}, TypeError, r"start must be a \(row, col\)"),
    ],
)
def test_bad_arguments(change, error, message):
    with pytest.raises(error, match=message):
        sample_stats(**{"level": "easy", "n": 1, **change})


@pytest.mark.parametrize(
    ("quiet_seconds", "wanted", "shown"), [(0, True, True), (0, False, False), (3600, True, False)]
)
def test_only_a_long_run_shows_a_bar(monkeypatch, capsys, quiet_seconds, wanted, shown):
    monkeypatch.setattr(long_runs, "_QUIET_SECONDS", quiet_seconds)
    sample_stats("expert", 600, progress=wanted)
    assert ("600/600" in capsys.readouterr().err) == shown


@pytest.mark.parametrize(("quiet_seconds", "n"), [(3600, 600), (0, 1)], ids=["short", "finished"])
def test_a_run_with_no_wait_to_show_makes_not_even_a_hidden_bar(monkeypatch, quiet_seconds, n):
    monkeypatch.setattr(long_runs, "_QUIET_SECONDS", quiet_seconds)
    monkeypatch.setitem(sys.modules, "tqdm.auto", None)
    assert len(sample_stats("expert", n)) == n


@pytest.mark.parametrize("library", ["pandas", "scipy"])
def test_a_missing_library_says_what_to_install(monkeypatch, library):
    monkeypatch.setitem(sys.modules, library, None)
    with pytest.raises(ModuleNotFoundError, match=r"ipymines\[stats\]"):
        sample_stats("easy", 1)
