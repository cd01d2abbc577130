"""How the console's own files are served."""

import re
from pathlib import Path

import pytest

import wasteland_service

FOLDER = Path(wasteland_service.__file__).with_name("console")


def test_the_page_may_load_nothing_inline_and_nothing_from_elsewhere(server):
    reply = server.http.get("/")
    assert reply.headers["content-type"] == "text/html; charset=utf-8"
    policy = dict(part.strip().split(" ", 1) for part in reply.headers["content-security-policy"].split(";"))
    assert policy["default-src"] == policy["frame-ancestors"] == "'none'"
    assert set(policy.values()) == {"'none'", "'self'", "'script'"}
    assert not re.search(r"https?:|<style|style=", reply.text)


def test_the_page_links_every_stylesheet_and_the_bundle_every_shared_one():
    sheets = {path.relative_to(FOLDER).as_posix() for path in FOLDER.rglob("*.css")} - {"shared/styles.css"}
    assert set(re.findall(r'"console/(.*\.css)"', (FOLDER / "index.html").read_text())) == sheets
    bundled = re.findall(r'@import "(.*)"', (FOLDER / "shared/styles.css").read_text())
    assert {f"shared/{name}" for name in bundled} == {name for name in sheets if name.startswith("shared/")}


def test_each_file_is_served_as_it_is_and_revalidates(server):
    served = [path for path in FOLDER.rglob("*") if path.suffix in (".js", ".css", ".svg")]
    assert served
    for path in served:
        address = f"/console/{path.relative_to(FOLDER).as_posix()}"
        reply = server.http.get(address)
        assert reply.content == path.read_bytes()
        assert server.http.get(address, headers={"if-none-match": reply.headers["etag"]}).status_code == 304


@pytest.mark.parametrize("name", ["", "api", "index.html", "types.d.ts", "missing.js", "%2e%2e/site.py"])
def test_nothing_else_is(server, name):
    assert server.http.get(f"/console/{name}").json()["code"] == "NOT_FOUND"
