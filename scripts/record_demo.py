"""Record the README's game in real JupyterLab: python -m scripts.record_demo"""

import io
import tempfile
import time
from itertools import count, pairwise, takewhile
from pathlib import Path

from PIL import Image
from playwright.sync_api import Locator, sync_playwright

from ipymines import Game, hint
from tests.browser.chromium import launch
from tests.browser.lab import Lab, serve_lab
from tests.browser.table import Table

SEED = 2  # a board that needs no guess
CELL = f'MinesweeperWidget("beginner", seed={SEED})'
LONG_CELL = "time.sleep(600)  # the game goes on while this runs"
CLIP = {"x": 44, "y": 92, "width": 790, "height": 510}
# A screenshot has no pointer, so the page draws one where the mouse is.
POINTER = """() => {
    const dot = document.body.appendChild(document.createElement("div"));
    dot.style = `position: fixed; z-index: 9999; width: 16px; height: 16px; margin: -8px;
        border: 2px solid white; border-radius: 50%; background: #1d2433b0; pointer-events: none`;
    addEventListener("mousemove", ({ x, y }) => { dot.style.inset = `${y}px auto auto ${x}px`; });
}"""


class Film:
    def __init__(self, table: Table) -> None:
        self.page = table.page
        self.frames: list[tuple[float, bytes]] = []

    def shoot(self, hold: float = 0.0) -> None:
        self.frames.append((time.monotonic(), self.page.screenshot(clip=CLIP)))
        self.page.wait_for_timeout(1000 * hold)

    def click(self, target: Locator, button: str = "left", hold: float = 0.0) -> None:
        box = target.bounding_box()
        self.page.mouse.move(box["x"] + 0.7 * box["width"], box["y"] + 0.7 * box["height"])
        self.page.mouse.down(button=button)
        self.shoot()
        self.page.mouse.up(button=button)
        self.page.wait_for_timeout(120)
        self.shoot(hold)

    def save(self, path: Path) -> None:
        images = [Image.open(io.BytesIO(png)).convert("RGB") for _, png in self.frames]
        durations = [1000 * (end - start) for (start, _), (end, _) in pairwise(self.frames)]
        first, *rest = images
        first.save(path, save_all=True, append_images=rest, duration=[*durations, 3000], loop=0)


def play(lab: Lab, table: Table, film: Film) -> None:
    twin = Game("beginner", seed=SEED)
    film.shoot(0.7)
    twin.reveal(4, 4)
    film.click(table.cell(4, 4), hold=0.5)
    for turn in takewhile(lambda _: not twin.is_over, count()):
        tip = hint(twin.position)
        if turn == 2:
            film.click(table.button("Odds"), hold=1.5)
            film.click(table.button("Odds"))
            film.click(table.button("Hint"), hold=2)
            lab.page.locator(".jp-Cell .cm-content").nth(1).click()
            lab.page.keyboard.press("Control+Enter")
            film.shoot(1)
        for row, col in (near for clue in tip.clues for near in twin.position.neighbors(*clue)):
            if twin.board.grid[row][col].live and twin.position[row, col] == "?":
                twin.flag(row, col)
                film.click(table.cell(row, col), "right")
        twin.reveal(tip.row, tip.col)
        film.click(table.cell(tip.row, tip.col))
    table.expect_text("You won")
    for _ in range(8):  # through the win's sweep
        film.shoot(0.1)
    lab.interrupt()


if __name__ == "__main__":
    with (
        tempfile.TemporaryDirectory() as folder,
        serve_lab(Path(folder)) as server,
        sync_playwright() as playwright,
    ):
        lab = Lab(launch(playwright), server, viewport={"width": 900, "height": 700})
        lab.set_cells(CELL, LONG_CELL)
        lab.run_cell(0)
        table = lab.table()
        table.grid.wait_for()
        lab.page.evaluate(POINTER)
        film = Film(table)
        play(lab, table, film)
        film.save(Path(__file__).parents[1] / "docs" / "play.gif")
        lab.close()
