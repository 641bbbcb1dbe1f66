"""What a player is told when a game ends, in the widget and the console alike."""

from dataclasses import dataclass

from ipymines.model.words import duration, listed, percent
from ipymines.play.moves import Aid
from ipymines.records.record import Record

_AIDS = {
    Aid.HINT: "a hint was used",
    Aid.ODDS: "the odds were switched on",
    Aid.UNDO: "a move was undone",
    Aid.PYTHON: "moves were made from Python",
    Aid.BOARD: "the board was given",
    Aid.CODE: "the board was a replay",
    Aid.SEED: "this seed was played before",
}


@dataclass(frozen=True)
class Outcome:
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
            reasons = listed(text for aid, text in _AIDS.items() if aid in self.record._aids)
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
        efficiency = f"{self.record._bbbv_done / self.record.clicks:.0%} efficiency"
        return (
            [efficiency] if self.record.won else [efficiency, f"{percent(self.cleared)}% cleared"]
        )

    @property
    def share_text(self) -> str:
        """A message for a friend, with the line of Python that plays the same board."""
        record = self.record
        notes = ", ".join([*self.pace, *(["aided"] if record.aided else [])])
        return (
            f"I cleared {record.level} in ipymines in {duration(record.seconds)} ({notes}). "
            "Play the same board:\n"
            "from ipymines import Game, MinesweeperWidget; "
            f'MinesweeperWidget(Game.from_code("{record.code}"))'
        )
