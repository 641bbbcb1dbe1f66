"""A session as a widget has it: with a game to continue, and all that a board shows around it."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import TYPE_CHECKING

from ipymines.model.position import Position
from ipymines.play.game import Game
from ipymines.records.ledger import ledger_of
from ipymines.records.record import record_of
from ipymines.records.store import Finished
from ipymines.session.documents import Document
from ipymines.session.session import LOCK, Current, Playable, Session
from ipymines.session.shelf import Shelf, has_news
from ipymines.widget.replay_player import ReplayPlayer
from ipymines.widget.throttle import Throttle
from ipymines.widget.wire import Advice, Message

if TYPE_CHECKING:
    from ipymines.solver.counting.odds import Odds


@dataclass(eq=False)
class OnShow(Current):
    """What a board adds to the current game. A pair holds a value, after what it holds for."""

    flag_mode: bool = False
    has_bot: bool = False
    notice: str = ""
    overlay_failure: str = ""
    replay: ReplayPlayer | None = None
    overlay: "Odds | None" = None
    hint: tuple[Position, Advice] | None = None
    shading: tuple[object, Advice] | None = None
    layout: tuple[bytes, str] | None = None
    scores: tuple[object, Message] | None = None


class WidgetSession(Session):
    """`on_change` follows every change. `on_behind` asks for a call of `shelve` soon."""

    kind_of_current = OnShow
    current: OnShow

    def __init__(
        self, first: Playable, *, seed: int | None, deal: str | None, instant: bool
    ) -> None:
        super().__init__(first, seed=seed, deal=deal)
        self.instant = instant
        self.on_change: Callable[[], None] = lambda: None
        self.on_behind: Callable[[], None] = lambda: None
        self.shows_stats = False
        self.takeovers = 0  # how often Python has started a game, or a bot
        self.acting_page = ""  # whose request is being carried out
        self.changed_by: str | None = None  # who last changed the game: a page, or else Python
        self.shelf = Shelf(self.scorebook.store)
        self._shelving = Throttle(self.shelve, lambda: self.on_behind())
        self._field = self.game.field

    def changed(self) -> None:
        if self.game.field is not self._field:
            self._field, self.changed_by = self.game.field, self.acting_page
        self.acting_page = ""  # an observer that goes on to change the game is Python
        if not self.game.is_over:
            self.current.replay = None
        self.on_change()
        if has_news(self.game):  # before the answer, on which a page drops its own copy
            self._shelving.request()

    def set_flag_mode(self, on: bool) -> None:
        with LOCK:
            self.current.flag_mode = on
            self.on_change()

    @contextmanager
    def lent_to_a_bot(self) -> Iterator[Game]:
        """The current game, in which the board takes no move meanwhile."""
        with LOCK:
            current = self.current
            current.has_bot, self.changed_by, self.takeovers = True, "", self.takeovers + 1
            self.on_change()
        try:
            yield current.game
        finally:
            current.has_bot = False

    # The game to continue

    def shelve(self) -> None:
        """Put the game on the shelf now, if that has fallen behind."""
        with LOCK:
            self._shelving.forgive()
            if has_news(self.game) and not self.is_closed:
                self.shelf.put(self.game)

    def make_way(self, *, abandon: bool, by_page: bool) -> None:
        self.takeovers += not by_page
        self._shelving.forgive()
        if abandon:
            self.shelf.drop(self.game)
        elif not self.is_closed:
            self.shelf.put(self.game, as_latest=True)
        if ledger_of(self.game).shelved and not self.game.is_over:
            self.scorebook.announce()

    def take_in(self, document: Document) -> None:
        """Save a game that a page played, or shelve it. If it has ended here, that copy stands."""
        if self.scorebook.has(document.id):
            return
        game = document.replayed()
        if document.ended:
            record = record_of(game, document.ended)
            self.scorebook.save(Finished(document.id, record, game.cleared))
        else:
            self.shelf.put(game, as_latest=True)
        self.scorebook.announce()

    def close(self) -> None:
        with LOCK:
            self.shelve()
            self.scorebook.readers.discard(self.on_change)
            super().close()
