"""The kernel's side of a board: what it does with each request, and what it sends back."""

from ipymines.model.checks import as_place
from ipymines.play.events import Aid, Kind
from ipymines.play.game import Game
from ipymines.session.hints import hint_for
from ipymines.session.session import Session
from ipymines.widget.game.page import game_page
from ipymines.widget.game.referee import Referee, Refused
from ipymines.widget.game.scores import ScoresSender
from ipymines.widget.game.shader import Shader, about
from ipymines.widget.game.snapshot import LogSender
from ipymines.widget.reviewer import Reviewer
from ipymines.widget.wire import Message, Snapshot, marks_state


class BoardServer:
    """Holds all that a board shows around the session's game."""

    def __init__(self, session: Session, *, instant: bool) -> None:
        self.shader, self.scores = Shader(), ScoresSender(session)
        self.flag_mode = False
        self.bots_game: Game | None = None
        self._session, self._instant = session, instant
        self._referee = Referee(session, instant=instant)
        self._sender = LogSender(instant=instant)
        self._reviewer: Reviewer | None = None

    def leave_game(self) -> None:
        self.flag_mode, self._reviewer = False, None
        self.shader.leave_game()

    def handle(self, request: Message, settings: Message) -> Message | None:
        """Carry out a request or raise `Refused`. Only a question has an answer."""
        session = self._session
        is_about_this_game = request.get("game") == session.log.header.id
        match request:
            case {"type": "play", "log": str(text), "after": int() | None as after}:
                self._referee.take_play(text, request["page"], after)
                if not is_about_this_game:
                    self.scores.forget()  # that game may now be the one to continue
            case {"type": "start"}:
                self._referee.start(request)
            case {"type": "set", "name": str(name), "on": bool(on)}:
                self._set(name, on)
            case {"type": "clear"} if session.scorebook.own is session.scorebook.ranked:
                session.scorebook.clear()
            case {"type": "hint"} if is_about_this_game and not session.game.is_over:
                return self._hint(request.get("cell"))
            case {"type": "verdict" | "note"} if is_about_this_game and session.game.is_over:
                return self._review(request)
            case {"type": "html"} if is_about_this_game and session.game.is_over:
                return {"html": game_page(session.game, session.chosen_deal, settings)}
            case _:
                raise Refused
        return None

    def snapshot(self) -> Snapshot:
        session, game = self._session, self._session.game
        shading = self.shader.shading(game)
        if "codes" in shading and session.log.deal:
            self._note_aid(Aid.ODDS)
        log, earlier = self._sender.split(session.log)
        state = log | {
            "seconds": game.elapsed,
            "chosenDeal": session.chosen_deal,
            "restartRetries": session.restart_retries,
            "flagMode": self.flag_mode,
            "odds": self.shader.shows_odds,
            "inSight": session.is_in_sight,
            "bot": self.bots_game is game,
            "unsaved": list(session.scorebook.unsaved),
            "overlayFailure": self.shader.failure,
        }
        return Snapshot(state, shading, earlier)

    def _set(self, name: str, on: bool) -> None:
        match name:
            case "flagMode":
                self.flag_mode = on
            case "odds":
                self.shader.switch_odds(on)
            case "inSight":
                self.scores.forget()  # another notebook may have been played meanwhile
                self._session.set_in_sight(on)
            case _:
                raise Refused
        self._session.on_change()

    def _hint(self, cell: object) -> Message:
        game = self._session.game
        try:
            cell = None if cell is None else as_place(cell, "cell", game.level.shape)
        except (TypeError, IndexError) as error:
            raise Refused from error
        text, marks, is_aid = hint_for(self._session.log, cell)
        if is_aid:
            self._note_aid(Aid.HINT)
        marked = marks_state(marks, game.level.cols)
        return {"text": text, "marks": marked, "isAid": is_aid, "about": about(game)}

    def _review(self, question: Message) -> Message:
        if not self._reviewer or self._reviewer.replay.log.field is not self._session.log.field:
            self._reviewer = Reviewer(self._session.game)
        if not (answer := self._reviewer.answer(question)):
            raise Refused
        return answer

    def _note_aid(self, aid: Aid) -> None:
        """A page logs the aids that it shows. Unless `instant`, Python does not rely on that."""
        if not self._instant and aid not in self._session.log.aids:
            self._session.game.recorder.note(Kind.AID, aid.value)
