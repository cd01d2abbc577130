"""Debian's Chromium, driven by Playwright.

The fixture `page` is a fresh tab with storage of its own; `open_page(**options)` makes more, with any option
of Playwright's `new_context`. A test fails if one of its tabs logged an error or threw. A test that means to
cause one takes it out of `page_errors`.
"""

from contextlib import ExitStack, contextmanager

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect, sync_playwright

from tests.support.programs import require
from tests.support.server import PATIENCE


@contextmanager
def chromium():
    program = require("chromium-headless-shell")  # it starts and draws far faster than the whole browser
    expect.set_options(timeout=PATIENCE * 1000)
    with sync_playwright() as playwright:
        launched = playwright.chromium.launch(executable_path=program, args=["--disable-gpu"])
        try:
            yield launched
        finally:
            launched.close()


def serious_findings(page):
    """What axe-core rates serious or critical on the page as it stands, one line for each element."""
    if page.evaluate("!window.axe"):
        page.evaluate(Axe().axe_script)
    run = "axe.run({resultTypes: ['violations'], preload: false}).then(({violations}) => violations)"
    return [
        f"{violation['id']}: {node['html']} {node['failureSummary']}"
        for violation in page.evaluate(run)
        if violation["impact"] in ("serious", "critical")
        for node in violation["nodes"]
    ]


def browser():
    with chromium() as launched:
        yield launched


def pytest_collectstart(collector):
    """Give the fixture `browser` to each package, and to each module that is in none.

    It cannot last the session: Playwright keeps an event loop running in this thread, which would break any
    later test that runs its own. And a plugin's `fixture(scope="package")` does last the session.
    """
    if isinstance(collector, pytest.Package):
        pytest.register_fixture(name="browser", func=browser, node=collector, scope="package")
    elif isinstance(collector, pytest.Module) and not collector.getparent(pytest.Package):
        pytest.register_fixture(name="browser", func=browser, node=collector, scope="module")


@pytest.fixture
def page_errors():
    errors = []
    yield errors
    assert not errors, "the browser logged errors"


@contextmanager
def watched(context, errors):
    """Collect what any tab of a context logs as an error, or throws."""

    def logged(message):
        if message.type == "error":
            errors.append(f"{message.text} ({message.location['url']})")

    def thrown(event):
        errors.append(event.error.stack or str(event.error))

    context.set_default_timeout(PATIENCE * 1000)
    context.on("console", logged)
    context.on("weberror", thrown)
    yield context
    context.remove_listener("console", logged)
    context.remove_listener("weberror", thrown)


@pytest.fixture
def open_page(browser, page_errors):
    with ExitStack() as contexts:

        def opened(**options):
            context = contexts.enter_context(browser.new_context(**options))
            return contexts.enter_context(watched(context, page_errors)).new_page()

        yield opened


@pytest.fixture
def page(open_page):
    return open_page()
