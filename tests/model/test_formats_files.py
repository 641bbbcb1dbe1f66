"""Boards and positions in files and in game codes."""

import os
import stat

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ipymines import Board, Game, Position
from tests.model.strategies import boards, positions

BOARD = Board.from_text("*..\n..*")
POSITION = Position(("?10", "F10"), 1)

# Users hold files like these, so every later release must open them. Add, but never change.
FROZEN = [
    (BOARD, "board.txt", b"*..\n..*\n"),
    (BOARD, "board.csv", b"1,0,0\n0,0,1\n"),
    (BOARD, "board.mbf", bytes([3, 2, 0, 2, 0, 0, 2, 1])),
    (POSITION, "position.mine", b"3x2x1\nH10\nF10\n"),
    (POSITION, "position.txt", b"3x2x1\n?10\nF10\n"),
    (POSITION, "position.csv", b"3x2x1\n?,1,0\nF,1,0\n"),
]


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("files")


@pytest.mark.parametrize(("value", "name", "data"), FROZEN, ids=[name for _, name, _ in FROZEN])
def test_each_format_stays_as_it_is(tmp_path, value, name, data):
    (tmp_path / name).write_bytes(data)
    assert type(value).load(tmp_path / name) == value
    value.save(str(tmp_path / name.upper()))
    assert (tmp_path / name.upper()).read_bytes() == data


@given(boards(), st.sampled_from(["a.txt", "a.csv", "a.mbf", "a"]))
def test_a_board_round_trips(folder, board, name):
    board.save(folder / name)
    assert Board.load(folder / name) == board


@given(
    st.tuples(positions(), st.sampled_from(["a.txt", "a.csv"]))
    | st.tuples(positions("012345678?F"), st.just("a.mine"))
)
def test_a_position_round_trips_with_its_mine_count(folder, case):
    position, name = case
    position.save(folder / name)
    assert Position.load(folder / name) == position


