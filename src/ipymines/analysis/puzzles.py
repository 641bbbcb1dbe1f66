"""Positions to practise on: made for one kind of reasoning, or taken from your own mistakes."""

from collections.abc import Iterable, Sequence
from itertools import count, cycle, filterfalse
from random import Random
from typing import TypeVar

from ipymines.analysis.long_runs import Progress
from ipymines.analysis.move_stats import judged_moves, played_by_hand, timeline_of
from ipymines.analysis.reviewing.timeline import Timeline
from ipymines.model.checks import as_int, as_seed
from ipymines.model.grid import Coord, Shape, neighbors, pick, places
from ipymines.model.position import Position
from ipymines.model.words import quoted
from ipymines.play.field import Field
from ipymines.play.moves import Action
from ipymines.solver.bitboard import cells_in
from ipymines.solver.counting.frontier import Frontier
from ipymines.solver.counting.solved import SolvedPosition
from ipymines.solver.explaining.hints import Hint, easiest_hints

T = TypeVar("T")

TOPICS = "one clue", "two clues", "group", "total", "1-1", "1-2", "1-2-1", "1-2-2-1", "mistakes"
NO_MISTAKES = (
    "No mistakes to practise: in your saved games, if any, you never passed over a safe cell. "
    'Play a few more, or try a topic such as "1-2-1".'
)

_MOST_PUZZLES = 1000
_MOST_FROM_ONE_GAME = 3
_ROWS, _COLS = (5, 6, 7), (7, 8, 9)
_DENSITY = 0.22
_CHOICES_PER_ANSWER = 4  # so that a blind click is seldom right

# Left to chance, nearly every "two clues" puzzle would be the 1-1, so these take turns.
# Here "two clues" stands for a pair of clues that is no pattern.
_TWO_CLUE_MIX = "1-1", "1-2", "1-2-1", "two clues", "two clues"

# Chance seldom deals these patterns, so their row of mines is laid on purpose.
_WALLS = {"1-2-1": ".*.*.", "1-2-2-1": "*..**..*"}
_SIDES = (1, 0), (-1, 0), (0, 1), (0, -1)


def puzzles(topic: str, n: int = 10, *, seed: int | None = None) -> list[Position]:
    """`n` small positions from play, in which the easiest safe cells need this `topic`.

    A topic is a hint's `kind` or `pattern`, such as "two clues" or "1-2-1". A `seed` repeats
    the positions. The topic "mistakes" instead gives the latest `n` positions of your saved games
    in which you guessed, or opened a certain mine, while a safe cell existed.
    """
    topic, n, rng = _as_topic(topic), as_int(n, "n", least=1), Random(as_seed(seed))
    if n > _MOST_PUZZLES:
        raise ValueError(f"n must be at most {_MOST_PUZZLES:,}, not {quoted(n)}")
    if topic == "mistakes":
        if not (found := mistakes(n)):
            print(NO_MISTAKES)
        return found
    mix = pick(_TWO_CLUE_MIX, len(_TWO_CLUE_MIX), rng) if topic == "two clues" else [topic]
    topics = cycle(mix)
    made: dict[Position, None] = {}
    with Progress(n, "puzzle") as progress:
        while len(made) < n:
            made[_new_puzzle(next(topics), rng)] = None
            progress.advance(len(made) - progress.done)
    return list(made)


def mistakes(n: int = 10) -> list[Position]:
    """The positions of `puzzles("mistakes")`, with nothing printed if there are none."""
    numbers = played_by_hand()
    found: dict[Position, None] = {}
    with Progress(len(numbers), "game") as progress:
        while numbers and len(found) < n:
            found |= dict.fromkeys(_mistakes_in(timeline_of(numbers.pop()), progress))
            progress.advance()
    return list(found)[:n]


def _mistakes_in(timeline: Timeline, progress: Progress) -> list[Position]:
    """A game's last few mistakes, latest first. Those that missed the same cell count as one."""
    latest = {
        (step.missed.row, step.missed.col): index
        for index, step in judged_moves(timeline, progress, only_by_hand=True)
        if step.missed and step.missed.kind  # a missed first cell has no proof to find
    }
    indexes = sorted(latest.values(), reverse=True)[:_MOST_FROM_ONE_GAME]
    return [timeline.position_before(index) for index in indexes]


