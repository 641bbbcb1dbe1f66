"""The notebook on getting better, run on a beginner's first few games."""

import json
from pathlib import Path

import matplotlib.pyplot as plt

from ipymines import Board, Game, MinesweeperWidget
from tests.widget.browser_stand_in import click

NOTEBOOK = Path(__file__).parents[2] / "notebooks" / "improving.ipynb"


def lose(layout, clock, *moves):
    widget = MinesweeperWidget(Game(Board.from_text(layout), clock=clock))
    for action, row, col in moves:
        click(widget, row, col, action)
        clock.advance(2)
    assert widget.game.status == "lost"


def test_three_short_losses_are_all_that_it_needs(clock, capsys, monkeypatch):
    lose("*....", clock, ("reveal", 0, 1), ("reveal", 0, 0))
    lose("*.....", clock, ("reveal", 0, 1), ("reveal", 0, 0))
    lose("*.*..*\n......\n......", clock, ("reveal", 2, 0), ("flag", 0, 1), ("chord", 1, 0))
    shared = MinesweeperWidget(Game(Board.from_text("*...."), clock=clock))
    click(shared, 0, 1)
    clock.advance(2)
    shared.autoplay(lambda position: (0, 0), delay=0)  # its loss and its speed are the bot's
    charts = []
    monkeypatch.setattr(plt, "show", lambda: charts.append(plt.gca()))
    names = {"display": lambda _: None}
    for cell in json.loads(NOTEBOOK.read_text("utf-8"))["cells"]:
        if cell["cell_type"] == "code":
            exec("".join(cell["source"]), names)
    plt.close("all")

    printed = capsys.readouterr().out
    assert "bot" not in printed
    assert "Your games: opened (0, 0), at 100% risk." in printed
    assert "too few patterns" in printed
    losses = names["risky"].query("fatal").judgement
    assert list(losses) == ["needless guess", "needless guess", "certain mine"]
    assert [chart.get_title() for chart in charts] == ["Your games"] * 2
    assert sum(len(line.get_xdata()) for line in charts[1].lines) == 3
