"""What a board shows from the records. It travels as a message, as traits end up in exports."""

from ipymines.model.level import Level
from ipymines.model.words import duration, percent
from ipymines.records.record import Summary
from ipymines.records.store import Listed, Standing
from ipymines.session.session import Session
from ipymines.widget.wire import Message, level_state

_BEST_TIMES = 5
_RECENT_GAMES = 20


class ScoresSender:
    """Reads the records when they or the game's result have changed, and not at every move."""

    def __init__(self, session: Session) -> None:
        self._session = session
        self._sent_for: object = None

    def forget(self) -> None:
        """The page may lack the scores, or the records may have changed."""
        self._sent_for = None

    def news(self) -> Message | None:
        """The scores, unless the page has them."""
        if self._key() == self._sent_for:
            return None
        scores = _scores(self._session)
        self._sent_for = self._key()
        return scores

    def _key(self) -> object:
        log = self._session.log
        ending = log.field.is_over and (log.last_move, log.aids)
        return log.header.id, ending, self._session.scorebook.trouble


def _scores(session: Session) -> Message:
    book, last = session.scorebook, session.scorebook.last()
    bests = book.read(book.ranked.bests) or {}
    offers = book.read(lambda: book.own.unfinished(2)) or []  # one may be on the board
    recent = book.read(lambda: book.own.recent(_RECENT_GAMES)) or []
    return {
        "bests": {_contest(best): best.seconds for best in bests.values()},
        "last": last and _listed(Listed(last.id, last.level, last.seconds, last.won)),
        "offers": list(map(_listed, offers)),
        "recent": list(map(_listed, recent)),
        "stats": _statistics(session, session.game.level),
        "mayClear": book.own is book.ranked,
        "result": _result(session),
        "trouble": book.trouble,
    }


def _contest(best: Summary) -> str:
    return f"{'x'.join(map(str, level_state(best.level)))}/{best.deal}"


def _listed(game: Listed) -> Message:
    return game._asdict() | {"level": level_state(game.level)}


def _statistics(session: Session, level: Level) -> Message:
    book = session.scorebook
    played, won, streak = book.read(lambda: book.own.standing(level)) or Standing()
    times = book.read(lambda: book.ranked.fastest(level, session.deal, _BEST_TIMES)) or {}
    return {
        "figures": [
            ["Played", f"{played:,}"],
            ["Win rate", f"{percent(won / played)}%" if played else "–"],
            ["Streak", f"{streak:,}"],
        ],
        "title": f"Best times on {level}, {session.deal} deal",
        "times": [
            [duration(best.seconds), f"{best.when.astimezone():%d %b %y}".lstrip("0")]
            for best in times.values()
        ],
    }


def _result(session: Session) -> Message | None:
    if not (result := session.result()):
        return None
    return {
        "ending": [result.log.header.id, result.log.last_move.when],
        "remark": result.remark,
        "isNewBest": result.is_new_best,
        "figures": result.figures,
        "share": result.share_text if result.summary.won else "",
    }
