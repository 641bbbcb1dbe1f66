import doctest
import re
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]


def test_the_readmes_examples_give_what_it_shows():
    failed, attempted = doctest.testfile(str(ROOT / "README.md"), False, encoding="utf-8")
    assert (failed, attempted > 5) == (0, True)


def test_the_api_pages_examples_run():
    names = {}
    for example in re.findall(r"```python\n(.*?)```", read(ROOT / "docs/api.md"), re.S):
        exec(example, names)
    assert names["again"].board == names["game"].board


def test_the_demo_page_is_the_whole_game(tmp_path):
    script = ROOT / "scripts/write_demo_page.py"
    subprocess.run([sys.executable, script, "demo.html"], cwd=tmp_path, check=True)
    html = read(tmp_path / "demo.html")
    assert "<title>Minesweeper</title>" in html  # the page of one board names its level
    assert '"deal":"no-guess"' in html


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for name, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", read(page)):
        target = page.parent / name if name else page
        assert target.exists()
        if anchor:
            headings = re.findall(r"^#+ (.*)", read(target), re.M)
            assert anchor in [re.sub(r"[^\w -]", "", h).lower().replace(" ", "-") for h in headings]


def read(page):
    return page.read_text(encoding="utf-8")
