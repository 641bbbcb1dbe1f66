import gc
import json

import ipywidgets
import pytest
from ipywidgets.widgets import widget as widget_module

from ipymines import Board, Game, Records, bots, review
from tests.widget.browser_stand_in import answer, shown, trait

LOST = Game.from_moves(Board.from_text("*...."), [("reveal", 0, 1, 0), ("reveal", 0, 0, 1)])


def test_a_page_is_sent_the_log_and_the_verdict_and_asks_for_each_note():
    replay = review(LOST)
    assert shown(replay)["verdict"]["text"] == replay.verdict
    assert len(json.loads(trait(replay, "_earlier")["log"])["events"]) == 3
    note = answer(replay, "note", step=1, cell=None)
    assert note["marks"]["0"] == "move"
    assert "50" in [label for _, label, _ in note["shading"]["palette"]]
    assert "50% risk" in note["caption"]


@pytest.mark.parametrize(("step", "cell"), [(3, None), ("1", None), (1, [0, 9]), (1, "x")])
def test_a_question_about_no_step_or_cell_is_refused(step, cell):
    assert answer(review(LOST), "note", step=step, cell=cell) is None


def test_a_review_of_empty_records_says_that_no_game_is_finished():
    with pytest.raises(TypeError, match="until you have finished one"):
        review(Records().last())


def test_a_chord_that_lost_names_the_wrong_flag():
    moves = [("reveal", 0, 1, 0), ("flag", 0, 2, 1), ("chord", 0, 1, 2)]
    replay = review(Game.from_moves(Board.from_text("*...."), moves))
    wrong = "The flag at (0, 2) was wrong."
    assert replay.verdict.endswith(wrong)
    assert answer(replay, "note", step=1, cell=None)["caption"].startswith(wrong)


def test_a_saved_replay_of_an_expert_game_is_small_and_has_every_caption(tmp_path):
    game = Game("expert", seed=1, deal="no-guess")
    bots.play(bots.safest, game)
    review(game).save_html(tmp_path / "replay.html")
    html = (tmp_path / "replay.html").read_text()
    assert len(html.encode()) < 200_000
    assert html.count('"caption":') == len(game.moves) + 1
    assert "Won by logic alone." in html


def test_a_review_that_is_only_read_leaves_no_widget_and_one_in_a_box_opens():
    gc.collect()
    before = set(widget_module._instances)
    assert len({review(LOST).verdict for _ in range(100)}) == 1
    assert set(widget_module._instances) <= before
    replay = review(LOST)
    children = ipywidgets.HBox([replay]).get_state()["children"]
    assert widget_module._instances[children[0].removeprefix("IPY_MODEL_")] is replay
