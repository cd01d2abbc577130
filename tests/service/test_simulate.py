"""`wasteland simulate`, as it is used from a shell."""

import io
import json
import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.packs import pack_text
from tests.support.server import wait_until
from wasteland_schema import call
from wasteland_service.cli import main
from wasteland_service.simulation.reading import read_request

EXAMPLE = Path(__file__).parents[2] / "examples" / "ambush.json"
SHOT = {"skills": [{"skill": "SMALL_GUNS", "value": 90}], "weapon": {"catalogId": "colt-10mm-pistol"}}
SETUP = {"characters": [SHOT | {"ref": "Žofie"}, SHOT | {"ref": "raider"}]}
DUEL = SETUP | {"seed": "duel", "runs": 5}


@pytest.fixture
def simulate(tmp_path, capsys):
    def run(content, *flags):
        file = tmp_path / "fight.json"
        file.write_bytes(content if isinstance(content, bytes) else json.dumps(content).encode())
        status = main(["simulate", str(file), *flags])
        printed = capsys.readouterr()
        return status, printed.out, printed.err.replace(f"wasteland simulate: {file}: ", "")

    return run


def test_several_processes_give_what_one_request_does(simulate, monkeypatch):
    monkeypatch.setattr("wasteland_service.simulation.pool._CHUNK_WORK", 1)
    flags = ("--runs", "30", "--first-run", "4", "--seed", "7", "--team", "raider")
    status, printed, _ = simulate(DUEL, "--json", "--jobs", "2", *flags)
    same = {"runs": 30, "firstRun": 4, "seed": 7, "team": "raider"}
    assert (status, json.loads(printed)) == (0, call("simulateFight", DUEL | same))


def test_a_saved_fight_is_played_with_its_packs(simulate, monkeypatch, tmp_path):
    monkeypatch.setattr("wasteland_service.simulation.pool._CHUNK_WORK", 1)
    (pack := tmp_path / "pack.json").write_text(pack_text())
    packs = {"packs": [{"content": pack_text()}]}
    setup = {"characters": [SHOT | {"weapon": {"catalogId": "my-table:nail-gun"}}, SHOT]}
    fight = call("startFight", setup | packs | {"seed": 1})["fight"]
    assert "with --pack" in simulate(fight)[2]
    status, printed, _ = simulate(
        fight, "--pack", str(pack), "--json", "--jobs", "2", "--runs", "6", "--seed", "7"
    )
    same = {"characters": fight["characters"], "runs": 6, "seed": 7} | packs
    assert (status, json.loads(printed)) == (0, call("simulateFight", same))


def test_a_pack_is_asked_for_and_may_have_been_edited_since_the_fight_began(simulate, tmp_path):
    (pack := tmp_path / "pack.json").write_text(pack_text(2))
    setup = {"characters": [SHOT | {"weapon": {"catalogId": "my-table:nail-gun"}}, SHOT]}
    assert "with --pack" in simulate(setup)[2]
    fight = call("startFight", setup | {"packs": [{"content": pack_text(1)}], "seed": 1})["fight"]
    assert simulate(fight, "--pack", str(pack), "--runs", "1")[0] == 0


def test_it_takes_more_runs_than_a_request_may():
    assert read_request(str(EXAMPLE), {"runs": 10_000_000})[1].runs == 10_000_000


def test_the_table_has_the_results_figures(simulate):
    result = call("simulateFight", DUEL)
    status, printed, errors = simulate(DUEL)
    assert (status, errors) == (0, "")
    assert printed.splitlines()[:2] == [result["summary"], result["rating"]["text"]]
    rows = [line.split()[:2] for line in printed.splitlines()]
    assert all([team["team"], str(team["wins"])] in rows for team in result["teams"])
    assert all([each["kind"].lower(), each["seed"]] in rows for each in result["samples"])


def test_a_seed_that_it_draws_stays_on_one_line(simulate):
    _, printed, _ = simulate({"characters": [SHOT, SHOT], "runs": 1})
    assert [line.split()[1][-2:] for line in printed.splitlines()[-3:]] == [":0"] * 3


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_it_reads_what_editors_save(simulate, encoding):
    saved = json.dumps(DUEL, indent=1, ensure_ascii=False).replace("\n", "\r\n").encode(encoding)
    assert simulate(saved) == simulate(DUEL)


