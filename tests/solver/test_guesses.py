from collections import defaultdict

import pytest
from hypothesis import given, settings

from ipymines import Game, Level, Position, bots, hint, probabilities
from ipymines.solver.counting.frontier import Frontier
from ipymines.solver.counting.solved import SolvedPosition
from ipymines.solver.effort import Budget
from ipymines.solver.guessing.lookahead import Lookahead
from tests.solver.brute_force import layouts, number, positions, showing, unopened, wins_by_cell


def choice(position):
    found = hint(position)
    return found.row, found.col


def in_a_large_board(text):
    """The layout in the corner of a sparse board, too large to search. `o` is an open cell."""
    faces = {(r, c): face for r, line in enumerate(text.split()) for c, face in enumerate(line)}
    mines = {cell for cell, face in faces.items() if face == "*"} | {(19, c) for c in range(20)}
    return showing((20, 20), mines, {cell for cell, face in faces.items() if face == "o"})


@settings(max_examples=150)
@given(positions(most_covered=9, live=True))
def test_an_endgame_is_played_perfectly(position):
    wins = wins_by_cell(position)
    assert wins[choice(position)] == max(wins.values())


def test_a_larger_endgame_is_played_as_well_as_a_full_search_would():
    position = Position(["1????", "?????", "????1"], 4)
    assert len(layouts(position)) > 100
    wins = wins_by_cell(position)
    assert wins[choice(position)] == max(wins.values())


@settings(max_examples=100)
@given(positions(most_covered=10, live=True))
def test_looking_ahead_matches_brute_force(position):
    solved, possible = SolvedPosition(Frontier(position)), layouts(position)
    lookahead, place = Lookahead(solved, Budget()), solved.frontier.board.place
    for cell in (cell for cell, risk in solved.risks.items() if 0 < risk < 1):
        by_number = defaultdict(list)
        for layout in (layout for layout in possible if place(cell) not in layout):
            by_number[number(place(cell), layout, position.shape)].append(layout)
        around = solved.frontier.undecided_around(cell)
        expected = [
            [len(alike) / sum(map(len, by_number.values()))]
            + [sum(place(near) in layout for layout in alike) / len(alike) for near in around]
            for _, alike in sorted(by_number.items())
        ]
        found = [
            [outcome.chance] + [outcome.risks[near] for near in around]
            for outcome in lookahead.outcomes(cell, around)
        ]
        found.sort(key=lambda row: sum(row[1:]))
        assert found == [pytest.approx(row) for row in expected]


def test_a_guess_is_made_beside_clues_with_too_many_layouts_to_list():
    clues = {(1, col) for col in range(1, 40, 2)}
    mines = {(0, col) for col in range(0, 40, 4)} | {(2, col) for col in range(1, 40, 2)}
    position = showing((6, 41), mines | {(5, col) for col in range(41)}, clues)
    odds = probabilities(position)
    assert 0 < odds[choice(position)] < min(odds[cell] for cell in unopened(position)) + 0.1


@pytest.mark.parametrize("shape", [(1, 60), (60, 1), (2, 40), (40, 2), (3, 30)])
def test_a_narrow_board_is_played_to_its_end(shape):
    for seed in range(10):
        assert bots.play(bots.best, Game(Level(*shape, 14), seed=seed, deal="safe")).is_over


def test_the_first_guess_is_a_corner():
    assert choice(Game("expert").position) == (0, 0)


def test_a_guess_is_nearly_the_safest_or_says_why_not():
    guesses = 0

    def checking(position):
        nonlocal guesses
        cells, odds = bots.best(position), probabilities(position)
        if odds[cells[0]] > 0:
            guesses += 1
            found = hint(position)
            assert [(found.row, found.col)] == cells
            assert found.probability == odds[cells[0]]
            if found.probability > min(odds[cell] for cell in unopened(position)) + 0.011:
                assert "is safer" in found.reason or "take it now" in found.reason
        return cells

    for seed in range(25):
        bots.play(checking, Game("easy", seed=seed, deal="safe"))
    assert guesses > 50


@pytest.mark.parametrize(
    ("text", "cell"),
    [
        ("*oo* .oo* ****", (0, 0)),
        ("oooooo* o*oo*o* oo*.oo* oo.*oo* o*oo*o* oooooo* *******", (2, 2)),
    ],
    ids=["pair", "square"],
)
def test_an_unavoidable_coin_flip_is_taken_before_safer_guesses(text, cell):
    found = hint(in_a_large_board(text))
    assert (found.row, found.col, found.probability) == (*cell, 0.5)
    assert "take it now" in found.reason


def test_a_coin_flip_that_another_cell_may_settle_is_left():
    found = hint(in_a_large_board("*ooo* .ooo* ..*o* ..*o* ...** "))
    assert found.probability < 0.5


def test_a_cell_that_can_tell_nothing_is_skipped():
    position = Position(["1?11???1", "??1?????", "?332????", *["?" * 8] * 3, "2??????1"], 13)
    odds = probabilities(position)
    safest = min(unopened(position), key=odds.__getitem__)
    assert safest == (0, 1)
    assert choice(position) != safest
