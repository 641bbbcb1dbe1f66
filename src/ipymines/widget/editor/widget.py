"""A board that one writes on."""

import traitlets

from ipymines.model import picture
from ipymines.model.checks import MAX_SIDE
from ipymines.model.level import DEFAULT_LEVEL, Level, as_level
from ipymines.model.position import COVERED, Position
from ipymines.model.words import counted
from ipymines.session.session import LOCK
from ipymines.widget.base import GridWidget, asset
from ipymines.widget.editor.draft import MOST_MINES, Draft
from ipymines.widget.traits import Live
from ipymines.widget.wire import NAMED_LEVELS, Message, Snapshot


class PositionEditor(GridWidget):
    """Click, type or paste a position in. Its odds and a hint follow each edit.

    Give a position to start from, or a level for a covered board.
    """

    _esm = asset("editor.js")
    _setup = traitlets.Dict().tag(sync=True, echo_update=False)
    _CAPTION = "Run this cell to edit"

    def __init__(self, position: Position | Level | str = DEFAULT_LEVEL) -> None:
        self._prepare()
        self._draft = Draft(_as_editable(position))
        self._setup = {"levels": NAMED_LEVELS, "maxSide": MAX_SIDE, "mostMines": MOST_MINES}
        self._connect()

    @Live
    def position(self) -> Position:
        """What is on the board, even if no layout fits it. Setting a level covers the board."""
        return self._draft.position

    @position.setter
    def _set_position(self, position: Position | Level | str) -> None:
        with LOCK:
            old = self.position
            self._draft.replace(_as_editable(position))
            self._refresh()
            self._announce(old)

    def _handle(self, message: Message) -> bool:
        old = self.position
        carried_out = self._draft.handle(message)
        self._announce(old)
        return carried_out

    def _announce(self, old: Position) -> None:
        if self.position != old:
            self._notify_trait("position", old, self.position)

    def _snapshot(self) -> Snapshot:
        return self._draft.snapshot()

    def _picture(self) -> str:
        return picture.draw(self.position.rows, caption=self._CAPTION)

    def __repr__(self) -> str:
        rows, cols = self.position.shape
        return f"<PositionEditor {rows}x{cols} with {counted(self.position.mines, 'mine')}>"


def _as_editable(value: object) -> Position:
    """The position that a user's value stands for."""
    if isinstance(value, Position):
        return value
    if not isinstance(value, Level | str):
        raise TypeError(
            f"give a Position, such as game.position, or a level, not {type(value).__name__}"
        )
    if isinstance(value, str) and ("\n" in value or COVERED in value):
        raise ValueError("this is no level's name; read a grid with Position.from_text first")
    level = as_level(value)
    return Position((COVERED * level.cols,) * level.rows, level.mines)
