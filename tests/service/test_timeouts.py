"""Clients that go quiet: before their request, in the middle of it, or in the middle of its reply."""

import json
import os
import signal
import socket
import time
from contextlib import ExitStack, suppress
from http.client import HTTPResponse, IncompleteRead

import pytest

from tests.support.calls import ATTACK, ATTACK_MUTATION, FIRST_HIT_ROLL, hit_roll, metric
from tests.support.server import PATIENCE, Server, wait_until

TIMEOUT = 2
DROPPED = "wasteland_connections_dropped_total"
HEALTH = b"GET /healthz HTTP/1.1\r\nHost: a\r\n\r\n"
CLOSE = b"Host: a\r\nConnection: close\r\n"
HALF_A_HEAD = b"POST /v1/attack HTTP/1.1\r\nHost: a\r\n"
HALF_A_BODY = HALF_A_HEAD + b"Content-Length: 100\r\n\r\n{"
OFFERING_HTTP2 = HALF_A_HEAD + b"Connection: Upgrade\r\nUpgrade: h2c\r\nContent-Length: 100\r\n\r\n{"
STALLED = {"silent": b"", "head": HALF_A_HEAD, "body": HALF_A_BODY, "h2c": OFFERING_HTTP2}


@pytest.fixture(scope="module")
def impatient():
    with Server(WASTELAND_CLIENT_TIMEOUT=TIMEOUT) as running:
        yield running


@pytest.fixture
def connect():
    with ExitStack() as opened:

        def connect_and_send(server, data):
            connection = opened.enter_context(socket.socket())
            connection.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 65_536)
            connection.settimeout(PATIENCE)
            connection.connect(("127.0.0.1", server.port))
            connection.sendall(data)
            return connection

        yield connect_and_send


def post(path, data):
    return b"POST %b HTTP/1.1\r\nContent-Type: application/json\r\nContent-Length: %d\r\n\r\n%b" % (
        path,
        len(data),
        data,
    )


def asking_for_15_megabytes():
    fire = {"kind": "burning", "damage": "100d1-100", "rounds": 12}
    data = {"rounds": 12, "character": {"ref": "🔥" * 200, "conditions": [fire]}}
    rolls = " ".join(f"a{number}: rolls {{ subject }}" for number in range(15))
    query = f"mutation ($input: PassTimeInput!) {{ passTime(input: $input) {{ {rolls} }} }}"
    return post(b"/graphql", json.dumps({"query": query, "variables": {"input": data}}).encode())


def read_reply(connection):
    with HTTPResponse(connection) as reply:
        reply.begin()
        return reply.status, reply.read()


def read_to_the_end(connection):
    with connection.makefile("rb") as stream:
        return stream.read()


def test_a_request_that_stalls_is_timed_out(impatient, connect):
    connections = {name: connect(impatient, data) for name, data in STALLED.items()}
    connections["second"] = connect(impatient, HEALTH)
    assert read_reply(connections["second"])[0] == 200
    connections["second"].sendall(HALF_A_HEAD)
    answers = {name: read_to_the_end(connection)[:12] for name, connection in connections.items()}
    assert answers == dict.fromkeys(connections, b"HTTP/1.1 408") | {"silent": b""}
    assert "Traceback" not in impatient.output()


def test_a_timeout_is_a_problem_with_a_code(impatient, connect):
    status, body = read_reply(connect(impatient, HALF_A_HEAD))
    assert (status, json.loads(body)["code"]) == (408, "REQUEST_TIMEOUT")


def test_a_byte_now_and_then_does_not_keep_a_connection(impatient, connect):
    connection = connect(impatient, HALF_A_HEAD + b"X-Slow: ")

    def is_closed():
        try:
            connection.sendall(b"a")
        except ConnectionError:
            return True

    wait_until(is_closed, "the server hung up")


