"""What the browser is told. Before a game ends, that is its position and nothing more."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ipymines.model.grid import Coord
from ipymines.model.shading import shade
from ipymines.model.words import duration
from ipymines.play.game import Game
from ipymines.play.moves import Status
from ipymines.session.ending import Ending


def grid_state(
    faces: Sequence[str], marks: Mapping[Coord, str], overlay: NDArray[np.float64] | None
) -> dict[str, Any]:
    """A grid's faces, with marks and shades keyed by each cell's index, row by row."""
    width = len(faces[0])
    shades = {} if overlay is None else shade(faces, overlay)
    return {
        "faces": list(faces),
        "marks": {str(row * width + col): mark for (row, col), mark in marks.items()},
        "shades": {
            str(row * width + col): [round(tint, 3) or min(tint, 0.001), label, unit]
            for (row, col), (tint, label, unit) in shades.items()
        },
    }


def clock_state(game: Game) -> dict[str, Any]:
    """A reading of the clock, from which the browser counts on."""
    return {"seconds": game.elapsed, "running": game.status is Status.PLAYING and not game.paused}


def play_state(game: Game, number: int, outcome: Ending | None) -> dict[str, Any]:
    """All that surrounds the grid of a live game."""
    pause = "asked" if game.is_covered else "away" if game.paused else None
    return {
        "game": number,
        "status": game.status.value,
        "pause": pause,
        "minesLeft": game.mines_left,
        "clock": clock_state(game),
        "canUndo": bool(game.moves),
        "result": outcome and _result_state(outcome),
    }


def _result_state(outcome: Ending) -> dict[str, Any]:
    won, time = outcome.record.won, duration(outcome.record.seconds)
    return {
        "headline": f"You won in {time}" if won else f"You lost after {time}",
        "remark": outcome.remark,
        "newBest": outcome.new_best,
        "figures": outcome.pace + outcome.thrift,
        "share": outcome.share_text if won else "",
    }
