"""What a player knows."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Self

from ipymines.model import formats, picture
from ipymines.model.checks import as_cell, as_int, as_place, as_shape
from ipymines.model.formats import Marks, Text, arrays
from ipymines.model.formats.files import FilePath
from ipymines.model.grid import Coord, Shape, neighbors
from ipymines.model.level import Level, as_level
from ipymines.model.words import counted, quoted

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import ArrayLike, NDArray

COVERED = "?"
FLAG = "F"
EXPLODED = "*"
_FACES = b"012345678?F*"


@dataclass(frozen=True, repr=False)
class Position:
    """The board as the player sees it, and the total number of mines.

    Each of `rows` is a string: `?` covered, `F` flag, `0`-`8` open, `*` a mine that went off.
    """

    rows: tuple[str, ...]
    mines: int

    def __post_init__(self) -> None:
        if isinstance(self.rows, str):
            raise TypeError("rows must be a list of strings; for one text, use Position.from_text")
        rows = tuple(self.rows)
        _check_rows(rows)
        vars(self).update(rows=rows, mines=as_int(self.mines, "mines", least=0))

    @classmethod
    def from_text(
        cls,
        text: Text,
        mines: int | None = None,
        *,
        within: str | Level | None = None,
        at: Coord | None = None,
        marks: Marks | None = None,
    ) -> Self:
        """Read a position from a text with a row on each line, or from a list of rows.

        `mines` is the total, flagged or not. A first line `WIDTHxHEIGHTxMINES` can give it instead.
        If the text is a crop, `within` is the whole board's level, which gives the total, and `at`
        is where the crop's top left cell lies on that board: by default, the crop is centred.
        `marks` says what other marks mean, in ours: `{"x": "?", "*": "F"}`.
        """
        mines = None if mines is None else as_int(mines, "mines", least=0)
        if within is not None:
            level = as_level(within)
            if mines not in (None, level.mines):
                raise ValueError(
                    f"the whole board has {counted(level.mines, 'mine')}, not {quoted(mines)}; "
                    "for a crop, leave the mine count out, or give another level"
                )
            rows, _ = formats.positions.from_text(text, level.mines, marks, is_crop=True)
            return cls(_laid_within(rows, level.shape, at), level.mines)
        if at is not None:
            raise ValueError("at= places a crop on a larger board; name that board with within=")
        rows, total = formats.positions.from_text(text, mines, marks)
        if total is None:
            raise ValueError(
                "the total number of mines is missing; give mines= (--mines on the command line), "
                "or begin with a line WIDTHxHEIGHTxMINES"
            )
        return cls(rows, total)

    @classmethod
    def from_array(cls, array: "ArrayLike", mines: int, *, marks: Marks | None = None) -> Self:
        """Read the numbers that `to_array` gives. `mines` is the total, flagged or not.

        `marks` says what other values mean: `{10: "?", 11: "F"}`.
        """
        if rows := arrays.row_strings(array):
            return cls.from_text(rows, mines, marks=marks)
        if marks is None:
            return cls(arrays.to_faces(array), mines)
        return cls(formats.positions.from_array(array, marks), mines)

    @classmethod
    def load(
        cls,
        path: FilePath,
        mines: int | None = None,
        *,
        within: str | Level | None = None,
        at: Coord | None = None,
        marks: Marks | None = None,
    ) -> Self:
        """Read a `.mine` file or any other text, as `from_text` does."""
        with formats.positions.reading(path) as text:
            return cls.from_text(text, mines, within=within, at=at, marks=marks)

    def save(self, path: FilePath) -> None:
        """Write the position and its mine count: as `.mine`, as `.csv`, or else as text."""
        formats.positions.save(path, self.rows, self.mines)

    def to_array(self) -> "NDArray[np.int8]":
        """A new array: 0 to 8 open, -1 covered, -2 a flag, -3 a mine that went off."""
        return arrays.from_faces(self.rows)

    @property
    def shape(self) -> Shape:
        """`(rows, cols)`."""
        return len(self.rows), len(self.rows[0])

    @property
    def covered(self) -> list[Coord]:
        """The cells that can be revealed: covered and not flagged, row by row."""
        return [
            (row, col)
            for row, line in enumerate(self.rows)
            for col, face in enumerate(line)
            if face == COVERED
        ]

    def neighbors(self, row: int, col: int) -> list[Coord]:
        """The cells that touch this one."""
        return neighbors(*as_cell(row, col, self.shape), self.shape)

    def draw(
        self, odds: "ArrayLike | None" = None, hint: picture.HintLike | None = None
    ) -> picture.Picture:
        """A picture, its covered cells shaded by `odds`, such as `probabilities(position)`.

        With a `hint`, such as `hint(position)`, it is an answer key: it marks that hint's cell and
        clues, numbers the rows and columns, and gives the number of mines.
        """
        from ipymines.model.shading import as_overlay, shades_of  # loads NumPy

        if isinstance(odds, picture.HintLike):
            raise TypeError("the first argument is the odds; to mark a hint, use draw(hint=...)")
        caption, rings = "", None
        if hint is not None:
            _check_hint(hint, self)
            caption, rings = f"{counted(self.mines, 'mine')} in all", picture.rings_of(hint)
        shades, footnote = None, ""
        if odds is not None:
            shades, footnote = shades_of(self.rows, as_overlay(odds, self.shape))
        svg = picture.draw(
            self.rows, shades, rings=rings, caption=caption, footnote=footnote, numbered=bool(rings)
        )
        return picture.Picture(svg, repr(self))

    def __array__(self, dtype: object = None, copy: object = None) -> "NDArray[np.int8]":
        return self.to_array()  # always a new array, which NumPy casts to `dtype`

    def __getitem__(self, cell: Coord) -> str:
        if not isinstance(cell, tuple) or len(cell) != 2:
            raise TypeError(f"index a position as position[row, col], not with {quoted(cell)}")
        row, col = as_cell(*cell, self.shape)
        return self.rows[row][col]

    def __str__(self) -> str:
        return "\n".join(self.rows)

    def __repr__(self) -> str:
        rows, cols = self.shape
        return f"<Position {rows}x{cols} with {counted(self.mines, 'mine')}>\n{self}"

    def _repr_svg_(self) -> str:
        return picture.draw(self.rows)


def _laid_within(crop: tuple[str, ...], board: Shape, at: Coord | None) -> tuple[str, ...]:
    """The rows of a board that is covered everywhere outside the crop."""
    top, left = corner_of((len(crop), len(crop[0])), board, at)
    rows = [COVERED * board[1]] * board[0]
    rows[top : top + len(crop)] = [(COVERED * left + row).ljust(board[1], COVERED) for row in crop]
    return tuple(rows)


def corner_of(crop: Shape, board: Shape, at: Coord | None) -> Coord:
    """Where a crop's top left cell lies on a board: `at`, or so that the crop is centred."""
    spare = board[0] - crop[0], board[1] - crop[1]
    what = f"a {crop[0]}x{crop[1]} crop on a {board[0]}x{board[1]} board (rows x columns)"
    if min(spare) < 0:
        raise ValueError(f"there is no room for {what}")
    if at is None:
        if 1 in spare:  # to guess the wall wrongly could make a mine look safe
            raise ValueError(
                f"{what} lies against one wall or the opposite one; "
                "say which with at= (--at on the command line)"
            )
        return spare[0] // 2, spare[1] // 2
    top, left = as_place(at, "at", board)
    if top > spare[0] or left > spare[1]:
        raise ValueError(f"{what} can begin no further in than {spare}, not at {(top, left)}")
    return top, left


