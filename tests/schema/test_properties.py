"""What holds for every operation, over inputs that reach the rules."""

import copy
import gc
import hashlib
import os
import subprocess
import sys
from itertools import islice
from random import Random

import orjson
import pytest

from tests.support.inputs import LIMITS, attempt, input_for, without_nulls
from wasteland_engine.core.errors import LimitExceeded, WastelandError
from wasteland_engine.core.limits import Budget
from wasteland_engine.fallout import Attributes, Character
from wasteland_schema import call
from wasteland_schema.api import Api
from wasteland_schema.documents import full_document
from wasteland_schema.encoding import to_json
from wasteland_schema.problems import problem
from wasteland_schema.registry import OPERATIONS
from wasteland_schema.running import request_from
from wasteland_schema.shapes import fields_of, has_snapshot, types_within

API = Api()
CORE = ("attack", "burst", "throw", "poisonTick", "levelUp")

_REPLAY = """
import hashlib, sys, orjson
from wasteland_schema import call
for name, data in orjson.loads(sys.stdin.buffer.read()):
    print(hashlib.sha256(orjson.dumps(call(name, data))).hexdigest())
"""


def check_properties(name, data):
    """Returns whether the rules accepted the input."""
    endpoint, sent = OPERATIONS[name], copy.deepcopy(data)
    try:
        request = request_from(endpoint.input, data, Budget(LIMITS))
        before = to_json(request)
        result = orjson.loads(to_json(endpoint.function(request, Budget(LIMITS))))
    except LimitExceeded:
        return False
    except WastelandError as error:
        check_graphql_refuses_alike(name, data, error)
        return False
    assert (data, to_json(request)) == (sent, before), "the input was changed"
    check_characters_are_valid_input(endpoint, result)
    check_characters_are_filled_in(endpoint, result)
    check_hit_adds_up(result)
    by_graphql = orjson.loads(API.graphql(full_document(name), {"input": data}).body)
    assert without_nulls(by_graphql) == {"data": {name: without_nulls(result)}}
    return True


def check_graphql_refuses_alike(name, data, error):
    (reported,) = orjson.loads(API.graphql(full_document(name), {"input": data}).body)["errors"]
    assert reported["extensions"] == orjson.loads(orjson.dumps(problem(error)))


def check_characters_are_valid_input(endpoint, result):
    for field in fields_of(endpoint.result):
        model, held = field.shape.innermost.base, result.get(field.json_name)
        if has_snapshot(model) and held:
            for character in held if field.shape.item else [held]:
                assert orjson.loads(to_json(request_from(model, character, Budget()))) == character


def characters_in(model, data):
    """Every Fallout character in this JSON, however deep."""
    if model is Character:
        yield data
    for field in fields_of(model):
        shape, held = field.shape.innermost, data.get(field.json_name)
        if shape.is_model and held is not None:
            for each in held if field.shape.item else [held]:
                yield from characters_in(shape.base, each)


def check_characters_are_filled_in(endpoint, result):
    for character in map(without_nulls, characters_in(endpoint.result, result)):
        assert {"hitPoints", "actionPoints"} <= character.keys()
        assert character["attributes"].keys() == {field.json_name for field in fields_of(Attributes)}


def check_hit_adds_up(result):
    faces = [roll["face"] for roll in result["rolls"] if roll["purpose"] == "hit"]
    if len(faces) == 1 and result.get("total") is not None:
        modifiers = [each["value"] for each in result["modifiers"] if each["appliesTo"] == "hit"]
        assert faces[0] + sum(modifiers) == result["total"]


@pytest.mark.parametrize("name", OPERATIONS)
def test_properties(name):
    outcomes = (check_properties(name, input_for(name, Random(f"{name}:{seed}"))) for seed in range(60))
    first = [*islice(outcomes, 30 if name in CORE else 6)]
    assert any(first) or any(outcomes), "no input reached the rules"


@pytest.mark.parametrize(
    "name", [name for name, row in OPERATIONS.items() if Character in types_within([row.result])]
)
def test_every_character_in_a_result_is_filled_in(name):
    """The example with those figures left out, as it is and with each of its switches thrown."""
    endpoint = OPERATIONS[name]
    bare = copy.deepcopy(endpoint.example)
    for character in characters_in(endpoint.input, bare):
        for key in ("attributes", "hitPoints", "actionPoints"):
            character.pop(key, None)
    switches = [field.json_name for field in fields_of(endpoint.input) if field.shape.base is bool]
    inputs = [bare, *(bare | {switch: value} for switch in switches for value in (True, False))]
    results = [result for data in inputs if isinstance(result := attempt(name, data), dict)]
    for result in results or [call(name, endpoint.example)]:
        check_characters_are_filled_in(endpoint, result)


def test_most_inputs_reach_the_rules_and_another_process_gives_the_same_bytes():
    inputs = [(name, input_for(name, Random(f"{name}:{seed}"))) for name in OPERATIONS for seed in "ab"]
    cases = [(name, data, result) for name, data in inputs if isinstance(result := attempt(name, data), dict)]
    assert len(cases) > len(inputs) / 2
    replayed = subprocess.run(
        [sys.executable, "-c", _REPLAY],
        input=orjson.dumps([case[:2] for case in cases]),
        env=os.environ | {"PYTHONHASHSEED": "13"},
        capture_output=True,
        check=True,
    ).stdout.split()
    assert [
        name
        for (name, _, result), digest in zip(cases, replayed, strict=True)
        if hashlib.sha256(orjson.dumps(result)).hexdigest() != digest.decode()
    ] == []


def test_a_duel_leaves_nothing_for_the_garbage_collector():
    """A cycle would keep every object of the request until the next collection."""
    duel = {"attacker": {"team": "party"}, "target": {}, "seed": "vault-13"}
    API.run("attack", duel)
    gc.collect()
    gc.disable()
    try:
        API.run("attack", duel)
        assert gc.collect() == 0
    finally:
        gc.enable()
