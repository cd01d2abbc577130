"""`fightOptions`. Its figures are worked out by hand in the corpus's `fallout-options.jsonl`."""

from random import Random

import pytest

from tests.support.fighters import fighter
from tests.support.fights import (
    GUN,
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
    person,
    without,
)
from wasteland_engine.core.limits import Budget
from wasteland_schema import call
from wasteland_schema.encoding import to_reply
from wasteland_schema.running import run

SMG = {"catalogId": "10mm-smg", "loaded": 30}
GRENADE = {"catalogId": "frag-grenade", "quantity": 2}
WALL = {"from": {"x": 3.5, "y": -1.5}, "to": {"x": 3.5, "y": 1.5}}
STIMPAK = [{"catalogId": "stimpak"}]


def ask(fight):
    return call("fightOptions", {"fight": fight})


def options(fight, kind=None):
    return [each for each in ask(fight)["options"] if kind in (None, each["kind"])]


def operations(option):
    return [name for step in option["steps"] for name in step]


def spent(result):
    return sum(event["amount"] for event in result["events"] if event["kind"] == "action-points-spent")


def test_a_charge_is_offered_with_its_attack():
    fight = fight_of(IAN | {"weapon": {"catalogId": "knife"}, "perks": [{"perk": "charge"}]}, SCAB, WIRE)
    charges = {each["label"]: each for each in options(fight, "ATTACK")}
    option = charges["Charge 5 m and attack Scab: Knife"]
    assert option["actionPointCost"] == spent(act(fight, *option["steps"])) == 3 + 3
    assert {each["target"] for each in charges.values()} == {"scab", "wire"}


def random_fight(seed):
    random = Random(seed)
    cast = [
        fighter(random, f"{team}-{n}", team, x) for team, x in (("party", 0), ("khans", 6)) for n in (1, 2)
    ]
    cover = {"from": {"x": 2.5, "y": 2}, "to": {"x": 2.5, "y": 6}, "kind": "HALF_COVER"}
    return call("startFight", {"characters": cast, "map": {"walls": [WALL, cover]}, "seed": str(seed)})[
        "fight"
    ]


def odds_operation(fight, option):
    """What `attackOdds` or its kin says, once any earlier step has been taken."""
    fight = after(fight, *option["steps"][:-1])
    ((name, step),) = option["steps"][-1].items()
    sheets = {each["ref"]: each for each in fight["characters"]}
    cast = {role: sheets.pop(step[role]) for role in ("attacker", "target")}
    how = {
        field: step[field] for field in ("aim", "technique", "naturalAttack", "bothHands") if field in step
    }
    return call(f"{name}Odds", cast | how | {"bystanders": list(sheets.values()), "map": fight["map"]})


@pytest.mark.parametrize("seed", range(6))
def test_every_option_can_be_played_whole_for_its_action_points(seed):
    fight = random_fight(seed)
    for option in options(fight):
        assert option["step"] == option["steps"][0]
        assert spent(act(fight, *option["steps"])) == option["actionPointCost"], option["label"]


@pytest.mark.parametrize("seed", range(6))
def test_the_first_option_is_what_the_tactics_do(seed):
    fight = random_fight(seed)
    for _ in range(3):
        best, *rest = options(fight)
        played = call("autoPlay", {"fight": fight, "turns": 1, "seed": "s"})["steps"]
        assert best["steps"] == [each["step"] for each in played[: len(best["steps"])]]
        assert best["reason"] == played[0]["reason"]
        assert not any("reason" in each or each["steps"] == best["steps"] for each in rest)
        fight = after(fight, *best["steps"])
        if fight["over"]:
            break


