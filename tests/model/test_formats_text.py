"""Layouts and positions as people type, print and export them."""

import io
import json
import textwrap
from pprint import pformat

import numpy as np
import pandas as pd
import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from ipymines import Board, Game, Position
from ipymines.console import print_board, print_board_during_game
from tests.model.strategies import boards, mask_of, positions

LAYOUT = "*...\n..*.\n...."
MASK = np.array([[1, 0, 0, 0], [0, 0, 1, 0], [0, 0, 0, 0]])
RULED = """\
    0   1   2   3
  +---+---+---+---+
0 | * | 2 | 1 | 1 |
  +---+---+---+---+
1 | 1 | 2 | * | 1 |
  +---+---+---+---+
2 | 0 | 1 | 1 | 1 |
  +---+---+---+---+
"""


def written(write, *values, to="output", **options):
    stream = io.StringIO()
    write(*values, **{to: stream}, **options)
    return stream.getvalue()


@pytest.mark.parametrize(
    "text",
    [
        "x---\n__M_\n....",
        "9211\n12X1\n0111",
        "*2.1\n1.m-\n0_1.",
        "1000\n0010\n0000",
        "\ufeff*...\r\n..*.\r\n....\r\n\x1a",
        "*...\r..*.\r....",
        "*...\r\r\n..*.\r\r\n....\r\r\n",
        "\n\n    *...\n    ..*.\n    ....\n    ",
        "*...\n\t\t..*.\n\t\t....",
        "* . . .\n. . * .\n. . . .",
        "*\t.\t.\t.\n.\t.\t*\t.\n.\t.\t.\t.",
        "*, ., ., .\n., ., *, .\n., ., ., .",
        "*;.;.;.;\n.;.;*;.;\n.;.;.;.;\n;;;;",
        '"1","0","0","0"\n"0","0","1","0"\n"0","0","0","0"',
        "sep=;\n1,0;0,0;0,0;0,0\n0,0;0,0;1,00;0,0\n0,0;0,0;0,0;0,0",
        "TRUE,FALSE,FALSE,FALSE\nFALSE,FALSE,TRUE,FALSE\nFALSE,FALSE,FALSE,FALSE",
        "WAHR;FALSCH;FALSCH;FALSCH\nFALSCH;FALSCH;WAHR;FALSCH\nFALSCH;FALSCH;FALSCH;FALSCH",
        "10E-01 0e-01 -0. 0\n0 0 1.0 0\n0 0 0 0",
        "My board,,,,\n,,,,\n,1,0,0,0\n,0,0,1,0\n,0,0,0,0",
        "a,b,c,d\n1,0,0,0\n0,0,1,0\n0,0,0,0",
        ",a,b,c,d\n0,1,0,0,0\n1,0,0,1,0\n2,0,0,0,0",
        "row,1,2,3,4\n1,*,.,.,.\n2,.,.,*,.\n3,.,.,.,.",
        "*…\n..*.\n….",
        "１０００\n００１０\n００００",
        f"```\n{LAYOUT}\n```",
        f"4x3x2\n{LAYOUT}",
        f"4x3x2\nMy board\n{LAYOUT}",
        f"4x3x2\n{MASK}",
        '"*..."\n"..*."\n"...."',
        RULED,
        f"$ ipymines board\n{RULED}You hit a mine at (0, 0). Game over.",
        RULED.replace("*", "\x1b[1;97;41m*\x1b[0m"),
        "\n".join(f"{line[2:]} {line[0]}" for line in RULED.splitlines()),
    ],
)
def test_each_spelling_gives_the_same_board(text):
    assert str(Board.from_text(text)) == LAYOUT


@pytest.mark.parametrize(
    "title",
    ["Easy", "My board", "Board 12", "# saved 2024-01-05", "Level 1, try 2", "Größe\n=========\n"],
)
@pytest.mark.parametrize("grid", [LAYOUT, "1,0,0,0\n0,0,1,0\n0,0,0,0", str(MASK), RULED])
def test_a_title_is_skipped(title, grid):
    assert str(Board.from_text(f"{title}\n{grid}")) == LAYOUT


