"""A replay as the browser steps through it."""

from ipymines.analysis.reviewing.replay import Replay
from ipymines.widget.wire import Message, Snapshot, grid_state, shading_state

_WORK_SECONDS = 0.2  # at a time, so that seeking stays quick while a long game is judged


class ReplayPlayer:
    """Holds the frame on show. The browser asks for more judging until there is a verdict."""

    def __init__(self, replay: Replay) -> None:
        self._replay = replay
        self._index = replay.first_shown
        self._frame: Snapshot | None = None
        self._is_begun = False

    def handle(self, message: Message) -> bool:
        match message:
            case {"type": "seek", "step": int(step)} if 0 <= step <= self._replay.last:
                self._index, self._frame = int(step), None
            case {"type": "judge"}:
                self._replay.work(_WORK_SECONDS)
            case _:
                return False
        return True

    def snapshot(self) -> Snapshot:
        replay = self._replay
        if not self._is_begun:
            self._is_begun = True
            replay.work(_WORK_SECONDS)
        if self._frame is None:
            faces, marks, odds, caption = replay.frame(self._index)
            controls = {"step": self._index, "last": replay.last, "caption": caption}
            state = grid_state(faces, marks) | {"replay": controls}
            self._frame = Snapshot(state, shading_state(faces, odds))
        state, shading, _ = self._frame
        judged = {"verdict": replay.verdict_so_far, "progress": replay.progress}
        return Snapshot(state | {"replay": state["replay"] | judged}, shading)
