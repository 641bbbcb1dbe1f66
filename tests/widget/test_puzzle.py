"""PuzzleWidget's Python side. tests/browser/test_puzzle.py has what the player sees."""

from itertools import repeat

import pandas as pd
import pytest

from ipymines import (
    Board,
    Game,
    ImpossiblePosition,
    MinesweeperWidget,
    Position,
    PuzzleWidget,
    Records,
    puzzles,
)
from tests.widget.browser_stand_in import ask, click, picture, shown

# (0, 1) is a mine, (0, 2) and (1, 2) are safe, and the last column is a coin flip.
ROW = Position(["1???", "11??"], 2)


def answer(widget, puzzle, row, col, seconds=1.5, **fields):
    return ask(widget, "answer", puzzle=puzzle, row=row, col=col, seconds=seconds, **fields)


def sheets(widget):
    return widget.get_state("_setup")["_setup"]["puzzles"]


def test_any_provably_safe_cell_is_right_and_nothing_is_recorded():
    widget, heard = PuzzleWidget([ROW] * 4), []
    widget.observe(lambda change: heard.append((len(change.old), len(change.new))), "answers")
    cells = [(0, 2), (1, 2), (0, 3), (0, 1)]
    for number, cell in enumerate(cells):
        assert answer(widget, number, *cell, seconds=number)
    table = pd.DataFrame(widget.answers)
    assert table.to_dict("list") == {
        "position": [ROW] * 4,
        "cell": cells,
        "correct": [True, True, False, False],
        "seconds": [0, 1, 2, 3],
    }
    assert heard == [(0, 1), (1, 2), (2, 3), (3, 4)]
    assert Records().history().empty


def test_a_puzzle_takes_one_answer_in_its_turn():
    widget = PuzzleWidget([ROW, ROW])
    assert not answer(widget, 1, 0, 2)
    assert not answer(widget, 0, 0, 0)  # an open cell
    assert not answer(widget, 0, 0, 2, seconds=-1)
    assert answer(widget, 0, 0, 3)
    assert not answer(widget, 0, 0, 2, page="another window")
    assert answer(widget, 1, 0, 2)
    assert not answer(widget, 2, 0, 2)
    assert [each.correct for each in widget.answers] == [False, True]
    assert [each["col"] for each in shown(widget)["answers"]] == [3, 2]


def test_a_topic_gives_its_puzzles_and_a_seed_repeats_them():
    widget = PuzzleWidget("1-2-1", seed=4)
    expected = [list(position.rows) for position in puzzles("1-2-1", seed=4)]
    assert [sheet["faces"] for sheet in sheets(widget)] == expected
    assert repr(widget) == "<PuzzleWidget with 10 puzzles>"
    assert "Run this cell to solve" in picture(widget)


def test_only_flags_on_certain_mines_are_shown():
    flagged = Position(["1FFF", "11??"], 2)
    widget = PuzzleWidget(flagged)
    assert sheets(widget)[0]["faces"] == ["1F??", "11??"]
    answer(widget, 0, 0, 2)
    assert widget.answers == [(flagged, (0, 2), True, 1.5)]


def test_mistakes_are_your_own_or_a_kind_word(capsys, tmp_path):
    widget = PuzzleWidget("Mistakes")
    assert widget.get_state("_setup")["_setup"]["note"].startswith("No mistakes to practise")
    assert (widget.answers, capsys.readouterr().out) == ([], "")
    assert "Nothing to solve" in picture(widget)
    with pytest.raises(ValueError, match="no mistakes to make a handout of"):
        widget.save_html(tmp_path / "none.html")

    game = MinesweeperWidget(Board.from_text(".*..\n...*"))
    for cell in (0, 0), (1, 0), (1, 1), (0, 1):
        click(game, *cell)
    assert sheets(PuzzleWidget("mistakes"))[0]["faces"] == list(ROW.rows)


def test_of_your_mistakes_it_takes_as_many_as_fit(monkeypatch):
    monkeypatch.setattr("ipymines.widget.puzzle._MOST_CELLS", 12)
    for layout in "*....", "*.....", "*......":
        game = MinesweeperWidget(Board.from_text(layout))
        click(game, 0, 1)
        click(game, 0, 0)
    assert [sheet["faces"] for sheet in sheets(PuzzleWidget("mistakes"))] == [["?1?????"]]


def test_a_handout_starts_unanswered(tmp_path):
    widget = PuzzleWidget(ROW)
    widget.save_html(tmp_path / "before.html")
    answer(widget, 0, 0, 2)
    widget.save_html(tmp_path / "after.html")
    assert (tmp_path / "after.html").read_bytes() == (tmp_path / "before.html").read_bytes()


@pytest.mark.parametrize(
    ("given", "error", "words"),
    [
        ([ROW, Position(["?1?"], 1)], ValueError, r"positions\[1\].* no cell is sure to be safe"),
        (Position(["1F"], 1), ValueError, "is won"),
        (Position(["1*??"], 2), ValueError, "is lost"),
        ([Position(["3??"], 1)], ImpossiblePosition, r"positions\[0\].* the 3 at \(0, 0\)"),
        ([], ValueError, "is empty"),
        (repeat(ROW), ValueError, "at most 100 puzzles"),
        ([Position(["?" * 255] * 255, 1)] * 100, ValueError, r"100,000 cells.*positions\[:1\]"),
        ("1-3-1", ValueError, "no topic '1-3-1'; choose from"),
        ("1??\n11?", ValueError, "Position.from_text"),
        ([ROW, "1??"], TypeError, r"positions\[1\] must be a Position"),
        (Game(), TypeError, "list of Positions, not Game"),
    ],
)
def test_bad_input_names_its_cause(given, error, words):
    with pytest.raises(error, match=words):
        PuzzleWidget(given)


def test_a_seed_is_only_for_a_topic():
    with pytest.raises(ValueError, match="with positions, leave it out"):
        PuzzleWidget([ROW], seed=1)
