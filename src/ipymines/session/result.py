"""What a player is told when a game ends, in the widget and the console alike."""

import json
import re
from contextlib import suppress
from functools import cache

from ipymines.model.words import duration, listed, percent
from ipymines.play.log import Log
from ipymines.records.record import summary_of

# Why each aid rules out a best time.
_REASONS = {
    "hint": "a hint was used",
    "odds": "the odds were switched on",
    "undo": "a move was undone",
    "python": "moves were made from Python",
    "board": "the board was given",
    "code": "the board was a shared one",
    "retry": "the board was a retry",
    "position": "it began from a given position",
    "copy": "the game was copied or loaded",
    "seed": "this seed was played before",
    "continued": "the game was continued or reopened",
}
_NO_HELP = {"board", "code", "position"}  # these say nothing against the player's work
# Elsewhere, any part of an address may be a key.
_PLAIN_REPOSITORY = re.compile(r"https://(github\.com|gitlab\.com|codeberg\.org)(/[\w.-]+){2}")


def was_helped(log: Log) -> bool:
    return bool(log.aids - _NO_HELP)


class Result:
    """The words for a game that is over."""

    def __init__(self, log: Log, *, is_new_best: bool) -> None:
        self.log, self.summary, self.is_new_best = log, summary_of(log), is_new_best

    @property
    def remark(self) -> str:
        """News of a best time, or why a win could not be one."""
        if self.is_new_best:
            return "New best time!"
        if not (self.summary.won and self.summary.aided):
            return ""
        reasons = [reason for aid, reason in _REASONS.items() if aid in self.summary.aids]
        return f"Not counted as a best time: {listed(reasons or ['it was aided'])}."

    @property
    def pace(self) -> list[str]:
        """The board's 3BV and, where any time passed, how fast it was cleared."""
        rate = self.summary.bbbv_per_second
        return [f"3BV {self.summary.bbbv}", *([] if rate is None else [f"{rate:.2f} 3BV/s"])]

    @property
    def figures(self) -> list[str]:
        """The pace, the 3BV cleared for each click and, after a loss, how far the player got."""
        cleared = [] if self.summary.won else [f"{percent(self.summary.cleared)}% cleared"]
        return [*cleared, *self.pace, f"{self.summary.efficiency:.0%} efficiency"]

    @property
    def share_text(self) -> str:
        """A message that any friend can read. Its last two lines play the board in Python."""
        summary = self.summary
        time = duration(summary.seconds) + (" (aided)" if was_helped(self.log) else "")
        what, name, board = "board", "Game", f'Game.from_code("{summary.code}")'
        if origin := self.log.header.origin:  # a code holds no open cells
            what, name = "position", "Position"
            board = f"Position({list(origin.rows)}, {origin.mines})"
        return (
            f"I cleared a Minesweeper board ({summary.level}) in {time}. "
            "Your turn: ask me for it as a web page, which plays in any browser.\n\n"
            f"Or, to play the same {what} in a Python notebook:\n{_install_line()}\n"
            f"from ipymines import {name}, MinesweeperWidget; MinesweeperWidget({board})"
        )


@cache
def _install_line() -> str:
    """The `%pip` line that installed this copy, if that is sure to hold no secret; else advice."""
    from importlib import metadata  # slow to load

    with suppress(metadata.PackageNotFoundError, ValueError, KeyError):
        source = json.loads(metadata.distribution("ipymines").read_text("direct_url.json") or "")
        if "vcs_info" in source and _PLAIN_REPOSITORY.fullmatch(source["url"]):
            return f"%pip install git+{source['url']}"
    return "# First get ipymines: ask me for its git URL or its wheel, and %pip install that."
