"""What a hint says, by example."""

import dataclasses
import doctest
from pathlib import Path

import pytest

from ipymines import Game, Hint, ImpossiblePosition, Position, TooComplex, hint, probabilities
from ipymines.solver.explaining.hints import dealt_hint
from tests.solver.brute_force import tangle


def ask(text, mines, cell=None):
    return hint(Position(text.split(), mines), cell=cell)


@pytest.mark.parametrize(
    ("text", "mines", "reason", "clues"),
    [
        ("0?? ???", 1, "(0, 1) is safe: the blank cell at (0, 0) touches no mine.", [(0, 0)]),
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
            "the 2 at (0, 2), the 2 at (0, 0) and the 2 at (0, 4).",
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


def test_a_board_that_simple_steps_clear_is_told_in_simple_steps():
    game, kinds = Game("expert", seed=103, deal="no-guess"), set()
    game.reveal(8, 15)
    while not game.is_over:
        found = hint(game.position)
        kinds.add("steps" if "steps. First" in found.reason else found.kind)
        game.reveal(found.row, found.col)
    assert kinds == {"one clue", "two clues", "steps"}


def test_a_guess_states_its_risk():
    found = ask("?1?", 1)
    assert found.reason == "No cell is sure to be safe. The best guess is (0, 0), at 50% risk."
    assert found.clues == ((0, 1),)


def test_a_blank_board_mentions_the_free_click():
    assert "first click is safe" in hint(Game().position).reason
    assert "first click" not in dealt_hint(Game().position).reason


def test_a_pasted_mine_gets_the_same_advice_from_a_hint_as_from_a_game():
    for use in hint, Game.from_position:
        with pytest.raises(ValueError, match=r"lost; change its \* to a flag to play on"):
            use(Position(["*1??"], 2))


def test_flags():
    assert ask("?0F?", 1).reason == (
        "(0, 2) is safe: the blank cell at (0, 1) touches no mine. Its flag is wrong."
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


@pytest.fixture
def too_complex(monkeypatch):
    """Every position is too complex for odds, without the seconds that a real one takes."""

    def refuse(frontier):
        raise TooComplex("too complex")

    monkeypatch.setattr("ipymines.solver.explaining.hints.SolvedPosition", refuse)


def test_a_too_complex_position_still_gets_a_local_hint():
    layout, position = tangle((41, 41))
    with pytest.raises(TooComplex):
        probabilities(position)
    found = hint(position)
    assert found.probability == 0
    assert (found.row, found.col) not in layout


@pytest.mark.parametrize("cell", [None, (0, 0)])
def test_a_too_complex_position_gets_no_approximate_odds(too_complex, cell):
    with pytest.raises(TooComplex):
        ask("?1? ???", 1, cell)


@pytest.mark.parametrize(
    ("text", "cell", "probability", "kind", "pattern"),
    [
        ("??? 121", (1, 1), 0, "one clue", None),
        ("??? 121", (0, 0), 1, "two clues", "1-2-1"),
        ("??? 121", (0, 1), 0, "two clues", "1-2-1"),
        ("1?1?1?1?", (0, 5), 1, "two clues", None),
        ("1?1?1?1?", (0, 7), 0, "one clue", None),
        ("0?1?1?1??", (0, 7), 1, "one clue", None),
        ("2?2?2 ????? ?????", (1, 2), 0, "group", None),
    ],
)
def test_nearby_clues_decide_a_cell_of_a_too_complex_position(
    too_complex, text, cell, probability, kind, pattern
):
    found = ask(text, 2, cell)
    assert (found.probability, found.kind, found.pattern) == (probability, kind, pattern)


def test_a_hint_is_frozen():
    with pytest.raises(dataclasses.FrozenInstanceError):
        ask("?1?", 1).row = 1


def test_a_reason_from_two_clues_names_the_clue_that_it_builds_on():
    reason = hint(Position(["???2", "?4?3", "?3?2"], 4)).reason
    assert "with the 3 at (2, 1) (the rest are forced by the 3 at (1, 3))." in reason


def test_a_pattern_and_its_proof_take_off_the_same_mines():
    assert ask("2212??3? ??23?6?? 222?4??? 00113?4? 0000112?", 12, (2, 7)).reason == (
        "(2, 7) is safe: the 4 at (3, 6) must share its last mine with the 2 at (4, 6) "
        "(the rest are forced by the 6 at (1, 5) and the 4 at (2, 4)). "
        "This is the 1-1 pattern. Taking off the known mines turns 4-2 into 1-1."
    )


def test_a_pattern_names_the_clues_that_force_its_known_mines():
    reason = ask("01111?2 13?213? ???????", 6, (2, 2)).reason
    assert reason.endswith("known mines (forced by the 1 at (0, 3)) turns 1-3 into 1-2.")


def test_a_hint_is_made_from_five_values_and_compared_by_them():
    found = ask("0??", 1)
    assert found == Hint(0, 1, 0.0, found.reason, ((0, 0),))


@pytest.mark.parametrize(
    ("text", "mines", "kind", "pattern"),
    [
        ("0?? ???", 1, "one clue", None),
        ("??? 111", 1, "two clues", "1-1"),
        ("???? ?121", 2, "two clues", "1-2"),
        ("????? 11211", 2, "two clues", "1-2-1"),
        ("??? 121", 2, "two clues", "1-2-1"),
        ("?1 ?2 ?2 ?1", 2, "two clues", "1-2-2-1"),
        ("??? 232 1?1 111", 3, "two clues", "1-2-1"),
        ("2?2?2 ????? ????? ?????", 5, "group", None),
        ("?1?1?", 1, "total", None),
        ("?1?", 1, "guess", None),
    ],
)
def test_kinds_and_patterns(text, mines, kind, pattern):
    found = ask(text, mines)
    assert (found.kind, found.pattern) == (kind, pattern)


@pytest.mark.parametrize(
    ("text", "mines", "cell", "reason"),
    [
        ("1F1??", 2, (0, 1), "the 1 at (0, 0) touches only 1 covered cell. Its flag is right."),
        ("1?1F?", 2, (0, 3), "(forced by the 1 at (0, 0)). Its flag is wrong."),
        ("F1? ???", 1, (0, 0), "in 20% of the layouts that fit. Its flag may be wrong."),
        ("?1?", 1, (0, 2), "It is a coin flip with (0, 0), which no other cell can settle."),
        ("?1??", 2, (0, 3), "with 2 mines in all, every layout that fits has one there."),
        ("?2?", 2, (0, 1), "(0, 1) is already open: it touches 2 mines."),
        ("*1?", 1, (0, 0), "(0, 0) is a mine that went off."),
        ("*1?", 1, (0, 2), "the 1 at (0, 1) (less 1 mine that went off) touches no mine."),
        ("???", 1, (0, 2), "A first click is safe, though, if the mines are yet to be dealt."),
        ("??? 232 1?1 111", 3, (0, 1), "Taking off the known mines turns 2-3-2 into 1-2-1."),
        (
            "1?1?1?1??",
            3,
            (0, 7),
            "it takes 3 steps. First, the 1 at (0, 2) has all its mines, so (0, 3) is safe. "
            "Then the 1 at (0, 4) has no cell to spare, so (0, 5) is a mine. "
            "Then the 1 at (0, 6) has all its mines, so (0, 7) is safe. "
            "The other mines in these steps are forced by the 1 at (0, 0).",
        ),
    ],
)
def test_asking_about_a_cell(text, mines, cell, reason):
    assert ask(text, mines, cell).reason.endswith(reason)


def test_a_proof_too_long_to_shorten_names_every_linked_clue():
    found = ask("1?" * 127 + "?", 65, (0, 253))
    assert (found.probability, found.kind, len(found.clues)) == (1, "group", 127)
    assert found.reason.endswith("the 1 at (0, 250), the 1 at (0, 248) and 124 other clues.")


@pytest.mark.parametrize(
    ("cell", "error", "message"),
    [
        ((0, 3), IndexError, "off the board"),
        ((-1, 0), IndexError, "off the board"),
        ((0.0, 1), TypeError, "whole number"),
        (1, TypeError, "must be a .row, col."),
        ((0, 1, 2), TypeError, "must be a .row, col."),
    ],
)
def test_a_bad_cell_is_refused(cell, error, message):
    with pytest.raises(error, match=message):
        ask("?1?", 1, cell)


def test_no_cell_of_an_impossible_position_is_explained():
    with pytest.raises(ImpossiblePosition):
        ask("0??", 3, (0, 1))


def test_the_manuals_examples_give_what_it_shows():
    page = Path(__file__).parents[2] / "docs" / "hints.md"
    failed, attempted = doctest.testfile(str(page), False, encoding="utf-8")
    assert (failed, attempted > 10) == (0, True)
