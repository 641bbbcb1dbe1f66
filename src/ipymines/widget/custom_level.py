"""The panel's form for a level of one's own."""

from collections.abc import Callable
from html import escape

import ipywidgets

from ipymines.model.level import DEFAULT_LEVEL, LEVELS, Level, most_mines
from ipymines.model.words import as_sentence, counted
from ipymines.widget.kit import Kit, set_class


class CustomLevel:
    """Nothing is dealt until Start, so a half-typed level never costs the running game."""

    def __init__(self, kit: Kit, start: Callable[[Level], None]) -> None:
        self._start = start
        self._fields = [
            kit.make(ipywidgets.IntText, "ms-field", description=name)
            for name in ("Rows", "Columns", "Mines")
        ]
        for field in self._fields:
            kit.on_value(field, self._check)
        self._note = kit.text("ms-note")
        self.children = [*self._fields, kit.button("ms-primary", "Start", self._submit), self._note]

    def show(self, level: Level) -> None:
        if level.crowded:  # a given board's, which the form would greet with a refusal
            level = LEVELS[DEFAULT_LEVEL]
        for field, value in zip(self._fields, (*level.shape, level.mines), strict=True):
            field.value = value

    def _check(self) -> Level | None:
        """Say what fits, or why this level is refused."""
        try:
            level = Level(*(field.value for field in self._fields))
            note = f"At most {counted(most_mines(*level.shape), 'mine')} on a board this size."
        except ValueError as error:
            level, note = None, as_sentence(error)
        self._note.value = escape(note)
        set_class(self._note, "ms-refused", level is None)
        return level

    def _submit(self) -> None:
        if level := self._check():
            self._start(level)
