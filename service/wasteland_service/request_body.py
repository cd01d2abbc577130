"""Reading a request's JSON, within the limits, in the forms in which people really send it."""

import json
import re
from contextlib import suppress
from typing import Any

import orjson
from starlette.requests import ClientDisconnect

from wasteland_service.http_types import Rejection, Request, past_limit

_CHARSET = re.compile(rb'charset="?(iso-8859-1|latin-?1|windows-1252)\b', re.IGNORECASE)
_BACKSLASH = ord("\\")
_ESCAPED_QUOTE = re.compile(rb'\\"')
_AS_SQUARE_BRACKETS = bytes.maketrans(b"{}", b"[]")
_NOT_STRUCTURE = bytes(set(range(256)) - set(b'{}[]"'))


async def read_body(request: Request, maximum: int) -> bytes:
    """The body, as UTF-8."""
    return _as_utf8(await read_bytes(request, maximum), request)


async def read_bytes(request: Request, maximum: int) -> bytes:
    """The body. One that is too big is refused by its length, or as soon as it is too long."""
    if int(request.headers.get(b"content-length", 0)) > maximum:
        raise _too_big(maximum)
    chunks = []
    size = 0
    while not request.body_read:
        message = await request.receive()
        request.body_read = not message.get("more_body")
        if message["type"] == "http.disconnect":
            raise ClientDisconnect
        chunks.append(message["body"])
        size += len(message["body"])
        if size > maximum:
            raise _too_big(maximum)
    return b"".join(chunks)


def parse_json(text: bytes, maximum_depth: int, what: str = "the body") -> Any:
    if _nests_deeper(text, maximum_depth):
        detail = f"{what} nests more than {maximum_depth} levels deep"
        raise past_limit(422, "json-depth", maximum_depth, detail)
    try:
        return orjson.loads(text)
    except orjson.JSONDecodeError as error:
        raise malformed(f"{what} {_why_not_json(text, error)}") from None


def malformed(detail: str) -> Rejection:
    return Rejection(400, "BAD_USER_INPUT", detail, errors=[{"pointer": "", "message": detail}])


def _too_big(maximum: int) -> Rejection:
    return past_limit(413, "body-bytes", maximum, f"the body is larger than {maximum:,} bytes")


def _as_utf8(body: bytes, request: Request) -> bytes:
    """Windows tools add byte-order marks, save as UTF-16, and send their own code page."""
    if body.isascii() and 0 not in body[:2]:
        return body
    encoding = json.detect_encoding(body)
    try:
        if encoding != "utf-8":
            return body.decode(encoding).encode()
        if not body.isascii() and _CHARSET.search(request.headers.get(b"content-type", b"")):
            # Some label UTF-8 so too, and text in that code page is hardly ever valid UTF-8.
            with suppress(UnicodeDecodeError):
                return body.decode().encode()
            return body.decode("windows-1252").encode()
    except UnicodeError:
        raise malformed("the body is not text in the encoding that it declares; send UTF-8") from None
    return body


def _why_not_json(text: bytes, error: orjson.JSONDecodeError) -> str:
    if not text.strip():
        return "is empty; send a JSON object"
    try:
        text.decode()
    except UnicodeDecodeError as undecodable:
        return f"is not UTF-8 (see byte {undecodable.start:,}); send it as UTF-8, uncompressed"
    return f"is not JSON: {error.msg} at line {error.lineno}, column {error.colno}"


def _nests_deeper(text: bytes, maximum: int) -> bool:
    """Counts on the bytes, with no loop over them in Python: each pass peels off the innermost brackets."""
    if _BACKSLASH in text and _ESCAPED_QUOTE.search(text):
        text = text.replace(b"\\\\", b"").replace(b'\\"', b"")
    structure = text.translate(_AS_SQUARE_BRACKETS, _NOT_STRUCTURE)
    if structure.count(b"[") <= maximum:
        return False
    # Dropping adjacent quotes first leaves only the few strings that hold a bracket to be split off.
    brackets = b"".join(structure.replace(b'""', b"").split(b'"')[::2])
    for levels_left in range(maximum, 0, -1):
        if brackets.count(b"[") <= levels_left:
            return False
        brackets = brackets.replace(b"[]", b"")
    return b"[]" in brackets
