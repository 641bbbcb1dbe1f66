"""One game of Minesweeper, from the deal to the end."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from copy import deepcopy
from dataclasses import dataclass, field
from threading import RLock
from typing import Any, Self

from ipymines.model import picture
from ipymines.model.board import Board, lay, mines_of
from ipymines.model.checks import as_cell, as_seed
from ipymines.model.grid import Coord
from ipymines.model.level import DEFAULT_LEVEL, Level, as_level
from ipymines.model.position import COVERED, FLAG, Position
from ipymines.model.words import counted
from ipymines.play import codes
from ipymines.play.dealing import DEFAULT_DEAL, as_deal, deal_mines
from ipymines.play.field import Field
from ipymines.play.moves import Action, Aid, Move, Pause, Status
from ipymines.play.stopwatch import Clock, Stopwatch


@dataclass
class Ledger:
    """How a game was played: what the records need beyond its moves."""

    seed: int | None
    aids: set[Aid] = field(default_factory=set)
    clicks: int = 0
    by_hand: bool = False
    seed_checked: bool = False
    stored: bool = False
    new_best: bool = False


class Game:
    """A game on a level, dealt at the first reveal, or on a copy of a given `Board`.

    `deal` is `"safe"`, `"opening"` (the default) or `"no-guess"`. A game may be played from
    several threads at once.
    """

    def __init__(
        self,
        level: str | Level | Board = DEFAULT_LEVEL,
        *,
        seed: int | None = None,
        deal: str | None = None,
        clock: Clock = time.monotonic,
    ) -> None:
        self._ledger = Ledger(as_seed(seed))
        self._deal: str | None = None
        if isinstance(level, Board):
            if seed is not None or deal is not None:
                raise ValueError("a given board is already dealt; leave out seed and deal")
            self._level = Level._describing(*level.shape, level.mines)
            self._ledger.aids.add(Aid.BOARD)
        else:
            self._level = as_level(level)
            self._deal = as_deal(DEFAULT_DEAL if deal is None else deal)
        self._field = Field(Board(*self._level.shape), self._level.mines)
        if isinstance(level, Board):
            lay(self.board, mines_of(level))
        self._start: Coord | None = None
        self._history: list[tuple[Move, list[Coord]]] = []
        self._stopwatch = Stopwatch(clock)
        self._pause: Pause | None = None
        self._lock = RLock()
        self._watchers: list[Callable[[], None]] = []

    @classmethod
    def from_code(cls, code: str, *, clock: Clock = time.monotonic) -> Self:
        """A fresh game on the board that `code` holds, with its safe first cell as `start`."""
        board, start = codes.decode(code)
        game = cls(board, clock=clock)
        game._start, game._ledger.aids = start, {Aid.CODE}
        return game

    # Moves

    def reveal(self, row: int, col: int) -> None:
        """Open a cell, and flood outward from one with no neighbouring mine."""
        self._play(Action.REVEAL, row, col)

    def flag(self, row: int, col: int) -> None:
        """Put a flag on a covered cell, or take it off."""
        self._play(Action.FLAG, row, col)

    def chord(self, row: int, col: int) -> None:
        """On a number with exactly that many flags around it, reveal its other neighbours."""
        self._play(Action.CHORD, row, col)

    def undo(self) -> None:
        """Take back the last move, even a fatal one. The mines stay where they are."""
        with self._changing():
            if self._history:
                move, changed = self._history.pop()
                self._field.take_back(move.action, changed)
                self._ledger.aids.add(Aid.UNDO)

    def pause(self) -> None:
        """Hold the clock until `resume`. Moves still work."""
        with self._changing():
            if not self.is_over:
                self._pause = Pause.ASKED

    def resume(self) -> None:
        """End a pause."""
        with self._changing():
            self._pause = None

    # Questions

    @property
    def level(self) -> Level:
        """The board's size and mine count."""
        return self._level

    @property
    def deal(self) -> str | None:
        """How the mines are laid, or None for a given layout."""
        return self._deal

    @property
    def board(self) -> Board:
        """The board that the game runs on, mines and all. It is empty before the deal."""
        return self._field.board

    @property
    def position(self) -> Position:
        """All that the player knows."""
        with self._lock:
            return self._field.position

    @property
    def status(self) -> Status:
        """`"ready"`, `"playing"`, `"won"` or `"lost"`."""
        with self._lock:
            if self._field.exploded:
                return Status.LOST
            if not self._field.opened:
                return Status.READY
            return Status.WON if self._field.opened == self._field.safe_cells else Status.PLAYING

    @property
    def is_over(self) -> bool:
        """Whether the game is won or lost."""
        return self.status in (Status.WON, Status.LOST)

    @property
    def paused(self) -> bool:
        """Whether the clock is held. A finished game is never paused."""
        return self._pause is not None and not self.is_over

    @property
    def mines_left(self) -> int:
        """Mines minus flags, and 0 after a win."""
        return 0 if self.status is Status.WON else self._level.mines - len(self._field.flags)

    @property
    def elapsed(self) -> float:
        """Seconds played since the first reveal, leaving out pauses."""
        with self._lock:
            return self._stopwatch.elapsed

    @property
    def moves(self) -> tuple[Move, ...]:
        """The moves that changed the board: each has `action`, `row`, `col` and `seconds`."""
        with self._lock:
            return tuple(move for move, _ in self._history)

    @property
    def start(self) -> Coord | None:
        """The first cell that the deal or the code promised is safe, if any."""
        return self._start

    @property
    def code(self) -> str | None:
        """The layout and first cell as text for `Game.from_code`; None before the deal."""
        with self._lock:
            if not self._is_dealt:
                return None
            first = next((m for m, _ in self._history if m.action is Action.REVEAL), None)
            survived = first and not self.board.grid[first.row][first.col].live
            lucky = (first.row, first.col) if first and survived else None
            return codes.encode(self.board, self._start or lucky)

    # For the records layer, which plays for a human and brings saved games back

    @classmethod
    def _replayed(cls, code: str, deal: str | None, moves: list[Move], ledger: Ledger) -> Self:
        game = cls.from_code(code)
        game._deal, game._ledger = deal, ledger
        if Aid.BOARD in ledger.aids:
            game._start = None  # the code's first cell was luck, not a promise
        with game._changing():
            for move in moves:
                game._history.append((move, game._field.apply(move.action, (move.row, move.col))))
        return game

    @property
    def _is_dealt(self) -> bool:
        return self._deal is None or self._start is not None

    def _play(self, action: Action, row: int, col: int, *, by_hand: bool = False) -> None:
        place = as_cell(row, col, self._level.shape)
        with self._changing():
            if self.is_over:
                return
            if action is Action.REVEAL and self._field.can_reveal(place):
                self._deal_around(place)
            self._ledger.clicks += 1
            if changed := self._field.apply(action, place):
                self._history.append((Move(action, *place, self.elapsed), changed))
                if by_hand:
                    self._ledger.by_hand = True
                else:
                    self._ledger.aids.add(Aid.PYTHON)

    def _deal_around(self, place: Coord) -> None:
        if self._deal and not self._is_dealt:
            lay(self.board, deal_mines(self._level, self._deal, place, self._ledger.seed))
            self._start = place

    def _set_away(self, away: bool) -> None:
        """Hold the clock while nobody can see the board. A pause that was asked for stays."""
        with self._changing():
            if self._pause is not Pause.ASKED:
                self._pause = Pause.AWAY if away else None

    @contextmanager
    def _changing(self) -> Iterator[None]:
        """Make a change under the lock, set the clock to match, then tell the watchers."""
        with self._lock:
            yield
            if self.status is Status.READY:
                self._stopwatch.set(0.0)
            elif self.is_over:
                self._stopwatch.set(self._history[-1][0].seconds)
            else:
                self._stopwatch.run(not self.paused)
        # Outside the lock: a watcher takes a lock of its own, which a click takes first.
        for watcher in list(self._watchers):
            watcher()

    # Display and copying

    def __str__(self) -> str:
        return "\n".join(faces_of(self))

    def __repr__(self) -> str:
        state = f"{self.status}, paused" if is_hidden(self) else self.status
        return f"<Game {self._level}: {state}, {counted(self.mines_left, 'mine')} left>\n{self}"

    def _repr_svg_(self) -> str:
        return picture.draw(faces_of(self), start=start_mark(self))

    def __copy__(self) -> Self:
        """Any copy is a game of its own, which no widget follows."""
        return deepcopy(self)

    def __getstate__(self) -> dict[str, Any]:
        return {**vars(self), "_lock": None, "_watchers": []}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state, _lock=RLock())


def is_hidden(game: Game) -> bool:
    """Whether the player asked for a pause, which covers the board."""
    return game.paused and game._pause is Pause.ASKED


def start_mark(game: Game) -> Coord | None:
    """The safe first cell, while the player has yet to open it."""
    return game.start if game.status is Status.READY and not is_hidden(game) else None


def faces_of(game: Game) -> list[str]:
    """What a player is shown: the position, covered in a pause, with the mines at the end."""
    with game._lock:
        if is_hidden(game):
            return [COVERED * game.level.cols] * game.level.rows
        if not game.is_over:
            return list(game.position.rows)
        unflagged_mine = FLAG if game.status is Status.WON else picture.MINE
        truth = {(COVERED, True): unflagged_mine, (FLAG, False): picture.WRONG_FLAG}
        return [
            "".join(truth.get((face, cell.live), face) for face, cell in zip(*line, strict=True))
            for line in zip(game.position.rows, game.board.grid, strict=True)
        ]
