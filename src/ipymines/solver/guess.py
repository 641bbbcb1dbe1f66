"""Choosing a cell when none is safe."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from typing import NamedTuple

from ipymines.solver.bitboard import cells_in, compare
from ipymines.solver.budget import Budget
from ipymines.solver.coin_flips import coin_flip
from ipymines.solver.endgame import is_endgame, perfect_guess
from ipymines.solver.errors import TooComplex
from ipymines.solver.frontier import Frontier
from ipymines.solver.lookahead import ROUNDING, Prospect, mute_cells, prospects
from ipymines.solver.solved import SolvedPosition

# Tuned on Expert games other than those that benchmarks/bots.py plays.
_CANDIDATES = 8
_FREE_CANDIDATES = 4
_NEARLY_AS_SAFE = 0.9
_NEXT_RISK = 0.5  # how much the next guess's risk counts, against this one's
_PROGRESS = 0.08  # the bonus for finding a safe cell

_EFFORT = 150_000  # for the endgame, and again for looking ahead


class Guess(NamedTuple):
    cell: int
    is_coin_flip: bool = False


def best_guess(solved: SolvedPosition) -> Guess:
    """The guess that looks likeliest to win the game, and in a small endgame, is."""
    if is_endgame(solved):
        with suppress(TooComplex):
            cell = perfect_guess(solved, Budget(_EFFORT))
            return Guess(solved.safest() if cell is None else cell)
    if (cell := coin_flip(solved)) is not None:
        return Guess(cell, is_coin_flip=True)
    return Guess(_most_promising(solved))


def rough_guess(frontier: Frontier) -> int:
    """A guess without odds: the cell whose worst clue needs the smallest share of its cells."""
    risks: dict[int, float] = {}
    for clue in frontier.clues():
        for cell in clue.cells:
            risks[cell] = max(risks.get(cell, 0), clue.need / len(clue.cells))
    density = frontier.mines_left / frontier.undecided.bit_count()
    return min(cells_in(frontier.undecided), key=lambda cell: risks.get(cell, density))


def _most_promising(solved: SolvedPosition) -> int:
    """Of the nearly safest cells that can tell something, the one with the best outlook."""
    budget, mute = Budget(_EFFORT), mute_cells(solved)
    best, best_score, least_safety, tried = solved.safest(), 0.0, 0.0, 0
    with suppress(TooComplex):
        for cell in _candidates(solved, mute):
            safety = 1 - solved.risks[cell]
            if safety < least_safety or tried == _CANDIDATES:
                break
            score = _score(safety, prospects(solved, cell, mute, budget), to_beat=best_score)
            if score is not None:
                tried += 1
                least_safety = least_safety or safety * _NEARLY_AS_SAFE
                if score > best_score + ROUNDING:
                    best, best_score = cell, score
    return best


def _score(safety: float, possible: Iterator[Prospect], to_beat: float) -> float | None:
    """The expected worth of a cell, or None if it can show only one number.

    The score starts at its ceiling and only falls, so a losing cell is dropped early.
    """
    score = safety * (1 + _PROGRESS)
    while score > to_beat and (prospect := next(possible, None)):
        if prospect.chance > safety - ROUNDING:
            return None
        score -= prospect.chance * (1 + _PROGRESS - _worth(prospect))
    return score


def _worth(prospect: Prospect) -> float:
    """Each safe cell found halves the chance of having to take the next risk."""
    progress = _PROGRESS if prospect.safe else 0
    return 1 + progress - _NEXT_RISK * prospect.risk * 0.5**prospect.safe


def _candidates(solved: SolvedPosition, mute: set[int]) -> list[int]:
    """The safest first; among equals, those that bring the fewest free cells into play."""
    boxed = {cell for box in solved.chances.boxes for cell in box}
    cells = [*(boxed - mute), *islice(_sheltered(solved.frontier, boxed), _FREE_CANDIDATES)]

    def rank(cell: int) -> tuple[float, int, int]:
        return solved.risks[cell], len(set(solved.frontier.undecided_around(cell)) - boxed), cell

    return sorted((cell for cell in cells if solved.risks[cell] < 1), key=rank)


def _sheltered(frontier: Frontier, boxed: set[int]) -> Iterator[int]:
    """Free cells with the fewest free neighbours, such as corners.

    Those that also touch the same boxed cells have the same outlook, so the first stands for all.
    """
    free = frontier.free
    crowding = frontier.board.count(free)
    for count in range(1, 10):
        everywhere = tuple(free if count & bit else 0 for bit in (1, 2, 4, 8))
        _, others = compare(crowding, everywhere)
        kinds: dict[frozenset[int], int] = {}
        for cell in cells_in(free & ~others):
            kinds.setdefault(frozenset(frontier.undecided_around(cell)) & boxed, cell)
        yield from (kinds[kind] for kind in sorted(kinds, key=len))
