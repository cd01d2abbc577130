"""What one worked case cannot show of the GM's hand: repeats, bad input, and steps of a batch."""

import pytest

from wasteland_engine.core.errors import InvalidInput
from wasteland_engine.fallout import DamageType
from wasteland_engine.fallout.content import BASE_GAME
from wasteland_schema import call

NEEDS = {
    "defending": {"amount": 10},
    "gassed": {"damage": "1d4"},
    "turncoat": {"source": "vic"},
    "lured": {"source": "vic"},
}
SNEAK = {"skill": "SNEAK"}


def kinds_of(character):
    return [held["kind"] for held in character["conditions"]]


@pytest.mark.parametrize("kind", BASE_GAME.conditions)
def test_any_condition_is_imposed_once_and_lifted_once(kind):
    character = {"hitPoints": -1 if kind == "stabilized" else 20}
    for asked, held in ((NEEDS.get(kind, {}), True), ({"remove": True}, False)):
        first = call("setCondition", {"character": character, "kind": kind, **asked})
        character = first["character"]
        again = call("setCondition", {"character": character, "kind": kind, **asked})
        assert (kind in kinds_of(character)) is held
        assert (first["changed"], again["changed"]) == (True, False)
        assert (again["character"], again["events"]) == (character, [])


def test_a_hold_keeps_its_source_when_it_is_only_made_longer():
    character = {"conditions": [{"kind": "fleeing", "source": "vic", "rounds": 1}]}
    result = call("setCondition", {"character": character, "kind": "fleeing", "rounds": 3})
    assert result["character"]["conditions"] == [{"kind": "fleeing", "source": "vic", "rounds": 3}]


def test_the_gms_knockout_outlasts_a_coma():
    comatose = {"poison": {"points": 22, "coma": True}, "conditions": [{"kind": "unconscious"}]}
    first = call("setCondition", {"character": comatose, "kind": "unconscious"})
    assert not call("setCondition", {"character": first["character"], "kind": "unconscious"})["changed"]
    for character, left in ((comatose, ["knocked-down"]), (first["character"], ["unconscious"])):
        cured = call("poisonTick", {"character": character, "antidote": "FULL", "rounds": 0})
        assert kinds_of(cured["character"]) == left


@pytest.mark.parametrize("damage_type", DamageType)
@pytest.mark.parametrize("race", ["GHOUL", "AI_ROBOT"])
def test_damage_does_what_a_hit_of_the_same_dice_does(race, damage_type):
    victim = {"ref": "v", "race": race, "armor": {"catalogId": "leather-jacket"}}
    harm = {"damage": "2d10+4", "damageType": damage_type.value}
    faces = {"purpose": "damage", "faces": [9, 8]}
    dealt = call("applyDamage", {"character": victim, **harm, "dice": [faces]})
    shot = {"attacker": {"weapon": {"kind": "PISTOL", **harm}}, "target": victim, "modifier": 200}
    hit = call("attack", shot | {"dice": [faces, {"purpose": "hit", "faces": [50]}]})
    assert (dealt["damage"], dealt["character"]) == (hit["damage"], hit["target"])
    assert 9 + 8 + sum(each["value"] for each in dealt["modifiers"]) == dealt["damage"]


