"""The next cell to open, and why."""

from dataclasses import dataclass

from ipymines.model.grid import Coord
from ipymines.model.position import COVERED, EXPLODED, FLAG, Position, as_position
from ipymines.model.words import percent
from ipymines.solver.bitboard import Bitboard, cells_in
from ipymines.solver.errors import TooComplex
from ipymines.solver.frontier import Frontier
from ipymines.solver.guess import best_guess
from ipymines.solver.proofs import Proof, Prover
from ipymines.solver.solved import SolvedPosition


@dataclass(frozen=True)
class Hint:
    """A cell to open, its `probability` of being a mine, and a `reason` that rests on `clues`."""

    row: int
    col: int
    probability: float
    reason: str
    clues: tuple[Coord, ...]


def hint(position: Position) -> Hint:
    """The safe cell that is easiest to see, or else the best guess, with the reason in words.

    Flags are not trusted, and one on a safe cell is pointed out. A position that is too complex
    for exact odds raises `TooComplex` only if no one or two clues show a safe cell.
    """
    frontier = Frontier(as_position(position))
    check_not_over(position)
    prover = Prover(position)
    proofs = prover.local()
    try:
        odds = SolvedPosition(frontier)
    except TooComplex:
        if not proofs:
            raise
        return _safe(frontier.board, proofs, cells_in(frontier.safe))
    if safe := odds.safe_cells():
        return _safe(frontier.board, proofs or prover.any_other(odds), safe)
    return _guess(odds, position)


def check_not_over(position: Position) -> None:
    """Refuse to choose a cell in a game that is won or lost."""
    faces = "".join(position.rows)
    if EXPLODED in faces:
        raise ValueError("this game is lost, so there is no cell to choose; undo or start again")
    if len(faces) > faces.count(COVERED) + faces.count(FLAG) == position.mines:
        SolvedPosition(Frontier(position))  # unless the clues deny that those cells are all mines
        raise ValueError("this game is won, so there is no cell to choose; start another")


def _safe(board: Bitboard, proofs: list[Proof], safe: list[int]) -> Hint:
    proof = min(proofs, key=lambda p: (len(p.clues), board.faces[p.cell] != FLAG, p.cell))
    place = board.place(proof.cell)
    reason = f"{place} is safe: {proof.argument}."
    if board.faces[proof.cell] == FLAG:
        reason += " Its flag is wrong."
    elif wrong := [cell for cell in safe if board.faces[cell] == FLAG]:
        reason += f" Also, the flag at {board.place(wrong[0])} is on a safe cell."
    return Hint(*place, 0.0, reason, tuple(map(board.place, proof.clues)))


def _guess(odds: SolvedPosition, position: Position) -> Hint:
    board, guess = odds.frontier.board, best_guess(odds)
    place, risk, least = board.place(guess.cell), odds.risks[guess.cell], min(odds.risks.values())
    if least == 1:
        raise ValueError("every cell of this board is a mine, so there is no cell to choose")
    reason = f"No cell is sure to be safe. The best guess is {place}, at {percent(risk)}% risk."
    if not any(map(str.isdigit, board.faces)):
        reason += " A first click is safe, though, if the mines are yet to be dealt."
    elif guess.is_coin_flip:
        reason += " No other cell can settle it, so take it now."
    elif percent(least) != percent(risk):
        reason += f" One at {percent(least)}% is safer, but seems no likelier to win the game."
    if position[place] == FLAG:
        reason += " Take its flag off first."
    clues = tuple(near for near in position.neighbors(*place) if position[near].isdigit())
    return Hint(*place, risk, reason, clues)
