"""Proofs by contradiction: a small group of clues that a wrong claim about a cell would break."""

from collections.abc import Mapping
from contextlib import suppress
from math import dist

from ipymines.model.words import listed
from ipymines.solver.counting.components import DeadEnd, split
from ipymines.solver.counting.frontier import Clue
from ipymines.solver.counting.sweep import explore
from ipymines.solver.effort import Budget
from ipymines.solver.errors import TooComplex
from ipymines.solver.explaining.shown_clues import ShownClues

_EFFORT = 200_000
_MOST_CONSEQUENCES = 3  # a longer sentence is harder to follow than the marked clues alone


def denial(cell: int, is_mine: bool) -> Clue:
    """The opposite of a claim, as one more clue."""
    return Clue(cell, (cell,), int(not is_mine))


def refuting_groups(shown: ShownClues, denials: list[Clue]) -> dict[Clue, list[Clue]]:
    """The denials that the nearest clues refute, each with just the clues that it takes.

    The result is empty if no clues refute any of them, or if the search runs out of effort.
    """
    groups, budget = _refuting_rings(shown, denials), Budget(_EFFORT)
    with suppress(TooComplex):
        for denied in groups:
            for needless in groups[denied][::-1]:
                fewer = [clue for clue in groups[denied] if clue != needless]
                if _refutes(fewer, denied, budget):
                    groups[denied] = fewer
    return groups


def _refuting_rings(shown: ShownClues, denials: list[Clue]) -> dict[Clue, list[Clue]]:
    """Widen a ring of clues around each denial, until some are refuted."""
    rings = {denied: shown.touching(denied.at) for denied in denials}
    budget = Budget(_EFFORT)
    found: dict[Clue, list[Clue]] = {}
    with suppress(TooComplex):
        while rings and not found:
            for denied, ring in list(rings.items()):
                rings[denied] = wider = _widened(shown, ring)
                if _refutes(wider, denied, budget):
                    found[denied] = wider
                elif wider == ring:
                    del rings[denied]
    return found


def linked_clues(shown: ShownClues, cell: int) -> list[Clue]:
    """Every clue that bears on a cell, however far away."""
    ring = shown.touching(cell)
    while (wider := _widened(shown, ring)) != ring:
        ring = wider
    return ring


def argument(shown: ShownClues, group: list[Clue], denied: Clue) -> str:
    """How the denial breaks the group: step by step, where that takes only a few."""
    if steps := _consequences(shown, group, denied):
        return f"{'with a mine' if denied.need else 'without one'} there, {', so '.join(steps)}"
    place = shown.board.place
    nearest_first = sorted(group, key=lambda clue: (dist(place(clue.at), place(denied.at)), clue))
    names = shown.names([clue.at for clue in nearest_first])
    if denied.need:
        return f"a mine there could not fit {names}"
    return f"no layout without one there fits {names}"


def _consequences(shown: ShownClues, group: list[Clue], denied: Clue) -> list[str]:
    """Follow the denial from one clue to the next, until a clue breaks."""
    waiting = [clue for clue in group if clue.need != len(clue.cells)]
    forcing = [clue for clue in group if clue not in waiting]
    mines = {cell: 1 for clue in forcing for cell in clue.cells}
    mines[denied.at] = denied.need
    steps: list[str] = []
    while len(steps) <= _MOST_CONSEQUENCES:
        rest = [_given(mines, clue) for clue in waiting]
        if broken := next((c for c in rest if not 0 <= c.need <= len(c.cells)), None):
            fault = "too many" if broken.need < 0 else "too few"
            end = f"{shown.name(broken.at)} would have {fault} mines"
            if forcing:
                end += f" (counting the mines forced by {shown.names([c.at for c in forcing])})"
            return [*steps, end]
        clue = next((c for c in rest if c.cells and c.need in (0, len(c.cells))), None)
        if clue is None:
            break
        del waiting[rest.index(clue)]
        mines |= dict.fromkeys(clue.cells, min(clue.need, 1))
        # Only the cells that a later step needs are worth a mention.
        cells = [cell for cell in clue.cells if any(cell in other.cells for other in waiting)]
        places = listed(str(shown.board.place(cell)) for cell in cells or clue.cells)
        effect = f"need a mine on {places}" if clue.need else f"clear {places}"
        steps.append(f"{shown.name(clue.at)} would {effect}")
    return []


def _given(mines: Mapping[int, int], clue: Clue) -> Clue:
    """What is left of a clue, once each of these cells is taken to hold 0 or 1 mines."""
    cells = tuple(cell for cell in clue.cells if cell not in mines)
    return Clue(clue.at, cells, clue.need - sum(mines.get(cell, 0) for cell in clue.cells))


def _widened(shown: ShownClues, ring: list[Clue]) -> list[Clue]:
    return list(dict.fromkeys(ring + shown.around(cell for clue in ring for cell in clue.cells)))


def _refutes(clues: list[Clue], denied: Clue, budget: Budget) -> bool:
    try:
        explore(split([denied, *clues])[0], budget)
    except DeadEnd:
        return True
    return False
