"""The help that a player can ask for: a hint, the odds, or an overlay of their own.

All of it needs NumPy, which playing does not, so that loads when help is first asked for.
"""

import traceback
from collections.abc import Callable
from typing import TYPE_CHECKING

from ipymines.model.grid import Coord
from ipymines.model.position import Position, unflagged
from ipymines.model.words import shortened
from ipymines.session.session import TOO_COMPLEX
from ipymines.widget.game.session import WidgetSession
from ipymines.widget.wire import Advice, shading_state

if TYPE_CHECKING:
    from numpy.typing import ArrayLike

    from ipymines.solver.counting.odds import Odds

Model = Callable[[Position], "ArrayLike"]

_NONE = Advice({}, {}, "")


class Advisor:
    """A hint lasts until a cell is opened or covered, and an array until the game does.

    The odds and an overlay share the board: the one that was asked for last is shown.
    """

    def __init__(self, session: WidgetSession) -> None:
        self._session = session
        self.wants_odds = False
        self._model: Model | None = None
        self._overlay_on_top = False

    @property
    def overlay(self) -> "Odds | Model | None":
        return self._session.current.overlay if self._model is None else self._model

    @property
    def shows_odds(self) -> bool:
        return self.wants_odds and not (self._overlay_on_top and self.overlay is not None)

    def switch_odds(self, on: bool) -> None:
        self.wants_odds, self._overlay_on_top = on, False
        self._session.on_change()

    def set_overlay(self, values: "ArrayLike | Model | None") -> None:
        current = self._session.current
        if values is None or callable(values):
            current.overlay, self._model = None, values
        else:
            from ipymines.model.shading import as_overlay

            current.overlay, self._model = as_overlay(values, current.game.level.shape), None
        self._overlay_on_top, current.shading, current.overlay_failure = True, None, ""
        self._session.on_change()

    def ask(self, cell: Coord | None) -> None:
        """Show a hint, about this cell if one is given."""
        from ipymines.solver.explaining.hints import marks_of

        hint, current = self._session.hint(cell), self._session.current
        marks, text = (marks_of(hint, asked=bool(cell)), hint.reason) if hint else ({}, TOO_COMPLEX)
        current.hint = unflagged(current.game.position), Advice(marks, {}, text)

    def advice(self) -> Advice:
        current = self._session.current
        if current.game.is_over:
            return _NONE
        if current.hint and current.hint[0] != unflagged(current.game.position):
            current.hint = None
        shaded = self._shaded()
        return current.hint[1]._replace(shading=shaded.shading) if current.hint else shaded

    def _shaded(self) -> Advice:
        current, game = self._session.current, self._session.game
        if not self.shows_odds and self.overlay is None:
            return _NONE
        if self.shows_odds and (game.start_mark or not game.is_dealt):
            return Advice({}, {}, "The odds appear after the first click.")
        position = unflagged(game.position) if self.shows_odds else game.position
        key = self.shows_odds, position
        if not current.shading or current.shading[0] != key:
            values, text = self._values(position)
            shading = shading_state(position.rows, values)
            lasting = {"lasting": True} if shading and values is current.overlay else {}
            current.shading = key, Advice({}, shading | lasting, text)
        return current.shading[1]

    def _values(self, position: Position) -> "tuple[Odds | None, str]":
        from ipymines.model.shading import as_overlay
        from ipymines.solver.counting.odds import odds_of

        current = self._session.current
        current.overlay_failure = ""
        if self.shows_odds:
            odds = odds_of(position)
            return odds, TOO_COMPLEX if odds is None else ""
        if self._model is None:
            return current.overlay, ""
        try:
            return as_overlay(self._model(position), position.shape), ""
        except Exception as error:
            traceback.print_exception(error)
            cause = f"{type(error).__name__}: {error}"
            current.overlay_failure = shortened(f"The overlay failed. {cause}")
            return None, ""
