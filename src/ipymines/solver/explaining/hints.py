"""The next cell to open and why, or what can be said of any one cell."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace

from ipymines.model.checks import as_place
from ipymines.model.grid import Coord, neighbors
from ipymines.model.position import COVERED, EXPLODED, FLAG, Position, as_position
from ipymines.model.words import counted, percent
from ipymines.solver.bitboard import cells_in
from ipymines.solver.counting.frontier import Frontier
from ipymines.solver.counting.solved import SolvedPosition
from ipymines.solver.errors import TooComplex, check_not_lost
from ipymines.solver.explaining import patterns
from ipymines.solver.explaining.proofs import Kind, Proof, Prover
from ipymines.solver.explaining.sealed import sealed_region
from ipymines.solver.guessing.guess import best_guess

_FIRST_CLICK = " A first click is safe, though, if the mines are yet to be dealt."


@dataclass(frozen=True)
class Hint:
    """A cell, its `probability` of being a mine, and a `reason` that rests on `clues`.

    `kind` is "one clue", "two clues", "group", "total" or "guess". `pattern` is "1-1", "1-2",
    "1-2-1", "1-2-2-1" or None. Both only sum up the reason, so `==` leaves them out.
    """

    row: int
    col: int
    probability: float
    reason: str
    clues: tuple[Coord, ...]
    kind: Kind | None = field(default=None, compare=False)
    pattern: str | None = field(default=None, compare=False)


def hint(position: Position, cell: Coord | None = None) -> Hint:
    """The safe cell that is easiest to see, or else the best guess, with the reason in words.

    Given a `cell`, it says why that one is safe or a mine, or else gives its odds.

    Flags are not trusted, and one on a safe cell is pointed out. A position that is too complex
    for exact odds raises `TooComplex` only if the nearby clues prove nothing.
    """
    found = dealt_hint(position, cell)
    if found.kind == "guess" and set("".join(position.rows)) <= {COVERED, FLAG}:
        return replace(found, reason=found.reason + _FIRST_CLICK)
    return found


def dealt_hint(position: Position, cell: Coord | None = None) -> Hint:
    """`hint`, where the mines are known to be laid, so that a first click is like any other."""
    frontier = Frontier(as_position(position))
    if cell is not None:
        return _about(position, frontier, as_place(cell, "cell", position.shape))
    check_not_over(position)
    try:
        solved = SolvedPosition(frontier)
    except TooComplex:
        if found := safe_hint(position, None):
            return found
        raise
    return safe_hint(position, solved) or _best_guess(position, solved)


def safe_hint(position: Position, solved: SolvedPosition | None) -> Hint | None:
    """The easiest safe cell's hint, if any. `solved` is None for a too complex position."""
    prover = Prover(position)
    safe = solved.safe_cells() if solved else cells_in(Frontier(position).safe)
    proofs = _easiest_proofs(prover, solved, safe) if solved else prover.local()
    return _proven(prover, proofs, safe) if proofs else None


def easiest_hints(position: Position, solved: SolvedPosition) -> list[Hint]:
    """A hint for each safe cell whose proof is of the simplest kind on offer."""
    prover = Prover(position)
    proofs = _easiest_proofs(prover, solved, solved.safe_cells())
    cells = sorted({proof.cell for proof in proofs})
    return [_proven(prover, [p for p in proofs if p.cell == cell]) for cell in cells]


def certain_hint(position: Position, place: Coord) -> Hint:
    """`hint` about a cell that is known to be certain, which seldom needs the odds."""
    prover = Prover(position)
    cell = prover.board.cell(place)
    proofs = prover.about(cell) or prover.by_chain([cell])
    return _proven(prover, proofs) if proofs else dealt_hint(position, place)


def promised_hint(place: Coord, start: Coord | None, *, is_dealt: bool) -> Hint | None:
    """The hint for a cell that is promised safe: any before the deal, or the unopened `start`."""
    if not is_dealt:
        return Hint(*place, 0.0, "The first click is safe, wherever it falls.", ())
    return first_cell_hint(place) if place == start else None


def first_cell_hint(start: Coord) -> Hint:
    """The hint for a game's promised first cell, which the position alone cannot prove safe."""
    return Hint(*start, 0.0, f"{start} is safe: it is this board's first cell.", ())


def marks_of(hint: Hint, *, asked: bool = False) -> dict[Coord, str]:
    """How a hint's cell and clues are marked on a grid. A cell `asked` about is no best guess."""
    mark = {0.0: "hint", 1.0: "mine"}.get(hint.probability, "uncertain" if asked else "guess")
    return dict.fromkeys(hint.clues, "clue") | {(hint.row, hint.col): mark}


def known_mines(position: Position, hint: Hint) -> set[Coord]:
    """The mines that a reason takes as known: one of its clues forces each, and another uses it."""
    forced: set[Coord] = set()
    used: set[Coord] = set()
    rows = position.rows
    for row, col in hint.clues:
        around = neighbors(row, col, position.shape)
        cells = [(r, c) for r, c in around if not rows[r][c].isdigit()]
        (forced if len(cells) == int(rows[row][col]) else used).update(cells)
    return forced if hint.kind == "total" else forced & used


