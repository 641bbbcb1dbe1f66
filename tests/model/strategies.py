"""Strategies for boards and positions."""

import numpy as np
from hypothesis import strategies as st

from ipymines import Board, Position


@st.composite
def grids(draw, symbols):
    cols = draw(st.integers(1, 20))
    row = st.text(symbols, min_size=cols, max_size=cols)
    return draw(st.lists(row, min_size=1, max_size=12))


@st.composite
def boards(draw):
    """Boards of any density, laid without the readers that they are to test."""
    rows = draw(grids(".*"))
    board = Board(len(rows), len(rows[0]))
    for line, row in zip(board.grid, rows, strict=True):
        for cell, face in zip(line, row, strict=True):
            cell.live = face == "*"
    return board


def positions(symbols="012345678?F*"):
    return st.builds(Position, grids(symbols), st.integers(0, 2000))


def mask_of(board):
    return np.array([[cell.live for cell in line] for line in board.grid])
