"""The solver's answers the slow and obvious way, and small positions to compare them on."""

from functools import cache
from itertools import combinations
from random import Random

from hypothesis import strategies as st

from ipymines import Position
from ipymines.model.grid import neighbors, pick, places


def unopened(position):
    return [cell for cell in places(position.shape) if position[cell] in "?F"]


def number(cell, layout, shape):
    return len(layout.intersection(neighbors(*cell, shape)))


def fits(position, layout, clues):
    return all(number(clue, layout, position.shape) == int(position[clue]) for clue in clues)


def layouts(position):
    """Every set of mines that fits."""
    cells = places(position.shape)
    exploded = frozenset(cell for cell in cells if position[cell] == "*")
    clues = [cell for cell in cells if position[cell].isdigit()]
    if position.mines < len(exploded):
        return []
    tries = map(exploded.union, combinations(unopened(position), position.mines - len(exploded)))
    return [layout for layout in tries if fits(position, layout, clues)]


def prove_safe(position, clues, cell):
    """Whether these clues alone, without the mine count, rule out a mine on the cell."""
    near = {c for clue in clues for c in position.neighbors(*clue) if position[c] in "?F"} - {cell}
    tries = (chosen for count in range(len(near) + 1) for chosen in combinations(near, count))
    return not any(fits(position, {cell, *chosen}, clues) for chosen in tries)


def wins_by_cell(position):
    """For each unopened cell, in how many layouts perfect play wins after opening it."""

    def after(cell, possible):
        parts = {}
        for layout in possible:
            if cell not in layout:
                parts.setdefault(number(cell, layout, position.shape), set()).add(layout)
        return [frozenset(part) for part in parts.values()]

    @cache
    def wins(possible):
        splits = [after(cell, possible) for cell in unopened(position)]
        return max([1] + [sum(map(wins, parts)) for parts in splits if parts != [possible]])

    return {cell: sum(map(wins, after(cell, layouts(position)))) for cell in unopened(position)}


def showing(shape, mines, opened, flags=()):
    """The position that a layout shows with these cells open."""

    def face(cell):
        if cell in opened:
            return "*" if cell in mines else str(number(cell, mines, shape))
        return "F" if cell in flags else "?"

    rows = ["".join(face((row, col)) for col in range(shape[1])) for row in range(shape[0])]
    return Position(rows, len(mines))


def tangle(shape):
    """A layout, and a lattice of clues on it that is too much work to count."""
    clues = {(row, col) for row, col in places(shape) if row % 2 and col % 2}
    others = [cell for cell in places(shape) if cell not in clues]
    layout = set(pick(others, len(others) // 2, Random(0)))
    return layout, showing(shape, layout, clues)


def scattered(shape, mines, clues):
    """A layout, and its position with some safe cells open at random."""
    cells = pick(places(shape), mines + clues, Random(0))
    layout = set(cells[:mines])
    return layout, showing(shape, layout, set(cells[mines:]))


@st.composite
def positions(draw, most_covered=12, live=False):
    """Possible positions with flags anywhere; unless `live`, some are won or lost."""
    rng = draw(st.randoms(use_true_random=True))
    shape = rng.randint(1, 5), rng.randint(2, 5)
    cells = places(shape)
    covered = rng.sample(cells, rng.randint(2, min(most_covered, len(cells))))
    mines = set(
        covered[: rng.randint(1, len(covered) - 1) if live else rng.randint(0, len(covered))]
    )
    opened = set(cells) - set(covered)
    if not live and rng.random() < 0.2:
        opened.add(covered[0])
    return showing(shape, mines, opened, {cell for cell in covered if rng.random() < 0.15})
