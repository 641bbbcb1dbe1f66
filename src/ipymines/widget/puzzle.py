"""Puzzles, judged by proof. Each travels with its answers, so the browser marks it at once."""

from collections.abc import Iterable
from itertools import accumulate, islice
from math import inf, prod
from typing import NamedTuple

import traitlets

from ipymines.analysis.puzzles import NO_MISTAKES, mistakes, puzzles
from ipymines.model import picture
from ipymines.model.checks import as_seed
from ipymines.model.formats import files
from ipymines.model.grid import Coord
from ipymines.model.position import COVERED, FLAG, Position, unflagged
from ipymines.model.words import counted, percent, quoted
from ipymines.solver.counting.odds import odds_of, probabilities
from ipymines.solver.errors import ImpossiblePosition
from ipymines.solver.explaining.hints import (
    Hint,
    certain_hint,
    check_not_over,
    hint,
    known_mines,
    marks_of,
)
from ipymines.widget.base import GridWidget, asset
from ipymines.widget.page import page_of
from ipymines.widget.traits import Live
from ipymines.widget.wire import Message, Snapshot, marks_state

_MOST_PUZZLES = 100
_MOST_CELLS = 100_000  # in all the puzzles together, since each travels with every cell's risk
_MOST_REASONS = 150  # for one puzzle: a huge board has thousands of certain cells


class Answer(NamedTuple):
    """The `cell` that was chosen in a `position`, and whether it was provably safe."""

    position: Position
    cell: Coord
    correct: bool
    seconds: float


class PuzzleWidget(GridWidget):
    """Find a safe cell in each position. A click is judged by proof, and never by luck.

    Give a topic of `puzzles`, such as "1-2-1" or "mistakes", or a list of positions.
    A `seed` repeats a topic's puzzles. Nothing is saved to the records.
    """

    _esm = asset("puzzle.js")
    _setup = traitlets.Dict().tag(sync=True, echo_update=False)
    _CAPTION = "Run this cell to solve"

    def __init__(
        self, topic_or_positions: str | Position | Iterable[Position], *, seed: int | None = None
    ) -> None:
        self._prepare()
        self._answers: list[Answer] = []
        if isinstance(topic_or_positions, str):
            positions = _of_topic(topic_or_positions, as_seed(seed))
        elif seed is None:
            positions = _as_positions(topic_or_positions)
        else:
            raise ValueError("a seed repeats a topic's puzzles; with positions, leave it out")
        self._puzzles = [_puzzle_at(index, position) for index, position in enumerate(positions)]
        self._setup = {"puzzles": [puzzle.answer_key() for puzzle in self._puzzles]}
        if not positions:
            self._setup, self._CAPTION = {"puzzles": [], "note": NO_MISTAKES}, "Nothing to solve"
        self._connect()

    @Live
    def answers(self) -> list[Answer]:
        """An item for each puzzle answered so far: `position`, `cell`, `correct` and `seconds`."""
        return list(self._answers)

    def save_html(self, path: files.FilePath) -> None:
        """Write a handout: one file with these puzzles, unanswered, that marks itself offline."""
        if not self._puzzles:
            raise ValueError('there are no mistakes to make a handout of; try a topic like "1-2-1"')
        unanswered, traits = Snapshot({"answers": []}), {"_setup": self._setup}
        first = picture.draw(self._puzzles[0].faces)
        html = page_of("Minesweeper puzzles", "puzzle.js", unanswered, traits, first)
        files.write(path, html.encode())

    def _handle(self, message: Message) -> bool:
        """Take the answer to the next puzzle. If two windows answer one, the first stands."""
        old = self.answers
        match message:
            case {"puzzle": int(index), "row": int(row), "col": int(col), "seconds": seconds} if (
                index == len(old) < len(self._puzzles) and 0 <= seconds < inf
            ):
                self._answers.append(self._puzzles[index].judge((row, col), float(seconds)))
                self._notify_trait("answers", old, self.answers)
                return True
        return False

    def _snapshot(self) -> Snapshot:
        answers = [
            {"row": row, "col": col, "seconds": seconds}
            for _, (row, col), _, seconds in self._answers
        ]
        return Snapshot({"answers": answers})

    def _picture(self) -> str:
        faces = self._puzzles[0].faces if self._puzzles else ["0" * 7]
        return picture.draw(faces, caption=self._CAPTION)

    def __repr__(self) -> str:
        if not self._puzzles:
            return "<PuzzleWidget with no mistakes to practise>"
        return f"<PuzzleWidget with {counted(len(self._puzzles), 'puzzle')}>"


