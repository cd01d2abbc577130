"""The steps of `act`: who may take them, what the fight supplies, dice, errors, limits and snapshots."""

import orjson
import pytest

from tests.support.batches import dice
from tests.support.fights import (
    IAN,
    KATJA,
    SCAB,
    WIRE,
    act,
    after,
    end,
    error_of,
    fight_of,
    joined_by,
    now,
    person,
    sheet,
    told,
)
from tests.support.inputs import step_of, without_nulls
from wasteland_engine.core.limits import Budget, Limits
from wasteland_schema import call
from wasteland_schema.api import Api
from wasteland_schema.documents import full_document
from wasteland_schema.registry import OPERATIONS

SHOT = {"attacker": "ian", "target": "scab"}
BOUGHT = {"character": "scab", "kind": "turncoat"}
STEPS = {name for name, row in OPERATIONS.items() if row.is_step and row.game != "astate"}
IN_ONES_TURN = [
    *("attack", "burst", "throw", "move", "standUp", "changeStance", "spendActionPoints", "endTurn"),
    *("reload", "clearJam", "setUpWeapon", "swapWeapon", "stowWeapon", "dropWeapon", "pickUp", "useItem"),
    *("takeChem", "eatFruit", "putOutFire", "treatAcid", "heal", "influence", "defend", "setTrap"),
    *("disarmTrap", "delayTurn", "equip", "giveItem"),
    *("readyTechnique", "sneak", "spot", "steal", "trainAnimal"),
]
NEVER = [
    *("initiative", "startTurn", "passTime", "rest", "restParty", "readBook", "travel", "forage"),
    *("writeBook", "trade", "repair", "modifyWeapon", "createCharacter", "spawn"),
]


def wall(x, kind="SOLID"):
    return {"walls": [{"from": {"x": x, "y": -1}, "to": {"x": x, "y": 1}, "kind": kind}]}


def example(name):
    """The operation's example, by Scab, or with Scab first among those that it names."""
    step = step_of(OPERATIONS[name], ["scab", "katja", "wire"], in_a_fight=True)
    return {name: {"ref": "scab"}} if name == "delayTurn" else step


@pytest.mark.parametrize("name", IN_ONES_TURN)
def test_these_are_for_the_one_whose_turn_it_is(name):
    error = error_of(act, fight_of(), example(name))
    assert (error["status"], error["code"], error["subject"], error["step"]) == (
        409,
        "NOT_YOUR_TURN",
        "scab",
        0,
    )


@pytest.mark.parametrize("name", NEVER)
def test_these_are_no_steps_of_a_fight(name):
    error = error_of(act, fight_of(turn="scab"), example(name))
    assert (error["code"], error["cause"]) == ("CANNOT_ACT", "in-combat")


@pytest.mark.parametrize("name", sorted(STEPS - {*IN_ONES_TURN, *NEVER}))
def test_every_other_step_may_name_anyone_and_gives_no_turn_and_no_points(name):
    fight = after(fight_of(*[each | {"actionPoints": 3} for each in (IAN, SCAB, KATJA, WIRE)]))
    result = act(fight, example(name), skipRefused=True)
    assert result["steps"][0].get("refusal", {}).get("code") != "NOT_YOUR_TURN"
    assert (now(result["fight"]), result["fight"]["order"]) == ((1, "ian"), fight["order"])
    assert max(each["actionPoints"] for each in result["fight"]["characters"]) == 3


@pytest.mark.parametrize("points", [7, 0])
def test_a_check_that_costs_points_waits_for_its_turn(points):
    fight = fight_of(IAN, SCAB | {"actionPoints": points})
    assert (
        error_of(act, fight, {"check": {"character": "scab", "skill": "REPAIR"}})["code"] == "NOT_YOUR_TURN"
    )
    assert act(fight, {"check": {"character": "scab", "skill": "SNEAK"}})["rolls"]


