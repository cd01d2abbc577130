"""The one layer that every request passes through: its id, CORS, access, dispatch, log line and metrics.

The API's endpoints are found in a dictionary and answered from here. Pages and probes go on to Starlette.
"""

import asyncio
import re
import secrets
from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import partial
from itertools import count
from time import perf_counter, time

from starlette.requests import ClientDisconnect
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from wasteland_engine.core.errors import WastelandError
from wasteland_schema.problems import problem
from wasteland_service.access_control import AccessControl
from wasteland_service.compression import SMALLEST_COMPRESSED, accepts_gzip, compressed
from wasteland_service.cors import Cors
from wasteland_service.http_protocol import sent_at_once
from wasteland_service.http_types import (
    Endpoint,
    Header,
    Rejection,
    Reply,
    Request,
    refusal_reply,
    wrong_method,
)
from wasteland_service.logs import LogWriter, logger
from wasteland_service.metrics import count_request

_USABLE_REQUEST_ID = re.compile(rb"[\w.:=/+-]{1,128}")
_NO_SNIFFING = (b"x-content-type-options", b"nosniff")
_PROBES = frozenset({"/healthz", "/readyz", "/metrics"})
_CLIENT_LEFT = 499  # nginx's code for it; it is only ever logged
_DRAIN_SECONDS = 5
_COMPRESSED_ON_THE_LOOP = 128 * 1024


class Gateway:
    def __init__(
        self,
        endpoints: Mapping[str, Endpoint],
        site: ASGIApp,
        access: AccessControl,
        origins: Sequence[str],
        log: LogWriter | None,
    ) -> None:
        self._endpoints = endpoints
        self._site = site
        self._access = access
        self._cors = Cors(partial(self, within_cors=True), origins)
        self._log = log
        self._id_prefix = secrets.token_hex(6).encode()
        self._serial = count(1)

    async def __call__(
        self, scope: Scope, receive: Receive, send: Send, *, within_cors: bool = False
    ) -> None:
        if scope["type"] != "http":
            await self._site(scope, receive, send)
            return
        started = perf_counter()
        request = Request(scope, receive)
        from_page = b"origin" in request.headers
        is_preflight = request.is_preflight()
        # Only a page's request goes round by the middleware. A preflight is answered further down.
        if from_page and not (within_cors or is_preflight):
            await self._cors(scope, receive, send)
            return
        request_id = request.headers.get(b"x-request-id")
        if not request_id or not _USABLE_REQUEST_ID.fullmatch(request_id):
            request_id = b"%s-%x" % (self._id_prefix, next(self._serial))
        headers = [(b"x-request-id", request_id), _NO_SNIFFING]
        if not (from_page or is_preflight):
            headers += self._cors.without_origin
        client = self._access.client_address(request)
        endpoint = self._endpoints.get(scope["path"].removesuffix("/"))

        if is_preflight:
            route = "preflight"
            status = await _pass_to(self._cors.preflight, request, headers, send)
        elif endpoint and not (endpoint.has_page and request.wants_page()):
            route = endpoint.label
            reply = await self._answer(endpoint, request, client, request_id)
            if len(reply.body) >= SMALLEST_COMPRESSED:
                reply = await _compressed(request, reply)
            status = await _send(request, reply, headers, send)
        else:
            status = await _pass_to(self._site, request, headers, send)
            route = "unknown" if status == 404 else getattr(scope.get("route"), "path", "") or "/"

        seconds = perf_counter() - started
        count_request(route, status, seconds)
        if self._log and route not in _PROBES:
            self._log.put((time(), request_id, request.method, route, status, seconds, client))

    async def _answer(self, endpoint: Endpoint, request: Request, client: str, request_id: bytes) -> Reply:
        try:
            if not self._access.is_open:
                await self._access.admit(request, client)
            handler = endpoint.methods.get(request.method)
            if handler is None:
                raise wrong_method(request.method, ", ".join(endpoint.methods))
            return await handler(request)
        except Rejection as rejection:
            return endpoint.reject(request, rejection)
        except WastelandError as error:
            return refusal_reply(request, problem(error))
        except ClientDisconnect:
            return Reply(_CLIENT_LEFT, b"", [])
        except Exception:
            logger.exception("a request failed", extra={"request_id": request_id.decode()})
            detail = f"the server failed; its log has more under the request id {request_id.decode()}"
            return endpoint.reject(request, Rejection(500, "INTERNAL_ERROR", detail))


async def _pass_to(app: ASGIApp, request: Request, headers: Sequence[Header], send: Send) -> int:
    status = 500

    async def send_with_headers(message: Message) -> None:
        nonlocal status
        if message["type"] == "http.response.start":
            status = message["status"]
            message["headers"] = [*message["headers"], *headers]
        await send(message)

    await app(request.scope, request.receive, send_with_headers)
    return status


async def _compressed(request: Request, reply: Reply) -> Reply:
    if len(reply.body) > _COMPRESSED_ON_THE_LOOP and accepts_gzip(request):
        return await asyncio.to_thread(compressed, request, reply)
    return compressed(request, reply)


async def _send(request: Request, reply: Reply, headers: list[Header], send: Send) -> int:
    headers += reply.headers
    if reply.status not in (204, 304):
        headers.append((b"content-length", b"%d" % len(reply.body)))
    if request.body_read and sent_at_once(send, reply.status, headers, reply.body):
        return reply.status
    unread = request.method == "POST" and not request.body_read
    if unread:
        headers.append((b"connection", b"close"))
    await send({"type": "http.response.start", "status": reply.status, "headers": headers})
    await send({"type": "http.response.body", "body": reply.body, "more_body": unread})
    if unread:
        # Closing on a client that is still sending would reset the connection before it read our reason.
        with suppress(TimeoutError):
            async with asyncio.timeout(_DRAIN_SECONDS):
                while (await request.receive()).get("more_body"):
                    pass
        await send({"type": "http.response.body", "body": b""})
    return reply.status
