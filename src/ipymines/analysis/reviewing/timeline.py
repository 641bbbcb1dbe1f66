"""The positions of a game, each made again when it is asked for."""

from ipymines.model.grid import Coord, neighbors
from ipymines.model.position import Position
from ipymines.play.field import Field
from ipymines.play.log import Log
from ipymines.play.moves import Action

_KEEP_EVERY = 256  # moves; the largest board's longest game then keeps about 17 MB


class Timeline:
    """`moves` are a game's reveals and chords, and `by_hand` says whether a person made each."""

    def __init__(self, log: Log) -> None:
        self._every_move, self._total = log.moves, log.header.level.mines
        self.start = log.start
        self.was_dealt = log.header.deal is not None  # around its first click, wherever that fell
        self.end, first, by_hand = log.field, log.retry().field, log.moves_by_hand
        self._numbers = [n for n, move in enumerate(self._every_move) if move.action != Action.FLAG]
        self.moves = [self._every_move[number] for number in self._numbers]
        self.by_hand = [by_hand[number] for number in self._numbers]
        self._kept = {0: first}
        self._latest = 0, first

    def field_before(self, index: int) -> Field:
        """The field before one of `moves`, played forward from the nearest that is at hand."""
        if index == len(self.moves):
            return self.end
        wanted = self._numbers[index]
        number, field = self._latest
        kept = min(wanted // _KEEP_EVERY, len(self._kept) - 1) * _KEEP_EVERY
        if not kept <= number <= wanted:
            number, field = kept, self._kept[kept]
        for move in self._every_move[number:wanted]:
            field, _ = field.after(move.action, (move.row, move.col))
            number += 1
            if number % _KEEP_EVERY == 0:
                self._kept[number] = field
        self._latest = number, field
        return field

    def opened_by(self, index: int) -> list[Coord]:
        """The cells that one of `moves` opened, before any flood."""
        action, row, col, _ = self.moves[index]
        if action is Action.REVEAL:
            return [(row, col)]
        around = neighbors(row, col, self.end.shape)
        return list(filter(self.field_before(index).can_reveal, around))

    def position_before(self, index: int) -> Position:
        return Position(tuple(self.field_before(index).rows), self._total)
