"""Every worked case, run in process. Select a file's cases with `-k <topic>`.

A file is one test, since pytest's own work for a test is more than a case's.
"""

import json
from collections import Counter
from contextlib import suppress
from functools import cache

import pytest
from jsonschema import Draft202012Validator

from scripts.generate_case_schema import case_schema
from wasteland_conformance.cases import CASE_SCHEMA, DISPLAY_TEXT, CorpusError, files, read
from wasteland_conformance.in_process import ask
from wasteland_conformance.judging import cited_rules, judge, pairs, request_of
from wasteland_conformance.selection import selection, table_selection
from wasteland_schema.registry import OPERATIONS, TABLES


@cache
def times_named():
    names = Counter()
    for path in files("worked"):
        with suppress(CorpusError):  # reported for that file alone
            names.update(case.case for case in read(path))
    return names


def faults_of(case):
    if case.expect:  # a misspelt key would match null, or be excluded, for ever
        selection(OPERATIONS[case.operation].result, [case.expect])
    if case.cells:
        table_selection(TABLES[case.input["table"]].row_type, case.cells)
    reply = ask(case.operation, request_of(case))
    faults = judge(case, reply)
    if not faults:
        cited = cited_rules(reply.body)
        faults = [f"the reply cites {sorted(cited)}, not {rule}" for rule in case.rules if rule not in cited]
    return faults


@pytest.mark.parametrize("path", files("worked"), ids=lambda path: path.stem)
def test_every_case_passes(path):
    failures = []
    for case in read(path):
        try:
            faults = faults_of(case)
        except Exception as error:
            error.add_note(f"in the case {case.case}")
            raise
        if faults:
            failures.append("\n  ".join([case.case, *faults, f"why: {case.why}"]))
    if failures:
        pytest.fail("\n".join(failures), pytrace=False)


@pytest.mark.parametrize("path", files("worked"), ids=lambda path: path.stem)
def test_a_file_is_well_formed(path):
    cases = list(read(path))
    names = times_named()
    assert [case.case for case in cases if names[case.case] > 1] == [], "these names are not unique"
    assert [case.case for case in cases if not case.why] == [], "these give no working"
    assert [
        case.case for case in cases if DISPLAY_TEXT & {key for key, _ in pairs([case.expect, case.refusal])}
    ] == [], "these compare display text"
    validator = Draft202012Validator(json.loads(CASE_SCHEMA.read_text()))
    for line in filter(bytes.strip, path.read_bytes().splitlines()):
        validator.validate(json.loads(line))


def test_the_published_schema_is_current():
    assert CASE_SCHEMA.read_text() == case_schema(), "run `make generate`"
