"""Finding the usual bugs in a `Board` that someone has written as an exercise."""

from collections.abc import Iterator
from dataclasses import dataclass
from html import escape
from itertools import product
from math import ceil, floor
from typing import Any, NamedTuple

from ipymines.model import picture
from ipymines.model.board import MINE_CLUE, Board, cells_of, copy_of, faces_of, grid_of
from ipymines.model.grid import Coord, neighbors, places
from ipymines.model.words import as_sentence, counted, listed, quoted

_ATTRIBUTES = "row", "column", "visited", "live_neighbors"  # that a cell may do without


class Problem(NamedTuple):
    """One thing that is wrong, and its `cell`, or None if it concerns the whole board."""

    cell: Coord | None
    message: str


@dataclass(frozen=True, repr=False)
class BoardCheck:
    """What `check_board` returns. It displays the board, and lists its `problems`."""

    problems: list[Problem]
    _sentences: list[str]
    _svg: str = ""

    def __repr__(self) -> str:
        return "\n".join(self._sentences)

    def _repr_html_(self) -> str:
        image = picture.as_html_image(self._svg, "The board") if self._svg else ""
        return image + "".join(f"<p>{escape(sentence)}</p>" for sentence in self._sentences)


def check_board(board: Any) -> BoardCheck:
    """Display a board as it is now, with each wrong cell marked and each kind of fault explained.

    The board may be of your own class: it needs only a `grid` of cells that have `live`.
    It is never changed. The result has `problems`, each with a `cell` and a `message`.
    """
    try:
        grid = grid_of(board)
    except (TypeError, ValueError) as error:
        return BoardCheck([Problem(None, as_sentence(error))], [as_sentence(error)])
    cells = {(row, col): grid[row][col] for row, col in places((len(grid), len(grid[0])))}
    absent = [name for name in _ATTRIBUTES if not any(hasattr(c, name) for c in cells.values())]
    copy = copy_of(board)

    # Each of these faults makes nearly all else wrong too, which would bury the cause.
    kinds = [list(_shared_rows(board)) or list(_shared_cells(cells)) or list(_not_booleans(cells))]
    if not kinds[0]:
        checks = [
            *(_missing(cells, name) for name in _ATTRIBUTES if name not in absent),
            _wrong_places(cells),
            _wrong_total(board, copy),
            _wrong_counts(copy),
            _unfinished_flood(copy),
        ]
        kinds = [list(check) for check in checks]
    problems = [problem for kind in kinds for problem in kind]

    sentences = [_summary(kind) for kind in kinds if kind] or ["No problems found."]
    if absent:
        sentences.append(f"Not checked, as no cell has it: {listed(absent)}.")
    if not hasattr(board, "difficulty"):
        sentences.append("The number of mines was not checked, as the board has no difficulty.")
    return BoardCheck(problems, sentences, _draw(copy, cells, problems))


def _shared_rows(board: Any) -> Iterator[Problem]:
    rows = [board.grid[row] for row in range(len(board.grid))]
    first_use: dict[int, int] = {}
    for row, line in enumerate(rows):
        if (first := first_use.setdefault(id(line), row)) != row:
            message = (
                f"grid[{row}] is the same list as grid[{first}], so a change to one changes both. "
                "Make a new list for each row: [row] * n repeats one list."
            )
            yield from (Problem((row, col), message) for col in range(len(line)))


def _shared_cells(cells: dict[Coord, Any]) -> Iterator[Problem]:
    first_use: dict[int, Coord] = {}
    for place, cell in cells.items():
        if (first := first_use.setdefault(id(cell), place)) != place:
            yield Problem(
                place,
                f"{_name(place)} is the same object as {_name(first)}, so a change to one changes "
                "both. Make a new cell for each place: [cell] * n repeats one cell.",
            )


def _not_booleans(cells: dict[Coord, Any]) -> Iterator[Problem]:
    for (place, cell), attribute in product(cells.items(), ("live", "visited")):
        if (value := getattr(cell, attribute, False)) and value != 1:
            yield Problem(
                place,
                f"{_name(place)}.{attribute} should be True or False, "
                f"but it is {quoted(value)}, which Python takes as true.",
            )


def _missing(cells: dict[Coord, Any], attribute: str) -> Iterator[Problem]:
    for place, cell in cells.items():
        if not hasattr(cell, attribute):
            yield Problem(place, f"{_name(place)} has no {attribute}, though other cells do.")


def _wrong_places(cells: dict[Coord, Any]) -> Iterator[Problem]:
    for place, cell in cells.items():
        wrong = [
            f"{attribute} {quoted(getattr(cell, attribute))} instead of {right}"
            for attribute, right in zip(("row", "column"), place, strict=True)
            if getattr(cell, attribute, right) != right
        ]
        if wrong:
            yield Problem(place, f"{_name(place)} has {listed(wrong)}.")


def _wrong_total(board: Any, copy: Board) -> Iterator[Problem]:
    if not hasattr(board, "difficulty"):
        return
    try:
        copy.difficulty = board.difficulty
    except (TypeError, ValueError) as error:
        yield Problem(None, f"The board's {error}.")
        return
    share = round(len(places(copy.shape)) * copy.difficulty / 100, 6)
    allowed = sorted({floor(share), ceil(share)})
    if copy.mines not in allowed:
        yield Problem(
            None,
            f"The board has {counted(copy.mines, 'mine')}, but a difficulty of "
            f"{copy.difficulty:g}% asks for {' or '.join(map(str, allowed))}.",
        )


def _wrong_counts(board: Board) -> Iterator[Problem]:
    for place, cell in cells_of(board):
        count = _mines_around(board, place)
        if cell.live_neighbors not in (count, MINE_CLUE if cell.live else count):
            yield Problem(
                place,
                f"{_name(place)} touches {counted(count, 'mine')}, but its live_neighbors is "
                f"{quoted(cell.live_neighbors)}."
                + (f" A mine may hold its count, or {MINE_CLUE}." if cell.live else ""),
            )


def _unfinished_flood(board: Board) -> Iterator[Problem]:
    for place, cell in cells_of(board):
        if cell.visited and not cell.live and _mines_around(board, place) == 0:
            around = neighbors(*place, board.shape)
            if left := [(row, col) for row, col in around if not board.grid[row][col].visited]:
                yield Problem(
                    place,
                    f"The flood is unfinished: {_name(place)} is visited and touches no mine, "
                    f"but its neighbour {_name(left[0])} is not visited.",
                )


def _mines_around(board: Board, place: Coord) -> int:
    return sum(bool(board.grid[row][col].live) for row, col in neighbors(*place, board.shape))


def _name(place: Coord) -> str:
    return f"grid[{place[0]}][{place[1]}]"


def _summary(kind: list[Problem]) -> str:
    """The first problem of a kind speaks for the others."""
    first, *others = kind
    return first.message + (f" ({counted(len(others), 'more cell')} like this.)" if others else "")


def _draw(copy: Board, cells: dict[Coord, Any], problems: list[Problem]) -> str:
    for place, cell in cells_of(copy):  # show no count that the user's own cell does not hold
        cell.live_neighbors = getattr(cells[place], "live_neighbors", 0)
    unvisited = {place for place, cell in cells_of(copy) if not cell.visited}
    is_in_play = len(unvisited) < len(cells)
    return picture.draw(
        faces_of(copy, picture.MINE),
        rings={problem.cell: "fault" for problem in problems if problem.cell},
        unvisited=unvisited if is_in_play else (),
        numbered=True,
    )
