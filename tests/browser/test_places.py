"""Each of our widgets works wherever an IntSlider does, in real JupyterLab."""

import pytest
from playwright.sync_api import expect

from tests.browser.table import Table

WIDGETS = """
    from ipywidgets import Accordion, HBox, IntSlider, Label, Output, Tab, interact
    from ipymines import Position, PositionEditor, PuzzleWidget

    lost = Game(B); lost.reveal(1, 1); lost.reveal(0, 0)
    slider, game, editor, replay, puzzle = widgets = [
        IntSlider(description="Peer"),
        MinesweeperWidget(B),
        PositionEditor(Position(["???"] * 3, 1)),
        review(lost),
        PuzzleWidget(Position(["1??"], 1)),
    ]
"""
# A line that shows `each`, and the element that must then hold it.
PLACES = {
    "interact": ("interact(lambda on=True: each)", ".widget-interact .widget-output"),
    "Output": ("display(out := Output())\n    with out: display(each)", ".widget-output"),
    "append_display_data": (
        "display(out := Output()); out.append_display_data(each)",
        ".widget-output",
    ),
    "handle": ("display(Label('Old'), display_id=True).update(each)", ".jp-OutputArea-output"),
    "Tab": ("display(box := Tab([Label('Old'), each])); box.selected_index = 1", ".widget-tab"),
    "Accordion": ("display(box := Accordion([each])); box.selected_index = 0", ".widget-accordion"),
    "HBox": ("display(HBox([Label('Beside'), each]).add_class('ours'))", ".ours"),
}


@pytest.mark.parametrize("place", PLACES)
def test_each_shows_once_and_talks_to_the_kernel(lab, place):
    line, holder = PLACES[place]
    lab.run(WIDGETS)
    lab.show(f"for each in widgets:\n    {line}")
    cell = lab.page.locator(".jp-CodeCell")
    expect(cell.get_by_role("grid")).to_have_count(4)
    expect(cell.get_by_text("Old", exact=True).filter(visible=True)).to_have_count(0)
    slider, game, editor, replay, puzzle = (Table(cell.locator(holder).nth(n)) for n in range(5))

    slider.root.get_by_role("slider").press("ArrowRight")
    game.click(1, 1)
    editor.click(0, 0)
    puzzle.click(0, 2)
    lab.wait_until("puzzle.answers")
    lab.wait_until("(slider.value, game.game.position[1, 1], editor.position[0, 0]) == (1, *'11')")
    replay.expect_face(1, 1, "1")
    replay.root.get_by_role("slider").press("Home")
    replay.expect_rows(*["???"] * 3)
    lab.run("for each in widgets: each.close()")


def test_interact_replaces_the_board_when_its_slider_moves(lab):
    table = lab.show("""
        from ipywidgets import interact

        @interact
        def play(mines=8):
            return MinesweeperWidget(Level(8, 8, mines))
    """)
    expect(table.mines_left).to_have_text("8 mines left")
    table.root.get_by_role("slider").press("ArrowRight")
    expect(table.mines_left).to_have_text("9 mines left")
    table.click(4, 4)
    table.expect_face(4, 4, "0")