def test_one_who_is_short_of_points_in_its_own_turn_is_told_so():
    error = error_of(act, fight_of(IAN | {"actionPoints": 1}, SCAB), {"attack": SHOT})
    assert (error["code"], error["required"], error["available"]) == ("NOT_ENOUGH_ACTION_POINTS", 2, 1)


def test_lifting_a_stun_gives_back_none_of_the_points_that_it_cost():
    stunned = fight_of(IAN, person("scab", "khans", 6, 0, "stunned"))
    lift = {"setCondition": {"character": "scab", "kind": "stunned", "remove": True}}
    assert sheet(after(stunned, end("ian"), lift), "scab")["actionPoints"] == 3


def test_the_hold_of_one_who_has_left_can_be_lifted():
    fight = fight_of(IAN, person("scab", "khans", 6, 0, {"kind": "turncoat", "source": "gone"}))
    lift = {"setCondition": BOUGHT | {"source": "gone", "remove": True}}
    assert act(fight, lift)["steps"][0]["setCondition"]["changed"]


def test_the_steps_may_be_left_out():
    fight = joined_by(fight_of(IAN, SCAB), WIRE)
    assert call("act", {"fight": fight, "seed": "vault-13"}) == act(fight)


# What the fight supplies


def test_a_step_is_its_operation_with_the_map_the_light_and_everyone_else():
    fight = after(
        fight_of(IAN, SCAB, person("wire", "khans", 3), map=wall(4.5, "HALF_COVER"), lighting="DIM")
    )
    ian, scab, wire = fight["characters"]
    given = {"attacker": ian, "target": scab, "bystanders": [wire], "map": fight["map"], "lighting": "DIM"}
    alone = call("attack", given | {"seed": "vault-13"})
    assert act(fight, {"attack": SHOT})["steps"][0]["attack"] == alone | {"bystanders": []}


def test_an_allys_perk_fills_the_pool_only_while_the_ally_is_up():
    leader = KATJA | {"perks": [{"perk": "leader"}]}
    fight = fight_of(SCAB, IAN, leader)
    assert sheet(after(fight, end("scab")), "ian")["actionPoints"] == 8
    sleep = {"setCondition": {"character": "katja", "kind": "asleep"}}
    assert sheet(after(fight, sleep, end("scab")), "ian")["actionPoints"] == 7


def test_a_move_goes_round_walls_and_people():
    fight = fight_of(IAN, person("scab", "khans", 1))
    assert (
        len(act(fight, {"move": {"character": "ian", "to": {"x": 2, "y": 0}}})["steps"][0]["move"]["path"])
        > 2
    )
    assert error_of(act, fight, {"move": {"character": "ian", "to": {"x": 1, "y": 0}}})["cause"] == "occupied"


@pytest.mark.parametrize(
    "step",
    [
        {"attack": SHOT},
        {"heal": {"healer": "ian", "patient": "scab"}},
        {"takeChem": {"character": "ian", "patient": "scab", "chem": "stimpak"}},
    ],
    ids=lambda step: next(iter(step)),
)
def test_neither_a_shot_nor_a_hand_goes_through_a_wall(step):
    fight = fight_of(IAN, person("scab", "khans", 1, hitPoints=5), map=wall(0.5))
    assert error_of(act, fight, step)["code"] == "NO_LINE_OF_SIGHT"


def test_a_body_is_searched_only_from_beside_it():
    def fight(metres, **more):
        return fight_of(IAN, person("scab", "khans", metres, hitPoints=-20, money=9), **more)

    search = {"loot": {"bodies": ["scab"], "searcher": "ian", "taker": "ian"}}
    assert error_of(act, fight(2), search)["code"] == "OUT_OF_RANGE"
    assert error_of(act, fight(1, map=wall(0.5)), search)["code"] == "NO_LINE_OF_SIGHT"
    assert act(fight(1), search)["steps"][0]["loot"]["money"] == 9


