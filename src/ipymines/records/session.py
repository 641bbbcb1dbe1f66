"""A human's run of games: what the widget and the console have in common."""

import time
from collections.abc import Callable
from threading import RLock
from typing import TYPE_CHECKING

from ipymines.model.board import Board
from ipymines.model.checks import as_seed
from ipymines.model.level import Level, as_level, is_dealable
from ipymines.play.dealing import DEFAULT_DEAL, as_deal, nth_seed
from ipymines.play.game import Game, start_mark
from ipymines.play.moves import Action, Aid, Status
from ipymines.play.stopwatch import Clock
from ipymines.records.keeper import Keeper
from ipymines.records.outcome import Outcome
from ipymines.records.record import record_of

if TYPE_CHECKING:
    from ipymines.solver import Hint

TOO_COMPLEX = "This position is too complex to work out exactly. Play on."


class Session:
    """Deals one game after another, and saves each when it ends, whoever made the last move.

    `on_change` is called under `lock` after every change to the current game.
    """

    def __init__(
        self,
        first: str | Level | Board | Game,
        *,
        seed: int | None = None,
        deal: str | None = None,
        clock: Clock = time.monotonic,
    ) -> None:
        given_deal = first.deal if isinstance(first, Game) else None
        self.deal = as_deal((given_deal or DEFAULT_DEAL) if deal is None else deal)
        self.keeper = Keeper()
        self.lock = RLock()
        self.on_change: Callable[[], None] = lambda: None
        self.number = 0  # of the current game
        self.outcome: Outcome | None = None
        self._seed = as_seed(seed)
        self._dealt = 0
        self._clock = first._stopwatch.clock if isinstance(first, Game) else clock
        self._away = False
        if isinstance(first, Board):
            first = Game(first, clock=clock)
        self._adopt(first if isinstance(first, Game) else self._deal(as_level(first)))

    def new_game(self, level: str | Level | None = None, deal: str | None = None) -> None:
        """Deal a new board. One too dense to be dealt afresh is played again instead."""
        with self.lock:
            chosen = self.game.level if level is None else as_level(level)
            self.deal = self.deal if deal is None else as_deal(deal)
            if is_dealable(chosen):
                self._replace(self._deal(chosen))
            else:
                self.retry()

    def retry(self) -> None:
        """Play the same board again, if it has been dealt."""
        with self.lock:
            if code := self.game.code:
                self._replace(Game.from_code(code, clock=self._clock))

    def move(self, action: Action, row: int, col: int) -> None:
        """Make a move by hand."""
        with self.lock:
            self.game._play(action, row, col, by_hand=True)

    def aid(self, aid: Aid) -> None:
        """Note that the player was helped in the current game."""
        self.game._ledger.aids.add(aid)

    def hint(self) -> "Hint | None":
        """A hint, which makes the game aided; None where the position is too complex."""
        from ipymines.solver import Hint, TooComplex, hint  # loads NumPy

        game = self.game
        if start := start_mark(game):
            found = Hint(*start, 0.0, f"{start} is safe: it is this board's first cell.", ())
        elif not game._is_dealt:
            middle = game.level.rows // 2, game.level.cols // 2
            found = Hint(*middle, 0.0, "The first click is safe, wherever it falls.", ())
        else:
            try:
                found = hint(game.position)
            except TooComplex:
                return None
        self.aid(Aid.HINT)
        return found

    def set_away(self, away: bool) -> None:
        """Hold the clock, of this game and later ones, while nobody can see the board."""
        with self.lock:
            self._away = away
            self.game._set_away(away)

    def settle(self) -> None:
        """Bring the records and the outcome into line with the game."""
        with self.game._lock:
            if self.game.status is not Status.READY:
                self._check_seed()
            if not self.game.is_over:
                self.outcome = None
            elif self.outcome is None:
                self.outcome = self._finish()

    def close(self) -> None:
        """Stop following the game."""
        with self.lock:
            if self._changed in self.game._watchers:
                self.settle()
                self.game._watchers.remove(self._changed)
                self.game._set_away(False)

    def _deal(self, level: Level) -> Game:
        seed = self._seed
        if seed is not None and self._dealt:
            seed = nth_seed(seed, self._dealt)
        self._dealt += 1
        return Game(level, seed=seed, deal=self.deal, clock=self._clock)

    def _adopt(self, game: Game) -> None:
        self.game = game
        self.number += 1
        self.outcome = None
        game._ledger.stored |= game.is_over  # it was not finished here
        game._set_away(self._away)
        game._watchers.append(self._changed)
        self.settle()

    def _replace(self, game: Game) -> None:
        self.close()
        self._adopt(game)
        self.on_change()

    def _changed(self) -> None:
        with self.lock:
            self.settle()
            self.on_change()

    def _check_seed(self) -> None:
        """A seed is spent at the first reveal, since an abandoned game shows its board too."""
        ledger = self.game._ledger
        if ledger.seed is None or ledger.seed_checked or ledger.stored:
            return
        ledger.seed_checked = True
        if not self.keeper.is_new_seed(self.game.level, ledger.seed):
            self.aid(Aid.SEED)

    def _finish(self) -> Outcome:
        game, ledger, record = self.game, self.game._ledger, record_of(self.game)
        if not ledger.stored:
            ledger.stored = True
            if record.won and record.deal and not record.aided:
                best = self.keeper.best(record.level, record.deal)
                ledger.new_best = best is None or record.seconds < best.seconds
            ledger.new_best &= self.keeper.save(record)
        new_best = ledger.new_best and not record.aided  # not again, after an undo
        return Outcome(record, new_best, game._field.opened / max(game._field.safe_cells, 1))
