"""Two mends to uvicorn's fast HTTP parser."""

import re

from uvicorn.protocols.http.h11_impl import H11Protocol
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

LONGEST_HEAD = 128 * 1024
_OFFERS_HTTP2 = re.compile(rb"\r\nupgrade: *h2c\r\n", re.IGNORECASE)


class Connection(HttpToolsProtocol):
    _head_bytes = 0

    def data_received(self, data: bytes) -> None:
        cycle = self.cycle
        if cycle is None and not self._head_bytes and _OFFERS_HTTP2.search(data):
            self._hand_to_h11(data)
            return
        super().data_received(data)
        # The parser would gather a request line and headers without end. A cycle begins where they stop.
        still_in_head = self.cycle is cycle and (cycle is None or cycle.scope is not self.scope)
        self._head_bytes = self._head_bytes + len(data) if still_in_head else 0
        if self._head_bytes > LONGEST_HEAD and not self.transport.is_closing():
            self.send_400_response(f"The request's headers are longer than {LONGEST_HEAD:,} bytes.")

    def _hand_to_h11(self, data: bytes) -> None:
        """Java's HttpClient offers HTTP/2 by default, and this parser drops the body of such a request."""
        self.connections.discard(self)
        protocol = _QuietH11(self.config, self.server_state, self.app_state)
        protocol.connection_made(self.transport)
        self.transport.set_protocol(protocol)
        protocol.data_received(data)


class _QuietH11(H11Protocol):
    def _unsupported_upgrade_warning(self) -> None:
        """Declining the offer is no cause for a line in the log."""