@pytest.mark.parametrize("grid", [str(MASK), RULED])
def test_any_line_is_a_title_above_brackets_or_rules(grid):
    assert str(Board.from_text(f"#1\n{grid}")) == LAYOUT


def test_a_dash_and_a_clue_run_together_are_not_minus_one():
    assert str(Board.from_text("-1\n1*")) == "..\n.*"


@pytest.mark.parametrize("title", ["Ann", "Game 1 of game 2", "=== My board ===", "My first board"])
@pytest.mark.parametrize("grid", ["*..\n..*", "* . .\n. . *"])
def test_a_title_as_wide_as_the_grid_is_skipped(title, grid):
    assert str(Board.from_text(f"{title}\n{grid}")) == "*..\n..*"


def test_an_indented_title_is_no_header():
    assert str(Board.from_text("  My board\n0 0 1\n1 0 0")) == "..*\n*.."


@pytest.mark.parametrize(
    "line", ["*.o.", "oooo", "####", "..", "a?bc", "*oab", "*... mine", "Top: *..."]
)
def test_a_title_that_could_be_a_row_is_refused(line):
    with pytest.raises(ValueError, match="line 1"):
        Board.from_text(f"{line}\n{LAYOUT}")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (" \n", "no grid"),
        (",,\n,,", "no grid"),
        ("*'\n**", 'is "\'"'),
        ("*..\n..\n...", "line 2: row 1 has 2 cells, but most have 3"),
        ("*..\n.o.\n...", r"line 2: cell \(1, 1\) is 'o'"),
        ("?1\n?1", r"line 1: cell \(0, 0\) is '\?'"),
        ("*2\n..", r"cell \(0, 1\) is '2', which does not fit"),
        ("0 1\n2 0", "is '2', which does not fit.*only 1 and 0"),
        ("0 0\n0 0.5", r"cell \(1, 1\) is '0.5'"),
        ("0,NaN,0\n0,0,1", r"line 1: cell \(0, 1\) is 'nan'"),
        ("safe safe safe\n0 1 1\n0 1 *", "line 1 could be a title or a row.*marks="),
        ("left mid right\n* . .\n. . *", "line 1 could be a title or a row"),
        ("mine,,\n,,\n,,mine", "no grid here.*marks="),
        ("M,,\nRow two,,\n,,M", r"line 2: cell \(1, 0\) is 'row two'"),
        (",mine,\n,,", "line 1: cell .* is 'mine'"),
        ("0,0,0\n0,,1", r"cell \(1, 1\) is empty"),
        ("*.\n..\n\n.*\n..", "line 3 is empty"),
        ("Board\n-----\n*....\n.....", "line 2 could be an underline"),
        ("9x9\n*..\n...", "line 1 promises 9 rows"),
        ("5x5x1\n*....\n.....", "promises 5 rows of 5 cells, but the grid has 2 rows"),
        (f"4x3x5\n{LAYOUT}", "gives 5 mines, not 2"),
        (str(MASK)[:-1], "cut short"),
        (f"{MASK}\n{MASK}", "more after it"),
        (str(np.zeros((40, 40), int)), "savetxt"),
        (RULED + RULED, "line 9"),
        (RULED.split("\n", 3)[3], "does not fit"),
        (RULED.split("\n", 2)[2], "line 1: the grid is cut short"),
        ("*\n" + " \n" * 300, "1 to 255 rows"),
        ("." * 256, "1 to 255 columns"),
        (".\n" * 1000, "1 to 255 rows"),
        (".\n" * 256, "1 to 255 rows"),
    ],
    ids=lambda value: value[:20],
)
def test_a_broken_layout_is_refused_with_its_place_and_cause(text, message):
    with pytest.raises(ValueError, match=message):
        Board.from_text(text)


