import pytest

from tests.support.browser import watched
from tests.support.console import DESKTOP, Console


@pytest.fixture(scope="module")
def window(browser):
    """A window costs more than most tests, so a module shares one. Its first tab keeps it open."""
    with browser.new_context(viewport=DESKTOP, reduced_motion="reduce") as context:
        context.new_page()
        yield context


@pytest.fixture
def tab(window, page_errors):
    with watched(window, page_errors):
        yield window.new_page()
    for page in reversed(window.pages[1:]):
        page.evaluate("localStorage.clear()")
        page.close()
    window.set_offline(False)


@pytest.fixture
def console(tab, server):
    """A first visit, with the example table."""
    return Console(tab, server.url).settle()
