import json
import subprocess
from hashlib import sha256

import pytest

from tests.support.server import WASTELAND, environment
from wasteland_service.cli import main


@pytest.fixture
def pack(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return lambda *arguments: (main(["pack", *arguments]), *capsys.readouterr())


def test_a_template_never_replaces_a_file_unasked(pack, tmp_path):
    (tmp_path / "mine.xlsx").write_text("a year's work")
    assert pack("template", "mine.xlsx") == (
        1,
        "",
        "mine.xlsx: it exists: choose another name, or replace it with --force\n",
    )
    assert (tmp_path / "mine.xlsx").read_text() == "a year's work"
    assert pack("template", "mine.xlsx", "--force") == (0, "", "")
    assert pack("check", "mine.xlsx")[1].startswith("pack: mine\nweapons: 1\n")
    assert pack("template", "mine.csv")[0] == 1


def test_a_sheet_and_its_json_have_one_hash(pack, tmp_path):
    (tmp_path / "items.csv").write_text("name,weight\nRope,5\nNet,2\n")
    _, content, _ = pack("import", "items.csv", "--name", "Our Table")
    (tmp_path / "ours.json").write_text(content)
    report = f"pack: our-table\nitems: 2\nhash: {sha256(content.encode()).hexdigest()}\n"
    assert pack("check", "ours.json") == pack("check", "items.csv", "--name", "our-table") == (0, report, "")


def test_each_problem_has_a_line(pack, tmp_path):
    (tmp_path / "items.csv").write_text('name,weight\nRope,"a\nlot"\nNet,few\n')
    assert pack("import", "items.csv") == (
        1,
        "",
        "items.csv: items!B2: weight: must be a number, not 'a\\nlot'\n"
        "items.csv: items!B3: weight: must be a number, not 'few'\n",
    )
    (tmp_path / "a.json").write_text(json.dumps({"pack": "a", "items": [{"catalogId": "x"}]}))
    assert pack("check", "a.json") == (1, "", "a.json: /items/0/name: is required\n")
    assert pack("check", "b.json") == (1, "", "b.json: No such file or directory\n")


def test_the_json_is_utf_8_on_any_console(tmp_path):
    (tmp_path / "items.csv").write_bytes("name\n绳子\n".encode())
    command = [WASTELAND, "pack", "import", tmp_path / "items.csv"]
    run = subprocess.run(command, capture_output=True, env=environment(PYTHONIOENCODING="cp1252"), check=True)
    assert json.loads(run.stdout.decode())["items"] == [{"catalogId": "绳子", "name": "绳子"}]
