"""The `Board` that `game.board` gives. Most games are never asked for one, and it is costly."""

from ipymines.model.board import MINE_CLUE, Board, lay
from ipymines.model.position import COVERED, EXPLODED, FLAG
from ipymines.play.field import Field


class BoardMirror:
    """Keeps a board's cells in line with a field. If an update is interrupted, the next ends it."""

    def __init__(self, field: Field) -> None:
        self.board = Board(*field.shape)
        self._laid: Field | None = None
        self._rows: list[str | None] = [None] * field.shape[0]

    def update(self, field: Field) -> None:
        if field.truth and not self._laid:
            lay(self.board, field.mines)
        self._laid = field if field.truth else None
        for row, faces in enumerate(field.rows):
            if faces != self._rows[row]:
                self._rows[row] = None
                for cell, face in zip(self.board.grid[row], faces, strict=True):
                    cell.visited = face not in (COVERED, FLAG)
                self._rows[row] = faces

    def is_edited(self, cells: list[int]) -> bool:
        """Whether a user has moved a mine on the board at or beside one of these cells."""
        if not (field := self._laid):
            return False
        for index in cells:
            row, col = field.place(index)
            cell, truth = self.board.grid[row][col], chr(field.truth[index])
            clue = MINE_CLUE if truth == EXPLODED else int(truth)
            if (cell.live, cell.live_neighbors) != (truth == EXPLODED, clue):
                return True
        return False
