"""Starts a server on loopback, pinned to one core, and leaves another core for the load."""

import os
import re
import socket
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from http.client import HTTPConnection
from pathlib import Path
from typing import NamedTuple

_PATIENCE = 60  # seconds
_SETTINGS = ("WASTELAND_", "REDIS_", "PYTHONDONTWRITEBYTECODE")  # not passed on, so that the defaults hold
_BUILT = Path(__file__).resolve().parent.parent / "build"
# Where each build of the service is imported from. `make bench` makes the two that are not installed.
BUILDS = {
    "plain": [],
    "compiled": [_BUILT / "compiled"],
    "release": [_BUILT / "release" / part for part in ("engine", "schema", "service", "conformance")],
}


class Server(NamedTuple):
    port: int
    pid: int

    def connect(self) -> closing[HTTPConnection]:
        return closing(HTTPConnection("127.0.0.1", self.port, timeout=_PATIENCE))

    def processor_seconds(self) -> float:
        user, system = Path(f"/proc/{self.pid}/stat").read_text().rpartition(")")[2].split()[11:13]
        return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")


def pinned(role: str) -> list[str]:
    """The start of a command that runs on the core of the `server`, or on that of the `load`."""
    cores = sorted(os.sched_getaffinity(0))
    return ["taskset", "--cpu-list", str(cores[0] if role == "server" else cores[-1])]


def send(connection: HTTPConnection, path: str, body: bytes | None) -> tuple[int, bytes]:
    connection.request("POST" if body else "GET", path, body, {"Content-Type": "application/json"})
    reply = connection.getresponse()
    return reply.status, reply.read()


def megabytes(server: Server, figure: str) -> float:
    kibibytes = re.findall(rf"{figure}:\s*(\d+)", Path(f"/proc/{server.pid}/status").read_text())
    return int(kibibytes[0]) * 1024 / 1e6


def environment_of(name: str) -> dict[str, str]:
    """For a process that imports this build."""
    environment = {key: held for key, held in os.environ.items() if not key.startswith(_SETTINGS)}
    folders = BUILDS.get(name, [])
    if missing := [folder for folder in folders if not folder.is_dir()]:
        raise RuntimeError(f"{missing[0]} is missing: run `make bench`")
    return environment | {"PYTHONPATH": os.pathsep.join(map(str, folders))}


@contextmanager
def serving(name: str, **settings: str) -> Iterator[Server]:
    """One of the `BUILDS`, with its default settings and its request log on, or one of the baselines."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    command = [str(Path(sys.executable).with_name("wasteland")), "serve"]
    if name not in BUILDS:
        command = [sys.executable, "-m", "uvicorn", "--factory", f"benchmarks.baselines:{name}"]
        command += ["--no-access-log", "--no-proxy-headers", "--no-server-header"]
    with subprocess.Popen(
        [*pinned("server"), *command, "--host", "127.0.0.1", "--port", str(port)],
        env=environment_of(name) | settings,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
    ) as process:
        try:
            _wait_for(process, port)
            yield Server(port, process.pid)
        finally:
            process.kill()


def _wait_for(process: "subprocess.Popen[bytes]", port: int) -> None:
    deadline = time.monotonic() + _PATIENCE
    while process.poll() is None and time.monotonic() < deadline:
        try:
            return socket.create_connection(("127.0.0.1", port)).close()
        except ConnectionError:
            time.sleep(0.1)
    raise RuntimeError(f"this server did not start: {process.args!r}")
