"""Running the app under uvicorn, in one process or several."""

import ctypes
import errno
import gc
import os
import signal
import socket
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import partial

import uvicorn
from uvicorn.supervisors import Multiprocess

from wasteland_engine.core.version import VERSION
from wasteland_service.http_protocol import Connection
from wasteland_service.logs import logging_config
from wasteland_service.metrics import shared_metrics
from wasteland_service.settings import Settings, StartupError
from wasteland_service.timeouts import Timeouts

# Longer than the minute for which proxies keep an idle connection, so that they never reuse a closed one.
_KEEP_ALIVE_SECONDS = 75
_UNREAD_BYTES = 64 * 1024 * 1024
# Our own deadline ends each connection first, and so its request. uvicorn's would log a traceback for each.
_SECONDS_TO_UNWIND = 2
_M_ARENA_MAX = -8  # from glibc's malloc.h


def serve(host: str, port: int, workers: int, settings: Settings) -> int:
    """Serve until a signal comes, finish the requests in flight, and give the exit status."""
    _share_one_heap()
    _check_files(settings)
    timeouts = Timeouts(settings.client_timeout, settings.shutdown_timeout, _UNREAD_BYTES)
    config = uvicorn.Config(
        "wasteland_service.app:create_app",
        factory=True,
        workers=workers,
        http=partial(Connection, timeouts=timeouts),  # type: ignore[arg-type]
        ws="none",
        lifespan="on",
        log_config=logging_config(settings.log_level),
        access_log=False,
        proxy_headers=False,
        server_header=False,
        timeout_keep_alive=_KEEP_ALIVE_SECONDS,
        timeout_lame_duck=settings.shutdown_delay,
        timeout_graceful_shutdown=settings.shutdown_timeout + _SECONDS_TO_UNWIND,
        timeout_worker_healthcheck=30,
    )
    with _listen(host, port) as listener:
        # Whoever has read the address may stop the server, so it is announced once signals are handled.
        announce = partial(_announce, host, listener.getsockname()[1], settings)
        if workers > 1:
            return _Supervisor(config, listener, announce).serve()
        server = uvicorn.Server(config)
        # uvicorn handles them only while it runs, and raises them again once it has stopped.
        for number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(number, server.handle_exit)
        announce()
        server.run([listener])
        return 0 if server.started else 1


class _Supervisor(Multiprocess):
    def __init__(self, config: uvicorn.Config, listener: socket.socket, announce: Callable[[], None]) -> None:
        super().__init__(config, [listener])
        self._announce = announce

    def serve(self) -> int:
        gc.enable()
        with shared_metrics():
            self.run()
        return int(any(worker.exitcode == uvicorn.config.STARTUP_FAILURE for worker in self.processes))

    def init_processes(self) -> None:
        # Workers inherit this, so a Ctrl+C among their imports prints no traceback: we stop them instead.
        handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
        super().init_processes()
        signal.signal(signal.SIGINT, handler)
        self._announce()


def _check_files(settings: Settings) -> None:
    """Each worker reads them for itself, but would tell of a bad one in a traceback."""
    if settings.pack_folder:
        from wasteland_service.saved_packs import BadPackFile, packs_in_folder

        try:
            packs_in_folder(settings.pack_folder, settings.max)
        except BadPackFile as error:
            raise StartupError(f"WASTELAND_PACK_FOLDER: {error}") from None
    if settings.foundry_zip:
        from wasteland_service.foundry_files import unpacked

        unpacked(settings.foundry_zip)


def _share_one_heap() -> None:
    """glibc would give each thread a heap, and each heap would keep the megabytes of its heaviest request."""
    if sys.platform == "linux" and "MALLOC_ARENA_MAX" not in os.environ:
        os.environ["MALLOC_ARENA_MAX"] = "1"  # for workers; this process has read it already
        with suppress(AttributeError):  # another C library
            ctypes.CDLL(None).mallopt(_M_ARENA_MAX, 1)


def _listen(host: str, port: int) -> socket.socket:
    try:
        return socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except (OSError, TypeError) as error:
        code = getattr(error, "errno", None) or 0
        if code == errno.EADDRINUSE:
            raise StartupError(f"port {port} on {host} is in use; choose another with --port") from None
        why = os.strerror(code).lower() if code > 0 else "no such host"
        raise StartupError(f"cannot listen on {host!r}, port {port}: {why}") from None


def _announce(host: str, port: int, settings: Settings) -> None:
    address = f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"
    access = "API key needed" if settings.api_keys else "no API key needed"
    print(f"Wasteland Rules {VERSION} at {address} ({access}; Ctrl+C stops it)", file=sys.stderr, flush=True)
