"""The help that a player can ask for: a hint, the odds, or an overlay of their own."""

from typing import NamedTuple

from ipymines.analysis.judging import Odds, odds_of
from ipymines.model.grid import Coord
from ipymines.model.position import Position
from ipymines.play.game import Game
from ipymines.session.session import TOO_COMPLEX
from ipymines.solver import Hint

_START = "Start at the dot, which is safe."


class Advice(NamedTuple):
    """What to draw on the grid, and what to say beneath it."""

    marks: dict[Coord, str]
    overlay: Odds | None
    text: str


class Advisor:
    """Holds the help for one game. A hint lasts until the position changes."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self.overlay: Odds | None = None
        self._hint: tuple[Position, Hint | None] | None = None
        self._odds: tuple[Position, Odds | None] | None = None

    def offer(self, hint: Hint | None) -> None:
        """Show a hint; None says that the position was too complex for one."""
        self._hint = self.game.position, hint

    def advice(self, show_odds: bool) -> Advice:
        if self.game.is_over or self.game.is_covered:
            return Advice({}, None, "")
        start = self.game.start_mark
        marks = {start: "start"} if start else {}
        overlay, text = self.overlay, _START if start else ""
        if overlay is None and show_odds:
            overlay, text = self._exact_odds()
        if self._hint and self._hint[0] is self.game.position:
            hint = self._hint[1]
            text = hint.reason if hint else TOO_COMPLEX
            if hint:
                marks |= dict.fromkeys(hint.clues, "clue")
                marks[hint.row, hint.col] = "guess" if hint.probability else "hint"
        return Advice(marks, overlay, text)

    def _exact_odds(self) -> tuple[Odds | None, str]:
        if self.game.start_mark:
            return None, f"{_START} Then the odds appear."
        if not self.game.is_dealt:
            return None, "The odds appear after the first click, which is safe."
        position = self.game.position
        unflagged = Position(tuple(row.replace("F", "?") for row in position.rows), position.mines)
        if not self._odds or self._odds[0] != unflagged:  # a flag changes no odds
            self._odds = unflagged, odds_of(unflagged)
        odds = self._odds[1]
        return odds, TOO_COMPLEX if odds is None else ""
