"""A board's size and mine count, and the six named levels."""

from dataclasses import dataclass

from ipymines.model.checks import as_bool, as_int, as_shape
from ipymines.model.grid import Shape
from ipymines.model.words import counted, quoted

CELLS_PER_MINE = 4  # a level that is not crowded has more than this


def _most_mines(rows: int, cols: int) -> int:
    """The most mines that fit this size without crowding: fewer than a quarter of its cells."""
    return (rows * cols - 1) // CELLS_PER_MINE


@dataclass(frozen=True, init=False, repr=False)
class Level:
    """What to deal: at least one mine, on fewer than a quarter of the cells.

    With `crowded=True` any number of mines is allowed, from none to one on every cell.
    """

    rows: int
    cols: int
    mines: int

    def __init__(self, rows: int, cols: int, mines: int, *, crowded: bool = False) -> None:
        rows, cols = as_shape(rows, cols)
        mines = as_int(mines, "mines")
        if not as_bool(crowded, "crowded"):
            _check_room(rows, cols, mines)
        elif not 0 <= mines <= rows * cols:
            raise ValueError(
                f"a crowded {rows}x{cols} level has 0 to {rows * cols} mines, not {quoted(mines)}"
            )
        vars(self).update(rows=rows, cols=cols, mines=mines)

    @property
    def crowded(self) -> bool:
        """Whether it takes `crowded=True` to make this level."""
        return not 1 <= self.mines <= _most_mines(self.rows, self.cols)

    @property
    def shape(self) -> Shape:
        """`(rows, cols)`."""
        return self.rows, self.cols

    @property
    def name(self) -> str:
        """`"easy"`, `"expert"` and so on, or `"custom"`."""
        return next((name for name, level in LEVELS.items() if level == self), "custom")

    def __str__(self) -> str:
        if self.name == "custom":
            return f"{self.rows}x{self.cols} with {counted(self.mines, 'mine')}"
        return self.name.capitalize()

    def __repr__(self) -> str:
        crowded = ", crowded=True" if self.crowded else ""
        return f"Level(rows={self.rows}, cols={self.cols}, mines={self.mines}{crowded})"


def _check_room(rows: int, cols: int, mines: int) -> None:
    most = _most_mines(rows, cols)
    if most == 0:
        raise ValueError(
            f"a {rows}x{cols} level has no room for a mine, as they must be under a quarter "
            "of the cells; give it at least 5 cells, or pass crowded=True"
        )
    if mines < 1:
        raise ValueError(f"a level needs at least 1 mine, not {quoted(mines)}; at most {most} fit")
    if mines > most:
        raise ValueError(
            f"{quoted(mines)} mines are too many: a {rows}x{cols} level fits at most {most}, "
            "which is under a quarter of its cells; in Python, crowded=True lifts this limit"
        )


LEVELS = {
    "easy": Level(9, 9, 20),
    "medium": Level(16, 16, 63),
    "hard": Level(30, 16, 119),
    "beginner": Level(9, 9, 10),
    "intermediate": Level(16, 16, 40),
    "expert": Level(16, 30, 99),
}
DEFAULT_LEVEL = "medium"


def as_level(level: object) -> Level:
    """Return the level that a name or a `Level` stands for."""
    if isinstance(level, Level):
        # A subclass would not equal a named level, and may have skipped our checks.
        return level if type(level) is Level else Level(*level.shape, level.mines, crowded=True)
    if not isinstance(level, str):
        raise TypeError(f"a level is a name or a Level(rows, cols, mines), not {quoted(level)}")
    if level.lower() not in LEVELS:
        advice = "; a game code goes to Game.from_code" if len(level) > 15 else ""
        raise ValueError(
            f"there is no level {quoted(level)}; choose from {', '.join(LEVELS)}{advice}"
        )
    return LEVELS[level.lower()]