def test_the_odds_are_those_of_the_odds_operations():
    skills = [{"skill": skill, "value": 90} for skill in ("SMALL_GUNS", "THROWING")]
    ian = IAN | {"weapon": SMG, "backpackWeapon": GRENADE, "skills": skills, "attributes": {"agility": 10}}
    leader = KATJA | {"perks": [{"perk": "leader"}]}
    fight = fight_of(ian, SCAB, leader, WIRE, map={"walls": [WALL]})
    attacks = options(fight, "ATTACK")
    ways = {tuple(operations(each)) for each in attacks}
    assert {("attack",), ("burst",), ("swapWeapon", "throw"), ("move", "burst")} <= ways
    for option in attacks:
        exact = odds_operation(fight, option)
        assert option["odds"] == {field: exact[field] for field in ("hit", "kill", "meanDamage")}


def test_those_at_risk_are_those_whom_real_dice_strike():
    steady = {"stats": {"fumbleChance": 0}, "skills": [{"skill": "THROWING", "value": 40}]}
    ian = IAN | steady | {"weapon": SMG, "offhandWeapon": GRENADE}
    fight = fight_of(ian, SCAB, person("katja", "party", 6, 2), person("far", "party", -9))
    risky = [each for each in options(fight, "ATTACK") if each["risk"]["characters"] and "to" not in each]
    assert [each["risk"]["characters"] for each in risky] in (
        [["katja"], ["ian", "katja"]],
        [["ian", "katja"], ["katja"]],
    )
    for option in risky:
        results = [act(fight, *option["steps"], seed=str(seed)) for seed in range(60)]
        struck = [
            {each["subject"] for each in result["events"] if each["kind"] == "damaged"} for result in results
        ]
        assert set().union(*struck) - {"scab"} == set(option["risk"]["characters"])
        share = sum(bool(each - {"scab"}) for each in struck) / len(struck)
        assert share == pytest.approx(option["risk"]["chance"]["value"], abs=0.15)


@pytest.mark.parametrize(
    ("changes", "label", "steps"),
    [
        ({"weapon": SMG | {"loaded": 20}}, "Reload the 10mm SMG", ["reload"]),
        ({"weapon": SMG | {"jammed": True}}, "Clear the jam in the 10mm SMG", ["clearJam"]),
        ({"weapon": SMG | {"dropped": True}}, "Pick up the 10mm SMG", ["pickUp"]),
        ({"weapon": SMG}, "Drop the 10mm SMG", ["dropWeapon"]),
        ({"backpackWeapon": SMG}, "Switch to the 10mm SMG", ["swapWeapon"]),
        ({"weapon": GUN | {"name": "gun", "setUpRounds": 1}}, "Set up the gun", ["setUpWeapon"]),
        (
            {"weapon": {"catalogId": "whip"}, "position": {"x": 3, "y": 0}},
            "Attack Scab: Whip, trip",
            ["attack"],
        ),
        ({"weapon": None, "position": {"x": -12, "y": 0}}, "Run towards Scab", ["move"]),
        ({}, "Crouch", ["changeStance"]),
        ({"stance": "PRONE"}, "Stand up", ["standUp"]),
        ({"conditions": [{"kind": "burning", "rounds": 3}]}, "Put out the fire", ["putOutFire"]),
        ({"perks": [{"perk": "defensive-mode"}]}, "Defend", ["defend"]),
        ({"hitPoints": 30, "inventory": STIMPAK}, "Take Stimpak", ["takeChem"]),
        ({"inventory": [{"catalogId": "psycho"}]}, "Take Psycho", ["takeChem"]),
        ({"hitPoints": 30}, "Give Ian first aid", ["heal"]),
        ({}, "Flee the fight", ["setCondition"]),
        ({}, "Wait until after Scab", ["delayTurn"]),
    ],
)
def test_what_is_offered(changes, label, steps):
    fight = fight_of(IAN | changes, SCAB)
    (option,) = [each for each in options(fight) if each["label"] == label]
    assert operations(option) == steps
    assert spent(act(fight, *option["steps"])) == option["actionPointCost"]


def test_cover_is_offered():
    low_wall = {"from": {"x": 0.5, "y": 1.5}, "to": {"x": 0.5, "y": 4}, "kind": "FULL_COVER"}
    marksman = SCAB | {"skills": [{"skill": "SMALL_GUNS", "value": 100}]}
    fight = fight_of(IAN, marksman, map={"walls": [low_wall]})
    assert "Take cover from Scab" in [each["label"] for each in options(fight, "MOVE")]


