"""The ready GraphQL operations, sent as a phone sends them, and clients from stock generators."""

import json
import re
import subprocess
import sys
from hashlib import sha256
from pathlib import Path

import pytest
from graphql import OperationDefinitionNode, build_schema, parse, print_ast, separate_operations, validate

from tests.support.node import ROOT, run_node
from tests.support.packs import by_hash, in_full, nailing, pack_text
from tests.support.server import environment
from wasteland_schema import call, registry
from wasteland_schema.packs.tables import GROWING_TABLES

FOLDER = ROOT / "integrations" / "mobile"
DOCUMENT = parse("".join(path.read_text() for path in sorted(FOLDER.glob("graphql/*.graphql"))))
OPERATIONS = separate_operations(DOCUMENT)
OPENAPI = ROOT / "openapi" / "openapi-3.0.json"
SEEDED = {name for name, row in registry.OPERATIONS.items() if row.seeded}
CODEGEN = Path(sys.prefix) / "codegen"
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
    seed = {"seed": "vault-13"} if field in SEEDED else {}
    values = {"input": examples.get(field, {}) | seed, "packs": [in_full(pack_text())]}
    declared = [each.variable.name.value for each in definition(name).variable_definitions or ()]
    reply = send(server, name, {variable: values[variable] for variable in declared}).json()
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


def test_an_edit_within_a_snapshot_keeps_the_rest_and_one_beside_it_does_not(server):
    def stored(character):
        reply = send(server, "LevelUp", {"input": {"character": character}}).json()
        return reply["data"]["levelUp"]["character"]["snapshot"]

    snapshot = stored(
        IAN | {"attributes": {"strength": 4, "agility": 9}, "armor": {"catalogId": "metal-armor"}}
    )
    sheet = json.loads(snapshot)
    sheet["attributes"]["strength"], sheet["weapon"]["loaded"] = 6, 3
    del sheet["armor"]
    assert json.loads(stored({"snapshot": json.dumps(sheet)})) == sheet
    beside = json.loads(stored({"snapshot": snapshot, "attributes": {"strength": 6}, "actionPoints": 0}))
    assert beside["attributes"] == dict.fromkeys(sheet["attributes"], 5) | {"strength": 6}


def test_a_newcomer_joins_beside_the_fights_snapshot(server):
    start = {"characters": [IAN | {"ref": "ian"}, {"ref": "scab"}], "seed": "vault-13"}
    fight = send(server, "StartFight", {"input": start}).json()["data"]["startFight"]["fight"]
    present = [*({"snapshot": each["snapshot"]} for each in fight["characters"]), {"ref": "wire"}]
    joining = {"fight": {"snapshot": fight["snapshot"], "characters": present}, "seed": "vault-15"}
    joined = send(server, "Act", {"input": joining}).json()["data"]["act"]["fight"]
    assert joined["characters"][:2] == fight["characters"]
    assert {each["ref"] for each in joined["order"]} == {"ian", "scab", "wire"}


def test_an_offer_is_sent_back_to_be_sold(server):
    deal = {"character": {"money": 0, "inventory": [{"catalogId": "stimpak"}]}}
    quote = send(server, "TradeQuote", {"input": deal | {"priceLists": True}}).json()["data"]["tradeQuote"]
    [offer] = quote["sellable"]
    sale = deal | {"sell": [offer["choice"]], "barter": False, "seed": "hub"}
    seller = send(server, "Trade", {"input": sale}).json()["data"]["trade"]["character"]
    assert (seller["money"], seller["inventory"]) == (offer["price"], [])


def test_a_pack_is_sent_once_and_then_named_by_its_hash(server):
    text = pack_text(17)
    [unknown] = send(server, "Attack", {"input": nailing(by_hash(text))}).json()["errors"]
    assert unknown["extensions"]["code"] == "PACK_NOT_FOUND"
    send(server, "SendPacks", {"packs": [in_full(text)]})
    assert send(server, "Attack", {"input": nailing(by_hash(text))}).json()["data"]["attack"]["damage"] == 19
    catalog = send(server, "PackCatalog", {"packs": [by_hash(text)]}).json()["data"]["reference"]
    assert catalog["weapons"][-1]["catalogId"] == "my-table:nail-gun"


