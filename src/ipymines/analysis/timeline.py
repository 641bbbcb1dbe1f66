"""The positions of a game, each made again when it is asked for."""

from ipymines.model.board import Board, lay, mines_of
from ipymines.model.position import Position
from ipymines.play.game import Game
from ipymines.play.moves import Action


class Timeline:
    """A game's reveals and chords, as they stood when this was made."""

    def __init__(self, game: Game) -> None:
        self._all_moves = game.moves
        self._places = [n for n, move in enumerate(game.moves) if move.action is not Action.FLAG]
        self.moves = [self._all_moves[n] for n in self._places]
        self.ending = game.faces
        board = Board(*game.level.shape)
        lay(board, mines_of(game.board))
        self._game, self._played = Game(board), 0

    def before(self, index: int) -> Position:
        """What the player saw before one of `moves`."""
        while self._played > self._places[index]:
            self._game.undo()
            self._played -= 1
        while self._played < self._places[index]:
            action, row, col, _ = self._all_moves[self._played]
            getattr(self._game, action)(row, col)
            self._played += 1
        return self._game.position
