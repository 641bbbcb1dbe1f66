import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.chromium import PHONE, WINDOW, launch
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
def shared_context(browser):
    with browser.new_context(viewport=WINDOW) as context:
        context.new_page()  # it keeps the window open, which makes each further tab quick
        yield context


@pytest.fixture
def tab(shared_context):
    """An empty page, in which no script may fail."""
    errors = []
    with shared_context.new_page() as page:
        page.on("pageerror", lambda error: errors.append(error))
        yield page
        page.evaluate("try { localStorage.clear() } catch {}")  # its best times
    assert errors == []


@pytest.fixture(scope="package")
def server(browser, tmp_path_factory):
    with serve_lab(tmp_path_factory.mktemp("lab")) as running:
        yield running


@pytest.fixture(scope="package")
def shared_lab(browser, server):
    lab = Lab(browser, server, clock=True, permissions=["clipboard-read", "clipboard-write"])
    yield lab
    lab.close()


@pytest.fixture(scope="package")
def shared_phone(browser, server):
    lab = Lab(browser, server, clock=True, has_touch=True, viewport=PHONE)
    yield lab
    lab.close()


def take_turn(lab, home):
    """A window takes many seconds to open, so tests share it, each with records of its own."""
    lab.keep_records_in(home)
    lab.errors.clear()
    lab.frames.clear()
    yield lab
    lab.run("import ipywidgets; ipywidgets.Widget.close_all()")
    assert lab.our_errors == []


@pytest.fixture
def lab(shared_lab, home):
    yield from take_turn(shared_lab, home)


@pytest.fixture
def phone(shared_phone, home):
    yield from take_turn(shared_phone, home)
