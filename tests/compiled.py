"""Run by `make test-compiled` alone: the corpus beside it would pass as well on the plain build."""

from importlib.machinery import EXTENSION_SUFFIXES

import pytest

from wasteland_engine.fallout.character import combatant
from wasteland_schema import call
from wasteland_schema.registry import OPERATIONS


def test_the_rules_under_test_are_compiled():
    assert combatant.__file__.endswith(tuple(EXTENSION_SUFFIXES))


@pytest.mark.parametrize("name", ["attack", "burst", "simulateFight"])
def test_a_server_answers_with_them(server, name):
    """It brings its own limits and budgets, and moves a heavy request to a thread."""
    pack = {"content": '{"pack": "home", "items": [{"catalogId": "kazoo", "name": "Kazoo"}]}'}
    request = OPERATIONS[name].example | {"seed": "compiled", "packs": [pack]}
    expected = call(name, request)
    assert server.http.post(f"/v1/{OPERATIONS[name].path}", json=request).json() == expected

    kind, input_type = "query" if name == "simulateFight" else "mutation", f"{name[0].upper()}{name[1:]}Input"
    query = f"{kind} ($input: {input_type}!) {{ {name}(input: $input) {{ summary }} }}"
    reply = server.http.post("/graphql", json={"query": query, "variables": {"input": request}}).json()
    assert reply == {"data": {name: {"summary": expected["summary"]}}}
