"""Boards and positions as NumPy arrays."""

import numpy as np
import pandas as pd
import pytest
from hypothesis import given

from ipymines import Board, Position
from tests.model.strategies import boards, mask_of, positions


def test_each_face_has_its_number():
    array = Position(["012?", "F*78"], 2).to_array()
    assert (array.dtype, array.tolist()) == (np.int8, [[0, 1, 2, -1], [-2, -3, 7, 8]])


@given(positions())
def test_a_position_reads_back_from_any_kind_of_array(position):
    array = position.to_array()
    for values in position, array, array.tolist(), array / 1, np.asfortranarray(array):
        assert Position.from_array(values, position.mines) == position
    assert Position.from_array(pd.DataFrame(array), position.mines) == position


@given(boards())
def test_a_board_is_a_mask(board):
    np.testing.assert_array_equal(board.to_array(), mask_of(board), strict=True)
    assert Board.from_array(board) == board


@pytest.mark.parametrize("value", [Board.from_text("*..\n..*"), Position(["?1", "F2"], 2)])
def test_numpy_is_given_the_same_array_afresh(value):
    before = value.to_array().tolist()
    np.testing.assert_array_equal(np.asarray(value), value.to_array(), strict=True)
    assert np.asarray(value, float).dtype == float
    assert np.array([value, value]).shape == (2, *value.shape)
    value.to_array()[:] = 0
    assert value.to_array().tolist() == before
    assert pd.DataFrame({"kept whole": [value, value]}).iloc[0, 0] is value


@pytest.mark.parametrize("value", [9, -4, 255, 0.5, np.nan, None, "?", True])
def test_a_number_that_is_no_face_is_refused(value):
    with pytest.raises(ValueError, match=r"cell \(0, 1\) is .*-1 for a covered"):
        Position.from_array(np.array([[0, value]], object), 1)


@pytest.mark.parametrize(
    ("rows", "error", "message"),
    [
        (["??", "?", "???"], ValueError, "row 1 has 1 cell, but row 0 has 2"),
        (["??", "?é"], ValueError, r"cell \(1, 1\) is 'é'"),
        (["?9", "??"], ValueError, r"cell \(0, 1\) is '9'"),
        ([], ValueError, "1 to 255 rows"),
        ([[0, 1]], TypeError, "from_array"),
        ("??", TypeError, "from_text"),
    ],
)
def test_rows_must_be_a_rectangle_of_faces(rows, error, message):
    with pytest.raises(error, match=message):
        Position(rows, 1)
