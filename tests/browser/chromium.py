"""Finding, starting and waiting for Chromium."""

import os
import shutil
from pathlib import Path

HOW_TO_GET_ONE = (
    "no Chromium: run `playwright install chromium`, put chromium or google-chrome on the PATH, "
    "or set IPYMINES_CHROMIUM to a browser's path"
)
WINDOW = {"width": 1366, "height": 768}
PHONE = {"width": 360, "height": 800}


def find_chromium(playwright):
    """A browser's path, or None."""
    names = ["chromium", "chromium-browser", "google-chrome", "chrome"]
    paths = [os.environ.get("IPYMINES_CHROMIUM"), *map(shutil.which, names)]
    paths.append(playwright.chromium.executable_path)
    return next((path for path in paths if path and Path(path).exists()), None)


def launch(playwright):
    path = find_chromium(playwright)
    if path is None:
        raise FileNotFoundError(HOW_TO_GET_ONE)
    return playwright.chromium.launch(
        executable_path=path, args=["--disable-quic"], ignore_default_args=["--hide-scrollbars"]
    )


def poll(page, find, what="a condition"):
    """Return `find()` once it is true. The page's events are handled meanwhile."""
    for _ in range(600):
        if found := find():
            return found
        page.wait_for_timeout(50)
    raise AssertionError(f"never true: {what}")
