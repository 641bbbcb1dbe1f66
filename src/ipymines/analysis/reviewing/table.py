"""A judged move as a row of `review(game).moves`, with the reasoning that it needed."""

from typing import get_args

from ipymines.analysis.reviewing.judging import Step
from ipymines.analysis.reviewing.timeline import Timeline
from ipymines.solver.errors import TooComplex
from ipymines.solver.explaining.hints import certain_hint
from ipymines.solver.explaining.proofs import Kind
from ipymines.solver.explaining.shown_clues import is_plainly_safe

Row = tuple[object, ...]

COLUMNS = {
    "action": "string",
    "row": "int64",
    "col": "int64",
    "seconds": "float64",
    "probability": "float64",
    "judgement": "string",
    "safe_row": "Int64",
    "safe_col": "Int64",
    "kind": "string",
    "reason": "string",
    "needed": "string",
    "pattern": "string",
    "thinking": "float64",
    "fatal": "bool",
    "by_hand": "bool",
}


def row_of(timeline: Timeline, index: int, step: Step) -> Row:
    """The values of `COLUMNS` for a move. A chord's cell is the one that it is judged by."""
    move, missed = step.move, step.missed
    advice = (missed.row, missed.col, missed.kind, missed.reason) if missed else (None,) * 4
    thinking = move.seconds - (timeline.moves[index - 1].seconds if index else 0)
    return (
        *(move.action.value, *step.cell, move.seconds, step.risk, step.judgement.value, *advice),
        *_needed(timeline, index, step),
        *(thinking, timeline.end.is_mine(step.cell), timeline.by_hand[index]),
    )


def _needed(timeline: Timeline, index: int, step: Step) -> tuple[Kind | None, str | None]:
    """The kind and pattern of the simplest proof. A chord needs the hardest of its cells'."""
    if step.proof:
        return step.proof.kind, step.proof.pattern
    if step.risk is None or step.is_first_cell:
        return None, None
    if step.risk:
        return "guess", None
    rows = timeline.field_before(index).rows
    opened = [cell for cell in timeline.opened_by(index) if cell != timeline.start]
    if not (harder := [cell for cell in opened if not is_plainly_safe(rows, cell)]):
        return "one clue", None
    before = timeline.position_before(index)
    try:
        proofs = [certain_hint(before, cell) for cell in harder]
    except TooComplex:
        return None, None
    hardest = max(proofs, key=lambda proof: (get_args(Kind).index(proof.kind), len(proof.clues)))
    return hardest.kind, hardest.pattern
