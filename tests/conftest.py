import gc
import os
from random import Random

import pytest
from hypothesis import HealthCheck, settings
from hypothesis.internal.conjecture import providers
from hypothesis.internal.constants_ast import Constants

from wasteland_schema import running

pytest_plugins = ["tests.support.server", "tests.support.browser"]

# Seeded and untimed, so that a failure is the code's and can be run again.
settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=50,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")
# It would also draw the constants of our modules that are loaded, which depends on the order of the tests.
assert providers._get_local_constants
providers._get_local_constants = Constants


def pytest_runtest_setup():
    """In this process, a request with no seed is given the same one on every run. A server's is by chance."""
    random = Random(0)
    running.token_hex = lambda size: random.randbytes(size).hex()


def pytest_collection_finish():
    """The tests and all that they import live to the end, and each full collection would walk them."""
    gc.freeze()
    gc.set_threshold(50_000)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    report = yield
    if report.skipped and os.environ.get("CI"):
        report.outcome = "failed"
        report.longrepr = f"A skip is a failure under CI: {report.longrepr}"
    return report