def test_nothing_pointless_is_offered():
    fight = fight_of(IAN | {"weapon": SMG, "inventory": STIMPAK}, SCAB, KATJA, rules={"stances": False})
    offered = options(fight)
    assert not {"reload", "takeChem", "heal", "changeStance"} & {operations(each)[0] for each in offered}
    assert {each["target"] for each in offered if each["kind"] == "ATTACK"} == {"scab"}


def test_one_in_glue_is_offered_nothing_to_follow_a_move():
    stuck = IAN | {"weapon": None, "conditions": [{"kind": "stuck", "amount": 1}]}
    fight = fight_of(stuck, person("scab", "khans", 2), person("katja", "party", 0, 2, hitPoints=-1))
    assert "Go to Katja" in [each["label"] for each in options(fight)]
    assert all(len(each["steps"]) == 1 for each in options(fight))


def test_each_square_is_a_move_that_act_accepts():
    runner = IAN | {"perks": [{"perk": "charge"}], "actionPoints": 3}
    mud = {"from": {"x": -3, "y": 1}, "to": {"x": 3, "y": 2}, "terrain": "MUD"}
    fight = fight_of(runner, person("scab", "khans", 2), map={"walls": [WALL], "ground": [mud]})
    squares = ask(fight)["squares"]
    assert {each["gait"] for each in squares} == {"WALK", "CHARGE"}
    for each in squares:
        step = {"character": "ian", "to": {"x": each["x"], "y": each["y"]}, "gait": each["gait"]}
        assert spent(act(fight, {"move": step})) == each["actionPointCost"]


def busy_fight(step):
    """Ian's second turn, with 8 of a task's 15 AP still to pay."""
    fight = fight_of(IAN, SCAB, person("katja", "party", 0, 1, hitPoints=5))
    return after(fight, step, end("ian"), end("scab"), end("katja"))


FIRST_AID = {"heal": {"healer": "ian", "patient": "katja", "modifier": 20}}


def test_a_task_is_carried_on_by_the_step_that_began_it():
    fight = busy_fight(FIRST_AID)
    (option,) = [each for each in options(fight) if operations(each) == ["heal"]]
    assert (option["kind"], option["target"], option["actionPointCost"]) == ("TASK", "katja", 7)
    assert (option["label"], option["step"]["heal"]["modifier"]) == ("Carry on with First Aid on Katja", 20)
    assert after(fight, option["step"])["characters"][0]["task"]["actionPointsPaid"] == 14


def test_a_task_that_cannot_go_on_is_not_offered():
    fight = busy_fight(FIRST_AID)
    ian, scab, katja = fight["characters"]
    assert not options(without(fight, "katja"), "TASK")
    assert not options(fight | {"characters": [ian, scab, katja | {"hitPoints": 35}]}, "TASK")
    other_work = ian | {"task": {"skill": "REPAIR", "actionPointsPaid": 7}}
    assert not options(fight | {"characters": [other_work, scab, katja]}, "TASK")


@pytest.mark.parametrize(
    "step",
    [
        "",
        "[]",
        "{}",
        '{"heal":{"modifier":"lots"}}',
        '{"endTurn":{"character":"ian"}}',
        '{"heal":{"healer":"scab"}}',
        '{"heal":{"healer":"ian","patient":"katja","tool":"lockpicks"}}',
    ],
)
def test_a_spoilt_task_is_named(step):
    fight = busy_fight(FIRST_AID) | {"unfinished": [{"ref": "ian", "step": step}]}
    error = error_of(ask, fight)
    assert (error["status"], error["pointers"]) == (422, ["/fight/unfinished/0/step"])


def test_the_turn_of_one_who_was_removed_has_passed_on():
    fight = without(fight_of(IAN, SCAB | {"actionPoints": 0}, KATJA), "ian")
    result = ask(fight)
    assert (result["turn"], result["rolls"]) == ("scab", [])
    assert spent(act(fight, *result["options"][0]["steps"])) > 0


