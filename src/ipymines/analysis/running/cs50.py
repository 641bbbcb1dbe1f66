"""Running the `MinesweeperAI` class of CS50's course on artificial intelligence as a bot."""

import inspect
import os
import pickle
import random
import sys
from collections.abc import Collection, Iterator
from contextlib import contextmanager, redirect_stdout, suppress
from functools import partial
from pathlib import Path
from threading import RLock
from typing import Any

from ipymines.analysis.running.answers import as_cells
from ipymines.analysis.running.bot_runner import BotMistake
from ipymines.analysis.running.per_game import PerGame
from ipymines.extras import stats_extra
from ipymines.model.grid import Coord, places
from ipymines.model.position import Position
from ipymines.model.words import listed, percent, quoted
from ipymines.solver.counting.odds import odds_of

_METHODS = ("add_knowledge", "make_safe_move", "make_random_move")
_HEIGHTS, _WIDTHS = ("height", "h", "rows"), ("width", "w", "cols", "columns")
_ONE_AT_A_TIME = RLock()  # all threads share `random` and `sys.stdout`


def cs50(ai_class: type, *, check: bool = True) -> PerGame:
    """A bot made of the `MinesweeperAI` class that CS50's AI course asks for, unchanged.

    Its prints are hidden and its random moves repeat. Unless `check` is false, calling a cell
    safe or a mine when that is not certain is an error, which gives the cell's true odds.
    """
    if not isinstance(ai_class, type):
        raise TypeError(f"pass the class itself: bots.cs50(MinesweeperAI), not {quoted(ai_class)}")
    if missing := [name for name in _METHODS if not hasattr(ai_class, name)]:
        raise TypeError(f"{ai_class.__name__} is not a CS50 AI class: it lacks {listed(missing)}")
    return _Cs50Bot(ai_class, check)


class _Cs50Bot(PerGame):
    def __init__(self, ai_class: type, check: bool) -> None:
        super().__init__(partial(_Adapter, ai_class, check))
        self.__name__ = ai_class.__name__
        self._ai_class, self._check = ai_class, check

    @contextmanager
    def call_context(self, seed: str | int | None) -> Iterator[None]:
        """Hide prints, and seed the random generators until the call is over."""
        import numpy as np

        with _ONE_AT_A_TIME, Path(os.devnull).open("w", encoding="utf-8") as nowhere:
            pythons, numpys = random.getstate(), np.random.get_state(legacy=False)
            try:
                random.seed(f"cs50/{seed}" if seed is not None else None)  # unrelated to the deal's
                np.random.seed(random.getrandbits(32))
                with redirect_stdout(nowhere):
                    yield
            finally:
                random.setstate(pythons)
                np.random.set_state(numpys)

    def __reduce__(self) -> tuple[Any, ...]:
        return _unpickle, (_pickle(self._ai_class), self._check)


class _Adapter:
    """Plays one game: it tells the AI what has been opened, and asks it for a move."""

    def __init__(self, ai_class: type, check: bool) -> None:
        self._ai_class, self._check = ai_class, check
        self._ai: Any = None
        self._told: set[Coord] = set()

    def __call__(self, position: Position) -> Coord:
        self._tell(position)
        move = self._move("make_safe_move", position)
        if self._check:
            _check_claims(self._ai, move, position)
        if move is None:
            move = self._move("make_random_move", position)
        if move is None:
            raise BotMistake("make_random_move() returned None, but a safe cell is still covered")
        return move

    def _move(self, method: str, position: Position) -> Coord | None:
        move: Coord | None = getattr(self._ai, method)()
        if (cells := _cells_of(move, position)) and self._told.issuperset(cells):
            raise BotMistake(f"{method}() returned {cells[0]}, which is open already")
        return move

    def _tell(self, position: Position) -> None:
        rows = position.rows
        opened = {(row, col) for row, col in places(position.shape) if rows[row][col].isdigit()}
        if self._ai is None or not self._told <= opened:  # after an undo, the AI knows too much
            self._ai, self._told = _new_ai(self._ai_class, *position.shape), set()
        # Zeros first: they settle their neighbours, which keeps the AI's sentences few.
        for count, cell in sorted((int(position[cell]), cell) for cell in opened - self._told):
            self._ai.add_knowledge(cell, count)
        self._told = opened


def _new_ai(ai_class: type, height: int, width: int) -> object:
    """Give the two sides by their names in this class, or else in the course's order."""
    try:
        signature = inspect.signature(ai_class)
        sides = {
            next((name for name in names if name in signature.parameters), names[0]): side
            for names, side in ((_HEIGHTS, height), (_WIDTHS, width))
        }
        signature.bind(**sides)
    except (TypeError, ValueError):
        return ai_class(height, width)
    return ai_class(**sides)


def _cells_of(move: object, position: Position) -> list[Coord]:
    """The cells that a move would open. The runner reports a move that cannot be read."""
    try:
        return as_cells(move, position.shape)
    except (TypeError, IndexError):
        return []


def _check_claims(ai: object, safe_move: object, position: Position) -> None:
    """Raise if the AI says of a cell more than the position proves."""
    if (odds := odds_of(position)) is None:
        return
    claims = [
        ("make_safe_move() returned {}", _cells_of(safe_move, position), 0),
        ("its safes include {}", getattr(ai, "safes", ()), 0),
        ("its mines include {}", getattr(ai, "mines", ()), 1),
    ]
    board = set(places(position.shape))
    for words, cells, claimed in claims:
        if wrong := [cell for cell in _among(cells, board) if odds[cell] != claimed]:
            cell = min(wrong)
            raise BotMistake(f"{words.format(cell)}, {_truth(odds[cell])}")


def _among(cells: object, board: set[Coord]) -> Iterator[Coord]:
    """The board's cells among these. A class is free to keep other things under the same names."""
    for cell in cells if isinstance(cells, Collection) else ():
        with suppress(TypeError):
            if (place := tuple(cell)) in board:
                yield int(place[0]), int(place[1])


def _truth(chance: float) -> str:
    if chance in (0, 1):
        return f"which is certainly {'a mine' if chance else 'safe'}"
    return f"whose chance of being a mine is {percent(chance)}%"


def _pickle(ai_class: type) -> bytes:
    """Pickle a class with its code, where pickle would give only its module's name.

    Every student's module is named `minesweeper`, and a worker that imported one would keep it.
    """
    with stats_extra("Sending a CS50 bot to another process"):
        import cloudpickle

    module = sys.modules.get(ai_class.__module__)
    if module is None or module.__name__ in cloudpickle.list_registry_pickle_by_value():
        return bytes(cloudpickle.dumps(ai_class))
    cloudpickle.register_pickle_by_value(module)
    try:
        return bytes(cloudpickle.dumps(ai_class))
    finally:
        cloudpickle.unregister_pickle_by_value(module)


def _unpickle(ai_class: bytes, check: bool) -> PerGame:
    return _Cs50Bot(pickle.loads(ai_class), check)
