"""Why a cell is safe: the fewest clues that show it, and the argument in words."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from ipymines.model.position import Position
from ipymines.model.words import counted, listed
from ipymines.solver.budget import Budget
from ipymines.solver.components import split
from ipymines.solver.errors import TooComplex
from ipymines.solver.frontier import Clue, Frontier
from ipymines.solver.solved import SolvedPosition
from ipymines.solver.sweep import DeadEnd, explore

_MOST_NAMED = 3
_EFFORT = 200_000


class Proof(NamedTuple):
    """`argument` shows from `clues` that `cell` is safe."""

    cell: int
    clues: tuple[int, ...]
    argument: str


class Prover:
    """Reasons from the clues as the player sees them, with nothing settled beforehand."""

    def __init__(self, position: Position) -> None:
        self._frontier = Frontier(position, deduce=False)
        self._clues = self._frontier.clues()
        self._touching: dict[int, list[Clue]] = {}
        for clue in self._clues:
            for cell in clue.cells:
                self._touching.setdefault(cell, []).append(clue)
        # The mines that anyone can see, each with a clue that has no cell to spare.
        full = sorted((c for c in self._clues if c.need == len(c.cells)), key=lambda c: c.need)
        self._evident = {cell: clue.at for clue in full for cell in clue.cells}

    def local(self) -> list[Proof]:
        """The safe cells that one clue shows, or else those that two show."""
        return list(self._by_one_clue()) or list(self._by_two_clues())

    def any_other(self, odds: SolvedPosition) -> list[Proof]:
        """Proofs for the safe cells that take a group of clues, or else the mine count."""
        if cells := odds.safe_without_total():
            return self._by_group(cells)
        everything = tuple(clue.at for clue in self._clues)
        return [Proof(cell, everything, self._count_argument(cell)) for cell in odds.safe_cells()]

    def _by_one_clue(self) -> Iterator[Proof]:
        for clue in self._clues:
            cells, need = self._beyond_evident(clue)
            if need or not cells:
                continue
            name, witnesses = self._frontier.name(clue.at), self._witnesses(clue)
            mines = "mine" if clue.need == 1 else f"{clue.need} mines"
            if not witnesses:
                argument = f"{name} touches no mine"
            else:
                argument = f"{name} already touches its {mines} (forced by {self._list(witnesses)})"
            yield from (Proof(cell, (clue.at, *witnesses), argument) for cell in sorted(cells))

    def _by_two_clues(self) -> Iterator[Proof]:
        rest = {clue.at: self._beyond_evident(clue) for clue in self._clues}
        for clue in self._clues:
            cells, need = rest[clue.at]
            for other in sorted({other.at for cell in cells for other in self._touching[cell]}):
                other_cells, other_need = rest[other]
                if cells <= other_cells or other_need - len(other_cells - cells) != need:
                    continue
                witnesses = self._witnesses(clue)
                mines = ("last " if witnesses else "") + ("mine" if need == 1 else f"{need} mines")
                argument = (
                    f"{self._frontier.name(clue.at)} must share its {mines} "
                    f"with {self._frontier.name(other)}"
                )
                if witnesses:
                    argument += f" (the rest are forced by {self._list(witnesses)})"
                clues = clue.at, other, *witnesses
                yield from (Proof(cell, clues, argument) for cell in sorted(cells - other_cells))

    def _by_group(self, cells: list[int]) -> list[Proof]:
        """Widen a ring of clues around each cell until one is enough, then drop the needless."""
        budget = Budget(_EFFORT)
        groups: dict[int, list[Clue]] = {}
        with suppress(TooComplex):
            rings = {cell: self._touching[cell] for cell in cells}
            while not groups:
                for cell, ring in rings.items():
                    rings[cell] = ring = self._widened(ring)
                    if _proves(ring, cell, budget):
                        groups[cell] = ring
            for cell in groups:
                for needless in groups[cell][::-1]:
                    fewer = [clue for clue in groups[cell] if clue is not needless]
                    if _proves(fewer, cell, budget):
                        groups[cell] = fewer
        proofs = []
        for cell, group in (groups or {cells[0]: self._clues}).items():
            clues = tuple(sorted(clue.at for clue in group))
            argument = f"a mine there could not fit {self._list(clues)}"
            proofs.append(Proof(cell, clues, argument))
        return proofs

    def _count_argument(self, cell: int) -> str:
        total = self._frontier.total
        if not total:
            return "the board has no mines"
        if cell in self._touching:
            return f"with {counted(total, 'mine')} in all, no layout that fits has one there"
        mines = "the only mine" if total == 1 else f"all {total:,} mines"
        return f"the clues account for {mines}"

    def _beyond_evident(self, clue: Clue) -> tuple[set[int], int]:
        """A clue's other cells, and how many mines it needs among them."""
        cells = {cell for cell in clue.cells if cell not in self._evident}
        return cells, clue.need - (len(clue.cells) - len(cells))

    def _witnesses(self, clue: Clue) -> list[int]:
        """The clues that make the mines around this one evident."""
        return sorted({self._evident[cell] for cell in clue.cells if cell in self._evident})

    def _widened(self, ring: list[Clue]) -> list[Clue]:
        near = [other for clue in ring for cell in clue.cells for other in self._touching[cell]]
        return list(dict.fromkeys(ring + near))

    def _list(self, clues: Sequence[int]) -> str:
        if len(clues) > _MOST_NAMED:
            return f"{self._frontier.name(clues[0])} and {len(clues) - 1:,} other clues"
        return listed(map(self._frontier.name, clues))


def _proves(clues: list[Clue], cell: int, budget: Budget) -> bool:
    """Whether a mine on this cell would contradict these clues."""
    try:
        explore(split([Clue(cell, (cell,), 1), *clues])[0], budget)
    except DeadEnd:
        return True
    return False
