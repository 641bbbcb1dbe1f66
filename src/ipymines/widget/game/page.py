"""A game as a page that needs no Python."""

from contextlib import closing

from ipymines.play.game import Game
from ipymines.play.moves import Status
from ipymines.records.ledger import aids_of
from ipymines.widget.game.advisor import Advisor
from ipymines.widget.game.session import WidgetSession
from ipymines.widget.game.snapshot import game_snapshot, setup_of
from ipymines.widget.page import page_of
from ipymines.widget.wire import Message


def game_page(game: Game, deal: str, settings: Message) -> str:
    """A dealt game's board afresh, or else the whole game. Nothing of the records goes in."""
    first = game.again() if game.is_dealt else game.level
    with closing(WidgetSession(first, seed=None, deal=deal, instant=True)) as session:
        session.current.restart_retries = game.is_dealt
        setup = setup_of(session, controls=not game.is_dealt) | {"records": None}
        snapshot = game_snapshot(session, Advisor(session))
    if game.status is Status.WON:
        setup |= {"toBeat": game.elapsed, "wasAided": any(aid.is_help for aid in aids_of(game))}
    title = f"Minesweeper: {game.level}" if game.is_dealt else "Minesweeper"
    return page_of(title, "game.js", snapshot, {"_setup": setup, **settings})