def check_not_over(position: Position) -> None:
    """Refuse to choose a cell in a game that is won or lost."""
    check_not_lost(position)
    faces = "".join(position.rows)
    if len(faces) > faces.count(COVERED) + faces.count(FLAG) == position.mines:
        SolvedPosition(Frontier(position))  # raises if the clues do not fit a won game
        raise ValueError("this game is won, so there is no cell to choose; start another")


def _about(position: Position, frontier: Frontier, place: Coord) -> Hint:
    prover, cell = Prover(position), frontier.board.cell(place)
    is_covered = position[place] in (COVERED, FLAG)
    try:
        solved = SolvedPosition(frontier)  # even for an easy cell, to refuse an impossible position
    except TooComplex:
        if not is_covered:
            return _opened(position, place)
        proofs = prover.about(cell) or prover.by_chain([cell])
        if proofs := proofs or prover.by_group([cell], False) or prover.by_group([cell], True):
            return _proven(prover, proofs)
        raise
    if not is_covered:
        return _opened(position, place)
    if solved.risks[cell] in (0, 1):
        return _proven(prover, prover.about(cell) or _harder_proofs(prover, solved, [cell]))
    return _uncertain(position, solved, cell)


def _easiest_proofs(prover: Prover, solved: SolvedPosition, safe: list[int]) -> list[Proof]:
    return (prover.local(safe) or _harder_proofs(prover, solved, safe)) if safe else []


def _harder_proofs(prover: Prover, solved: SolvedPosition, cells: list[int]) -> list[Proof]:
    """Proofs for cells that are all safe or all mines, but that no one or two clues decide."""
    is_mine = solved.risks[cells[0]] == 1
    if not (decided := sorted(solved.certain_without_total().intersection(cells))):
        return prover.by_total(cells, is_mine)
    return (
        prover.by_chain(decided)
        or prover.by_group(decided, is_mine)
        or [prover.by_all_clues(decided[0], is_mine)]
    )


def _proven(prover: Prover, proofs: list[Proof], safe: Iterable[int] = ()) -> Hint:
    """The hint from the simplest of these proofs. It points out a flag on any `safe` cell."""
    board = prover.board
    proof = min(proofs, key=prover.simplicity)
    place = board.place(proof.cell)
    pattern = proof.pattern and patterns.widest(prover.shown, proof.pattern)
    reason = f"{place} is {'a mine' if proof.is_mine else 'safe'}: {proof.argument}."
    clues = list(proof.clues)
    if pattern:
        subject = "This" if proof.steps == 1 else "The first step"
        reason += f" {subject} is {patterns.described(prover.shown, pattern, proof.clues)}"
        clues += patterns.forcing_clues(prover.shown, pattern, proof.clues)
    if board.faces[proof.cell] == FLAG:
        reason += f" Its flag is {'right' if proof.is_mine else 'wrong'}."
    elif wrong := [cell for cell in safe if board.faces[cell] == FLAG]:
        reason += f" Also, the flag at {board.place(wrong[0])} is on a safe cell."
    places, name = tuple(map(board.place, clues)), pattern.name if pattern else None
    return Hint(*place, float(proof.is_mine), reason, places, proof.kind, name)


def _best_guess(position: Position, solved: SolvedPosition) -> Hint:
    board, guess = solved.frontier.board, best_guess(solved)
    place, risk = board.place(guess.cell), solved.risks[guess.cell]
    least = min(solved.risks.values())
    if least == 1:
        raise ValueError("every cell of this board is a mine, so there is no cell to choose")
    reason = f"No cell is sure to be safe. The best guess is {place}, at {percent(risk)}% risk."
    if guess.is_coin_flip:
        reason += " No other cell can settle it, so take it now."
    elif percent(least) != percent(risk):
        reason += f" One at {percent(least)}% is safer, but seems no likelier to win the game."
    if position[place] == FLAG:
        reason += " Take its flag off first."
    return Hint(*place, risk, reason, _clues_around(position, place), "guess")


def _uncertain(position: Position, solved: SolvedPosition, cell: int) -> Hint:
    board = solved.frontier.board
    place, risk = board.place(cell), solved.risks[cell]
    reason = f"{place} would be a guess: it is a mine in {percent(risk)}% of the layouts that fit."
    if len(region := sealed_region(solved, cell)) == 2:
        other = board.place(sum(region) - cell)
        reason += f" It is a coin flip with {other}, which no other cell can settle."
    if position[place] == FLAG:
        reason += " Its flag may be wrong."
    return Hint(*place, risk, reason, _clues_around(position, place), "guess")


def _opened(position: Position, place: Coord) -> Hint:
    """An open cell is its own clue."""
    if position[place] == EXPLODED:
        return Hint(*place, 1.0, f"{place} is a mine that went off.", (place,), "one clue")
    mines = counted(int(position[place]), "mine") if position[place] != "0" else "no mine"
    reason = f"{place} is already open: it touches {mines}."
    return Hint(*place, 0.0, reason, (place,), "one clue")


def _clues_around(position: Position, place: Coord) -> tuple[Coord, ...]:
    return tuple(near for near in position.neighbors(*place) if position[near].isdigit())
