import dataclasses
import re

import pytest
from hypothesis import given, settings

from ipymines import Game, ImpossiblePosition, Position, TooComplex, hint, probabilities
from ipymines.model.words import percent
from tests.solver.brute_force import layouts, positions, prove_safe, tangle, unopened


def ask(text, mines):
    return hint(Position(text.split(), mines))


@settings(max_examples=400)
@given(positions(most_covered=10, live=True))
def test_a_hint_is_true(position):
    found, possible = hint(position), layouts(position)
    cell = found.row, found.col
    safe = set(unopened(position)).difference(*possible)
    assert cell in (safe or unopened(position))
    risk = sum(cell in layout for layout in possible) / len(possible)
    assert found.probability == pytest.approx(risk, rel=1e-12, abs=0)
    assert found.reason.isascii()
    assert str(cell) in found.reason
    assert ("guess" in found.reason) == (not safe)
    if not safe:
        assert f"{percent(found.probability)}% risk" in found.reason
    elif not re.search("in all|account for", found.reason):
        assert prove_safe(position, found.clues, cell)
    for face, row, col in re.findall(r"the (\d) at \((\d+), (\d+)\)", found.reason):
        assert position[int(row), int(col)] == face
        assert (int(row), int(col)) in found.clues
    if any(position[cell] == "F" for cell in safe):
        assert "flag" in found.reason


@pytest.mark.parametrize(
    ("text", "mines", "reason", "clues"),
    [
        ("0?? ???", 1, "(0, 1) is safe: the 0 at (0, 0) touches no mine.", [(0, 0)]),
        (
            "1?1??",
            2,
            "(0, 3) is safe: the 1 at (0, 2) already touches its mine (forced by the 1 at (0, 0)).",
            [(0, 2), (0, 0)],
        ),
        (
            "001?? 111?? ????? ?????",
            4,
            "(2, 1) is safe: the 1 at (1, 2) must share its mine with the 1 at (0, 2). "
            "This is the 1-1 pattern.",
            [(1, 2), (0, 2)],
        ),
        (
            "2?2?2 ????? ????? ?????",
            5,
            "(1, 2) is safe: a mine there could not fit "
            "the 2 at (0, 0), the 2 at (0, 2) and the 2 at (0, 4).",
            [(0, 0), (0, 2), (0, 4)],
        ),
        (
            "2???2 ????? ????? ?????",
            4,
            "(0, 2) is safe: the clues account for all 4 mines.",
            [(0, 0), (0, 4)],
        ),
        (
            "?1?1?",
            1,
            "(0, 0) is safe: with 1 mine in all, no layout that fits has one there.",
            [(0, 1), (0, 3)],
        ),
        ("??", 0, "(0, 0) is safe: the board has no mines.", []),
    ],
)
def test_each_kind_of_reason(text, mines, reason, clues):
    found = ask(text, mines)
    assert (found.reason, list(found.clues), found.probability) == (reason, clues, 0)


def test_the_easiest_safe_cell_comes_first():
    assert ask("1?1????0?", 2).clues == ((0, 7),)


def test_a_guess_states_its_risk():
    found = ask("?1?", 1)
    assert found.reason == "No cell is sure to be safe. The best guess is (0, 0), at 50% risk."
    assert found.clues == ((0, 1),)


def test_a_blank_board_mentions_the_free_click():
    assert "first click is safe" in hint(Game().position).reason


def test_flags():
    assert ask("?0F?", 1).reason == (
        "(0, 2) is safe: the 0 at (0, 1) touches no mine. Its flag is wrong."
    )
    assert ask("1?1F???0?", 2).reason.endswith("Also, the flag at (0, 3) is on a safe cell.")
    assert ask("F1F", 1).reason.endswith("Take its flag off first.")
    assert "flag" not in ask("1F1??", 2).reason


@pytest.mark.parametrize(
    ("text", "mines", "message"),
    [("1?", 1, "won"), ("1F", 1, "won"), ("00", 0, "won"), ("*1?", 1, "lost"), ("??", 2, "every")],
)
def test_there_is_no_hint_when_nothing_safe_is_left(text, mines, message):
    with pytest.raises(ValueError, match=message):
        ask(text, mines)


@pytest.mark.parametrize(("text", "mines"), [("?1?", 2), ("0??", 3)])
def test_an_impossible_position_gets_no_hint(text, mines):
    with pytest.raises(ImpossiblePosition):
        ask(text, mines)


def test_a_too_complex_position_still_gets_a_local_hint():
    layout, position = tangle((9, 255))
    with pytest.raises(TooComplex):
        probabilities(position)
    found = hint(position)
    assert found.probability == 0
    assert (found.row, found.col) not in layout


def test_a_too_complex_position_gets_no_approximate_guess():
    with pytest.raises(TooComplex):
        hint(Position(["?" * 41, "?4" * 20 + "?"] * 20 + ["?" * 41], 640))


def test_a_hint_is_frozen():
    with pytest.raises(dataclasses.FrozenInstanceError):
        ask("?1?", 1).row = 1


def test_a_reason_from_two_clues_names_the_clue_that_it_builds_on():
    reason = hint(Position(["???2", "?4?3", "?3?2"], 4)).reason
    assert "with the 3 at (2, 1) (the rest are forced by the 3 at (1, 3))." in reason
