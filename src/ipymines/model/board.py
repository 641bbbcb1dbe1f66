"""Where the mines are."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from numbers import Real
from random import Random
from typing import TYPE_CHECKING, Any, Protocol, Self, runtime_checkable

from ipymines.model import formats, picture
from ipymines.model.checks import as_seed, as_shape
from ipymines.model.formats import Marks, Text, arrays
from ipymines.model.formats.files import FilePath
from ipymines.model.grid import Coord, Shape, neighbors, pick, places
from ipymines.model.position import Position
from ipymines.model.words import counted, printable, quoted

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import ArrayLike, NDArray

MINE_CLUE = 9


@dataclass(slots=True)
class Cell:
    """One square of a board. A `live` cell is a mine, and a `visited` one is open."""

    row: int = -1
    column: int = -1
    visited: bool = False
    live: bool = False
    live_neighbors: int = 0


@runtime_checkable
class BoardLike(Protocol):
    """A `Board`, or a user's own class: anything with a `grid` of cells that have `live`."""

    grid: Any


class Board:
    """A grid of cells: `Board(size)` for a square one, or `Board(rows, cols)`.

    A board knows its mines, and shows them when printed or displayed.
    """

    def __init__(self, size: int, cols: int | None = None) -> None:
        rows, cols = as_shape(size, size if cols is None else cols)
        self.grid = [[Cell(row, col) for col in range(cols)] for row in range(rows)]
        self.difficulty = 15

    @classmethod
    def from_text(cls, text: Text, *, marks: Marks | None = None) -> Self:
        """Read a layout, a row a line: `*` for a mine and `.` or its clue for a safe cell.

        A grid of only 0 and 1 is a mask, 1 for a mine. Cells may be parted by spaces, tabs,
        commas or semicolons. `marks` says what other marks mean: `{"o": "*", "x": "."}`.
        """
        return cls._laid(*formats.boards.from_text(text, marks))

    @classmethod
    def from_array(cls, mask: "ArrayLike", *, marks: Marks | None = None) -> Self:
        """Read a two-dimensional array: 1 or True for a mine, or else clues with 9 for a mine.

        `marks` says what other values mean: `{10: "*"}`.
        """
        if isinstance(mask, Position):  # whose -1, a covered cell, would be taken for a mine
            raise TypeError("a Position does not show its mines; Game.from_position lays some")
        if rows := arrays.row_strings(mask):
            return cls.from_text(rows, marks=marks)
        return cls._laid(*formats.boards.from_array(mask, marks))

    @classmethod
    def load(cls, path: FilePath, *, marks: Marks | None = None) -> Self:
        """Read an `.mbf` file, or any other as `from_text` does."""
        return cls._laid(*formats.boards.load(path, marks))

    def save(self, path: FilePath) -> None:
        """Write where the mines are: as `.mbf`, as a mask in `.csv`, or else as text."""
        formats.boards.save(path, self.shape, mines_of(self))

    def draw(self) -> picture.Picture:
        """A picture of the mines, and of the counts that the cells hold, to display or `save`."""
        return picture.Picture(self._repr_svg_(), repr(self))

    def to_array(self) -> "NDArray[np.bool_]":
        """A new array, True where there is a mine."""
        import numpy as np

        mask = bytearray([1 if cell.live else 0 for line in self.grid for cell in line])
        return np.ndarray(self.shape, np.bool_, mask)

    @classmethod
    def _laid(cls, shape: Shape, mines: Iterable[Coord]) -> Self:
        board = cls(*shape)
        lay(board, mines)
        return board

    @property
    def shape(self) -> Shape:
        """`(rows, cols)`."""
        return len(self.grid), len(self.grid[0])

    @property
    def size(self) -> int:
        """The side of a square board."""
        rows, cols = self.shape
        if rows != cols:
            raise AttributeError(f"a {rows}x{cols} board has no single size; use its shape")
        return rows

    @property
    def mines(self) -> int:
        """How many cells are mines."""
        return len(mines_of(self))

    @property
    def difficulty(self) -> float:
        """The percentage of cells, 0 to 100, that `setup_live_neighbors` makes mines."""
        return self._difficulty

    @difficulty.setter
    def difficulty(self, percentage: float) -> None:
        if isinstance(percentage, bool) or not isinstance(percentage, (int, float, Real)):
            raise TypeError(f"difficulty must be a number from 0 to 100, not {quoted(percentage)}")
        if not 0 <= percentage <= 100:  # before float(), which a huge number would overflow
            raise ValueError(f"difficulty is a percentage from 0 to 100, not {quoted(percentage)}")
        share = float(percentage)
        self._difficulty: float = int(share) if share.is_integer() else share

    def setup_live_neighbors(self, seed: int | None = None) -> None:
        """Lay mines afresh on `difficulty` percent of the cells, rounded down."""
        everywhere = places(self.shape)
        count = share_of(len(everywhere), self.difficulty)
        mines = set(pick(everywhere, count, Random(as_seed(seed))))
        for place, cell in cells_of(self):
            cell.live, cell.visited, cell.live_neighbors = place in mines, False, 0

    def calculate_live_neighbors(self) -> None:
        """Give each safe cell its clue, 0 to 8, and each mine 9."""
        for line, clues in zip(self.grid, clues_of(self), strict=True):
            for cell, clue in zip(line, clues, strict=True):
                cell.live_neighbors = clue

    def __eq__(self, other: object) -> bool:
        """Boards are equal when they have the same shape and mines."""
        if not isinstance(other, Board):
            return NotImplemented
        return self.shape == other.shape and mines_of(self) == mines_of(other)

    def __array__(self, dtype: object = None, copy: object = None) -> "NDArray[np.bool_]":
        return self.to_array()  # always a new array, which NumPy casts to `dtype`

    def __str__(self) -> str:
        return "\n".join("".join("*" if cell.live else "." for cell in line) for line in self.grid)

    def __repr__(self) -> str:
        rows, cols = self.shape
        return f"<Board {rows}x{cols} with {counted(self.mines, 'mine')}>\n{self}"

    def _repr_svg_(self) -> str:
        return picture.draw(faces_of(self, picture.MINE))


