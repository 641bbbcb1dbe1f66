"""Guesses that no other cell can ever help with.

Such a guess costs the same now as at the end, and made now, its number may help elsewhere.
"""

from collections import Counter
from collections.abc import Iterator
from itertools import combinations

from ipymines.solver.components import split
from ipymines.solver.solved import SolvedPosition


def coin_flip(solved: SolvedPosition) -> int | None:
    """A cell of an unavoidable guess, if there is one."""
    return next(
        (min(heads) for heads, tails in _rivals(solved) if _alike(solved, heads, tails)), None
    )


def _rivals(solved: SolvedPosition) -> Iterator[tuple[set[int], set[int]]]:
    """Pairs of groups of cells, such that a mine in one makes all of the other safe."""
    wanting_one = [clue for component in solved.components for clue in component if clue.need == 1]
    for first, *links in split(clue for clue in wanting_one if len(clue.cells) == 2):
        heads, tails = {first.cells[0]}, {first.cells[1]}
        for link in links:  # `split` lists each after one that it touches
            a, b = link.cells
            heads.add(a if a in heads or b in tails else b)
            tails.add(b if a in heads else a)
        yield heads, tails
    for clue in wanting_one:
        for a, b in combinations(clue.cells, 2):
            if (
                b - a in (1, solved.frontier.board.stride)
                and solved.risks[a] == solved.risks[b] > 0
            ):
                yield {a}, {b}


def _alike(solved: SolvedPosition, heads: set[int], tails: set[int]) -> bool:
    """Whether the mine count and every other cell's number are the same either way."""
    board = solved.frontier.board
    change = Counter(cell + step for cell in heads for step in board.steps)
    change.subtract(cell + step for cell in tails for step in board.steps)
    witnesses = {cell for cell in change if change[cell] and board.holds(cell)} - heads - tails
    return len(heads) == len(tails) and all(solved.risks.get(cell) == 1 for cell in witnesses)
