"""What the records have to show beside a game: times, statistics and a game to continue."""

from ipymines.model.words import duration, percent
from ipymines.play.moves import Status
from ipymines.session.session import Session
from ipymines.widget.wire import Message

_BEST_TIMES = 5


class Scoreboard:
    """Reads the records when a game starts or ends, or it is told to, and at no other move."""

    def __init__(self, session: Session) -> None:
        self._session = session
        self.shows_stats = False
        self._read_for: object = None
        self._state: Message = {}

    def forget(self) -> None:
        self._read_for = None

    def state(self) -> Message:
        session = self._session
        if self._read_for != (key := (session.number, session.game.is_over, self.shows_stats)):
            self._read_for, self._state = key, self._read()
        return self._state

    def _read(self) -> Message:
        session = self._session
        best = session.scorebook.best(session.game.level, session.deal)
        last = session.scorebook.last()
        offer = session.shelf.offer() if session.game.status is Status.READY else None
        return {
            "best": best and duration(best.seconds),
            "last": last
            and [duration(last.seconds), f"{'won' if last.won else 'lost'} on {last.level}"],
            "offer": offer
            and {"id": offer.id, "level": str(offer.level), "seconds": offer.seconds},
            "stats": self._statistics() if self.shows_stats else None,
        }

    def _statistics(self) -> Message:
        session, level = self._session, self._session.game.level
        played, won, streak = session.scorebook.standing(level)
        return {
            "figures": {
                "Played": f"{played:,}",
                "Win rate": f"{percent(won / played)}%" if played else "–",
                "Streak": f"{streak:,}",
            },
            "title": f"Best times on {level}, {session.deal} deal",
            "times": [
                [duration(best.seconds), f"{best.when.astimezone():%d %b %y}".lstrip("0")]
                for best in session.scorebook.fastest(level, session.deal, _BEST_TIMES)
            ],
        }
