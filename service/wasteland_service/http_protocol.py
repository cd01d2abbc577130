"""uvicorn's HTTP protocols, with a bound on headers, timeouts, quicker replies and a mend for HTTP/2."""

import asyncio
import re
from functools import partial
from typing import Any

from starlette.types import ASGIApp, Receive, Scope, Send
from uvicorn.protocols.http.h11_impl import H11Protocol
from uvicorn.protocols.http.httptools_impl import STATUS_LINE, HttpToolsProtocol, RequestResponseCycle

from wasteland_service.http_types import Header
from wasteland_service.timeouts import Timeouts, Watchdog

LONGEST_HEAD = 128 * 1024
_OFFERS_HTTP2 = re.compile(rb"\r\nupgrade: *h2c\r\n", re.IGNORECASE)
_CONTROL_CHARACTERS = bytes([*range(32), 127])
_LONGEST_COPIED = 16 * 1024


def sent_at_once(send: Send, status: int, headers: list[Header], body: bytes) -> bool:
    """Write a small reply whole, if `send` is uvicorn's own and the connection has nothing unusual about it.

    As ASGI messages, a reply takes two writes, and two regular expressions for each header.
    """
    cycle = getattr(send, "__self__", None)
    if type(cycle) is not RequestResponseCycle or len(body) > _LONGEST_COPIED:
        return False
    if not cycle.keep_alive or cycle.disconnected or cycle.flow.write_paused:
        return False
    lines = [*map(b": ".join, cycle.default_headers + headers)]
    text = b"".join(lines)
    if text.translate(None, _CONTROL_CHARACTERS) != text:
        return False  # for uvicorn to refuse
    cycle.response_started = cycle.response_complete = True
    cycle.transport.write(b"%b%b\r\n\r\n%b" % (STATUS_LINE[status], b"\r\n".join(lines), body))
    cycle.message_event.set()
    cycle.on_response()
    return True


class _Timed(asyncio.Protocol):
    """Gives either protocol a watchdog."""

    transport: asyncio.Transport
    cycle: Any
    flow: Any
    timeout_keep_alive_task: asyncio.TimerHandle | None
    received = 0

    def __init__(self, *arguments: Any, timeouts: Timeouts, **keywords: Any) -> None:
        super().__init__(*arguments, **keywords)
        self.timeouts = timeouts

    def connection_made(self, transport: Any) -> None:
        super().connection_made(transport)
        self.watchdog = Watchdog(self, self.timeouts)

    def connection_lost(self, exc: Exception | None) -> None:
        self.watchdog.stop()
        self.timeouts.reply_gone(self.transport)
        super().connection_lost(exc)

    def pause_writing(self) -> None:
        super().pause_writing()
        self.timeouts.reply_waits(self.transport)

    def resume_writing(self) -> None:
        self.timeouts.reply_gone(self.transport)
        super().resume_writing()

    def shutdown(self) -> None:
        super().shutdown()  # type: ignore[misc]
        self.watchdog.hurry()

    async def after_last_reply(self, app: ASGIApp, scope: Scope, receive: Receive, send: Send) -> None:
        """Answer once the last reply is read. Another, made sooner, would wait in memory uncounted."""
        await self.flow.drain()
        await app(scope, receive, send)

    def awaits_request(self) -> bool:
        """Whether the next move is the client's. Between requests, the keep-alive timer runs instead."""
        if self.timeout_keep_alive_task or self.flow.read_paused:
            return False
        return self.cycle is None or bool(self.cycle.response_complete or self.cycle.more_body)

    def owes_reply(self) -> bool:
        """Whether a request has begun to arrive, and nothing has been said to it."""
        if self.cycle is None:
            return self.received > 0
        return not self.cycle.response_started or (self.cycle.response_complete and not self.cycle.more_body)


class Connection(_Timed, HttpToolsProtocol):
    _head_bytes = 0
    _running: RequestResponseCycle | None = None
    _idle_since: float | None = None

    def connection_made(self, transport: Any) -> None:
        super().connection_made(transport)
        self._close_if_idle()

    def data_received(self, data: bytes) -> None:
        cycle = self.cycle
        if not self.received and _OFFERS_HTTP2.search(data):
            self._hand_to_h11(data)
            return
        self.received += len(data)
        self._idle_since = None
        HttpToolsProtocol.data_received(self, data)  # on every request's path, where `super` is slow
        # The parser would gather a request line and headers without end. A cycle begins where they stop.
        still_in_head = self.cycle is cycle and (cycle is None or cycle.scope is not self.scope)
        self._head_bytes = self._head_bytes + len(data) if still_in_head else 0
        if self._head_bytes > LONGEST_HEAD and not self.transport.is_closing():
            self.send_400_response(f"The request's headers are longer than {LONGEST_HEAD:,} bytes.")

    def connection_lost(self, exc: Exception | None) -> None:
        # Of pipelined requests, uvicorn tells only the last, and the one that is running would go on.
        if self._running and not self._running.response_complete:
            self._running.disconnected = True
            self._running.message_event.set()
        self._idle_timer.cancel()
        super().connection_lost(exc)

    def awaits_request(self) -> bool:
        return self._idle_since is None and super().awaits_request()

    def on_response_complete(self) -> None:
        if self.pipeline or self.flow.read_paused:
            super().on_response_complete()
        else:  # uvicorn would start a timer, for the next request to cancel
            self.server_state.total_requests += 1
            self._idle_since = self.loop.time()

    def _close_if_idle(self) -> None:
        idle = 0 if self._idle_since is None else self.loop.time() - self._idle_since
        if idle < self.timeout_keep_alive:
            self._idle_timer = self.loop.call_later(self.timeout_keep_alive - idle, self._close_if_idle)
        else:
            self.transport.close()

    def _start_asgi_task(self, cycle: RequestResponseCycle, app: Any) -> None:
        self._running = cycle
        if self.flow.write_paused:
            app = partial(self.after_last_reply, app)
        HttpToolsProtocol._start_asgi_task(self, cycle, app)

    def _hand_to_h11(self, data: bytes) -> None:
        """Java's HttpClient offers HTTP/2 by default, and this parser drops the body of such a request."""
        self.connections.discard(self)
        self.watchdog.stop()
        self._idle_timer.cancel()
        protocol = _H11Connection(self.config, self.server_state, self.app_state, timeouts=self.timeouts)
        protocol.app = partial(protocol.after_last_reply, protocol.app)
        protocol.connection_made(self.transport)
        self.transport.set_protocol(protocol)
        protocol.data_received(data)


class _H11Connection(_Timed, H11Protocol):
    def data_received(self, data: bytes) -> None:
        self.received += len(data)
        super().data_received(data)

    def _unsupported_upgrade_warning(self) -> None:
        """Declining the offer is no cause for a line in the log."""
