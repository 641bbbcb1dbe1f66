import sys

import matplotlib
import numpy as np
import pandas as pd
import pytest
from matplotlib import pyplot
from matplotlib.colors import to_hex
from matplotlib.dates import num2date
from matplotlib.figure import Figure

from ipymines import Board, Game, Level, Records, plots, sample_stats
from ipymines.records.history import COLUMNS

RING = Board.from_text("...\n.*.\n...")  # 3BV 8


@pytest.fixture
def ax():
    return Figure(layout="constrained").subplots()


def legend_of(ax):
    return [text.get_text() for text in ax.get_legend().get_texts()]


def history_of(*games):
    """A history with a game a day, each an unaided Easy win unless it says otherwise."""
    usual = {"level": "easy", "deal": "opening", "result": "won", "aided": False, "by_hand": True}
    table = pd.DataFrame([usual | game for game in games])
    table["when"] = pd.date_range("2025-03-01", periods=len(games), tz="UTC")
    return table.astype({name: COLUMNS[name] for name in table})


every_plot = pytest.mark.parametrize(
    "plot",
    [
        lambda **options: plots.bbbv(Level(3, 3, 1), RING, **options),
        lambda **options: plots.regions(RING, **options),
        lambda **options: plots.times(history_of({"seconds": 9}), **options),
        lambda **options: plots.times(**options),
    ],
    ids=["bbbv", "regions", "times", "no times"],
)


@every_plot
def test_draws_on_the_given_axes_with_labels(plot, ax):
    assert plot(ax=ax) is ax
    assert all([ax.get_title(), ax.get_xlabel(), ax.get_ylabel()])
    ax.figure.draw_without_rendering()
    assert not pyplot.get_fignums()


@every_plot
def test_makes_a_figure_of_its_own(plot):
    matplotlib.use("agg")
    figure = plot().figure
    assert pyplot.get_fignums() == [figure.number]
    pyplot.close(figure)


@every_plot
def test_several_axes_are_refused(plot):
    with pytest.raises(TypeError, match="one matplotlib Axes"):
        plot(ax=Figure().subplots(2))


@every_plot
def test_says_what_to_install(plot, monkeypatch):
    monkeypatch.setitem(sys.modules, "matplotlib.axes", None)
    with pytest.raises(ModuleNotFoundError, match=r"needs matplotlib.*ipymines\[stats\]"):
        plot()


def test_bbbv_shows_the_shares_and_ranks_the_board(ax):
    plots.bbbv(pd.DataFrame({"bbbv": [7, 8, 8, 10]}), RING, ax=ax)
    bars = {round(bar.get_center()[0]): bar.get_height() for bar in ax.patches}
    assert bars == {7: 25, 8: 50, 9: 0, 10: 25}
    assert list(ax.lines[0].get_xdata()) == [8, 8]
    assert legend_of(ax) == ["This board: 3BV 8; 25% of boards need more"]


def test_wide_bars_lose_no_board(ax):
    plots.bbbv(sample_stats("hard", 500, seed=0), ax=ax)
    assert sum(bar.get_height() for bar in ax.patches) == pytest.approx(100)
    assert not ax.lines


@pytest.mark.parametrize(
    ("sample", "board", "error", "message"),
    [
        ("easy", RING, ValueError, "is 3x3 with 1 mine, so it has no place among boards of Easy"),
        ("easy", Game("easy").board, ValueError, "first reveal"),
        ("easy", Game("easy"), TypeError, r"such as game\.board"),
        (RING, None, TypeError, "a level, or a table from sample_stats"),
        (pd.DataFrame({"x": [1]}), None, ValueError, "lacks bbbv"),
        (pd.DataFrame({"bbbv": []}), None, ValueError, "no boards"),
    ],
)
def test_bbbv_refuses(sample, board, error, message):
    with pytest.raises(error, match=message):
        plots.bbbv(sample, board)
    assert not pyplot.get_fignums()


def test_regions_colours_each_cell_as_its_legend_says(ax):
    plots.regions(Board.from_text(".*..\n**..\n...."), ax=ax)
    fills = [to_hex(patch.get_facecolor()) for patch in ax.get_legend().get_patches()]
    initials = {fill: name[0] for fill, name in zip(fills, legend_of(ax), strict=True)}
    mesh = ax.collections[0]
    cells = mesh.to_rgba(mesh.get_array())
    assert ["".join(initials[to_hex(cell)] for cell in row) for row in cells] == [
        "IMEO",
        "MMEO",
        "IIEO",
    ]
    assert ax.get_title() == "3BV 4: 1 opening and 3 cells in 2 islands"
    assert ax.yaxis_inverted()


@pytest.mark.parametrize(("cols", "digits"), [(5, 2), (255, 0)])
def test_regions_writes_clues_only_where_they_fit(ax, cols, digits):
    plots.regions(Board.from_text(".*".ljust(cols, ".")), ax=ax)
    assert sum(len(layer.get_paths()) for layer in ax.collections[1:]) == digits


def test_times_shows_wins_by_hand_and_the_best_so_far(ax):
    history = history_of(
        {"seconds": 50},
        {"seconds": 3, "result": "lost"},
        {"seconds": 60},
        {"seconds": 10, "aided": True},
        {"seconds": 1, "aided": True, "by_hand": False},
        {"seconds": 40},
    )
    plots.times(history[::-1], ax=ax)
    assert [list(line.get_ydata()) for line in ax.lines] == [[50, 60, 40], [10], [50, 50, 40]]
    assert legend_of(ax) == ["Easy", "Best so far", "Aided"]


def test_times_keeps_levels_and_deals_apart(ax):
    games = [{"seconds": 5}, {"seconds": 6, "deal": "safe"}, {"seconds": 7, "level": "9x5/4"}]
    plots.times(history_of(*games), ax=ax)
    assert legend_of(ax) == ["Easy, opening", "Easy, safe", "9x5/4, opening", "Best so far"]


@pytest.mark.parametrize("aided", [False, True])
def test_a_lone_win_is_shown_on_its_own_day(ax, aided):
    plots.times(history_of({"seconds": 0, "aided": aided}), ax=ax)
    first, last = num2date(np.array(ax.get_xlim()))
    assert first < pd.Timestamp("2025-03-01", tz="UTC") < last < first + pd.Timedelta(days=1)


def test_times_with_no_wins(ax):
    plots.times(ax=ax)
    assert [text.get_text() for text in ax.texts] == ["No wins yet"]


def test_times_refuses_other_tables():
    with pytest.raises(TypeError, match=r"Records\(\)\.history\(\), not Records"):
        plots.times(Records())
    with pytest.raises(ValueError, match="lacks when, level"):
        plots.times(sample_stats("easy", 1))


def test_a_board_is_not_ranked_in_a_table_of_another_level():
    with pytest.raises(ValueError, match="no place among boards of Hard"):
        plots.bbbv(sample_stats("hard", 10), Board.from_text("*.."))
