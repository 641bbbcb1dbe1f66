import dataclasses
import doctest
import re
from pathlib import Path
from random import Random

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ipymines import Game, Hint, ImpossiblePosition, Position, TooComplex, hint, probabilities
from ipymines.model.grid import places
from ipymines.model.words import percent
from ipymines.solver.explaining.hints import dealt_hint
from tests.solver.brute_force import layouts, positions, showing, tangle, unopened


def ask(text, mines, cell=None):
    return hint(Position(text.split(), mines), cell=cell)


def cells_named(text):
    return [(int(row), int(col)) for row, col in re.findall(r"\((\d+), (\d+)\)", text)]


@st.composite
def walls(draw):
    """Open ground against a row of covered cells, which is where patterns arise."""
    rng = Random(draw(st.integers(0, 10**9)))
    width = rng.randint(4, 8)
    wall = {(0, col) for col in range(width)}
    strays = set(rng.sample(sorted(set(places((3, width))) - wall), rng.randint(0, 3)))
    mines = {cell for cell in sorted(wall | strays) if rng.random() < 0.5}
    position = showing((3, width), mines, set(places((3, width))) - wall - strays)
    rows = np.rot90([list(row) for row in position.rows], rng.randrange(4))
    return Position(["".join(row) for row in rows], position.mines)


def proves(position, clues, cell, is_mine, with_total=False):
    """Whether every way to fill the covered cells that fits these clues agrees on the cell."""
    cells = unopened(position)
    ways = np.arange(2 ** len(cells))[:, None] >> np.arange(len(cells)) & 1
    for clue in clues:
        near = position.neighbors(*clue)
        need = int(position[clue]) - sum(position[other] == "*" for other in near)
        ways = ways[ways @ [other in near for other in cells] == need]
    if with_total:
        ways = ways[ways.sum(axis=1) == position.mines - str(position).count("*")]
    return set(ways[:, cells.index(cell)]) == {is_mine}


def reduced(position, clue):
    """A clue's number and cells, without the mines that some single clue forces."""

    def closed(at):
        return [near for near in position.neighbors(*at) if not position[near].isdigit()]

    def is_known(cell):
        around = position.neighbors(*cell)
        return position[cell] == "*" or any(position[at] == str(len(closed(at))) for at in around)

    rest = [cell for cell in closed(clue) if not is_known(cell)]
    return int(position[clue]) - len(closed(clue)) + len(rest), rest


def check_pattern(position, found):
    assert f"{found.pattern} pattern" in found.reason
    numbers = [int(number) for number in found.pattern.split("-")]
    ends = cells_named("".join(re.findall(r"pattern from (.*? to .*?\))", found.reason)))
    (top, left), (bottom, right) = sorted(ends or found.clues[:2])
    line = [(row, col) for row in range(top, bottom + 1) for col in range(left, right + 1)]
    assert top == bottom or left == right
    assert [reduced(position, clue)[0] for clue in line] in (numbers, numbers[::-1])
    assert set(found.clues[:2]) <= set(line)
    is_plain = [int(position[clue]) for clue in line] == [reduced(position, c)[0] for c in line]
    assert ("known mines" in found.reason) != is_plain
    stated = re.search(r"(?:share its (?:last )?|share only )(\w+)", found.reason)[1]
    assert stated in ("mine", "1")  # in every pattern, a 1 is what limits the other number
    for clue in line:
        for mine in set(position.neighbors(*clue)).intersection(unopened(position)):
            if mine not in reduced(position, clue)[1]:
                assert any(proves(position, [at], mine, True) for at in found.clues)
    if len(line) > 2:
        cells = {cell for clue in line for cell in reduced(position, clue)[1]}
        assert len({row if top == bottom else col for row, col in cells}) == 1


def check_steps(position, found):
    """Each step's claims follow from the clues that have been named so far, and known mines."""
    story, _, _ = found.reason.partition(". The other mines")
    steps = re.findall(r"(?:First,|Then) (.*?), so (.*?)(?:\.|$)", story)
    assert f"it takes {len(steps)} steps" in story
    assert (found.kind == "two clues") == any(len(cells_named(cause)) == 2 for cause, _ in steps)
    later = [at for cause, _ in steps for at in cells_named(cause)]
    named = {at for at in found.clues if at not in later or not reduced(position, at)[1]}
    for cause, effects in steps:
        named.update(cells_named(cause))
        for cells, claim in re.findall(r"(.*?) (?:is|are) (safe|a mine|mines)", effects):
            for cell in cells_named(cells):
                assert proves(position, named, cell, claim != "safe")
    assert cells_named(steps[-1][1]) == [(found.row, found.col)]


def check_proof(position, found):
    cell, is_mine = (found.row, found.col), found.probability == 1
    assert found.reason.startswith(f"{cell} is {'a mine' if is_mine else 'safe'}: ")
    assert len(set(found.clues)) == len(found.clues)
    every_clue = [at for at in places(position.shape) if position[at].isdigit()]
    assert (found.kind == "total") != proves(position, every_clue, cell, is_mine)
    assert proves(position, found.clues, cell, is_mine, with_total=found.kind == "total")
    if "steps. First" in found.reason:
        check_steps(position, found)
    elif found.kind != "total" and not found.pattern:
        for spared in found.clues:
            assert not proves(position, set(found.clues) - {spared}, cell, is_mine)
    if found.pattern:
        check_pattern(position, found)
    if found.kind != "total" and "other clues" not in found.reason:
        assert set(found.clues) <= set(cells_named(found.reason))
    assert not re.search(r"\b0 (at|mines|more)", found.reason)
    for face, row, col in re.findall(r"the (\d) at \((\d+), (\d+)\)", found.reason):
        assert position[int(row), int(col)] == face
        assert (int(row), int(col)) in found.clues


@settings(max_examples=300)
@given(positions(most_covered=10) | walls())
def test_what_is_said_of_each_cell_is_true(position):
    possible = layouts(position)
    for cell in unopened(position):
        found = hint(position, cell=cell)
        risk = sum(cell in layout for layout in possible) / len(possible)
        assert (found.row, found.col) == cell
        assert found.probability == pytest.approx(risk, rel=1e-12, abs=0)
        assert (found.kind == "guess") == (0 < risk < 1)
        if risk in (0, 1):
            check_proof(position, found)
        elif "coin flip" in found.reason:
            pair = set(cells_named(found.reason))
            assert {layout ^ pair for layout in possible} == set(possible)


@settings(max_examples=300)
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
    assert ("guess" in found.reason) == (found.kind == "guess") == (not safe)
    if not safe:
        assert f"{percent(found.probability)}% risk" in found.reason
    else:
        check_proof(position, found)
    if any(position[cell] == "F" for cell in safe):
        assert "flag" in found.reason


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
