"""Time the GIF of a won Expert game: python benchmarks/gif.py

The game has a flag on every mine and no chords, so it has many frames. The peer draws each
frame's whole SVG, and leaves the rest to Pillow.
"""

from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from time import process_time

from PIL import Image

from ipymines import Game, review
from ipymines.model.pixels import to_png


def won_game():
    dealt = Game("expert", seed=1)
    dealt.reveal(8, 15)
    cells = [cell for line in dealt.board.grid for cell in line]
    moves = [
        ("flag" if cell.live else "reveal", cell.row, cell.column, 0.3 * number)
        for number, cell in enumerate(cells)
    ]
    return Game.from_moves(dealt.board, moves)


def ours(game, path):
    review(game).save_gif(path)


def peer(game, path):
    replayed, frames = Game(game.board), []
    for action, row, col, _ in game.moves:
        getattr(replayed, action)(row, col)
        frames.append(Image.open(BytesIO(to_png(replayed.draw().svg, width=720))).convert("RGB"))
    frames[0].save(path, save_all=True, append_images=frames[1:], duration=300)


if __name__ == "__main__":
    game = won_game()
    for save in ours, peer:
        with TemporaryDirectory() as folder:
            path, began = Path(folder, "game.gif"), process_time()
            save(game, path)
            seconds, megabytes = process_time() - began, path.stat().st_size / 1e6
        print(f"{save.__name__}: {len(game.moves)} moves, {seconds:.1f} s, {megabytes:.2f} MB")
