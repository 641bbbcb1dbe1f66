"""What shades the covered cells: the odds, or an overlay of the user's own.

All of it needs NumPy, which playing does not, so that loads when shading is first asked for.
"""

import traceback
from collections.abc import Callable
from typing import TYPE_CHECKING

from ipymines.model.position import Position, unflagged
from ipymines.model.words import shortened
from ipymines.play.game import Game
from ipymines.session.hints import TOO_COMPLEX
from ipymines.widget.wire import Message, shading_state

if TYPE_CHECKING:
    from numpy.typing import ArrayLike

    from ipymines.solver.counting.odds import Odds

Model = Callable[[Position], "ArrayLike"]


class Shader:
    """Of the odds and an overlay, the one that was asked for last is shown."""

    def __init__(self) -> None:
        self.wants_odds = False
        self.overlay: Odds | Model | None = None
        self.failure = ""  # of the overlay's function
        self._is_overlay_on_top = False
        self._cache: tuple[object, Message] | None = None  # as (key, value)

    @property
    def shows_odds(self) -> bool:
        return self.wants_odds and not (self._is_overlay_on_top and self.overlay is not None)

    def switch_odds(self, on: bool) -> None:
        self.wants_odds, self._is_overlay_on_top = on, False

    def set_overlay(self, values: "ArrayLike | Model | None", game: Game) -> None:
        if values is None or callable(values):
            self.overlay = values
        else:
            from ipymines.model.shading import as_overlay

            self.overlay = as_overlay(values, game.level.shape)
        self._is_overlay_on_top, self._cache, self.failure = True, None, ""

    def leave_game(self) -> None:
        """An array lasts as long as its game, and a function for good."""
        self.overlay = self.overlay if callable(self.overlay) else None
        self._cache, self.failure = None, ""

    def shading(self, game: Game) -> Message:
        """The shades, or `text` in their place. They hold while the position is as `about` says."""
        log = game.recorder.log
        if game.is_over or (not self.shows_odds and self.overlay is None):
            return {}
        if self.shows_odds and (not log.deal or (log.start and not log.field.is_begun)):
            return {"text": "The odds appear after the first click.", "about": about(game)}
        position = unflagged(game.position) if self.shows_odds else game.position
        key = self.shows_odds, position
        if not self._cache or self._cache[0] != key:
            values = self._values(position)
            shading = shading_state(position.rows, values)
            if values is None and self.shows_odds:
                shading = {"text": TOO_COMPLEX}
            self._cache = key, shading | {"about": None if values is self.overlay else about(game)}
        return self._cache[1]

    def _values(self, position: Position) -> "Odds | None":
        from ipymines.model.shading import as_overlay
        from ipymines.solver.counting.odds import odds_of

        self.failure = ""
        if self.shows_odds:
            return odds_of(position)
        if not callable(self.overlay):
            return self.overlay
        try:
            return as_overlay(self.overlay(position), position.shape)
        except Exception as error:
            traceback.print_exception(error)
            self.failure = shortened(f"The overlay failed. {type(error).__name__}: {error}")
            return None


def about(game: Game) -> str:
    """The position that a hint or the odds speak of, by which a page knows when they are stale."""
    return "".join(unflagged(game.position).rows)
