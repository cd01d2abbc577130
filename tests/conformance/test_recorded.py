"""No result changes while the rules version stays, and the script that records them holds to that."""

import json

import pytest
from jsonschema import Draft202012Validator

from scripts.record_cases import RECORDING, Frozen, expectation, record
from wasteland_conformance.cases import CASE_SCHEMA, CORPUS, DISPLAY_TEXT, files, load, read
from wasteland_conformance.in_process import ask
from wasteland_conformance.judging import judge, pairs, request_of
from wasteland_schema.registry import OPERATIONS

ADVICE = "If that is meant, raise RULES_VERSION and run scripts/record_cases.py (see docs/conformance.md)."


@pytest.fixture(scope="module")
def cases():
    return load("recorded")


def test_the_recording_is_of_this_rules_version():
    assert files("recorded") == [RECORDING], "run scripts/record_cases.py"


@pytest.mark.parametrize("operation", OPERATIONS)
def test_no_result_has_changed(operation, cases):
    recorded = [case for case in cases if case.operation == operation]
    assert recorded, "this operation has no recorded case: run scripts/record_cases.py"
    for case in recorded:
        reply = ask(operation, request_of(case))
        assert judge(case, reply) == [], f"{case.case} has changed. {ADVICE}"
        assert expectation(reply.body) == case.expect, f"{case.case} has gained a field. {ADVICE}"


def test_recorded_cases_are_seeded_and_well_formed(cases):
    validator = Draft202012Validator(json.loads(CASE_SCHEMA.read_text()))
    for line in RECORDING.read_text().splitlines():
        validator.validate(json.loads(line))
    assert len({case.case for case in cases}) == len(cases)
    for case in cases:
        assert ("seed" in case.input) == OPERATIONS[case.operation].rolls
        assert not DISPLAY_TEXT & {key for key, _ in pairs(case.expect)}


def test_the_corpus_is_under_3_mb():
    assert 0 < sum(path.stat().st_size for path in CORPUS.rglob("*") if path.is_file()) < 3_000_000


@pytest.fixture
def one_operation(monkeypatch):
    monkeypatch.setattr("scripts.record_cases.OPERATIONS", {"astateCheck": OPERATIONS["astateCheck"]})


@pytest.fixture
def recording(tmp_path, one_operation):
    path = tmp_path / "version-1.jsonl"
    record(path)
    return path


def test_the_script_refuses_to_alter_a_result(recording):
    changed = recording.read_text().replace('"target":75', '"target":76')
    recording.write_text(changed)
    for new_fields in (False, True):
        with pytest.raises(Frozen, match="/target: expected 76, got 75"):
            record(recording, new_fields=new_fields)
    assert recording.read_text() == changed


def test_the_script_takes_a_new_field_only_when_told(recording):
    whole = recording.read_text()
    recording.write_text(whole.replace('"target":75,', ""))
    with pytest.raises(Frozen, match="--new-fields"):
        record(recording)
    record(recording, new_fields=True)
    assert recording.read_text() == whole


def test_the_script_adds_a_new_operation_and_keeps_the_rest(recording, monkeypatch):
    before = recording.read_text()
    monkeypatch.setattr(
        "scripts.record_cases.OPERATIONS", {n: OPERATIONS[n] for n in ("astateCheck", "astateFall")}
    )
    record(recording)
    assert recording.read_text().startswith(before)
    assert {case.operation for case in read(recording)} == {"astateCheck", "astateFall"}


def test_a_new_version_replaces_the_old_recording(recording):
    record(recording.with_name("version-2.jsonl"))
    assert [path.name for path in recording.parent.iterdir()] == ["version-2.jsonl"]