def test_a_slow_upload_a_slow_download_and_an_idle_connection_are_let_be(impatient, connect):
    idle = connect(impatient, HEALTH)
    assert read_reply(idle)[0] == 200
    pieces, piece = 25, 40_000
    request = post(b"/v1/attack", json.dumps(ATTACK).encode().ljust(pieces * piece - 200))
    with HTTPResponse(connect(impatient, asking_for_15_megabytes())) as download:
        download.begin()
        upload, received = connect(impatient, b""), b""
        for start in range(0, pieces * piece, piece):
            upload.sendall(request[start : start + piece])
            received += download.read(500_000)
            time.sleep(2 * TIMEOUT / pieces)
        assert len(json.loads(received + download.read())["data"]["passTime"]) == 15
    assert hit_roll(json.loads(read_reply(upload)[1])) == FIRST_HIT_ROLL
    idle.sendall(HEALTH)
    assert read_reply(idle)[0] == 200


@pytest.mark.parametrize("requests", [1, 3], ids=["one", "pipelined"])
def test_a_reply_that_nobody_reads_is_dropped(impatient, connect, requests):
    before = metric(impatient, DROPPED, stalled_on="reply")
    connection = connect(impatient, asking_for_15_megabytes() * requests)
    wait_until(lambda: metric(impatient, DROPPED, stalled_on="reply") > before, "it was dropped")
    with pytest.raises((IncompleteRead, ConnectionError)):
        read_reply(connection)
    assert "Traceback" not in impatient.output()
    assert '"error"' not in impatient.output()


def test_unread_replies_cannot_pile_up_within_the_timeout(start_server, connect):
    server = start_server(WASTELAND_CLIENT_TIMEOUT=10 * PATIENCE)
    connections = []
    for _ in range(8):
        connections.append(connect(server, asking_for_15_megabytes()))
        connections[-1].recv(1, socket.MSG_PEEK)
    with pytest.raises((IncompleteRead, ConnectionError)):
        read_reply(connections[0])
    assert read_reply(connections[-1])[0] == 200


@pytest.mark.parametrize("offer", [b"", b"Host: a\r\nUpgrade: h2c\r\n"], ids=["plain", "h2c"])
def test_no_reply_is_made_while_the_one_before_it_is_unread(server, connect, offer):
    def attacks():
        return metric(server, "wasteland_graphql_fields_total", field="attack")

    before = attacks()
    large = asking_for_15_megabytes().replace(b"\r\n", b"\r\n" + offer, 1)
    attack = json.dumps({"query": ATTACK_MUTATION, "variables": {"input": ATTACK}}).encode()
    connection = connect(server, large + post(b"/graphql", attack).replace(b"\r\n", b"\r\n" + CLOSE, 1))
    connection.recv(1, socket.MSG_PEEK)
    server.graphql(ATTACK_MUTATION, input=ATTACK)
    assert attacks() == before + 1
    assert read_to_the_end(connection).count(b"HTTP/1.1 200") == 2
    assert attacks() == before + 2


def test_stalled_clients_do_not_spoil_a_shutdown(start_server, connect):
    server = start_server(WASTELAND_SHUTDOWN_TIMEOUT=2)
    connections = [connect(server, data) for data in (*STALLED.values(), asking_for_15_megabytes())]
    connections[-1].recv(1, socket.MSG_PEEK)
    endless = connect(server, HALF_A_HEAD + b"Content-Length: 1000000\r\nExpect: 100-continue\r\n\r\n")
    endless.recv(100)
    server.process.terminate()

    def has_stopped():
        with suppress(ConnectionError):
            endless.sendall(b" " * 5_000)  # fast enough to be let be until the time is up
        return server.process.poll() is not None

    wait_until(has_stopped, "it stopped")
    assert server.process.returncode == 0
    assert [line for line in server.logs() if line["level"] != "info"] == []
    assert "Traceback" not in server.output()


def test_workers_stop_when_their_supervisor_is_killed(start_server):
    server = start_server("--workers", "2")
    wait_until(lambda: server.output().count("worker started") == 2, "both workers had started")
    server.process.kill()
    try:
        wait_until(lambda: server.output().count("worker stopped") == 2, "both workers had stopped")
    finally:
        os.killpg(server.process.pid, signal.SIGKILL)  # the supervisor is not yet reaped, so the id is ours
        server.process.wait()
    assert not list(server.directory.glob("wasteland-metrics-*"))
    with pytest.raises(ConnectionError):
        socket.create_connection(("127.0.0.1", server.port), PATIENCE)
