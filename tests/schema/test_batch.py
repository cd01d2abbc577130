"""A batch must equal its steps called one by one, and say which step failed."""

import ast
from pathlib import Path
from random import Random

import orjson
import pytest

from tests.support.batches import IAN, RAIDER, SHOT, batch, dice, failure
from tests.support.fighters import fighter
from wasteland_engine.core.errors import WastelandError
from wasteland_engine.core.glossary import Correction
from wasteland_engine.core.limits import Budget, Limits
from wasteland_engine.core.trace import Trace
from wasteland_schema import batch as batch_package
from wasteland_schema import call
from wasteland_schema.api import Api
from wasteland_schema.batch.types import IMPLIED, character_fields
from wasteland_schema.documents import full_document
from wasteland_schema.problems import problem
from wasteland_schema.registry import OPERATIONS
from wasteland_schema.shapes import fields_by_json_name

D6 = {"expression": "1d6"}


def at(character, x, y=0):
    return character | {"position": {"x": x, "y": y}}


def test_every_operation_is_a_step_but_those_of_a_whole_fight():
    step = fields_by_json_name(OPERATIONS["batch"].input)["steps"].shape.item.base
    assert set(fields_by_json_name(step)) == {
        name for name, row in OPERATIONS.items() if row.area not in ("Batches", "Fights")
    }


def test_the_package_imports_no_game():
    trees = [ast.parse(path.read_text()) for path in Path(batch_package.__file__).parent.glob("*.py")]
    modules = {node.module for tree in trees for node in ast.walk(tree) if isinstance(node, ast.ImportFrom)}
    assert {module.split(".")[1] for module in modules if module.startswith("wasteland_engine")} == {"core"}


def test_each_operation_with_bystanders_or_a_crew_says_who_they_are():
    """A new one must be listed in `games.py`."""
    lists = {("fallout", "bystanders"), ("astate", "characters")}
    assert {function: row.field for function, row in IMPLIED.items()} == {
        row.function: field.name
        for row in OPERATIONS.values()
        for field in character_fields(row.input)
        if (row.game, field.name) in lists or row.name == "delayTurn"
    }


def test_it_equals_its_steps_called_one_by_one():
    first = call("attack", {"attacker": IAN, "target": RAIDER, "seed": "vault-13"})
    second = call("levelUp", {"character": first["attacker"], "experienceGained": 1000})
    third = call(
        "attack", {"attacker": first["target"], "target": second["character"], "seed": first["nextSeed"]}
    )
    result = batch(
        {"attack": SHOT},
        {"levelUp": {"character": "ian", "experienceGained": 1000}},
        {"attack": {"attacker": "raider", "target": "ian"}},
    )
    assert result["steps"] == [
        {"operation": "attack", "attack": first},
        {"operation": "levelUp", "levelUp": second},
        {"operation": "attack", "attack": third},
    ]
    assert result["characters"] == [third["target"], third["attacker"]]
    assert (result["seed"], result["nextSeed"]) == ("vault-13", third["nextSeed"])
    for name in ("rolls", "modifiers", "events"):
        assert result[name] == first[name] + second[name] + third[name]


def test_a_query_changes_nobody_and_the_untouched_come_back_whole():
    result = batch(
        {"levelUpOptions": {"character": "character-0", "experienceGained": 5000}}, characters=[{}]
    )
    (character,) = result["characters"]
    assert (character["level"], character["actionPoints"], "ref" in character) == (1, 7, False)


def test_bystanders_are_implied_from_positions_unless_given():
    crowd = [at(IAN, 0), at(RAIDER, 10), at({"ref": "between"}, 5), {"ref": "elsewhere"}]

    def total(**more):
        step = {"attack": SHOT | {"dice": dice("hit", 50), **more}}
        return batch(step, characters=crowd)["steps"][0]["attack"]["total"]

    assert total() == total(bystanders=["between"]) < total(bystanders=[])


def test_a_round_can_play_on_past_the_steps_of_someone_who_fell_in_it():
    kill = {"attack": SHOT | {"dice": dice("hit", 80) + dice("damage", 6)}}
    reply = {"attack": {"attacker": "raider", "target": "ian", "dice": dice("hit", 77)}}
    last = {"rollDice": D6}
    cast = [IAN, RAIDER | {"hitPoints": 1}]
    assert failure(kill, reply, last, characters=cast)["step"] == 1

    result = batch(kill, reply, last, characters=cast, skipRefused=True)
    without = batch(kill, last, characters=cast)
    skipped = result["steps"].pop(1)
    assert (skipped["operation"], skipped["refusal"]["code"]) == ("attack", "CANNOT_ACT")
    assert result == without | {"unusedDice": dice("hit", 77)}


