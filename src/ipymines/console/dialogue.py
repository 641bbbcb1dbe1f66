"""The console game: print the board, ask for a move, and so on to the end."""

import sys
import time
from contextlib import suppress
from typing import TextIO

from ipymines.console import grids
from ipymines.console.replies import HELP, Request, TypedMove, parse_reply
from ipymines.console.scores import last_time
from ipymines.console.terminal import Input, Terminal
from ipymines.model.board import cells_of
from ipymines.model.level import DEFAULT_LEVEL
from ipymines.model.position import COVERED, FLAG
from ipymines.model.words import as_sentence, duration
from ipymines.play.events import CONSOLE, PYTHON, Aid, Kind
from ipymines.play.game import Game
from ipymines.play.moves import Action
from ipymines.play.no_guess import DealFailed
from ipymines.play.stopwatch import Clock
from ipymines.session.hints import hint_for
from ipymines.session.result import Result
from ipymines.session.scorebook import scorebook_of
from ipymines.session.session import Playable, Session


def play(
    level: Playable = DEFAULT_LEVEL,
    *,
    seed: int | None = None,
    deal: str | None = None,
    input: Input | None = None,
    output: TextIO | None = None,
    clock: Clock = time.monotonic,
) -> Game:
    """Play in text until the game ends or the player leaves, and return the game.

    `input` is a function like the built-in one, or a script: a list of lines, a string or a
    text stream. `output` is a text stream. A finished game is saved in the records.
    """
    terminal = Terminal(input, output)
    session = Session(level, scorebook_of(None), seed=seed, deal=deal, clock=clock)
    is_script = not (input is None or input is sys.stdin or callable(input))
    with suppress(KeyboardInterrupt, BrokenPipeError):
        Dialogue(session, terminal, by_hand=not is_script).run()
    return session.game


class _Quit(Exception):
    """The player asked to leave."""