def test_a_newcomer_can_be_attacked_but_not_waited_for():
    offered = options(joined_by(fight_of(IAN, SCAB), WIRE))
    assert {each["target"] for each in offered if each["kind"] == "ATTACK"} == {"scab", "wire"}
    assert [each["target"] for each in offered if each["kind"] == "DELAY"] == ["scab"]


@pytest.mark.parametrize(
    "fight",
    [
        {"characters": [IAN, SCAB]},
        joined_by(fight_of(IAN | {"hitPoints": -1}, SCAB, KATJA), WIRE),
        fight_of(person("ian", "party", 0, 0, "unconscious", {"kind": "burning", "rounds": 3}), SCAB, KATJA),
    ],
    ids=["no order", "a newcomer may be next", "the fallen burn"],
)
def test_it_says_when_the_turn_hangs_on_dice(fight):
    error = error_of(ask, fight)
    assert (error["code"], error["cause"]) == ("NOT_YOUR_TURN", "undecided")
    assert options(after(fight))


def test_odds_that_are_too_dear_are_left_null():
    hose = GUN | {"kind": "SMG", "damage": "20d100", "burst": {"rounds": 200}}
    attacks = options(fight_of(IAN | {"weapon": hose}, SCAB), "ATTACK")
    assert {(operations(each)[-1], each["odds"]["kill"] is None) for each in attacks} >= {
        ("burst", True),
        ("attack", False),
    }


def test_the_largest_fight_fits_the_budget():
    random = Random(1)
    ends = [{"x": random.randrange(-30, 30) + 0.5, "y": random.randrange(-30, 30)} for _ in range(2_000)]
    walls = [{"from": each, "to": each | {"y": each["y"] + 1}, "kind": "HALF_COVER"} for each in ends]
    ian = IAN | {"weapon": SMG, "offhandWeapon": {"catalogId": "throwing-knife"}, "backpackWeapon": SMG}
    horde = [fighter(random, f"raider-{n}", "khans", 4) for n in range(99)]
    fight = fight_of(ian | {"attributes": {"agility": 10}}, *horde, map={"walls": walls})
    fight["order"] = [entry | {"initiative": 200 - at} for at, entry in enumerate(fight["order"])]
    budget = Budget()
    result = run("fightOptions", {"fight": fight}, budget)
    to_reply(result, budget, 4_000_000)
    attacks = [each for each in result.options if each.odds]
    assert {each.target for each in attacks} == {each["ref"] for each in horde}
    assert all(each.odds.kill for each in attacks[:12])
    assert not any(each.odds.kill for each in attacks[24:])


def test_rest_serves_steps_that_it_takes_back(server):
    fight = fight_of(IAN | {"weapon": {"catalogId": "knife"}}, person("scab", "khans", 3))
    reply = server.http.post("/v1/fight-options", json={"fight": fight}).json()
    assert reply == ask(fight)
    best = reply["options"][0]
    played = server.http.post("/v1/act", json={"fight": fight, "steps": best["steps"], "seed": "s"}).json()
    assert [each["operation"] for each in played["steps"]] == ["move", "attack"]


def test_graphql_takes_a_step_back_as_its_snapshot(server):
    fight = fight_of(IAN | {"weapon": {"catalogId": "knife"}}, person("scab", "khans", 3))
    query = """query ($fight: FightInput!) {
      fightOptions(input: {fight: $fight}) { options { label steps { snapshot } } }
    }"""
    offered = server.graphql(query, fight=fight)["data"]["fightOptions"]["options"]
    assert [each["label"] for each in offered] == [each["label"] for each in options(fight)]
    mutation = "mutation ($input: ActInput!) { act(input: $input) { summary } }"
    played = server.graphql(
        mutation, input={"fight": fight, "steps": offered[0]["steps"], "seed": "vault-13"}
    )
    assert played["data"]["act"]["summary"] == act(fight, *options(fight)[0]["steps"])["summary"]
