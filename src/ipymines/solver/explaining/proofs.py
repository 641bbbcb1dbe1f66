"""Why a cell is safe or a mine: the fewest clues that show it, and the argument in words."""

from collections.abc import Iterable, Iterator
from string import digits
from typing import Literal, NamedTuple

from ipymines.model.position import COVERED, FLAG, Position
from ipymines.model.words import counted
from ipymines.solver.bitboard import Bitboard, cells_in
from ipymines.solver.counting.frontier import Clue
from ipymines.solver.explaining import chains, groups, patterns
from ipymines.solver.explaining.patterns import Pattern
from ipymines.solver.explaining.shown_clues import ShownClues, mines_in_words

Kind = Literal["one clue", "two clues", "group", "total", "guess"]

_UNSHARED = "a mine on each covered cell that they do not share"


class Proof(NamedTuple):
    """`argument` shows from `clues` that `cell` is a mine, or that it is safe.

    A proof of several `steps` has the `kind` of the hardest, and the `pattern` of the first.
    """

    cell: int
    is_mine: bool
    kind: Kind
    clues: tuple[int, ...]
    argument: str
    pattern: Pattern | None = None
    steps: int = 1


class Prover:
    """Finds proofs of each kind. The position must be possible."""

    def __init__(self, position: Position) -> None:
        self.board = Bitboard(position)
        self.shown = ShownClues(self.board)
        self._total = position.mines

    def local(self, cells: Iterable[int] | None = None) -> list[Proof]:
        """Proofs that these cells, or any, are safe: by one clue, or failing that by two."""
        cells = self._covered() if cells is None else list(cells)
        for method in self._by_one_clue, self._by_two_clues:
            if proofs := [proof for cell in cells for proof in method(cell) if not proof.is_mine]:
                return proofs
        return []

    def simplicity(self, proof: Proof) -> tuple[int, ...]:
        """The order of choice: few steps and clues, a flagged cell, reading order, a pattern."""
        is_flagged = self.board.faces[proof.cell] == FLAG
        return proof.steps, len(proof.clues), not is_flagged, proof.cell, not proof.pattern

    def about(self, cell: int) -> list[Proof]:
        """Proofs that this cell is safe or a mine: by one clue, or failing that by two."""
        return list(self._by_one_clue(cell)) or list(self._by_two_clues(cell))

    def by_chain(self, cells: list[int]) -> list[Proof]:
        """Proofs for cells that no one or two clues decide, but a chain of such steps does."""
        return [self._chain_proof(chain) for chain in chains.chains_to(self.shown, cells)]

    def by_group(self, cells: list[int], is_mine: bool) -> list[Proof]:
        """Proofs from a small group of clues, for the cells whose group is nearest."""
        denials = [groups.denial(cell, is_mine) for cell in cells]
        found = groups.refuting_groups(self.shown, denials)
        return [self._group_proof(denied, group) for denied, group in found.items()]

    def by_all_clues(self, cell: int, is_mine: bool) -> Proof:
        """The proof for a cell that the clues decide, where no small group of them was found."""
        linked = groups.linked_clues(self.shown, cell)
        return self._group_proof(groups.denial(cell, is_mine), linked)

    def by_total(self, cells: list[int], is_mine: bool) -> list[Proof]:
        """Proofs for cells that only the number of mines decides."""
        shown, covered = self.shown, self._covered()
        known = {cell for cell in covered if shown.forcing(cell)}
        unfinished = [clue.at for clue in shown.around(set(covered) - known)]
        clues = tuple(sorted(unfinished + shown.forcing_clues(known)))
        return [
            Proof(cell, is_mine, "total", clues, self._total_argument(cell, is_mine, len(known)))
            for cell in cells
        ]

    def _by_one_clue(self, cell: int) -> Iterator[Proof]:
        shown = self.shown
        for clue in shown.forcing(cell):
            argument = f"{shown.name(clue.at)} touches only {counted(clue.need, 'covered cell')}"
            yield Proof(cell, True, "one clue", (clue.at,), argument)
        for clue in shown.touching(cell):
            if shown.reduced(clue.at).need or shown.forcing(cell):
                continue
            forcing = shown.forcing_clues(clue.cells)
            argument = self._satisfied(clue, forcing)
            yield Proof(cell, False, "one clue", (clue.at, *forcing), argument)

    def _by_two_clues(self, cell: int) -> Iterator[Proof]:
        """Proofs by a single step of the rule in chains.py."""
        shown = self.shown
        if shown.forcing(cell):
            return
        for clue in shown.touching(cell):
            for other in shown.around(clue.cells):
                if cell not in other.cells:
                    if self._takes_all(other, clue):
                        yield self._shared_proof(cell, False, other, clue)
                    if self._takes_all(clue, other):
                        yield self._shared_proof(cell, True, clue, other)

    def _takes_all(self, taker: Clue, giver: Clue) -> bool:
        taker, giver = self.shown.reduced(taker.at), self.shown.reduced(giver.at)
        return taker.need - len(set(taker.cells).difference(giver.cells)) == giver.need

    def _shared_proof(self, cell: int, is_mine: bool, taker: Clue, giver: Clue) -> Proof:
        shown = self.shown
        pattern = patterns.pair(shown, giver.at, taker.at)
        # A known mine that both clues touch changes nothing, but a pattern is read without it.
        known = [c for c in giver.cells if shown.forcing(c) and (pattern or c not in taker.cells)]
        shared, forcing = giver.need - len(known), shown.forcing_clues(known)
        taker_name, giver_name = shown.name(taker.at), shown.name(giver.at)
        forced = f"forced by {shown.names(forcing)}" if forcing else ""
        if not is_mine:
            mines = f"last {mines_in_words(shared)}" if forced else mines_in_words(shared)
            argument = f"{giver_name} must share its {mines} with {taker_name}"
            argument += forced and f" (the rest are {forced})"
        elif shared:
            argument = shown.sharing_only(taker, giver, shared, known)
            argument += forced and f" (whose other mines are {forced})"
            argument += f", so it needs {_UNSHARED}"
        else:
            argument = f"{self._satisfied(giver, forcing)}, so {taker_name} needs {_UNSHARED}"
        clues = (taker.at, giver.at) if is_mine else (giver.at, taker.at)
        return Proof(cell, is_mine, "two clues", (*clues, *forcing), argument, pattern)

    def _satisfied(self, clue: Clue, forcing: list[int]) -> str:
        """That a clue needs no more mines, in words."""
        name = self.shown.name(clue.at)
        if not forcing:
            return f"{name} touches no mine"
        forced = f"forced by {self.shown.names(forcing)}"
        return f"{name} already touches its {mines_in_words(clue.need)} ({forced})"

    def _chain_proof(self, chain: chains.Chain) -> Proof:
        shown, steps = self.shown, [step.clues for step in chain.steps]
        kind: Kind = "two clues" if any(len(step) == 2 for step in steps) else "one clue"
        pattern = patterns.pair(shown, *steps[0]) if len(steps[0]) == 2 else None
        own = dict.fromkeys(at for step in steps for at in step)
        clues = *own, *chains.forcing_clues(shown, chain)
        argument = chains.argument(shown, chain)
        return Proof(chain.cell, chain.is_mine, kind, clues, argument, pattern, len(steps))

    def _group_proof(self, denied: Clue, group: list[Clue]) -> Proof:
        clues = tuple(sorted(clue.at for clue in group))
        argument = groups.argument(self.shown, group, denied)
        return Proof(denied.at, not denied.need, "group", clues, argument)

    def _total_argument(self, cell: int, is_mine: bool, known: int) -> str:
        total = self._total
        if not total:
            return "the board has no mines"
        if not is_mine and (known == total or not self.shown.touching(cell)):
            mines = "the only mine" if total == 1 else f"all {total:,} mines"
            return f"the clues account for {mines}"
        count = f"{counted(total, 'mine')} in all"
        if known:
            count += f", and {known:,} of them known"
        layouts = "every layout" if is_mine else "no layout"
        return f"with {count}, {layouts} that fits has one there"

    def _covered(self) -> list[int]:
        """The covered cells that touch a clue."""
        board = self.board
        return cells_in(board.where(COVERED + FLAG) & board.spread(board.where(digits)))
