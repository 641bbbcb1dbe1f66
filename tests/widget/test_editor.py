"""The editor's Python side, as code and as a browser use it."""

import gc
import weakref

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ipymines import Game, Level, MinesweeperWidget, Position, PositionEditor, hint
from tests.widget.browser_stand_in import WIDGET_VIEW, ask, picture, shades, shown, trait

TWO_CLUES = Position(["?1?2?", "?????", "?????"], 4)


def paint(editor, face, *cells):
    return ask(editor, "paint", face=face, cells=[list(cell) for cell in cells])


def read(editor, text, within=None, corner=None):
    assert ask(editor, "read", text=text, within=within, corner=corner)
    return shown(editor)


@pytest.mark.parametrize(
    ("start", "rows", "mines"),
    [
        ("expert", ["?" * 30] * 16, 99),
        (Level(2, 3, 1), ["???"] * 2, 1),
        (TWO_CLUES, TWO_CLUES.rows, 4),
    ],
)
def test_it_starts_from_or_is_set_to_a_level_or_a_position(start, rows, mines):
    other = PositionEditor()
    other.position = start
    for editor in PositionEditor(start), other:
        assert editor.position == Position(rows, mines)
        assert (shown(editor)["faces"], shown(editor)["mines"]) == (list(rows), mines)


@pytest.mark.parametrize(
    ("value", "error", "words"),
    [
        ("nope", ValueError, "choose from"),
        ("?1\n??", ValueError, "Position.from_text"),
        (None, TypeError, "game.position"),
        (Position(["?"], 10**30), ValueError, "at most 65,025"),
    ],
)
def test_a_bad_position_is_refused(value, error, words):
    editor = PositionEditor(TWO_CLUES)
    with pytest.raises(error, match=words):
        PositionEditor(value)
    with pytest.raises(error, match=words):
        editor.position = value
    assert editor.position == TWO_CLUES


def test_observers_hear_of_each_change_once_and_their_errors_are_shown():
    editor, heard = PositionEditor(Position(["???"], 1)), []
    editor.observe(lambda change: heard.append((*change.old.rows, *change.new.rows)), "position")
    paint(editor, "1", (0, 0))
    paint(editor, "1", (0, 0))
    editor.position = editor.position
    editor.position = Position(["?1?"], 1)
    assert heard == [("???", "1??"), ("1??", "?1?")]
    editor.observe(lambda change: 1 / 0, "position")
    paint(editor, "F", (0, 0))
    assert "ZeroDivisionError" in shown(editor)["notice"]
    assert editor.position.rows == ("F1?",)


def test_odds_and_a_hint_follow_each_edit():
    editor = PositionEditor(Position(["?????"] * 3, 4))
    paint(editor, "1", (0, 1))
    paint(editor, "2", (0, 3))
    assert (shades(editor)[0], shown(editor)["advice"]) == ("14", hint(TWO_CLUES).reason)
    ask(editor, "resize", level=[3, 5, 2])
    assert shown(editor)["advice"] == hint(Position(TWO_CLUES.rows, 2)).reason
    assert "hint" in shown(editor)["marks"].values()


def test_a_question_about_a_cell_lasts_until_the_next_edit():
    editor = PositionEditor(TWO_CLUES)
    ask(editor, "hint", cell=[2, 2])
    assert shown(editor)["advice"] == hint(TWO_CLUES, (2, 2)).reason != hint(TWO_CLUES).reason
    assert shown(editor)["marks"]["12"] == "uncertain"
    paint(editor, "F", (2, 0))
    assert shown(editor)["advice"] == hint(editor.position).reason


def test_resizing_keeps_what_fits():
    editor = PositionEditor(TWO_CLUES)
    ask(editor, "resize", level=[4, 2, 1])
    assert editor.position == Position(["?1", "??", "??", "??"], 1)
    ask(editor, "resize", level=[1, 4, 0])
    assert editor.position == Position(["?1??"], 0)


@pytest.mark.parametrize(
    ("rows", "mines", "marks", "words"),
    [
        (["?4?"], 2, {"1": "fault"}, "No layout of mines fits the 4 at (0, 1)"),
        (["?1?"], 2, {}, "which board it is a crop of"),
        (["1F"], 1, {}, "won"),
        (["1*?"], 1, {}, "lost"),
        (["???"], 1, {}, "Pick a number"),
    ],
)
def test_a_position_with_no_hint_gets_a_plain_sentence(rows, mines, marks, words):
    state = shown(PositionEditor(Position(rows, mines)))
    assert (state["marks"], state["notice"]) == (marks, "")
    assert words in state["advice"]
    assert "from_text" not in state["advice"]


