"""JupyterLab in Firefox and WebKit, driven by Selenium: Playwright can only drive its own builds.

with serve_lab(folder) as server, firefox(server) as window:
    window.show("from ipymines import MinesweeperWidget; MinesweeperWidget()")
    window.click(window.cell(4, 4))
    window.screenshot("board.png")
"""

import os
import shutil
import subprocess
import uuid
from contextlib import contextmanager

from selenium import webdriver
from selenium.common import TimeoutException
from selenium.webdriver.common.actions.action_builder import ActionBuilder
from selenium.webdriver.common.actions.mouse_button import MouseButton
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from tests.browser.chromium import WINDOW

# Selenium must neither download a browser or a driver, nor report its use.
os.environ.update(SE_OFFLINE="true", SE_AVOID_STATS="true")

_BUTTONS = {"left": MouseButton.LEFT, "middle": MouseButton.MIDDLE, "right": MouseButton.RIGHT}
_NOTEBOOK = "window.jupyterapp?.shell.currentWidget"
_FACES = {"covered": "?", "flag": "F", "blank": "0"}


class MissingProgram(Exception):
    pass


def _find(*names):
    for path in filter(None, map(shutil.which, names)):
        return path
    raise MissingProgram(f"no {names[0]} on the PATH: docs/hosts.md says where to get it")


@contextmanager
def firefox(server, size=WINDOW):
    options = webdriver.FirefoxOptions()
    options.binary_location = _find("firefox-esr", "firefox")
    options.add_argument("--headless")
    options.set_preference("toolkit.telemetry.enabled", False)
    options.set_preference("datareporting.healthreport.uploadEnabled", False)
    options.set_preference("browser.download.folderList", 2)  # which means the next one
    options.set_preference("browser.download.dir", str(server.folder))
    with webdriver.Firefox(options, webdriver.FirefoxService(_find("geckodriver"))) as driver:
        yield Window(driver, server, size)


@contextmanager
def webkit(server, size=WINDOW):
    """WebKitGTK has no headless mode, so it gets a screen and a message bus of its own."""
    program = _find("WebKitWebDriver")
    _find("xdotool")
    screen = [_find("Xvfb"), "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "2560x1600x24"]
    bus = [_find("dbus-daemon"), "--session", "--print-address"]
    with _helper(screen) as display, _helper(bus) as address:
        env = os.environ | {"DISPLAY": f":{display}", "DBUS_SESSION_BUS_ADDRESS": address}
        service = webdriver.WebKitGTKService(program, env=env)
        with webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service) as driver:
            yield _WebKitWindow(driver, server, size, env)


@contextmanager
def _helper(command):
    """Run a program that prints its address once it is ready."""
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
    with subprocess.Popen(command, text=True, **pipes) as process:
        try:
            yield process.stdout.readline().strip()
        finally:
            process.terminate()


class Window:
    """A browser window on JupyterLab, whose page measures `size`."""

    def __init__(self, driver, server, size):
        self.driver = driver
        self.server = server
        driver.set_window_size(size["width"], size["height"])
        width, height = self.script("[outerWidth - innerWidth, outerHeight - innerHeight]")
        driver.set_window_size(size["width"] + width, size["height"] + height)

    def show(self, *sources):
        """Open a new notebook with these cells, run them, and wait for a board."""
        name = uuid.uuid4().hex[:8]
        self.server.write_notebook(f"{name}.ipynb", *sources)
        path = f"/lab/workspaces/{name}/tree/{name}.ipynb"
        self.driver.get(f"{self.server.url}{path}?token={self.server.token}")
        status = f"{_NOTEBOOK}?.sessionContext?.session?.kernel?.status"
        self.wait_until(lambda: self.script(status) == "idle", seconds=90)
        self.wait_until(lambda: not self.find_all("#jupyterlab-splash"))
        self.script("jupyterapp.shell.collapseLeft()")
        self.script("void jupyterapp.commands.execute('notebook:run-all-cells')")
        self.wait_until(lambda: self.find_all("[role=gridcell]"), seconds=90)

    def screenshot(self, path):
        self.driver.save_screenshot(str(path))

    def script(self, expression, *arguments):
        return self.driver.execute_script(f"return {expression}", *arguments)

    def wait_until(self, condition, seconds=20):
        try:
            return WebDriverWait(self.driver, seconds, 0.05).until(lambda _: condition())
        except TimeoutException:
            picture = self.server.folder / "timeout.png"
            self.screenshot(picture)
            raise AssertionError(f"waited {seconds} s in vain: see {picture}") from None

    def find_all(self, selector):
        return self.driver.find_elements(By.CSS_SELECTOR, selector)

    def control(self, name):
        """The button or field of ours that has this accessible name."""

        def find():
            controls = self.find_all(".ipymines :is(button, select, input)")
            return next((c for c in controls if c.accessible_name == name), None)

        return self.wait_until(find)

    def cell(self, row, col):
        return self.find_all(f"[aria-rowindex='{row + 1}'] > [aria-colindex='{col + 1}']")[0]

    def rows(self):
        """A running game in the notation of `Position.rows`, read from its cells' names."""
        names = self.script(
            """
            [...document.querySelectorAll('.ipymines [role=grid] [role=row]')].map((row) =>
                [...row.querySelectorAll('[role=gridcell]')].map((cell) => cell.ariaLabel))
        """.strip()
        )
        faces = [[name.split(",")[0] for name in row] for row in names]
        return tuple("".join(_FACES.get(face, face) for face in row) for row in faces)

    def text(self):
        """What the first board says."""
        return self.script("document.querySelector('.ms-board').innerText")

    def click(self, element, button="left"):
        actions = ActionBuilder(self.driver, duration=0)
        pointer = actions.pointer_action.move_to(element)
        pointer.pointer_down(_BUTTONS[button]).pointer_up(_BUTTONS[button])
        actions.perform()

    def press(self, *keys):
        webdriver.ActionChains(self.driver).send_keys(*keys).perform()


class _WebKitWindow(Window):
    """WebKit's driver never releases the right button, so clicks go through the screen."""

    def __init__(self, driver, server, size, env):
        super().__init__(driver, server, size)
        self._env = env

    def click(self, element, button="left"):
        element_center = """(({ x, y, width, height }) => [
            screenX + x + width / 2,
            screenY + outerHeight - innerHeight + y + height / 2,
        ])(arguments[0].getBoundingClientRect())"""
        x, y = map(round, self.script(element_center, element))
        self.script("window.released = false")
        options = {"capture": True, "once": True}
        self.script("addEventListener('pointerup', () => released = true, arguments[0])", options)
        command = ["xdotool", "mousemove", x, y, "click", _BUTTONS[button] + 1]
        subprocess.run(list(map(str, command)), env=self._env, check=True)
        self.wait_until(lambda: self.script("released"))  # or the next key may overtake it