def _as_topic(topic: object) -> str:
    choices = ", ".join(map(repr, TOPICS))
    if not isinstance(topic, str):
        raise TypeError(f"a topic is one of {choices}, not {quoted(topic)}")
    if topic.lower() not in TOPICS:
        why = "a puzzle has a safe cell, so " if topic.lower() == "guess" else ""
        raise ValueError(f"{why}there is no topic {quoted(topic)}; choose from {choices}")
    return topic.lower()


def _new_puzzle(topic: str, rng: Random) -> Position:
    attempts = (_play_to(topic, *_deal(topic, rng)) for _ in count())
    return next(filter(None, attempts))


def _deal(topic: str, rng: Random) -> tuple[Field, list[Coord]]:
    """A small board after its first click, and the safe cells that may become the answer."""
    wall = _WALLS.get(topic, "")
    shape = _one_of(_ROWS, rng), max(_one_of(_COLS, rng), len(wall))
    if wall:
        cells, clues, start = _place_for_wall(len(wall), shape, rng)
    else:
        cells, clues, start = [], [], _one_of(places(shape), rng)
    laid = dict.fromkeys([start, *neighbors(*start, shape), *clues], False)
    laid |= {cell: mark == "*" for cell, mark in zip(cells, wall, strict=True)}
    mines = [cell for cell in places(shape) if laid.get(cell, rng.random() < _DENSITY)]
    field = _opened(Field.covered(shape, len(mines)).with_mines(mines), [start])
    return field, list(filterfalse(field.is_mine, cells or places(shape)))


def _place_for_wall(
    length: int, shape: Shape, rng: Random
) -> tuple[list[Coord], list[Coord], Coord]:
    """A line of cells, two lines before it that must be clear, and a first cell that faces it."""
    board = places(shape)
    while True:
        (row, col), (down, right) = _one_of(board, rng), _one_of(_SIDES, rng)
        wall, clues, blanks = (
            [(row + out * down + n * right, col + out * right + n * down) for n in range(length)]
            for out in range(3)
        )
        if set(board).issuperset(wall + blanks):
            return wall, clues[1:-1] + blanks[1:-1], blanks[2]


def _play_to(topic: str, field: Field, answers: list[Coord]) -> Position | None:
    """Play on, putting off the cells that need the topic, until no other is as easy."""
    total = len(field.mines)
    while any(map(field.can_reveal, answers)):
        position = Position(tuple(field.rows), total)
        frontier = Frontier(position)
        if frontier.safe and topic != "one clue":  # the usual case, which needs no proofs
            field = _opened(field, map(frontier.board.place, cells_in(frontier.safe)))
            continue
        solved = SolvedPosition(frontier)
        easiest = easiest_hints(position, solved)
        others = [found for found in easiest if topic != (found.pattern or found.kind)]
        choices = (frontier.undecided | frontier.safe).bit_count()
        is_fair = len(solved.safe_cells()) * _CHOICES_PER_ANSWER <= choices
        if easiest and not others and is_fair and _names_all_clues(easiest):
            return position
        proven = [(found.row, found.col) for found in others or easiest]
        lucky_guess = next(filterfalse(field.is_mine, position.covered))
        field = _opened(field, proven or [lucky_guess])
    return None


def _names_all_clues(easiest: list[Hint]) -> bool:
    """A large group's reason leaves some of its clues unnamed, which would teach nothing."""
    found = min(easiest, key=lambda found: len(found.clues))
    return found.kind != "group" or all(str(clue) in found.reason for clue in found.clues)


def _one_of(items: Sequence[T], rng: Random) -> T:
    return pick(items, 1, rng)[0]


def _opened(field: Field, cells: Iterable[Coord]) -> Field:
    for cell in cells:
        field, _ = field.after(Action.REVEAL, cell)
    return field
