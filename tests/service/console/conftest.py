from contextlib import contextmanager

import pytest

from tests.support.browser import watched
from tests.support.console import DESKTOP, Console, new_window


@pytest.fixture(scope="module")
def window(browser):
    with new_window(browser) as context:
        yield context


@pytest.fixture(scope="module")
def loaded(window, server):
    """Loading the console costs more than most tests, so a module shares one tab."""
    return Console(window.new_page(), server.url).settle()


@pytest.fixture
def console(loaded, window, page_errors):
    """The example table, in English, at desktop width. `console.start` gives any other."""
    loaded.page.set_viewport_size(DESKTOP)
    with watched(window, page_errors):
        yield loaded.start()
    for page in window.pages[1:]:
        page.close()
    loaded.page.emulate_media(media="null", color_scheme="null")


@pytest.fixture
def server_away(window, page_errors):
    """Within `with server_away():`, no request gets through, which the browser is expected to log."""

    @contextmanager
    def away():
        window.set_offline(True)
        try:
            yield
        finally:
            window.set_offline(False)

    yield away
    page_errors[:] = [error for error in page_errors if "ERR_INTERNET_DISCONNECTED" not in error]
