import re

import pandas as pd
import pytest

from ipymines import (
    Board,
    Game,
    MinesweeperWidget,
    Records,
    bots,
    hint,
    move_stats,
    puzzles,
    review,
)
from ipymines.analysis.reviewing.timeline import Timeline
from tests.widget.browser_stand_in import click


@pytest.fixture(scope="module")
def games():
    return [bots.play(bots.best, Game("easy", seed=seed)) for seed in range(4)]


def save_three_games():
    """A loss by hand, a loss from Python and a win by hand."""
    lost, scripted, won = (MinesweeperWidget(Board.from_text("*....")) for _ in range(3))
    click(lost, 0, 1)
    click(lost, 0, 0)
    scripted.game.reveal(0, 0)
    click(won, 0, 4)


def test_the_rows_are_those_of_each_review(games):
    table = move_stats(iter(games))
    assert list(table.game.unique()) == [0, 1, 2, 3]
    for number, game in enumerate(games):
        rows = table[table.game == number].drop(columns="game").set_index("move")
        pd.testing.assert_frame_equal(rows, review(game).moves, check_index_type=False)
    assert list(table.groupby("game").fatal.sum()) == [game.status == "lost" for game in games]


def test_each_move_needed_what_a_hint_about_its_cell_says(games):
    table = move_stats(games).query("move > 1")
    assert {"one clue", "two clues", "guess"} <= set(table.needed)
    replays = [review(game) for game in games]
    for move in table.fillna({"pattern": ""}).itertuples():
        found = hint(replays[move.game].position(move.move), cell=(move.row, move.col))
        assert (move.needed, move.pattern) == (found.kind, found.pattern or "")


def test_a_chord_has_the_cell_that_its_risk_is_about():
    moves = [("reveal", 1, 1, 0), ("flag", 0, 1, 1), ("chord", 1, 1, 2)]
    chord = move_stats(Game.from_moves(Board.from_text("..*\n...\n..."), moves)).iloc[-1]
    assert (chord.action, chord.row, chord.col, chord.probability) == ("chord", 0, 2, 1 / 8)


def test_by_default_the_games_are_your_own_under_their_saved_numbers():
    save_three_games()
    history = Records().history()
    assert list(move_stats().game.map(history.result)) == ["lost", "lost", "won"]
    assert list(move_stats(history.query("not by_hand").index).game) == [history.index[1]]
    assert list(move_stats(Records().last()).game) == [0]
    with pytest.raises(TypeError, match="not both"):
        move_stats([1, Records().last()])  # each would be game 1


def test_a_bots_moves_in_your_game_are_not_yours():
    widget = MinesweeperWidget(Board.from_text("*...."))
    click(widget, 0, 1)
    widget.game.reveal(0, 0)
    assert list(review(widget.game).moves.by_hand) == [True, False]
    assert list(move_stats(Records().last()).by_hand) == [True, False]
    assert list(move_stats().move) == [1]
    assert puzzles("mistakes") == []


def test_with_no_games_the_table_is_empty_and_has_its_columns(games, home):
    for empty in move_stats(), move_stats([]):
        assert empty.groupby("pattern").thinking.median().empty
        assert empty.dtypes.equals(move_stats(games[:1]).dtypes)
    assert not home.exists()


@pytest.mark.parametrize(
    ("given", "error", "message"),
    [
        ("expert", TypeError, "list of finished Games"),
        (3, TypeError, "list of finished Games"),
        (pd.DataFrame(), TypeError, r"history\(\).index"),
        ([None], TypeError, "must hold finished Games"),
        ([7], ValueError, "no saved game 7"),
        ([Game()], ValueError, "game 0 is still ready"),
    ],
)
def test_what_is_not_a_finished_game_is_refused(given, error, message):
    with pytest.raises(error, match=message):
        move_stats(given)


def test_a_long_run_shows_its_progress_unless_told_not_to(games, monkeypatch, capsys):
    monkeypatch.setattr("ipymines.analysis.long_runs._QUIET_SECONDS", 0)
    move_stats(games[:2], progress=False)
    assert not capsys.readouterr().err
    move_stats(games[:2])
    assert re.search("0/2.*2/2", capsys.readouterr().err, re.S)  # from before a game is done


def test_an_interrupt_keeps_the_games_that_are_done(games, monkeypatch):
    def timeline(log):
        if log is games[2].recorder.log:
            raise KeyboardInterrupt
        return Timeline(log)

    monkeypatch.setattr("ipymines.analysis.move_stats.Timeline", timeline)
    assert set(move_stats(games).game) == {0, 1}
