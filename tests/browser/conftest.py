import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.chromium import launch
from tests.browser.lab import Lab, serve_lab

expect.set_options(timeout=15_000)


@pytest.fixture(scope="package")
def browser(missing):
    with sync_playwright() as playwright:
        try:
            chromium = launch(playwright)
        except FileNotFoundError as error:
            missing(str(error))
        yield chromium
        chromium.close()


@pytest.fixture(scope="package")
def server(browser, tmp_path_factory):
    with serve_lab(tmp_path_factory.mktemp("lab")) as running:
        yield running


@pytest.fixture(scope="package")
def shared_lab(browser, server):
    lab = Lab(browser, server, clock=True, permissions=["clipboard-read", "clipboard-write"])
    yield lab
    lab.close()


@pytest.fixture
def lab(shared_lab, home):
    """A notebook that tests take turns with, each with records of its own."""
    shared_lab.keep_records_in(home)
    shared_lab.errors.clear()
    shared_lab.frames.clear()
    yield shared_lab
    shared_lab.run("globals().pop('w').close() if 'w' in globals() else None")
    assert shared_lab.our_errors == []


@pytest.fixture
def new_lab(browser, server, home):
    """Opens a window of its own, for a test that needs another device or disturbs the kernel."""
    labs = []

    def open_lab(**window):
        labs.append(Lab(browser, server, **window))
        labs[-1].keep_records_in(home)
        return labs[-1]

    yield open_lab
    for lab in labs:
        lab.close()
