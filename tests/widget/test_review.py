import gc

import ipywidgets
from ipywidgets.widgets import widget as widget_module

from ipymines import Board, Game, review
from tests.widget.browser_stand_in import ask, shades, shown

LOST = Game.from_moves(Board.from_text("*...."), [("reveal", 0, 1, 0), ("reveal", 0, 0, 1)])


def test_a_loss_opens_on_its_fatal_move_with_the_odds_before_it():
    result = review(LOST)
    frame = shown(result)
    assert (frame["faces"], frame["marks"]["0"], shades(result)[0]) == (["?1???"], "move", "50")
    assert frame["replay"]["verdict"] == result.verdict
    ask(result, "seek", step=2)
    assert shown(result)["faces"] == ["*1???"]


def test_a_review_that_is_only_read_leaves_no_widget_and_one_in_a_box_opens():
    gc.collect()
    before = set(widget_module._instances)
    assert len({review(LOST).verdict for _ in range(100)}) == 1
    assert set(widget_module._instances) <= before
    result = review(LOST)
    children = ipywidgets.HBox([result]).get_state()["children"]
    assert widget_module._instances[children[0].removeprefix("IPY_MODEL_")] is result
