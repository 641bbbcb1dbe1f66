"""Played grids, written in every way that keeps their cells, are read rightly or refused."""

import re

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


@pytest.mark.parametrize("form", ways.FORMS)
def test_no_whole_board_with_written_blanks_is_refused(form):
    for sample, marks in cases("position", ["?F0", "?F.", "#F."]) + cases("layout", ["*.", "10"]):
        outcome, text = ways.outcome(sample, marks, form)
        assert outcome == "right", text


@pytest.mark.parametrize("form", ["run together", "indented", "row strings", "framed", "ruled"])
def test_no_crop_with_a_written_0_is_refused_where_there_can_be_no_labels(form):
    for sample, marks in cases("crop", ["?F0", ".F0"]):
        outcome, text = ways.outcome(sample, marks, form)
        assert outcome == "right" or "0" not in "".join(sample.rows), text


@pytest.mark.parametrize("form", ["run together", "indented", "spaced", "commas", "column labels"])
def test_a_tie_s_size_line_gives_the_reading_that_it_names(form):
    ties = 0
    for sample, marks in cases("crop", ["?F0", "?F "]):
        text = ways.written(sample, marks, form)
        shape = len(sample.rows), len(sample.rows[0])
        try:
            sample.read(text)
        except ValueError as error:
            for cols, rows, mines in re.findall(r"(\d+)x(\d+)x(\d+)", str(error)):
                if (int(rows), int(cols)) == shape and "?" in text:
                    ties += 1
                    assert sample.read(f"{cols}x{rows}x{mines}\n{text}") == sample.want, text
    assert ties
