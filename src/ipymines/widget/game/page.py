"""A game as a page that needs no Python."""

from contextlib import closing

from ipymines.play.game import Game, game_of
from ipymines.play.log_json import to_json_without_seed
from ipymines.play.moves import Status
from ipymines.session.result import was_helped
from ipymines.session.scorebook import scorebook_of
from ipymines.session.session import Session
from ipymines.widget.game.snapshot import LogSender, setup_of
from ipymines.widget.page import page_of
from ipymines.widget.wire import Message, Snapshot


def game_page(game: Game, deal: str | None, settings: Message) -> str:
    """A dealt game's board afresh, or else the whole game. Nothing of the records goes in."""
    log = game.recorder.log
    first = game_of(log.retry()) if log.deal else game.level
    with closing(Session(first, scorebook_of(False), deal=deal)) as session:
        setup = setup_of(session, controls=not log.deal, instant=True) | {"isSavedPage": True}
        picture = session.game.draw().svg
        state, _ = LogSender(instant=True).split(session.log)
    state |= {"seconds": 0, "chosenDeal": deal, "restartRetries": bool(log.deal)}
    state |= {"flagMode": False, "odds": False, "bot": False}
    if game.status is Status.WON:
        setup |= {"win": to_json_without_seed(log), "wasAided": was_helped(log)}
    title = f"Minesweeper: {game.level}" if log.deal else "Minesweeper"
    return page_of(title, "game.js", Snapshot(state), {"_setup": setup, **settings}, picture)
