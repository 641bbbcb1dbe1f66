"""No error repeats a huge argument."""

import pytest

from ipymines import Board, Position

POSITION = Position(["?1"], 1)


@pytest.mark.parametrize(
    "huge", ["z" * 100_000, [0.5] * 100_000, -(10**5000)], ids=["text", "list", "int"]
)
@pytest.mark.parametrize(
    "call",
    [
        Board,
        Board.load,
        Board.from_text,
        Board(1).save,
        Board(1).setup_live_neighbors,
        lambda huge: setattr(Board(1), "difficulty", huge),
        lambda huge: Board.from_array([[huge]]),
        lambda huge: Position([huge], 1),
        lambda huge: Position(["?"], huge),
        lambda huge: Position.from_array([[huge]], 1),
        lambda huge: Position.from_text("?", within=huge),
        lambda huge: Position.from_text("?", within="easy", at=huge),
        lambda huge: Position.from_text("?", 1, marks=huge),
        lambda huge: Position.from_text("?", 1, marks={"x": huge}),
        lambda huge: POSITION[huge],
        lambda huge: POSITION[0, huge],
    ],
)
def test_an_error_stays_short(call, huge):
    with pytest.raises((TypeError, ValueError, IndexError, OSError)) as caught:
        call(huge)
    assert len(str(caught.value)) < 500
