"""The ways in which a game can begin on a known layout. Each gives the data to restore it from."""

from collections.abc import Iterable
from dataclasses import replace
from random import Random
from typing import Any

from ipymines.model.board import Board, as_board, mines_of
from ipymines.model.checks import as_place, as_seed
from ipymines.model.grid import Coord
from ipymines.model.level import Level
from ipymines.model.position import Position, as_position
from ipymines.play.moves import as_moves
from ipymines.play.saved import SavedGame
from ipymines.solver.errors import check_not_lost


def on_board(board: Board, start: Coord | None = None) -> SavedGame:
    mines = mines_of(as_board(board))
    start = None if start is None else as_place(start, "start", board.shape)
    return SavedGame(Level(*board.shape, len(mines), crowded=True), mines, start=start)


def after_moves(board: Board, moves: Iterable[Any], start: Coord | None) -> SavedGame:
    game = on_board(board, start)
    played = as_moves(moves, board.shape)
    return replace(game, moves=played, seconds=played[-1].seconds if played else 0.0)


def at_position(position: Position, seed: int | None) -> SavedGame:
    from ipymines.solver.counting.random_layout import draw_layout  # loads NumPy

    check_not_lost(as_position(position))
    faces = "".join(position.rows)
    mines = draw_layout(position, Random(as_seed(seed)))
    if len(faces) > sum(not face.isdigit() for face in faces) == position.mines:
        raise ValueError("this position is won already; cover a safe cell to play on")
    return SavedGame(Level(*position.shape, position.mines, crowded=True), mines, origin=position)
