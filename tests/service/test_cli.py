import re
import socket
from pathlib import Path

import pytest

from wasteland_service.cli import main


@pytest.fixture
def run(capsys):
    def run_command(*words):
        try:
            status = main(words)
        except SystemExit as stop:
            status = stop.code
        printed = capsys.readouterr()
        return status, printed.out + printed.err

    return run_command


@pytest.fixture(autouse=True)
def _leave_logging_alone(monkeypatch):
    monkeypatch.setattr("uvicorn.Config.configure_logging", lambda _: None)


def test_version(run):
    changelog = (Path(__file__).parents[2] / "CHANGELOG.md").read_text(encoding="utf-8")
    latest = re.search(r"^## (\d\S*)$", changelog, re.MULTILINE)[1]
    assert run("--version") == (0, f"wasteland {latest}\n")


def test_the_bare_command_lists_the_others(run):
    status, printed = run()
    assert status == 2
    assert "serve" in printed
    assert "conform" in printed


@pytest.mark.parametrize("words", [("--port", "http"), ("--port", "70000"), ("--workers", "0"), ("--fast",)])
def test_a_bad_argument_is_one_line(run, words):
    status, printed = run("serve", *words)
    assert (status, printed.count("\n")) == (2, 1)
    assert words[0] in printed


def test_a_port_in_use_is_one_line(run):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        outcome = run("serve", "--port", str(port))
    assert outcome == (
        1,
        f"wasteland serve: port {port} on 127.0.0.1 is in use; choose another with --port\n",
    )


def test_a_bad_setting_is_one_line(run, monkeypatch):
    monkeypatch.setenv("WASTELAND_RATE_LIMIT", "fast")
    status, printed = run("serve", "--port", "0")
    assert (status, printed.count("\n")) == (1, 1)
    assert printed.startswith("wasteland serve: WASTELAND_RATE_LIMIT: 'fast' is not a rate")


def test_conform_is_wired_in(run):
    status, printed = run("conform", "--help")
    assert status == 0
    assert "URL" in printed.upper()
