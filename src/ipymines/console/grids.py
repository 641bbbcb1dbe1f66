"""Boards, positions and odds as ruled grids."""

from collections.abc import Callable, Sequence
from typing import TextIO

from ipymines.console.terminal import Terminal
from ipymines.model.board import BoardLike, as_board, faces_of
from ipymines.model.grid import Coord
from ipymines.model.position import COVERED, EXPLODED, FLAG, Position
from ipymines.model.words import percent
from ipymines.play.game import Game

# ANSI codes from the terminal's own palette, which suits its background. A 7 is only bold.
_COLORS = {
    "0": "2",
    "1": "1;94",
    "2": "1;32",
    "3": "1;91",
    "4": "1;35",
    "5": "1;31",
    "6": "1;36",
    "7": "1",
    "8": "1;90",
    COVERED: "2",
    FLAG: "1;30;43",
    EXPLODED: "1;97;41",
    "0%": "30;42",
    "100%": "97;41",
}


def print_board(board: BoardLike, *, output: TextIO | None = None) -> None:
    """Print a board's solution: `*` for a mine, and the count that each other cell holds."""
    show(Terminal(output=output), solution(board))


def print_board_during_game(
    board: BoardLike | Game | Position, *, output: TextIO | None = None
) -> None:
    """Print what a player sees: `?` for a covered cell, and a blank for an open 0.

    A `Board` shows its visited cells. A `Game` or a `Position` shows its flags too.
    """
    show(Terminal(output=output), in_play(board))


def show(terminal: Terminal, faces: Sequence[Sequence[str]], first: Coord = (0, 0)) -> None:
    """Print a grid, numbered from the `first` cell, in colour if the terminal allows it."""
    terminal.say(ruled(faces, _paint if terminal.has_color else str, first))


def ruled(
    faces: Sequence[Sequence[str]], paint: Callable[[str], str] = str, first: Coord = (0, 0)
) -> str:
    """A ruled grid of faces, numbered from the `first` cell. `paint` colours a padded cell."""
    (top, left), cols = first, len(faces[0])
    width = max(3, *(len(face) for line in faces for face in line))
    margin = len(str(top + len(faces) - 1))
    indent = " " * (margin + 1)
    rule = indent + "+" + ("-" * width + "+") * cols
    numbers = "".join(" " + f"{col:>2}".ljust(width) for col in range(left, left + cols))
    lines = [indent + numbers.rstrip(), rule]
    for row, line in enumerate(faces, top):
        cells = "|".join(paint(f"{face:^{width}}") for face in line)
        lines += [f"{row:>{margin}} |{cells}|", rule]
    return "\n".join(lines)


def width(game: Game) -> int:
    """How many characters a line of the game's grid takes."""
    return max(map(len, ruled(in_play(game)).splitlines()))


def solution(board: BoardLike) -> list[list[str]]:
    """The faces with every cell open."""
    return faces_of(as_board(board), EXPLODED)


def in_play(board: BoardLike | Game | Position) -> list[list[str]]:
    """The faces that a player sees."""
    if isinstance(board, BoardLike):
        board = as_board(board)
        rows: Sequence[Sequence[str]] = [
            [face if cell.visited else COVERED for face, cell in zip(*line, strict=True)]
            for line in zip(solution(board), board.grid, strict=True)
        ]
    elif isinstance(board, Game):
        rows = board.recorder.faces
    elif isinstance(board, Position):
        rows = board.rows
    else:
        raise TypeError(f"expected a Board, a Game or a Position, not {type(board).__name__}")
    return [[" " if face == "0" else face for face in row] for row in rows]


def with_odds(position: Position, odds: list[list[float]]) -> list[list[str]]:
    """A position's faces, with a percentage on each cell that is not open."""
    return [
        [
            f"{percent(chance)}%".rjust(4) if face in (COVERED, FLAG) else face
            for face, chance in zip(*line, strict=True)
        ]
        for line in zip(in_play(position), odds, strict=True)
    ]


def _paint(cell: str) -> str:
    color = _COLORS.get(cell.strip())
    return f"\x1b[{color}m{cell}\x1b[0m" if color else cell