@pytest.mark.parametrize(
    ("name", "fields", "own"),
    [
        ("attack", SHOT, {"distance": 3}),
        ("attack", SHOT, {"lighting": "DIM"}),
        ("attack", SHOT, {"bystanders": []}),
        ("attack", SHOT, {"map": wall(9)}),
        ("move", {"character": "ian", "to": {"x": 1, "y": 1}}, {"terrain": "MUD"}),
        ("delayTurn", {"ref": "ian"}, {"order": [{"ref": "ian", "initiative": 1, "sequence": 1}]}),
    ],
    ids=lambda part: part if isinstance(part, str) else next(iter(part)),
)
def test_a_step_may_not_contradict_the_fight(name, fields, own):
    assert error_of(act, fight_of(), {name: fields | own})["pointers"] == [
        f"/steps/0/{name}/{next(iter(own))}"
    ]


# Dice

BURNING = fight_of(IAN, person("scab", "khans", 6, 0, "asleep", "burning"), WIRE)


def test_the_steps_have_the_seeds_of_a_batch_whatever_the_fight_rolls_between_them():
    steps = [{"attack": SHOT}, end("ian"), {"attack": {"attacker": "wire", "target": "ian"}}]
    played = act(BURNING, *steps)
    batch = call("batch", {"characters": BURNING["characters"], "steps": steps, "seed": "vault-13"})
    assert played["steps"][1]["upkeep"]["rolls"]
    assert played["steps"][2]["attack"]["rolls"] == batch["steps"][2]["attack"]["rolls"]
    assert played["nextSeed"] == batch["nextSeed"]


def test_supplied_dice_are_used_in_order_by_steps_and_upkeep_alike():
    fight = BURNING | {"characters": [person("ian", "party", 0, 0, "burning"), *BURNING["characters"][1:]]}
    result = act(fight, end("ian"), dice=dice("burning-damage", 2, 5, 6))
    assert [(roll["subject"], roll["face"]) for roll in result["rolls"]] == [("ian", 2), ("scab", 5)]
    assert result["unusedDice"] == dice("burning-damage", 6)


def test_each_die_of_the_upkeep_is_asked_for():
    fight = joined_by(BURNING, KATJA)
    error = error_of(act, fight, end("ian"), askFor=["all"])
    assert (error["needs"]["purpose"], error["needs"]["subject"], error["seed"]) == (
        "initiative",
        "katja",
        "vault-13",
    )
    error = error_of(act, fight, end("ian"), askFor=["all"], dice=dice("initiative", 1), skipRefused=True)
    assert (error["needs"]["purpose"], error["needs"]["subject"], error["seed"]) == (
        "burning-damage",
        "scab",
        "vault-13",
    )
    assert error["step"] == 0
    given = dice("initiative", 1) + dice("burning-damage", 3)
    assert sheet(after(fight, end("ian"), askFor=["all"], dice=given), "scab")["hitPoints"] == 32


def test_a_wrong_face_in_the_upkeep_is_pointed_at_where_it_was_sent():
    given = dice("initiative", 1) + dice("burning-damage", 7)
    assert error_of(act, joined_by(BURNING, KATJA), end("ian"), dice=given)["pointers"] == ["/dice/1/faces/0"]


# Errors and limits


def test_a_skipped_step_changes_nothing():
    steps = [end("scab"), {"check": {"character": "scab", "skill": "REPAIR"}}, {"attack": SHOT}]
    skipping, plain = act(fight_of(), *steps, skipRefused=True), act(fight_of(), steps[-1])
    assert [step["refusal"]["code"] for step in skipping["steps"][:2]] == ["NOT_YOUR_TURN"] * 2
    assert skipping | {"steps": skipping["steps"][2:]} == plain


