"""The widget's speed in real JupyterLab, beside its peers: python -m benchmarks.widget [JOB]

play    time the first render and a click (default)
render  time only Hard's first render and its closest peer's, many more times
deals   time the first click of a no-guess game, dealt by the browser and by the kernel

A first render runs from the command that runs the cell to the paint of its cells. A click
runs from the mouse button's release to the paint of the changed cell.
A far kernel is one whose messages are held back 300 ms on their way to it. The
contenders take turns in a shuffled order, and each figure is a median.
"""

import sys
import tempfile
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from random import Random
from statistics import median

from playwright.sync_api import Locator, sync_playwright

from benchmarks.clicks import fill_records
from ipymines.model.level import LEVELS
from tests.browser.chromium import launch
from tests.browser.lab import Lab, serve_lab

ROUNDS, RENDERS, CLICKS = 3, 4, 10
BARE, IN_PANEL = "do-nothing anywidget", "do-nothing in a panel"
PAIRS = 30
DEALERS = {"browser": None, "kernel": 1}  # and the seed, since only the kernel takes one
FLOOD = "MinesweeperWidget(Level(255, 255, 650))"  # its first click opens nearly all of it
PEERS = '''
import anywidget, ipywidgets, traitlets

class Nothing(anywidget.AnyWidget):
    _esm = """export default { render({ model, el }) {
        el.innerHTML = '<div class="nothing" data-face="0">Click</div>';
        el.onmouseup = () => model.send({});
        model.on("change:count", () => {
            el.firstChild.textContent = el.firstChild.dataset.face = model.get("count");
        });
    } };"""
    count = traitlets.Int().tag(sync=True)

    def __init__(self):
        super().__init__()
        self.on_msg(lambda *_: setattr(self, "count", self.count + 1))

def in_panel():
    """The same ipywidgets controls and boxes as the game has, around a widget that does nothing."""
    one, layout = Nothing(), ipywidgets.Layout()
    menus = [ipywidgets.Dropdown(options=range(count), layout=layout) for count in (7, 3)]
    others = [ipywidgets.Box([one], layout=layout), ipywidgets.ToggleButton(layout=layout)]
    return ipywidgets.VBox([ipywidgets.VBox(menus + others), one], layout=layout)

def buttons():
    layout = ipywidgets.Layout(width="22px", height="22px")
    grid = ipywidgets.Layout(grid_template_columns="repeat(16, 22px)")
    return ipywidgets.GridBox([ipywidgets.Button(layout=layout) for _ in range(480)], layout=grid)
'''
CELL, BUTTON = "[role=gridcell]", ".widget-gridbox button"
CONTENDERS = {  # the code, what it draws and how many, and the store that it opens
    BARE: ("Nothing()", ".nothing", 1, "empty"),
    IN_PANEL: ("in_panel()", ".nothing", 2, "empty"),
    "480 Buttons": ("buttons()", BUTTON, 480, "empty"),
    "Hard": ("MinesweeperWidget('hard')", CELL, 480, "empty"),
    "Hard, 100,000 saved": ("MinesweeperWidget('hard')", CELL, 480, "full"),
    "Hard, instant=False": ("MinesweeperWidget('hard', instant=False)", CELL, 480, "empty"),
    "100x100": ("MinesweeperWidget(Level(100, 100, 2499))", CELL, 100**2, "empty"),
    "255x255": ("MinesweeperWidget(Level(255, 255, 16256))", CELL, 255**2, "empty"),
}
# A new ResizeObserver reports just before the next paint. `requestAnimationFrame` would miss the
# paint of a widget that is drawn during a frame, and wait for one more.
TIME_UNTIL = """window.timeUntil = (findDrawn, start) => new Promise((resolve) => {
    const beforePaint = new ResizeObserver(() => {
        beforePaint.disconnect();
        setTimeout(() => resolve(performance.now() - start()));
    });
    const observer = new MutationObserver(() => {
        const drawn = findDrawn();
        if (!drawn) return;
        observer.disconnect();
        beforePaint.observe(drawn);
    });
    const what = { subtree: true, childList: true, attributeFilter: ["data-face"] };
    observer.observe(document.body, what);
}); 0"""
DELAY = """{
    const send = WebSocket.prototype.send;
    WebSocket.prototype.send = function (data) {
        window.far ? setTimeout(() => send.call(this, data), 300) : send.call(this, data);
    };
}; 0"""
RENDER = """([selector, count]) => {
    const start = performance.now();
    const findDrawn = () => {
        const found = document.querySelectorAll(`.jp-OutputArea ${selector}`);
        return found.length >= count && found[0];
    };
    jupyterapp.commands.execute("notebook:run-cell");
    return timeUntil(findDrawn, () => start);
}"""
WATCH = """(target) => {
    let start;
    const face = target.dataset.face;
    const note = () => { start = performance.now(); };
    addEventListener("mouseup", note, { capture: true, once: true });
    window.answered = timeUntil(() => target.dataset.face !== face && target, () => start);
}"""


