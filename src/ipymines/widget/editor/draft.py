"""The position in an editor, and the edits that a browser asks for (src/frontend/editor)."""

from ipymines.model.checks import MAX_SIDE, as_cell, as_shape
from ipymines.model.formats import positions
from ipymines.model.grid import Coord
from ipymines.model.position import COVERED, Position
from ipymines.model.words import as_sentence, counted, quoted
from ipymines.widget.editor.commentary import Comment, comment_on
from ipymines.widget.wire import Message, Snapshot, marks_state

MOST_MINES = MAX_SIDE**2


class Draft:
    """Any grid of faces will do, as a position is often impossible while it is being typed."""

    def __init__(self, position: Position) -> None:
        self.position = _within_limit(position)
        self._asked: Coord | None = None
        self._comment: Comment | None = None  # worked out once, after a burst of edits
        self._warning = ""
        self._refusal = ""  # why the last text was refused

    def replace(self, position: Position) -> None:
        if position != self.position:
            self.position, self._warning = _within_limit(position), ""
            self._ask(None)

    def handle(self, message: Message) -> bool:
        """Carry out a request. One that is malformed, or misses the board, changes nothing."""
        try:
            match message:
                case {"type": "paint", "cells": list(cells), "face": str(face)} if len(face) == 1:
                    self._paint(cells, face)
                case {"type": "resize", "level": [rows, cols, mines]}:
                    self._resize(rows, cols, mines)
                case {"type": "set", "faces": list(faces), "mines": mines}:
                    self.replace(Position(tuple(faces), mines))
                case {"type": "read", "text": str(text), "within": within, "corner": corner}:
                    self._read(text, within, corner)
                case {"type": "hint", "cell": None}:
                    self._ask(None)
                case {"type": "hint", "cell": [row, col]}:
                    self._ask(as_cell(row, col, self.position.shape))
                case _:
                    return False
        except (TypeError, ValueError, IndexError):
            return False
        return True

    def snapshot(self) -> Snapshot:
        self._comment = self._comment or comment_on(self.position, self._asked)
        marks, shading, text, playable = self._comment
        words = {"advice": text, "warning": self._warning, "refusal": self._refusal}
        rows, mines = self.position.rows, self.position.mines
        grid = {"faces": list(rows), "marks": marks_state(marks, len(rows[0])), "mines": mines}
        return Snapshot(grid | words | {"playable": playable}, shading)

    def _ask(self, cell: Coord | None) -> None:
        self._asked, self._comment = cell, None

    def _paint(self, cells: list[Coord], face: str) -> None:
        faces = list(self.position.rows)
        for row, col in cells:
            row, col = as_cell(row, col, self.position.shape)
            faces[row] = faces[row][:col] + face + faces[row][col + 1 :]
        self.replace(Position(tuple(faces), self.position.mines))

    def _resize(self, rows: int, cols: int, mines: int) -> None:
        rows, cols = as_shape(rows, cols)
        lines = [*self.position.rows, *[""] * rows][:rows]
        self.replace(Position(tuple(line[:cols].ljust(cols, COVERED) for line in lines), mines))

    def _read(self, text: str, within: str | None, corner: Coord | None) -> None:
        self._refusal = ""
        try:
            if within is not None:
                self.replace(Position.from_text(text, within=within, at=corner))
                return
            faces, total = positions.from_text(text, None)
            self.replace(Position(faces, self.position.mines if total is None else total))
        except (ValueError, IndexError) as error:
            self._refusal = as_sentence(error)
            return
        if total is None:
            mines = counted(self.position.mines, "mine")
            self._warning = (
                f"Read as a whole board. The text gives no total, so it is still {mines}."
            )


def _within_limit(position: Position) -> Position:
    """Refuse a total that no board could hold. A browser would round a huge one."""
    if position.mines > MOST_MINES:
        raise ValueError(f"a board has at most {MOST_MINES:,} mines, not {quoted(position.mines)}")
    return position
