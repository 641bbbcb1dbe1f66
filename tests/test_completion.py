"""Tab completion and `?` show what the docs describe."""

import inspect
import pickle
import re
from abc import ABC
from pathlib import Path
from unittest import mock

import ipywidgets
import pytest
import traitlets
from IPython.core.completer import IPCompleter, provisionalcompleter

import ipymines
from ipymines import Board, Game, Position, bots
from ipymines.gym import MinesweeperEnv
from ipymines.model.level import LEVELS

DOCS = Path(__file__).parents[1] / "docs"
POSITION = Position(["1??"], 1)
OF_ANY_WIDGET = {"add_class", "close", "layout", "observe", "remove_class", "unobserve"}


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


def completions(thing, use_jedi=False):
    completer = IPCompleter(namespace={"thing": thing}, use_jedi=use_jedi)
    completer.disable_matchers = ["IPCompleter.magic_matcher"]  # it needs a shell
    with provisionalcompleter():
        return {found.text.rpartition(".")[2] for found in completer.completions("thing.", 6)}


def standard_names(thing):
    """What comes with being a tuple, an enum, an error, a DataFrame or a Gymnasium environment."""
    if isinstance(thing, ipywidgets.Widget):
        return OF_ANY_WIDGET
    bases = [base for base in type(thing).__mro__ if not base.__module__.startswith("ipymines")]
    return {name for base in bases for name in (*dir(base), *vars(base))}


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
def test_tab_offers_what_the_docs_describe(name):
    make, page = EXAMPLES[name]
    thing, text = make(), section(page, name)
    offered = completions(thing)
    described = set(re.findall(r"\w+", " ".join(re.findall(r"`+([^`]+)`+", text))))
    ours = {each for each in offered - standard_names(thing) if each[0] != "_"}
    assert ours - described == set()
    first_column = " ".join(re.findall(r"^\|([^|]*)", text, re.M))
    listed = re.findall(rf"`(?:{name}\.)?(\w+)", first_column)
    assert {each for each in listed if hasattr(thing, each)} - offered == set()


@pytest.mark.parametrize("thing", [Game, Game(), bots], ids=["class", "instance", "module"])
def test_jedi_offers_the_same(thing, monkeypatch, tmp_path):
    monkeypatch.setattr("jedi.settings.cache_directory", str(tmp_path))  # workers must not share
    assert completions(thing, use_jedi=True) - {"mro", "register"} == set(thing.__all__)


def test_what_a_user_adds_is_offered():
    class Mine(Game, ABC):
        def cleared(self): ...

    game = Mine()
    game.notes = []
    offered = completions(game)
    assert offered & {"cleared", "notes", "reveal", "faces"} == {"cleared", "notes", "reveal"}


def test_the_help_on_a_game_names_its_arguments_levels_and_members():
    assert str(inspect.signature(Game)).startswith("(level='medium', *, seed=None, deal=None, ")
    assert {*LEVELS, *Game.__all__} - set(re.findall(r"\w+", Game.__doc__)) == set()


def test_mocks_and_pickles_still_work():
    stand_in = mock.create_autospec(Game)("easy", seed=1)
    stand_in.reveal(1, 2)
    stand_in.reveal.assert_called_once_with(1, 2)
    with pytest.raises(TypeError):
        stand_in.reveal(1)
    with mock.patch.object(Game, "apply_move", autospec=True) as hidden:
        Game().flag(0, 0)
    hidden.assert_called_once()
    saved = record()
    assert vars(pickle.loads(pickle.dumps(saved))) == vars(saved)


def test_a_widgets_hidden_traits_still_work_in_a_subclass():
    class Theirs(ipymines.PositionEditor):
        extra = traitlets.Int(2).tag(sync=True)

    widget = Theirs()
    assert widget.get_state().items() >= {"extra": 2, "tooltip": None}.items()
    assert completions(widget) == {"extra", "position", *OF_ANY_WIDGET}