def as_board(board: object) -> Board:
    """Return a `Board` as it is, and a user's own kind of board as a copy."""
    return board if isinstance(board, Board) else copy_of(board)


def copy_of(board: object) -> Board:
    """A `Board` with another's mines, visits and counts. A missing count is worked out."""
    grid = grid_of(board)
    copy = Board(len(grid), len(grid[0]))
    lay(copy, [(row, col) for row, col in places(copy.shape) if grid[row][col].live])
    for (row, col), cell in cells_of(copy):
        cell.visited = getattr(grid[row][col], "visited", False)
        cell.live_neighbors = getattr(grid[row][col], "live_neighbors", cell.live_neighbors)
    return copy


def grid_of(board: object) -> list[list[Any]]:
    """A board's own cells, once it is sure that they form a rectangle and have `live`."""
    if not isinstance(board, BoardLike):
        given = "the class itself" if isinstance(board, type) else f"this {type(board).__name__}"
        raise TypeError(f"expected a Board, such as game.board, but {given} has no `grid` of cells")
    try:
        grid = [list(board.grid[row]) for row in range(len(board.grid))]
    except (TypeError, KeyError):
        raise TypeError(
            f"`grid` must be a list of rows, each a list of cells, not {quoted(board.grid)}"
        ) from None
    _, cols = as_shape(len(grid), len(grid[0]) if grid else 0)
    for row, line in enumerate(grid):
        if len(line) != cols:
            raise ValueError(f"row {row} has {counted(len(line), 'cell')}, but row 0 has {cols}")
        for col, cell in enumerate(line):
            if not hasattr(cell, "live"):
                raise TypeError(f"no `live` in grid[{row}][{col}], which is {quoted(cell)}")
    return grid


def share_of(cells: int, percentage: float) -> int:
    """That percentage of the cells, rounded down, but not by a float's rounding error."""
    return int(cells * percentage / 100 + 1e-9)


def cells_of(board: Board) -> Iterator[tuple[Coord, Cell]]:
    """Each cell with its place in the grid; a cell's own `row` is the user's to overwrite."""
    for row, line in enumerate(board.grid):
        for col, cell in enumerate(line):
            yield (row, col), cell


def mines_of(board: Board) -> list[Coord]:
    """Where the mines are, row by row."""
    return [place for place, cell in cells_of(board) if cell.live]


def faces_of(board: Board, mine: str) -> list[list[str]]:
    """`mine` for each mine, and for each other cell the count that it holds, right or wrong."""
    return [
        [mine if cell.live else _fitted(str(cell.live_neighbors)) for cell in line]
        for line in board.grid
    ]


def _fitted(count: str) -> str:
    """A faulty count may be anything, so cut it to what a cell can show."""
    count = printable(count)
    return count if len(count) <= 4 else f"{count[:2]}.."


def clues_of(board: Board) -> list[list[int]]:
    """Every cell's clue, counted afresh, so that mines set by hand are honoured."""
    rows, cols = shape = board.shape
    clues = [[0] * cols for _ in range(rows)]
    mines = mines_of(board)
    for mine in mines:
        for row, col in neighbors(*mine, shape):
            clues[row][col] += 1
    for row, col in mines:
        clues[row][col] = MINE_CLUE
    return clues


def lay(board: Board, mines: Iterable[Coord]) -> None:
    """Put these mines on an empty board, and count its clues."""
    for row, col in mines:
        board.grid[row][col].live = True
    board.calculate_live_neighbors()
    rows, cols = board.shape
    board.difficulty = 100 * board.mines / (rows * cols)
