"""Judging a reveal or a chord by the odds as they stood before it, and a game by its moves."""

from collections import Counter
from collections.abc import Iterable
from enum import StrEnum
from typing import NamedTuple

from ipymines.analysis.reviewing.timeline import Timeline
from ipymines.model.grid import Coord, neighbors
from ipymines.model.position import FLAG
from ipymines.model.words import counted, listed, percent
from ipymines.play.moves import Action, Move
from ipymines.solver.counting.frontier import Frontier, safe_nearby
from ipymines.solver.counting.solved import SolvedPosition
from ipymines.solver.errors import TooComplex
from ipymines.solver.explaining.hints import Hint, certain_hint, first_cell_hint, safe_hint
from ipymines.solver.explaining.proofs import Prover
from ipymines.solver.explaining.sealed import sealed_region
from ipymines.solver.guessing.guess import best_guess

_RECKLESS = 0.1  # more risk than this, beyond the least on offer, is a choice


class Judgement(StrEnum):
    SAFE = "safe"
    FORCED = "forced guess"
    NEEDLESS = "needless guess"
    MINE = "certain mine"
    UNKNOWN = "too complex"


class Step(NamedTuple):
    """A reveal or a chord, judged.

    `cell` is the one that it is judged by: for a chord, the mine or the riskiest that it opened.
    `missed` is the hint for a safe cell that was passed over. For a forced guess, `safer` is a
    cell and its risk that would have been a better one, and `is_early` says that safe cells were
    left, none of which could have helped. For a certain mine, `proof` shows that it was one.
    A chord that lost has the `wrong_flags` that it relied on.
    """

    move: Move
    cell: Coord
    risk: float | None
    missed: Hint | None = None
    safer: tuple[Coord, float] | None = None
    is_early: bool = False
    is_first_cell: bool = False
    proof: Hint | None = None
    wrong_flags: tuple[Coord, ...] = ()

    @property
    def judgement(self) -> Judgement:
        if self.risk is None:
            return Judgement.UNKNOWN
        if self.risk == 0:
            return Judgement.SAFE
        if self.risk == 1:
            return Judgement.MINE
        return Judgement.NEEDLESS if self.missed else Judgement.FORCED


class Judge:
    """Judges a game's moves, in order, from any one onward.

    Most moves are safe, and are spared the exact odds. A cell that was safe stays so, and the
    clues around a cell usually show it.
    """

    def __init__(self, timeline: Timeline) -> None:
        self._timeline = timeline
        self._safe = {timeline.start}

    def step(self, index: int) -> Step:
        timeline, move = self._timeline, self._timeline.moves[index]
        opened = timeline.opened_by(index)
        if fatal := list(filter(timeline.end.is_mine, opened)):
            step = self._weigh(index, fatal)._replace(wrong_flags=self._wrong_flags(move))
            if step.risk != 1:
                return step
            before = timeline.position_before(index)
            return step._replace(proof=certain_hint(before, step.cell))
        if not self._safe.issuperset(opened):
            self._safe.update(safe_nearby(timeline.field_before(index).rows, opened[0]))
        if doubtful := [place for place in opened if place not in self._safe]:
            step = self._weigh(index, doubtful)
            if step.risk != 0:
                return step
        return Step(move, opened[0], 0.0, is_first_cell=opened == [timeline.start])

    def _wrong_flags(self, move: Move) -> tuple[Coord, ...]:
        end = self._timeline.end
        around = neighbors(move.row, move.col, end.shape) if move.action is Action.CHORD else []
        return tuple(near for near in around if end.face(near) == FLAG and not end.is_mine(near))

    def _weigh(self, index: int, places: list[Coord]) -> Step:
        """Judge a move by the riskiest of these cells."""
        move, before = self._timeline.moves[index], self._timeline.position_before(index)
        prover = Prover(before)
        proofs = {place: prover.about(prover.board.cell(place)) for place in places}
        mines = [place for place, found in proofs.items() if found and found[0].is_mine]
        doubtful = mines or [place for place, found in proofs.items() if not found]
        if not doubtful:
            return Step(move, places[0], 0.0)
        try:
            solved = SolvedPosition(Frontier(before))
        except TooComplex:
            if mines:
                return Step(move, mines[0], 1.0, safe_hint(before, None))
            return Step(move, doubtful[0], None)
        safe = solved.safe_cells()
        self._safe.update(map(prover.board.place, safe))
        cell = max(map(prover.board.cell, doubtful), key=solved.risk_at)
        step = Step(move, prover.board.place(cell), solved.risk_at(cell))
        if step.risk == 0:
            return step
        if self._timeline.start and not self._timeline.field_before(index).is_begun:
            return step._replace(missed=first_cell_hint(self._timeline.start))
        if step.risk != 1 and not safe:
            return step._replace(safer=_safer_guess(solved, cell))
        if step.risk != 1 and (region := sealed_region(solved, cell)):
            return step._replace(safer=_safer(solved, cell, region), is_early=True)
        return step._replace(missed=safe_hint(before, solved))


