"""What the browser is told of a live game. Only `mines` holds anything that is still hidden."""

from hashlib import sha256

from ipymines.model.checks import MAX_SIDE
from ipymines.model.grid import Coord
from ipymines.model.level import CELLS_PER_MINE
from ipymines.model.words import duration, percent
from ipymines.play.dealing import DEALS
from ipymines.play.moves import Status
from ipymines.records.ledger import aids_of, ledger_of
from ipymines.session.ending import Ending
from ipymines.widget.game.advisor import Advisor
from ipymines.widget.game.session import OnShow, WidgetSession
from ipymines.widget.wire import (
    NAMED_LEVELS,
    Message,
    Snapshot,
    encode_mines,
    grid_state,
    level_state,
)

_BEST_TIMES = 5
_RECENT_MOVES = 200  # earlier ones travel with the layout, so that a long game's moves stay cheap


def setup_of(session: WidgetSession, controls: bool) -> Message:
    """What never changes: all that the browser needs to start games on its own."""
    records = sha256(bytes(session.scorebook.store.path)).hexdigest()[:16]
    return {
        "instant": session.instant,
        "seeded": session.seed is not None,
        "controls": controls,
        "records": records if session.instant else None,
        "levels": NAMED_LEVELS,
        "deals": list(DEALS),
        "maxSide": MAX_SIDE,
        "cellsPerMine": CELLS_PER_MINE,
    }


def snapshot_of(session: WidgetSession, advisor: Advisor) -> Snapshot:
    """The game, and what the records say beside it."""
    current, scorebook = session.current, session.scorebook
    state, shading, mines = game_snapshot(session, advisor)
    if current.replay:
        frame, shading, _ = current.replay.snapshot()
        state |= frame
    state |= {"scores": _scores(session), "held": list(scorebook.held)}
    trouble = scorebook.trouble if current.game.is_over or session.shows_stats else ""
    notice = "\n".join(filter(None, [current.notice, current.overlay_failure, trouble]))
    return Snapshot(state | {"notice": notice}, shading, mines)


def game_snapshot(session: WidgetSession, advisor: Advisor) -> Snapshot:
    """The game alone."""
    game = session.game
    with game.lock:  # another thread's move must not fall between these readings
        marks, shading, advice = advisor.advice()
        moves = game.moves if session.instant else ()
        cut = len(moves) // _RECENT_MOVES * _RECENT_MOVES if game.is_dealt else 0
        play = _play(session) | {"moves": moves[cut:], "advice": advice, "odds": advisor.shows_odds}
        layout = {
            "game": play["game"],
            "bits": _bits(session.current) if session.instant and game.is_dealt else None,
            "origin": game.origin and list(game.origin.rows),
            "moves": moves[:cut],
        }
        state = grid_state(game.field.shown, marks) | {"play": play}
        return Snapshot(state, shading, layout if game.is_dealt else {})


def _play(session: WidgetSession) -> Message:
    current, game = session.current, session.game
    return {
        "game": ledger_of(game).id,
        "number": current.number,
        "takeovers": session.takeovers,
        "changedBy": session.changed_by,
        "bot": current.has_bot,
        "level": level_state(game.level),
        "deal": session.deal,
        "ownDeal": game.deal,
        "instant": session.instant,
        "seeded": game.seed is not None,
        "status": game.status.value,
        "dealt": game.is_dealt,
        "start": _cell(game.start),
        "retryStart": _cell(game.retry_start),
        "restartRetries": current.restart_retries,
        "seconds": game.elapsed,
        "clicks": game.counts.clicks,
        "minesUndone": game.mines_undone,
        "aids": sorted(aids_of(game)),
        "paused": game.is_covered,
        "away": session.is_away,
        "flagMode": current.flag_mode,
        "stats": session.shows_stats,
        "canUndo": game.can_undo,
        "result": _result(current.ending) if current.ending and game.is_over else None,
    }


def _cell(cell: Coord | None) -> Message | None:
    return cell and {"row": cell[0], "col": cell[1]}


def _bits(current: OnShow) -> str:
    field = current.game.field
    if not current.layout or current.layout[0] != field.truth:
        current.layout = field.truth, encode_mines(field.shape, field.mines)
    return current.layout[1]


def _result(ending: Ending) -> Message:
    return {
        "remark": ending.remark,
        "newBest": ending.new_best,
        "figures": ending.pace + ending.thrift,
        "share": ending.share_text if ending.record.won else "",
    }


def _scores(session: WidgetSession) -> Message:
    """The records are read when they or the game's status have changed, not at every move."""
    current, scorebook, game = session.current, session.scorebook, session.game
    key = scorebook.revision, game.status is Status.READY, session.shows_stats
    if not current.scores or current.scores[0] != key:
        best, last = scorebook.best(game.level, session.deal), scorebook.last()
        offer = session.shelf.offer() if game.status is Status.READY else None
        current.scores = (
            key,
            {
                "best": best and best.seconds,
                "last": last
                and {"seconds": last.seconds, "won": last.won, "level": level_state(last.level)},
                "offer": offer and offer._asdict() | {"level": level_state(offer.level)},
                "stats": _statistics(session) if session.shows_stats else None,
            },
        )
    return current.scores[1]


def _statistics(session: WidgetSession) -> Message:
    level = session.game.level
    played, won, streak = session.scorebook.standing(level)
    return {
        "figures": [
            ["Played", f"{played:,}"],
            ["Win rate", f"{percent(won / played)}%" if played else "–"],
            ["Streak", f"{streak:,}"],
        ],
        "title": f"Best times on {level}, {session.deal} deal",
        "times": [
            [duration(best.seconds), f"{best.when.astimezone():%d %b %y}".lstrip("0")]
            for best in session.scorebook.fastest(level, session.deal, _BEST_TIMES).values()
        ],
    }