def test_a_cut_ruled_grid_is_refused_unless_it_ends_on_a_whole_rule():
    for end in range(len(RULED)):
        if "+" in RULED[:end] and not RULED[:end].rstrip().endswith("+---+---+---+---+"):
            with pytest.raises(ValueError, match=r"line|no grid|clue"):
                Board.from_text(RULED[:end])


@pytest.mark.parametrize("text", ["1x2x1", "1 x 2 x 1", "1x2x1\n11211", "11211\n1x2x1"])
def test_a_row_that_looks_like_a_size_line_is_a_row(text):
    assert ".*.*." in str(Board.from_text(text))


@given(boards(), st.sampled_from([int, bool, float, np.uint8]))
def test_a_board_reads_back_however_it_is_written(board, dtype):
    assume(set(str(board).split()) != {"*"})  # beside one column of mines, padding may be cells
    mask = mask_of(board).astype(dtype)
    frame = pd.DataFrame(mask)
    for text in [
        str(board),
        repr(board),
        written(print_board, board),
        str(mask),
        repr(mask),
        str(mask.tolist()),
        written(np.savetxt, to="fname", X=mask),
        written(np.savetxt, to="fname", X=mask, fmt="%d", delimiter=",", header="my board"),
        frame.to_csv(),
        frame.to_csv(header=False, index=False),
        frame.to_csv(sep=";", decimal="," if board.shape[1] > 1 else "."),
        frame.to_string(),
    ]:
        assert Board.from_text(text) == board, text
    assert Board.from_array(mask) == Board.from_array(frame) == board


@pytest.mark.parametrize("without", ["header", "index"])
def test_labels_on_one_side_are_dropped_where_they_cannot_be_clues(without):
    frame = pd.DataFrame(np.eye(4, dtype=int))
    assert Board.from_text(frame.to_csv(**{without: False})) == Board.from_array(frame)


def test_the_largest_board_reads_back():
    board = Board(255)
    board.setup_live_neighbors(seed=1)
    assert Board.from_text(written(print_board, board)) == board
    assert Board.from_text(written(np.savetxt, to="fname", X=mask_of(board))) == board


@pytest.mark.parametrize("values", [[[9, 1], [1, 1]], [[-1, 1], [1, 1]], [["*", "."], [".", "."]]])
def test_an_array_may_hold_clues_or_symbols(values):
    assert str(Board.from_array(values)) == "*.\n.."


@pytest.mark.parametrize("sheet", ["M,,\n,,\n,,M", "1,,\n,,\n,,1", "*,1,\n1,2,1\n,1,*"])
def test_a_sheet_with_empty_cells_reads_the_same_through_pandas(sheet):
    frame = pd.read_csv(io.StringIO(sheet), header=None)
    for values in frame, frame.convert_dtypes(), frame.replace({np.nan: None}):
        assert str(Board.from_array(values)) == str(Board.from_text(sheet)) == "*..\n...\n..*"


@pytest.mark.parametrize(
    ("values", "message"),
    [
        ([0, 1], r"shape \(2,\)"),
        ([[0, 1], [0]], "same length"),
        ([[]], "1 to 255 columns"),
        ([[0, np.nan]], r"cell \(0, 1\) is 'nan'"),
        ([[np.nan, np.nan]], r"cell \(0, 0\) is 'nan'"),
        ([[0, -2]], r"cell \(0, 1\) is '-2'"),
        ([[0, None]], r"cell \(0, 1\) is 'none'"),
        ([[0, 2]], r"cell \(0, 1\) is '2', which does not fit"),
        (np.zeros((256, 1)), "1 to 255 rows"),
    ],
)
def test_a_bad_array_is_refused(values, message):
    with pytest.raises(ValueError, match=message):
        Board.from_array(values)


@pytest.mark.parametrize("rows", [["0?"], ["??", "??"], ["3??", "???", "???"], ["01??", "01??"]])
def test_a_position_s_array_is_not_taken_for_a_layout(rows):
    with pytest.raises(ValueError, match=r"could be a mine or .* covered.*Position\.from_array"):
        Board.from_array(Position(rows, 1).to_array())


