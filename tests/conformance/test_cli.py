"""`wasteland conform`, against the real server and against small stand-ins that misbehave."""

import argparse
import json
import os
import pty
import subprocess
import threading
from collections import defaultdict
from contextlib import ExitStack, suppress
from functools import cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from xml.etree import ElementTree

import pytest

from tests.support.server import WASTELAND, environment, free_port
from wasteland_conformance import cases, cli
from wasteland_engine.core.envelope import RULES_VERSION

ONE_CASE = ("--part", "worked", "--case", "astate-check-at-the-target")
ONE_REFUSAL = ("--part", "worked", "--case", "astate-dead-cannot-act")
SILENCE = object()
INDEX = (200, {"rulesVersion": RULES_VERSION})

load = cache(cases.load)


@pytest.fixture
def conform(capsys, monkeypatch):
    monkeypatch.setattr(cases, "load", load)
    for variable in ("WASTELAND_CONFORM_KEY", "FORCE_COLOR", "TTY_COMPATIBLE"):
        monkeypatch.delenv(variable, raising=False)

    def run(*words):
        parser = argparse.ArgumentParser()
        cli.add_arguments(parser)
        status = cli.run(parser.parse_args([*map(str, words)]))
        return status, *(text.splitlines() for text in capsys.readouterr())

    return run


@pytest.fixture
def stand_in():
    """Starts a server that gives these (status, body) replies in turn. None hangs up."""

    def start(*replies):
        queue = list(replies)

        class Handler(BaseHTTPRequestHandler):
            def answer(self):
                self.rfile.read(int(self.headers.get("content-length", 0)))
                if (reply := queue.pop(0)) is SILENCE:
                    self.rfile.read()  # until the client gives up
                elif reply:
                    self.send_response(reply[0])
                    self.send_header("retry-after", "0")
                    self.end_headers()
                    self.wfile.write(
                        (reply[1] if isinstance(reply[1], str) else json.dumps(reply[1])).encode()
                    )

            do_GET = do_POST = answer  # noqa: N815

            def log_message(self, *_):
                pass

        server = stack.enter_context(ThreadingHTTPServer(("127.0.0.1", 0), Handler))
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        stack.callback(server.shutdown)
        return f"http://127.0.0.1:{server.server_port}"

    with ExitStack() as stack:
        yield start


def test_the_real_server_passes_worked_cases_over_graphql(conform, server, monkeypatch):
    """Every table and refusal, and a sample of each operation's results: test_worked.py has them all."""
    results = defaultdict(list)
    for case in load("worked"):
        if case.expect:
            results[case.operation].append(case)
    sample = [case for case in load("worked") if not case.expect]
    sample += [case for alike in results.values() for case in alike[::5]]
    monkeypatch.setattr(cases, "load", lambda _: sample)
    status, out, _ = conform(server.url, "--part", "worked", "--transport", "graphql")
    assert "\n".join(out) == f"worked cases over GraphQL: {len(sample):,} passed, 0 failed"
    assert status == 0


def test_the_parts_and_transports_are_counted_apart(conform, server, tmp_path):
    # REST runs what test_worked.py runs in process, so a few worked cases are enough here.
    names = ("--case", "astate-first-aid*", "--case", "recorded-*")
    status, out, err = conform(server.url, *names, "--junit", tmp_path / "reports" / "junit.xml")
    counts = [
        (f"{part} cases over {transport}", sum(case.case.startswith(prefix) for case in load(part)))
        for part, prefix in (("worked", "astate-first-aid"), ("recorded", "recorded-"))
        for transport in ("REST", "GraphQL")
    ]
    assert "\n".join(out) == "\n".join(f"{name}: {count:,} passed, 0 failed" for name, count in counts)
    assert (status, err) == (0, [])
    suites = ElementTree.parse(tmp_path / "reports" / "junit.xml").getroot()
    assert [(suite.get("name"), len(suite)) for suite in suites] == counts
    assert suites.get("failures") == "0"


def test_the_real_server_has_every_table_right_over_rest(conform, server):
    count = sum(bool(case.cells) for case in load("worked"))
    outcome = conform(server.url, "--part", "worked", "--transport", "rest", "--operation", "reference")
    assert outcome == (0, [f"worked cases over REST: {count} passed, 0 failed"], [])


