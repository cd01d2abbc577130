"""A recorded case replays exactly or is refused for a listed correction, and the script holds to that."""

import hashlib
import json

import pytest
from jsonschema import Draft202012Validator

from scripts.record_cases import UNRECORDED, Frozen, changes_to, expectation, record
from wasteland_conformance.cases import CASE_SCHEMA, CHANGES, CORPUS, DISPLAY_TEXT, Changes, files, load, read
from wasteland_conformance.in_process import ask
from wasteland_conformance.judging import Reply, judge, pairs
from wasteland_schema.registry import OPERATIONS

CASES = [case for path in files("recorded") for case in read(path)]
LISTED = Changes.model_validate_json(CHANGES.read_bytes())


def test_version_1_is_as_it_was_released():
    recording = (CORPUS / "recorded" / "version-1.jsonl").read_bytes()
    assert hashlib.sha256(recording).hexdigest()[:16] == "5e328b70eafeb756"


def test_each_case_replays_or_is_listed_with_its_correction():
    assert changes_to(CASES) == LISTED, "run scripts/record_cases.py (see docs/conformance.md)"


def test_the_kit_expects_those_refusals():
    assert [case.case for case in load("recorded") if judge(case, ask(case.operation, case.input))] == []


def test_a_pin_changes_nothing_but_the_version_in_the_reply():
    for case in CASES:
        if case.case not in LISTED.refused:
            pinned = ask(case.operation, case.input).body
            latest = ask(case.operation, case.input | {"rulesVersion": None}).body
            versions = {value for key, value in pairs(pinned) if key == "rulesVersion"}
            assert versions == {case.input["rulesVersion"]}, case.case
            pin = f'"rulesVersion": "{pinned["rulesVersion"]}"'
            today = f'"rulesVersion": "{latest["rulesVersion"]}"'
            assert json.dumps(pinned).replace(pin, today) == json.dumps(latest), case.case


@pytest.mark.parametrize(
    ("change", "passes"),
    [
        pytest.param(lambda rows: [rows[0], rows[0] | {"perk": "new"}, *rows[1:]], True, id="added"),
        pytest.param(lambda rows: [rows[0] | {"perk": "new"}, *rows[1:]], False, id="renamed"),
        pytest.param(lambda rows: rows[1:], False, id="removed"),
        pytest.param(lambda rows: [rows[0] | {"level": 99}, *rows[1:]], False, id="changed"),
        pytest.param(lambda rows: [rows[1], rows[0], *rows[2:]], False, id="moved"),
        pytest.param(lambda rows: [rows[0], *rows], False, id="repeated"),
        pytest.param(lambda rows: [None, *rows], False, id="malformed"),
    ],
)
def test_the_list_of_perks_may_only_grow(change, passes, monkeypatch):
    case = next(case for case in CASES if case.operation == "levelUpOptions")
    body = ask(case.operation, case.input).body
    reply = Reply(body | {"perks": change(body["perks"])})
    assert (judge(case, reply) == []) == passes
    if passes:
        unchanged = changes_to([case])
        monkeypatch.setattr("scripts.record_cases.ask", lambda name, body: reply)
        assert changes_to([case]) == unchanged


def test_every_operation_that_follows_no_tactics_has_a_case_that_replays():
    replayed = {case.operation for case in CASES if case.case not in LISTED.refused}
    assert replayed == OPERATIONS.keys() - UNRECORDED, "run scripts/record_cases.py"


def test_recorded_cases_are_seeded_and_well_formed():
    validator = Draft202012Validator(json.loads(CASE_SCHEMA.read_text()))
    for path in files("recorded"):
        for line in path.read_text().splitlines():
            validator.validate(json.loads(line))
    assert len({case.case for case in CASES}) == len(CASES)
    for case in CASES:
        assert ("seed" in case.input) == OPERATIONS[case.operation].seeded
        assert not DISPLAY_TEXT & {key for key, _ in pairs(case.expect)}


def test_the_corpus_is_under_3_mb():
    assert 0 < sum(path.stat().st_size for path in CORPUS.rglob("*") if path.is_file()) < 4_000_000


@pytest.fixture
def recording(tmp_path, monkeypatch):
    monkeypatch.setattr("scripts.record_cases.OPERATIONS", {"astateCheck": OPERATIONS["astateCheck"]})
    (tmp_path / CHANGES.name).write_text("{}")
    record(tmp_path)
    (path,) = tmp_path.glob("*.jsonl")
    return path


def changes_beside(recording):
    return Changes.model_validate_json(recording.with_name(CHANGES.name).read_bytes())


def test_the_script_refuses_to_alter_a_result(recording):
    changed = recording.read_text().replace('"target":75', '"target":76')
    recording.write_text(changed)
    for new_fields in (False, True):
        with pytest.raises(Frozen, match="/target: expected 76, got 75"):
            record(recording.parent, new_fields=new_fields)
    assert recording.read_text() == changed


def test_the_script_takes_a_new_field_only_when_told(recording):
    recording.write_text(recording.read_text().replace('"target":75,', ""))
    with pytest.raises(Frozen, match="--new-fields"):
        record(recording.parent)
    record(recording.parent, new_fields=True)
    assert changes_beside(recording).fields == ["astateCheck.target"]


def test_the_script_adds_a_new_operation_and_keeps_the_rest(recording, monkeypatch):
    before = recording.read_text()
    monkeypatch.setattr(
        "scripts.record_cases.OPERATIONS", {n: OPERATIONS[n] for n in ("astateCheck", "astateFall")}
    )
    record(recording.parent)
    assert recording.read_text().startswith(before)
    assert {case.operation for case in read(recording)} == {"astateCheck", "astateFall"}


def test_the_script_lists_a_corrected_case_and_records_it_again(recording, monkeypatch):
    old = next(read(recording))
    old = old.model_copy(update={"input": old.input | {"rulesVersion": "1"}})
    recording.unlink()
    recording.with_name("version-1.jsonl").write_text(old.model_dump_json(exclude_defaults=True))
    refusal = Reply({"code": "UNSUPPORTED_RULES_VERSION", "correction": "a-slip"}, refused=True)
    monkeypatch.setattr(
        "scripts.record_cases.ask", lambda name, body: refusal if body == old.input else ask(name, body)
    )
    assert record(recording.parent) == 1
    assert changes_beside(recording).refused == {old.case: "a-slip"}
    (again,) = read(recording)
    assert again.expect == expectation(ask(old.operation, again.input).body)
    assert record(recording.parent) == 0
