"""What a player is told when a game ends, in the widget and the console alike."""

from dataclasses import dataclass

from ipymines.model.words import duration, listed, percent
from ipymines.records.record import Aid, Record
from ipymines.session.installing import install_line

_REASONS = {
    Aid.HINT: "a hint was used",
    Aid.ODDS: "the odds were switched on",
    Aid.UNDO: "a move was undone",
    Aid.PYTHON: "moves were made from Python",
    Aid.BOARD: "the board was given",
    Aid.CODE: "the board was a shared one",
    Aid.RETRY: "the board was a retry",
    Aid.POSITION: "it began from a given position",
    Aid.COPY: "the game was copied or loaded",
    Aid.TWIN: "the same game was played on in another place",
    Aid.SEED: "this seed was played before",
}
# These rule out a best time, but say nothing against the player's own work.
_NO_HELP = {Aid.BOARD, Aid.CODE, Aid.POSITION}


@dataclass(frozen=True)
class Ending:
    """A game's record, whether it set a best time, and the share of safe cells it opened."""

    record: Record
    new_best: bool
    cleared: float

    @property
    def remark(self) -> str:
        """News of a best time, or why a win could not be one."""
        if self.new_best:
            return "New best time!"
        if self.record.won and self.record.aided:
            reasons = listed(text for aid, text in _REASONS.items() if aid in self.record.aids)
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
        efficiency = f"{self.record.bbbv_done / self.record.clicks:.0%} efficiency"
        return (
            [efficiency] if self.record.won else [efficiency, f"{percent(self.cleared)}% cleared"]
        )

    @property
    def share_text(self) -> str:
        """A message for a friend, with the lines that install ipymines and play the same board."""
        record = self.record
        notes = ", ".join([*self.pace, *(["aided"] if record.aids - _NO_HELP else [])])
        what, name, board = "board", "Game", f'Game.from_code("{record.code}")'
        if origin := record.origin:  # a code holds no open cells
            what, name = "position", "Position"
            board = f"Position({list(origin.rows)}, {origin.mines})"
        return (
            f"I cleared {record.level} in ipymines in {duration(record.seconds)} ({notes}). "
            f"To play the same {what}, run this in a Python notebook:\n{install_line()}\n"
            f"from ipymines import {name}, MinesweeperWidget; MinesweeperWidget({board})"
        )
