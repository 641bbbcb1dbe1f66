"""Plots of boards and of your games. Each draws on `ax`, or on a new figure, and returns it."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

import numpy as np

from ipymines.analysis.sampling import sample_stats
from ipymines.extras import stats_extra
from ipymines.model.board import MINE_CLUE, BoardLike, as_board, clues_of
from ipymines.model.grid import neighbors, places
from ipymines.model.level import Level
from ipymines.model.picture import palette
from ipymines.model.stats import board_stats, regions_of
from ipymines.model.words import counted, percent
from ipymines.play.game import Game
from ipymines.records.records import Records

if TYPE_CHECKING:
    import pandas as pd
    from matplotlib.artist import Artist
    from matplotlib.axes import Axes

_SAMPLE_SIZE = 10_000
_MOST_BARS = 60
_LONGEST_SIDE_WITH_CLUES = 40


def bbbv(
    sample: "str | Level | pd.DataFrame",
    board: BoardLike | None = None,
    *,
    ax: "Axes | None" = None,
) -> "Axes":
    """The 3BV of random boards, with `board` marked among them: was it a lucky one?

    `sample` is a table from `sample_stats`, or a level, to sample with the default deal.
    """
    board = None if board is None else as_board(board)
    own_bbbv = None if board is None else board_stats(board).bbbv
    if board is not None and not board.mines:
        raise ValueError("this board has no mines; a game deals them at its first reveal")
    if isinstance(sample, str | Level):
        sample = sample_stats(sample, _SAMPLE_SIZE, seed=0)
    _check_table(sample, ["bbbv"], "a level, or a table from sample_stats()")
    values = sample["bbbv"].to_numpy()
    if not len(values):
        raise ValueError("the sample has no boards to plot")
    level = Game.from_code(sample["code"].iloc[0]).level if "code" in sample else None
    if level and board and (actual := Game(board).level) != level:
        raise ValueError(f"this board is {actual}, so it has no place among boards of {level}")
    title = f"{level}: " if level else ""

    ax, colors = _axes(ax), palette()
    # A bar spans a whole number of 3BV values; with any other width, every few bars would dip.
    width = int(np.ptp(values)) // _MOST_BARS + 1
    edges = np.arange(values.min(), values.max() + width + 1, width) - 0.5
    shares = np.full(len(values), 100 / len(values))
    ax.hist(values, edges.tolist(), weights=shares, rwidth=0.85, color=colors["covered"])
    ax.set(title=title + counted(len(values), "random board"), ylabel="Share of boards (%)")
    ax.set_xlabel("3BV (fewest clicks that clear the board)")
    ax.locator_params("x", integer=True)
    if own_bbbv is not None:
        harder = percent((values > own_bbbv).mean())
        label = f"This board: 3BV {own_bbbv:,}; {harder}% of boards need more"
        ax.axvline(own_bbbv, ymax=0.86, color=colors["accent"], linewidth=2, label=label)
        ax.margins(y=0.2)
        ax.legend(loc="upper left", frameon=False)
    return ax


def regions(board: BoardLike, *, ax: "Axes | None" = None) -> "Axes":
    """A board with its openings and islands coloured."""
    board, colors = as_board(board), palette()
    found, stats = regions_of(board), board_stats(board)
    rows, cols = board.shape
    inches = min(0.3, 7 / max(rows, cols))  # a cell's side
    ax = _axes(ax, (max(5.0, cols * inches + 0.8), rows * inches + 1.5))
    from matplotlib.colors import ListedColormap
    from matplotlib.patches import Patch

    blank = [cell for opening in found.openings for cell in opening]
    edge = [near for cell in blank for near in neighbors(*cell, board.shape)]
    layers = {  # each painted over those before it
        "Mine": (colors["text"], places(board.shape)),
        "Edge": (colors["seam"], edge),
        "Opening": (colors["odds-none"], blank),
        "Island": (colors["odds-low"], [cell for island in found.islands for cell in island]),
    }
    kinds = np.empty(board.shape)
    for kind, (_, cells) in enumerate(layers.values()):
        for cell in cells:
            kinds[cell] = kind
    fills = ListedColormap([fill for fill, _ in layers.values()])
    has_clues = max(rows, cols) <= _LONGEST_SIDE_WITH_CLUES
    seams = {"edgecolors": colors["card"], "linewidth": 0.5 if has_clues else 0}
    corners = np.arange(cols + 1) - 0.5, np.arange(rows + 1) - 0.5
    ax.pcolormesh(*corners, kinds, cmap=fills, vmin=0, vmax=len(layers) - 1).set(**seams)
    ax.set(aspect="equal", ylim=(rows - 0.5, -0.5), xlabel="Column", ylabel="Row", frame_on=False)
    singles = counted(stats.bbbv - stats.openings, "cell")
    islands = f"{singles} in {counted(stats.islands, 'island')}" if stats.islands else "no islands"
    ax.set_title(f"3BV {stats.bbbv:,}: {counted(stats.openings, 'opening')} and {islands}")
    ax.locator_params(integer=True, min_n_ticks=1)
    ax.tick_params(length=0)
    if has_clues:
        _write_clues(ax, clues_of(board))
    keys = [Patch(color=fill, label=name) for name, (fill, _) in layers.items()]
    _legend_below(ax, keys)
    return ax


def times(history: "pd.DataFrame | None" = None, *, ax: "Axes | None" = None) -> "Axes":
    """Your winning times by date, with a line for the best so far on each level and deal.

    `history` is `Records().history()`, or a part of it. Aided wins are hollow.
    """
    history = Records().history() if history is None else history
    columns = ["when", "level", "deal", "result", "seconds", "aided", "by_hand"]
    _check_table(history, columns, "a table from Records().history()")
    wins = history[(history["result"] == "won") & history["by_hand"]].sort_values("when")
    ax = _axes(ax)
    ax.set(title="Winning times", xlabel="Date (UTC)", ylabel="Time (s)")
    if wins.empty:
        ax.text(0.5, 0.5, "No wins yet", ha="center", va="center", transform=ax.transAxes)
        ax.set(xticks=[], yticks=[])
        return ax
    from matplotlib.dates import ConciseDateFormatter
    from matplotlib.lines import Line2D

    keys = []
    for number, ((level, deal), games) in enumerate(wins.groupby(["level", "deal"], sort=False)):
        color = palette()[f"clue-{number % 8 + 1}"]
        name = str(level).capitalize() + (f", {deal}" if wins["deal"].nunique() > 1 else "")
        unaided, aided = games[~games["aided"]], games[games["aided"]]
        keys += ax.plot(
            unaided["when"], unaided["seconds"], "o", color=color, markersize=4, label=name
        )
        ax.plot(aided["when"], aided["seconds"], "o", color=color, markersize=4, fillstyle="none")
        ax.step(
            unaided["when"], unaided["seconds"].cummin(), where="post", color=color, linewidth=1
        )
    grey = palette()["clue-8"]
    keys.append(Line2D([], [], color=grey, linewidth=1, label="Best so far"))
    if wins["aided"].any():
        keys.append(Line2D([], [], color=grey, ls="", marker="o", ms=4, mfc="none", label="Aided"))
    _legend_below(ax, keys)
    if wins["when"].nunique() == 1:  # matplotlib would spread four years around a lone date
        moment, hour = wins["when"].iloc[0], np.timedelta64(1, "h")
        ax.set_xlim(moment - hour, moment + hour)
    dates = ConciseDateFormatter(ax.xaxis.get_major_locator())  # type: ignore[no-untyped-call]
    ax.xaxis.set_major_formatter(dates)
    ax.set_ylim(0, 1.1 * wins["seconds"].max() or 1)
    return ax


def _axes(ax: "Axes | None", inches: tuple[float, float] = (6.4, 3.6)) -> "Axes":
    """The user's axes as they are, or new ones."""
    with stats_extra("plots"):
        from matplotlib.axes import Axes

    if ax is None:
        from matplotlib import pyplot

        _, ax = pyplot.subplots(figsize=inches, layout="constrained")
        ax.spines[["top", "right"]].set_visible(False)
    if not isinstance(ax, Axes):
        raise TypeError(f"ax must be one matplotlib Axes, not {type(ax).__name__}")
    return ax


