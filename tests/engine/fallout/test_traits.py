"""Traits in whole fights, and traits that are made up."""

import json
import re
from pathlib import Path

import pytest

from tests.engine.fallout.test_adding_a_perk import laid_over, played, scene
from wasteland_conformance.in_process import ask
from wasteland_engine.fallout import HeldTrait

GUN = {
    "kind": "RIFLE",
    "damage": "2d6",
    "damageBonus": 20,
    "magazine": 2,
    "loaded": 0,
    "reloadActionPoints": 2,
}
ROBOT = {
    "ref": "robot",
    "race": "COMBAT_ROBOT",
    "traits": [{"trait": "mounted-weapon"}],
    "skills": [{"skill": "SMALL_GUNS", "value": 150}],
    "mountedWeapon": GUN,
}


def fight_of(*characters):
    return ask("startFight", {"characters": characters, "seed": "traits"}).body["fight"]


def test_the_tactics_load_and_fire_a_mounted_weapon():
    fight = fight_of(ROBOT, {"ref": "raider", "stats": {"maxHitPoints": 60}})
    result = ask("autoPlay", {"fight": fight, "seed": "traits"}).body
    assert result["fight"]["winner"] == "robot"
    assert 0 < result["fight"]["characters"][0]["mountedWeapon"]["loaded"] < 4


def test_every_option_with_a_mount_can_be_taken():
    loaded = ROBOT | {"mountedWeapon": GUN | {"loaded": 2}, "stats": {"sequence": 99}}
    fight = fight_of(loaded, {"ref": "raider"})
    options = [
        each
        for each in ask("fightOptions", {"fight": fight}).body["options"]
        if "Mount" in str(each) or "MOUNT" in str(each)
    ]
    assert {name for each in options for name in each["steps"][-1]} == {"attack", "reload"}
    for option in options:
        assert not ask("act", {"fight": fight, "steps": option["steps"], "seed": "traits"}).refused


@pytest.mark.parametrize(
    ("trait", "temperament", "attacks"), [("berserk", "coward", True), ("coward", "berserker", False)]
)
def test_lost_nerve_overrules_a_temperament(trait, temperament, attacks):
    hurt = {"ref": "hurt", "traits": [{"trait": trait}], "temperament": temperament, "hitPoints": 8}
    hurt |= {"stats": {"sequence": 99}, "weapon": GUN | {"loaded": 2}, "skills": ROBOT["skills"]}
    result = ask("autoPlay", {"fight": fight_of(hurt, {"ref": "raider"}), "turns": 1, "seed": "traits"}).body
    assert ("attack-hit" in json.dumps(result)) is attacks


def test_the_manuals_trait_works():
    page = (Path(__file__).parents[3] / "docs" / "traits.md").read_text()
    content = laid_over(traits=[json.loads(re.findall(r"```json(.*?)```", page, re.DOTALL)[-1])])
    traits = (HeldTrait(trait="old-soldier"),)
    sheet = played(scene("characterSheet", sheet={"skills": [{"skill": "BIG_GUNS"}]}), content, traits=traits)
    assert [skill["value"] for skill in sheet["skills"][:2]] == [20, 30]
    runs = [played(scene("move", dice={}, distance=n, gait="RUN"), content, traits=traits) for n in (10, 11)]
    assert [run.get("outcome") for run in runs] == [None, "OUT_OF_RANGE"]
