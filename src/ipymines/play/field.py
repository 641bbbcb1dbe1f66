"""What each move does to the cells. Time and the deal are the log's concern.

The browser has these rules too, in src/frontend/play/rules.js, and a test holds the two alike.
"""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from ipymines.model import picture
from ipymines.model.grid import Coord, Shape
from ipymines.model.position import COVERED, EXPLODED, FLAG
from ipymines.play.moves import Action, Status

_COVERED, _FLAG, _MINE, _BLANK = (COVERED + FLAG + EXPLODED + "0").encode()
_MINE_WEIGHT = 16  # more than any count of neighbours
_FACE_OF_COUNT = b"012345678".ljust(256, EXPLODED.encode())


class Field(NamedTuple):
    """A board in play. A move makes a new field, so none is ever seen half changed.

    `faces` is what the cells show, and `truth` what they would show if opened (empty before
    the deal). Both have a byte for each cell, row by row, inside a margin of line breaks. The
    margin means that a cell's neighbours are always the same eight steps away.
    """

    shape: Shape
    truth: bytes
    faces: bytes
    safe_left: int
    is_begun: bool = False
    is_lost: bool = False

    @classmethod
    def covered(cls, shape: Shape, mines: int) -> "Field":
        """A field whose mines are yet to be laid."""
        rows, cols = shape
        return cls(shape, b"", _framed([COVERED * cols] * rows), rows * cols - mines)

    def with_mines(self, mines: Iterable[Coord]) -> "Field":
        stride = self.shape[1] + 1
        marks = bytearray(len(self.faces))
        for row, col in mines:
            marks[(row + 1) * stride + col + 1] = 1
        # Read as one long number, a byte to a digit, a few shifts count every cell's mines.
        number = int.from_bytes(marks)
        across = number + (number << 8) + (number >> 8)
        around = across + (across << 8 * stride) + (across >> 8 * stride)
        counts = (around + _MINE_WEIGHT * number).to_bytes(len(marks))
        return self._replace(truth=counts.translate(_FACE_OF_COUNT))

    def showing(self, rows: Sequence[str]) -> "Field":
        """This covered field with a position's cells open and flagged. The two must agree."""
        faces = _framed(rows)
        cells = [cell for cell, face in enumerate(faces) if chr(face).isdigit()]
        if (len(rows), len(rows[0])) != self.shape:
            raise ValueError("the position and the layout differ in size")
        if _MINE in faces or any(faces[cell] != self.truth[cell] for cell in cells):
            raise ValueError("the position does not fit the layout")
        safe_left = self.safe_left - len(cells)
        return self._replace(faces=faces, safe_left=safe_left, is_begun=bool(cells))

    # Questions

    @property
    def status(self) -> Status:
        if self.is_lost:
            return Status.LOST
        if not self.is_begun:
            return Status.READY
        return Status.PLAYING if self.safe_left else Status.WON

    @property
    def is_over(self) -> bool:
        return self.is_lost or (self.is_begun and not self.safe_left)

    @property
    def is_running(self) -> bool:
        """Whether the game is begun, and not over."""
        return self.is_begun and not self.is_lost and self.safe_left > 0

    @property
    def rows(self) -> list[str]:
        """The faces, as a `Position` has them."""
        return self.faces.decode().split()

    @property
    def solution(self) -> list[str]:
        """The rows as they would be with every cell open; none before the deal."""
        rows, cols = self.shape if self.truth else (0, 0)
        starts = (self._cell((row, 0)) for row in range(rows))
        return [self.truth[start : start + cols].decode() for start in starts]

    @property
    def shown(self) -> list[str]:
        """The rows, which at the end also show the mines and the wrong flags."""
        if not self.is_over:
            return self.rows
        missed = picture.MINE if self.is_lost else FLAG
        told = {(COVERED, True): missed, (FLAG, False): picture.WRONG_FLAG}
        return [
            "".join(
                told.get((face, true == EXPLODED), face) for face, true in zip(*lines, strict=True)
            )
            for lines in zip(self.rows, self.solution, strict=True)
        ]

    @property
    def mines(self) -> list[Coord]:
        return [
            (row, col)
            for row, line in enumerate(self.solution)
            for col, face in enumerate(line)
            if face == EXPLODED
        ]

    @property
    def flags(self) -> int:
        return self.faces.count(_FLAG)

    def face(self, place: Coord) -> str:
        return chr(self.faces[self._cell(place)])

    def can_reveal(self, place: Coord) -> bool:
        return self.faces[self._cell(place)] == _COVERED

    def is_mine(self, place: Coord) -> bool:
        return self.truth[self._cell(place)] == _MINE

    # Moves

    def after(self, action: Action, place: Coord) -> tuple["Field", list[int]]:
        """The field after a move, and the cells that it changed, for `before`."""
        cell = self._cell(place)
        face = self.faces[cell]
        if action is Action.REVEAL:
            return self._opening([cell])
        if action is Action.FLAG:
            return (self._toggling(cell), [cell]) if face in (_COVERED, _FLAG) else (self, [])
        around = [cell + step for step in self._steps()]
        flags = sum(self.faces[near] == _FLAG for near in around)
        return self._opening(around if face == _BLANK + flags else [])

    def before(self, action: Action, changed: list[int]) -> "Field":
        """The field before its latest move."""
        if action is Action.FLAG:
            return self._toggling(changed[0])
        faces = bytearray(self.faces)
        for cell in changed:
            faces[cell] = _COVERED
        safe_left = self.safe_left + sum(self.truth[cell] != _MINE for cell in changed)
        is_begun = bool(faces.translate(None, bytes([_COVERED, _FLAG])).strip())
        return Field(self.shape, self.truth, bytes(faces), safe_left, is_begun)

    def _toggling(self, cell: int) -> "Field":
        faces = bytearray(self.faces)
        faces[cell] = _FLAG if faces[cell] == _COVERED else _COVERED
        return self._replace(faces=bytes(faces))

    def _opening(self, targets: list[int]) -> tuple["Field", list[int]]:
        truth, faces = self.truth, bytearray(self.faces)
        opened = [cell for cell in targets if faces[cell] == _COVERED]
        if not opened:
            return self, []
        hit = 0
        for cell in opened:
            faces[cell] = truth[cell]
            hit += truth[cell] == _MINE
        steps = self._steps()
        for cell in opened:  # grows as the flood spreads
            if truth[cell] == _BLANK:
                for step in steps:
                    if faces[near := cell + step] == _COVERED:
                        faces[near] = truth[near]
                        opened.append(near)
        safe_left = self.safe_left - len(opened) + hit
        return Field(self.shape, truth, bytes(faces), safe_left, True, hit > 0), opened

    def _cell(self, place: Coord) -> int:
        return (place[0] + 1) * (self.shape[1] + 1) + place[1] + 1

    def _steps(self) -> tuple[int, ...]:
        down = self.shape[1] + 1
        return -down - 1, -down, -down + 1, -1, 1, down - 1, down, down + 1


def _framed(rows: Sequence[str]) -> bytes:
    margin = "\n" * (len(rows[0]) + 2)
    return (margin + "\n".join(rows) + margin).encode()
