"""One game of Minesweeper, from the deal to the end."""

from __future__ import annotations  # which keeps the signature short for `?`

import time
from collections.abc import Iterable
from random import Random
from typing import Any

from ipymines.model import picture
from ipymines.model.board import Board, BoardLike, as_board, mines_of
from ipymines.model.checks import as_place, as_seed
from ipymines.model.formats import files
from ipymines.model.grid import Coord
from ipymines.model.level import DEFAULT_LEVEL, Level, as_level
from ipymines.model.position import Position, as_position
from ipymines.model.words import counted
from ipymines.play import codes, dealing, log_json
from ipymines.play.events import PYTHON, Event, Kind, now
from ipymines.play.field import Field
from ipymines.play.live_board import LiveBoard
from ipymines.play.log import Header, Log, new_id
from ipymines.play.moves import Action, Move, Source, Status, as_moves
from ipymines.play.recorder import Recorder
from ipymines.play.stopwatch import Clock
from ipymines.solver.errors import check_not_lost


class Game:
    """A game on a level, dealt at the first reveal, or on a copy of a given `Board`.

    level: "easy", "medium", "hard", "beginner", "intermediate", "expert", a `Level` or a `Board`.
    seed: the same seed and first cell give the same board.
    deal: "safe", "opening" (the default) or "no-guess".
    clock: a function that tells the time in seconds.

    Play with `reveal`, `flag`, `chord`, `undo`, `pause` and `resume`.
    Read `status`, `is_over`, `position`, `board`, `level`, `deal`, `mines_left`, `elapsed`,
    `paused`, `moves`, `start` and `code`.
    Keep a game with `save`, or its picture with `draw`.
    Begin one with `load`, `from_code`, `from_position` or `from_moves`.

    Each move happens whole or not at all, even from several threads at once.
    """

    recorder: Recorder  # for the rest of ipymines; it is not in the docs, and may change
    _position: tuple[Field, Position] | None = None
    _live_board: LiveBoard | None = None

    def __init__(
        self,
        level: str | Level | BoardLike = DEFAULT_LEVEL,
        *,
        seed: int | None = None,
        deal: str | None = None,
        clock: Clock = time.monotonic,
    ) -> None:
        if not isinstance(level, str | Level) and isinstance(level, BoardLike):  # which is slow
            if seed is not None or deal is not None:
                raise ValueError("a given board is already dealt; leave out seed and deal")
            log = _on_board(Source.BOARD, level)
        elif isinstance(level, Position):
            raise TypeError("to play on from a Position, use Game.from_position(position)")
        else:
            level = as_level(level)
            dealing.check_dealable(level)
            deal = dealing.as_deal(dealing.DEFAULT_DEAL if deal is None else deal)
            log = Log.empty(Header(new_id(), level, Source.DEAL, deal, as_seed(seed)))
        self.recorder = Recorder(log, clock)

    # Other ways to begin

    @classmethod
    def from_code(cls, code: str, *, clock: Clock = time.monotonic) -> Game:
        """A fresh game on the board that `code` holds, with its safe first cell as `start`."""
        return game_of(_on_board(Source.CODE, *codes.decode(code)), clock)

    @classmethod
    def from_moves(
        cls,
        board: BoardLike,
        moves: Iterable[tuple[str, int, int, float]],
        start: Coord | None = None,
        *,
        clock: Clock = time.monotonic,
    ) -> Game:
        """A game on `board` with these moves played, each `(action, row, col, seconds)`.

        `start` is the first click, where the program that it came from made that click safe.
        """
        log = _on_board(Source.COPY, board, start)
        for when, (action, row, col, seconds) in enumerate(as_moves(moves, log.field.shape), now()):
            log = log.plus(Event(Kind(action), seconds, when, PYTHON, (row, col)))
        return game_of(log, clock)

    @classmethod
    def from_position(
        cls, position: Position, seed: int | None = None, *, clock: Clock = time.monotonic
    ) -> Game:
        """A game that goes on from `position`, on a layout drawn uniformly from those that fit."""
        return game_of(_at_position(position, seed), clock)

    @classmethod
    def load(cls, path: files.FilePath, *, clock: Clock = time.monotonic) -> Game:
        """Read a file that `save` wrote. The clock goes on from the saved time."""
        with files.reading(path, log_json.LARGEST_FILE) as data:
            return _copy_from_json(data, clock)

    def save(self, path: files.FilePath) -> None:
        """Write the layout, all that has happened and the clock, as JSON."""
        files.write(path, log_json.to_json(self.recorder.log_until_now()).encode())

    def draw(self) -> picture.Picture:
        """A picture of what the player sees now, to display or to `save`."""
        return picture.Picture(self._repr_svg_(), repr(self))

    # Moves

    def reveal(self, row: int, col: int) -> None:
        """Open a cell, and flood outward from one with no neighbouring mine."""
        self.recorder.move(Action.REVEAL, row, col)

    def flag(self, row: int, col: int) -> None:
        """Put a flag on a covered cell, or take it off."""
        self.recorder.move(Action.FLAG, row, col)

    def chord(self, row: int, col: int) -> None:
        """On an open cell with as many flags around it as mines, reveal its other neighbours."""
        self.recorder.move(Action.CHORD, row, col)

    def undo(self) -> None:
        """Take back the last move, even a fatal one. The mines stay where they are."""
        self.recorder.note(Kind.UNDO)

    def pause(self) -> None:
        """Stop the clock until `resume`. Moves still work."""
        self.recorder.note(Kind.PAUSE)

    def resume(self) -> None:
        """End a pause."""
        self.recorder.note(Kind.RESUME)

    # Questions

    @property
    def level(self) -> Level:
        """The board's size and mine count."""
        return self.recorder.log.header.level

    @property
    def deal(self) -> str | None:
        """How the mines are laid, or None for a given layout."""
        return self.recorder.log.header.deal

    @property
    def board(self) -> Board:
        """The board, mines and all, for reading. It is empty before the deal."""
        self._live_board = self._live_board or LiveBoard(self.recorder)
        self._live_board.update()
        return self._live_board.board

    @property
    def position(self) -> Position:
        """All that the player knows."""
        field, known = self.recorder.log.field, self._position
        if known is None or known[0] is not field:
            known = self._position = field, Position(tuple(field.rows), self.level.mines)
        return known[1]

    @property
    def status(self) -> Status:
        """`"ready"`, `"playing"`, `"won"` or `"lost"`."""
        return self.recorder.log.field.status

    @property
    def is_over(self) -> bool:
        """Whether the game is won or lost."""
        return self.recorder.log.field.is_over

    @property
    def paused(self) -> bool:
        """Whether the clock is stopped. A finished game is never paused."""
        return (self.recorder.log.is_paused or self.recorder.is_out_of_sight) and not self.is_over

    @property
    def mines_left(self) -> int:
        """Mines minus flags, and 0 after a win."""
        field = self.recorder.log.field
        return 0 if field.status is Status.WON else self.level.mines - field.flags

    @property
    def elapsed(self) -> float:
        """Seconds played since the first reveal, leaving out pauses."""
        return self.recorder.elapsed

    @property
    def moves(self) -> tuple[Move, ...]:
        """The moves that changed the board: each has `action`, `row`, `col` and `seconds`."""
        return self.recorder.log.moves

    @property
    def start(self) -> Coord | None:
        """The first cell that the deal or the code promised is safe, if any."""
        return self.recorder.log.start

    @property
    def code(self) -> str | None:
        """The layout and first cell as text for `Game.from_code`; None before the deal."""
        log = self.recorder.log
        return codes.encode(log.field.shape, log.field.mines, log.retry_start) if log.deal else None

    # Display and copying

    def __str__(self) -> str:
        return "\n".join(self.recorder.faces)

    def __repr__(self) -> str:
        state = f"{self.status}, paused" if self.recorder.log.is_paused else self.status
        return f"<Game {self.level}: {state}, {counted(self.mines_left, 'mine')} left>\n{self}"

    def _repr_svg_(self) -> str:
        return picture.draw(self.recorder.faces, start=self.recorder.log.start_mark)

    def __copy__(self) -> Game:
        """Any copy is a game of its own, which no widget follows, going on from the same time."""
        return _copy_of(self.recorder.log_until_now(), self.recorder.clock)

    def __deepcopy__(self, _memo: dict[int, Any]) -> Game:
        return self.__copy__()

    def __reduce__(self) -> tuple[Any, ...]:
        text = log_json.to_json(self.recorder.log_until_now())
        return _copy_from_json, (text, self.recorder.clock)


