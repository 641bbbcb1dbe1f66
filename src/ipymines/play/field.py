"""What each move does to a board. Time, turns and the deal are the `Game`'s concern."""

from ipymines.model.board import Board, Cell
from ipymines.model.grid import Coord, neighbors
from ipymines.model.position import COVERED, EXPLODED, FLAG, Position
from ipymines.play.moves import Action


class Field:
    """A board in play, with the player's flags and the faces that its cells show."""

    def __init__(self, board: Board, mines: int) -> None:
        rows, cols = self._shape = board.shape
        self.board = board
        self.flags: set[Coord] = set()
        self.opened = 0
        self.exploded = 0
        self._mines = mines
        self._rows = [COVERED * cols] * rows
        self._position: Position | None = None

    @property
    def position(self) -> Position:
        if self._position is None:
            self._position = Position(tuple(self._rows), self._mines)
        return self._position

    @property
    def safe_cells(self) -> int:
        return self._shape[0] * self._shape[1] - self._mines

    def can_reveal(self, place: Coord) -> bool:
        return not self._cell(place).visited and place not in self.flags

    def apply(self, action: Action, place: Coord) -> list[Coord]:
        """Make a move, and return the cells that it changed."""
        if action is Action.FLAG:
            return self._toggle_flag(place)
        return self._open([place] if action is Action.REVEAL else self._chord_targets(place))

    def take_back(self, action: Action, changed: list[Coord]) -> None:
        """Reverse the latest move, given what `apply` returned for it."""
        for place in changed:
            if action is Action.FLAG:
                self._toggle_flag(place)
            else:
                self._set_visited(place, False)

    def _toggle_flag(self, place: Coord) -> list[Coord]:
        if self._cell(place).visited:
            return []
        self.flags ^= {place}
        self._show(place, FLAG if place in self.flags else COVERED)
        return [place]

    def _chord_targets(self, place: Coord) -> list[Coord]:
        cell, around = self._cell(place), neighbors(*place, self._shape)
        flags = len(self.flags.intersection(around))
        return around if cell.visited and 0 < cell.live_neighbors == flags else []

    def _open(self, targets: list[Coord]) -> list[Coord]:
        opened = []
        while targets:  # a stack, since a flood can be 65,025 cells deep
            place = targets.pop()
            if self.can_reveal(place):
                self._set_visited(place, True)
                opened.append(place)
                if self._cell(place).live_neighbors == 0:
                    targets += neighbors(*place, self._shape)
        return opened

    def _set_visited(self, place: Coord, visited: bool) -> None:
        cell = self._cell(place)
        cell.visited = visited
        if cell.live:
            self.exploded += 1 if visited else -1
        else:
            self.opened += 1 if visited else -1
        face = EXPLODED if cell.live else str(cell.live_neighbors)
        self._show(place, face if visited else COVERED)

    def _cell(self, place: Coord) -> Cell:
        return self.board.grid[place[0]][place[1]]

    def _show(self, place: Coord, face: str) -> None:
        row, col = place
        self._rows[row] = self._rows[row][:col] + face + self._rows[row][col + 1 :]
        self._position = None