@pytest.mark.parametrize(
    ("fight", "steps", "pointer"),
    [
        (fight_of(), [end("ian"), end("skab")], "/steps/1/endTurn/character"),
        (fight_of(), [{"attack": SHOT | {"target": "ian"}}], "/steps/0/attack/target"),
        (fight_of(), [{"astateCheck": {"skill": 50}}], "/steps/0/astateCheck"),
        (fight_of(), [{"applyDamage": {"damage": "3"}}], "/steps/0/applyDamage/character"),
        (fight_of(), [{"setCondition": {"kind": "stunned"}}], "/steps/0/setCondition/character"),
        (fight_of(), [{"check": {"skill": "SNEAK"}}], "/steps/0/check/character"),
        (fight_of(), [{"setCondition": BOUGHT | {"source": "iam"}}], "/steps/0/setCondition/source"),
        (joined_by(fight_of(IAN), IAN), [], "/fight/characters/1/ref"),
        (fight_of(IAN, IAN), [], "/fight/order/1/ref"),
        (fight_of(IAN, person("party", None, 3)), [], "/fight/characters/1/team"),
        (
            fight_of(IAN | {"weapon": {"catalogId": "desert-eagle", "ammunition": "10mm-ap"}}, SCAB),
            [{"attack": SHOT}],
            "/fight/characters/0/weapon",
        ),
        ({"characters": []}, [], "/fight/characters"),
    ],
)
def test_an_error_points_into_the_request(fight, steps, pointer):
    assert error_of(act, fight, *steps)["pointers"][0].startswith(pointer)


@pytest.mark.parametrize(
    ("name", "data", "limit"),
    [
        ("startFight", {"characters": [{}] * 101}, "combatants"),
        ("startFight", {"characters": [IAN], "map": {"walls": wall(1)["walls"] * 2001}}, "walls"),
        ("startFight", {"characters": [IAN], "map": wall(1001)}, "map-size"),
        ("startFight", {"characters": [IAN, person("far", None, 0, -1001)]}, "map-size"),
        ("act", {"fight": fight_of(), "steps": [end("ian")] * 1001}, "batch-steps"),
        ("autoPlay", {"fight": fight_of(), "turns": 10_001}, "turns"),
    ],
)
def test_past_a_limit_the_refusal_names_it(name, data, limit):
    error = error_of(call, name, data)
    assert (error["status"], error["limit"]) == (422, limit)


def test_the_walls_are_paid_for_once_and_not_at_each_step():
    walls = [{"from": {"x": x, "y": y}, "to": {"x": x + 1, "y": y}} for x in range(40) for y in range(10, 60)]

    def work(steps):
        budget = Budget()
        call(
            "act", {"fight": fight_of(map={"walls": walls}), "steps": [{"lineOfFire": SHOT}] * steps}, budget
        )
        return Limits().work - budget.work_left

    assert work(11) - work(1) < 10 * 1_000 < work(0)


# Snapshots and transports


def test_a_fight_is_played_over_graphql_by_its_snapshots_alone():
    def ask(name, data):
        kind = name[0].upper() + name[1:]
        query = f"mutation ($input: {kind}Input!) {{ {name}(input: $input) {{ fight {{ snapshot turn }} }} }}"
        return orjson.loads(Api().graphql(query, {"input": data}).body)["data"][name]["fight"]

    setup = {"characters": [IAN, SCAB], "map": wall(3, "HALF_COVER"), "seed": "s"}
    begun, by_rest = ask("startFight", setup), call("startFight", setup)["fight"]
    assert orjson.loads(begun["snapshot"]) == by_rest
    step = {"snapshot": orjson.dumps(end(begun["turn"])).decode()}
    played = ask("act", {"fight": begun, "steps": [step], "seed": "vault-13"})
    assert orjson.loads(played["snapshot"]) == after(by_rest, end(by_rest["turn"]))


def test_a_field_beside_a_snapshot_replaces_its_own():
    stored = orjson.dumps(after(fight_of(IAN, SCAB))).decode()
    assert told(act({"snapshot": stored, "characters": [SCAB, KATJA]}), "left-the-fight") == ["ian"]


def test_both_transports_tell_the_upkeep_alike():
    data = {"fight": joined_by(BURNING, KATJA), "steps": [end("ian")], "seed": "vault-13"}
    reply = orjson.loads(Api().graphql(full_document("act"), {"input": data}).body)
    assert without_nulls(reply["data"]["act"]) == without_nulls(call("act", data))
