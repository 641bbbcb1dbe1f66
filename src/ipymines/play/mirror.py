"""The `Board` that `game.board` gives. Most games are never asked for one, and it is costly."""

from ipymines.model.board import MINE_CLUE, Board, lay, mines_of
from ipymines.model.position import COVERED, EXPLODED, FLAG
from ipymines.model.words import counted
from ipymines.play.field import Field
from ipymines.play.state import State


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

    def has_edit_that_affects(self, after: State) -> bool:
        """Whether a user has changed the board's mines in a way that matters to the last move.

        Reading every cell would slow each move, so only the move that ends a game does that.
        Others read the cells that they change, and one safe cell that is left: if added mines
        mean that the game should end here, that cell has one.
        """
        if not (field := self._laid) or not after.history:
            return False
        if after.field.is_over:
            return mines_of(self.board) != field.mines
        for index in (*after.history.changed, after.field.last_safe_cell):
            row, col = field.place(index)
            cell, truth = self.board.grid[row][col], chr(field.truth[index])
            clue = MINE_CLUE if truth == EXPLODED else int(truth)
            if (cell.live, cell.live_neighbors) != (truth == EXPLODED, clue):
                return True
        return False

    def with_moved_mines(self, field: Field) -> Field:
        """`field` with its mines where the board has them."""
        mines, expected = mines_of(self.board), len(field.mines)
        if len(mines) != expected:
            raise ValueError(
                f"game.board now has {counted(len(mines), 'mine')}, but this game has {expected}; "
                "change it back, or play the new layout with Game(game.board)"
            )
        if opened := [mine for mine in mines if field.face(mine).isdigit()]:
            raise ValueError(
                f"game.board has a mine at {opened[0]}, which is open; move it to a covered cell"
            )
        return field.with_mines(mines)
