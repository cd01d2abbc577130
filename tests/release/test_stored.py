"""The characters, vehicles, fights, packs and snapshots that a release returned still open whole.

The data of the console, Foundry and Roll20 is opened beside their other tests.
"""

import json

import pytest

from tests.release import campaigns, surface
from tests.release.breaks import REQUIRED
from tests.release.characters import UNCHANGED, filled, over_rest, snapshot_over_graphql
from tests.release.releases import RELEASES, frozen, lost

each_stored_type = pytest.mark.parametrize(
    ("release", "kind"), [(release, kind) for release in RELEASES for kind in UNCHANGED]
)


@each_stored_type
def test_json_and_snapshots_come_back_whole_on_both_transports(server, release, kind):
    stored, snapshot = frozen(release, "stored/characters")[kind], frozen(release, "stored/snapshots")[kind]
    for sent in (stored, {"snapshot": snapshot}):
        assert lost(stored, over_rest(server, kind, sent)) == []
        renewed = snapshot_over_graphql(server, kind, sent)
        assert lost(stored, over_rest(server, kind, {"snapshot": renewed})) == []


# The first release had neither. Today's stand for those that the next freeze will store.
@pytest.mark.parametrize("release", [*RELEASES[1:], "today"])
def test_a_pack_and_a_fight_open_whole_and_play_on(server, release):
    stored = campaigns.campaign(server) if release == "today" else frozen(release, "stored/campaign")
    pack = stored["pack"]
    assert all(stored["rows"].values())
    assert lost(stored["rows"], campaigns.rows_of(server, pack)) == []
    for sent in (stored["fight"], {"snapshot": stored["snapshot"]}):
        assert lost(stored["fight"], campaigns.act(server, pack, sent)["fight"]) == []
        [played] = campaigns.act(server, pack, sent, [{"snapshot": stored["step"]}])["steps"]
        assert [played["operation"]] == list(json.loads(stored["step"]))


def fields_within(inputs, name, values):
    """Each `Type.field` that these values of a type could hold, and whether one of them does."""
    for field, promises in inputs[name].items():
        held = [value[field] for value in values if field in value]
        if field not in (REQUIRED, "snapshot"):
            yield f"{name}.{field}", bool(held)
        if (inner := promises.rpartition(" ")[2].removeprefix("[]")) in inputs:
            items = [item for each in held for item in (each if isinstance(each, list) else [each])]
            yield from fields_within(inputs, inner, items)


@each_stored_type
def test_what_is_stored_uses_every_field_of_its_release(release, kind):
    stored = frozen(release, "stored/characters")[kind]
    fields = fields_within(frozen(release, "rest")["inputs"], f"{kind}Input", [stored])
    assert [field for field, is_used in fields if not is_used] == []
    assert json.loads(frozen(release, "stored/snapshots")[kind]) == stored


@pytest.mark.parametrize("kind", UNCHANGED)
def test_the_next_freeze_has_a_value_for_every_field(server, kind):
    """A new field whose type does not say what is valid needs a sample in `characters.py`."""
    api = server.http.get("/openapi.json").json()
    returned = over_rest(server, kind, filled(api["components"]["schemas"], kind))
    fields = fields_within(surface.rest(api)["inputs"], f"{kind}Input", [returned])
    assert [field for field, is_used in fields if not is_used] == []


def test_a_loss_is_seen_and_an_addition_is_not():
    stored = {"name": "Ian", "perks": [{"perk": "dodger", "rank": 2}], "weapon": {"loaded": 3}}
    assert lost(stored, stored | {"traits": []}) == []
    assert lost(stored, stored | {"perks": [{"perk": "dodger", "rank": 1}], "weapon": {}}) == [
        "/perks/0/rank",
        "/weapon/loaded",
    ]
    assert lost(stored, stored | {"perks": []}) == ["/perks"]