@pytest.mark.parametrize("transport", ["rest", "graphql"])
def test_a_wrong_table_shows_each_row_and_cell(conform, stand_in, transport):
    table = {"rows": [{"upTo": 3, "rerolls": 0}, {"upTo": 7, "rerolls": 2}, {"upTo": 10, "rerolls": 3}]}
    bodies = [body if transport == "rest" else {"data": {"reference": body}} for body in (INDEX[1], table)]
    url = stand_in(*((200, body) for body in bodies))
    status, out, _ = conform(url, "--part", "worked", "--case", "table-fate", "--transport", transport)
    assert (status, out[1:3]) == (1, ["  /7/rerolls: expected 1, got 2", "  /9: expected this row, got none"])


@pytest.mark.parametrize(
    ("filters", "count"),
    [
        (["--rule", "astate-difficulty"], 12),
        (["--rule", "astate-difficulty", "--rule", "astate-maneuverability"], 22),
        (["--case", "astate-man-*", "--operation", "astate-maneuver"], 10),
        (["--rule", "astate-cover", "--operation", "astateFire"], 1),
    ],
)
def test_filters(conform, server, filters, count):
    outcome = conform(server.url, "--part", "worked", "--transport", "GraphQL", *filters)
    assert outcome == (0, [f"worked cases over GraphQL: {count} passed, 0 failed"], [])


@pytest.mark.parametrize("form", ["127.0.0.1:{}", " http://127.0.0.1:{}/ ", "http://127.0.0.1:{}/graphql"])
def test_an_address_as_people_type_it(conform, server, form):
    assert conform(form.format(server.port), *ONE_CASE)[0] == 0


def test_a_terminal_gets_a_progress_bar(server):
    ours, theirs = pty.openpty()
    with open(ours, "rb", buffering=0) as screen:  # noqa: PTH123
        command = [WASTELAND, "conform", server.url, *ONE_CASE]
        with subprocess.Popen(
            command, stdout=theirs, stderr=theirs, env=environment(TERM="xterm")
        ) as process:
            os.close(theirs)
            shown = b""
            with suppress(OSError):  # how Linux says that the other end has closed
                while chunk := screen.read(4096):
                    shown += chunk
    assert process.returncode == 0
    assert b"Running cases" in shown
    assert b"2/2" in shown


def test_a_server_that_hangs_fails_the_case_in_time(conform, stand_in):
    status, out, _ = conform(stand_in(INDEX, SILENCE), *ONE_CASE, "--transport", "rest", "--timeout", 3)
    assert (status, out[1]) == (1, "  no reply: timed out")


def test_an_api_key(conform, start_server, monkeypatch):
    key = "a-key-of-some-length"
    url = start_server(WASTELAND_API_KEYS=key).url
    assert conform(url, *ONE_CASE) == (
        2,
        [],
        ["wasteland conform: the server needs an API key: use --api-key"],
    )
    assert conform(url, *ONE_CASE, "--api-key", "wröng")[2] == [
        "wasteland conform: the server refused the API key"
    ]
    assert conform(url, *ONE_CASE, "--api-key", key)[0] == 0
    monkeypatch.setenv("WASTELAND_CONFORM_KEY", key)
    assert conform(url, *ONE_CASE)[0] == 0


def test_a_failure_shows_each_difference_and_the_working(conform, stand_in, tmp_path):
    wrong = {
        "target": 41,
        "success": True,
        "margin": 0,
        "assumptions": ["astate-assumed-success"],
        "rolls": [{"purpose": "check", "subject": "character", "sides": 100}],
        "unusedDice": [{"purpose": "check", "faces": [40]}],
    }
    url = stand_in(INDEX, (429, {}), (200, wrong))
    status, out, _ = conform(url, *ONE_CASE, "--transport", "rest", "--junit", tmp_path / "junit.xml")
    assert status == 1
    assert out == [
        "FAIL astate-check-at-the-target (astateCheck, worked cases over REST)",
        '  /unusedDice: expected 0 items, got 1: [{"purpose": "check", "faces": [40]}]',
        "  /target: expected 40, got 41",
        "  why: a roll equal to the target succeeds by 0",
        "  rules: astate-skill, astate-assumed-success",
        "",
        "worked cases over REST: 0 passed, 1 failed",
    ]
    suites = ElementTree.parse(tmp_path / "junit.xml").getroot()
    assert (suites.get("tests"), suites.get("failures")) == ("1", "1")
    assert suites.find("testsuite/testcase/failure").text.splitlines() == [line.strip() for line in out[1:5]]


