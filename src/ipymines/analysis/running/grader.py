"""Playing a game with a bot that may fail, or never answer."""

from collections.abc import Callable
from numbers import Real

from ipymines.analysis.running.answers import Bot, name_of
from ipymines.analysis.running.bot_runner import take_turns
from ipymines.model.grid import Coord
from ipymines.model.words import quoted
from ipymines.play.field import Field
from ipymines.play.game import Game
from ipymines.play.no_guess import DealFailed

_LONGEST_TIMEOUT = 30 * 24 * 3600  # Windows cannot wait much longer


class Grader:
    """Holds a bot to its time, and either raises its errors or records them."""

    def __init__(self, timeout: float | None, errors: str) -> None:
        if isinstance(timeout, bool) or not isinstance(timeout, Real | None):
            raise TypeError(f"timeout must be a number of seconds or None, not {quoted(timeout)}")
        if timeout is not None and not timeout > 0:
            raise ValueError(f"timeout must be more than 0 seconds, not {quoted(timeout)}")
        if not isinstance(errors, str) or errors not in ("raise", "record"):
            raise ValueError(f'errors must be "raise" or "record", not {quoted(errors)}')
        self.timeout = None if timeout is None else float(min(timeout, _LONGEST_TIMEOUT))
        self.records_errors = errors == "record"

    def play(
        self, bot: Bot, game: Game, note: Callable[[Field, Coord], None] = lambda *_: None
    ) -> str | None:
        """Let the bot play, and return the error that cut the game short, if any.

        `note` is told of each cell that it opened, and of the field before that.
        """
        before = game.field
        try:
            for cell in take_turns(bot, game, timeout=self.timeout):
                note(before, cell)
                before = game.field
        except DealFailed:
            raise  # no fault of the bot's
        except (RuntimeError, TimeoutError, TypeError, ValueError, SystemExit) as error:
            if not self.records_errors:
                raise
            if isinstance(error, SystemExit):
                return f"the bot {name_of(bot)} raised {quoted(error)}"
            return str(error).partition("\n")[0]
        return None
