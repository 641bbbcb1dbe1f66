import sys
from random import Random

import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ipymines import Board, Game, Level, Position, TooComplex, bots, hint, probabilities, review
from ipymines.analysis.reviewing.replay import Replay
from ipymines.play.game import game_of


def played(layout, *cells):
    game = Game(Board.from_text(layout))
    for cell in cells:
        game.reveal(*cell)
    return game


def careless_game(seed):
    """A game with lucky guesses, flags and chords, and the position before each judged move."""
    rng = Random(seed)
    rows, cols = rng.randint(4, 7), rng.randint(5, 16)
    game = Game(Level(rows, cols, rows * cols // 5), seed=seed)
    seen = []
    while not game.is_over:
        before, made = game.position, len(game.moves)
        row, col = rng.randrange(game.level.rows), rng.randrange(game.level.cols)
        if before[row, col].isdigit():
            game.chord(row, col)
        elif (game.board.grid[row][col].live and rng.random() < 0.9) or before[row, col] == "F":
            game.flag(row, col)
        else:
            game.reveal(row, col)
        if len(game.moves) > made and game.moves[-1].action != "flag":
            seen.append(before)
    return game, seen


def with_safe_cells_open(position, board):
    """The position once every cell that logic can reach is open."""
    while True:
        odds = probabilities(position)
        rows = [
            "".join(
                str(board.grid[row][col].live_neighbors) if odds[row, col] == 0 else face
                for col, face in enumerate(line)
            )
            for row, line in enumerate(position.rows)
        ]
        if tuple(rows) == position.rows:
            return position
        position = Position(rows, position.mines)


@settings(max_examples=25)
@given(st.integers(0, 10**6))
def test_each_move_is_judged_by_the_odds_and_the_hint_before_it(seed):
    game, seen = careless_game(seed)
    result, replay = review(game), Replay(game)
    assert [result.position(move) for move in result.moves.index[::-1]] == seen[::-1]
    for move, before in zip(result.moves[1:].itertuples(), seen[1:], strict=True):
        odds, found, frame = probabilities(before), hint(before), replay.frame(move.Index - 1)
        (cell,) = [cell for cell, mark in frame.marks.items() if mark == "move"]
        assert (frame.faces, move.probability) == (before.rows, odds[cell])
        assert move.judgement in frame.caption
        if move.action == "reveal":
            assert cell == (move.row, move.col)
            about = hint(before, cell)
            assert move.needed == about.kind
            assert (None if pd.isna(move.pattern) else move.pattern) == about.pattern
        if move.judgement == "forced guess":
            later = with_safe_cells_open(before, game.board)
            assert probabilities(later)[cell] == pytest.approx(move.probability)
        elif move.probability and not found.probability:
            missed = move.safe_row, move.safe_col, move.kind, move.reason
            assert missed == (found.row, found.col, found.kind, found.reason)
            explained = hint(before, cell) if move.probability == 1 else found
            assert explained.reason.partition(": ")[2] in frame.caption
            assert frame.marks[found.row, found.col] == "hint"


@pytest.mark.parametrize(
    ("layout", "cells", "judgement", "risk", "verdict"),
    [
        ("*.\n..", [(1, 1), (0, 0)], "forced guess", 1 / 3, "Bad luck: no cell was safe"),
        ("*....", [(0, 1), (0, 0)], "needless guess", 1 / 2, "Not bad luck: a risk of 50%"),
        (".*..", [(0, 0), (0, 1)], "certain mine", 1, "Not bad luck: the clues showed"),
    ],
)
def test_a_loss_is_judged(layout, cells, judgement, risk, verdict):
    result = review(played(layout, *cells))
    last = result.moves.iloc[-1]
    assert (last.judgement, last.probability) == (judgement, pytest.approx(risk))
    assert result.verdict.startswith(verdict)


def test_a_loss_on_a_certain_mine_shows_why_it_was_one():
    frame = Replay(played(".*...", (0, 0), (0, 1))).frame(1)
    assert frame.caption == (
        "(0, 1) was a certain mine: the 1 at (0, 0) touches only 1 covered cell. "
        "A safe cell was (0, 2)."
    )
    assert frame.marks == {(0, 0): "clue", (0, 1): "move", (0, 2): "hint"}


@pytest.mark.parametrize(
    ("index", "cell", "caption", "marks"),
    [
        (0, (0, 0), "it is this board's first cell.", {(0, 0): "hint"}),
        (0, (0, 1), "a mine in 40% of the layouts that fit.", {(0, 1): "uncertain"}),
        (1, (0, 1), "touches only 1 covered cell.", {(0, 0): "clue", (0, 1): "mine"}),
        (2, (0, 4), "(0, 4) is a mine that went off.", {(0, 4): "mine"}),
    ],
)
def test_any_cell_is_explained_as_it_stood_at_any_move(index, cell, caption, marks):
    moves = [("reveal", 0, 0, 0), ("reveal", 0, 4, 1)]
    replay = Replay(Game.from_moves(Board.from_text(".*..*"), moves, start=(0, 0)))
    frame = replay.why(index, cell)
    assert frame.caption.endswith(caption)
    assert (frame.faces, frame.marks) == (replay.frame(index).faces, marks)


def test_any_first_click_was_safe_in_a_dealt_game_but_not_in_its_retry():
    dealt = bots.play(bots.safest, Game("beginner", seed=0))
    retry = bots.play(bots.safest, game_of(dealt.recorder.log.retry()))
    assert Replay(dealt).why(0, (8, 1)).caption == "The first click is safe, wherever it falls."
    assert Replay(retry).why(0, (8, 1)).caption.endswith("12% of the layouts that fit.")


def test_a_move_has_what_it_needed_and_the_time_since_the_one_before():
    board = Board.from_text("*.*..*\n......\n......")
    moves = [("reveal", 2, 0, 0), ("flag", 0, 2, 3), ("chord", 1, 3, 4.5), ("reveal", 0, 0, 5)]
    table = review(Game.from_moves(board, moves, start=(2, 0))).moves
    assert list(table.needed.fillna("-")) == ["-", "two clues", "two clues"]
    assert list(table.pattern.fillna("-")) == ["-", "1-2-1", "-"]
    assert list(table.thinking) == [0, 4.5, 0.5]
    assert list(table.fatal) == [False, False, True]


def test_a_chord_is_judged_by_the_mine_it_set_off():
    game = played("*..\n...\n...", (1, 1))
    game.flag(0, 1)
    game.chord(1, 1)
    moves = review(game).moves
    assert (list(moves.action), moves.probability[2]) == (["reveal", "chord"], 1 / 8)


def test_a_dealt_first_click_is_free_and_a_given_boards_is_a_guess():
    dealt = bots.play(bots.safest, Game("beginner", seed=1, deal="no-guess"))
    assert set(review(dealt).moves.judgement) == {"safe"}
    assert review(dealt).verdict == "Won by logic alone."
    assert review(played("*..", (0, 2))).verdict == "Won with 1 forced guess."


def test_a_reckless_guess_is_only_partly_bad_luck():
    game = played("***..\n*.*..\n**...\n.....\n.....\n....*", (1, 1), (0, 0))
    assert review(game).verdict.startswith("Only partly bad luck")


def test_a_codes_first_cell_is_safe_whenever_it_is_opened():
    game = Game.from_code(played("*..*.", (0, 4)).code)
    for col in (1, 4, 0):
        game.reveal(0, col)
    moves = review(game).moves
    assert list(moves.judgement[:2]) == ["needless guess", "safe"]
    assert moves.safe_col[1] == 4


def test_only_a_finished_game_is_reviewed():
    with pytest.raises(ValueError, match="still ready"):
        review(Game())
    with pytest.raises(TypeError, match="finished Game"):
        review("easy")


@pytest.mark.parametrize(("level", "games"), [("easy", 40), ("medium", 10), ("expert", 5)])
def test_the_hints_own_guess_is_never_blamed(level, games):
    ended = [bots.play(bots.best, Game(level, seed=seed)) for seed in range(games)]
    verdicts = [review(game).verdict for game in ended if game.status == "lost"]
    assert {verdict.partition(":")[0] for verdict in verdicts} == {"Bad luck"}


@pytest.mark.parametrize(
    ("layout", "cells"),
    [
        ("*...*.\n......", [(0, 2), (0, 0)]),
        ("....*.\n*.....", [(0, 2), (1, 0)]),
    ],
)
def test_a_coin_flip_is_not_blamed_for_being_early(layout, cells):
    result = review(played(layout, *cells))
    assert hint(result.position(len(cells))).probability == 0
    assert result.moves.judgement.iloc[-1] == "forced guess"
    assert result.verdict == (
        "Bad luck: no safe cell could ever settle it, and the guess had a risk of 50%."
    )


def test_a_coin_flip_is_not_blamed_for_being_riskier_than_other_cells():
    game = played("*...*.......\n..........*.", (0, 2), (0, 5), (1, 5), (0, 0))
    assert review(game).verdict.startswith("Bad luck")


def test_a_move_that_few_clues_decide_is_judged_in_a_too_complex_position(monkeypatch):
    def refuse(frontier):
        raise TooComplex("too complex")

    monkeypatch.setattr("ipymines.analysis.reviewing.judging.SolvedPosition", refuse)
    monkeypatch.setattr("ipymines.solver.explaining.hints.SolvedPosition", refuse)
    game = played(".*...*.", (0, 0), (0, 2), (0, 3), (0, 1))
    result = review(game)
    assert "too complex to tell" in Replay(game).why(1, (0, 5)).caption
    assert list(result.moves.judgement) == ["too complex", "too complex", "safe", "certain mine"]
    assert review(played("*..", (0, 2))).verdict == "Won with 1 move too complex to judge."
    assert review(played("*..", (0, 0))).verdict.startswith("Hard to say")


@pytest.mark.parametrize(
    ("move", "error"), [(0, IndexError), (3, IndexError), (-1, IndexError), (1.0, TypeError)]
)
def test_positions_are_numbered_like_the_table(move, error):
    result = review(played("*....", (0, 1), (0, 0)))
    assert result.position(2).rows == ("?1???",)
    with pytest.raises(error, match=r"from 1 to 2|whole number"):
        result.position(move)


def test_a_replay_is_unaffected_by_later_moves():
    game = played("*....", (0, 1), (0, 0))
    replay = Replay(game)
    game.undo()
    game.reveal(0, 4)
    assert replay.last == 2
    assert [list(replay.frame(index).faces) for index in (2, 1)] == [["*1???"], ["?1???"]]
    assert replay.verdict().startswith("Not bad luck")


def test_a_win_is_judged_a_little_at_a_time():
    replay = Replay(played(".*.*.", (0, 0), (0, 2), (0, 4)))
    seen = []
    for _ in range(3):
        seen.append((replay.progress, replay.verdict_so_far))
        replay.work(0)
    assert seen == [(0, None), (1 / 3, None), (2 / 3, None)]
    assert (replay.progress, replay.verdict_so_far) == (1, "Won with 2 forced guesses.")


def test_a_loss_needs_only_its_last_move_for_the_verdict():
    replay = Replay(played(".*.*.", (0, 0), (0, 2), (0, 3)))
    replay.work(0)
    assert (replay.progress, replay.verdict_so_far[:12]) == (1, "Not bad luck")


def test_a_long_wait_has_a_progress_bar_and_needs_no_extra(monkeypatch, capsys):
    monkeypatch.setattr("ipymines.analysis.long_runs._QUIET_SECONDS", 0)
    game = played(".*.*.", (0, 0), (0, 2), (0, 4))
    verdict = Replay(game).verdict()
    assert "3/3" in capsys.readouterr().err
    monkeypatch.setitem(sys.modules, "pandas", None)
    assert Replay(game).verdict() == verdict


def test_a_mine_that_was_hit_and_undone_is_in_the_verdict():
    game = Game.from_moves(Board.from_text("..*.*"), [("reveal", 0, 0, 0)], start=(0, 0))
    game.reveal(0, 2)
    game.undo()
    game.reveal(0, 4)
    assert review(game).verdict.endswith(" Before that, 1 mine had been hit and undone.")
    game.undo()
    game.reveal(0, 3)
    assert (
        review(game).verdict
        == "Won after hitting 2 mines and undoing them, and with 1 forced guess."
    )
    game = Game.from_moves(Board.from_text("..*."), [("reveal", 0, 0, 0)], start=(0, 0))
    game.reveal(0, 2)
    game.undo()
    game.reveal(0, 3)
    assert review(game).verdict == "Won after hitting 1 mine and undoing it."


def test_a_game_from_a_position_is_reviewed_from_there():
    position = Position(["F??", "121"], mines=2)
    game = Game.from_position(position, seed=0)
    game.reveal(0, 1)
    assert (review(game).position(1), review(game).verdict) == (position, "Won by logic alone.")
    again = game_of(game.recorder.log.retry())
    again.reveal(0, 2)
    move = review(again).moves.loc[1]
    assert (move.judgement, move.kind) == ("certain mine", "two clues")
    assert move.reason == hint(position).reason


@pytest.mark.parametrize(("start", "judgement"), [((0, 2), "safe"), (None, "forced guess")])
def test_another_programs_first_click_is_free_if_it_is_given_as_the_start(start, judgement):
    game = Game.from_moves(Board.from_text("*.."), [("reveal", 0, 2, 0)], start=start)
    assert list(review(game).moves.judgement) == [judgement]


def test_a_long_game_on_a_large_board_is_seen_as_it_was_from_any_move():
    game, seen = Game(Level(30, 40, 240), seed=3), []
    game.reveal(15, 20)
    for row, col in game.position.covered:
        if game.position[row, col] == "?" and game.board.grid[row][col].live:
            game.flag(row, col)
        elif game.position[row, col] == "?":
            seen.append(game.position)
            game.reveal(row, col)
    result = review(game)
    for index in Random(0).sample(range(len(seen)), 40):
        assert result.position(index + 2) == seen[index]
        move = result.moves.loc[index + 2]
        assert move.probability == probabilities(seen[index])[move.row, move.col]
