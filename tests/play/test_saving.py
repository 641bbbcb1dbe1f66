"""Games in files, from lists of moves, from positions, and as copies."""

import copy
import json
import pickle
from collections import Counter
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ipymines import Board, Game, ImpossiblePosition, Level, Position

SAMPLE = Path(__file__).parent / "saved-game-1.json"
SAMPLE_2 = Path(__file__).parent / "saved-game-2.json"
B = Board.from_text("*..\n...\n...")
FACTS = ("level", "deal", "board", "position", "status", "moves", "start", "code", "paused")
MOVES = st.tuples(
    st.sampled_from(["reveal", "flag", "chord"]), st.integers(0, 4), st.integers(0, 5)
)


def facts(game):
    return [getattr(game, name) for name in FACTS]


@given(st.integers(0, 2**70), st.lists(MOVES, max_size=12), st.booleans())
def test_any_game_comes_back_from_its_file(tmp_path_factory, seed, moves, paused):
    game, path = Game(Level(5, 6, 5), seed=seed), tmp_path_factory.getbasetemp() / "game.json"
    for action, *cell in moves:
        getattr(game, action)(*cell)
    if paused:
        game.pause()
    game.save(path)
    loaded = Game.load(path)
    assert facts(loaded) == facts(game)
    game.reveal(2, 2)
    loaded.reveal(2, 2)
    assert loaded.position == game.position


def test_the_first_format_opens_and_goes_on_from_its_time(clock):
    game = Game.load(SAMPLE, clock=clock)
    clock.advance(2)
    assert (game.position.rows, game.elapsed) == (("F??", "?1?", "???"), 9.5)
    assert game.moves == (("reveal", 1, 1, 0), ("flag", 0, 0, 3.25))
    assert (game.board, game.start, game.deal) == (B, (1, 1), "safe")


def test_the_second_format_opens_and_goes_on_from_its_time(clock):
    game = Game.load(SAMPLE_2, clock=clock)
    assert (game.paused, game.elapsed, game.start, game.deal) == (True, 4.5, (0, 0), "safe")
    assert game.moves == (("reveal", 0, 0, 0), ("flag", 3, 4, 4.5))
    assert str(game.board).split() == [".....", ".....", "..*..", "**..*"]


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"version": 3}, "newer ipymines"),
        ({"format": "other"}, "not a game that Game.save wrote"),
        ({"layout": ["**.", "...", "..."]}, "layout has 2 mines"),
        ({"layout": ["*.."]}, "not 3 rows"),
        ({"layout": None}, "no layout"),
        ({"start": [0, 0]}, "is a mine"),
        ({"deal": None, "origin": ["???", "?2?", "???"]}, "does not fit"),
        ({"seconds": float("nan")}, "seconds must be from 0"),
        ({"moves": [["reveal", 9, 9, 0]]}, r"moves\[0\].*off the board"),
        ({"level": {"rows": 3}}, "has no 'cols'"),
    ],
)
def test_a_file_that_is_wrong_is_named_with_the_cause(tmp_path, change, cause):
    (path := tmp_path / "g.json").write_text(json.dumps(json.loads(SAMPLE.read_text()) | change))
    with pytest.raises(ValueError, match=f"g.json: .*{cause}"):
        Game.load(path)


JSON = st.recursive(
    st.none() | st.booleans() | st.floats() | st.integers() | st.text(max_size=3),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(st.text(max_size=2), inner),
    max_leaves=5,
)


@pytest.mark.parametrize(
    ("sample", "name"),
    [(sample, name) for sample in (SAMPLE, SAMPLE_2) for name in json.loads(sample.read_text())],
)
@given(JSON)
def test_any_damage_is_a_value_error_or_harmless(tmp_path_factory, sample, name, junk):
    path = tmp_path_factory.getbasetemp() / "junk.json"
    path.write_text(json.dumps(json.loads(sample.read_text()) | {name: junk}))
    try:
        game = Game.load(path)
    except ValueError:
        return
    assert game.board == Game.load(sample).board or (name, junk) == ("events", [])


