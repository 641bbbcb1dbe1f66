"""The `Board` that `game.board` gives. Most games are never asked for one, and it is costly."""

from ipymines.model.board import Board, lay
from ipymines.model.position import COVERED, FLAG
from ipymines.play.field import Field


class BoardMirror:
    """Keeps a board's cells in line with a field. If an update is interrupted, the next ends it."""

    def __init__(self, field: Field) -> None:
        self.board = Board(*field.shape)
        self._is_laid = False
        self._rows: list[str | None] = [None] * field.shape[0]

    def update(self, field: Field) -> None:
        if field.truth and not self._is_laid:
            lay(self.board, field.mines)
            self._is_laid = True
        for row, faces in enumerate(field.rows):
            if faces != self._rows[row]:
                self._rows[row] = None
                for cell, face in zip(self.board.grid[row], faces, strict=True):
                    cell.visited = face not in (COVERED, FLAG)
                self._rows[row] = faces