class Dialogue:
    """One game's questions and answers. The rules are the `Game`'s; this only reports them."""

    def __init__(self, session: Session, terminal: Terminal, *, by_hand: bool = True) -> None:
        self._session = session
        self._player = CONSOLE if by_hand else PYTHON
        self._terminal = terminal
        self._say = terminal.say

    @property
    def _game(self) -> Game:
        return self._session.game

    def run(self) -> None:
        try:
            self._greet()
            while (result := self._session.result()) is None:
                self._take_turn()
                self._session.save()
            self._conclude(result)
        except _Quit:
            pass
        except EOFError:
            self._say()  # end the prompt's line
        except KeyboardInterrupt:
            self._say()
            raise
        finally:
            self._session.close()

    # What the player is told

    def _greet(self) -> None:
        game, scorebook = self._game, self._session.scorebook
        best = scorebook.best(game.level, self._session.deal)
        self._say(f"Minesweeper: {game.level}, {f'{game.deal} deal' if game.deal else 'as given'}")
        self._say(f"Best time: {duration(best.seconds) if best else 'none yet'}")
        self._say(last_time(scorebook.last()))
        self._warn()
        if self._terminal.is_narrower_than(width := grids.width(game)):
            self._say(f"This board needs a window {width} characters wide.")
        self._say("Type help for the commands, or q to quit.")
        if not game.is_over:
            self._show()

    def _show(self) -> None:
        game = self._game
        self._say()
        grids.show(self._terminal, grids.in_play(game))
        self._say(f"Mines left: {game.mines_left}   Time: {duration(game.elapsed)}")
        if start := game.recorder.log.start_mark:
            self._say(f"Start at {start}, which is safe.")

    def _conclude(self, result: Result) -> None:
        record, board = result.summary, self._game.board
        self._say()
        grids.show(self._terminal, result.log.field.solution)
        if record.won:
            self._say(f"You win! {result.remark}".strip())
        else:
            fatal = next(place for place, cell in cells_of(board) if cell.live and cell.visited)
            self._say(f"You hit a mine at {fatal}. Game over.")
        self._say("   ".join([f"Time: {duration(record.seconds)}", *result.pace]))
        self._warn()
        self._say()
        again = f"To try this board again: ipymines --code {record.code}"
        self._say(result.share_text if record.won else again)

    def _warn(self) -> None:
        if trouble := self._session.scorebook.trouble:
            self._say(trouble)

    # What the player is asked

    def _take_turn(self) -> None:
        if self._game.paused:
            self._wait()
            return
        reply = parse_reply(self._terminal.ask("Enter a Row Number: "))
        if isinstance(reply, TypedMove) and reply.col is None:
            if not self._is_on_board("Row", reply.row, self._game.level.rows):
                return
            reply = self._ask_column(reply)
        match reply:
            case TypedMove(action, row, int(col)):
                self._move(action, row, col)
            case Request():
                self._carry_out(reply)
            case _:
                self._say("That is not a move: type a row number, a cell such as 3 4, or help.")

    def _ask_column(self, move: TypedMove) -> TypedMove | Request:
        while True:
            reply = parse_reply(self._terminal.ask("Enter a Column Number: "))
            if isinstance(reply, Request):
                return reply
            if reply is None or reply.action is not Action.REVEAL or reply.col is not None:
                self._say(f"That is not a column: type one number, for a cell in row {move.row}.")
            elif self._is_on_board("Column", number := reply.row, self._game.level.cols):
                return move._replace(col=number)

    def _is_on_board(self, axis: str, number: int, count: int) -> bool:
        if number not in range(count):
            self._say(f"{axis} {number} is off the board: choose from 0 to {count - 1}.")
        return number in range(count)

    def _wait(self) -> None:
        reply = self._terminal.ask("Paused. Press Enter to resume: ")
        request = parse_reply(reply)
        if not reply or request is Request.PAUSE:
            self._game.resume()
            self._show()
        elif request in (Request.HELP, Request.RESTART, Request.QUIT):
            self._carry_out(request)
        else:
            self._say("That must wait until the pause is over.")

    # What the player's answers do

    def _move(self, action: Action, row: int, col: int) -> None:
        game, before = self._game, self._game.position
        try:
            game.recorder.move(action, row, col, self._player)
        except (IndexError, DealFailed) as error:
            self._say(as_sentence(error))
            return
        if game.position == before:
            self._say(_why_nothing_happened(action, row, col, before[row, col]))
        elif not game.is_over:
            self._show()

    def _carry_out(self, request: Request) -> None:
        match request:
            case Request.HELP:
                self._say(HELP)
            case Request.HINT:
                self._say(self._hint())
            case Request.UNDO if not self._session.log.standing:
                self._say("There is no move to undo.")
            case Request.UNDO:
                self._game.undo()
                self._show()
            case Request.PAUSE:
                self._game.pause()
                self._show()
            case Request.RESTART:
                self._session.restart()
                self._show()
            case Request.QUIT:
                raise _Quit

    def _hint(self) -> str:
        try:
            hint = hint_for(self._session.log)
        except ValueError as error:  # a given board may have no safe cell
            return as_sentence(error)
        if hint.is_aid:
            self._game.recorder.note(Kind.AID, Aid.HINT.value)
        return hint.text


def _why_nothing_happened(action: Action, row: int, col: int, face: str) -> str:
    cell = row, col
    if action is Action.CHORD and face in (COVERED, FLAG):
        return f"{cell} is not open, and a chord needs an open number."
    if action is Action.CHORD and face == "0":
        return f"The blank at {cell} needs a cell left to reveal, and no flag around it."
    if action is Action.CHORD:
        return f"The {face} at {cell} needs that many flags around it, and a cell left to reveal."
    if face == FLAG:
        return f"{cell} is flagged; type f {row} {col} to take the flag off."
    return f"{cell} is already open."