class _Puzzle:
    """A position that has a safe cell, and the risk of each cell that is not open."""

    def __init__(self, position: Position) -> None:
        check_not_over(position)
        self._given, self._bare = position, unflagged(position)
        odds = probabilities(position)
        self._risks = {cell: float(odds[cell]) for cell in self._bare.covered}
        if 0 not in self._risks.values():
            raise ValueError("no cell is sure to be safe, so it has no right answer; leave it out")
        # A wrong flag could hide the answer, so only those on certain mines stay.
        self.faces = [
            "".join(
                COVERED if face == FLAG and odds[row, col] < 1 else face
                for col, face in enumerate(line)
            )
            for row, line in enumerate(position.rows)
        ]

    def judge(self, cell: Coord, seconds: float) -> Answer:
        return Answer(self._given, cell, self._risks[cell] == 0, seconds)

    def answer_key(self) -> Message:
        """What the browser needs to mark any answer. src/frontend/puzzle/marking.js reads it."""
        certain = [cell for sure in (0, 1) for cell, risk in self._risks.items() if risk == sure]
        hints = [certain_hint(self._bare, cell) for cell in certain[:_MOST_REASONS]]
        rows, cols = self._bare.shape
        return {
            "faces": self.faces,
            "mines": self._bare.mines,
            "risks": [
                [percent(self._risks.get((row, col), 0)) for col in range(cols)]
                for row in range(rows)
            ],
            "easiest": self._reason(hint(self._bare)),
            "reasons": [self._reason(found) for found in hints],
        }

    def _reason(self, found: Hint) -> Message:
        marks = dict.fromkeys(known_mines(self._bare, found), "mine") | marks_of(found)
        by_index = marks_state(marks, len(self.faces[0]))
        return {"row": found.row, "col": found.col, "text": found.reason, "marks": by_index}


def _of_topic(topic: str, seed: int | None) -> list[Position]:
    if topic.lower() == "mistakes":  # without exact odds, a click could not be judged
        return [found for found in _that_fit(mistakes()) if odds_of(found) is not None]
    if "\n" in topic or COVERED in topic:
        raise ValueError("this is no topic's name; read a grid with Position.from_text first")
    return puzzles(topic, seed=seed)


def _as_positions(given: object) -> list[Position]:
    if isinstance(given, Position):
        return [given]
    if not isinstance(given, Iterable):
        raise TypeError(
            f'give a topic, such as "1-2-1", or a list of Positions, not {type(given).__name__}'
        )
    positions = list(islice(given, _MOST_PUZZLES + 1))
    if not positions:
        raise ValueError('the list of positions is empty; give some, or a topic such as "1-2-1"')
    if len(positions) > _MOST_PUZZLES:
        raise ValueError(f"a widget takes at most {_MOST_PUZZLES} puzzles; split the list")
    for index, position in enumerate(positions):
        if not isinstance(position, Position):
            raise TypeError(
                f"positions[{index}] must be a Position, such as game.position, "
                f"not {quoted(position)}"
            )
    if (fitting := len(_that_fit(positions))) < len(positions):
        raise ValueError(
            f"a widget's puzzles may have at most {_MOST_CELLS:,} cells in all; "
            f"split the list, starting with positions[:{fitting}]"
        )
    return positions


def _that_fit(positions: list[Position]) -> list[Position]:
    """The first positions, as many as one widget has room for."""
    totals = accumulate(prod(position.shape) for position in positions)
    return positions[: sum(total <= _MOST_CELLS for total in totals)]


def _puzzle_at(index: int, position: Position) -> _Puzzle:
    """The puzzle, or an error that says which of the positions is at fault."""
    where = f"positions[{index}] cannot be a puzzle"
    try:
        return _Puzzle(position)
    except ImpossiblePosition as error:
        raise ImpossiblePosition(f"{where}: {error.cause}", error.cells) from None
    except ValueError as error:
        raise type(error)(f"{where}: {error}") from None
