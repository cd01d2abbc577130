"""A batch carries a|state's people and vehicles from step to step."""

import pytest

from tests.support.batches import SHOT, batch, dice, failure
from wasteland_engine.core.limits import Budget
from wasteland_schema import call

JACK = {"ref": "jack", "skills": [{"name": "Drive", "value": 60}, {"name": "Pistol", "value": 140}]}
MARA = {"ref": "mara", "resilience": 9, "skills": [{"name": "Drive", "value": 30}]}
TRUCK = {"ref": "truck", "resilience": 10, "crewRefs": ["jack", "mara"]}
CITY = {"characters": (), "astateCharacters": [JACK, MARA], "astateVehicles": [TRUCK]}
TURN = {"astateManeuver": {"vehicle": "truck", "maneuver": "STRAIGHT_LINE", "skillName": "Drive"}}
GUNSHOT = {"attacker": "jack", "defender": "mara", "skillName": "Pistol", "damage": 12}


def test_astate_steps_equal_their_operations_called_one_by_one():
    first = call("astateFire", GUNSHOT | {"attacker": JACK, "defender": MARA, "seed": "vault-13"})
    second = call("astatePassTime", {"character": first["defender"], "hours": 1})
    hit = {"damage": 12, "location": "CREW"}
    aboard = {"vehicle": TRUCK, "characters": [JACK, second["character"]], "seed": first["nextSeed"]}
    third = call("astateVehicleDamage", hit | aboard)
    result = batch(
        {"astateFire": GUNSHOT},
        {"astatePassTime": {"character": "mara", "hours": 1}},
        {"astateVehicleDamage": hit | {"vehicle": "truck"}},
        **CITY,
    )
    assert [step[step["operation"]] for step in result["steps"]] == [first, second, third]
    assert [len(sheet["wounds"]) for sheet in third["characters"]] == [1, 2]
    assert (result["astateCharacters"], result["astateVehicles"]) == (third["characters"], [third["vehicle"]])
    assert (result["nextSeed"], result["characters"]) == (third["nextSeed"], [])


def test_a_vehicle_and_its_crew_carry_their_harm_to_later_steps():
    fatal = {"location": "CREW", "damage": 4, "dice": dice("occupant", 1) + dice("location", 1)}
    frail = JACK | {"thresholds": {"light": 0, "moderate": 0}}
    result = batch(
        TURN,
        {"astateVehicleDamage": fatal | {"vehicle": "truck"}},
        {"astateVehicleDamage": {"vehicle": "truck", "location": "CONTROLS", "damage": 4}},
        TURN,
        {"astateFire": GUNSHOT},
        **CITY | {"astateCharacters": [frail, MARA]},
        dice=dice("check", 11, 12, 13),
        skipRefused=True,
    )
    before, killing, controls, after, shot = (step.get(step["operation"], step) for step in result["steps"])
    assert (before["target"], after["target"]) == (60, 30 - 20)  # Mara takes over, at MAN 3
    assert ([each["ref"] for each in killing["characters"]], controls["characters"]) == (["jack"], [])
    assert (shot["refusal"]["code"], result["unusedDice"]) == ("CANNOT_ACT", dice("check", 13))


def test_odds_take_refs_at_any_depth_and_change_nobody():
    result = batch(
        {"astateWound": {"character": "mara", "location": "HEAD", "severity": "MODERATE"}},
        {"astateCheckOdds": {"skill": 70, "firstAid": {"patient": "mara"}}},
        {
            "astateCheckOdds": {
                "skillName": "Drive",
                "driving": {"vehicle": "truck", "maneuver": "SHARP_TURN"},
            }
        },
        {
            "astateCheckOdds": {
                "skill": 9,
                "melee": {"area": "ARM", "defender": "mara", "defense": {"skillName": "Drive"}},
            }
        },
        {"astateVehicleDamageOdds": {"vehicle": "truck", "damage": 99}},
        **CITY,
    )
    wound, aid, turn, blow, wreck = (step[step["operation"]] for step in result["steps"])
    assert (aid["target"], turn["target"], blow["defenseTarget"]) == (70 - 20, 60 - 40, 30)
    assert [each["subject"] for each in wreck["occupants"]] == ["jack", "mara"]
    assert result["astateCharacters"][1] == wound["character"]


def test_each_game_has_its_own_rules_and_lists():
    check = {"character": "astate-character-0", "skill": 50}
    result = batch(
        {"attack": SHOT},
        {"astateCheck": check},
        {"astateCheck": check | {"rules": {}}},
        astateCharacters=[{"shockPoints": 2}],
        rules={"lighting": False},
        astateRules={"shockPenalty": 5},
    )
    assert [step["astateCheck"]["target"] for step in result["steps"][1:]] == [40, 50]
    assert "ref" not in result["astateCharacters"][0]
    assert "astateVehicles" not in result


@pytest.mark.parametrize(
    ("step", "more", "pointer"),
    [
        ({"astateFire": GUNSHOT | {"defender": "marra"}}, {}, "/steps/0/astateFire/defender"),
        ({"astateFire": GUNSHOT | {"defender": "truck"}}, {}, "/steps/0/astateFire/defender"),
        ({"astateFire": GUNSHOT | {"defender": "jack"}}, {}, "/steps/0/astateFire/defender"),
        ({"astateFire": GUNSHOT | {"skillName": "Rifle"}}, {}, "/steps/0/astateFire/skillName"),
        ({"astateFire": GUNSHOT}, {"dice": dice("check", 101)}, "/dice/0/faces/0"),
        ({"endTurn": {"character": "jack"}}, {}, "/steps/0/endTurn/character"),
        (TURN, {"characters": [{"ref": "jack"}]}, "/astateCharacters/0/ref"),
        (TURN, {"astateCharacters": [JACK]}, "/astateVehicles/0/crewRefs/1"),
        (
            {"astateVehicleDamage": {"vehicle": "truck", "damage": 5}},
            {"astateVehicles": [{"ref": "truck"}]},
            "/astateVehicles/0/resilience",
        ),
        (
            {"astateCheckOdds": {"skill": 5, "firstAid": {"patient": "x"}}},
            {},
            "/steps/0/astateCheckOdds/firstAid/patient",
        ),
        (
            {"astateCheckOdds": {"skill": 5, "firstAid": {"patient": "mara", "woundIndex": 0}}},
            {},
            "/steps/0/astateCheckOdds/firstAid/woundIndex",
        ),
    ],
)
def test_a_mistake_in_astate_is_pointed_at(step, more, pointer):
    error = failure(step, **CITY | more, skipRefused=True)
    assert (error["code"], error["pointers"]) == ("BAD_USER_INPUT", [pointer])


def test_a_sheet_is_paid_for_at_the_size_that_it_has_grown_to():
    def cost_of_a_miss(wounds):
        steps = [{"astateWound": {"character": "mara", "location": "LEFT_ARM", "damage": 1}}] * wounds
        miss = {"astateFire": {"defender": "mara", "skill": 0, "damage": 1}}
        without, with_it = Budget(), Budget()
        call("batch", {"astateCharacters": [MARA], "steps": steps}, without)
        call("batch", {"astateCharacters": [MARA], "steps": [*steps, miss]}, with_it)
        return without.work_left - with_it.work_left

    assert cost_of_a_miss(90) > cost_of_a_miss(1) + 200
