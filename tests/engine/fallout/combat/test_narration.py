"""A thing that happens is told once, and in fields as well as in words."""

import pytest

from wasteland_schema import call


@pytest.mark.parametrize(("row", "words"), [(8, ["jams"]), (6, ["slips", "loses hold of"])])
def test_a_fumble_is_announced_once(row, words):
    dice = [{"purpose": "hit", "faces": [1]}, {"purpose": "fumble", "faces": [row]}]
    result = call("attack", {"attacker": {"weapon": {"catalogId": "10mm-smg"}}, "target": {}, "dice": dice})
    for told in (result["summary"], " ".join(event["text"] for event in result["events"])):
        assert sum(map(told.count, words)) == 1


def facts_of(kind, operation, request, **faces):
    dice = [{"purpose": purpose, "faces": [face]} for purpose, face in faces.items()]
    event = next(
        each for each in call(operation, {**request, "dice": dice})["events"] if each["kind"] == kind
    )
    return {field: fact for field, fact in event.items() if field not in ("kind", "rule", "text")}


def test_an_event_has_a_field_for_all_that_it_says():
    gunner = {
        "skills": [{"skill": "SMALL_GUNS", "value": 80}],
        "weapon": {"catalogId": "desert-eagle", "loaded": 8},
    }
    shot = {"attacker": gunner, "target": {"stats": {"armorClass": 0}}, "aim": "LEGS"}
    own = {"subject": "attacker", "item": "desert-eagle"}
    assert facts_of("attack-hit", "attack", shot, hit=100) == own | {
        "amount": 160,
        "target": "target",
        "location": "LEGS",
        "state": "CRITICAL_HIT",
    }
    assert facts_of("ammunition-used", "attack", shot, hit=50) == own | {"amount": 1, "value": 7}
    assert facts_of("weapon-degraded", "attack", shot, hit=1, fumble=8) == own | {
        "amount": None,
        "state": "BAD",
        "location": "MAIN",
    }
    throw = {"attacker": {"weapon": {"catalogId": "frag-grenade"}}, "targetPoint": {"x": 6.25}}
    assert facts_of("landed", "throw", throw, hit=10, scatter=4) == {
        "subject": "attacker",
        "amount": 4,
        "x": 6.25,
        "y": 1,
    }


def test_a_fall_is_told_once():
    dice = [{"purpose": "hit", "faces": [1]}, {"purpose": "fumble", "faces": [2]}]
    summary = call("attack", {"attacker": {}, "target": {}, "dice": dice})["summary"]
    assert summary.endswith(" with a punch. Attacker loses the remaining 4 AP. Attacker is knocked down.")
