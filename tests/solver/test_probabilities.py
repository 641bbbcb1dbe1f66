import decimal
import pickle
from fractions import Fraction
from math import comb

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ipymines import Game, ImpossiblePosition, Position, TooComplex, probabilities
from ipymines.model.grid import places
from ipymines.solver.counting.components import split
from ipymines.solver.counting.frontier import Frontier
from ipymines.solver.counting.listing import count_by_listing
from ipymines.solver.counting.sweep import count_by_sweep
from ipymines.solver.effort import Budget
from tests.solver.brute_force import layouts, positions, scattered, showing, tangle


def odds(text, mines):
    return probabilities(Position(text.split(), mines))


def assert_matches_brute_force(position):
    possible = layouts(position)
    expected = np.zeros(position.shape)
    for layout in possible:
        for cell in layout:
            expected[cell] += 1
    expected /= len(possible)
    found = probabilities(position)
    np.testing.assert_allclose(found, expected, rtol=1e-14)
    assert np.array_equal(found == 1, expected == 1)


@settings(max_examples=300)
@given(positions())
def test_matches_brute_force(position):
    assert_matches_brute_force(position)


@settings(max_examples=300)
@given(positions(), st.randoms(use_true_random=True))
def test_a_spoilt_position_is_impossible_exactly_when_no_layout_fits(position, rng):
    rows = [list(row) for row in position.rows]
    rng.choice(rows)[rng.randrange(len(rows[0]))] = rng.choice("?0112238")
    spoilt = Position(list(map("".join, rows)), max(0, position.mines + rng.randint(-1, 1)))
    if layouts(spoilt):
        assert_matches_brute_force(spoilt)
    else:
        with pytest.raises(ImpossiblePosition):
            probabilities(spoilt)


@pytest.mark.parametrize(
    "name", ["positions.jsonl", "hard_positions.jsonl", "dense_positions.jsonl"]
)
def test_matches_the_reference(reference, name):
    for case in reference(name):
        found = probabilities(Position(case["rows"], case["mines"]))
        np.testing.assert_allclose(found, case["p"], rtol=0, atol=1e-9)


@settings(max_examples=150)
@given(positions())
def test_the_sweep_counts_as_listing_does(position):
    # Small positions are listed, so only this holds the sweep to brute force as well.
    for component in split(Frontier(position).clues()):
        assert count_by_sweep(component, Budget()) == count_by_listing(component)


def test_a_dense_board_is_counted():
    layout, position = scattered((50, 50), mines=618, clues=800)
    found = probabilities(position)
    assert found.sum() == pytest.approx(618)
    for cell in places(position.shape):
        assert found[cell] != (cell not in layout)
        if position[cell].isdigit():
            expected = sum(found[near] for near in position.neighbors(*cell))
            assert expected == pytest.approx(int(position[cell]))


def test_the_total_count_changes_the_odds():
    assert odds("?1?1???", 1).tolist() == [[0, 0, 1, 0, 0, 0, 0]]
    assert odds("?1?1???", 2).tolist() == [[1 / 3, 0, 2 / 3, 0, 1 / 3, 1 / 3, 1 / 3]]
    assert odds("?1?1???", 4).tolist() == [[1, 0, 0, 0, 1, 1, 1]]


def test_flags_are_not_trusted():
    assert odds("F1?", 1).tolist() == [[0.5, 0, 0.5]]


def test_a_mine_that_went_off_is_known():
    assert odds("*1??", 2).tolist() == [[1, 0, 0, 1]]


def test_an_eight_and_a_seven():
    assert odds("??? ?8? ???", 8).sum() == 8
    assert odds("??? ?7? ???", 7)[0, 0] == 7 / 8


