"""Guesses that no other cell can ever help with.

Such a guess costs the same now as at the end, and made now, its number may help elsewhere.
"""

from collections import Counter
from collections.abc import Iterator
from itertools import combinations

from ipymines.solver.components import split
from ipymines.solver.odds import Odds


def coin_flip(odds: Odds) -> int | None:
    """A cell of an unavoidable guess, if there is one."""
    return next((min(heads) for heads, tails in _rivals(odds) if _alike(odds, heads, tails)), None)


def _rivals(odds: Odds) -> Iterator[tuple[set[int], set[int]]]:
    """Pairs of groups of cells, such that a mine in one makes all of the other safe."""
    wanting_one = [clue for component in odds.components for clue in component if clue.need == 1]
    for first, *links in split(clue for clue in wanting_one if len(clue.cells) == 2):
        heads, tails = {first.cells[0]}, {first.cells[1]}
        for link in links:  # `split` lists each after one that it touches
            a, b = link.cells
            heads.add(a if a in heads or b in tails else b)
            tails.add(b if a in heads else a)
        yield heads, tails
    for clue in wanting_one:
        for a, b in combinations(clue.cells, 2):
            if b - a in (1, odds.frontier.board.stride) and odds.risks[a] == odds.risks[b] > 0:
                yield {a}, {b}


def _alike(odds: Odds, heads: set[int], tails: set[int]) -> bool:
    """Whether the mine count and every other cell's number are the same either way."""
    board = odds.frontier.board
    change = Counter(cell + step for cell in heads for step in board.steps)
    change.subtract(cell + step for cell in tails for step in board.steps)
    witnesses = {cell for cell in change if change[cell] and board.holds(cell)} - heads - tails
    return len(heads) == len(tails) and all(odds.risks.get(cell) == 1 for cell in witnesses)