def game_of(log: Log, clock: Clock = time.monotonic) -> Game:
    """The game that goes on from a log."""
    game = Game.__new__(Game)
    game.recorder = Recorder(log, clock)
    return game


def _copy_of(log: Log, clock: Clock) -> Game:
    return game_of(log.with_header(log.header._replace(id=new_id(), source=Source.COPY)), clock)


def _copy_from_json(text: str | bytes, clock: Clock) -> Game:
    return _copy_of(log_json.from_json(text), clock)


def _on_board(source: Source, board: BoardLike, start: Coord | None = None) -> Log:
    board = as_board(board)
    mines = mines_of(board)
    start = None if start is None else as_place(start, "start", board.shape)
    level = Level(*board.shape, len(mines), crowded=True)
    return Log.on_board(Header(new_id(), level, source), mines, start)


def _at_position(position: Position, seed: int | None) -> Log:
    from ipymines.solver.counting.random_layout import draw_layout  # loads NumPy

    check_not_lost(as_position(position))
    faces = "".join(position.rows)
    mines = draw_layout(position, Random(as_seed(seed)))
    if len(faces) > sum(not face.isdigit() for face in faces) == position.mines:
        raise ValueError("this position is won already; cover a safe cell to play on")
    level = Level(*position.shape, position.mines, crowded=True)
    return Log.on_board(Header(new_id(), level, Source.POSITION, origin=position), mines)
