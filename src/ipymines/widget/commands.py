"""What the player can ask for from the browser. Anything else that arrives is ignored."""

from typing import TYPE_CHECKING

from ipymines.model.words import as_sentence
from ipymines.play.moves import Action
from ipymines.play.no_guess import DealFailed
from ipymines.widget.base import Message
from ipymines.widget.review import Replay

if TYPE_CHECKING:
    from ipymines.widget.minesweeper import MinesweeperWidget


def obey(widget: "MinesweeperWidget", message: Message) -> None:
    """Carry out a message, unless it was meant for an earlier game."""
    session = widget._session
    match message:
        case {"type": "seen", "seen": bool(seen)}:
            session.set_away(not seen)
        case {"type": str(kind), "game": int(number)} if number == session.number:
            widget._notice = ""
            _steer(widget, kind)
            if not widget.game.is_covered:
                _play(widget, message)


def _steer(widget: "MinesweeperWidget", kind: str) -> None:
    """The commands that work on a paused board too."""
    match kind:
        case "restart":
            widget.new_game()
        case "retry" if widget.game.is_over:
            widget._session.retry()
        case "pause":
            widget.paused = not widget.game.is_covered
        case "resume":
            widget.paused = False


def _play(widget: "MinesweeperWidget", message: Message) -> None:
    game = widget.game
    match message:
        case {"type": "reveal" | "flag" | "chord" as action, "row": row, "col": col}:
            _move(widget, Action(action), row, col)
        case {"type": "undo"}:
            game.undo()
        case {"type": "hint"} if not game.is_over:
            widget._advisor.offer(widget._session.hint())
        case {"type": "review"} if game.is_over:
            widget._replay = None if widget._replay else Replay(game)
        case {"type": "seek", "step": step} if widget._replay:
            widget._replay.seek(step)


def _move(widget: "MinesweeperWidget", action: Action, row: object, col: object) -> None:
    rows, cols = widget.level.shape
    if type(row) is int and type(col) is int and 0 <= row < rows and 0 <= col < cols:
        if widget.paused:  # a click shows that someone is looking
            widget._session.set_away(False)
        try:
            widget.game.play(action, row, col, by_hand=True)
        except DealFailed as error:
            widget._notice = as_sentence(error)