@pytest.mark.parametrize(
    ("transport", "case", "reply", "fault"),
    [
        ("rest", ONE_CASE, (500, "<h1>Oops"), "POST /v1/astate-check answered 500 with no JSON object"),
        ("rest", ONE_CASE, (404, {}), "the server answered 404 with no error code"),
        ("rest", ONE_CASE, None, "no reply: Server disconnected"),
        (
            "rest",
            ONE_CASE,
            (409, {"code": "NO", "detail": "[red]:smile:\x1b[2J\n<a>"}),
            "expected a result, got the error NO: [red]:smile: [2J <a>",
        ),
        ("rest", ONE_REFUSAL, (200, {}), "expected the refusal CANNOT_ACT, got a result"),
        ("rest", ONE_REFUSAL, (400, {"code": "CANNOT_ACT"}), "expected the status 409"),
        (
            "graphql",
            ONE_CASE,
            (200, {"errors": [{"message": "no"}]}),
            "the server gave an error with no code: no",
        ),
        ("graphql", ONE_CASE, (200, {"errors": "no"}), "the server gave an error with no code"),
        ("graphql", ONE_CASE, (200, {"data": []}), "the server gave neither a result nor an error"),
    ],
)
def test_a_strange_reply_fails_its_case(conform, stand_in, tmp_path, transport, case, reply, fault):
    index = INDEX if transport == "rest" else (200, {"data": {"reference": INDEX[1]}})
    status, out, _ = conform(
        stand_in(index, reply), *case, "--transport", transport, "--junit", tmp_path / "j"
    )
    assert status == 1
    assert out[1].startswith(f"  {fault}")
    assert ElementTree.parse(tmp_path / "j").find(".//failure").get("message") == out[1].strip()


@pytest.mark.parametrize(
    ("reply", "words", "line"),
    [
        ((200, "<html>"), [], "is not a Wasteland Rules server over rest: GET /v1/reference answered 200"),
        ((404, {"detail": "Not Found"}), [], "is not a Wasteland Rules server over rest"),
        ((200, {"data": None}), ["--transport", "graphql"], "is not a Wasteland Rules server over graphql"),
        ((200, {"rulesVersion": "0"}), [], "has rules version '0', and the recorded cases are of"),
    ],
)
def test_a_foreign_server_gets_one_line(conform, stand_in, reply, words, line):
    url = stand_in(reply)
    status, out, [error] = conform(url, *words)
    assert (status, out) == (2, [])
    assert error.startswith(f"wasteland conform: {url} {line}")


def test_an_unreachable_server_gets_one_line(conform):
    port = free_port()
    status, out, [error] = conform(f"http://me:secret@127.0.0.1:{port}")
    assert (status, out) == (2, [])
    assert error.startswith(f"wasteland conform: cannot reach http://127.0.0.1:{port}: ")


@pytest.mark.parametrize(
    ("words", "line"),
    [
        (
            ["--rule", "astate-dificulty"],
            "unknown rule 'astate-dificulty'; did you mean 'astate-difficulty'?",
        ),
        (["--rule", "astate-falling", "--operation", "astateCheck"], "no case passes all of the filters"),
        (["--api-key", "a\nb"], "the API key holds a character that a header cannot"),
    ],
)
def test_a_bad_option_gets_one_line(conform, server, words, line):
    assert conform(server.url, *words) == (2, [], [f"wasteland conform: {line}"])


@pytest.mark.parametrize("address", ["", "ftp://127.0.0.1", "127.0.0.1:port", "127.0.0.1:99999"])
def test_a_bad_address_gets_one_line(conform, address):
    line = f"wasteland conform: {address!r} is not an address such as http://127.0.0.1:8000"
    assert conform(address) == (2, [], [line])


def test_a_report_that_cannot_be_written_gets_one_line(conform, server, tmp_path):
    status, _, err = conform(server.url, *ONE_CASE, "--junit", tmp_path)
    assert (status, err) == (2, [f"wasteland conform: cannot write {tmp_path}: Is a directory"])