def test_it_reads_standard_input(simulate, monkeypatch, capsys):
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(json.dumps(DUEL).encode())))
    assert (main(["simulate", "-"]), *capsys.readouterr()) == simulate(DUEL)


def test_a_saved_fight_begins_anew(simulate):
    reply = call("startFight", SETUP | {"seed": "other"})
    fight, flags = reply["fight"], ("--seed", "duel", "--runs", "5")
    for saved in (fight, reply, {"snapshot": json.dumps(fight)}):
        assert simulate(saved, *flags) == simulate(DUEL)
    assert simulate(fight | {"seed": "duel", "runs": 5}) == simulate(DUEL)


@pytest.mark.parametrize(
    ("content", "reason"),
    [
        (b"", "it is empty"),
        (b'{"characters": [\n// the party\n{}]}', "(line 2, column 1, at '// the party')"),
        (b'{"characters": [', "(line 1, column 17, where it ends)"),
        (b'{"characters": [{"ref": "\x8eofie"}]}', "it is not UTF-8 (see byte 25)"),
        pytest.param(b"[" * 100_000, "it nests too deeply", id="deep"),
        pytest.param(b"1" * 5_000, "thousands of digits", id="long"),
        ([], "it must hold one JSON object"),
        ({}, "/characters: "),
        (DUEL | {"run": 5}, "did you mean 'runs'"),
        (DUEL | {"team": "raiders"}, "/team: unknown team 'raiders'; did you mean 'raider'?"),
        ({"characters": [{"position": {"x": 0}}, {"position": {"x": 2_000}}]}, "2,000 m across"),
    ],
)
def test_a_bad_file_is_one_line(simulate, content, reason):
    status, printed, errors = simulate(content)
    assert (status, printed, errors.count("\n")) == (1, "", 1)
    assert reason in errors


def test_a_missing_file_is_one_line(capsys):
    assert main(["simulate", "nowhere.json"]) == 1
    assert capsys.readouterr().err.startswith(
        "wasteland simulate: nowhere.json: cannot read it: No such file"
    )


def test_names_stay_text(simulate):
    name = "[red]:skull:[/b]\x1b[2J\x9b\u202e"
    fight = {"characters": [{"ref": name}], "seed": name, "runs": 1}
    table, as_json, error = simulate(fight)[1], simulate(fight, "--json")[1], simulate(fight | {name: 1})[2]
    assert table.count("[red]:skull:[/b]") >= 4
    assert json.loads(as_json)["teams"][0]["team"] == name
    assert not set(table + as_json + error) & set("\x1b\x9b\u202e")


@pytest.mark.skipif(sys.platform != "linux", reason="it finds the workers in /proc")
@pytest.mark.parametrize(
    ("send", "status"),
    [(lambda pid: os.killpg(pid, signal.SIGINT), 130), (lambda pid: os.kill(pid, signal.SIGKILL), -9)],
    ids=["interrupted", "killed"],
)
def test_stopping_it_leaves_no_worker_and_no_traceback(send, status):
    command = [Path(sys.executable).with_name("wasteland"), "simulate", EXAMPLE, "--runs=1000000", "--jobs=2"]
    # A shell starts a background job, as these tests may be, with SIGINT ignored.
    command = ["env", "--default-signal=INT", *command]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True, start_new_session=True) as process:
        try:
            proc = Path(f"/proc/{process.pid}")
            wait_until(lambda: process.poll() is not None or _is_waiting_for_workers(proc), "its workers ran")
            send(process.pid)
            _, errors = process.communicate(timeout=60)  # the pipe closes with the last worker
        finally:
            process.kill()
    assert process.returncode == status
    assert "Traceback" not in errors


def _is_waiting_for_workers(proc):
    """Two workers and Python's resource tracker have started, and SIGINT is heeded again."""
    children = (proc / "task" / proc.name / "children").read_text().split()
    ignored = (proc / "status").read_text().partition("SigIgn:")[2].split()[0]
    return len(children) == 3 and not int(ignored, 16) & 1 << signal.SIGINT - 1
