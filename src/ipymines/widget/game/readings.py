"""Checking the times that browsers send with their moves."""

from ipymines.play.game import Game
from ipymines.play.moves import as_seconds


class Readings:
    """One game's last reading by hand. A page's readings may never run backwards."""

    _least: float

    def __init__(self, game: Game) -> None:
        self._game = game
        self._reset()

    def checked(self, page: str, reading: object) -> float:
        """The time of a move from this page. A reading that cannot be true raises an error."""
        seconds = as_seconds(reading)
        if self._undos != self._game.counts.undos:  # the clock may have gone back with the move
            self._reset()
        if page == self._page and seconds < self._reading:
            raise ValueError("the clock ran backwards")
        return max(seconds, self._least)  # another window's clock may be a moment behind

    def note(self, page: str, reading: float) -> None:
        self._page, self._reading, self._least = page, reading, max(reading, self._least)

    def _reset(self) -> None:
        self._page, self._reading = "", 0.0
        self._least = self._game.last_move_time
        self._undos = self._game.counts.undos
