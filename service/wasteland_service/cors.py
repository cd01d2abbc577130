"""Which web pages may read our replies. No cookies are used, so credentials are never allowed."""

import re
from collections.abc import Sequence

from wasteland_service.messages import Header, Rejection, Reply, Request, problem_reply

_EXPOSED = (b"access-control-expose-headers", b"ETag, Retry-After, X-Request-Id")
_TO_ANYONE = ((b"access-control-allow-origin", b"*"), _EXPOSED)
_VARY = (b"vary", b"Origin")
_HEADER_NAMES = re.compile(rb"[\w\-, ]+")


class Cors:
    def __init__(self, origins: Sequence[str]) -> None:
        self._anyone = "*" in origins
        # A `*` inside an origin stands for subdomains, as hosted tabletops give each game its own.
        patterns = (re.escape(origin).replace(r"\*", r"[a-z0-9.-]+") for origin in origins)
        self._allowed = re.compile("|".join(patterns).encode())

    def headers(self, request: Request) -> Sequence[Header]:
        """For every reply, errors included. They never depend on the request unless `Vary` says so."""
        if self._anyone:
            return _TO_ANYONE
        if self._allows(request):
            return (b"access-control-allow-origin", request.headers[b"origin"]), _EXPOSED, _VARY
        return (_VARY,)

    def preflight(self, request: Request) -> Reply:
        if not self._allows(request):
            detail = "this origin is not among the server's WASTELAND_ALLOWED_ORIGINS"
            return problem_reply(request, Rejection(403, "FORBIDDEN", detail))
        headers = [
            (b"access-control-allow-methods", b"GET, HEAD, POST"),
            (b"access-control-max-age", b"7200"),
        ]
        asked = request.headers.get(b"access-control-request-headers", b"")
        if _HEADER_NAMES.fullmatch(asked):
            headers.append((b"access-control-allow-headers", asked))
        # Chrome asks this before a public page, such as a hosted Foundry game, may call a local address.
        if b"access-control-request-private-network" in request.headers:
            headers.append((b"access-control-allow-private-network", b"true"))
        return Reply(204, b"", headers)

    def _allows(self, request: Request) -> bool:
        return self._anyone or bool(self._allowed.fullmatch(request.headers.get(b"origin", b"")))