def targets_of(lab: Lab, selector: str) -> list[Locator]:
    """The peer, or safe cells in a game that is under way."""
    if selector == CELL:
        table = lab.table()
        lab.run("w.game.reveal(0, 0)")
        table.expect_face(0, 0, "0")
        numbers = lab.run("""[
            (r, c) for r, c in w.game.position.covered
            if r < 12 and c < 16 and 0 < w.game.board.grid[r][c].live_neighbors < 9
        ]""")
        return [table.cell(*cell) for cell in numbers[:CLICKS]]
    return [lab.page.locator(selector).last] * CLICKS


def time_click(lab: Lab, target: Locator, *, far: bool = False) -> float:
    lab.page.evaluate(f"window.far = {str(far).lower()}")
    target.hover()
    target.evaluate(WATCH)
    lab.page.mouse.down()
    lab.page.wait_for_timeout(80)  # as long as a finger takes
    lab.page.mouse.up()
    milliseconds = lab.page.evaluate("answered")
    lab.page.wait_for_timeout(400 if far else 50)
    lab.page.evaluate("window.far = false")
    return milliseconds


def time_flood(lab: Lab) -> float:
    table = lab.show(f"w = {FLOOD}; w")
    lab.page.wait_for_timeout(1000)
    milliseconds = time_click(lab, table.cell(10, 10))
    lab.wait_until("len(w.game.position.covered) < 2000")
    lab.run("ipywidgets.Widget.close_all()")
    return milliseconds


def time_render(lab: Lab, code: str, selector: str, count: int) -> float:
    lab.run("ipywidgets.Widget.close_all()")
    lab.set_cells(f"w = {code}; w")
    lab.run("import gc; gc.collect()")  # nobody pays for the last contender's garbage
    lab.page.request_gc()
    lab.page.wait_for_timeout(1000)
    return lab.page.evaluate(RENDER, [selector, count])


def measure(lab: Lab, folder: Path) -> tuple[dict[str, float], dict[str, float]]:
    renders, clicks = defaultdict(list), defaultdict(list)
    for number in range(ROUNDS):
        for name in Random(number).sample(list(CONTENDERS), len(CONTENDERS)):
            code, selector, count, store = CONTENDERS[name]
            lab.run(f"os.environ['IPYMINES_HOME'] = {str(folder / store)!r}")
            renders[name] += [time_render(lab, code, selector, count) for _ in range(RENDERS)]
            lab.scroll_to(0)
            lab.page.wait_for_timeout(500)
            for turn, target in enumerate([] if selector == BUTTON else targets_of(lab, selector)):
                far = turn % 2 == 1
                clicks[f"{name}, far" if far else name].append(time_click(lab, target, far=far))
            lab.run("ipywidgets.Widget.close_all()")
        clicks["255x255 flood"] += [time_flood(lab), time_flood(lab)]
    return tuple({name: median(ms) for name, ms in times.items()} for times in (renders, clicks))


def play(lab: Lab, folder: Path) -> None:
    lab.run(PEERS)
    fill_records(folder / "full")
    renders, clicks = measure(lab, folder)
    for title, times in [("First render", renders), ("Click to paint", clicks)]:
        print(title)
        for name, ms in sorted(times.items()):
            print(f"  {name:28} {ms:7.1f} ms {ms / times[BARE]:6.2f} x do-nothing")


def render(lab: Lab, _folder: Path) -> None:
    lab.run(PEERS)
    times = defaultdict(list)
    for name in [IN_PANEL, "Hard"] * PAIRS:
        times[name].append(time_render(lab, *CONTENDERS[name][:3]))
    for name, ms in times.items():
        print(f"{name:24} {median(ms):7.1f} ms {median(ms) / median(times[IN_PANEL]):6.2f} x")


def time_deals(lab: Lab, level: str, seed: int | None) -> Iterator[float]:
    table = lab.show(f"w = MinesweeperWidget({level!r}, deal='no-guess', seed={seed}); w")
    centre = LEVELS[level].rows // 2, LEVELS[level].cols // 2
    for _ in range(CLICKS):
        yield time_click(lab, table.cell(*centre))
        lab.wait_until("w.game.moves")  # so Python has accepted the board
        lab.run("w.new_game()")
        table.expect_face(*centre, "?")
    lab.run("w.close()")


def deals(lab: Lab, _folder: Path) -> None:
    print(f"{'Click to paint, ms':20}", *(f"{dealer:>8} {'slowest':>8}" for dealer in DEALERS))
    for level in LEVELS:
        times = defaultdict(list)
        for _ in range(ROUNDS):
            for dealer, seed in DEALERS.items():
                times[dealer] += time_deals(lab, level, seed)
        print(f"{level:20}", *(f"{median(ms):8.1f} {max(ms):8.1f}" for ms in times.values()))


def main() -> None:
    jobs = {"": play, "play": play, "render": render, "deals": deals}
    job = jobs.get(" ".join(sys.argv[1:])) or sys.exit(__doc__)
    with tempfile.TemporaryDirectory() as name, sync_playwright() as playwright:
        folder = Path(name)
        with serve_lab(folder) as server:
            lab = Lab(launch(playwright), server)
            lab.page.evaluate(TIME_UNTIL)
            lab.page.evaluate(DELAY)
            job(lab, folder)
            lab.close()


if __name__ == "__main__":
    main()
