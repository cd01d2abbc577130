"""Technical work over several turns, and each way in which it is lost."""

import pytest

from wasteland_engine.core.errors import Refusal
from wasteland_schema import call

TASK = {"skill": "SCIENCE", "actionPointsPaid": 7}
BUSY = {"task": TASK, "actionPoints": 0}


@pytest.mark.parametrize("skill", ["LOCKPICK", "SCIENCE", "REPAIR"])
def test_fifteen_points_take_three_turns_of_seven(skill):
    character, turns = {}, []
    for _ in range(3):
        character = call("startTurn", {"character": character})["character"]
        result = call("check", {"character": character, "skill": skill, "inCombat": True})
        character = call("endTurn", {"character": result["character"]})["character"]
        cost = sum(each["value"] for each in result["modifiers"] if each["appliesTo"] == "action-points")
        own_armor_class = call("characterSheet", {"character": character})["armorClass"]["value"]
        turns.append((cost, result["finished"], character["actionPoints"], own_armor_class))
    assert turns == [(15, False, 0, 0), (15, False, 0, 0), (15, True, 6, 5)]


def test_nobody_works_in_a_fight_while_knocked_down():
    floored = {"conditions": [{"kind": "knocked-down"}]}
    with pytest.raises(Refusal, match="knocked down"):
        call("check", {"character": floored, "skill": "SCIENCE", "inCombat": True})


@pytest.mark.parametrize(
    ("operation", "fields", "kept"),
    [
        ("passTime", {}, False),
        ("passTime", {"rounds": 0}, True),
        ("rest", {}, False),
        ("spendActionPoints", {"actionPoints": 0}, False),
        ("check", {"skill": "SCIENCE"}, False),
        ("check", {"attribute": "PERCEPTION", "dc": 15}, True),
        ("startTurn", {"character": BUSY | {"conditions": [{"kind": "unconscious"}]}}, False),
        ("startTurn", {"character": BUSY | {"conditions": [{"kind": "knocked-down"}]}}, False),
        ("startTurn", {"character": BUSY | {"conditions": [{"kind": "stunned"}]}}, True),
    ],
)
def test_what_loses_the_work_in_hand(operation, fields, kept):
    character = call(operation, {"character": BUSY, **fields})["character"]
    assert character.get("task") == (TASK if kept else None)


def test_a_new_fight_drops_it_but_a_newcomer_to_this_one_does_not():
    combatants = [BUSY | {"ref": "vic"}, BUSY | {"ref": "ian"}]
    result = call("initiative", {"combatants": combatants, "order": [{"ref": "vic", "initiative": 12}]})
    assert [each.get("task") for each in result["combatants"]] == [TASK, None]


@pytest.mark.parametrize("operation", ["passTime", "rest"])
def test_time_after_a_fight_gives_the_points_to_reload(operation):
    spent = {"actionPoints": 0, "weapon": {"catalogId": "10mm-smg", "loaded": 0}}
    rested = call(operation, {"character": spent})["character"]
    assert rested["actionPoints"] == 7
    assert call("reload", {"character": rested})["shotsLoaded"] == 30
