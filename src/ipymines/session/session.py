"""A person's run of games: what the widget and the console have in common."""

import time
from collections.abc import Callable
from threading import RLock
from typing import TYPE_CHECKING

from ipymines.model.board import Board
from ipymines.model.checks import as_seed
from ipymines.model.grid import Coord, centre
from ipymines.model.level import Level, as_level
from ipymines.model.position import Position
from ipymines.play.dealing import DEFAULT_DEAL, as_deal, nth_seed
from ipymines.play.game import Game
from ipymines.play.moves import Source, Status
from ipymines.play.stopwatch import Clock
from ipymines.records.record import Aid, record_of
from ipymines.session.ending import Ending
from ipymines.session.interrupts import HeldInterrupts
from ipymines.session.ledger import aids_of, is_by_hand, ledger_of
from ipymines.session.scorebook import Scorebook
from ipymines.session.unfinished import Shelf

if TYPE_CHECKING:
    from ipymines.solver import Hint

TOO_COMPLEX = "This position is too complex to work out exactly. Play on."

Playable = str | Level | Board | Position | Game


class Session:
    """Deals one game after another, and saves each when it ends, whoever made the last move.

    `on_change` is called under `lock` after every change to the current game.
    """

    def __init__(
        self,
        first: Playable,
        *,
        seed: int | None = None,
        deal: str | None = None,
        clock: Clock = time.monotonic,
    ) -> None:
        given_deal = first.deal if isinstance(first, Game) else None
        self.deal = as_deal((given_deal or DEFAULT_DEAL) if deal is None else deal)
        self.seed = as_seed(seed)
        self.scorebook = Scorebook()
        self.shelf = Shelf(self.scorebook.store)
        self.lock = RLock()
        self.on_change: Callable[[], None] = lambda: None
        self.number = 0  # of the current game
        self.ending: Ending | None = None
        self._dealt = 0
        self._clock = first.clock if isinstance(first, Game) else clock
        self.is_away = self._is_closed = False
        if isinstance(first, Board):
            first = Game(first, clock=clock)
        elif isinstance(first, Position):
            first = Game.from_position(first, self.seed, clock=clock)
        self._adopt(first if isinstance(first, Game) else self._deal(as_level(first), self.deal))

    # One game after another

    @property
    def restart_retries(self) -> bool:
        """Whether a restart plays this board again, as it was given and is too dense to deal."""
        return self.game.deal is None and self.game.level.crowded

    def restart(self) -> None:
        """Abandon the game for good, and start another of its level."""
        with self.lock:
            was_kept = ledger_of(self.game).kept is not None
            self.scorebook.attempt(lambda: self.shelf.release(self.game), None)
            self._start(None, self.deal)
            if was_kept:
                self.scorebook.announce()

    def choose(self, level: Level | None = None, deal: str | None = None) -> None:
        """Start a game with another level or deal. One in play can be continued later."""
        with self.lock:
            self.shelf.keep(self.game, leaving=True)
            self._start(level, deal or self.deal)

    def retry(self) -> None:
        """Play the same board again, if it has been dealt."""
        with self.lock:
            if self.game.is_dealt:
                self._replace(self.game.again())

    def continue_game(self, id: str) -> bool:
        """Go on with the game that the shelf offers, and say whether it was still there."""
        with self.lock:
            game = self.scorebook.attempt(lambda: self.shelf.take(id, self._clock), None)
            if game:
                self.deal = game.deal or self.deal
                self._replace(game)
            return game is not None

    def close(self) -> None:
        """Stop following games. Later ones are not saved."""
        with self.lock:
            self._leave()
            self._is_closed = True

    # The current game

    @property
    def game_id(self) -> str:
        """A name for the game that no other has. A browser that starts or deals one chooses it."""
        return ledger_of(self.game).id

    @game_id.setter
    def game_id(self, id: str) -> None:
        ledger_of(self.game).id = id

    def aid(self, aid: Aid) -> None:
        """Note that the player was helped."""
        ledger_of(self.game).aids.add(aid)

    def hint(self, cell: Coord | None = None) -> "Hint | None":
        """A hint, about `cell` if given, which makes the game aided. None means too complex."""
        from ipymines.solver import Hint, TooComplex, hint  # loads NumPy
        from ipymines.solver.explaining.hints import first_cell_hint

        game = self.game
        if not game.is_dealt:  # this tells nothing about the board, so it is no aid
            middle = centre(game.level.shape)
            return Hint(*(cell or middle), 0.0, "The first click is safe, wherever it falls.", ())
        if (start := game.start_mark) and cell in (None, start):
            return first_cell_hint(start)
        try:
            found = hint(game.position, cell=cell)
        except TooComplex:
            return None
        self.aid(Aid.HINT)
        return found

    def set_away(self, away: bool) -> None:
        """Hold the clock, of this game and later ones, while nobody can see the board."""
        with self.lock:
            self.is_away = away
            self._report_presence()

    def catch_up(self) -> None:
        """Bring the records and the ending into line with the game."""
        with self.game.lock:
            ledger = ledger_of(self.game)
            if self.game.status is not Status.READY and not ledger.seed_checked:
                with HeldInterrupts():
                    self._check_seed()
            if not self.game.is_over:
                self.ending = None
            elif self.ending is None:
                with HeldInterrupts():
                    self.ending = self._finish()

    def _start(self, level: Level | None, deal: str) -> None:
        retries = level is None and self.restart_retries
        game = self.game.again() if retries else self._deal(level or self.game.level, deal)
        self.deal = deal
        self._replace(game)

    def _deal(self, level: Level, deal: str) -> Game:
        seed = self.seed
        if seed is not None and self._dealt:
            seed = nth_seed(seed, self._dealt)
        game = Game(level, seed=seed, deal=deal, clock=self._clock)
        self._dealt += 1
        return game

    def _replace(self, game: Game) -> None:
        with HeldInterrupts():
            self._leave()
            self._adopt(game)
        self.on_change()

    def _adopt(self, game: Game) -> None:
        self.game = game
        self.number += 1
        self.ending = None
        if not self._is_closed:
            self._report_presence()
            game.watchers.append(self._changed)
            self.catch_up()

    def _leave(self) -> None:
        if self._changed in self.game.watchers:
            self.catch_up()
            self.game.watchers.remove(self._changed)
            away = ledger_of(self.game).away
            away.pop(id(self), None)  # as Python exits, the ledger may have gone first
            self.game.hold_clock(bool(away) and all(away.values()))

    def _report_presence(self) -> None:
        if not self._is_closed:
            away = ledger_of(self.game).away
            away[id(self)] = self.is_away
            self.game.hold_clock(all(away.values()))

    def _changed(self) -> None:
        with self.lock:
            ending = self.ending
            self.catch_up()
            self.on_change()
            if self.ending and not ending:
                self.scorebook.announce()

    def _check_seed(self) -> None:
        """A seed is spent at the first reveal, since an abandoned game shows its board too."""
        game, ledger = self.game, ledger_of(self.game)
        ledger.seed_checked = True
        if game.seed is None or ledger.stored or game.source is Source.COPY:
            return
        if not self.scorebook.is_new_seed(game.level, game.seed):
            self.aid(Aid.SEED)

    def _finish(self) -> Ending:
        game, ledger, scorebook = self.game, ledger_of(self.game), self.scorebook
        scorebook.attempt(lambda: self.shelf.release(game), None)
        record = record_of(game, aids_of(game), is_by_hand(game))
        if not ledger.stored and not self._is_closed:
            ledger.stored = True
            if record.won and record.deal and not record.aided:
                best = scorebook.best(record.level, record.deal)
                ledger.new_best = best is None or record.seconds < best.seconds
            ledger.new_best &= scorebook.save(record)
        new_best = ledger.new_best and not record.aided  # not again, after an undo
        return Ending(record, new_best, game.cleared)
