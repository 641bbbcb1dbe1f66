"""What the browser is told of a live game. Only `mines` holds anything that is still hidden."""

from ipymines.model.checks import MAX_SIDE
from ipymines.model.grid import Coord
from ipymines.model.level import CELLS_PER_MINE
from ipymines.play.dealing import DEALS
from ipymines.session.ending import Ending
from ipymines.widget.game.controller import BROWSER_DEALS, Controller
from ipymines.widget.wire import (
    NAMED_LEVELS,
    Message,
    Snapshot,
    encode_mines,
    grid_state,
    level_state,
)


def setup_of(controller: Controller, controls: bool) -> Message:
    """What never changes: all that the browser needs to start games on its own."""
    deals_ahead = controller.instant and controller.session.seed is None
    return {
        "instant": controller.instant,
        "controls": controls,
        "levels": NAMED_LEVELS,
        "deals": list(DEALS),
        "browserDeals": list(BROWSER_DEALS) if deals_ahead else [],
        "maxSide": MAX_SIDE,
        "cellsPerMine": CELLS_PER_MINE,
    }


class Snapshots:
    """Takes a controller's snapshots, encoding each layout once."""

    def __init__(self, controller: Controller) -> None:
        self._controller = controller
        self._mines: Message = {}
        self._warning = 0, ""

    def take(self) -> Snapshot:
        controller = self._controller
        session, game = controller.session, controller.game
        with game.lock:  # another thread's move must not fall between these readings
            session.catch_up()
            marks, shading, advice = controller.advisor.advice()
            grid = grid_state(game.field.shown, marks)
            play, mines = self._play() | {"advice": advice}, self._layout()
        scores = controller.scoreboard.state()
        if warning := session.scorebook.take_warning():
            self._warning = session.number, warning
        of_records = self._warning[1] if self._warning[0] == session.number else ""
        play["warning"] = controller.advisor.failure or of_records
        if controller.replay:
            grid, shading, _ = controller.replay.snapshot()
        notice = {"notice": controller.notice} if controller.notice else {}
        return Snapshot({**grid, **notice, "play": play, "scores": scores}, shading, mines)

    def _play(self) -> Message:
        controller = self._controller
        session, game = controller.session, controller.game
        return {
            "game": session.game_id,
            "number": session.number,
            "level": level_state(game.level),
            "deal": session.deal,
            "status": game.status.value,
            "dealt": game.is_dealt,
            "browserDeal": game.deal if controller.browser_may_deal else None,
            "start": _cell(game.start),
            "retryStart": _cell(game.retry_start),
            "restartRetries": session.restart_retries,
            "seconds": game.elapsed,
            "paused": game.is_covered,
            "away": session.is_away,
            "flagMode": controller.flag_mode,
            "odds": controller.advisor.shows_odds,
            "stats": controller.scoreboard.shows_stats,
            "canUndo": game.can_undo,
            "result": session.ending and _result(session.ending),
        }

    def _layout(self) -> Message:
        game, id = self._controller.game, self._controller.session.game_id
        if not game.is_dealt:
            return {}
        if self._mines.get("game") != id:
            instant = self._controller.instant
            self._mines = {
                "game": id,
                "bits": encode_mines(game.level.shape, game.field.mines) if instant else None,
                "origin": game.origin and list(game.origin.rows),
            }
        return self._mines


def _cell(cell: Coord | None) -> Message | None:
    return cell and {"row": cell[0], "col": cell[1]}


def _result(ending: Ending) -> Message:
    return {
        "remark": ending.remark,
        "newBest": ending.new_best,
        "figures": ending.pace + ending.thrift,
        "share": ending.share_text if ending.record.won else "",
    }
