import json

import pytest

from tests.support.calls import ATTACK, ATTACK_MUTATION, FIRST_HIT_ROLL, hit_roll, metric, persisted
from tests.support.node import run_node

MODERN = "application/graphql-response+json"
PERKS = "{ reference { perks { perk } } }"


def test_every_audit_of_the_specification_passes(server):
    results = json.loads(run_node("tests/service/clients/audits.js", f"{server.url}/graphql"))
    assert len(results) == 61
    assert [result for result in results if result["status"] != "ok"] == []


@pytest.mark.parametrize(
    ("accept", "answered"),
    [
        (f"multipart/mixed;deferSpec=20220824, {MODERN}, application/json", MODERN),
        (f"{MODERN},application/json;q=0.9", MODERN),
        (f"{MODERN};q=0.5, application/json", "application/json"),
        (f"{MODERN};q=0", "application/json"),
        ("multipart/mixed;deferSpec=20220824", "application/json"),
    ],
)
def test_the_reply_has_the_type_that_the_client_prefers(server, accept, answered):
    reply = server.http.post("/graphql", json={"query": "{ nothing }"}, headers={"accept": accept})
    assert reply.headers["content-type"] == f"{answered}; charset=utf-8"
    assert reply.status_code == (400 if answered == MODERN else 200)


def test_a_refusal_is_a_200_with_the_same_problem_as_rest(server):
    tired = ATTACK | {"attacker": ATTACK["attacker"] | {"actionPoints": 1}}
    body = {"query": ATTACK_MUTATION, "variables": {"input": tired}}
    reply = server.http.post("/graphql", json=body, headers={"accept": MODERN})
    assert reply.status_code == 200
    assert reply.json()["errors"][0]["extensions"] == server.http.post("/v1/attack", json=tired).json()


def test_a_query_works_over_get_and_can_be_revalidated(server):
    query = "query Sheet($input: CharacterSheetInput!) { characterSheet(input: $input) { summary } }"
    variables = {"input": {"character": {"name": "Zoë & Ian"}}}
    parameters = {"query": query, "variables": json.dumps(variables), "operationName": "Sheet"}
    reply = server.http.get("/graphql", params=parameters)
    assert "Zoë & Ian" in reply.json()["data"]["characterSheet"]["summary"]
    again = server.http.get("/graphql", params=parameters, headers={"if-none-match": reply.headers["etag"]})
    assert (again.status_code, again.headers["vary"]) == (304, "Accept, Accept-Language")


def test_a_mutation_is_refused_over_get_even_by_its_hash(server):
    extensions = persisted(ATTACK_MUTATION)
    body = {"variables": {"input": ATTACK}, "extensions": extensions}
    server.http.post("/graphql", json=body | {"query": ATTACK_MUTATION})
    assert hit_roll(server.http.post("/graphql", json=body).json()["data"]["attack"]) == FIRST_HIT_ROLL
    reply = server.http.get("/graphql", params={name: json.dumps(value) for name, value in body.items()})
    assert (reply.status_code, reply.headers["allow"]) == (405, "POST")


def test_an_unknown_hash_is_the_200_that_apollo_looks_for(server):
    parameters = {"extensions": json.dumps(persisted("{ neverSent }"))}
    reply = server.http.get("/graphql", params=parameters, headers={"accept": MODERN})
    assert (reply.status_code, reply.headers["cache-control"]) == (200, "no-store")
    assert reply.json() == {
        "errors": [{"message": "PersistedQueryNotFound", "extensions": {"code": "PERSISTED_QUERY_NOT_FOUND"}}]
    }


def test_a_query_cannot_be_stored_under_the_hash_of_another(server):
    extensions = persisted("{ honest: __typename }")
    reply = server.http.post("/graphql", json={"query": "{ other: __typename }", "extensions": extensions})
    assert reply.status_code == 400
    assert "PersistedQueryNotFound" in server.http.post("/graphql", json={"extensions": extensions}).text


@pytest.mark.parametrize(
    "body",
    [
        [{"query": "{ __typename }"}],
        {"extensions": {"persistedQuery": []}},
        {"extensions": {"persistedQuery": {"version": 2, "sha256Hash": "0" * 64}}},
        {"extensions": {"persistedQuery": {"version": 1, "sha256Hash": "*"}}},
        {"extensions": {"persistedQuery": {"version": 1}}},
    ],
)
def test_a_malformed_request_is_a_400(server, body):
    reply = server.http.post("/graphql", json=body)
    assert (reply.status_code, reply.json()["errors"][0]["extensions"]["code"]) == (400, "BAD_USER_INPUT")


def test_reference_replies_are_cached_but_dice_never_are(server):
    first = server.graphql(PERKS)
    hits = metric(server, "wasteland_cache_lookups_total", cache="reference", found="process")
    assert server.graphql(PERKS) == first
    assert metric(server, "wasteland_cache_lookups_total", cache="reference", found="process") == hits + 1
    unseeded = ATTACK | {"seed": None}
    replies = [server.graphql(f"# reference\n{ATTACK_MUTATION}", input=unseeded) for _ in range(2)]
    assert replies[0]["data"]["attack"]["seed"] != replies[1]["data"]["attack"]["seed"]