@pytest.mark.parametrize(
    ("content", "cause"),
    [(b"", "damaged"), (b"[" * 10**5, "damaged"), (b"*..", "Board.load"), (None, "over 100 MB")],
    ids=["empty", "deep", "a board", "huge"],
)
def test_other_files_are_refused(tmp_path, content, cause):
    with (path := tmp_path / "g").open("wb") as file:
        file.truncate(2 * 10**8) if content is None else file.write(content)
    with pytest.raises(ValueError, match=cause):
        Game.load(path)


@pytest.mark.parametrize("clone", [copy.copy, copy.deepcopy])
def test_a_copy_keeps_its_own_time(clone, clock):
    game = Game(B, clock=clock)
    game.reveal(1, 1)
    clock.advance(5)
    twin = clone(game)
    game.pause()
    clock.advance(2)
    assert (game.elapsed, twin.elapsed) == (5, 7)


@pytest.mark.parametrize("later", [9000, 3], ids=["hours later", "after a reboot"])
def test_a_pickled_game_counts_no_time_in_between(clock, later):
    game = Game(B, clock=clock)
    game.reveal(1, 1)
    clock.advance(5)
    make, arguments = game.__reduce__()  # what pickle stores and calls, with the same clock
    clock.now = later
    twin = make(*arguments)
    clock.advance(1)
    assert twin.elapsed == 6
    assert pickle.loads(pickle.dumps(Game(B))).board == B


def test_moves_are_played_with_their_times_and_idle_ones_are_dropped():
    moves = [("reveal", 1, 1, 0.1), ("reveal", 1, 1, 1), ("reveal", 2, 2, 2.5), ("flag", 0, 0, 3)]
    game = Game.from_moves(B, moves, start=(1, 1))
    assert (game.status, game.elapsed, game.start) == ("won", 2.5, (1, 1))
    assert game.moves == (moves[0], moves[2])


@pytest.mark.parametrize(
    ("moves", "error", "cause"),
    [
        ([("dig", 0, 0, 0)], ValueError, "choose from reveal"),
        ([("reveal", 1, 1)], TypeError, "row, col, seconds"),
        ([("reveal", 3, 0, 0)], IndexError, "off the board"),
        ([("reveal", 1, 1, 2), ("flag", 0, 0, 1)], ValueError, r"moves\[1\].*before"),
        ("x" * 10**7, TypeError, "^.{0,200}$"),
    ],
    ids=range(5),
)
def test_bad_moves_are_refused(moves, error, cause):
    with pytest.raises(error, match=cause):
        Game.from_moves(B, moves)


def test_real_players_games_end_as_they_did(reference):
    for real in reference("human_games.jsonl"):
        game = Game.from_moves(Board.from_text("\n".join(real["rows"])), real["moves"])
        opened = sum(map(str.isdigit, str(game.position)))
        assert (game.status == "won", opened) == (real["won"], real["opened"])


def test_a_game_from_a_position_is_on_any_layout_that_fits_with_equal_chance():
    position = Position(["?1?F", "????"], 2)
    games = [Game.from_position(position, seed) for seed in range(1000)]
    assert {(game.position, game.status, game.moves) for game in games} == {
        (position, "playing", ())
    }
    layouts = Counter(str(game.board) for game in games)
    assert len(layouts) == 10
    assert 65 < min(layouts.values()) <= max(layouts.values()) < 135


def test_undo_and_files_go_back_no_further_than_the_position(tmp_path):
    position = Position(["0??", "???", "??F"], 2)
    game = Game.from_position(position, seed=1)
    game.reveal(0, 1)
    game.save(tmp_path / "g")
    loaded = Game.load(tmp_path / "g")
    assert facts(loaded) == facts(game)
    loaded.undo()
    loaded.undo()
    assert loaded.position == position


@pytest.mark.parametrize(
    ("rows", "error", "cause"),
    [(["*1?"], ValueError, "lost"), (["?10"], ValueError, "won"), (["?2"], ImpossiblePosition, "")],
)
def test_a_position_that_cannot_be_played_is_refused(rows, error, cause):
    with pytest.raises(error, match=cause or None):
        Game.from_position(Position(rows, 1))


def test_a_position_is_pointed_to_from_position():
    with pytest.raises(TypeError, match=r"use Game\.from_position"):
        Game(Position(["?1"], 1))


@pytest.mark.parametrize("kind", [Board, Position])
def test_the_other_readers_send_a_saved_game_here(kind):
    with pytest.raises(ValueError, match=r"Game\.load"):
        kind.load(SAMPLE)
