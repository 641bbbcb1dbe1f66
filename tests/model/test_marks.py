"""`marks=`, by which the user says what another program's marks mean."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from ipymines import Board, Position
from tests.model.strategies import boards, positions

SEEN = Position(["?F10", "??10"], 1)


@pytest.mark.parametrize(
    ("text", "marks"),
    [
        ("x*1.\nxx1.", {"x": "?", "*": "F", ".": "0"}),
        ("x*1.\nxx1.", {"x": "?", "*": "F"}),
        ("X*1.\nXX1.", {"x": "?", "*": "f"}),
        (".*1/\n..1/", {"/": 0, ".": "?", "*": "F"}),
        ("F?10\nFF10", {"F": "?", "?": "F"}),
        ("cC10\ncc10", {"c": "?", "C": "F"}),
        ("#P1 \n##1 ", {"#": "?", "P": "F", " ": "0"}),
        ("4x2x1\n F10\n  10", {" ": "?"}),
        (",F,1,0\n,,1,0", {"": "?"}),
        (",0,1,2,3\n0,#,F,1,\n1,#,#,1,", {"#": "?", " ": "0"}),
        ("10 11 1 0\n10 10 1 0", {10: "?", 11: "F"}),
        ("[[10.0, 11.0, 1.0, 0.0], [10.0, 10.0, 1.0, 0.0]]", {"10": "?", "11": "F"}),
        ("hidden flag 1 0\nhidden hidden 1 0", {"hidden": "?", "flag": "F"}),
        ("Turn 3\n   A B C D\n1  ~ P 1 0\n2  ~ ~ 1 0\nYour move.", {"~": "?", "P": "F"}),
    ],
)
def test_a_position_in_the_user_s_marks(tmp_path, text, marks):
    assert Position.from_text(text, 1, marks=marks) == SEEN
    (tmp_path / "a.txt").write_text(text)
    assert Position.load(tmp_path / "a.txt", 1, marks=marks) == SEEN


@pytest.mark.parametrize("separator", ["", ",", "\t"])
@pytest.mark.parametrize("rows", ["?F??/3?3?/??3?/3???", "????/2?3?/???F", "1?2??/?F???"])
def test_two_clues_among_empty_cells_are_no_size_line(rows, separator):
    text = "\n".join(map(separator.join, rows.split("/"))).replace("?", "" if separator else " ")
    assert Position.from_text(text, 5, marks={" ": "?"}).rows == tuple(rows.split("/"))


def test_a_crop_in_the_user_s_marks():
    found = Position.from_text("x*1.\nxx1.", within="easy", marks={"x": "?", "*": "F"})
    assert found == Position.from_text(str(SEEN), within="easy")


@pytest.mark.parametrize(
    ("values", "marks"),
    [
        (np.array([[10, 11, 1, 0], [10, 10, 1, 0]], float), {10: "?", 11: "F"}),
        ([[-1, 9, 1, 0], [-1, -1, 1, 0]], {9: "F"}),
        ([[None, "F", 1, 0], [None, None, 1, 0]], {None: "?"}),
        ([[np.nan, -1, 1, 0], [np.nan, np.nan, 1, 0]], {np.nan: "?", -1: "F"}),
        ([[-1, -2, 1, np.nan], [-1, -1, 1, 0]], {" ": "0"}),
    ],
)
def test_an_array_in_the_user_s_marks(values, marks):
    assert Position.from_array(values, 1, marks=marks) == SEEN


@pytest.mark.parametrize(
    ("rows", "marks"),
    [
        (["oxx", "xxo"], {"o": "*", "x": "."}),
        (["011", "110"], {0: "*", 1: "."}),
        (["Q21", "12Q"], {"Q": "*"}),
    ],
)
def test_a_layout_in_the_user_s_marks(tmp_path, rows, marks):
    (tmp_path / "a.txt").write_text("\n".join(rows))
    assert str(Board.from_text("\n".join(rows), marks=marks)) == "*..\n..*"
    assert str(Board.load(tmp_path / "a.txt", marks=marks)) == "*..\n..*"
    assert str(Board.from_array([list(row) for row in rows], marks=marks)) == "*..\n..*"


@given(positions(), boards(), st.permutations("?F*.xXmM#~/qé"))
def test_any_marks_read_back(position, board, shuffled):
    for value, ours, total in (position, "?F*", [position.mines]), (board, "*.", []):
        theirs = "".join(shuffled[: len(ours)])
        text = str(value).translate(str.maketrans(ours, theirs))
        text = f"{value.shape[1]}x{value.shape[0]}x{value.mines}\n{text}"
        marks = dict(zip(theirs, ours, strict=True))
        assert type(value).from_text(text, *total, marks=marks) == value


@pytest.mark.parametrize(
    "read",
    [
        lambda: Position(["x1"], 1),
        lambda: Position.from_text("?1\n?~", 1),
        lambda: Position.from_text("~1\n?1", 1),
        lambda: Position.from_text(".1x\n.11", 1),
        lambda: Position.from_text("..?\n.1.", 1),
        lambda: Position.from_text("[[10, 1]]", 1),
        lambda: Position.from_array([[10, 1]], 1),
        lambda: Position.from_array([[10, 11]], 1, marks={10: "?"}),
        lambda: Board.from_text("*.\n.~"),
        lambda: Board.from_text("oo\noo"),
        lambda: Board.from_text("0 1\n2 0"),
        lambda: Board.from_array([[0, 10]]),
        lambda: Board.from_array([[0, -1]]),
    ],
)
def test_an_unknown_or_doubtful_mark_is_pointed_to_marks(read):
    with pytest.raises(ValueError, match="marks="):
        read()


@pytest.mark.parametrize(
    ("rows", "marks", "stray"),
    [(["oxx", "xxo"], {"o": "*"}, "x"), (["o9"], {"o": "*"}, "9"), (["*--"], {"*": "."}, "-")],
)
def test_no_second_mark_is_guessed_to_be_the_mine_or_the_safe_cell(rows, marks, stray):
    message = rf"cell \(0, 1\) is '{stray}'.*marks="
    with pytest.raises(ValueError, match=message):
        Board.from_text("\n".join(rows), marks=marks)
    with pytest.raises(ValueError, match=message):
        Board.from_array([list(row) for row in rows], marks=marks)


@pytest.mark.parametrize(
    ("top", "marks", "faces"),
    [
        ("None None None", {None: "?"}, "???"),
        ("hidden hidden hidden", {"hidden": "?"}, "???"),
        ("flag hidden flag", {"hidden": "?", "flag": "F"}, "F?F"),
        ("P C P", {"C": "?", "P": "F"}, "F?F"),
        ("~ ^ %", {"~": "F", "^": "?", "%": "?"}, "F??"),
        ("9 9 9", {9: "?"}, "???"),
    ],
)
def test_a_top_row_of_unknown_marks_is_refused_until_they_are_given(top, marks, faces):
    text = f"{top}\n1 2 1\n0 0 0"
    with pytest.raises(ValueError, match=r"line 1.*marks="):
        Position.from_text(text, 2)
    assert Position.from_text(text, 2, marks=marks).rows == (faces, "121", "000")


@pytest.mark.parametrize("text", ["[ ][ ][ ]\n[1][1][1]", "[?] [?]\n[1] [1]", "[ ][ ][ ]\n1 1 1"])
def test_what_cannot_be_a_mark_is_not_pointed_to_marks(text):
    with pytest.raises(ValueError, match="take the square brackets") as refusal:
        Position.from_text(text, 1, marks={" ": "?"})
    assert "marks=" not in str(refusal.value)


def test_spaces_that_line_columns_up_are_not_read_as_the_user_s_blanks():
    marks = {" ": "0"}
    found = Position.from_text("?  1   \n?  2   \n?  1   ", 2, marks=marks)
    assert found.rows == ("?10", "?20", "?10")
    found = Position.from_text("    0  1  2\n 0  ?  1   \n 1  ?  1   ", 1, marks=marks)
    assert found.rows == ("?10", "?10")


@pytest.mark.parametrize(
    ("marks", "error", "message"),
    [
        ("x=?", TypeError, "must be a dict"),
        ({"x": "covered"}, ValueError, r"cannot mean 'covered'; use \? for a covered cell, F for"),
        ({"x": "."}, ValueError, "cannot mean"),
        ({",": "?"}, ValueError, "cannot be a mark"),
    ],
)
def test_bad_marks_are_refused(marks, error, message):
    with pytest.raises(error, match=message):
        Position.from_text("?1", 1, marks=marks)


def test_an_mbf_file_takes_no_marks(tmp_path):
    Board(2).save(tmp_path / "a.mbf")
    with pytest.raises(ValueError, match="no marks"):
        Board.load(tmp_path / "a.mbf", marks={"x": "*"})
