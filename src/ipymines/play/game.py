"""One game of Minesweeper, from the deal to the end."""

import time
from collections.abc import Callable, Collection, Iterable
from copy import deepcopy
from dataclasses import replace
from random import Random
from threading import RLock
from typing import Any, Self

from ipymines.model import picture
from ipymines.model.board import Board, BoardLike, as_board, mines_of
from ipymines.model.checks import as_cell, as_place, as_seed
from ipymines.model.documented import Documented
from ipymines.model.formats import files
from ipymines.model.grid import Coord
from ipymines.model.level import DEFAULT_LEVEL, Level, as_level
from ipymines.model.position import COVERED, Position, as_position
from ipymines.model.words import counted
from ipymines.play import codes, dealing, saved
from ipymines.play.field import Field
from ipymines.play.mirror import BoardMirror
from ipymines.play.moves import Action, Move, Source, Status, as_moves
from ipymines.play.saved import SavedGame
from ipymines.play.state import Counts, State
from ipymines.play.stopwatch import Clock, as_clock
from ipymines.solver.errors import check_not_lost

# A game keeps these in slots, so that `vars(game)` is just what a user or a subclass has added.
_OWN_ATTRIBUTES = (
    *("clock", "source", "seed", "origin", "lock", "watchers", "ledger"),
    *("_level", "_deal", "_state", "_position", "_mirror"),
)


