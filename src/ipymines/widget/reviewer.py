"""Answers to what a page asks about a finished game. The page plays the replay itself."""

from typing import TYPE_CHECKING

from ipymines.model.checks import as_place
from ipymines.play.game import Game
from ipymines.widget.wire import Message, marks_state, shading_state

if TYPE_CHECKING:
    from ipymines.analysis.reviewing.replay import Frame

_WORK_SECONDS = 0.2  # at a time, so that other questions stay quick while a long game is judged


class Reviewer:
    def __init__(self, game: Game) -> None:
        from ipymines.analysis.reviewing.replay import Replay  # loads NumPy

        self.replay = Replay(game)

    def answer(self, question: Message) -> Message | None:
        """None for a question that is malformed. A page asks for a verdict until there is one."""
        replay = self.replay
        match question:
            case {"type": "verdict"}:
                replay.work(_WORK_SECONDS)
                return self.verdict()
            case {"type": "note", "step": int(step), "cell": cell} if 0 <= step <= replay.last:
                try:
                    cell = None if cell is None else as_place(cell, "cell", replay.log.field.shape)
                except (TypeError, IndexError):
                    return None
                frame = replay.why(step, cell) if cell else replay.frame(step)
                return note_of(frame) | {"shading": shading_state(frame.faces, frame.odds)}
        return None

    def verdict(self) -> Message:
        """As far as it is known. After a loss, `safe` is a cell that could have been opened."""
        from ipymines.analysis.reviewing.judging import Judgement

        replay, fatal = self.replay, self.replay.fatal
        return {
            "text": replay.verdict_so_far,
            "progress": replay.progress,
            "safe": fatal and fatal.missed and {"row": fatal.missed.row, "col": fatal.missed.col},
            "wasForced": bool(fatal and fatal.judgement is Judgement.FORCED),
        }


def note_of(frame: "Frame") -> Message:
    return {"caption": frame.caption, "marks": marks_state(frame.marks, len(frame.faces[0]))}
