"""The console game, scripted from Python."""

import io

import numpy as np
import pytest

import ipymines.solver
from ipymines import Board, Game, Level, Position, Records, TooComplex
from ipymines.console import play, print_board, print_board_during_game

BOARD = Board.from_text("*..\n...\n..*")
ROW, COLUMN = "Enter a Row Number: ", "Enter a Column Number: "


def run(*lines, level=BOARD, **options):
    output = io.StringIO()
    return play(level, input=lines, output=output, **options), output.getvalue()


def printed(show, board):
    output = io.StringIO()
    show(board, output=output)
    return output.getvalue()


def test_a_turn_shows_the_grid_then_asks_for_a_row_and_a_column(clock):
    _, text = run("f 0 0", "0", "2", clock=clock)
    assert text.endswith(
        f"""{ROW}0
{COLUMN}2

    0   1   2
  +---+---+---+
0 | F | 1 |   |
  +---+---+---+
1 | ? | 2 | 1 |
  +---+---+---+
2 | ? | ? | ? |
  +---+---+---+
Mines left: 1   Time: 0.00 s
{ROW}
"""
    )


def test_a_loss_shows_the_full_board_and_is_saved():
    game, text = run("1 1", "2 2", "never read")
    assert printed(print_board, BOARD) + "You hit a mine at (2, 2)." in text
    assert f"ipymines --code {game.code}" in text
    assert "never read" not in text
    assert list(Records().history().result) == ["lost"]


def test_a_win_sets_a_best_time_that_the_next_game_opens_with(clock):
    level = Level(5, 5, 6)
    dealt = Game(level, seed=1)
    dealt.reveal(0, 0)
    safe = [f"{c.row} {c.column}" for line in dealt.board.grid for c in line if not c.live]

    def slowly(question):
        clock.advance(1)
        return safe.pop(0)

    output = io.StringIO()
    game = play(level, seed=1, input=slowly, output=output, clock=clock)
    best = Records().best(level)
    assert best.seconds == game.elapsed > 0
    assert (
        f"You win! New best time!\nTime: {best.seconds:.2f} s   3BV {best.bbbv}   "
        f"{best.bbbv / best.seconds:.2f} 3BV/s\n\nI cleared"
    ) in output.getvalue()
    assert game.code in output.getvalue()
    _, text = run(level=level)
    assert f"Best time: {best.seconds:.2f} s\nLast time: {best.seconds:.2f} s" in text


@pytest.mark.parametrize("typed", ["1 2", "1,2", " (1, 2) ", "1\t2", "+1;02", "reveal 1 2", "1\n2"])
def test_a_cell_may_be_typed_in_many_ways(typed):
    game, _ = run(*typed.split("\n"))
    assert game.position.rows == ("???", "??1", "???")


@pytest.mark.parametrize("typed", ["f 1 2", "F1,2", "flag (1, 2)", "f 1\n2"])
def test_so_may_a_flag(typed):
    game, _ = run(*typed.split("\n"))
    assert game.position.rows == ("???", "??F", "???")


def test_a_chord_opens_the_neighbours():
    game, _ = run("0 1", "f 0 0", "c 0 1")
    assert game.position.rows == ("F10", "121", "???")


@pytest.mark.parametrize(
    ("typed", "answer"),
    [
        ("", "not a move"),
        ("1.5", "not a move"),
        ("1 2 3", "not a move"),
        ("z 1 2", "not a move"),
        ("²", "not a move"),
        pytest.param("9" * 5000, "not a move", id="huge"),
        ("3", "Row 3 is off the board: choose from 0 to 2."),
        ("-1 0", "(-1, 0) is off the board"),
        ("1 1", "(1, 1) is already open."),
        ("f 1 1", "(1, 1) is already open."),
        ("0 0", "(0, 0) is flagged"),
        ("c 2 2", "(2, 2) is not open"),
        ("c 1 1", "The 2 at (1, 1) needs that many flags"),
    ],
)
def test_a_bad_reply_gets_one_line_and_the_question_again(typed, answer):
    game, text = run("1 1", "f 0 0", typed)
    asked, said, again = text.splitlines()[-3:]
    assert (asked, again) == (ROW + typed, ROW)
    assert answer in said
    assert game.position.rows == ("F??", "?2?", "???")


def test_a_chord_on_a_blank_says_so():
    _, text = run("0 2", "c 0 2")
    assert "The blank at (0, 2) needs" in text


def test_a_bad_column_keeps_the_row():
    game, text = run("1", "x", "3", "2")
    assert text.count(COLUMN) == 3
    assert "not a column" in text
    assert "Column 3 is off the board" in text
    assert game.position[1, 2] == "1"


@pytest.mark.parametrize("lines", [["q"], ["QUIT"], ["1", "q"], ["p", "q"]])
def test_quitting_works_at_every_question_and_saves_nothing(lines):
    game, _ = run("1 1", *lines, "", "0 0")
    assert game.status == "playing"
    assert Records().last() is None


