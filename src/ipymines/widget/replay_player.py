"""A replay as the browser steps through it."""

from contextlib import suppress

from ipymines.model.checks import as_cell
from ipymines.model.grid import Coord
from ipymines.play.game import Game
from ipymines.widget.wire import Message, Snapshot, grid_state, shading_state

_WORK_SECONDS = 0.2  # at a time, so that seeking stays quick while a long game is judged


class ReplayPlayer:
    """Holds the frame on show. The browser asks for more judging until there is a verdict."""

    def __init__(self, game: Game) -> None:
        from ipymines.analysis.reviewing.replay import Replay  # loads NumPy

        self.replay, self._shape = Replay(game), game.level.shape
        self._index = self.replay.first_shown
        self._asked: Coord | None = None
        self._frame: Snapshot | None = None
        self._is_begun = False

    def handle(self, message: Message) -> bool:
        match message:
            case {"type": "seek", "step": int(step)} if 0 <= step <= self.replay.last:
                self._index, self._asked, self._frame = int(step), None, None
            case {"type": "why", "row": row, "col": col}:
                with suppress(TypeError, IndexError):
                    self._asked, self._frame = as_cell(row, col, self._shape), None
            case {"type": "judge"}:
                self.replay.work(_WORK_SECONDS)
            case _:
                return False
        return True

    def snapshot(self) -> Snapshot:
        replay = self.replay
        if not self._is_begun:
            self._is_begun = True
            replay.work(_WORK_SECONDS)
        if self._frame is None:
            index, asked = self._index, self._asked
            faces, marks, odds, caption = replay.why(index, asked) if asked else replay.frame(index)
            controls = {"step": index, "last": replay.last, "caption": caption}
            state = grid_state(faces, marks) | {"replay": controls}
            self._frame = Snapshot(state, shading_state(faces, odds))
        state, shading, _ = self._frame
        judged = {"verdict": replay.verdict_so_far, "progress": replay.progress}
        return Snapshot(state | {"replay": state["replay"] | judged}, shading)
