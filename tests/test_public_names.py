"""Each class has the members that the docs describe, and `?` is readable."""

import inspect
import re
from pathlib import Path

import pytest

import ipymines
from ipymines import Board, Game, Position, bots
from ipymines.gym import MinesweeperEnv
from ipymines.model.level import LEVELS

DOCS = Path(__file__).parents[1] / "docs"
POSITION = Position(["1??"], 1)


def record():
    widget = ipymines.MinesweeperWidget(Board.from_text(".*"))
    widget.game.reveal(0, 0)
    return ipymines.Records().get(1)


# How to make an example of each class, and the page that describes it.
EXAMPLES = {
    "Action": (lambda: ipymines.Action.FLAG, "api"),
    "Board": (lambda: Board(3), "api"),
    "BoardStats": (lambda: ipymines.board_stats(Board(3)), "statistics"),
    "Cell": (ipymines.Cell, "api"),
    "DealFailed": (lambda: ipymines.DealFailed("why"), "deals"),
    "Game": (Game, "api"),
    "Hint": (lambda: ipymines.hint(POSITION), "hints"),
    "ImpossiblePosition": (lambda: ipymines.ImpossiblePosition("why"), "solver"),
    "Level": (lambda: Game().level, "api"),
    "MinesweeperWidget": (ipymines.MinesweeperWidget, "api"),
    "Move": (lambda: ipymines.Move("flag", 0, 0, 0), "api"),
    "Position": (lambda: POSITION, "api"),
    "PositionEditor": (ipymines.PositionEditor, "editor"),
    "PuzzleWidget": (lambda: ipymines.PuzzleWidget(POSITION), "improving"),
    "Record": (record, "api"),
    "Records": (ipymines.Records, "api"),
    "Status": (lambda: Game().status, "api"),
    "TooComplex": (lambda: ipymines.TooComplex("why"), "solver"),
    # What users meet without importing a class
    "BoardCheck": (lambda: ipymines.check_board(Board(3)), "own-board"),
    "Dataset": (lambda: ipymines.sample_positions("easy", 1), "learning"),
    "MinesweeperEnv": (MinesweeperEnv, "learning"),
    "PerGame": (lambda: bots.per_game(list), "bots"),
    "Picture": (POSITION.draw, "pictures"),
    "Results": (lambda: ipymines.simulate(bots.random, "easy", 1), "simulation"),
    "Review": (lambda: ipymines.review(record()), "hints"),
    "bots": (lambda: bots, "bots"),
    "plots": (lambda: ipymines.plots, "statistics"),
}


def section(page, name):
    """The part of a page whose heading names this class, or else all of it."""
    text = (DOCS / f"{page}.md").read_text("utf-8")
    text = re.sub(r"^\| History column.*?(\n\n|\Z)", "", text, flags=re.M | re.S)
    found = re.search(rf"^## [^\n]*\b{name}\b.*?(?=^## |\Z)", text, re.M | re.S)
    return found[0] if found and name[0].isupper() else text


def test_every_public_class_has_an_example():
    public = {name: getattr(ipymines, name) for name in ipymines.__all__}
    classes = {name for name, value in public.items() if inspect.isclass(value)}
    assert classes - set(EXAMPLES) == set()


@pytest.mark.parametrize("name", EXAMPLES)
def test_each_member_that_the_docs_name_with_its_class_exists(name):
    make, page = EXAMPLES[name]
    thing = make()
    named = re.findall(rf"`{name}\.(\w+)", section(page, name))
    assert [member for member in named if not hasattr(thing, member)] == []


def test_a_game_has_one_member_that_its_help_does_not_name():
    members = {name for name in dir(Game()) if not name.startswith("_")}
    assert {*LEVELS, *members} - set(re.findall(r"\w+", Game.__doc__)) == {"recorder"}


@pytest.mark.parametrize("kind", [Game, ipymines.MinesweeperWidget])
def test_a_signature_names_no_inner_module(kind):
    signature = str(inspect.signature(kind))
    assert signature.startswith("(level")
    assert "ipymines." not in signature
