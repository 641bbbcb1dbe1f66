"""What a player is told when a game ends, in the widget and the console alike."""

import json
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from urllib.parse import urlsplit

from ipymines.model.words import duration, listed, percent
from ipymines.records.ledger import Aid, Saved
from ipymines.records.record import Record


@dataclass(frozen=True)
class Ending:
    """A game's record, what became of it, and the share of safe cells it opened."""

    record: Record
    saved: Saved | None
    cleared: float

    @property
    def new_best(self) -> bool:
        return self.saved is Saved.AS_BEST and not self.record.aided  # not again, after an undo

    @property
    def remark(self) -> str:
        """News of a best time, or why a win could not be one."""
        if self.new_best:
            return "New best time!"
        if self.saved is Saved.BY_ANOTHER_COPY:
            return "Not saved: this game had already ended on another board."
        if self.record.won and self.record.aided:
            reasons = listed(aid.reason for aid in Aid if aid in self.record.aids)
            return f"Not counted as a best time: {reasons}."
        return ""

    @property
    def pace(self) -> list[str]:
        """The board's 3BV and, where any time passed, how fast it was cleared."""
        rate = self.record.bbbv_per_second
        return [f"3BV {self.record.bbbv}", *([] if rate is None else [f"{rate:.2f} 3BV/s"])]

    @property
    def thrift(self) -> list[str]:
        """The 3BV cleared for each click and, after a loss, how far the player got."""
        efficiency = f"{self.record.efficiency:.0%} efficiency"
        return (
            [efficiency] if self.record.won else [efficiency, f"{percent(self.cleared)}% cleared"]
        )

    @property
    def share_text(self) -> str:
        """A message for a friend, with the lines that install ipymines and play the same board."""
        record = self.record
        was_helped = any(aid.is_help for aid in record.aids)
        notes = ", ".join([*self.pace, *(["aided"] if was_helped else [])])
        what, name, board = "board", "Game", f'Game.from_code("{record.code}")'
        if origin := record.origin:  # a code holds no open cells
            what, name = "position", "Position"
            board = f"Position({list(origin.rows)}, {origin.mines})"
        return (
            f"I cleared {record.level} in ipymines in {duration(record.seconds)} ({notes}). "
            f"To play the same {what}, run this in a Python notebook:\n{_install_line()}\n"
            f"from ipymines import {name}, MinesweeperWidget; MinesweeperWidget({board})"
        )


@cache
def _install_line() -> str:
    """The `%pip` line that installed this copy, if that came from the web; otherwise advice."""
    from importlib import metadata  # slow to load

    with suppress(metadata.PackageNotFoundError, ValueError, KeyError):
        source = json.loads(metadata.distribution("ipymines").read_text("direct_url.json") or "")
        url = urlsplit(source["url"])
        if url.scheme == "https" and not url.query:  # a query or a login may hold a secret
            address = f"https://{url.netloc.rpartition('@')[2]}{url.path}"
            return f"%pip install {'git+' if 'vcs_info' in source else ''}{address}"
    return "# First get ipymines: ask me for its git URL or its wheel, and %pip install that."
