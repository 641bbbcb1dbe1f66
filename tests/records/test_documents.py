"""Games that a page hands in."""

import json
from pathlib import Path

import pytest

from ipymines import Game, MinesweeperWidget, Records
from tests.widget.browser_stand_in import ask, shown

STORED = Path(__file__).parents[1] / "frontend" / "documents-1.json"
WIN = json.loads(next(iter(json.loads(STORED.read_text()).values())))


def hand_in(widget, **changes):
    ask(widget, "handIn", document=json.dumps(WIN | changes))


def test_a_game_is_saved_once_with_its_date_and_aids():
    widget = MinesweeperWidget()
    hand_in(widget, aids=["hint"]), hand_in(widget), hand_in(MinesweeperWidget())
    [row] = Records().history().itertuples()
    assert (row.seconds, row.aided, row.by_hand) == (7.25, True, True)
    assert row.when.isoformat() == "2026-12-01T10:00:00+00:00"


@pytest.mark.parametrize(
    "fault",
    [
        {"id": "1"},
        {"aids": ["luck"]},
        {"aids": None},
        {"ended": None},
        {"ended": "noon"},
        {"ended": 5},
        {"ended": "0001-01-01T00:00:00+23:00"},
        {"clicks": 2**63},
        {"seconds": -1},
        {"version": 2},
        {"moves": WIN["moves"][:1]},
        {"moves": [["reveal", 9, 9, 0]]},
        {"layout": ["...*", ".*..", "...."]},
        {"start": [2, 3]},
        {"padding": " " * 2_000_000},
    ],
    ids=lambda fault: str(fault)[:40],
)
def test_a_malformed_or_oversized_document_changes_nothing(fault, home, capsys):
    hand_in(widget := MinesweeperWidget(), **fault)
    assert (shown(widget)["notice"], capsys.readouterr().err, home.exists()) == ("", "", False)


def test_a_kernel_that_keeps_the_mines_takes_no_game_on_trust():
    hand_in(MinesweeperWidget(instant=False))
    assert Records().last() is None


def test_a_game_file_with_an_impossible_count_of_clicks_is_refused(tmp_path):
    (tmp_path / "game").write_text(json.dumps(WIN | {"clicks": 2**63}))
    with pytest.raises(ValueError, match="clicks"):
        Game.load(tmp_path / "game")
