"""A world that a release stored still opens whole, and its cards and its fight go on."""

import json
from copy import deepcopy

import pytest
from playwright.sync_api import expect

from tests.release.releases import RELEASES, frozen, lost
from wasteland_engine import RULES_VERSION


@pytest.fixture(params=RELEASES)
def world(request):
    """Tycho has every field. Ian's last three cards are shots at the boss: undone, applied and pending."""
    return frozen(request.param, "stored/foundry-world")


def test_a_world_opens_whole_and_play_goes_on(table, world):
    gm = table.join("gm")
    expect(gm.cards).to_have_count(len(world["ChatMessage"]))
    tycho = gm.character("tycho")
    assert lost(json.loads(world["Actor"]["tycho"]["system"]["snapshot"]), tycho) == []
    assert table.stored("Actor")["tycho"]["system"]["sheet"]
    gm.open_sheet("tycho", "Gear")
    expect(gm.window).to_contain_text(tycho["weapon"]["name"])
    assert not table.writes
    gm.hurt("tycho", 1)
    assert lost(tycho | {"hitPoints": tycho["hitPoints"] - 1}, gm.character("tycho")) == []

    applied, pending = len(world["ChatMessage"]) - 2, len(world["ChatMessage"]) - 1
    rolled = table.stored_cards()[pending]["report"]["rolls"]
    gm.press(applied, "Undo", state="undone")
    assert gm.hit_points("boss") == 30
    gm.press(pending, "Apply", state="applied")
    assert gm.hit_points("boss") == 20
    # Apply plays the attack anew, so it is today's rules that the card then names.
    report = table.stored_cards()[pending]["report"]
    assert (lost(rolled, report["rolls"]), report["rulesVersion"]) == ([], RULES_VERSION)

    assert lost(world["Combatant"], table.stored("Combatant")) == []
    assert gm.whose_turn()[0] == world["Combat"]["fight"]["round"]
    assert table.stored("Combat")["fight"]["turn"] == world["Combat"]["fight"]["turn"]
    expect(gm.warnings).to_be_empty()


@pytest.mark.parametrize("world", [frozen("1.0.0", "stored/foundry-world")], ids=[""])
def test_the_settings_of_the_first_release_still_hold(table, world):
    """Each of its world settings, away from its default."""
    off = ("beyondAccurateRange", "lighting", "cover", "halfCover", "stances", "strayRounds")
    rules = dict.fromkeys(off, False)
    rules |= {"excellentDamage": "QUARTER", "aimedDamage": "CRITICALS_ONLY", "level25Experience": "FORMULA"}
    settings = rules | {"applyAtOnce": True}
    stored = {f"wasteland-rules.{name}": {"value": value} for name, value in settings.items()}
    table.world = world | {"Setting": stored, "Combat": {}, "Combatant": {}}
    gm = table.join("gm")
    with table.page.expect_request("**/v1/attack") as sent:
        expect(gm.shoot("ian", "boss")).to_have_attribute("data-state", "applied")
    assert lost(rules, sent.value.post_data_json["rules"]) == []


@pytest.mark.parametrize("world", [frozen("1.0.0", "stored/foundry-world")], ids=[""])
@pytest.mark.parametrize(
    ("turn", "ended", "rounds_left"),
    [(1, {}, 4), (0, {}, 4), (1, {"thug": 1}, 5)],
    ids=["as stored", "stepped back", "the next turn was never begun"],
)
def test_a_fight_of_the_first_release_goes_on_with_no_tick_lost_or_repeated(table, turn, ended, rounds_left):
    """Ian has had his turn, the thug's has begun, and the boss is last."""
    table.world = world = deepcopy(table.world)
    world["Combat"]["fight"]["turn"] = turn
    world["Combat"]["fight"]["flags"]["wasteland-rules"]["endTurn"] |= ended
    burning = [{"kind": "burning", "rounds": 5}]
    table.give("ian", conditions=burning)
    world["Token"]["thug"]["delta"]["system"]["snapshot"] = json.dumps({"conditions": burning})
    world["Token"]["boss"]["delta"]["system"]["actionPoints"] = {"value": 0}
    gm = table.join("gm")
    gm.combat("nextTurn()")
    assert (gm.whose_turn(), gm.character("boss")["actionPoints"]) == ((1, "boss"), 7)
    assert [gm.character(name)["conditions"][0]["rounds"] for name in ("ian", "thug")] == [5, rounds_left]
    gm.combat("nextTurn()")
    assert (gm.whose_turn(), gm.character("ian")["actionPoints"]) == ((2, "ian"), 8)
    expect(gm.warnings).to_be_empty()
