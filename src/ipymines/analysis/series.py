"""A repeatable series of games on one level."""

from random import Random

from ipymines.model.checks import as_place, as_seed
from ipymines.model.grid import Coord
from ipymines.model.level import Level, as_level
from ipymines.play.dealing import as_deal, check_dealable, nth_seed
from ipymines.play.game import Game


class GameSeries:
    """Games by number, each with a seed of its own, so that any process can deal any of them."""

    def __init__(
        self, level: str | Level, deal: str, start: Coord | None, seed: int | None
    ) -> None:
        self.level, self.deal = as_level(level), as_deal(deal)
        check_dealable(self.level)
        self.start = None if start is None else as_place(start, "start", self.level.shape)
        seed = as_seed(seed)
        self.seed = Random().getrandbits(64) if seed is None else seed

    def game(self, number: int) -> Game:
        """A new game, with the series' first cell open if it has one."""
        game = Game(self.level, seed=nth_seed(self.seed, number), deal=self.deal)
        if self.start:
            game.reveal(*self.start)
        return game
