"""Where we depart from uvicorn's protocol for speed, a client must see no difference."""

import asyncio
import socket
from contextlib import asynccontextmanager

import pytest
import uvicorn
from uvicorn.server import ServerState

from tests.support.calls import ATTACK
from tests.support.server import PATIENCE
from wasteland_service.http_protocol import Connection, sent_at_once
from wasteland_service.timeouts import Timeouts

REQUEST = b"POST / HTTP/1.1\r\nHost: test\r\nContent-Length: 0\r\n\r\n"
BRIEF = 0.05


@asynccontextmanager
async def connected(app, keep_alive=PATIENCE):
    config = uvicorn.Config(app, log_config=None, proxy_headers=False, timeout_keep_alive=keep_alive)
    connection = Connection(config, ServerState(), {}, timeouts=Timeouts(PATIENCE, PATIENCE, 2**20))
    ours, theirs = socket.socketpair()
    await asyncio.get_running_loop().connect_accepted_socket(lambda: connection, theirs)
    reader, writer = await asyncio.open_connection(sock=ours)
    try:
        async with asyncio.timeout(PATIENCE):
            yield reader, writer
    finally:
        writer.close()
        await writer.wait_closed()


def answering(*extra, after=0):
    async def app(scope, receive, send):
        await asyncio.sleep(after)
        headers = [*extra, (b"content-length", b"2")]
        if not sent_at_once(send, 200, headers, b"ok"):
            await send({"type": "http.response.start", "status": 200, "headers": headers})
            await send({"type": "http.response.body", "body": b"ok"})

    return app


def test_a_reply_written_whole_is_the_one_that_uvicorn_would_write(server):
    whole, in_parts = (
        server.http.post("/v1/attack", json=ATTACK, headers={"x-request-id": "same", "connection": wish})
        for wish in ("keep-alive", "close")
    )
    assert (whole.status_code, whole.content) == (200, in_parts.content)
    assert in_parts.headers.pop("connection") == "close"
    del whole.headers["date"], in_parts.headers["date"]
    assert whole.headers.raw == in_parts.headers.raw


@pytest.mark.parametrize("value", [b"a\r\nx-forged: b", b"a\nx-forged: b", b"x-forged\0"])
def test_a_control_character_never_gets_into_a_header(value):
    async def reply():
        async with connected(answering((b"x-note", value))) as (reader, writer):
            writer.write(REQUEST)
            return await reader.read()

    assert b"x-forged" not in asyncio.run(reply())


@pytest.mark.parametrize("pipelined", [1, 2])
def test_a_connection_is_closed_when_idle_but_never_while_it_waits_for_us(pipelined):
    async def all_that_is_sent():
        async with connected(answering(after=3 * BRIEF), keep_alive=BRIEF) as (reader, writer):
            writer.write(REQUEST * pipelined)
            return await reader.read()

    assert asyncio.run(all_that_is_sent()) == b"HTTP/1.1 200 OK\r\ncontent-length: 2\r\n\r\nok" * pipelined
