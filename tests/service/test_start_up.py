"""The moments after the address is announced, while the workers are still being built."""

import os
import re
import signal
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import pytest
from graphql import get_introspection_query

from tests.support.calls import ATTACK_MUTATION
from tests.support.server import PATIENCE, Server


@pytest.fixture
def announced():
    """Like `start_server`, but it waits for nothing more than the address."""
    with ExitStack() as started:

        def start(*arguments, **settings):
            server = started.push(Server(*arguments, **settings))
            deadline = time.monotonic() + PATIENCE
            while not (address := re.search(r"http://\S+ ", server.output())):
                assert time.monotonic() < deadline, server.output()
                time.sleep(0.001)
            server.http.base_url = address[0].strip()
            return server

        yield start


def assert_stopped_cleanly(server):
    assert server.process.wait(PATIENCE) == 0
    assert "Traceback" not in server.output()
    assert [line for line in server.logs() if line["level"] != "info"] == []
    assert not list(server.directory.glob("wasteland-metrics-*"))


@pytest.mark.parametrize("workers", ["1", "2"])
def test_sigterm_at_once(announced, workers):
    server = announced("--workers", workers)
    server.process.terminate()
    assert_stopped_cleanly(server)


@pytest.mark.parametrize("workers", ["1", "2"])
def test_ctrl_c_among_the_imports(announced, workers):
    server = announced("--workers", workers)
    time.sleep(0.2)
    os.killpg(server.process.pid, signal.SIGINT)
    assert_stopped_cleanly(server)


def test_a_server_that_was_told_to_stop_as_it_started_is_never_ready(announced):
    server = announced(WASTELAND_SHUTDOWN_DELAY=PATIENCE)
    server.process.terminate()
    assert server.http.get("/readyz").status_code == 503


def test_the_first_requests_may_need_the_whole_schema(announced):
    server = announced()
    with ThreadPoolExecutor() as pool:
        introspection = pool.submit(server.graphql, get_introspection_query())
        [error] = server.graphql(ATTACK_MUTATION, input={"attacker": 3, "target": {}})["errors"]
    assert error["extensions"]["errors"][0]["pointer"] == "/attacker"
    assert introspection.result()["data"]["__schema"]["queryType"]["name"] == "Query"
    server.process.terminate()
    assert_stopped_cleanly(server)
