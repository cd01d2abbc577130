"""Ends the connections of clients that stop sending their request, or stop reading their reply.

Each connection is looked at a few times in each timeout, so a request pays for no timer of its own.
"""

import asyncio
from dataclasses import dataclass, field
from typing import Protocol

import orjson

from wasteland_service.http_types import Rejection
from wasteland_service.metrics import CONNECTIONS_DROPPED

_LOOKS_PER_TIMEOUT = 4
# A byte now and then must not keep a connection open.
_BYTES_OF_PROGRESS = 16 * 1024
_TIMED_OUT = orjson.dumps(Rejection(408, "REQUEST_TIMEOUT", "the request did not arrive in time").problem())
_REQUEST_TIMEOUT = (
    b"HTTP/1.1 408 Request Timeout\r\ncontent-type: application/problem+json\r\n"
    b"content-length: %d\r\nconnection: close\r\n\r\n%b" % (len(_TIMED_OUT), _TIMED_OUT)
)


@dataclass
class Timeouts:
    """What one worker allows its clients."""

    client_seconds: float
    shutdown_seconds: float
    unread_bytes: int
    """The most that all of its unread replies may hold."""
    _unread: dict[asyncio.Transport, int] = field(default_factory=dict, init=False)

    def reply_waits(self, transport: asyncio.Transport) -> None:
        """A reply is more than the network takes at once. Those that have waited longest make room for it."""
        self._unread[transport] = transport.get_write_buffer_size()
        while len(self._unread) > 1 and sum(self._unread.values()) > self.unread_bytes:
            oldest = next(iter(self._unread))
            self.reply_gone(oldest)
            _drop_reader(oldest)

    def reply_gone(self, transport: asyncio.Transport) -> None:
        self._unread.pop(transport, None)


class Watched(Protocol):
    """A connection, with the bytes that it has `received`, and the `cycle` of its latest request."""

    transport: asyncio.Transport
    received: int

    @property
    def cycle(self) -> object: ...
    def awaits_request(self) -> bool: ...
    def owes_reply(self) -> bool: ...


class Watchdog:
    def __init__(self, connection: Watched, timeouts: Timeouts) -> None:
        self._connection = connection
        self._timeouts = timeouts
        self._seconds = timeouts.client_seconds
        self._seen: object = None
        self._idle_looks = 0
        self._loop = asyncio.get_running_loop()
        self._deadline: asyncio.TimerHandle | None = None
        self._look()

    def hurry(self) -> None:
        """The server is stopping: a stalled client goes soon, and any other when the time is up."""
        self._deadline = self._loop.call_later(
            self._timeouts.shutdown_seconds, self._connection.transport.abort
        )
        self._seconds = min(self._seconds, self._timeouts.shutdown_seconds / 4)
        self._timer.cancel()
        self._look()

    def stop(self) -> None:
        self._timer.cancel()
        if self._deadline:
            self._deadline.cancel()

    def _look(self) -> None:
        self._timer: asyncio.TimerHandle = self._loop.call_later(
            self._seconds / _LOOKS_PER_TIMEOUT, self._look
        )
        connection = self._connection
        unsent = connection.transport.get_write_buffer_size()
        waiting = unsent or connection.awaits_request()
        # While a reply waits, sending more is no progress.
        seen = unsent or (connection.cycle, connection.received // _BYTES_OF_PROGRESS)
        # Looks are counted and not seconds, so that a pause of our own is not held against the client.
        self._idle_looks = self._idle_looks + 1 if waiting and seen == self._seen else 0
        self._seen = seen if waiting else None
        if self._idle_looks < _LOOKS_PER_TIMEOUT:
            return
        if unsent:
            _drop_reader(connection.transport)
        elif not connection.transport.is_closing():
            CONNECTIONS_DROPPED.labels("request").inc()
            if connection.owes_reply():
                connection.transport.write(_REQUEST_TIMEOUT)
            connection.transport.close()


def _drop_reader(transport: asyncio.Transport) -> None:
    CONNECTIONS_DROPPED.labels("reply").inc()
    transport.abort()  # closing would wait for the reply to be read
