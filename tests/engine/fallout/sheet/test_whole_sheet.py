"""The sheet explains itself, and agrees with the attacks that it describes."""

from random import Random

import pytest

from tests.support.inputs import attempt, input_for
from wasteland_engine.core.errors import Refusal
from wasteland_engine.fallout.content import BASE_GAME
from wasteland_schema import call


def figures_within(value):
    if isinstance(value, dict):
        if "parts" in value:
            yield value
        value = list(value.values())
    if isinstance(value, list):
        for member in value:
            yield from figures_within(member)


def test_every_figure_is_the_sum_of_its_parts():
    sheets = [attempt("characterSheet", input_for("characterSheet", Random(seed))) for seed in range(40)]
    figures = list(figures_within(sheets))
    assert len(figures) > 1_000
    assert [f for f in figures if f["value"] != sum(part["value"] for part in f["parts"])] == []


@pytest.mark.parametrize("crippled", [[], [{"kind": "crippled-main-arm"}]], ids=["sound", "crippled"])
def test_each_listed_attack_goes_as_the_sheet_says(crippled):
    made = 0
    for catalog_id in BASE_GAME.weapons:
        weapon = {"catalogId": catalog_id, "condition": "GOOD"}
        character = {
            "name": "Ian",
            "attributes": {"strength": 9},
            "stats": {"maxActionPoints": 20},
            "perks": [{"perk": perk} for perk in ("double-shooter", "chain-thrower", "bonus-rate-of-fire")],
            "conditions": crippled,
            "weapon": weapon,
            "offhandWeapon": weapon,
        }
        in_hand = next(w for w in call("characterSheet", {"character": character})["weapons"] if w["ready"])
        for listed in in_hand["attacks"]:
            request = {"attacker": character, "target": {"stats": {"armorClass": 0}}, "seed": "vault-13"}
            request |= {key: listed[key] for key in ("technique", "bothHands") if listed[key]}
            if listed["refusal"]:
                with pytest.raises(Refusal) as refused:
                    call(listed["operation"], request)
                assert refused.value.detail == listed["refusal"]["detail"]
                assert refused.value.cause == listed["refusal"]["cause"]
                continue
            result, made = call(listed["operation"], request), made + 1
            assert result["total"] == 27 + listed["hitChance"]["value"], catalog_id
            assert result["actionPointCost"] == (listed["actionPoints"] or {"value": 20})["value"], catalog_id
    assert made > 50
