"""The ready GraphQL operations, sent as a phone sends them, and a client from a stock OpenAPI generator."""

import json
import re
from hashlib import sha256

import pytest
from graphql import OperationDefinitionNode, build_schema, parse, print_ast, separate_operations, validate

from tests.support.node import ROOT, run_node

FOLDER = ROOT / "integrations" / "mobile"
DOCUMENT = parse("".join(path.read_text() for path in sorted(FOLDER.glob("graphql/*.graphql"))))
OPERATIONS = separate_operations(DOCUMENT)
OPENAPI = ROOT / "openapi" / "openapi-3.0.json"
APOLLO_ACCEPT = "multipart/mixed;deferSpec=20220824, application/graphql-response+json, application/json"
IAN = {"skills": [{"skill": "SMALL_GUNS", "value": 80}], "weapon": {"catalogId": "10mm-smg", "loaded": 30}}


def definition(name):
    return next(each for each in OPERATIONS[name].definitions if isinstance(each, OperationDefinitionNode))


def send(server, name, variables=None, headers=None):
    """As Apollo does: the hash alone, by GET for a query, and the document only if the server asks for it."""
    # Apollo adds `__typename` to the selections that it sends.
    text = print_ast(OPERATIONS[name]).replace(" {\n", " {\n__typename\n")
    persisted = {"persistedQuery": {"version": 1, "sha256Hash": sha256(text.encode()).hexdigest()}}
    body = {"variables": variables or {}, "extensions": persisted}
    headers = {"Accept": APOLLO_ACCEPT} | (headers or {})
    if definition(name).operation.value == "query":
        params = {key: json.dumps(value) for key, value in body.items()}
        reply = server.http.get("/graphql", params=params, headers=headers)
    else:
        reply = server.http.post("/graphql", json=body, headers=headers)
    if "PersistedQueryNotFound" in reply.text:
        return server.http.post("/graphql", json=body | {"query": text}, headers=headers)
    return reply


@pytest.fixture(scope="module")
def examples():
    routes = [each["post"] for each in json.loads(OPENAPI.read_bytes())["paths"].values() if "post" in each]
    bodies = {each["operationId"]: each["requestBody"]["content"].get("application/json") for each in routes}
    return {name: body["example"] for name, body in bodies.items() if body}


@pytest.fixture(scope="module")
def schema():
    return build_schema((ROOT / "schema/schema.graphql").read_text(encoding="utf-8"), assume_valid=True)


def test_the_files_are_valid_together(schema):
    assert validate(schema, DOCUMENT) == []


def test_the_guides_swift_gives_its_arguments_in_the_schemas_order(schema):
    guide = (FOLDER / "README.md").read_text(encoding="utf-8")
    given = re.findall(r"^ +(\w+):", re.search(r"let input = AttackInput\((.*?)\n\)", guide, re.S)[1], re.M)
    assert len(given) == 3
    assert given == [name for name in schema.type_map["AttackInput"].fields if name in given]


@pytest.mark.parametrize("name", OPERATIONS)
def test_each_operation_runs_and_is_in_the_guide(server, examples, name):
    field = definition(name).selection_set.selections[0].name.value
    reply = send(server, name, {"input": examples[field]} if field != "reference" else {}).json()
    assert "errors" not in reply
    assert reply["data"][field]
    assert f"`{name}`" in (FOLDER / "README.md").read_text(encoding="utf-8")


def test_a_stored_snapshot_carries_what_the_app_never_selected(server):
    dice = [{"purpose": "hit", "faces": [60]}, {"purpose": "damage", "faces": [4]}]
    shot = {"attacker": IAN, "target": {}, "distance": 6, "dice": dice}
    first = send(server, "Attack", {"input": shot}).json()["data"]["attack"]
    again = shot | {role: {"snapshot": first[role]["snapshot"]} for role in ("attacker", "target")}
    [refusal] = send(server, "Attack", {"input": again}).json()["errors"]
    assert refusal["extensions"]["code"] == "NOT_ENOUGH_ACTION_POINTS"

    again["attacker"]["actionPoints"] = 7
    second = send(server, "Attack", {"input": again}).json()["data"]["attack"]
    assert second["target"]["hitPoints"] == 35 - 2 * (4 + 6)
    assert json.loads(second["attacker"]["snapshot"])["weapon"]["loaded"] == 28


@pytest.mark.parametrize("name", ["Catalog", "Glossary"])
def test_an_offline_copy_is_revalidated_by_its_etag(server, name):
    send(server, name)
    tag = send(server, name).headers["ETag"]
    assert send(server, name, headers={"If-None-Match": tag}).status_code == 304
    assert send(server, name, headers={"If-None-Match": '"older"'}).json()["data"]["reference"]


def test_a_client_from_a_stock_generator_makes_an_attack(server, tmp_path):
    shot = {"attacker": IAN, "target": {}, "distance": 6, "seed": "vault-13"}
    script = "tests/integrations/mobile/generated_client.js"
    first, second = json.loads(run_node(script, OPENAPI, tmp_path, server.url, json.dumps(shot)))
    # The seed's first d100 is 27 (docs/dice.md), and an average target's armour class is 5.
    assert (first["status"], first["data"]["outcome"], first["data"]["total"]) == (200, "HIT", 27 + 80 - 5)
    assert (second["status"], second["data"]["code"]) == (409, "NOT_ENOUGH_ACTION_POINTS")
