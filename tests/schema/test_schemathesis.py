"""Schemathesis against the real server, on both descriptions.

What it draws by itself is nearly always out of range, which tests the errors. So it is also given inputs
that reach the rules, and checks the replies to those against the description.
"""

from collections import Counter
from dataclasses import replace
from functools import cache
from random import Random

import pytest
import schemathesis
from graphql import Visitor, parse, parse_value, print_ast, visit
from hypothesis import given, settings
from hypothesis import strategies as st
from schemathesis import GenerationMode
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi.checks import (
    content_type_conformance,
    response_schema_conformance,
    status_code_conformance,
)

from tests.support.inputs import input_for, literal
from wasteland_schema.registry import OPERATIONS, TABLES
from wasteland_schema.shapes import Shape

CHECKS = [not_a_server_error, status_code_conformance, content_type_conformance, response_schema_conformance]

described_at = cache(schemathesis.openapi.from_url)


@pytest.mark.parametrize("path", ["/openapi.json", "/openapi-3.0.json"])
def test_replies_fit_openapi(server, path):
    schema = described_at(server.url + path)
    statuses = Counter()
    for name in OPERATIONS:
        operation = schema.find_operation_by_id(name)
        case = operation.Case(body=input_for(name, Random(path + name)), media_type="application/json")
        statuses[case.call_and_validate(checks=CHECKS).status_code] += 1
    assert statuses[200] > statuses.total() / 2, statuses
    for route in ("/v1/reference", "/v1/reference/all", *(f"/v1/reference/{name}" for name in TABLES)):
        assert schema[route]["GET"].Case().call_and_validate(checks=CHECKS).status_code == 200


@pytest.mark.parametrize("mode", GenerationMode)
@pytest.mark.parametrize("name", ["attack", "poisonTick", "rollDice", "referenceWeapons"])
def test_what_it_draws_from_openapi_gets_a_described_reply(server, name, mode):
    operation = described_at(f"{server.url}/openapi.json").find_operation_by_id(name)

    @settings(max_examples=8)
    @given(operation.as_strategy(generation_mode=mode))
    def check(case):
        case.call_and_validate(checks=CHECKS)

    check()


class InRange(Visitor):
    """Keeps the selection that Schemathesis drew, and gives the operation an input that reaches the rules."""

    def __init__(self, name, random):
        super().__init__()
        self.value = parse_value(literal(input_for(name, random), Shape(OPERATIONS[name].input)))

    def enter_argument(self, node, *_):
        return replace(node, value=self.value)


def test_what_it_draws_from_graphql_gets_data_or_a_coded_error(server):
    schema = schemathesis.graphql.from_url(f"{server.url}/graphql")
    outcomes = Counter()

    def send(case):
        reply = case.call()
        assert reply.status_code == 200
        codes = {error["extensions"]["code"] for error in reply.json().get("errors", ())}
        assert codes <= {"BAD_USER_INPUT", "LIMIT_EXCEEDED", *TABLES["refusal-codes"].keys}, reply.text
        return not codes

    for name in (
        "attack",
        "burst",
        "throw",
        "poisonTick",
        "levelUp",
        "levelUpOptions",
        "astateFire",
        "batch",
    ):
        endpoint = OPERATIONS[name]

        @settings(max_examples=5)
        @given(
            schema["Query" if endpoint.query else "Mutation"][name].as_strategy(),
            st.just(name),
            st.integers(),
        )
        def check(case, name, seed):
            send(case)
            case.body = print_ast(visit(parse(case.body), InRange(name, Random(seed))))
            outcomes[send(case)] += 1

        check()
    assert outcomes[True] > outcomes.total() / 2, outcomes
