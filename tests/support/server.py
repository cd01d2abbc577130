"""Real processes for tests, on loopback: `wasteland serve` and `redis-server`.

The fixture `server` is one server with default settings, shared by the whole session. A test that needs
other settings, or stops its server, calls the fixture `start_server` or uses `with Server(...)`.
"""

import json
import os
import re
import signal
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack, suppress
from pathlib import Path

import httpx
import pytest
import redis

from tests.support.programs import require

WASTELAND = str(Path(sys.executable).with_name("wasteland"))
PATIENCE = 60  # seconds; only a failing test waits this long


def wait_until(condition, what):
    """Poll until `condition()` gives something true, and return that."""
    deadline = time.monotonic() + PATIENCE
    while not (result := condition()):
        assert time.monotonic() < deadline, f"gave up waiting until {what}"
        time.sleep(0.05)
    return result


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def plain_client():
    """A client for loopback, which needs no proxy and spends no time on loading certificates."""
    return httpx.Client(timeout=PATIENCE, trust_env=False, verify=False)


def environment(**settings):
    """This process's environment without the developer's own settings, and with these."""
    # Without cached bytecode, every server would spend seconds compiling its dependencies.
    dropped = ("WASTELAND_", "REDIS_URL", "PYTHONDONTWRITEBYTECODE")
    inherited = {name: value for name, value in os.environ.items() if not name.startswith(dropped)}
    return inherited | {name: str(value) for name, value in settings.items()}


class Process:
    """A program in a process group and a scratch directory of its own, with its output kept."""

    def __init__(self):
        self._scratch = tempfile.TemporaryDirectory(prefix="wasteland-test-")
        self.directory = Path(self._scratch.name)
        self.process = None

    def launch(self, command, env=None, stdout=None):
        with (self.directory / "stdout").open("ab") as out, (self.directory / "stderr").open("ab") as err:
            self.process = subprocess.Popen(
                command,
                env=env,
                cwd=self.directory,
                stdin=subprocess.DEVNULL,
                stdout=stdout or out,
                stderr=err,
                start_new_session=True,
            )

    def output(self):
        return (self.directory / "stdout").read_text() + (self.directory / "stderr").read_text()

    def wait_for(self, condition, what):
        def met():
            assert self.process.poll() is None, f"it exited before {what}:\n{self.output()}"
            return condition()

        return wait_until(met, what)

    def kill(self):
        if self.process and self.process.poll() is None:
            os.killpg(self.process.pid, signal.SIGKILL)
            self.process.wait()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.kill()
        self._scratch.cleanup()


class Server(Process):
    """`wasteland serve` on a free port. `url` is its address and `http` a client for it.

    Keywords are its environment: `Server("--workers", "2", WASTELAND_API_KEYS="k")`.
    """

    def __init__(self, *arguments, command=(WASTELAND,), stdout=None, **settings):
        super().__init__()
        self.http = plain_client()
        self.launch(
            [*command, "serve", "--port", "0", *arguments],
            environment(TMPDIR=self.directory, **settings),
            stdout,
        )

    def __enter__(self):
        try:
            self.url = self.wait_for(lambda: re.search(r"http://\S+:\d+", self.output()), "it listened")[0]
            self.port = int(self.url.rpartition(":")[2])
            self.http.base_url = self.url
            self.wait_for(self._answers, "it answered")
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_):
        self.http.close()
        super().__exit__()

    def _answers(self):
        with suppress(httpx.TransportError):
            return self.http.get("/healthz").is_success

    def graphql(self, query, **variables):
        """The JSON of the reply to a GraphQL request."""
        return self.http.post("/graphql", json={"query": query, "variables": variables}).json()

    def logs(self):
        return [json.loads(line) for line in (self.directory / "stdout").read_text().splitlines()]


class RedisServer(Process):
    """`redis-server` on a free port, keeping nothing on disk. After `kill()`, `start()` reuses the port."""

    def __init__(self, options=None):
        self._options = [
            str(word) for name, value in (options or {}).items() for word in (f"--{name}", value)
        ]
        self._program = require("redis-server")
        super().__init__()
        self.port = free_port()
        self.url = f"redis://127.0.0.1:{self.port}/0"
        self.client = redis.Redis(port=self.port, host="127.0.0.1", socket_timeout=PATIENCE, retry=None)

    def start(self):
        self.launch(
            [self._program, "--bind", "127.0.0.1", "--port", str(self.port), "--save", "", *self._options]
        )
        self.wait_for(self._answers, "it answered")
        return self

    def _answers(self):
        with suppress(redis.ConnectionError):
            return self.client.ping()

    def __exit__(self, *_):
        self.client.close()
        super().__exit__()


@pytest.fixture(scope="session")
def server():
    with Server() as running:
        yield running


@pytest.fixture
def start_server():
    """Call it as you would `Server`. Whatever it starts is stopped after the test."""
    with ExitStack() as started:
        yield lambda *arguments, **settings: started.enter_context(Server(*arguments, **settings))


@pytest.fixture
def redis_server():
    with RedisServer() as process:
        yield process.start()
