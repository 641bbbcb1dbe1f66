"""Played grids, written in every way that keeps their cells, are read rightly or refused."""

import re
from itertools import product

import pytest

from tests.model import ways

SAMPLES = {
    "position": ways.samples(ways.position, 6),
    "crop": ways.samples(ways.crop, 20),
    "layout": ways.samples(ways.layout, 6),
}


def cases(kind, marks=None):
    usual = ways.LAYOUT_MARKS if kind == "layout" else ways.POSITION_MARKS
    return [(sample, each) for sample in SAMPLES[kind] for each in marks or usual]


@pytest.mark.parametrize("kind", SAMPLES)
@pytest.mark.parametrize("form", ways.FORMS)
def test_no_grid_is_misread(kind, form):
    outcomes = [ways.outcome(sample, marks, form) for sample, marks in cases(kind)]
    assert [text for outcome, text in outcomes if outcome == "misread"] == []


@pytest.mark.parametrize("form", sorted(ways.FORMS.keys() - {"under an empty header"}))
def test_no_whole_board_with_written_blanks_is_refused(form):
    for sample, marks in cases("position", ["?F0", "?F.", "#F."]) + cases("layout", ["*.", "10"]):
        outcome, text = ways.outcome(sample, marks, form)
        assert outcome == "right", text


@pytest.mark.parametrize("form", ["row strings", "framed", "ruled"])
def test_no_crop_with_a_written_0_is_refused_where_there_can_be_no_labels(form):
    for sample, marks in cases("crop", ["?F0", ".F0"]):
        outcome, text = ways.outcome(sample, marks, form)
        assert outcome == "right" or "0" not in "".join(sample.rows), text


@pytest.mark.parametrize(("kind", "marks"), [("crop", ["?F0", "?F "]), ("layout", ["* "])])
def test_a_tie_s_size_line_gives_the_reading_that_it_names(kind, marks):
    outcomes = []
    for (sample, each), form in product(cases(kind, marks), ways.FORMS):
        text = ways.written(sample, each, form)
        shape = f"{len(sample.rows[0])}x{len(sample.rows)}"
        if size := re.search(rf"\b{shape}x\d+", _outcome(sample, text)):
            outcomes.append(_outcome(sample, f"{size[0]}\n{text}"))
    # Once the shape is settled, a space may still have two meanings, which is another tie.
    assert {each for each in outcomes if "two readings" not in each} == {"right"}


def _outcome(sample, text):
    try:
        return "right" if sample.read(text) == sample.want else f"misread: {text}"
    except ValueError as error:
        return str(error)
