"""The help that a player can ask for: a hint, the odds, or an overlay of their own."""

import traceback
from collections.abc import Callable
from typing import NamedTuple

from numpy.typing import ArrayLike

from ipymines.model.grid import Coord
from ipymines.model.position import Position, unflagged
from ipymines.model.shading import as_overlay
from ipymines.model.words import shortened
from ipymines.play.moves import Status
from ipymines.records.record import Aid
from ipymines.session.session import TOO_COMPLEX, Session
from ipymines.solver import Hint
from ipymines.solver.counting.odds import Odds, odds_of
from ipymines.widget.wire import Message, shading_state

Model = Callable[[Position], ArrayLike]


class Advice(NamedTuple):
    """What to mark and shade on the grid, and what to say beside it."""

    marks: dict[Coord, str]
    shading: Message
    text: str


def marks_of(hint: Hint) -> dict[Coord, str]:
    """How a hint's cell and clues are marked."""
    mark = {0.0: "hint", 1.0: "mine"}.get(hint.probability, "guess")
    return dict.fromkeys(hint.clues, "clue") | {(hint.row, hint.col): mark}


class Advisor:
    """A hint lasts until a cell is opened or covered, and an array until the game does.

    The odds and an overlay share the board: the one that was asked for last is shown.
    """

    def __init__(self, session: Session) -> None:
        self._session = session
        self.wants_odds = False
        self.overlay: Odds | Model | None = None
        self._overlay_on_top = False
        self._hint: tuple[Position, Hint | None] | None = None
        self.failure = ""  # of the overlay's function
        self._shaded: tuple[object, Message, str] = None, {}, ""

    @property
    def shows_odds(self) -> bool:
        return self.wants_odds and not (self._overlay_on_top and self.overlay is not None)

    def switch_odds(self, on: bool) -> None:
        self.wants_odds, self._overlay_on_top = on, False

    def set_overlay(self, values: ArrayLike | Model | None) -> None:
        if values is None or callable(values):
            self.overlay = values
        else:
            self.overlay = as_overlay(values, self._session.game.level.shape)
        self._overlay_on_top, self._shaded, self.failure = True, (None, {}, ""), ""

    def ask(self, cell: Coord | None) -> None:
        """Show a hint, about this cell if one is given."""
        self._hint = unflagged(self._session.game.position), self._session.hint(cell)

    def game_replaced(self) -> None:
        if not callable(self.overlay):
            self.overlay = None
        self._hint, self._shaded = None, (None, {}, "")

    def note_aid(self) -> None:
        """Shading aids a game once it tells of the board, even if no snapshot has carried it."""
        game = self._session.game
        is_shaded = self.overlay is not None or self.wants_odds
        is_array = self.overlay is not None and not callable(self.overlay)
        if not game.is_over and (is_array or (is_shaded and game.status is Status.PLAYING)):
            self._session.aid(Aid.ODDS)

    def advice(self) -> Advice:
        game = self._session.game
        if game.is_over:
            return Advice({}, {}, "")
        shading, text = self._shading()
        if not self._hint or self._hint[0] != unflagged(game.position):
            self._hint = None
            return Advice({}, shading, text)
        hint = self._hint[1]
        if hint is None:
            return Advice({}, shading, TOO_COMPLEX)
        return Advice(marks_of(hint), shading, hint.reason)

    def _shading(self) -> tuple[Message, str]:
        game = self._session.game
        if not self.shows_odds and self.overlay is None:
            return {}, ""
        if self.shows_odds and (game.start_mark or not game.is_dealt):
            return {}, "The odds appear after the first click, which is safe."
        position = unflagged(game.position) if self.shows_odds else game.position
        if self._shaded[0] != (key := (self.shows_odds, position)):
            values, text = self._values(position)
            lasting = {"lasting": True} if values is self.overlay else {}  # it holds after a move
            self._shaded = key, shading_state(position.rows, values) | lasting, text
        return self._shaded[1:]

    def _values(self, position: Position) -> tuple[Odds | None, str]:
        self.failure = ""
        if self.shows_odds:
            odds = odds_of(position)
            return odds, TOO_COMPLEX if odds is None else ""
        if not callable(self.overlay):
            return self.overlay, ""
        try:
            return as_overlay(self.overlay(position), position.shape), ""
        except Exception as error:
            traceback.print_exception(error)
            self.failure = shortened(f"The overlay failed. {type(error).__name__}: {error}")
            return None, ""