def test_a_position_that_is_too_complex_can_still_be_edited():
    lattice = Position(["?" * 61, "?2" * 30 + "?"] * 30 + ["?" * 61], 900)
    editor = PositionEditor(lattice)
    assert "too complex" in trait(editor)["advice"]
    ask(editor, "resize", level=[3, 3, 2])
    assert editor.position == Position(["???", "?2?", "???"], 2)
    assert shown(editor)["advice"] == hint(editor.position).reason


@settings(max_examples=150, deadline=None, derandomize=True)
@given(st.lists(st.text("????F*0112", min_size=3, max_size=3), min_size=1, max_size=3), st.data())
def test_whatever_is_typed_gets_an_answer(rows, data):
    editor = PositionEditor(Position(rows, data.draw(st.integers(0, 6))))
    assert shown(editor)["advice"]
    if shown(editor)["playable"]:
        assert Game.from_position(editor.position).position == editor.position
    elif editor.position.mines < 3 * len(rows):  # a board of nothing but mines is no game either
        with pytest.raises(ValueError, match=r"lost|won|layout|mine"):
            Game.from_position(editor.position)
    assert ask(editor, "hint", cell=[0, data.draw(st.integers(0, 2))])
    assert (bool(shown(editor)["advice"]), shown(editor)["notice"]) == (True, "")
    editor.close()


def test_text_brings_its_total_or_keeps_the_old_one_and_says_so():
    editor = PositionEditor("beginner")
    assert "still 10 mines" in read(editor, "?1\n??")["warning"]
    assert editor.position == Position(["?1", "??"], 10)
    assert read(editor, "3x1x1\n?1?")["warning"] == ""
    assert editor.position == Position(["?1?"], 1)


def test_a_crop_is_laid_on_its_level():
    editor = PositionEditor("beginner")
    read(editor, "?1\n?2", "expert", [3, 5])
    position = editor.position
    assert (position.shape, position.mines, position[3, 6], position[4, 6]) == (
        (16, 30),
        99,
        "1",
        "2",
    )


@pytest.mark.parametrize(
    "request_", [("",), ("hello",), ("?1", "expert", [16, 0]), ("?1", "nope"), ("1x1x999999\n?",)]
)
def test_text_that_cannot_be_read_is_explained_and_changes_nothing(request_):
    editor = PositionEditor(TWO_CLUES)
    assert read(editor, *request_)["refusal"].endswith(".")
    assert editor.position == TWO_CLUES
    assert read(editor, "3x1x1\n?1?")["refusal"] == ""


@pytest.mark.parametrize(
    ("kind", "fields"),
    [
        ("paint", {"cells": [[0, 0], [3, 0]], "face": "1"}),
        ("paint", {"cells": [[-1, 0]], "face": "1"}),
        ("paint", {"cells": [[0, 0.5]], "face": "1"}),
        ("paint", {"cells": [0], "face": "1"}),
        ("paint", {"cells": [[0, 0]], "face": "9"}),
        ("paint", {"cells": [[0, 0], [1, 0], [2, 0]], "face": "11"}),
        ("paint", {}),
        ("resize", {"level": [10**9, 3, 1]}),
        ("resize", {"level": [3, 3, -1]}),
        ("resize", {"level": [3, 3, 10**9]}),
        ("resize", {"level": [3, 3, True]}),
        ("set", {"faces": [], "mines": 1}),
        ("set", {"faces": ["??", "?"], "mines": 1}),
        ("set", {"faces": [1], "mines": 1}),
        ("read", {"text": 1, "within": None, "corner": None}),
        ("read", {"text": "?1", "within": 1, "corner": None}),
        ("hint", {"cell": [9, 9]}),
        ("reveal", {"row": 0, "col": 0}),
    ],
)
def test_a_malformed_message_changes_nothing(kind, fields):
    editor = PositionEditor(TWO_CLUES)
    assert not ask(editor, kind, **fields)
    assert editor.position == TWO_CLUES
    assert (shown(editor)["advice"], shown(editor)["notice"]) == (hint(TWO_CLUES).reason, "")


def test_one_can_play_on_from_it():
    assert MinesweeperWidget(PositionEditor(TWO_CLUES).position).game.position == TWO_CLUES


def test_a_saved_notebook_shows_its_picture():
    data, _ = PositionEditor(TWO_CLUES)._repr_mimebundle_()
    assert WIDGET_VIEW in data
    assert data["text/plain"].startswith("<PositionEditor 3x5 with 4 mines>")
    assert "Run this cell to edit" in picture(PositionEditor(TWO_CLUES))


def test_closing_leaves_nothing_behind():
    editor = PositionEditor(TWO_CLUES)
    paint(editor, "F", (0, 0))
    parts = [weakref.ref(part) for part in (editor, editor.layout)]
    editor.close()
    del editor
    gc.collect()
    assert [part() for part in parts] == [None, None]
