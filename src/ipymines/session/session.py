"""A person's run of games: what the widget and the console have in common."""

import time
from dataclasses import dataclass
from datetime import UTC, datetime
from threading import RLock
from typing import TYPE_CHECKING

from ipymines.model.board import BoardLike
from ipymines.model.checks import as_seed
from ipymines.model.grid import Coord, centre
from ipymines.model.level import Level, as_level
from ipymines.model.position import Position
from ipymines.play.dealing import DEFAULT_DEAL, as_deal, nth_seed
from ipymines.play.game import Game
from ipymines.play.moves import Source, Status
from ipymines.play.stopwatch import Clock
from ipymines.records.ledger import Aid, ledger_of
from ipymines.records.record import record_of
from ipymines.records.store import Finished
from ipymines.session.ending import Ending
from ipymines.session.interrupts import HeldInterrupts
from ipymines.session.scorebook import open_scorebook

if TYPE_CHECKING:
    from ipymines.solver.explaining.hints import Hint

# JupyterLab can deliver clicks on a second thread while a cell runs. Sessions share games and
# records, and observers tie any widget to any other, so with a lock each they would deadlock.
LOCK = RLock()

TOO_COMPLEX = "This position is too complex to work out exactly. Play on."

Playable = str | Level | BoardLike | Position | Game


@dataclass(eq=False)
class Current:
    """What is known of the current game. The next game replaces it whole."""

    game: Game
    number: int
    restart_retries: bool  # as its board was given, and is too dense to deal
    ending: Ending | None = None
    moved_at: datetime | None = None  # of the move in hand, if it was made some time ago


class Session:
    """Deals one game after another, and saves each when it ends, whoever made the last move."""

    kind_of_current = Current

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
        self.clock = first.clock if isinstance(first, Game) else clock
        self.scorebook = open_scorebook()
        self.is_away = self.is_closed = False
        self._dealt = 0
        with LOCK:
            self._adopt(self._game_of(first, self.deal), 1)

    @property
    def game(self) -> Game:
        return self.current.game

    def changed(self) -> None:
        """For a subclass: called under `LOCK` after each change, once any ending is saved."""

    def make_way(self, *, abandon: bool, by_page: bool) -> None:
        """For a subclass: called before another game takes this one's place."""

    # One game after another. A browser's page that starts one gives its `id`.

    def begin(self, what: Playable, deal: str = "", id: str = "", *, abandon: bool = False) -> None:
        """Start a game: a given one, or one that is dealt on a level."""
        with LOCK:
            deal = deal or (what.deal if isinstance(what, Game) else None) or self.deal
            self._replace(self._game_of(what, deal), deal, id, abandon)

    def retry(self, deal: str = "", id: str = "") -> None:
        """Abandon a dealt game, and play its board again."""
        with LOCK:
            self._replace(self.game.again(), deal or self.deal, id, True, is_retry=True)

    def restart(self, deal: str = "") -> None:
        """Start another game of this level. Only a change of deal does not abandon this one."""
        with LOCK:
            if self.current.restart_retries:
                self.retry(deal)
            else:
                self.begin(self.game.level, deal, abandon=not deal)

    def close(self) -> None:
        """Stop following games. Later ones are not saved."""
        with LOCK:
            self._leave()
            self.is_closed = True

    # The current game

    def hint(self, cell: Coord | None = None) -> "Hint | None":
        """A hint, about `cell` if given, which makes the game aided. None means too complex."""
        from ipymines.solver.errors import TooComplex
        from ipymines.solver.explaining import hints  # slow to load

        game = self.game
        first = cell or game.start_mark or centre(game.level.shape)
        if promised := hints.promised_hint(first, game.start_mark, is_dealt=game.is_dealt):
            return promised  # it tells nothing about the board, so it is no aid
        try:
            found = hints.dealt_hint(game.position, cell)
        except TooComplex:
            return None
        self.add_aid(Aid.HINT)
        return found

    def add_aid(self, aid: Aid) -> None:
        """Hold something against the game's time."""
        with LOCK:
            ledger_of(self.game).aids.add(aid)
            self.changed()

    def set_away(self, away: bool) -> None:
        """Hold the clock, of this game and later ones, while nobody can see the board."""
        with LOCK:
            self.is_away = away
            self._report_presence()

    def catch_up(self) -> None:
        """Bring the records and the ending into line with the game."""
        current, ledger = self.current, ledger_of(self.game)
        with self.game.lock:
            if self.game.status is not Status.READY and not ledger.is_seed_checked:
                with HeldInterrupts():
                    self._check_seed()
            if not self.game.is_over:
                current.ending = None
            elif current.ending is None:
                with HeldInterrupts():
                    current.ending = self._finish()

    def _game_of(self, what: Playable, deal: str) -> Game:
        if isinstance(what, Game):
            return what
        if isinstance(what, BoardLike):
            return Game(what, clock=self.clock)
        if isinstance(what, Position):
            return Game.from_position(what, self.seed, clock=self.clock)
        seed = self.seed
        if seed is not None and self._dealt:
            seed = nth_seed(seed, self._dealt)
        game = Game(as_level(what), seed=seed, deal=deal, clock=self.clock)
        self._dealt += 1
        return game

    def _replace(
        self, game: Game, deal: str, id: str, abandon: bool, is_retry: bool = False
    ) -> None:
        old, ledger = self.current, ledger_of(game)
        with HeldInterrupts():
            self.make_way(abandon=abandon, by_page=bool(id))
            ledger.id, self.deal = id or ledger.id, deal
            self._leave()
            self._adopt(game, old.number + 1)
            self.current.restart_retries |= is_retry and old.restart_retries
        self.changed()

    def _adopt(self, game: Game, number: int) -> None:
        is_given = game.deal is None and Aid.RETRY not in ledger_of(game).aids
        self.current = self.kind_of_current(game, number, is_given and game.level.crowded)
        if not self.is_closed:
            self._report_presence()
            game.watchers.append(self._follow)
            self.catch_up()

    def _leave(self) -> None:
        if self._follow in self.game.watchers:
            self.catch_up()
            self.scorebook.save_held()
            self.game.watchers.remove(self._follow)
            away = ledger_of(self.game).away
            del away[id(self)]
            self.game.hold_clock(bool(away) and all(away.values()))

    def _report_presence(self) -> None:
        if not self.is_closed:
            away = ledger_of(self.game).away
            away[id(self)] = self.is_away
            self.game.hold_clock(all(away.values()))

    def _follow(self) -> None:
        with LOCK:
            revision = self.scorebook.revision
            self.catch_up()
            was_saved = self.scorebook.revision != revision
            self.changed()
            if was_saved:
                self.scorebook.announce()

    def _check_seed(self) -> None:
        """A seed is spent at the first reveal, since an abandoned game shows its board too."""
        game, ledger = self.game, ledger_of(self.game)
        ledger.is_seed_checked = True
        if game.seed is None or ledger.saved or game.source is Source.COPY:
            return
        if not self.scorebook.is_new_seed(game.level, game.seed):
            ledger.aids.add(Aid.SEED)

    def _finish(self) -> Ending:
        game, ledger = self.game, ledger_of(self.game)
        record = record_of(game, self.current.moved_at or datetime.now(UTC))
        if not ledger.saved and not self.is_closed:
            ledger.saved = self.scorebook.save(Finished(ledger.id, record, game.cleared))
        return Ending(record, ledger.saved, game.cleared)
