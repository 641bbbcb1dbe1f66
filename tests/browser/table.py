"""A board on a page, as a player meets it: by roles and names."""

import re

from playwright.sync_api import expect

from ipymines import Game

_FACES = {
    "covered": "?",
    "flag": "F",
    "blank": "0",
    "mine": "M",
    "exploded mine": "*",
    "wrong flag": "X",
}
_NAMES = {face: name for name, face in _FACES.items()}


class Table:
    def __init__(self, root):
        self.root = root
        self.page = root.page
        self.grid = root.get_by_role("grid")
        self.timer = root.get_by_role("timer")
        self.mines_left = root.locator(".ms-mines:visible")
        self.waiting = root.locator(".ms-side > .ms-waiting")
        self.offer = root.get_by_role("button", name=re.compile(r"^Continue \w"))
        self.trouble = root.locator(".ms-side > .ms-trouble")

    def cell(self, row, col):
        return self.grid.locator(f"[aria-rowindex='{row + 1}'] > [aria-colindex='{col + 1}']")

    def button(self, name):
        return self.root.get_by_role("button", name=name, exact=True)

    def field(self, name):
        return self.root.get_by_label(name, exact=True)

    def center(self, row, col):
        box = self.cell(row, col).bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def click(self, row, col, **options):
        self.cell(row, col).click(**options)

    def rows(self):
        """The grid in the notation of `Position.rows`, read from the cells' accessible names."""
        names = self.grid.evaluate(
            "grid => [...grid.children].map(row => [...row.children].map(c => c.ariaLabel))"
        )
        faces = [[name.split(",")[0] for name in row] for row in names]
        return tuple("".join(_FACES.get(face, face) for face in row) for row in faces)

    def expect_rows(self, *rows):
        for _ in range(200):
            if self.rows() == rows:
                return
            self.page.wait_for_timeout(50)
        assert self.rows() == rows

    def expect_face(self, row, col, face):
        expect(self.cell(row, col)).to_have_accessible_name(_NAMES.get(face, face))

    def expect_text(self, text):
        """Wait for text that a sighted player can read."""
        unspoken = self.root.locator(":visible:not([aria-live] *)")
        expect(self.root.get_by_text(text).and_(unspoken).first).to_be_visible()

    def result_time(self):
        """The seconds in the result's "won in …" or "lost after …"."""
        headline = self.root.locator(".ms-headline")
        outcome = "You won in|You lost after|Won in|Lost after"
        expect(headline).to_have_text(re.compile(rf"^({outcome}) \d+\.\d\d\ss"))
        return float(headline.inner_text().split()[-2])

    def win(self, game, play=None):
        """Finish `game`, a twin of the one on the page, by playing every safe cell."""
        for row, line in enumerate(game.board.grid):
            for col, cell in enumerate(line):
                if not cell.live and not cell.visited:
                    game.reveal(row, col)
                    (play or self.click)(row, col)
        self.expect_text("You won")

    def open(self, level, seed, row, col):
        """Make the first move of a seeded game, and return its twin."""
        twin = Game(level, seed=seed)
        twin.reveal(row, col)
        self.click(row, col)
        self.expect_rows(*twin.position.rows)
        return twin


def first_cell(game, *, live):
    """The first covered cell that is, or is not, a mine."""
    return next((r, c) for r, c in game.position.covered if game.board.grid[r][c].live == live)
