"""The clues as a player reads them, with nothing deduced beforehand.

They are read on demand, so that explaining one cell costs as little on any size of board.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cache

from ipymines.model.grid import Coord
from ipymines.model.position import COVERED, EXPLODED, FLAG, Position
from ipymines.model.words import counted, listed
from ipymines.solver.bitboard import Bitboard
from ipymines.solver.counting.frontier import Clue

_MOST_NAMED = 4
_REACH = 4  # from a cell to its clue, that clue's mines, the clues that force them, and their cells


def mines_in_words(count: int) -> str:
    """What follows "its": `mine`, `2 mines`."""
    return "mine" if count == 1 else f"{count} mines"


def is_plainly_safe(rows: Sequence[str], place: Coord) -> bool:
    """Whether a safe cell needs only one clue. This is far quicker than a proof in words."""
    row, col = place
    top, left = max(row - _REACH, 0), max(col - _REACH, 0)
    window = [line[left : col + _REACH + 1] for line in rows[top : row + _REACH + 1]]
    shown = ShownClues(Bitboard(Position(tuple(window), 0)))
    clues = shown.touching(shown.board.cell((row - top, col - left)))
    return any(not shown.reduced(clue.at).need for clue in clues)


class ShownClues:
    """A *known mine* is one that anyone can see: it touches a clue with no cell to spare."""

    def __init__(self, board: Bitboard) -> None:
        self.board = board
        # A step off the bottom lands on this margin, and so does one off the top, by wrapping.
        self._faces = board.faces + " " * (board.stride + 1)
        self.at = cache(self._at)
        self.touching = cache(self._touching)
        self.forcing = cache(self._forcing)
        self.reduced = cache(self._reduced)

    def is_clue(self, cell: int) -> bool:
        return self._faces[cell].isdigit()

    def around(self, cells: Iterable[int]) -> list[Clue]:
        """The clues that touch any of these cells, each once."""
        return list(dict.fromkeys(clue for cell in cells for clue in self.touching(cell)))

    def forcing_clues(self, cells: Iterable[int]) -> list[int]:
        """Just enough clues to force the known mines among these cells."""
        mines = {cell for cell in cells if self.forcing(cell)}
        covers = {c: mines.intersection(c.cells) for mine in mines for c in self.forcing(mine)}
        chosen = []
        times = Counter(mine for cover in covers.values() for mine in cover)
        for clue in sorted(covers, key=lambda clue: (len(covers[clue]), clue.need, clue.at)):
            if all(times[mine] > 1 for mine in covers[clue]):
                times.subtract(covers[clue])
            else:
                chosen.append(clue.at)
        return sorted(chosen)

    def name(self, at: int) -> str:
        """A clue in words, with any mines beside it that went off."""
        name = self.board.name(at)
        exploded = int(self._faces[at]) - self.at(at).need
        return f"{name} (less {counted(exploded, 'mine')} that went off)" if exploded else name

    def names(self, clues: Sequence[int]) -> str:
        """All of a few clues, or the first of many."""
        if len(clues) > _MOST_NAMED:
            first, rest = clues[: _MOST_NAMED - 1], clues[_MOST_NAMED - 1 :]
            return listed([*map(self.name, first), f"{len(rest):,} other clues"])
        return listed(map(self.name, clues))

    def sharing_only(self, taker: Clue, giver: Clue, shared: int, known: Iterable[int]) -> str:
        """Say that two clues can share only `shared` mines, apart from the `known` ones."""
        unit = "more mine" if set(known).intersection(taker.cells, giver.cells) else "mine"
        amount = counted(shared, unit)
        return f"{self.name(taker.at)} can share only {amount} with {self.name(giver.at)}"

    def _at(self, at: int) -> Clue:
        """The clue on an open cell."""
        faces, near = self._faces, [at + step for step in self.board.steps]
        cells = tuple([cell for cell in near if faces[cell] in (COVERED, FLAG)])
        return Clue(at, cells, int(faces[at]) - [faces[cell] for cell in near].count(EXPLODED))

    def _touching(self, cell: int) -> list[Clue]:
        """The clues around a covered cell."""
        return [self.at(cell + step) for step in self.board.steps if self.is_clue(cell + step)]

    def _forcing(self, cell: int) -> list[Clue]:
        """The clues that make a covered cell a known mine."""
        return [clue for clue in self.touching(cell) if clue.need == len(clue.cells)]

    def _reduced(self, at: int) -> Clue:
        """The clue on an open cell, without its known mines."""
        clue = self.at(at)
        cells = tuple([cell for cell in clue.cells if not self.forcing(cell)])
        return Clue(at, cells, clue.need - len(clue.cells) + len(cells))