@given(boards(), st.data())
def test_a_position_s_array_is_read_as_a_layout_only_if_it_proves_every_mine(board, data):
    game, safe = Game(board), np.argwhere(~mask_of(board)).tolist()
    for cell in data.draw(st.lists(st.sampled_from(safe))) if safe else []:
        if not game.is_over:
            game.reveal(*cell)
    try:
        found = Board.from_array(game.position.to_array())
    except ValueError:
        return
    assert found == board


@pytest.mark.parametrize("write", [list, tuple, repr, json.dumps, pformat])
def test_a_list_of_rows_is_read_as_it_is_or_as_text(write):
    assert Position.from_text(write(("1??", "11?")), 1).rows == ("1??", "11?")
    assert Position.from_text(write([" 1?", " 1?"]), 1).rows == ("01?", "01?")
    assert str(Board.from_text(write(["* . .", ". . *"]))) == "*..\n..*"
    assert str(Board.from_text(write(["*  *"]))) == "*..*"


def test_from_array_takes_a_list_of_rows():
    assert Position.from_array(["1#", "11"], 1).rows == ("1?", "11")
    assert str(Board.from_array(["ox\n", "xx\n"], marks={"o": "*", "x": "."})) == "*.\n.."


def test_the_wrong_type_is_pointed_to_the_right_reader():
    with pytest.raises(TypeError, match="load"):
        Board.from_text(b"*.")
    with pytest.raises(TypeError, match="from_text"):
        Board.from_array("*.")
    with pytest.raises(TypeError, match="from_position"):
        Board.from_array(Position(["??"], 1))


@given(positions())
def test_a_position_reads_back_however_it_is_written(position):
    assert Position.from_text(repr(position)) == position
    assume("?" in str(position))  # or else a * or a ruled grid's blank may be a covered cell
    for text in [
        str(position),
        textwrap.indent(str(position).replace("?", "h"), "    "),
        written(print_board_during_game, position) + "Mines left: 3   Time: 1.00 s",
    ]:
        assert Position.from_text(text, position.mines) == position


@pytest.mark.parametrize(
    ("text", "mines", "message"),
    [
        ("?1\n?1", None, "number of mines is missing"),
        ("2x2x1\nH1\nH1", 2, "gives 1 mine, not 2"),
        ("2x3x1\nH1\nH1", None, "promises 3 rows"),
        ("300x2x1\nH1\nH1", None, "promises 2 rows of 300 cells"),
        ("?1\n?.", 1, r"line 2: cell \(1, 1\) is '\.'"),
        ("?,1,0\n?,,0", 1, r"cell \(1, 1\) is empty"),
        ("2x2x1\n?,about 1\n?,1", None, "line 2: cell .* is 'about 1'"),
        ("?1\n?1", -1, "at least 0"),
    ],
)
def test_a_broken_position_is_refused(text, mines, message):
    with pytest.raises(ValueError, match=message):
        Position.from_text(text, mines)


PIECES = [*'01239*x.-?H ,;\t\n\n\n"|[]', "[[", "]]", "+---+", "1.0", "1e999", "2x2x1", "Title", "#"]


@given(st.one_of(st.text(), st.lists(st.sampled_from(PIECES), max_size=30).map("".join)))
@pytest.mark.parametrize("read", [Board.from_text, lambda text: Position.from_text(text, 1)])
def test_any_text_is_read_or_refused(read, text):
    try:
        found = read(text)
    except ValueError:
        return
    assert read(repr(found)) == found


@pytest.mark.parametrize(
    "text",
    [
        "Title\n-----\n*1000\n11000",
        "Title\n_____\n*....\n.....",
        "Title\n*****\n*....\n.....",
    ],
)
def test_a_top_line_that_could_be_read_two_ways_is_refused(text):
    with pytest.raises(ValueError, match=r"line \d.* could be"):
        Board.from_text(text)
