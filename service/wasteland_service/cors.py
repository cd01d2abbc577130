"""Which web pages may read our replies. No cookies are used, so credentials are never allowed."""

import re
from collections.abc import Sequence

from starlette.datastructures import Headers
from starlette.middleware.cors import CORSMiddleware
from starlette.responses import JSONResponse, Response
from starlette.types import ASGIApp, Receive, Scope, Send

from wasteland_service.http_types import PROBLEM_JSON, Rejection

_VARY = {"vary": "Origin"}


class Cors(CORSMiddleware):
    """Starlette's middleware, whose preflights get 204 and 403 in place of 200 and 400."""

    def __init__(self, app: ASGIApp, origins: Sequence[str]) -> None:
        super().__init__(
            app,
            allow_origins={"*"} & set(origins),
            # A `*` inside an origin stands for subdomains, as hosted tabletops give each game its own.
            allow_origin_regex="|".join(
                re.escape(origin).replace(r"\*", "[a-z0-9.-]+") for origin in origins
            ),
            allow_methods=["GET", "HEAD", "POST"],
            allow_headers=["*"],
            allow_private_network=True,  # a hosted Foundry game may call a server on the GM's machine
            expose_headers=["ETag", "Retry-After", "X-Request-Id"],
            max_age=7200,
        )
        self.without_origin = Headers(self.simple_headers if self.allow_all_origins else _VARY).raw
        """The headers for a request that names no origin, since a cache may give its reply to a page."""

    async def preflight(self, scope: Scope, receive: Receive, send: Send) -> None:
        """Starlette passes on a preflight that names no origin, as one typed by hand may. We answer it."""
        headers = Headers(raw=[*scope["headers"], (b"origin", b"")])  # the first of a name is the one read
        await self.preflight_response(headers)(scope, receive, send)

    def preflight_response(self, request_headers: Headers) -> Response:
        if not self.is_allowed_origin(request_headers["origin"]):
            detail = "this origin is not among the server's WASTELAND_ALLOWED_ORIGINS"
            problem = Rejection(403, "FORBIDDEN", detail).problem()
            return JSONResponse(problem, 403, _VARY, PROBLEM_JSON[1].decode())
        headers = super().preflight_response(request_headers).headers
        del headers["content-length"], headers["content-type"]
        headers.update(self.simple_headers)
        return Response(status_code=204, headers=headers)
