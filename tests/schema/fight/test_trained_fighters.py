"""Fighters with advances, techniques and a place to hide, in whole fights and in the hands of the tactics."""

import pytest

from tests.schema.fight import test_whole_fights as whole
from tests.support.watching import random_setup
from wasteland_engine.core.errors import InvalidInput
from wasteland_engine.fallout.content import BASE_GAME
from wasteland_schema import call

LEARNT = [row.technique for row in BASE_GAME.techniques.values() if row.takes_advance]
ARMOR = {"thresholds": {"normal": 30}}


def learnt(*techniques):
    return [{"kind": "TECHNIQUE", "technique": each} for each in techniques]


def trained_setup(random):
    setup = random_setup(random)
    teams = sorted({each["team"] for each in setup["characters"] if each.get("team")})
    for sheet in setup["characters"]:
        values = {"UNARMED": random.randint(60, 200), "MELEE_WEAPONS": 150, "SNEAK": random.randint(0, 320)}
        others = [each for each in sheet.get("skills", ()) if each["skill"] not in values]
        sheet["skills"] = others + [{"skill": skill, "value": value} for skill, value in values.items()]
        sheet["advances"] = [*learnt(*random.sample(LEARNT, 4)), {"kind": "BIGGER_DICE", "attack": "kick"}]
        if random.random() < 0.7:
            sheet.update(weapon=None, offhandWeapon=None, backpackWeapon=None)
        if random.random() < 0.2:
            sheet["hiddenFrom"] = teams
    return setup


@pytest.mark.parametrize(
    "holds",
    [
        whole.test_every_option_is_accepted_at_the_cost_that_it_names,
        whole.test_auto_play_its_steps_in_act_and_a_simulated_run_are_one_fight,
    ],
)
def test_what_holds_of_any_fight_holds_of_theirs(holds, monkeypatch):
    monkeypatch.setattr(whole, "random_setup", trained_setup)
    monkeypatch.setattr(whole, "FIGHTS", whole.FIGHTS // 4)
    holds()


def first_step(me, *others):
    skills = [{"skill": "UNARMED", "value": 150}]
    characters = [{"ref": "me", "team": "us", "position": {"x": 0}, "skills": skills} | me, *others]
    order = [{"ref": each["ref"], "initiative": 9 - at, "sequence": 0} for at, each in enumerate(characters)]
    return call("fightOptions", {"fight": {"characters": characters, "order": order, "turn": "me"}})[
        "options"
    ][0]["step"]


def foe(x, y=0, **fields):
    return {"ref": f"foe-{x}-{y}", "team": "them", "position": {"x": x, "y": y}} | fields


def test_the_tactics_pierce_armour_and_only_armour():
    me = {"advances": learnt("piercing-kick")}
    assert first_step(me, foe(1, armor=ARMOR))["attack"]["techniques"] == ["piercing-kick"]
    assert "techniques" not in first_step(me, foe(1))["attack"]


def test_the_tactics_use_a_preparation():
    me = {"advances": learnt("killing-strike"), "conditions": [{"kind": "prepared", "rounds": 1}]}
    assert first_step(me, foe(1, hitPoints=200))["attack"]["techniques"] == ["killing-strike"]


def test_the_tactics_sweep_a_ring_of_enemies_but_not_of_friends():
    me, ring = {"advances": learnt("whirlwind-kick")}, [foe(-1), foe(0, 1), foe(0, -1)]
    assert first_step(me, foe(1), *ring)["attack"]["techniques"] == ["whirlwind-kick"]
    assert "techniques" not in first_step(me, foe(1), *[each | {"team": "us"} for each in ring])["attack"]


def test_the_tactics_leap_unless_someone_is_in_the_way():
    me = {"advances": learnt("jump-power-kick"), "stats": {"maxActionPoints": 8}}
    assert first_step(me, foe(5))["attack"]["techniques"] == ["jump-power-kick"]
    assert "move" in first_step(me, foe(5), foe(2, team="us"))


def test_the_tactics_bat_bullets_aside_when_they_can_do_no_more():
    me = {
        "advances": learnt("bullet-reflect"),
        "conditions": [{"kind": "stunned"}],
        "stats": {"maxActionPoints": 10},
    }
    assert (
        first_step(me, foe(9, weapon={"catalogId": "desert-eagle"}))["readyTechnique"]["technique"]
        == "bullet-reflect"
    )
    assert "endTurn" in first_step(me, foe(9))


def test_the_tactics_leave_the_hidden_alone_and_strike_from_hiding():
    assert "endTurn" in first_step({}, foe(1, hiddenFrom=["us"]))
    unaware = foe(-1, team="unaware")
    assert first_step({"hiddenFrom": ["unaware"]}, foe(1), unaware)["attack"]["target"] == unaware["ref"]


def test_a_watcher_must_be_someone_whom_a_later_request_can_name():
    with pytest.raises(InvalidInput, match="/watchers/1/ref: a watcher needs a `team` or a `ref`"):
        call("sneak", {"character": {}, "watchers": [{"team": "guards"}, {"name": "Guard"}]})
