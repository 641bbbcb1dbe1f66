"""The ways in which a position has no odds, or no next move."""

from ipymines.model.grid import Coord
from ipymines.model.position import EXPLODED, Position


class ImpossiblePosition(ValueError):
    """No layout of the mines fits the position's clues and mine count.

    `cause` is the message without its advice for Python code. `cells` are the clues at fault,
    and are empty when only the mine count is to blame.
    """

    def __init__(self, cause: str = "no layout fits", cells: tuple[Coord, ...] = ()) -> None:
        super().__init__(cause)
        self.cause = cause
        self.cells = cells

    def __str__(self) -> str:
        return (
            f"{self.cause}. If this is a crop of a larger board, say which board: "
            'Position.from_text(text, within="expert")'
        )


class TooComplex(ValueError):
    """Counting the position's layouts exactly would take too much work."""


def check_not_lost(position: Position) -> None:
    """Refuse to go on from a mine that went off, which in a pasted text may be only a known one."""
    if any(EXPLODED in row for row in position.rows):
        raise ValueError(
            f"this position is lost; change its {EXPLODED} to a flag to play on, "
            "or in a game, undo or start again"
        )