@pytest.mark.parametrize("name", ["Catalog", "Bestiary", "Glossary"])
def test_an_offline_copy_is_revalidated_by_its_etag(server, name):
    send(server, name)
    tag = send(server, name).headers["ETag"]
    assert send(server, name, headers={"If-None-Match": tag}).status_code == 304
    assert send(server, name, headers={"If-None-Match": '"older"'}).json()["data"]["reference"]


def test_one_query_has_every_table_under_one_etag(server):
    tables = server.http.get("/v1/reference/all").json()["tables"]
    keys = {each["name"]: each["key"] for each in server.http.get("/v1/reference").json()["tables"]}
    fields = {name: re.sub("-(.)", lambda after: after[1].upper(), name) for name in tables}
    query = "{ reference { " + " ".join(f"{fields[name]} {{ {keys[name]} }}" for name in tables) + " } }"
    reply = server.http.get("/graphql", params={"query": query})
    assert reply.json()["data"]["reference"] == {
        fields[name]: [{keys[name]: row[keys[name]]} for row in table["rows"]]
        for name, table in tables.items()
    }
    again = server.http.get(
        "/graphql", params={"query": query}, headers={"If-None-Match": reply.headers["ETag"]}
    )
    assert again.status_code == 304


def test_the_pack_catalog_has_each_table_that_a_pack_can_add_to():
    [reference] = definition("PackCatalog").selection_set.selections
    assert {each.name.value for each in reference.selection_set.selections} == {
        "rulesVersion",
        *GROWING_TABLES,
    }


def test_a_client_from_a_stock_generator_makes_an_attack(server, tmp_path):
    shot = {"attacker": IAN, "target": {}, "distance": 6, "seed": "vault-13"}
    script = "tests/integrations/mobile/generated_client.js"
    first, second = json.loads(run_node(script, OPENAPI, tmp_path, server.url, json.dumps(shot)))
    # The seed's first d100 is 27 (docs/dice.md), and an average target's armour class is 5.
    assert (first["status"], first["data"]["outcome"], first["data"]["total"]) == (200, "HIT", 27 + 80 - 5)
    assert (second["status"], second["data"]["code"]) == (409, "NOT_ENOUGH_ACTION_POINTS")


def fight_in_process(hero, seed):
    """The summaries of the fight that `fight.py` plays, from whole objects in place of snapshots."""
    rats = call("spawn", {"creature": "giant-rat", "count": 2, "team": "rats", "seed": seed})["characters"]
    reply = call("startFight", {"characters": [hero, *rats], "seed": seed})
    yield f"Start: {reply['summary']}"
    while not reply["fight"]["over"]:
        held = {"fight": reply["fight"], "seed": reply["nextSeed"]}
        if reply["fight"]["turn"] == "hero":
            best = call("fightOptions", {"fight": reply["fight"]})["options"][0]
            reply = call("act", held | {"steps": best["steps"]})
            yield f"Player: {reply['summary']}"
        else:
            reply = call("autoPlay", held | {"teams": ["rats"]})
            yield f"Rats: {reply['summary']}"
    yield f"End: {call('endFight', {'fight': reply['fight']})['summary']}"


def test_a_python_client_from_ariadne_codegen_plays_a_whole_fight(server, tmp_path):
    if not CODEGEN.exists():
        pytest.skip("needs ariadne-codegen: make .venv/codegen/installed")

    def python(*arguments, path):
        settings = environment(PYTHONPATH=path, no_proxy="*")
        run = subprocess.run(
            [sys.executable, *arguments], cwd=tmp_path, env=settings, capture_output=True, text=True
        )
        assert run.returncode == 0, run.stderr
        return run.stdout.splitlines()

    (tmp_path / "build").mkdir()
    for folder in ("schema", "integrations"):
        (tmp_path / folder).symlink_to(ROOT / folder)
    python("-m", "ariadne_codegen", "--config", FOLDER / "ariadne-codegen.toml", path=CODEGEN)
    lines = python(FOLDER / "fight.py", server.url, path="build")

    hero = server.http.get("/v1/reference/ready-made-characters").json()["rows"][0]["character"]
    hero["attributes"]["luck"] += 1
    assert lines == [*fight_in_process(hero | {"ref": "hero", "team": "party"}, "vault-13")]
    assert {line.partition(":")[0] for line in lines} == {"Start", "Player", "Rats", "End"}
    assert "The winner is" in lines[-1]
