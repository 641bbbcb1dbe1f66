"""Proofs in a few simple steps, each of which reads one clue or compares two.

Every step follows one rule. The cells that two clues share hold no more mines than one of them,
the *giver*, needs. If the other, the *taker*, then only just has enough, its own cells are mines,
and the giver's are safe. In a step from one clue, the other is `_NO_CLUE`.
"""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from ipymines.model.words import listed
from ipymines.solver.counting.frontier import Clue
from ipymines.solver.explaining.shown_clues import ShownClues, mines_in_words

_MOST_STEPS = 8  # a longer proof is harder to follow than the marked clues alone
_REACHES = 3, 8  # in rings of clues; most chains are found, far sooner, in the first
_NO_CLUE = Clue(-1, (), 0)


class Step(NamedTuple):
    """Two clues that hold `shared` mines between them, given what is known of the `used` cells."""

    taker: Clue
    giver: Clue
    shared: int
    used: tuple[int, ...]

    @property
    def clues(self) -> list[int]:
        return [clue.at for clue in (self.giver, self.taker) if clue != _NO_CLUE]


class Chain(NamedTuple):
    """Steps in order, the last of which shows that `cell` is a mine, or that it is safe.

    Each step comes with the cells that it decides, of those that the later steps need.
    """

    cell: int
    is_mine: bool
    steps: dict[Step, set[int]]


def chains_to(shown: ShownClues, cells: list[int]) -> list[Chain]:
    """Chains to those of these cells that simple steps reach first."""
    for reach in _REACHES:
        clues, decided = _clues_near(shown, cells, reach), dict[int, Chain]()
        linked = [(a, b) for a in clues for b in shown.around(shown.reduced(a.at).cells) if a != b]
        pairs = [(a, b) for a, b in linked if b in clues]
        singles = [pair for clue in clues for pair in ((clue, _NO_CLUE), (_NO_CLUE, clue))]
        while fresh := _extend(shown, decided, singles) or _extend(shown, decided, pairs):
            decided |= fresh
            if found := [decided[cell] for cell in cells if cell in decided]:
                return found
    return []


def forcing_clues(shown: ShownClues, chain: Chain) -> list[int]:
    """The other clues that force the known mines on which a chain builds."""
    own = {at for step in chain.steps for at in step.clues}
    used = [cell for step in chain.steps for cell in step.used]
    return [at for at in shown.forcing_clues(used) if at not in own]


def argument(shown: ShownClues, chain: Chain) -> str:
    """The steps in words."""
    told = [_step_in_words(shown, step, cells) for step, cells in chain.steps.items()]
    words = f"it takes {len(told)} steps. First, {'. Then '.join(told)}"
    if forcing := forcing_clues(shown, chain):
        words += f". The other mines in these steps are forced by {shown.names(forcing)}"
    return words


def _clues_near(shown: ShownClues, cells: Iterable[int], reach: int) -> dict[Clue, None]:
    """The clues within so many rings of these cells. A known mine links no clues."""
    clues: dict[Clue, None] = {}
    for _ in range(reach):
        ring = [clue for clue in shown.around(cells) if clue not in clues]
        clues |= dict.fromkeys(ring)
        cells = [cell for clue in ring for cell in shown.reduced(clue.at).cells]
    return clues


def _extend(
    shown: ShownClues, decided: dict[int, Chain], pairs: list[tuple[Clue, Clue]]
) -> dict[int, Chain]:
    """The shortest chain to each further cell that one of these pairs of clues decides."""
    chains = [chain for pair in pairs for chain in _following(shown, decided, *pair)]
    chains.sort(key=lambda chain: len(chain.steps))
    return {chain.cell: chain for chain in reversed(chains) if len(chain.steps) <= _MOST_STEPS}


def _following(
    shown: ShownClues, decided: dict[int, Chain], taker: Clue, giver: Clue
) -> Iterator[Chain]:
    takers = [cell for cell in taker.cells if cell not in giver.cells]
    givers = [cell for cell in giver.cells if cell not in taker.cells]
    safe = [cell for cell in takers if cell in decided and not decided[cell].is_mine]
    mines = [c for c in givers if shown.forcing(c) or (c in decided and decided[c].is_mine)]
    shared = giver.need - len(mines)
    if taker.need - (len(takers) - len(safe)) != shared:
        return
    # A step may be named as a pattern, which is read without the known mines that both touch.
    known = [cell for cell in giver.cells if cell in taker.cells and shown.forcing(cell)]
    step = Step(taker, giver, shared - len(known), (*safe, *mines, *known))
    earlier: dict[Step, set[int]] = {}
    for cell in filter(decided.__contains__, step.used):
        for before, cells in decided[cell].steps.items():
            earlier[before] = earlier.get(before, set()) | cells
    for cell in takers + givers:
        if cell not in decided and not shown.forcing(cell):
            yield Chain(cell, cell in takers, earlier | {step: {cell}})


def _step_in_words(shown: ShownClues, step: Step, cells: set[int]) -> str:
    taker, giver, shared, used = step
    mines = sorted(cells.intersection(taker.cells))
    if giver == _NO_CLUE:
        cause = f"{shown.name(taker.at)} has no cell to spare"
    elif taker == _NO_CLUE:
        cause = f"{shown.name(giver.at)} has all its mines"
    elif mines:
        cause = shown.sharing_only(taker, giver, shared, used)
    else:
        amount = ("last " if shared < giver.need else "") + mines_in_words(shared)
        cause = f"{shown.name(giver.at)} must share its {amount} with {shown.name(taker.at)}"
    effects = [
        f"{listed(str(shown.board.place(cell)) for cell in group)} {many if group[1:] else one}"
        for group, one, many in [
            (mines, "is a mine", "are mines"),
            (sorted(cells.difference(mines)), "is safe", "are safe"),
        ]
        if group
    ]
    return f"{cause}, so {' and '.join(effects)}"