def _safer_guess(solved: SolvedPosition, cell: int) -> tuple[Coord, float] | None:
    """A better guess, if any. The hint's own is beyond blame, and so is one as safe beside it."""
    if not (safer := _safer(solved, cell, solved.risks)):
        return None
    best, steps = best_guess(solved).cell, (0, *solved.frontier.board.steps)
    if cell - best in steps and solved.risks[cell] <= solved.risks[best]:
        return None
    region = sealed_region(solved, cell)
    return _safer(solved, cell, region) if region else safer


def _safer(solved: SolvedPosition, cell: int, choices: Iterable[int]) -> tuple[Coord, float] | None:
    """The safest of these choices, if its risk reads lower than this cell's."""
    safest = min(sorted(choices), key=solved.risks.__getitem__)
    if percent(solved.risks[safest]) == percent(solved.risks[cell]):
        return None
    return solved.frontier.board.place(safest), solved.risks[safest]


def caption(step: Step) -> str:
    """The judgement of a move, in a sentence or two."""
    chord = ", opened by a chord," if step.move.action is Action.CHORD else ""
    judged, missed = f"{_wrong_flags(step)}{step.cell}{chord} was {_comment(step)}", step.missed
    if step.proof:
        _, _, argument = step.proof.reason.partition(": ")
        safe = f" A safe cell was {missed.row, missed.col}." if missed else ""
        return f"{judged}: {argument}{safe}"
    return f'{judged}. A hint would have said: "{missed.reason}"' if missed else f"{judged}."


def _wrong_flags(step: Step) -> str:
    if not (flags := step.wrong_flags):
        return ""
    cells = listed(map(str, flags))
    return f"The flags at {cells} were wrong. " if flags[1:] else f"The flag at {cells} was wrong. "


def _comment(step: Step) -> str:
    risk = percent(step.risk or 0)
    match step.judgement:
        case Judgement.SAFE:
            return (
                "the first cell, which is always safe" if step.is_first_cell else "certainly safe"
            )
        case Judgement.FORCED:
            early = ": no safe cell could ever settle it" if step.is_early else ""
            safer = f"; {step.safer[0]} risked {percent(step.safer[1])}%" if step.safer else ""
            return f"a forced guess, at {risk}% risk{early}{safer}"
        case Judgement.NEEDLESS:
            return f"a needless guess, at {risk}% risk"
        case Judgement.MINE:
            return "a certain mine"
    return "in a position too complex to judge"


def verdict_on_win(steps: Iterable[Step], mines_undone: int) -> str:
    """One line on how much luck a win took."""
    counts = Counter(step.judgement for step in steps)
    guesses = (Judgement.FORCED, Judgement.NEEDLESS)
    parts = [f"{n:,} {kind}{'es' if n > 1 else ''}" for kind in guesses if (n := counts[kind])]
    if unknown := counts[Judgement.UNKNOWN]:
        parts.append(f"{counted(unknown, 'move')} too complex to judge")
    if mines_undone:
        undone = f"Won after hitting {counted(mines_undone, 'mine')} and undoing"
        undone += " it" if mines_undone == 1 else " them"
        return f"{undone}, and with {listed(parts)}." if parts else f"{undone}."
    return f"Won with {listed(parts)}." if parts else "Won by logic alone."


def verdict_on_loss(fatal: Step, mines_undone: int) -> str:
    """One line that answers "was my loss bad luck?"."""
    undone = f" Before that, {counted(mines_undone, 'mine')} had been hit and undone."
    return f"{_blame(fatal)} {_wrong_flags(fatal)}".strip() + (undone if mines_undone else "")


def _blame(fatal: Step) -> str:
    risk = percent(fatal.risk or 0)
    cause = "no safe cell could ever settle it" if fatal.is_early else "no cell was safe"
    match fatal.judgement:
        case Judgement.FORCED if fatal.safer and (fatal.risk or 0) - fatal.safer[1] > _RECKLESS:
            return (
                f"Only partly bad luck: {cause}, but this one risked {risk}% "
                f"and another {percent(fatal.safer[1])}%."
            )
        case Judgement.FORCED:
            return f"Bad luck: {cause}, and the guess had a risk of {risk}%."
        case Judgement.NEEDLESS:
            return f"Not bad luck: a risk of {risk}% was taken while a safe cell existed."
        case Judgement.MINE:
            return f"Not bad luck: the clues showed that {fatal.cell} was a mine."
    return "Hard to say: the last position was too complex to judge."
