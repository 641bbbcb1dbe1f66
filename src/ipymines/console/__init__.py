"""Minesweeper as text, in a terminal or in any notebook cell."""

from ipymines.console.dialogue import play
from ipymines.console.grids import print_board, print_board_during_game

__all__ = ["play", "print_board", "print_board_during_game"]
