"""Healing across several requests, and inputs that make no sense."""

import pytest

from wasteland_engine.core.errors import InvalidInput, Refusal
from wasteland_schema import call

DYING = {"ref": "ian", "hitPoints": -3}


def first_aid(healer, patient, **more):
    dice = [{"purpose": "heal-check", "faces": [10]}]
    return call("heal", {"healer": healer, "patient": patient, "dice": dice, **more})


def armor_class_against(character):
    result = call(
        "attack", {"attacker": {}, "target": character, "dice": [{"purpose": "hit", "faces": [50]}]}
    )
    return 50 + 20 - result["total"]  # the die, and an average Unarmed


def test_first_aid_in_a_fight_takes_three_turns_and_then_stops_the_bleeding():
    healer, patient, progress = {}, DYING, []
    for _ in range(3):
        result = first_aid(healer | {"actionPoints": 7}, patient, inCombat=True)
        healer, patient = result["healer"], call("endTurn", {"character": result["patient"]})["character"]
        progress.append(
            (result["finished"], healer["actionPoints"], armor_class_against(healer), patient["hitPoints"])
        )
    assert progress == [(False, 0, 0, -4), (False, 0, 0, -5), (True, 6, 5, -5)]


def test_doing_anything_else_loses_the_action_points_paid():
    busy = first_aid({}, DYING, inCombat=True)["healer"] | {"actionPoints": 7}
    assert "task" not in call("attack", {"attacker": busy, "target": {}})["attacker"]


def test_the_days_tries_come_back_a_day_after_the_first():
    spent = first_aid({}, DYING)["healer"]
    almost = call("passTime", {"character": spent, "rounds": 8_639})["character"]
    with pytest.raises(Refusal) as refusal:
        first_aid(almost, DYING)
    assert refusal.value.code == "NO_USES_LEFT"
    assert first_aid(call("passTime", {"character": almost})["character"], DYING)["finished"]


def test_two_kits_give_ten_uses():
    healer = {
        "skills": [{"skill": "FIRST_AID", "value": 300}],
        "inventory": [{"catalogId": "medical-kit", "quantity": 2}],
    }
    for _ in range(10):
        healer = first_aid(healer, DYING, tool="medical-kit")["healer"]
    with pytest.raises(Refusal) as refusal:
        first_aid(healer, DYING, tool="medical-kit")
    assert refusal.value.code == "MISSING_ITEM"


@pytest.mark.parametrize(
    ("fields", "pointer"),
    [
        ({"injury": "blinded", "treatment": "FIRST_AID"}, "/treatment"),
        ({"injury": "blinded", "tool": "scalpel-tool"}, "/tool"),
        ({"injury": "stunned"}, "/injury"),
        ({"tool": "doctors-bag"}, "/tool"),
    ],
)
def test_bad_input_names_its_field(fields, pointer):
    with pytest.raises(InvalidInput) as error:
        call("heal", {"patient": {"hitPoints": 1, "conditions": [{"kind": "blinded"}]}, **fields})
    assert [problem.pointer for problem in error.value.problems] == [pointer]
