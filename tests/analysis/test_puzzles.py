from collections import Counter
from itertools import filterfalse

import pytest

from ipymines import Board, Game, MinesweeperWidget, hint, probabilities, puzzles, review
from ipymines.model.grid import places
from tests.widget.browser_stand_in import click

KINDS = ["one clue", "two clues", "group", "total"]
PATTERNS = ["1-1", "1-2", "1-2-1", "1-2-2-1"]


def play_by_hand(game, *cells):
    widget = MinesweeperWidget(game)
    for cell in cells:
        click(widget, *cell)


def could_arise(position):
    """Whether a flood has opened the cells around every blank, of which there is one at least."""
    blanks = [cell for cell in places(position.shape) if position[cell] == "0"]
    return blanks and all(position[n] != "?" for at in blanks for n in position.neighbors(*at))


@pytest.mark.parametrize("topic", KINDS + PATTERNS)
def test_the_easiest_safe_cell_needs_the_topic(topic):
    made = puzzles(topic, 4, seed=0)
    assert len(set(made)) == 4
    for position in made:
        found, odds = hint(position), probabilities(position)
        assert found.probability == 0
        assert topic in (found.kind, found.pattern)
        assert max(position.shape) <= 9
        assert could_arise(position)
        safe = [cell for cell in position.covered if odds[cell] == 0]
        assert 4 * len(safe) <= len(position.covered)


def test_two_clue_puzzles_are_not_all_one_pattern():
    patterns = Counter(hint(position).pattern for position in puzzles("two clues", seed=0))
    assert patterns == {"1-1": 2, "1-2": 2, "1-2-1": 2, None: 4}


def test_a_group_puzzles_reason_names_all_its_clues():
    for found in map(hint, puzzles("group", 6, seed=1)):
        assert [clue for clue in found.clues if str(clue) not in found.reason] == []


def test_a_seed_repeats_the_puzzles_and_more_of_them_begin_alike():
    assert puzzles("1-1", 3, seed=5) == puzzles("1-1", seed=5)[:3] != puzzles("1-1", 3, seed=6)
    assert len(puzzles("1-1")) == 10
    assert puzzles("1-1", 3) != puzzles("1-1", 3)


def test_a_pattern_comes_in_rows_and_in_columns():
    pairs = [hint(position).clues[:2] for position in puzzles("1-2-1", 6, seed=1)]
    assert {first[0] == second[0] for first, second in pairs} == {True, False}


@pytest.mark.parametrize(
    ("arguments", "error", "message"),
    [
        (("1-3",), ValueError, "choose from 'one clue'"),
        (("guess",), ValueError, "has a safe cell"),
        ((None,), TypeError, "a topic is one of"),
        (("1-1", 0), ValueError, "n must"),
        (("1-1", 2.0), TypeError, "whole number"),
        (("1-1", 10**6), ValueError, "at most 1,000"),
    ],
)
def test_a_bad_request_is_refused(arguments, error, message):
    with pytest.raises(error, match=message):
        puzzles(*arguments)


def test_mistakes_come_latest_first_and_once_each():
    play_by_hand(Game(Board.from_text("*....")), (0, 1), (0, 0))  # as in the last game
    play_by_hand(Game(Board.from_text("*.*...")), (0, 1), (0, 0))  # a certain mine
    play_by_hand(Game(Board.from_text("*.\n..")), (1, 1), (0, 0))  # a forced guess
    play_by_hand(Game(Board.from_text("*......*.")), (0, 3), (0, 0))  # a certain mine
    play_by_hand(Game(Board.from_text("*....")), (0, 1), (0, 2))  # a needless guess that won
    assert [str(position) for position in puzzles("mistakes")] == ["?1???", "?100001??", "?2????"]
    assert puzzles("mistakes", 2) == puzzles("mistakes")[:2]


def test_one_game_gives_only_its_last_three_mistakes():
    game = Game("medium", seed=0)
    game.reveal(6, 6)
    widget = MinesweeperWidget(game)
    while not game.is_over:  # always lucky, and often with a safe cell in sight
        click(widget, *next(filterfalse(game.recorder.log.field.is_mine, game.position.covered)))
    mistakes = review(game).moves.dropna(subset="kind")
    mistakes = mistakes.drop_duplicates(["safe_row", "safe_col"], keep="last")
    assert len(mistakes) > 3
    assert puzzles("mistakes") == [review(game).position(move) for move in mistakes.index[:-4:-1]]


def test_a_long_search_for_mistakes_shows_progress_within_its_first_game(monkeypatch, capsys):
    play_by_hand(Game(Board.from_text("*....")), (0, 1), (0, 0))
    monkeypatch.setattr("ipymines.analysis.long_runs._QUIET_SECONDS", 0)
    puzzles("mistakes")
    assert "0/1" in capsys.readouterr().err


def test_neither_a_bots_mistake_nor_a_missed_first_cell_is_a_puzzle(capsys):
    game = MinesweeperWidget(Board.from_text("*....")).game
    game.reveal(0, 1)
    game.reveal(0, 0)
    code = Game.from_moves(Board.from_text("*..*."), [("reveal", 0, 4, 0)], start=(0, 4)).code
    play_by_hand(Game.from_code(code), (0, 0))
    assert puzzles("mistakes") == []
    assert "No mistakes to practise" in capsys.readouterr().out


def test_with_no_saved_games_nothing_is_written(home, capsys):
    assert puzzles("mistakes") == []
    assert "try a topic" in capsys.readouterr().out
    assert not home.exists()