@pytest.mark.parametrize(
    ("text", "mines", "message"),
    [
        ("?3? 11?", 3, r"the [13] at \(\d, \d\)"),
        ("??0 ?4?", 4, r"the (blank cell|4) at"),
        ("0001", 0, r"the 1 at \(0, 3\)"),
        ("*0", 1, r"the blank cell at \(0, 1\)"),
        ("?1? ?3? ???", 7, "says 7 mines, and the position has room for at most 3"),
        ("??? 121 ???", 1, "says 1 mine, and the position needs at least 2"),
        ("???? 1411 ????", 4, r"the [14] at \(1, [012]\)"),
        ("**?", 1, "needs at least 2"),
    ],
)
def test_an_impossible_position_names_the_clue_or_the_count(text, mines, message):
    with pytest.raises(ImpossiblePosition, match=message):
        odds(text, mines)


@pytest.mark.parametrize(
    ("text", "mines", "cells"),
    [("0001", 0, ((0, 3),)), ("3?3", 1, ((0, 0), (0, 2))), ("?1?", 2, ())],
)
def test_an_impossible_position_carries_its_cause_and_cells(text, mines, cells):
    with pytest.raises(ImpossiblePosition, match="within=") as caught:
        odds(text, mines)
    error = pickle.loads(pickle.dumps(caught.value))  # as from a worker process
    assert error.cells == cells
    assert str(error).startswith(error.cause)
    assert "within=" not in error.cause


def test_a_game_is_not_a_position():
    with pytest.raises(TypeError, match=r"game\.position"):
        probabilities(Game())


def test_the_largest_board_is_exact():
    cells, mines = 255 * 255 - 5, 16_000
    found = odds("\n".join(["?1?1?" + "?" * 250, *["?" * 255] * 254]), mines)
    free = cells - 5  # the clues share 2 cells, and have 3 each of their own
    shared, apart = 2 * comb(free, mines - 1), 9 * comb(free, mines - 2)
    assert found[0, 2] == float(Fraction(shared, 2 * (shared + apart)))
    assert found.sum() == pytest.approx(mines, abs=1e-6)


def test_rounding_never_makes_a_cell_certain():
    # Walls of exploded mines leave a net whose knots are all mines, or else its links. The
    # links take 120 more, and that leaves one way to fill the free cells instead of 10**360.
    net = [(row, col) for row, col in places((45, 45)) if row % 4 == 0 or col % 4 == 0]
    clues = {(row, col) for row, col in net if (row + col) % 2}
    links = {(row, col) for row, col in net if (row + col) % 4 == 2}
    walls = set(places((46, 46))) - set(net)
    found = probabilities(showing((200, 200), links | walls, clues | walls))
    assert 0 < found[0, 2] < 1e-300
    assert 1 - 1e-15 < found[0, 0] < 1


def test_a_long_chain_of_deductions_is_followed_to_its_end():
    path = [(0, col) for col in range(255)] + [(1, 254)] + [(2, col) for col in range(254, -1, -1)]
    clues, mines = set(path[1::2]), set(path[::4]) | {(1, col) for col in range(254)}
    found = probabilities(showing((3, 255), mines, clues | (mines - set(path[1:]))))
    assert [found[cell] for cell in path[::2]] == [1, 0] * 128


@pytest.mark.parametrize("shape", [(5, 255), (41, 41)])
def test_a_tangled_position_is_refused(shape):
    _, position = tangle(shape)
    with pytest.raises(TooComplex, match="too complex"):
        probabilities(position)


def test_the_reference_tangle_is_refused(reference):
    case = reference("too_complex.json")
    with pytest.raises(TooComplex):
        probabilities(Position(case["rows"], case["mines"]))


def test_the_users_decimal_settings_do_not_matter():
    with decimal.localcontext(prec=2, traps=[decimal.Inexact]):
        assert odds("?1?1???", 2)[0, 0] == 1 / 3


def test_a_remembered_position_is_told_from_one_with_another_total():
    assert [odds("?1???", mines)[0, 4] for mines in (1, 2, 3, 2)] == [0, 0.5, 1, 0.5]


def test_the_array_is_the_callers_to_change():
    odds("?1?", 1)[:] = 7
    assert odds("?1?", 1).tolist() == [[0.5, 0, 0.5]]