def _check_table(table: object, columns: list[str], expected: str) -> None:
    if not hasattr(table, "columns"):
        raise TypeError(f"expected {expected}, not {type(table).__name__}")
    if missing := [name for name in columns if name not in table.columns]:
        raise ValueError(f"expected {expected}; this table lacks {', '.join(missing)}")


def _write_clues(ax: "Axes", clues: list[list[int]]) -> None:
    """Draw the digits as shapes, which unlike text keep to their cells at any figure size."""
    from matplotlib.collections import PathCollection
    from matplotlib.textpath import TextPath
    from matplotlib.transforms import Affine2D

    for clue in range(1, MINE_CLUE):
        glyph = TextPath((0, 0), str(clue), size=0.6)
        x, y = glyph.get_extents().get_points().mean(axis=0)
        digits = [
            glyph.transformed(Affine2D().scale(1, -1).translate(col - x, row + y))
            for row, col in np.argwhere(np.equal(clues, clue))
        ]
        ink = palette()[f"clue-{clue}"]
        ax.add_collection(PathCollection(digits, facecolors=ink, linewidths=0), autolim=False)


def _legend_below(ax: "Axes", keys: "Sequence[Artist]") -> None:
    """Put the legend under the x label, a fixed distance away whatever the plot's size."""
    ax.legend(
        handles=keys,
        loc="upper center",
        bbox_to_anchor=(0.5, 0),
        borderaxespad=3.4,
        ncols=min(len(keys), 4),
        frameon=False,
    )
