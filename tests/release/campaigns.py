"""What an app keeps beside its characters: a pack with a row in every table, and a fight under way."""

import json

from tests.support.homebrew import pack, reference
from tests.support.node import ROOT
from wasteland_schema.packs.tables import GROWING_TABLES

PACK = "stored"
# Rows with many columns filled in, whose effects are all data.
_COPIED = {
    "weapons": "10mm-smg",
    "ammunition": "10mm",
    "armor": "leather-armor",
    "chems": "buffout",
    "creatures": "raider",
    "perks": "toughness",
    "traits": "bruiser",
    "backgrounds": "vault-dweller",
    "conditions": "blinded",
}


def campaign(server):
    content = pack(PACK, **{name: [_copy(name)] for name in GROWING_TABLES})
    setup = json.loads((ROOT / "examples" / "ambush.json").read_bytes())
    setup["characters"][0]["weapon"]["catalogId"] = f"{PACK}:copied-weapons"
    given = {"seed": "stored", "packs": [{"content": content}]}
    fight = _post(server, "start-fight", setup | given)["fight"]
    fight = _post(server, "auto-play", {"fight": fight, "turns": 3} | given)["fight"]
    best = server.graphql(
        "query ($input: FightOptionsInput!) {fightOptions(input: $input) {options {step {snapshot}}}}",
        input={"fight": fight, "packs": given["packs"]},
    )["data"]["fightOptions"]["options"][0]
    return {
        "pack": content,
        "rows": rows_of(server, content),
        "fight": fight,
        "snapshot": fight_snapshot(server, content, fight),
        "step": best["step"]["snapshot"],
    }


def rows_of(server, content):
    """The pack's rows, as the reference gives them."""
    filters = {"packs": [{"content": content}]}
    return {
        name: _post(server, f"reference/{name}", filters | {"keys": [f"{PACK}:copied-{name}"]})["rows"]
        for name in json.loads(content)
        if name in GROWING_TABLES
    }


def act(server, content, fight, steps=()):
    given = {"fight": fight, "steps": steps, "seed": "stored", "packs": [{"content": content}]}
    return _post(server, "act", given)


def fight_snapshot(server, content, fight):
    reply = server.graphql(
        "mutation ($input: ActInput!) { act(input: $input) { fight { snapshot } } }",
        input={"fight": fight, "seed": "stored", "packs": [{"content": content}]},
    )
    assert "errors" not in reply, reply
    return reply["data"]["act"]["fight"]["snapshot"]


def _copy(table):
    rows = reference(table)
    row = rows[_COPIED[table]] if table in _COPIED else next(iter(rows.values()))
    return row | {GROWING_TABLES[table].key: f"copied-{table}"}


def _post(server, path, body):
    reply = server.http.post(f"/v1/{path}", json=body)
    assert reply.is_success, reply.text
    return reply.json()