@pytest.mark.parametrize(
    ("step", "code"),
    [
        ({"attack": SHOT | {"askFor": ["hit"]}}, "DICE_NEEDED"),
        ({"move": {"character": "ian"}}, "BAD_USER_INPUT"),
    ],
)
def test_only_refusals_are_skipped(step, code):
    assert failure(step, skipRefused=True)["code"] == code


def test_a_leader_counts_without_a_map():
    leader = {"ref": "tandi", "team": "party", "perks": [{"perk": "leader"}]}

    def pool(**fields):
        result = batch({"startTurn": {"character": "ian", **fields}}, characters=[IAN, leader])
        return result["characters"][0]["actionPoints"]

    assert (pool(), pool(bystanders=[])) == (5 + 6 // 2, 5 + 5 // 2)


@pytest.mark.parametrize(
    "step",
    [
        {"heal": {"healer": "ian", "patient": "ian"}},
        {"takeChem": {"character": "ian", "patient": "ian", "chem": "stimpak"}},
    ],
)
def test_a_character_may_be_named_as_its_own_patient(step):
    faces = {"heal-check": [90], "healing": [10], "chem-healing": [10]}
    dice = [{"purpose": purpose, "faces": shown} for purpose, shown in faces.items()]
    result = batch(step, characters=[IAN | {"hitPoints": 25}], dice=dice)
    assert result["characters"][0]["hitPoints"] == 35


def test_a_step_lists_only_the_implied_bystanders_that_it_changed():
    grenade = {"kind": "THROWN", "damage": "1d1", "range": 20, "blast": [{"radius": 2, "damage": "3d1"}]}
    thrower = IAN | {"weapon": grenade, "skills": [{"skill": "THROWING", "value": 200}]}
    crowd = [
        at(thrower, 0),
        at(RAIDER, 8),
        at({"ref": "near", "hitPoints": 20}, 8, 1),
        at({"ref": "far"}, 8, 30),
    ]
    result = batch({"throw": SHOT | {"dice": dice("hit", 50)}}, characters=crowd)
    assert [each["ref"] for each in result["steps"][0]["throw"]["bystanders"]] == ["near"]
    assert [each["ref"] for each in result["characters"]] == ["ian", "raider", "near", "far"]
    assert result["characters"][2]["hitPoints"] == 17


def test_a_step_that_names_nobody_reaches_everyone_on_the_map():
    trap = {"catalogId": "dynamite", "position": {"x": 0, "y": 0}}
    result = batch({"triggerTrap": {"trap": trap}}, characters=[at(IAN | {"hitPoints": 30}, 0), RAIDER])
    assert [each["ref"] for each in result["steps"][0]["triggerTrap"]["bystanders"]] == ["ian"]
    assert result["characters"][0]["hitPoints"] < 30


def test_the_batchs_rules_hold_unless_a_step_has_its_own():
    shot = SHOT | {"lighting": "DARK", "dice": dice("hit", 50)}
    steps = batch({"attack": shot}, {"attack": shot | {"rules": {}}}, rules={"lighting": False})["steps"]
    assert steps[0]["attack"]["total"] > steps[1]["attack"]["total"]


def test_dice_for_the_whole_batch_follow_a_steps_own():
    purpose = call("rollDice", D6)["rolls"][0]["purpose"]
    own = {"rollDice": D6 | {"dice": dice(purpose, 5, 6)}}
    result = batch({"rollDice": D6}, own, {"rollDice": D6}, dice=dice(purpose, 1, 2, 3), askFor=["all"])
    assert [roll["face"] for roll in result["rolls"]] == [1, 5, 2]
    assert [step["rollDice"]["unusedDice"] for step in result["steps"]] == [[], dice(purpose, 6), []]
    assert result["unusedDice"] == dice(purpose, 6) + dice(purpose, 3)
    assert failure({"rollDice": D6}, {"rollDice": D6}, dice=dice(purpose, 1, 7))["pointers"] == [
        "/dice/0/faces/1"
    ]


def test_dice_needed_gives_the_batchs_own_seed():
    error = failure({"rollDice": D6}, {"attack": SHOT | {"askFor": ["hit"]}})
    assert (error["code"], error["step"], error["seed"]) == ("DICE_NEEDED", 1, "vault-13")
    assert error["needs"] == {"purpose": "hit", "subject": "ian", "sides": 100, "count": 1}


def test_a_refusal_says_which_step():
    error = failure(*[{"attack": SHOT | {"dice": dice("hit", 20)}}] * 4)  # 7 AP pays for three shots
    assert (error["code"], error["required"], error["available"]) == ("NOT_ENOUGH_ACTION_POINTS", 2, 1)
    assert (error["step"], error["pointers"]) == (3, ["/steps/3/attack"])


@pytest.mark.parametrize(
    ("steps", "pointers"),
    [
        ([{}], ["/steps/0"]),
        ([{"rollDice": D6, "attack": SHOT}], ["/steps/0"]),
        ([{"attack": SHOT | {"seed": 1}}], ["/steps/0/attack/seed"]),
        ([{"attack": SHOT | {"target": "ian"}}], ["/steps/0/attack/target"]),
        ([{"attack": SHOT | {"dice": dice("hit", 101)}}], ["/steps/0/attack/dice/0/faces/0"]),
        (
            [{"attack": SHOT | {"target": "radier"}}, {"attack": SHOT | {"bystanders": ["nobody"]}}],
            ["/steps/0/attack/target", "/steps/1/attack/bystanders/0"],
        ),
        ([{"rollDice": D6}] * (Limits().batch_steps + 1), ["/steps"]),
    ],
)
def test_a_malformed_step_is_pointed_at(steps, pointers):
    error = failure(*steps)
    assert (error["code"], error["pointers"]) == ("BAD_USER_INPUT", pointers)


def test_a_fault_in_a_character_points_at_the_character():
    assert failure(characters=[IAN, IAN])["pointers"] == ["/characters/1/ref"]


def test_the_steps_share_one_budget():
    data = {"steps": [{"rollDice": {"expression": "10d6"}}] * 3}
    call("batch", data, Budget(Limits(request_dice=30)))
    with pytest.raises(WastelandError) as caught:
        call("batch", data, Budget(Limits(request_dice=29)))
    assert (
        problem(caught.value).items()
        >= {"code": "LIMIT_EXCEEDED", "limit": "request-dice", "step": 2}.items()
    )


def test_every_step_of_a_pinned_batch_carries_the_pin():
    steps = [{"attack": SHOT}, {"characterSheet": {"character": "ian"}}, {"astateCheck": {"skill": 50}}]
    result = batch(*steps, rulesVersion="1")
    results = [result, *(step[step["operation"]] for step in result["steps"])]
    assert [each["rulesVersion"] for each in results] == ["1"] * 4


@pytest.mark.parametrize("skip", [False, True])
def test_a_correction_in_a_step_fails_a_pinned_batch(monkeypatch, skip):
    mended = Correction(correction="mended-dice", rules_version="2", text="Any die.")
    roll_each = Trace.roll_each
    monkeypatch.setattr(
        Trace, "roll_each", lambda trace, *dice: trace.corrected(mended) or roll_each(trace, *dice)
    )
    steps = [{"characterSheet": {"character": "ian"}}, {"rollDice": D6}]
    error = failure(*steps, rulesVersion="1", skipRefused=skip)
    assert (error["code"], error["correction"], error["step"]) == (
        "UNSUPPORTED_RULES_VERSION",
        "mended-dice",
        1,
    )
    assert batch(*steps, rulesVersion="2", skipRefused=skip)["rolls"]


def test_a_round_of_thirty_full_sheets_fits_the_default_budget():
    random, everyone, steps = Random(13), [], []
    for n in range(30):
        ref, x, y = f"fighter-{n}", 12 * (n % 2), 3 * (n // 2)
        sheet = fighter(random, ref, f"side-{n % 2}", x) | {
            "position": {"x": x, "y": y},
            "weapon": {"catalogId": "colt-10mm-pistol"},
            "offhandWeapon": None,
            "attributes": {"strength": 8, "perception": 8},
            "stats": {"maxActionPoints": 20, "maxHitPoints": 300},
        }
        everyone.append(sheet)
        me, shot = {"character": ref}, {"attack": {"attacker": ref, "target": f"fighter-{n ^ 1}"}}
        walk = [{"move": me | {"to": {"x": x + metres, "y": y}}} for metres in (1, 2)]
        steps += [{"startTurn": me}, *walk, shot, shot, {"endTurn": me}]
    sent = {
        "characters": everyone,
        "steps": steps,
        "dice": dice("hit", 70) * 60,
        "skipRefused": True,
        "seed": 1,
    }
    result = call("batch", sent, Budget(Limits(work=Limits().work // 5)))  # with room to spare
    assert sum("refusal" not in step for step in result["steps"]) > 160  # a few fall before their turn
    reply = orjson.loads(Api().graphql(full_document("batch"), {"input": sent}).body)
    assert len(reply["data"]["batch"]["steps"]) == 180
