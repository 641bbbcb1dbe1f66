"""The panel's times, and the fold-out of the player's own statistics."""

from html import escape

import ipywidgets

from ipymines.model.words import duration, percent
from ipymines.records.record import Summary
from ipymines.session.session import Session
from ipymines.widget.kit import Kit

_BEST_TIMES = 5


class Scoreboard:
    def __init__(self, session: Session, kit: Kit) -> None:
        self._session = session
        self._kit = kit
        self._times = kit.text("ms-times")
        self._toggle = kit.make(ipywidgets.ToggleButton, "ms-button ms-fold", description="Stats")
        kit.on_value(self._toggle, self._fold)
        self.row = kit.row("ms-scores", self._times, self._toggle)
        self.fold_out = kit.row("ms-stats")
        self._figures: ipywidgets.HTML | None = None
        self._shown: object = None

    def refresh(self) -> None:
        """Read the records when a game starts or ends, and at no other move."""
        session = self._session
        shown = session.number, session.game.is_over
        if shown == self._shown:
            return
        self._shown = shown
        best, last = (
            session.scorebook.best(session.game.level, session.deal),
            session.scorebook.last(),
        )
        result = "" if last is None else ", won" if last.won else ", lost"
        self._times.value = (
            f"<span>Best <b>{_time(best)}</b></span> <span>Last <b>{_time(last)}</b>{result}</span>"
        )
        if self._figures and self._toggle.value:
            self._figures.value = self._statistics()

    def _fold(self) -> None:
        if self._figures is None:  # built on first use, to keep the first render quick
            kit = self._kit
            self._figures = kit.text("ms-figures")
            self._ask = [kit.button("ms-quiet", "Clear records…", self._confirm)]
            question = kit.text("ms-note")
            question.value = "Delete every saved game, on every level?"
            keep = kit.button("", "Cancel", self._fold)
            self._answers = [question, keep, kit.button("ms-danger", "Delete", self._clear)]
        self.fold_out.children = [self._figures, *self._ask] if self._toggle.value else []
        self._shown = None

    def _confirm(self) -> None:
        self.fold_out.children = [self._figures, *self._answers]

    def _clear(self) -> None:
        self._fold()
        self._session.scorebook.clear()

    def _statistics(self) -> str:
        level, deal, scorebook = (
            self._session.game.level,
            self._session.deal,
            self._session.scorebook,
        )
        played, won, streak = scorebook.standing(level)
        rate = f"{percent(won / played)}%" if played else "–"
        figures = {"Played": f"{played:,}", "Win rate": rate, "Streak": f"{streak:,}"}
        tiles = "".join(f"<div><dt>{k}</dt><dd>{escape(v)}</dd></div>" for k, v in figures.items())
        times = [
            f"<li><b>{_time(record)}</b> <span>{record.when.astimezone():%d %b %Y}</span></li>"
            for record in scorebook.fastest(level, deal, _BEST_TIMES)
        ]
        times += ["<li>–</li>"] * (_BEST_TIMES - len(times))  # so a new one never moves the board
        title = escape(f"Best times on {level}, {deal} deal")
        return f"<dl>{tiles}</dl><p>{title}</p><ol>{''.join(times)}</ol>"


def _time(record: Summary | None) -> str:
    return duration(record.seconds) if record else "–"
