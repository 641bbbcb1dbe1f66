"""Grids in other people's marks and frames: read rightly, or refused with both readings."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ipymines import Board, Game, Position
from tests.model.strategies import boards

CLUES = ["*1001*", "110122", "0001*1", "000111"]
LAYOUT = "*....*\n......\n....*.\n......"
SEEN = ["F1001?", "11012?", "0001??", "00011?"]


def joined(rows, separator, form="{}"):
    return "\n".join(form.format(separator.join(row)) for row in rows)


def lettered(rows, separator):
    body = [f"{number} {separator.join(row)}" for number, row in enumerate(rows, 1)]
    return "\n".join(["  " + separator.join("ABCDEF"), *body])


FORMS = {
    "run together": lambda rows: joined(rows, ""),
    "under its size": lambda rows: "4 6\n" + joined(rows, ""),
    "under its width, height and mines": lambda rows: "Level one\n6 4 3\n" + joined(rows, ""),
    "above a note": lambda rows: f"6x4x3\n{joined(rows, '')}\nMSG:Good luck",
    "framed": lambda rows: f"+------+\n{joined(rows, '', '|{}|')}\n+------+",
    "boxed": lambda rows: f"┌──────┐\n{joined(rows, '', '│{}│')}\n└──────┘",
    "between bars": lambda rows: "-" * 13 + "\n" + joined(rows, "|", "|{}|\n" + "-" * 13),
    "in Markdown": lambda rows: f"|A|B|C|D|E|F|\n{'|---' * 6}|\n{joined(rows, ' | ', '| {} |')}",
    "as JSON": lambda rows: json.dumps(rows, ensure_ascii=False),
    "a list a line": lambda rows: "\n".join(map(str, rows)),
    "lettered": lambda rows: lettered(rows, " "),
    "lettered and run together": lambda rows: lettered(rows, ""),
}


def spellings(rows, alphabets):
    """The rows in each alphabet and form, save that labels leave no room for a space as a cell."""
    return [
        pytest.param(write([[marks[face] for face in row] for row in rows]), id=f"{to}, {form}")
        for faces, to in alphabets
        if (marks := {face: face for face in "012*?F"} | dict(zip(faces, to, strict=True)))
        for form, write in FORMS.items()
        if " " not in to or "lettered" not in form
    ]


@pytest.mark.parametrize(
    "text",
    spellings(
        CLUES,
        [
            *(("*012", to) for to in ["*   ", "X---", "*···", "*000", "MEEE", "#...", "xooo"]),
            *(("*0", to) for to in ["* ", "B0", "MB", "💣."]),
        ],
    ),
)
def test_a_layout_in_any_marks_and_form(text):
    assert str(Board.from_text(text)) == LAYOUT


@pytest.mark.parametrize(
    "text", spellings(SEEN, [("?F0", to) for to in ["?F ", "#F.", "xF.", "?x0", "-!0", "■⚑ "]])
)
def test_a_position_in_any_marks_and_form(text):
    assert Position.from_text(text, 3).rows == tuple(SEEN)


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        ("*   \n    \n   *", "*.../..../...*"),
        ("3x3x1\n   \n * \n   ", ".../.*./..."),
        ("3x2x1\nMy board\n   \n*  \n   ", "*../..."),
        ('3x2x1\n["  *", "   "]', "..*/..."),
        ("1x2x1\n+---+\n| * |\n|   |\n+---+", "*/."),
        ("['*..'\n '..*']", "*../..*"),
        ('"*..",\n"..*"', "*../..*"),
        ("board = [\n    '** ',\n    '   ',\n]", "**./..."),
        ("grid = np.array([[1, 0], [0, 0]])", "*./.."),
        ("*..\t\n..*\t", "*../..*"),
        ("*..;\n..*;", "*../..*"),
        ("ABC\n*..\n..*", "*../..*"),
        ('"","V1","V2"\n"1",1,0\n"2",0,1', "*./.*"),
        ("|   |   |\n|:-:|:-:|\n| * | . |", "*."),
        ("3 3\n***\n...\n...", "***/.../..."),
        ("3x2\n*..\n..*", "*../..*"),
        ("2,3\n1,0,0\n0,0,1", "*../..*"),
        ("3x3x1\n0 0 0\n0 1 0\n0 0 0", ".../.*./..."),
        ("2x2x4\n* *\n* *", "**/**"),
        ("1 -1 1\n1  1 1", ".*./..."),
        ("||:bomb:||||:one:||\n||:one:||||:one:||", "*./.."),
        ("💣1️⃣\n1️⃣1️⃣", "*./.."),
        ("  *. \n  .. ", "*./.."),
        ("\n    x x 1\n    2 2 1\n    ", "**./..."),
        ("*, , \n , , ", "*../..."),
        ("+---+\n|   |\n|  *|\n|   |\n+---+", ".../..*/..."),
        ("1x2x1\n| * |\n|   |", "*/."),
        ("3x2x2\n    *  \n      *", "*../..*"),
        ("x,,\n,,\n,,", "*../.../..."),
        ("M,,\r\r\n,,M\r\r\n", "*../..*"),
        ("M,,\n,,M\nMade by Ann", "*../..*"),
        ("TRUE,,\n,,", "*../..."),
        (";1;\n;;\n;;1", ".*./.../..*"),
        ("0,1,2\n0,0,1", "..*"),
        ("|| :boom: || || :one: ||\n|| :one: || || :one: ||", "*./.."),
        ('"M","",""\n"","",""', "*../..."),
        ("\t\tM\nM\t\t", "..*/*.."),
        (",A,B,C\n1,,,\n2,,M,", ".../.*."),
        ("M,1,\n1,1,\n,1,1\n,1,M", "*../.../.../..*"),
    ],
)
def test_a_typed_layout(text, rows):
    assert str(Board.from_text(text)) == rows.replace("/", "\n")


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        ("? 1    \n? 2 1 1\n? ? ? ?", "?100/?211/????"),
        ("?1 1?\n?1 1?", "?101?/?101?"),
        ("  ?1? \n  ?1? ", "?1?/?1?"),
        ("3x2x2\n 1?\n 1?", "01?/01?"),
        ("\n    ?1  \n    ?211\n    ????\n    ", "?100/?211/????"),
        ("\n    .1#\n    .1#\n    ", "01?/01?"),
        ("..1\n.21", "??1/?21"),
        ("[[-1 -2  1]\n [-3  2  1]]", "?F1/*21"),
        ("  1 2\nA ? 1\nB ? ?", "?1/??"),
        ("  | 0 1\n--+----\n0 | ? 1\n1 | ? ?", "?1/??"),
        (" 0 | 1 | 1 |   |\n 1 | 1 | F |   |\n 2 |   |   |   |\n     0   1   2", "11?/1F?/???"),
        ("+---+---+\n| 2 |   |\n+---+---+\n|   |   |\n+---+---+", "2?/??"),
        ("2x3 \n??? \n?1? ", "???/?1?"),
        (",F,\n3,3,\n,,3\n3,,", "?F?/33?/??3/3??"),
        ("F   F\n 2 21", "F???F/?2?21"),
        ("2x3x2\n2 2\n? ?\n? ?", "22/??/??"),
        ("X  X\nX  X", "??/??"),
        ("X   X   X\nX   1   X", "???/?1?"),
        ("?  1      \n?  2  1  1\n?  ?  ?  ?", "?100/?211/????"),
        ("  ?  1      \n  ?  2  1  1", "?100/?211"),
        ("?,1,,\n?,2,1,1\n?,?,?,?", "?100/?211/????"),
        ("4x1x2\nm2Mh\nGame created by a program", "?2F?"),
        ("4x1x2\nm2mh", "?2??"),
        ("4x1x2\nM2Mh", "F2F?"),
        ("m2Mh", "?2F?"),
        ("m2m?", "F2F?"),
    ],
)
def test_a_typed_position(text, rows):
    assert Position.from_text(text, 2).rows == tuple(rows.split("/"))


@pytest.mark.parametrize(
    ("text", "mines", "message"),
    [
        ("* * *\n* * *", None, r"5 cells \(top row '\*\.\*\.\*'\) or .* 5x2x6 or 3x2x6"),
        ("# #\n# #", None, "3x2x4 or 2x2x0"),
        ("*\n  *", None, "even a space at the end"),
        ("| * |", None, "1x1x1 or 2x1x1"),
        (" *  \n   *", None, "3x2x2 or 4x2x2"),
        ("\t 1?\n\t 1?", 1, "2x2x1 or 3x2x1"),
        ("| | |\n|--|--|\n|*| |", None, "2x1x1 or 2x2x1"),
        ("| | |\n|--|--|\n|1|1|\n|?|?|", 1, "2x2x1 or 2x3x1"),
        ("\t*  \n\t  *", None, "this could be"),
        ("xx,,\n,,xx", None, "is 'xx'"),
        (";;\n;1;\n;;1", None, "2x2x2 or 3x2x2"),
        ("\n    *  \n      *\n    ", None, "this could be 2 rows of 3 cells"),
        ("?  1     1  ?\n1  1     1  1\n             ", 2, "this could be 2 rows of 4 cells"),
        (" 1#\n 1#", 1, r"\(top row '1\?'\) or 2 rows of 3 cells \(top row '01\?'\)"),
        ("  ?1 \n  ?1 ", 1, "2x2x1 or 3x2x1"),
        (" ;1;#\n ;1;#", 1, "2x2x1 or 3x2x1"),
        ("1 2\n? ?\n? ?", 2, "2x2x2 or 2x3x2"),
        ("1  \n  1", None, "is '1', which does not fit"),
        ("a,b,c\n1,0,\n0,0,", None, "is empty"),
        ("2 2\n* *\n. .", None, "line 1 could be a row or the size.* 2x3x2"),
        ("2 2\n? ?\n? ?", 2, "line 1 could be a row or the size"),
        ("FF\n2x2x2\n?2", 2, "line 2.*remove any line that is no row"),
        ("3\n4\n1..1\n....\n0...", 3, "line 1.*remove any line that is no row"),
        ("*...\n....\n0 0", None, "line 3: row 2 has spaces, but most have none; remove"),
        ("3 2\n**\n..", None, "promises 3 rows of 2 cells, but the grid has 2 rows"),
        ("oo\noo", None, r"could be '\.\.' or '\*\*'"),
        (".1x\n.11", 1, r"could be '01\?' or '\?1F'; use \? for a covered cell"),
        ("?1  1?\n11  11 \n??????", 1, "even a space at the end"),
        ("*..\n...", 1, "not a lost game"),
        ("1 1 1 *\n1 F * *\n* * * *", 2, "not a lost game.*marks="),
        ("4x2x2\n1 1 1 *\n1 F * *", 2, "not a lost game.*marks="),
        ("x*1.\nxx1.", 1, "not a lost game.*marks="),
        ("x*10\nxx10", 1, "not a lost game.*marks="),
        ("X*10\nXX10", 2, "not a lost game.*marks="),
        ("*1.\n11.", 1, "not a lost game.*marks="),
        ("000\n111\nCPC", 1, "line 3: cell .* is 'C'.*marks="),
        ("0 0\n0 0\nflag hidden", 1, "line 3 could be a note or a row"),
        ("hidden flag\n1 1\n0 0", 1, "line 1 could be a title or a row"),
        ("*..\n...\n..* here", None, "line 3"),
        ("M,,\n\n,,M", None, "line 2 is empty, so it could be a gap or a row"),
        (".*.. n/a\n....\n*...", None, "line 1"),
        ("M,,,\n,,,M\n,M,,,checked", None, "line 3 could be a note or a row"),
        (";;;;top row\nM;;;\n;;;M", None, "line 1 could be a title"),
        ("?,1,,\n?,2,1,1\n?,?,my guess.,", 2, "line 3 could be a note or a row"),
        ("My board,,\n,,\nM,,", None, "3x1x1 or 3x2x1"),
        ("..?\n.1.", 1, r"cell \(0, 1\) is '\.', which does not fit"),
    ],
)
def test_a_doubtful_text_is_refused(text, mines, message):
    with pytest.raises(ValueError, match=message):
        Board.from_text(text) if mines is None else Position.from_text(text, mines)


def test_a_run_of_digits_may_be_labels_in_a_text_but_not_in_a_list():
    with pytest.raises(ValueError, match="3x1x10 or 3x2x10"):
        Position.from_text("123\n???", within="beginner")
    assert Position.from_text(["123", "???"], within="beginner").rows[3] == "???123???"
    assert Position.from_text("1234\n????\n1221", 2).rows == ("????", "1221")


@pytest.mark.parametrize("note", ["Your move.", "\nMines left: 3", "Game over!\nPlay again? (y/n)"])
@pytest.mark.parametrize("form", FORMS)
def test_a_sentence_after_the_grid_is_skipped(form, note):
    text = FORMS[form]([list(row) for row in SEEN])
    assert Position.from_text(f"{text}\n{note}", 3).rows == tuple(SEEN)


@pytest.mark.parametrize("grid", ["01?\n01?", "0 1 ?\n0 1 ?"])
def test_a_sentence_with_a_word_for_each_column_is_no_row(grid):
    assert Position.from_text(f"{grid}\nMines left: 1", 1).rows == ("01?", "01?")


@given(boards(), st.sampled_from(",;\t"), st.sampled_from("M*x"))
def test_a_sheet_may_leave_its_safe_cells_empty(board, separator, mine):
    rows = [[mine if cell.live else "" for cell in line] for line in board.grid]
    if board.mines and board.shape[1] > 1:
        assert Board.from_text(joined(rows, separator)) == board


@given(boards(), st.data())
def test_a_game_reads_back_as_it_prints(board, data):
    game, (rows, cols) = Game(board), board.shape
    cells = st.tuples(st.integers(0, rows - 1), st.integers(0, cols - 1))
    for move, cell in data.draw(st.lists(st.tuples(st.sampled_from(["flag", "reveal"]), cells))):
        if not game.is_over:
            getattr(game, move)(*cell)
    if game.status != "won" and set(str(game)) & set("?XM"):
        assert Position.from_text(str(game), board.mines) == game.position


@pytest.mark.parametrize(
    "name", ["typed_grids.jsonl", "foreign_grids.jsonl", "doubtful_grids.jsonl"]
)
def test_the_reference_grids(reference, name):
    for case in reference(name):
        kind = Board if case["kind"] == "board" else Position
        options = {key: case[key] for key in ("mines", "within", "at") if case.get(key)}
        try:
            found = kind.from_text(case["text"], marks=case.get("marks"), **options)
        except ValueError as error:
            assert case["may_refuse"], case["text"]
            assert case.get("message_must_not", "\0") not in str(error)  # noqa: PT017
        else:
            assert str(found).split() == _rows_wanted(case), case["text"]


def _rows_wanted(case):
    if "within" not in case:
        return case["want"]
    return list(Position.from_text(case["want"], within=case["within"], at=case["at"]).rows)
