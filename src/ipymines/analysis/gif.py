"""A finished game as an animated GIF."""

from collections.abc import Iterator
from io import BytesIO
from pathlib import Path

import numpy as np

from ipymines.analysis.long_runs import Progress
from ipymines.extras import stats_extra
from ipymines.model.formats import files
from ipymines.model.grid import Coord
from ipymines.model.picture import CELL_SIDE, Look, draw_caption
from ipymines.model.pixels import Pixels, tiled, to_pixels
from ipymines.model.words import counted, duration, quoted
from ipymines.play.game import Game, game_of

_MOST_CELLS = 600_000  # in all frames together; Pillow keeps 576 bytes for each
_SHORTEST, _LONGEST = 0.1, 2.0  # seconds from one move to the next
_FIRST, _LAST = 0.6, 3.0  # seconds for the opening frame and the closing one
_FEWEST_COLUMNS = 9  # a narrower board gets margins, so that its caption fits
_EVERY_LOOK = [[Look(face, ring=ring) for face in "012345678?F*MX"] for ring in (None, "move")]


def save_gif(game: Game, path: files.FilePath) -> None:
    """Write a frame for the start and for each move, at the pace of play."""
    if Path(path).suffix.lower() != ".gif":
        raise ValueError(f"the file's name must end in .gif, unlike {quoted(str(path))}")
    moves, (rows, cols) = game.moves, game.level.shape
    if len(moves) > (most := _MOST_CELLS // (rows * cols)):
        raise ValueError(
            f"a GIF of a {rows}x{cols} board holds at most {counted(most, 'move')}, "
            f"and this game has {len(moves):,}; use save_html instead"
        )
    with stats_extra("save_gif()"):
        from PIL import Image

    waits = np.diff([move.seconds for move in moves]).clip(_SHORTEST, _LONGEST)
    milliseconds = [10 * round(100 * seconds) for seconds in (_FIRST, *waits, _LAST)]
    # With one palette for all frames, Pillow stores only the pixels that change.
    colors = Image.fromarray(_captioned(tiled(_EVERY_LOOK, CELL_SIDE), "0123456789")).quantize(255)
    images = (
        Image.fromarray(frame).quantize(palette=colors, dither=Image.Dither.NONE)
        for frame in _frames(game)
    )
    gif = BytesIO()
    next(images).save(
        gif, "GIF", save_all=True, append_images=images, duration=milliseconds, loop=0
    )
    files.write(path, gif.getvalue())


def _frames(game: Game) -> Iterator[Pixels]:
    replayed = game_of(game.recorder.log.retry())
    yield _frame(replayed, None, 0)
    with Progress(len(game.moves), "move") as progress:
        for action, row, col, seconds in game.moves:
            replayed.recorder.move(action, row, col)
            yield _frame(replayed, (row, col), seconds)
            progress.advance()


def _frame(game: Game, played: Coord | None, seconds: float) -> Pixels:
    looks = [[Look(face) for face in line] for line in game.recorder.faces]
    if played:
        row, col = played
        looks[row][col] = looks[row][col]._replace(ring="move")
    state = game.status.capitalize() if game.is_over else f"{counted(game.mines_left, 'mine')} left"
    return _captioned(tiled(looks, CELL_SIDE), f"{state} · {duration(seconds)}")


def _captioned(board: Pixels, caption: str) -> Pixels:
    height, width, _ = board.shape
    margin = max(_FEWEST_COLUMNS * CELL_SIDE - width, 0) // 2
    top = to_pixels(draw_caption(caption, width + 2 * margin), width + 2 * margin)
    side = np.full((height, margin, 3), top[0, 0])
    return np.vstack([top, np.hstack([side, board, side])])
