"""A board's size and mine count, and the six named levels."""

from dataclasses import dataclass
from typing import Self

from ipymines.model.checks import as_int, as_shape
from ipymines.model.grid import Shape
from ipymines.model.words import counted


def most_mines(rows: int, cols: int) -> int:
    """The most mines that a level of this size may have: fewer than a quarter of its cells."""
    return (rows * cols - 1) // 4


@dataclass(frozen=True)
class Level:
    """What to deal: at least one mine, on fewer than a quarter of the cells."""

    rows: int
    cols: int
    mines: int

    def __post_init__(self) -> None:
        rows, cols = as_shape(self.rows, self.cols)
        mines, most = as_int(self.mines, "mines"), most_mines(rows, cols)
        if most == 0:
            raise ValueError(
                f"a {rows}x{cols} level has no room for a mine, as they must be under a quarter "
                "of the cells; give it at least 5 cells"
            )
        if mines < 1:
            raise ValueError(f"a level needs at least 1 mine, not {mines}; at most {most} fit")
        if mines > most:
            raise ValueError(
                f"{mines} mines are too many: a {rows}x{cols} level fits at most {most}, "
                "which is under a quarter of its cells"
            )
        vars(self).update(rows=rows, cols=cols, mines=mines)

    @classmethod
    def _describing(cls, rows: int, cols: int, mines: int) -> Self:
        """The level of a board that already exists, which may have any density."""
        level = object.__new__(cls)
        vars(level).update(rows=rows, cols=cols, mines=mines)
        return level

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


LEVELS = {
    "easy": Level(9, 9, 20),
    "medium": Level(16, 16, 63),
    "hard": Level(30, 16, 119),
    "beginner": Level(9, 9, 10),
    "intermediate": Level(16, 16, 40),
    "expert": Level(16, 30, 99),
}
DEFAULT_LEVEL = "medium"


def is_dealable(level: Level) -> bool:
    """False for the level of a given board that is too dense, or empty."""
    return 1 <= level.mines <= most_mines(*level.shape)


def as_level(level: object) -> Level:
    """Return the level that a name or a `Level` stands for, if it can be dealt."""
    if isinstance(level, Level):
        return Level(level.rows, level.cols, level.mines)
    if not isinstance(level, str):
        raise TypeError(f"a level is a name or a Level(rows, cols, mines), not {level!r}")
    if level.lower() not in LEVELS:
        advice = "; a game code goes to Game.from_code" if len(level) > 15 else ""
        raise ValueError(f"there is no level {level!r}; choose from {', '.join(LEVELS)}{advice}")
    return LEVELS[level.lower()]
