"""What a player knows."""

import re
from dataclasses import dataclass
from typing import TYPE_CHECKING, Self

from ipymines.model import picture
from ipymines.model.checks import as_cell, as_int, as_shape
from ipymines.model.formats import positions
from ipymines.model.formats.files import FilePath
from ipymines.model.grid import Coord, Shape, neighbors
from ipymines.model.words import counted

if TYPE_CHECKING:
    from numpy.typing import ArrayLike

COVERED = "?"
FLAG = "F"
EXPLODED = "*"
_STRAY = re.compile(r"[^0-8?F*]")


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
        _, width = as_shape(len(rows), len(rows[0]) if rows else 0)
        for number, row in enumerate(rows):
            if len(row) != width:
                raise ValueError(
                    f"row {number} has {counted(len(row), 'cell')}, but row 0 has {width}"
                )
            if stray := _STRAY.search(row):
                raise ValueError(
                    f"cell ({number}, {stray.start()}) is {stray[0]!r}; use ?, F, * or 0-8"
                )
        vars(self).update(rows=rows, mines=as_int(self.mines, "mines", least=0))

    @classmethod
    def from_text(cls, text: str, mines: int | None = None) -> Self:
        """Read a position, a row a line.

        `mines` is the total, flagged or not. A first line `WIDTHxHEIGHTxMINES` can give it instead.
        """
        return cls(*positions.from_text(text, mines))

    @classmethod
    def load(cls, path: FilePath, mines: int | None = None) -> Self:
        """Read a `.mine` file or any other text. `mines` is for a file that lacks the total."""
        return cls(*positions.load(path, mines))

    def save(self, path: FilePath) -> None:
        """Write the position and its mine count: as `.mine`, as `.csv`, or else as text."""
        positions.save(path, self.rows, self.mines)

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

    def draw(self, odds: "ArrayLike | None" = None) -> picture.Picture:
        """A picture, its covered cells shaded by `odds`, such as `probabilities(position)`."""
        from ipymines.model.shading import as_overlay, shade  # loads NumPy

        shades = {} if odds is None else shade(self.rows, as_overlay(odds, self.shape))
        return picture.Picture(picture.draw(self.rows, shades), repr(self))

    def __getitem__(self, cell: Coord) -> str:
        if not isinstance(cell, tuple) or len(cell) != 2:
            raise TypeError(f"index a position as position[row, col], not with {cell!r}")
        row, col = as_cell(*cell, self.shape)
        return self.rows[row][col]

    def __str__(self) -> str:
        return "\n".join(self.rows)

    def __repr__(self) -> str:
        rows, cols = self.shape
        return f"<Position {rows}x{cols} with {counted(self.mines, 'mine')}>\n{self}"

    def _repr_svg_(self) -> str:
        return picture.draw(self.rows)


def as_position(position: object) -> Position:
    """Return `position`, with advice for one who passed a game or a board instead."""
    if not isinstance(position, Position):
        raise TypeError(
            f"expected a Position, such as game.position, not {type(position).__name__}"
        )
    return position
