import json
import re

import pytest

from tests.support.browser import watched
from tests.support.foundry import Table, install, open_site, served, small_world
from tests.support.node import run_node

BASE_URL = "https://example.org/foundry"


@pytest.fixture
def world():
    """The world's documents. A test may change them before it first uses `table`'s users."""
    return small_world()


@pytest.fixture(scope="session")
def built(tmp_path_factory):
    out = tmp_path_factory.mktemp("foundry") / "dist"
    run_node("integrations/build.js", "--out", str(out), "--base-url", BASE_URL, "foundry")
    return out


@pytest.fixture(scope="session")
def installed(built):
    return install(built, built.parent)


@pytest.fixture(scope="session")
def compendiums(installed):
    """The documents in the zip's packs, by uuid, as Foundry's own tool reads them."""
    return json.loads(
        run_node(
            "tests/integrations/foundry/read_compendiums.js", str(installed / "systems" / "wasteland-rules")
        )
    )


@pytest.fixture(scope="session")
def site(installed):
    with served(installed) as address:
        yield address


@pytest.fixture(scope="package")
def shared_page(browser, site):
    with browser.new_context(viewport={"width": 1040, "height": 760}) as context:
        yield open_site(context.new_page(), site)


@pytest.fixture
def table(shared_page, page_errors, server, world):
    with watched(shared_page.context, page_errors):
        yield Table(shared_page, world, server.url)
        shared_page.evaluate("world.open({})")
        shared_page.unroute_all(behavior="ignoreErrors")
    # Chromium logs each of the server's refusals.
    page_errors[:] = [error for error in page_errors if not re.search("status of (409|422)", error)]