def _check_rows(rows: tuple[str, ...]) -> None:
    """Refuse all but a rectangle of faces. A game makes a position a move, so this is quick."""
    try:
        faces = "".join(rows)
    except TypeError:
        raise TypeError("each row must be a string; for numbers, use Position.from_array") from None
    _, width = as_shape(len(rows), len(rows[0]) if rows else 0)
    if len(set(map(len, rows))) > 1:
        row = next(row for row, line in enumerate(rows) if len(line) != width)
        raise ValueError(f"row {row} has {counted(len(rows[row]), 'cell')}, but row 0 has {width}")
    if faces.encode("ascii", "backslashreplace").translate(None, _FACES):
        at = len(faces) - len(faces.lstrip(_FACES.decode()))
        raise ValueError(
            f"cell {divmod(at, width)} is {quoted(faces[at])}; use ?, F, * or 0-8, "
            "or read other marks with Position.from_text and marks="
        )


def _check_hint(hint: object, position: Position) -> None:
    if not isinstance(hint, picture.HintLike):
        raise TypeError(f"hint must be a Hint, such as hint(position), not {quoted(hint)}")
    as_cell(hint.row, hint.col, position.shape)
    for clue in (as_place(clue, "a hint's clue", position.shape) for clue in hint.clues):
        if position[clue] in (COVERED, FLAG):
            raise ValueError(
                f"this hint is for another position: its clue at {clue} is not open here"
            )


def unflagged(position: Position) -> Position:
    """The position with its flags off. A flag changes neither the odds nor what a hint proves."""
    return Position(tuple(row.replace(FLAG, COVERED) for row in position.rows), position.mines)


def as_position(position: object) -> Position:
    """Return `position`, with advice for one who passed a game or a board instead."""
    if not isinstance(position, Position):
        raise TypeError(
            f"expected a Position, such as game.position, not {type(position).__name__}"
        )
    return position
