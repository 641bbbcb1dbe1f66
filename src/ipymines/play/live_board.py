"""The `Board` that `game.board` gives. Most games are never asked for one, and it is costly."""

from threading import RLock

from ipymines.model.board import Board, lay
from ipymines.model.position import COVERED, FLAG
from ipymines.play.recorder import Recorder


class LiveBoard:
    """Keeps a board's cells in line with a game. If an update is interrupted, the next ends it."""

    def __init__(self, recorder: Recorder) -> None:
        self.board = Board(*recorder.log.field.shape)
        self._recorder = recorder
        self._lock = RLock()
        self._is_laid = False
        self._rows: dict[int, str] = {}  # as the board has them
        recorder.watchers.insert(0, self.update)  # the other watchers may read the board

    def update(self) -> None:
        with self._lock:
            field = self._recorder.log.field
            if field.truth and not self._is_laid:
                lay(self.board, field.mines)
                self._is_laid = True
            for row, faces in enumerate(field.rows):
                if faces != self._rows.get(row):
                    self._rows.pop(row, None)
                    for cell, face in zip(self.board.grid[row], faces, strict=True):
                        cell.visited = face not in (COVERED, FLAG)
                    self._rows[row] = faces