class Game(Documented):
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

    __all__ = (
        *("from_code", "from_moves", "from_position", "load", "save", "draw"),
        *("reveal", "flag", "chord", "undo", "pause", "resume"),
        *("status", "is_over", "position", "board", "level", "deal", "mines_left"),
        *("elapsed", "paused", "moves", "start", "code"),
    )
    __slots__ = (*_OWN_ATTRIBUTES, "__dict__", "__weakref__")

    def __init__(
        self,
        level: str | Level | BoardLike = DEFAULT_LEVEL,
        *,
        seed: int | None = None,
        deal: str | None = None,
        clock: Clock = time.monotonic,
    ) -> None:
        if isinstance(level, BoardLike):
            if seed is not None or deal is not None:
                raise ValueError("a given board is already dealt; leave out seed and deal")
            self._begin(_on_board(level), Source.BOARD, clock)
        elif isinstance(level, Position):
            raise TypeError("to play on from a Position, use Game.from_position(position)")
        else:
            level = as_level(level)
            dealing.check_dealable(level)
            deal = dealing.as_deal(dealing.DEFAULT_DEAL if deal is None else deal)
            self._begin(SavedGame(level, None, deal, as_seed(seed)), Source.DEAL, clock)

    def _begin(self, game: SavedGame, source: Source, clock: Clock) -> None:
        self.clock, self.source, self.seed = as_clock(clock), source, game.seed
        self.origin = game.origin
        self._level, self._deal = game.level, game.deal
        self._position: tuple[Field, Position] | None = None
        self._stand_alone()
        field = Field.covered(game.level.shape, game.level.mines)
        if game.mines is not None:
            field = field.with_mines(game.mines)
            if game.start and field.is_mine(game.start):
                raise ValueError(f"start must be a safe cell, but {game.start} is a mine")
        if game.origin:
            field = field.showing(game.origin.rows)
        self._state = State(field, game.start, paused=game.paused)

    def _stand_alone(self) -> None:
        """Make afresh all that a game never shares with a copy of it."""
        self.lock = RLock()
        self.watchers: list[Callable[[], None]] = []  # called after each change
        self.ledger: Any = None  # for the layers above, to keep what they know of this game
        self._mirror: BoardMirror | None = None

    # Other ways to begin

    @classmethod
    def from_code(cls, code: str, *, clock: Clock = time.monotonic) -> Self:
        """A fresh game on the board that `code` holds, with its safe first cell as `start`."""
        return cls.restore(_on_board(*codes.decode(code)), Source.CODE, clock)

    @classmethod
    def from_moves(
        cls,
        board: BoardLike,
        moves: Iterable[tuple[str, int, int, float]],
        start: Coord | None = None,
        *,
        clock: Clock = time.monotonic,
    ) -> Self:
        """A game on `board` with these moves played, each `(action, row, col, seconds)`.

        `start` is the first click, where the program that it came from made that click safe.
        """
        game = _on_board(board, start)
        played = as_moves(moves, game.level.shape)
        game = replace(game, moves=played, seconds=played[-1].seconds if played else 0.0)
        return cls.restore(game, Source.COPY, clock)

    @classmethod
    def from_position(
        cls, position: Position, seed: int | None = None, *, clock: Clock = time.monotonic
    ) -> Self:
        """A game that goes on from `position`, on a layout drawn uniformly from those that fit."""
        return cls.restore(_at_position(position, seed), Source.POSITION, clock)

    @classmethod
    def load(cls, path: files.FilePath, *, clock: Clock = time.monotonic) -> Self:
        """Read a file that `save` wrote. The clock goes on from the saved time."""
        with files.reading(path, saved.LARGEST_FILE) as data:
            game = saved.from_json(data)
            try:
                return cls.restore(game, Source.COPY, clock)
            except ValueError as error:
                raise saved.damaged(error) from None

    def save(self, path: files.FilePath) -> None:
        """Write the layout, the timed moves and the clock, as JSON."""
        files.write(path, saved.to_json(self.as_saved()).encode())

    def draw(self) -> picture.Picture:
        """A picture of what the player sees now, to display or to `save`."""
        return picture.Picture(self._repr_svg_(), repr(self))

    # Moves

    def reveal(self, row: int, col: int) -> None:
        """Open a cell, and flood outward from one with no neighbouring mine."""
        self.apply_move(Action.REVEAL, row, col)

    def flag(self, row: int, col: int) -> None:
        """Put a flag on a covered cell, or take it off."""
        self.apply_move(Action.FLAG, row, col)

    def chord(self, row: int, col: int) -> None:
        """On an open cell with as many flags around it as mines, reveal its other neighbours."""
        self.apply_move(Action.CHORD, row, col)

    def undo(self) -> None:
        """Take back the last move, even a fatal one. The mines stay where they are."""
        self._change(State.undone)

    def pause(self) -> None:
        """Hold the clock until `resume`. Moves still work."""
        self._change(lambda state: state if self.is_over else state._replace(paused=True))

    def resume(self) -> None:
        """End a pause."""
        self._change(lambda state: state._replace(paused=False))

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
        with self.lock:
            self._mirror = self._mirror or BoardMirror(self.field)
            self._update_mirror()
            return self._mirror.board

    @property
    def position(self) -> Position:
        """All that the player knows."""
        field, known = self._state.field, self._position
        if known is None or known[0] is not field:
            known = self._position = field, Position(tuple(field.rows), self._level.mines)
        return known[1]

    @property
    def status(self) -> Status:
        """`"ready"`, `"playing"`, `"won"` or `"lost"`."""
        return self._state.field.status

    @property
    def is_over(self) -> bool:
        """Whether the game is won or lost."""
        return self._state.field.is_over

    @property
    def paused(self) -> bool:
        """Whether the clock is held. A finished game is never paused."""
        return (self._state.paused or self._state.held) and not self.is_over

    @property
    def mines_left(self) -> int:
        """Mines minus flags, and 0 after a win."""
        return 0 if self.status is Status.WON else self._level.mines - self.field.flags

    @property
    def elapsed(self) -> float:
        """Seconds played since the first reveal, leaving out pauses."""
        return self._state.stopwatch.read(self.clock)

    @property
    def moves(self) -> tuple[Move, ...]:
        """The moves that changed the board: each has `action`, `row`, `col` and `seconds`."""
        return self._state.moves

    @property
    def start(self) -> Coord | None:
        """The first cell that the deal or the code promised is safe, if any."""
        return self._state.start

    @property
    def code(self) -> str | None:
        """The layout and first cell as text for `Game.from_code`; None before the deal."""
        with self.lock:
            if not self.is_dealt:
                return None
            return codes.encode(self._level.shape, self.field.mines, self.retry_start)

    # For the other layers of ipymines: these are not in the docs, and may change.

    @classmethod
    def restore(cls, game: SavedGame, source: Source, clock: Clock = time.monotonic) -> Self:
        """Bring a game back, by playing its moves again."""
        made = super().__new__(cls)
        made._begin(game, source, clock)
        for action, row, col, seconds in game.moves:
            made.apply_move(action, row, col, seconds=seconds)
        counts = Counts(max(game.clicks, made.counts.clicks), mines_undone=game.mines_undone)
        made._change(lambda state: state._replace(counts=counts), game.seconds)
        return made

    def as_saved(self) -> SavedGame:
        with self.lock:
            return SavedGame(
                level=self._level,
                mines=self.field.mines if self.is_dealt else None,
                deal=self._deal,
                seed=self.seed,
                start=self.start,
                origin=self.origin,
                moves=self.moves,
                seconds=self.elapsed,
                paused=self._state.paused,
                clicks=self.counts.clicks,
                mines_undone=self.mines_undone,
            )

    def again(self) -> Self:
        """A fresh game on this dealt layout, from the same starting position."""
        with self.lock:
            game = SavedGame(
                self._level, self.field.mines, start=self.retry_start, origin=self.origin
            )
        return self.restore(game, Source.RETRY, self.clock)

    def apply_move(
        self,
        action: Action,
        row: int,
        col: int,
        *,
        by_hand: bool = False,
        seconds: float | None = None,
        mines: Collection[Coord] | None = None,
    ) -> None:
        """Make a move. One from elsewhere brings its time and, if it dealt there, its mines."""
        place = as_cell(row, col, self._level.shape)

        def move(state: State) -> State:
            if self.is_over:
                return state
            if mines and self.is_dealt:
                raise ValueError("another thread dealt this game first")
            if not self.is_dealt and action is Action.REVEAL and state.field.can_reveal(place):
                laid = mines or dealing.deal_mines(self._level, str(self._deal), place, self.seed)
                state = state._replace(field=state.field.with_mines(laid), start=place)
            at = self.elapsed if seconds is None else seconds
            after = state.after(action, place, at, by_hand)
            if self._mirror and self._mirror.has_edit_that_affects(after):
                field = self._mirror.with_moved_mines(state.field)
                after = state._replace(field=field).after(action, place, at, by_hand)
            return after

        self._change(move, seconds)

    def hold_clock(self, held: bool) -> None:
        """Stop or release the clock, without covering the board. A pause is apart from this."""
        self._change(lambda state: state._replace(held=held))

    def set_elapsed(self, seconds: float) -> None:
        """Correct the time of a game in play, though never to before its last move."""
        self._change(lambda state: state, seconds)

    @property
    def field(self) -> Field:
        return self._state.field

    @property
    def counts(self) -> Counts:
        return self._state.counts

    @property
    def mines_undone(self) -> int:
        return self._state.counts.mines_undone

    @property
    def is_dealt(self) -> bool:
        return bool(self._state.field.truth)

    @property
    def last_move_time(self) -> float:
        return self._state.last_move_time

    @property
    def can_undo(self) -> bool:
        return self._state.history is not None

    @property
    def is_covered(self) -> bool:
        """Whether a pause that was asked for hides the board."""
        return self._state.paused and not self.is_over

    @property
    def cleared(self) -> float:
        """The share of the safe cells that are open."""
        safe = self._level.rows * self._level.cols - self._level.mines
        return (safe - self.field.safe_left) / max(safe, 1)

    @property
    def faces(self) -> list[str]:
        """What a player is shown: the position, covered in a pause, with the mines at the end."""
        rows, cols = self._level.shape
        return [COVERED * cols] * rows if self.is_covered else self.field.shown

    @property
    def start_mark(self) -> Coord | None:
        """The safe first cell, while the player has yet to open it."""
        return self.start if self.status is Status.READY and not self.is_covered else None

    @property
    def retry_start(self) -> Coord | None:
        """Where to begin this layout again: `start`, or else a first reveal that proved safe."""
        if self.start or self.origin:
            return self.start
        first = next((move[1:3] for move in self.moves if move.action is Action.REVEAL), None)
        return first if first and not self.field.is_mine(first) else None

    def _change(self, change: Callable[[State], State], seconds: float | None = None) -> None:
        """Replace the state. Whatever follows it catches up, even after an interrupt."""
        try:
            with self.lock:
                self._state = change(self._state).timed(self.clock, seconds)
                self._update_mirror()
        except BaseException:
            self._update_mirror()
            raise
        finally:
            # Outside the lock: a watcher takes a lock of its own, which a click takes first.
            for watcher in tuple(self.watchers):
                watcher()

    def _update_mirror(self) -> None:
        if self._mirror:
            with self.lock:
                self._mirror.update(self.field)

    # Display and copying

    def __str__(self) -> str:
        return "\n".join(self.faces)

    def __repr__(self) -> str:
        state = f"{self.status}, paused" if self.is_covered else self.status
        return f"<Game {self._level}: {state}, {counted(self.mines_left, 'mine')} left>\n{self}"

    def _repr_svg_(self) -> str:
        return picture.draw(self.faces, start=self.start_mark)

    def __copy__(self) -> Self:
        """Any copy is a game of its own, which no widget follows, going on from the same time."""
        twin = object.__new__(type(self))
        for name in _OWN_ATTRIBUTES:
            setattr(twin, name, getattr(self, name))
        vars(twin).update(vars(self))
        twin.source = Source.COPY
        twin._stand_alone()
        twin.hold_clock(False)
        return twin

    def __deepcopy__(self, memo: dict[int, Any]) -> Self:
        twin = memo[id(self)] = self.__copy__()
        vars(twin).update(deepcopy(vars(self), memo))
        return twin

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self).restore, (self.as_saved(), Source.COPY, self.clock), vars(self)


def _on_board(board: BoardLike, start: Coord | None = None) -> SavedGame:
    board = as_board(board)
    mines = mines_of(board)
    start = None if start is None else as_place(start, "start", board.shape)
    return SavedGame(Level(*board.shape, len(mines), crowded=True), mines, start=start)


def _at_position(position: Position, seed: int | None) -> SavedGame:
    from ipymines.solver.counting.random_layout import draw_layout  # loads NumPy

    check_not_lost(as_position(position))
    faces = "".join(position.rows)
    mines = draw_layout(position, Random(as_seed(seed)))
    if len(faces) > sum(not face.isdigit() for face in faces) == position.mines:
        raise ValueError("this position is won already; cover a safe cell to play on")
    return SavedGame(Level(*position.shape, position.mines, crowded=True), mines, origin=position)
