"""Every claim in a hint, checked against all the layouts of a small position."""

import re
from random import Random

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ipymines import Position, hint
from ipymines.model.grid import places
from ipymines.model.words import percent
from tests.solver.brute_force import layouts, positions, showing, unopened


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
