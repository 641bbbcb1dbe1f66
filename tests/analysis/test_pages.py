"""The examples in the pages on bots and learning."""

import re
from pathlib import Path

import pytest

DOCS = Path(__file__).parents[2] / "docs"


def run(page):
    names = {"__name__": "example"}
    for example in re.findall(r"```python\n(.*?)```", (DOCS / page).read_text("utf-8"), re.S):
        exec(example, names)
    return names


@pytest.mark.parametrize(
    ("page", "check"),
    [
        ("bots.md", lambda names: names["game"].is_over),
        ("learning.md", lambda names: names["observations"].shape == (8, 9, 9)),
    ],
    ids=["bots", "learning"],
)
def test_the_examples_run(page, check):
    assert check(run(page))
