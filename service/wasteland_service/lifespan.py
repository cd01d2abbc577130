"""What a worker does when it starts, and when it is told to stop."""

import gc
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass
from types import FrameType

from wasteland_service.logs import log_writer, logger
from wasteland_service.metrics import remove_shared_metrics
from wasteland_service.redis_store import RedisStore
from wasteland_service.scheduler import Scheduler

# While a heavy request runs in a thread, the event loop waits this long for its turn after each system call.
_SWITCH_SECONDS = 0.0005
# At Python's 700, the requests in flight would set off collection after collection. The older generations
# are then collected after fewer of the younger, so that the cycles of a malformed input wait no longer.
_COLLECTION_THRESHOLDS = (5_000, 2, 2)
# What few requests need is built once those that waited for the start have been answered.
_WARM_UP_AFTER_SECONDS = 0.5


@dataclass
class Lifespan:
    store: RedisStore
    scheduler: Scheduler
    warm_up: Callable[[], None]
    stopping: bool = False

    @asynccontextmanager
    async def run(self, _app: object) -> AsyncIterator[None]:
        sys.setswitchinterval(_SWITCH_SECONDS)
        gc.freeze()  # the tables and the schema live for ever, so collections need not walk them
        gc.set_threshold(*_COLLECTION_THRESHOLDS)
        gc.enable()
        self._notice_signals()
        _stop_with_supervisor()
        await self.store.start()
        logger.info("worker started")
        warming = threading.Timer(_WARM_UP_AFTER_SECONDS, self._finish_building)
        warming.daemon = True
        warming.start()
        yield
        warming.cancel()
        self.scheduler.stop()
        await self.store.stop()
        logger.info("worker stopped")
        log_writer().flush()  # uvicorn ends a worker with a signal, which skips the flush at exit

    def _finish_building(self) -> None:
        self.warm_up()
        gc.freeze()

    def _notice_signals(self) -> None:
        """uvicorn tells an app nothing until the last request is done, but `/readyz` must fail sooner."""
        stop_server = signal.getsignal(signal.SIGTERM)
        if not callable(stop_server) or threading.current_thread() is not threading.main_thread():
            return
        server = getattr(stop_server, "__self__", None)

        def on_signal(number: int, frame: FrameType | None) -> None:
            self.stopping = True
            stop_server(number, frame)
            _quit_if_forced(server)

        signal.signal(signal.SIGTERM, on_signal)
        if signal.getsignal(signal.SIGINT) == stop_server:
            signal.signal(signal.SIGINT, on_signal)
        # A signal may have come while the app was being built.
        self.stopping |= getattr(server, "should_exit", False)
        _quit_if_forced(server)


def _quit_if_forced(server: object) -> None:
    """After a second Ctrl+C, uvicorn would cancel each request and the app, and log a traceback for each."""
    if getattr(server, "force_exit", False):
        logger.warning("interrupted again; stopping at once")
        log_writer().flush()
        os._exit(0)


def _stop_with_supervisor() -> None:
    """A supervisor that is killed tells its workers nothing, and they would keep its port for ever."""
    supervisor = multiprocessing.parent_process()
    if supervisor is None:
        return

    def wait() -> None:
        supervisor.join()
        logger.warning("the supervisor is gone; stopping")
        remove_shared_metrics()
        signal.raise_signal(signal.SIGTERM)

    threading.Thread(target=wait, name="supervisor", daemon=True).start()