@pytest.mark.parametrize(
    ("operation", "asked", "pointers"),
    [
        ("applyDamage", {"damage": "-5"}, ["/damage"]),
        (
            "setCondition",
            {"kind": "burning", "remove": True, "rounds": 1, "amount": 2},
            ["/rounds", "/amount"],
        ),
        ("setCondition", {"kind": "stunned", "amount": 2, "damage": "1d6"}, ["/amount", "/damage"]),
        ("setCondition", {"kind": "stunned", "remove": True, "source": "vic"}, ["/source"]),
        ("setCondition", {"kind": "asleep", "cloud": {"center": {"x": 0, "y": 0}, "radius": 2}}, ["/cloud"]),
        ("setCondition", {"kind": "dead", "rounds": 2}, ["/rounds"]),
        ("setCondition", {"kind": "defending"}, ["/amount"]),
        ("setCondition", {"kind": "gassed"}, ["/damage"]),
        ("setCondition", {"kind": "turncoat"}, ["/source"]),
        ("setCondition", {"character": {"ref": "ian"}, "kind": "fleeing", "source": "ian"}, ["/source"]),
        ("opposedCheck", {"actor": SNEAK, "opponent": {}}, ["/opponent/skill"]),
        ("opposedCheck", {"actor": SNEAK, "opponent": SNEAK | {"tool": "medical-kit"}}, ["/opponent/tool"]),
        ("groupCheck", {"characters": [{}], "attribute": "LUCK"}, ["/dc"]),
        ("groupCheck", {"characters": [], **SNEAK}, ["/characters"]),
    ],
)
def test_bad_input_names_its_fields(operation, asked, pointers):
    with pytest.raises(InvalidInput) as caught:
        call(operation, asked)
    assert [problem.pointer for problem in caught.value.problems] == pointers


def test_a_batch_names_everyone_by_ref_and_keeps_what_changed():
    kit = {"inventory": [{"catalogId": "medical-kit"}]}
    aid = {"skill": "FIRST_AID", "tool": "medical-kit"}
    steps = [
        {"opposedCheck": {"actor": {"character": "ian", **aid}, "opponent": {"character": "vic", **aid}}},
        {"applyDamage": {"character": "vic", "damage": "5"}},
        {"setCondition": {"character": "vic", "kind": "asleep"}},
        {"groupCheck": {"characters": ["ian", "vic"], **aid}},
    ]
    result = call("batch", {"characters": [{"ref": "ian", **kit}, {"ref": "vic", **kit}], "steps": steps})
    ian, vic = result["characters"]
    assert (vic["hitPoints"], kinds_of(vic)) == (30, ["asleep"])
    assert [each["inventory"][0]["uses"] for each in (ian, vic)] == [3, 4]


@pytest.mark.parametrize(
    "step",
    [
        {"groupCheck": {"characters": ["ian"], "attribute": "AGILITY", "dc": 15}},
        {
            "opposedCheck": {
                "actor": {"character": "ian", "attribute": "AGILITY"},
                "opponent": {"character": "raider", "attribute": "AGILITY"},
            }
        },
    ],
)
def test_a_batch_supplies_the_leader_who_stands_by(step):
    leader = {"ref": "vic", "team": "party", "perks": [{"perk": "leader"}]}
    characters = [{"ref": "ian", "team": "party"}, leader, {"ref": "raider"}]
    dice = [{"purpose": "check", "faces": [10]}]
    result = call("batch", {"characters": characters, "steps": [step], "dice": dice})
    assert result["events"][0]["amount"] == 10 + 5 + 1


def test_nobody_opposes_itself():
    side = {"character": "ian", **SNEAK}
    with pytest.raises(InvalidInput) as caught:
        call(
            "batch",
            {"characters": [{"ref": "ian"}], "steps": [{"opposedCheck": {"actor": side, "opponent": side}}]},
        )
    assert caught.value.problems[0].pointer == "/steps/0/opposedCheck/opponent/character"


def test_the_odds_of_an_opposed_check_count_every_pair_of_faces():
    question = {
        "actor": {"character": {"skills": [{"skill": "SNEAK", "value": 45}]}, "skill": "SNEAK"},
        "opponent": {"attribute": "PERCEPTION", "modifier": 2},
    }
    winners = [
        call(
            "opposedCheck",
            question
            | {
                "dice": [
                    {"purpose": "check", "faces": [ours]},
                    {"purpose": "opposing-check", "faces": [theirs]},
                ]
            },
        )["winner"]
        for ours in range(1, 101)
        for theirs in range(1, 21)
    ]
    odds = call("opposedCheckOdds", question)
    assert odds["success"]["value"] == winners.count("actor") / 2000
    assert odds["tie"]["value"] == winners.count(None) / 2000 > 0
