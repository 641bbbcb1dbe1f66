"""A person's run of games: what the widget and the console have in common."""

import time
from collections.abc import Callable
from threading import RLock

from ipymines.model.board import BoardLike
from ipymines.model.checks import as_seed
from ipymines.model.level import Level, as_level
from ipymines.model.position import Position
from ipymines.play.dealing import DEFAULT_DEAL, as_deal, nth_seed
from ipymines.play.events import Aid, Kind
from ipymines.play.game import Game, game_of
from ipymines.play.log import Log
from ipymines.play.moves import Source
from ipymines.play.stopwatch import Clock
from ipymines.session.interrupts import DelayedInterrupts
from ipymines.session.result import Result
from ipymines.session.scorebook import Scorebook

# JupyterLab can deliver clicks on a second thread while a cell runs. Sessions share games and
# records, and observers tie any widget to any other, so with a lock each they would deadlock.
LOCK = RLock()

Playable = str | Level | BoardLike | Position | Game


class Session:
    """Deals one game after another, and saves each, whoever made its moves.

    A game is saved when it ends and when it is left. Call `save` to keep it in between.
    """

    def __init__(
        self,
        first: Playable,
        scorebook: Scorebook,
        *,
        seed: int | None = None,
        deal: str | None = None,
        clock: Clock = time.monotonic,
    ) -> None:
        self.scorebook = scorebook
        self.chosen_deal = None if deal is None else as_deal(deal)
        self.seed = as_seed(seed)
        self.clock = first.recorder.clock if isinstance(first, Game) else clock
        self.on_change: Callable[[], None] = lambda: None  # called under `LOCK`
        self.is_in_sight = True
        self._is_closed = False
        self._games_dealt = 0
        with LOCK:
            self._adopt(self._game_for(first), keep_deal=deal is not None)

    @property
    def log(self) -> Log:
        return self.game.recorder.log

    @property
    def deal(self) -> str:
        """How the next game on this level will be dealt."""
        return self._deal_for(self.game.level)

    def usual_deal(self, *, is_custom: bool) -> str:
        """Some custom levels have no no-guess board, and a seed gives the board of a `Game`."""
        return DEFAULT_DEAL if is_custom or self.seed is not None else "no-guess"

    # One game after another. A page that starts a game has given it an `id` already.

    def begin(self, what: Playable, id: str = "") -> None:
        """Start a given game, or deal one on a level. The last is left, to be continued."""
        with LOCK:
            self._replace(self._game_for(what, id))

    def retry(self, id: str = "") -> None:
        """Play this dealt board again."""
        with LOCK:
            self._replace(game_of(self.log.retry(id), self.clock), retries=self.restart_retries)

    def restart(self) -> None:
        """Abandon this game for another of its level."""
        with LOCK:
            if self.log.deal and not self.game.is_over:
                self.game.recorder.note(Kind.ABANDON)
            self.start_another()

    def start_another(self) -> None:
        if self.restart_retries:
            self.retry()
        else:
            self.begin(self.game.level)

    def open(self, id: str) -> bool:
        """Bring back a saved game: a finished one as it ended, and any other to play on."""
        with LOCK:
            book = self.scorebook
            log = book.unsaved.get(id) or book.read(lambda: book.own.log(id))
            if not log:
                return False
            game = game_of(log if log.can_continue else log.first_ending or log, self.clock)
            if not game.is_over:
                game.recorder.note(Kind.AID, Aid.CONTINUED.value)  # it may have been studied
                game.resume()
            self._replace(game, keep_deal=game.is_over)
            self._should_save = not game.is_over
            return True

    def close(self) -> None:
        """Stop following games. Later ones are not saved."""
        with LOCK:
            self._leave()
            self._is_closed = True

    # The current game

    def set_in_sight(self, in_sight: bool) -> None:
        """The clock, of this game and later ones, stands while nobody can see the board."""
        with LOCK:
            self.is_in_sight = in_sight
            self.game.recorder.set_in_sight(self, in_sight)
            self.on_change()

    def save(self) -> None:
        """Save the game, if it has ended or a person is playing it, and has changed."""
        with LOCK:
            self._save(self.log)

    def result(self) -> Result | None:
        """What to tell the player, if the game is over."""
        log = self.log
        if not log.field.is_over:
            return None
        best = self.scorebook.best(log.header.level, log.header.deal)
        is_best = best is not None and best.id == log.header.id
        return Result(log, is_new_best=is_best and self._should_save and not log.aids)

    def _deal_for(self, level: Level) -> str:
        return self.chosen_deal or self.usual_deal(is_custom=level.name == "custom")

    def _game_for(self, what: Playable, id: str = "") -> Game:
        if isinstance(what, Game):
            return what
        if isinstance(what, BoardLike):
            return Game(what, clock=self.clock)
        if isinstance(what, Position):
            return Game.from_position(what, self.seed, clock=self.clock)
        level, seed = as_level(what), self.seed
        if seed is not None and self._games_dealt:
            seed = nth_seed(seed, self._games_dealt)
        log = Game(level, seed=seed, deal=self._deal_for(level)).recorder.log
        self._games_dealt += 1
        return game_of(log.with_header(log.header._replace(id=id or log.header.id)), self.clock)

    def _replace(self, game: Game, *, retries: bool = False, keep_deal: bool = False) -> None:
        with DelayedInterrupts():
            self._leave()
            self._adopt(game, keep_deal=keep_deal)
            self.restart_retries |= retries
        self.on_change()

    def _adopt(self, game: Game, *, keep_deal: bool) -> None:
        log = game.recorder.log
        self.game = game
        if game.deal not in (None, self.deal) and not keep_deal:
            self.chosen_deal = game.deal
        is_given = game.deal is None and log.header.source is not Source.RETRY
        self.restart_retries = is_given and game.level.crowded  # too dense to deal another
        self._should_save = not (log.first_ending or game.is_over or self._is_closed)
        self._saved: Log | None = None
        self._is_seed_checked = log.header.seed is None or log.header.source is not Source.DEAL
        if not self._is_closed:
            game.recorder.set_in_sight(self, self.is_in_sight)
            game.recorder.watchers.append(self._follow)
            self._check_seed_and_ending()

    def _leave(self) -> None:
        recorder = self.game.recorder
        if self._follow in recorder.watchers:
            recorder.watchers.remove(self._follow)
            self._save(recorder.log_until_now())
            self.scorebook.save_unsaved()
            recorder.set_in_sight(self, None)

    def _follow(self) -> None:
        with LOCK:
            self._check_seed_and_ending()
            self.on_change()

    def _check_seed_and_ending(self) -> None:
        if self.log.deal and not self._is_seed_checked:
            self._check_seed()
        if self.log.field.is_over:
            self._save(self.log)

    def _check_seed(self) -> None:
        """A seed is spent at the deal, since an abandoned game shows its board too."""
        with DelayedInterrupts():
            self._is_seed_checked = True
            if self.scorebook.read(lambda: self.scorebook.own.claim_seed(self.log)) is False:
                self.game.recorder.note(Kind.AID, Aid.SEED.value)

    def _save(self, log: Log) -> None:
        if not self._should_save or log is self._saved or not is_worth_saving(log):
            return
        with DelayedInterrupts():
            self._saved = log
            merged = self.scorebook.save(log)
        if merged is not log and merged.header.id == log.header.id:
            self.game.recorder.take(merged)  # another board has played this game too


def is_worth_saving(log: Log) -> bool:
    return bool(log.first_ending or (log.last_by_hand and log.deal))
