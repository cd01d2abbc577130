"""A request and a reply, as the API's endpoints see them.

They stand in for Starlette's on the routes that rules are played through, where those cost more than a
whole attack does.
"""

import re
from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import Any
from urllib.parse import parse_qsl

import orjson
from starlette.types import Receive, Scope

from wasteland_schema.languages import ENGLISH, language_for
from wasteland_schema.problems import title_of

Header = tuple[bytes, bytes]

JSON = (b"content-type", b"application/json")
PROBLEM_JSON = (b"content-type", b"application/problem+json")
VARIES_BY_LANGUAGE = (b"vary", b"Accept-Language")
LONGEST_ACCEPT = 512
_QUALITY = re.compile(rb";\s*q=([01](?:\.\d*)?)")


class Request:
    __slots__ = ("body_read", "headers", "method", "receive", "scope")

    def __init__(self, scope: Scope, receive: Receive) -> None:
        self.scope = scope
        self.receive = receive
        self.method: str = scope["method"]
        self.headers: dict[bytes, bytes] = dict(scope["headers"])
        self.body_read = False

    def parameters(self) -> list[tuple[str, str]]:
        """The query string's names and values, in order."""
        return parse_qsl(self.scope["query_string"].decode(errors="replace"), keep_blank_values=True)

    async def left(self) -> None:
        """Returns when the client hangs up. Whatever is left of the body is thrown away."""
        while (await self.receive())["type"] != "http.disconnect":
            pass

    def language(self) -> str:
        header = self.headers.get(b"accept-language")
        return _preferred_language(header[:LONGEST_ACCEPT]) if header else ENGLISH

    def is_preflight(self) -> bool:
        return self.method == "OPTIONS" and b"access-control-request-method" in self.headers

    def wants_page(self) -> bool:
        """Whether this is a person opening the bare address in a browser."""
        browsing = self.method == "GET" and b"text/html" in self.headers.get(b"accept", b"")
        return browsing and not self.scope["query_string"]


@dataclass(slots=True)
class Reply:
    status: int
    body: bytes
    headers: list[Header]


class Rejection(Exception):
    """A request that is turned away before it reaches the rules."""

    def __init__(self, status: int, code: str, detail: str, *headers: Header, **members: object) -> None:
        super().__init__(detail)
        self.status = status
        self.detail = detail
        self.headers = headers
        self.members = {"code": code, **members}

    def problem(self) -> dict[str, object]:
        """The same members as the engine's errors have."""
        title = title_of(self.status)
        return {
            "type": "about:blank",
            "title": title,
            "status": self.status,
            **self.members,
            "detail": self.detail,
        }


def refusal_reply(request: Request, details: dict[str, Any]) -> Reply:
    """A browser logs each 4xx as a failure, so a page that expects refusals may ask for them as a 200."""
    if b"status=200" in request.headers.get(b"prefer", b""):
        return Reply(200, orjson.dumps(details), [PROBLEM_JSON, (b"cache-control", b"no-store")])
    return Reply(details["status"], orjson.dumps(details), [PROBLEM_JSON])


def problem_reply(request: Request, rejection: Rejection) -> Reply:
    """A rejection as RFC 9457 has it."""
    return Reply(rejection.status, orjson.dumps(rejection.problem()), [PROBLEM_JSON, *rejection.headers])


def wrong_method(method: str, allowed: str) -> Rejection:
    return Rejection(
        405, "METHOD_NOT_ALLOWED", f"this address takes {allowed}, not {method}", (b"allow", allowed.encode())
    )


def past_limit(status: int, limit: str, maximum: int, detail: str, *headers: Header) -> Rejection:
    return Rejection(status, "LIMIT_EXCEEDED", detail, *headers, limit=limit, maximum=maximum)


def qualities(header: bytes) -> dict[bytes, float]:
    """How much an `Accept` header, or one of its kin, wants each thing that it names."""
    wanted = {}
    for entry in header[:LONGEST_ACCEPT].lower().split(b","):
        quality = _QUALITY.search(entry)
        wanted[entry.partition(b";")[0].strip()] = float(quality[1]) if quality else 1.0
    return wanted


@lru_cache(maxsize=64)
def _preferred_language(header: bytes) -> str:
    wanted = qualities(header)
    tags = sorted((tag for tag in wanted if wanted[tag]), key=lambda tag: -wanted[tag])
    return next(filter(None, (language_for(tag.decode("latin-1")) for tag in tags)), ENGLISH)


@dataclass(frozen=True, slots=True)
class Endpoint:
    """What answers at one path."""

    label: str
    """Its name in logs and metrics. It comes from our own routes, never from a request."""
    methods: Mapping[str, Callable[[Request], Awaitable[Reply]]]
    reject: Callable[[Request, Rejection], Reply] = problem_reply
    has_page: bool = False
    """Whether Starlette has a page for people at the same path, which needs no key."""
