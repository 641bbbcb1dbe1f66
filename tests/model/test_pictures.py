import sys
from dataclasses import replace
from unittest import mock
from xml.etree import ElementTree

import numpy as np
import pytest
import resvg_py
from PIL import Image

from ipymines import Board, Game, Hint, Position, hint, probabilities
from ipymines.model import picture, pixels

WALL = Position(["?????", "11211", "00000"], 2)
SAFE = Hint(0, 0, 0.0, "", ((1, 1), (1, 2)))


def words(drawing):
    return list(ElementTree.fromstring(drawing.svg).itertext())


def rings(drawing):
    """The outlined cells, each with whether its line is dashed, and its colour."""
    return {
        (int(rect.get("y")) // 24, int(rect.get("x")) // 24): (
            rect.get("stroke-dasharray") != "none",
            rect.get("stroke"),
        )
        for rect in ElementTree.fromstring(drawing.svg).iterfind("{*}rect[@stroke]")
    }


@pytest.mark.parametrize(
    ("odds", "labels"),
    [
        ([0, 0.001, 0.5, 0.999, 1], ["0%", "<1%", "50%", ">99%"]),
        ([-3, 0.25, 120, 45000, np.nan], ["-3", "0.25", "120", "4e4"]),
    ],
)
def test_a_position_is_drawn_with_its_odds(odds, labels):
    assert words(Position(["?????"], 1).draw([odds])) == labels


def test_a_certain_mine_is_drawn_as_a_mine_unless_it_has_a_flag():
    def outline(drawing):
        return ElementTree.fromstring(drawing.svg).find("{*}path").get("d")

    assert outline(Position(["?1"], 1).draw([[1, 0]])) == outline(Board.from_text("*.").draw())
    assert outline(Position(["F1"], 1).draw([[1, 0]])) == outline(Position(["F1"], 1).draw())


def test_the_chance_of_the_cells_far_from_any_clue_is_given_once():
    position = Position(["1???", "????", "????"], 3)
    odds = probabilities(position).copy()
    assert words(position.draw(odds)) == ["1", *["33%"] * 3, "Every unshaded cell: 25%"]
    odds[0, 1] = np.nan  # this cell is unshaded too, so the footnote would be false
    assert words(position.draw(odds)).count("25%") == 8


def test_a_picture_is_saved_as_svg_or_png(tmp_path):
    drawing = Game(Board.from_text("*.\n..")).draw()
    drawing.save(tmp_path / "game.svg")
    drawing.save(str(tmp_path / "game.PNG"))
    assert (tmp_path / "game.svg").read_text() == drawing.svg
    with Image.open(tmp_path / "game.PNG") as png:
        assert (png.format, png.size) == ("PNG", (124, 124))
        assert png.getpixel((30, 30))[:3] == tuple(bytes.fromhex(picture.palette()["covered"][1:]))
    with pytest.raises(ValueError, match=r"\.svg or \.png, not as 'game.jpg'"):
        drawing.save("game.jpg")


def test_every_face_shows_in_pixels_with_no_system_font():
    with mock.patch("resvg_py.svg_to_bytes", wraps=resvg_py.svg_to_bytes) as render:
        images = {pixels.to_png(picture.draw([face])) for face in "012345678?F*MX"}
    assert len(images) == 14
    assert render.call_args.kwargs["skip_system_fonts"]


def test_without_the_extra_only_a_png_is_refused(tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "resvg_py", None)
    WALL.draw().save(tmp_path / "wall.svg")
    with pytest.raises(ModuleNotFoundError, match=r"ipymines\[stats\].*resvg-py"):
        WALL.draw().save(tmp_path / "wall.png")


def test_a_certain_mine_is_drawn_more_quietly_than_a_cell_in_doubt():
    def colourfulness(value):
        svg = ElementTree.fromstring(Position(["??"], 1).draw([[value, 0]]).svg)
        channels = bytes.fromhex(svg.find("{*}g/{*}path").get("stroke")[1:])
        return max(channels) - min(channels)

    assert colourfulness(1) < 20 < 100 < colourfulness(0.5) < colourfulness(0.99)
    assert colourfulness(7) > 100  # the greatest of other numbers is not settled


@pytest.mark.parametrize("odds", [None, probabilities(WALL)])
def test_an_answer_key_marks_the_cell_and_its_clues(odds):
    found = hint(WALL)
    dashed = {cell: is_dashed for cell, (is_dashed, _) in rings(WALL.draw(odds, found)).items()}
    assert dashed == {(found.row, found.col): False} | dict.fromkeys(found.clues, True)
    assert len(dashed) > 1
    assert rings(WALL.draw(odds)) == {}


def test_only_an_answer_key_has_the_mine_count_and_numbered_rows_and_columns():
    assert words(WALL.draw(hint=SAFE)) == [*"11211", *"01234", *"012", "2 mines in all"]
    assert words(WALL.draw()) == [*"11211"]


def test_a_safe_cell_a_mine_and_a_guess_are_marked_differently():
    keys = [WALL.draw(hint=replace(SAFE, probability=chance)) for chance in (0, 1, 0.2)]
    assert len({rings(key)[0, 0] for key in keys}) == 3


@pytest.mark.parametrize(
    ("arguments", "error", "message"),
    [
        ({"hint": True}, TypeError, r"such as hint\(position\), not True"),
        ({"hint": (0, 0)}, TypeError, "must be a Hint"),
        ({"odds": SAFE}, TypeError, r"draw\(hint="),
        ({"hint": replace(SAFE, row=3)}, IndexError, "off the board"),
        ({"hint": replace(SAFE, clues=((1, -1),))}, IndexError, "off the board"),
        ({"hint": replace(SAFE, clues=((0, 1),))}, ValueError, "another position"),
    ],
)
def test_a_hint_that_cannot_be_drawn_is_refused(arguments, error, message):
    with pytest.raises(error, match=message):
        WALL.draw(**arguments)


@pytest.mark.parametrize(("rows", "cols"), [(1, 1), (16, 30), (1, 255), (255, 1), (255, 255)])
def test_a_caption_is_at_the_top_and_readable_in_a_shrunken_picture(rows, cols):
    svg = ElementTree.fromstring(picture.draw(["?" * cols] * rows, caption="Run <this> cell"))
    _, top, width, height = map(float, svg.get("viewBox").split())
    [caption] = svg.iterfind("{*}text")
    size = float(caption.get("font-size"))
    assert caption.text == "Run <this> cell"
    assert top + size < float(caption.get("y")) < 0  # the board begins at 0
    zoom = min(float(svg.get("width")) / width, 360 / max(width, height))
    assert size * zoom >= 11
