"""Minesweeper that lives in a notebook.

Type `MinesweeperWidget()` to play, or `Game()` for the same game as a Python object.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from ipymines.analysis import bots, plots
    from ipymines.analysis.comparison import compare
    from ipymines.analysis.dataset import sample_positions
    from ipymines.analysis.move_stats import move_stats
    from ipymines.analysis.puzzles import puzzles
    from ipymines.analysis.sampling import sample_stats
    from ipymines.analysis.simulation import simulate
    from ipymines.model.board import Board, Cell
    from ipymines.model.level import Level
    from ipymines.model.position import Position
    from ipymines.model.stats import BoardStats, board_stats
    from ipymines.play.game import Game
    from ipymines.play.moves import Action, Move, Status
    from ipymines.play.no_guess import DealFailed
    from ipymines.records.record import Record
    from ipymines.records.records import Records
    from ipymines.solver.counting.odds import probabilities
    from ipymines.solver.errors import ImpossiblePosition, TooComplex
    from ipymines.solver.explaining.hints import Hint, hint
    from ipymines.widget.editor.widget import PositionEditor
    from ipymines.widget.game.widget import MinesweeperWidget
    from ipymines.widget.puzzle import PuzzleWidget
    from ipymines.widget.review import Review, review

__all__ = [
    "Action",
    "Board",
    "BoardStats",
    "Cell",
    "DealFailed",
    "Game",
    "Hint",
    "ImpossiblePosition",
    "Level",
    "MinesweeperWidget",
    "Move",
    "Position",
    "PositionEditor",
    "PuzzleWidget",
    "Record",
    "Records",
    "Review",
    "Status",
    "TooComplex",
    "board_stats",
    "bots",
    "compare",
    "hint",
    "move_stats",
    "plots",
    "probabilities",
    "puzzles",
    "review",
    "sample_positions",
    "sample_stats",
    "simulate",
]

# Each name loads when first used, so that the console never pays for widgets or pandas.
_MODULES = {"bots": "analysis.bots", "console": "console", "plots": "analysis.plots"}
_HOMES = {
    "Action": "play.moves",
    "Board": "model.board",
    "BoardStats": "model.stats",
    "Cell": "model.board",
    "DealFailed": "play.no_guess",
    "Game": "play.game",
    "Hint": "solver.explaining.hints",
    "ImpossiblePosition": "solver.errors",
    "Level": "model.level",
    "MinesweeperWidget": "widget.game.widget",
    "Move": "play.moves",
    "Position": "model.position",
    "PositionEditor": "widget.editor.widget",
    "PuzzleWidget": "widget.puzzle",
    "Record": "records.record",
    "Records": "records.records",
    "Review": "widget.review",
    "Status": "play.moves",
    "TooComplex": "solver.errors",
    "board_stats": "model.stats",
    "compare": "analysis.comparison",
    "hint": "solver.explaining.hints",
    "move_stats": "analysis.move_stats",
    "probabilities": "solver.counting.odds",
    "puzzles": "analysis.puzzles",
    "review": "widget.review",
    "sample_positions": "analysis.dataset",
    "sample_stats": "analysis.sampling",
    "simulate": "analysis.simulation",
}


def __getattr__(name: str) -> Any:
    if name in _MODULES:
        return import_module(f"{__name__}.{_MODULES[name]}")
    if name in _HOMES:
        return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)
    if name == "__version__":
        return import_module("importlib.metadata").version(__name__)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


def __dir__() -> list[str]:
    return __all__