@pytest.mark.parametrize("mark", ["", "\ufeff"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be"])
def test_unicode_encodings_are_read(tmp_path, mark, encoding):
    (tmp_path / "a").write_bytes(f"{mark}Größe\r\n*..\r\n..*\r\n".encode(encoding))
    assert Board.load(tmp_path / "a") == BOARD


@pytest.mark.parametrize("encoding", ["cp1252", "utf-32"])
def test_other_encodings_are_read(tmp_path, encoding):
    (tmp_path / "a").write_bytes("Mon démineur\n*..\n..*".encode(encoding))
    assert Board.load(tmp_path / "a") == BOARD


@pytest.mark.parametrize(
    ("name", "data", "message"),
    [
        ("a.mbf", [3, 2], "cut short"),
        ("a.mbf", [3, 2, 0, 2, 0, 0, 2], "cut short.* 8 bytes, but it has 7"),
        ("a.mbf", [3, 2, 0, 1, 0, 0, 2, 1], "too long"),
        ("a.mbf", [3, 2, 0, 1, 0, 2], "byte 4, in row 2 and column 0, is off the board"),
        ("a.mbf", [3, 2, 0, 2, 1, 1, 1, 1], "byte 6.* twice"),
        ("a.mbf", [0, 2, 0, 0], "1 to 255 columns"),
        ("a.xlsx", b"PK\x03\x04\x14\x00", "save a spreadsheet as CSV"),
        ("a.mine", b"1x1x0\n0", "holds a Position"),
    ],
)
def test_a_broken_file_is_refused_by_name(tmp_path, name, data, message):
    (tmp_path / name).write_bytes(bytes(data))
    with pytest.raises(ValueError, match=f"{name}: .*{message}"):
        Board.load(tmp_path / name)


@pytest.mark.parametrize("kind", [Board, Position])
def test_input_over_4_mb_is_refused(tmp_path, kind):
    text = "1x1x0\n0" + "\n" * 4_000_000
    (tmp_path / "a").write_text(text)
    with pytest.raises(ValueError, match="4 MB"):
        kind.load(tmp_path / "a")
    with pytest.raises(ValueError, match="4 MB"):
        kind.from_text(text)


@given(st.binary() | st.lists(st.integers(0, 3)).map(bytes), st.sampled_from(["a.mbf", "a.txt"]))
def test_any_bytes_are_read_or_refused(folder, data, name):
    (folder / name).write_bytes(data)
    try:
        board = Board.load(folder / name)
    except ValueError:
        return
    assert Board.from_text(str(board)) == board


@pytest.mark.parametrize(
    ("value", "name", "message"),
    [
        (BOARD, "a.mine", "holds a Position"),
        (POSITION, "a.mbf", "holds a Board"),
        (Position(("*1",), 1), "a.mine", "mine that went off"),
    ],
)
def test_a_format_that_would_lose_something_is_refused(tmp_path, value, name, message):
    with pytest.raises(ValueError, match=message):
        value.save(tmp_path / name)
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("value", [BOARD, POSITION])
@pytest.mark.parametrize("name", ["a.avf", "a.RMV", "a.evf", "a.mvf"])
def test_a_replay_is_named_for_what_it_is(tmp_path, value, name):
    path, message = tmp_path / name, r"replay format.*Game\.from_moves"
    with pytest.raises(ValueError, match=message):
        value.save(path)
    assert not path.exists()
    path.write_bytes(bytes(range(50)))
    with pytest.raises(ValueError, match=message):
        type(value).load(path)


def test_text_that_was_once_saved_under_a_replay_s_ending_still_opens(tmp_path):
    (tmp_path / "a.evf").write_text("*..\n..*\n")
    assert Board.load(tmp_path / "a.evf") == BOARD


def test_jsminesweeper_s_mark_for_a_mine_is_a_covered_cell(tmp_path):
    (tmp_path / "a.mine").write_text("3x2x1\n?10\nF10\n")
    assert Position.load(tmp_path / "a.mine") == POSITION


def test_a_failed_save_leaves_the_old_file(tmp_path, monkeypatch):
    def full_disk(descriptor):
        raise OSError(28, "No space left on device")

    (path := tmp_path / "a.txt").write_text("old")
    monkeypatch.setattr(os, "fsync", full_disk)
    with pytest.raises(OSError, match=r"No space.*a\.txt"):
        BOARD.save(path)
    assert [file.read_text() for file in tmp_path.iterdir()] == ["old"]


@pytest.mark.skipif(os.name == "nt", reason="needs symbolic links and modes")
def test_saving_keeps_a_link_and_its_file_s_mode(tmp_path):
    (path := tmp_path / "a.txt").touch(0o600)
    (link := tmp_path / "link.txt").symlink_to(path)
    BOARD.save(link)
    assert link.is_symlink()
    assert Board.load(path) == BOARD
    assert stat.S_IMODE(path.stat().st_mode) == 0o600


@given(boards(), st.data())
def test_a_code_round_trips_with_its_first_cell(board, data):
    game = Game(board)
    safe = [(cell.row, cell.column) for line in board.grid for cell in line if not cell.live]
    if start := data.draw(st.sampled_from([None, *safe])):
        game.reveal(*start)
    again = Game.from_code(game.code)
    assert (again.board, again.start, again.code) == (board, start, game.code)


@given(boards(), st.data())
def test_a_damaged_code_is_refused(board, data):
    code = Game(board).code
    at = data.draw(st.integers(0, len(code) - 1))
    other = data.draw(st.sampled_from(sorted(set("ab27z19_") - {code[at]})))
    head, tail = code[:at], code[at + 1 :]
    for damaged in head, head + tail, head + other + tail, head + other + code[at:]:
        with pytest.raises(ValueError, match="game code"):
            Game.from_code(damaged)


@given(st.text() | st.text("abcdefgh27", max_size=30).map("ms1".__add__))
def test_any_other_text_is_no_code(text):
    with pytest.raises(ValueError, match="game code"):
        Game.from_code(text)