def test_a_pause_covers_the_board_and_holds_the_clock(clock):
    def script():
        yield "1 1"
        clock.advance(2)
        yield "p"
        clock.advance(100)
        yield "0 0"
        yield ""

    output = io.StringIO()
    game = play(BOARD, input=script(), output=output, clock=clock)
    _, playing, paused, resumed = output.getvalue().split("\n\n")[1:]
    assert ["| 2 |" in screen for screen in (playing, paused, resumed)] == [True, False, True]
    assert (game.status, game.elapsed) == ("playing", 2)


def test_restart_deals_a_new_game_of_the_level():
    game, _ = run("4 4", "r", level="easy")
    assert (game.status, game.level.name) == ("ready", "easy")


def test_undo_takes_back_a_move():
    game, text = run("u", "1 1", "0 1", "u")
    assert "no move to undo" in text
    assert game.position.rows == ("???", "?2?", "???")


def test_a_hint_gives_its_reason_and_is_held_against_the_win():
    seen = run("0 2")[0].position
    _, text = run("0 2", "h", "2 0")
    assert ipymines.hint(seen).reason in text
    assert "Not counted as a best time: a hint was used" in text


def test_play_goes_on_where_a_hint_is_too_complex(monkeypatch):
    def give_up(position, cell=None):
        raise TooComplex

    monkeypatch.setattr("ipymines.solver.explaining.hints.dealt_hint", give_up)
    game, text = run("0 2", "h", "2 0")
    assert "too complex" in text
    assert "a hint was used" not in text
    assert game.status == "won"


def test_a_failed_deal_is_one_line_and_leaves_the_game_ready():
    game, text = run("0 0", level=Level(2, 20, 5), deal="no-guess")
    assert text.splitlines()[-2].startswith("Found no board")
    assert game.status == "ready"


def test_a_game_from_a_code_names_its_first_cell():
    _, text = run(level=Game.from_code(run("1 2")[0].code))
    assert "Start at (1, 2)" in text


def test_a_broken_store_warns_once_and_play_goes_on(home):
    home.mkdir()
    Records().path.write_text("not a database")
    game, text = run("0 2", "2 0")
    assert text.count("Times are not being saved") == 1
    assert game.status == "won"


def test_the_built_in_input_and_an_interrupt(monkeypatch, capsys):
    replies = ["1 1", "help"]

    def person(question):
        if not replies:
            raise KeyboardInterrupt
        return replies.pop(0)

    monkeypatch.setattr("builtins.input", person)
    assert play(BOARD).position[1, 1] == "2"
    assert "chord" in capsys.readouterr().out


@pytest.mark.parametrize("script", ["0 2\n2 0", io.StringIO("\ufeff0 2\r\n2 0\r\n")])
def test_a_script_may_be_a_string_or_a_stream(script):
    assert play(BOARD, input=script, output=io.StringIO()).status == "won"


def test_what_is_no_input_output_or_board_is_refused():
    for call in (
        lambda: play(input=3),
        lambda: play(output="out.txt"),
        lambda: print_board("*."),
        lambda: print_board_during_game("*."),
    ):
        with pytest.raises(TypeError, match=r"must be|expected"):
            call()


def test_a_board_in_play_shows_only_its_visited_cells():
    board = Board.from_text("*..")
    board.grid[0][1].visited = board.grid[0][2].visited = True
    text = printed(print_board_during_game, board)
    assert "0 | ? | 1 |   |" in text
    assert text == printed(print_board_during_game, Position(["?10"], 1))


def test_numbers_stay_aligned_past_9_and_99():
    numbers, *lines = printed(print_board, Board(101)).splitlines()
    assert len(set(map(len, lines))) == 1
    assert [line.split()[0] for line in lines[1::2]] == [str(row) for row in range(101)]
    corners = [index for index, mark in enumerate(lines[0]) if mark == "+"]
    above = [numbers[corner + 1 : corner + 4].strip() for corner in corners[:-1]]
    assert above == [str(col) for col in range(101)]


def test_a_script_sets_no_best_time():
    _, text = run("r", "0 2", level=Level(1, 5, 1))
    assert "moves were made from Python" in text
    assert Records().best(Level(1, 5, 1)) is None


def test_a_window_too_narrow_for_the_board_is_pointed_out(monkeypatch):
    monkeypatch.setenv("COLUMNS", "80")
    for level, warned in [("expert", True), ("medium", False)]:
        screen = io.StringIO()
        screen.isatty = lambda: True
        play(level, input=["q"], output=screen)
        assert ("characters wide" in screen.getvalue()) == warned


def test_a_script_is_not_a_human_and_a_function_is():
    play(BOARD, input=["0 0"], output=io.StringIO())
    assert Records().last() is None
    play(BOARD, input=lambda _: "0 0", output=io.StringIO())
    assert list(Records().history().by_hand) == [False, True]


@pytest.mark.parametrize("argument", [{"output": "z" * 100_000}, {"input": 10**5000}])
def test_an_error_does_not_repeat_a_huge_argument(argument):
    with pytest.raises(TypeError, match="must be") as caught:
        play("easy", **argument)
    assert len(str(caught.value)) < 300


def test_a_script_may_be_an_array():
    game = play("easy", seed=7, input=np.array(["4 4", "q"]), output=io.StringIO())
    assert game.start == (4, 4)
