"""Where the mines may be read from, and where they may not."""

import json
import re

from playwright.sync_api import expect

# What differs from one run to the next: ids, dates, times, counts and the page's name for itself.
VARYING = re.compile(
    r'[0-9a-f_-]{32,}|"(date|started)": "[^"]*"|"answered": {[^}]*}|"execution_count": \d+'
    r'|[\d.e-]+,\d{16},|"[0-9a-f]{12,16}"|"(seconds|number)": [\d.e-]+'
)


def wire(lab):
    """The JSON in every frame that the kernel's WebSocket has brought to the page."""
    frames = [frame for frame in lab.frames if isinstance(frame, bytes)]
    table_sizes = (8 * (1 + int.from_bytes(frame[:8], "little")) for frame in frames)
    return '"'.join(frame[size:].decode() for frame, size in zip(frames, table_sizes, strict=True))


def test_with_instant_off_games_that_look_alike_sound_alike(lab, home):
    heard = []
    for hidden in ("*...", "..*."):
        lab.run(f"layout = Board.from_text('.*..{hidden}')")
        lab.keep_records_in(home / str(len(heard)))  # or the first game would be offered
        lab.frames.clear()
        table = lab.show("w = MinesweeperWidget(layout, instant=False); w")
        table.click(0, 0)
        table.expect_face(0, 0, "1")
        table.click(0, 1, button="right")
        table.button("Hint").click()
        expect(table.root.locator(".ms-advice")).to_be_visible()
        table.button("Odds").click()
        table.expect_text("Every unshaded cell")
        table.button("Pause").click()
        table.expect_text("Paused")
        text = VARYING.sub("", wire(lab).replace('\\"', '"'))  # a log is JSON within JSON
        # Which event comes last in a message depends on timing, so its brackets are left out.
        heard.append({part.strip("[],") for part in text.split('"')})
        lab.run("w.close()")
    assert any("1F??????" in text for text in heard[0])
    assert heard[0] == heard[1]


def test_with_instant_off_neither_seed_nor_code_is_sent_before_the_end(lab):
    lab.run("w = MinesweeperWidget('beginner', seed=987654321987, instant=False)")
    lab.frames.clear()
    table = lab.show("w")
    twin = table.open("beginner", 987654321987, 4, 4)
    assert twin.position.rows[4] in wire(lab)
    assert not re.search(f"987654321987|{twin.code}", wire(lab))
    table.win(twin)
    assert twin.code in wire(lab)


def test_by_default_the_layout_stays_out_of_the_page_and_the_saved_notebook(lab, home):
    seen = []
    for hidden in ("*...", "..*."):
        lab.run(f"layout = Board.from_text('.*..{hidden}')")
        lab.keep_records_in(home / str(len(seen)))
        table = lab.show("w = MinesweeperWidget(layout, controls=False); w.game.reveal(0, 0); w")
        table.click(0, 1, button="right")
        table.expect_face(0, 1, "F")
        lab.command("docmanager:save")
        [cell] = json.loads((lab.server.folder / lab.name).read_text())["cells"]
        board = table.root.locator(".ms-board")
        page = re.sub(r'played">\d+', "", board.evaluate("board => board.outerHTML"))
        outputs = VARYING.sub("", json.dumps(cell["outputs"]))
        seen.append((page, table.grid.aria_snapshot(), outputs))
        lab.run("w.close()")
    assert "<img" in seen[0][2]
    assert seen[0] == seen[1]
