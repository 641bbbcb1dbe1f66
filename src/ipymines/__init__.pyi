# The public names. Editors and type checkers read this list, and so does __init__.py.
from ipymines.analysis import bots as bots
from ipymines.analysis import plots as plots
from ipymines.analysis.dataset import sample_positions as sample_positions
from ipymines.analysis.move_stats import move_stats as move_stats
from ipymines.analysis.puzzles import puzzles as puzzles
from ipymines.analysis.sampling import sample_stats as sample_stats
from ipymines.analysis.simulation import compare as compare
from ipymines.analysis.simulation import simulate as simulate
from ipymines.model.board import Board as Board
from ipymines.model.board import Cell as Cell
from ipymines.model.board_check import check_board as check_board
from ipymines.model.level import Level as Level
from ipymines.model.position import Position as Position
from ipymines.model.stats import BoardStats as BoardStats
from ipymines.model.stats import board_stats as board_stats
from ipymines.play.game import Game as Game
from ipymines.play.moves import Action as Action
from ipymines.play.moves import Move as Move
from ipymines.play.moves import Status as Status
from ipymines.play.no_guess import DealFailed as DealFailed
from ipymines.records.record import Record as Record
from ipymines.records.records import Records as Records
from ipymines.solver.counting.odds import probabilities as probabilities
from ipymines.solver.errors import ImpossiblePosition as ImpossiblePosition
from ipymines.solver.errors import TooComplex as TooComplex
from ipymines.solver.explaining.hints import Hint as Hint
from ipymines.solver.explaining.hints import hint as hint
from ipymines.widget.editor.widget import PositionEditor as PositionEditor
from ipymines.widget.game.widget import MinesweeperWidget as MinesweeperWidget
from ipymines.widget.puzzle import PuzzleWidget as PuzzleWidget
from ipymines.widget.review import Review as Review
from ipymines.widget.review import review as review

__version__: str
