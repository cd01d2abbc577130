"""The odds against every fall of the real operations' dice, and against icepool where that is too many."""

from collections import Counter
from fractions import Fraction
from itertools import product

import pytest
from icepool import Die, d

from wasteland_engine import fallout
from wasteland_engine.core.envelope import SuppliedDice
from wasteland_engine.core.errors import DiceNeeded, LimitExceeded
from wasteland_engine.core.limits import Budget
from wasteland_engine.core.model import evolve
from wasteland_engine.fallout.combat.types import AttackInput, BurstInput, ThrowInput
from wasteland_engine.fallout.content import BASE_GAME
from wasteland_engine.fallout.odds import chances
from wasteland_schema import call
from wasteland_schema.running import request_from

# Every die that can bear on hit points. The rest (durations, knockback, knockdown) are left to the seed.
DECIDING = [
    *("hit", "damage", "critical", "fumble", "fumble-damage", "stray", "stray-damage", "blast-damage"),
    *("scatter", "scatter-distance", "scatter-victim", "catch", "gas-check"),
]
INPUTS = {"attack": AttackInput, "burst": BurstInput, "throw": ThrowInput}
RINGS = [{"radius": 1, "percent": 50}, {"radius": 2, "damage": "1d3+1"}]


def fighter(skill, value, weapon, **more):
    weapon = {"damage": "1d2", "damageBonus": 4, **weapon}
    stats = {"criticalChance": 2, "fumbleChance": 1, "maxActionPoints": 12}
    return {"skills": [{"skill": skill, "value": value}], "weapon": weapon, "stats": stats, **more}


def gunner(value, perks=(), **weapon):
    weapon = {"kind": "SMG", "fumbleExplosion": "1d3+4", **weapon}
    return fighter("SMALL_GUNS", value, weapon, perks=[{"perk": perk} for perk in perks])


def thrower(value, **weapon):
    return fighter("THROWING", value, {"kind": "THROWN", "damageType": "EXPLOSIVE", **weapon})


def victim(hit_points=5, **more):
    armor = {"thresholds": {"normal": 3, "explosive": 2, "laser": 1}}
    return {"hitPoints": hit_points, "stats": {"armorClass": 0}, "armor": armor, **more}


def at(x, y):
    return {"position": {"x": x, "y": y}, "stats": {"armorClass": 0}}


def wall(x, y, end_x, end_y, kind):
    return {"from": {"x": x, "y": y}, "to": {"x": end_x, "y": end_y}, "kind": kind}


CATCHER = victim(skills=[{"skill": "THROWING", "value": 101}])
SCENES = {
    "shot": ("attack", {"attacker": gunner(60), "target": victim(), "distance": 2}),
    **{
        f"aimed-{aim.lower()}": ("attack", {"attacker": gunner(80), "target": victim(7), "aim": aim})
        for aim in ("LEGS", "GROIN", "ARMS", "HEAD")
    },
    "better-criticals": ("attack", {"attacker": gunner(40, ["better-criticals"]), "target": victim(30)}),
    "subtracted-dice": ("attack", {"attacker": gunner(60, damage="1d3-1d4-2"), "target": {"hitPoints": 1}}),
    "pulse": ("attack", {"attacker": gunner(60, damageType="PULSE", damage="1d4"), "target": victim(2)}),
    "robot": (
        "attack",
        {"attacker": gunner(60, damageType="EMP"), "target": {"race": "AI_ROBOT", "hitPoints": 1}},
    ),
    "dying-target": ("attack", {"attacker": gunner(60), "target": victim(-2)}),
    "punch": ("attack", {"attacker": {}, "target": victim(1), "modifier": 30}),
    "volley": ("burst", {"attacker": gunner(60, burst={"rounds": 2, "volley": True}), "target": victim()}),
    "small-burst": ("burst", {"attacker": gunner(60, burst={"rounds": 3}), "target": victim()}),
    "small-burst-strays": (
        "burst",
        {
            "attacker": gunner(98, burst={"rounds": 2}),
            "target": victim(3),
            "distance": 4,
            "bystanders": [at(4, 1)],
        },
    ),
    "large-burst-strays": (
        "burst",
        {
            "attacker": gunner(90, burst={"rounds": 10}, loaded=2),
            "target": victim(3),
            "distance": 4,
            "bystanders": [at(6, 0)],
        },
    ),
    "intercepted": (
        "burst",
        {
            "attacker": gunner(98, burst={"rounds": 2}),
            "target": victim(2),
            "distance": 2,
            "bystanders": [at(1, 0)],
        },
    ),
    "blocked": (
        "burst",
        {
            "attacker": gunner(98, burst={"rounds": 2}),
            "target": victim(2),
            "distance": 2,
            "cover": {"full": 1},
            "bystanders": [at(2, 1)],
        },
    ),
    "rockets": (
        "burst",
        {
            "attacker": gunner(95, burst={"rounds": 2}, blast=RINGS, thresholdPerRound=True),
            "target": victim(3),
            "distance": 3,
        },
    ),
    "grenade": ("throw", {"attacker": thrower(94, blast=RINGS), "target": victim(3), "distance": 2}),
    "grenade-in-a-crowd": (
        "throw",
        {
            "attacker": thrower(97, blast=RINGS),
            "target": victim(1),
            "distance": 4,
            "bystanders": [at(1, 0.75), at(2, -1), at(3, 1)],
        },
    ),
    "knife": (
        "throw",
        {"attacker": thrower(70), "target": victim(3), "distance": 3, "bystanders": [at(1, 1)]},
    ),
    "strays-among-walls": (
        "burst",
        {
            "attacker": gunner(98, burst={"rounds": 2}) | {"position": {}},
            "target": victim(3) | at(3, 0),
            "bystanders": [at(1, 0), at(2, 1), at(2, -1)],
            "map": {"walls": [wall(2, -0.25, 2, 0.25, "FULL_COVER"), wall(0, 0.5, 3, 0.5, "SOLID")]},
        },
    ),
    "grenade-among-walls": (
        "throw",
        {
            "attacker": thrower(104, blast=RINGS) | {"position": {}},
            "target": victim(3) | at(3, 0),
            "map": {
                "walls": [
                    wall(1, -1, 1, 1, "HALF_COVER"),
                    wall(4, -9, 4, 9, "SOLID"),
                    wall(2.9, 0.5, 4, 0.5, "SOLID"),
                ]
            },
        },
    ),
    # A check is a d100 on top of the attack's, so these two fumble on most faces to keep the walk short.
    "caught": (
        "throw",
        {
            "attacker": thrower(4, blast=RINGS, damage="2", fumbleBonus=94, fumbleShift=10),
            "target": CATCHER,
            "catcher": "target",
        },
    ),
    "gas": (
        "attack",
        {
            "attacker": gunner(3, gas={}, damage="7", blast=[{"radius": 0}], fumbleBonus=95, fumbleShift=-10),
            "target": victim(race="SUPER_MUTANT"),
            "distance": 6,
        },
    ),
}


def every_result(operation, request, chance=Fraction(1)):
    """Each result of an operation and its chance, found by supplying every face of every die it asks for."""
    try:
        yield operation(request), chance
    except DiceNeeded as refusal:
        needs = refusal.needs
        for faces in product(range(1, needs.sides + 1), repeat=needs.count):
            dice = (*request.dice, SuppliedDice(purpose=needs.purpose, faces=faces))
            yield from every_result(operation, evolve(request, dice=dice), chance / needs.sides**needs.count)


def exact(probability):
    return Fraction(probability["fraction"])


def distribution(odds):
    return {each["amount"]: exact(each["probability"]) for each in odds["damage"]}


def of_die(die):
    return {amount: die.probability(amount) for amount in die.outcomes()}


@pytest.mark.parametrize(("name", "scene"), SCENES.values(), ids=SCENES)
def test_the_odds_are_those_of_the_real_operation(name, scene):
    request = request_from(INPUTS[name], {**scene, "seed": "any", "askFor": DECIDING}, Budget())
    outcomes, damage, kill = Counter(), Counter(), 0
    for result, chance in every_result(getattr(fallout, name), request):
        intercepted = getattr(result, "intercepted_by", None)
        target = result.target
        outcomes["MISS" if intercepted and "HIT" in result.outcome else result.outcome] += chance
        damage[request.target.hit_points - target.hit_points if intercepted else result.damage] += chance
        if target.hit_points < 0 or {"dead", "mortally-wounded"} & {each.kind for each in target.conditions}:
            kill += chance

    odds = call(f"{name}Odds", scene)
    assert distribution(odds) == damage
    assert sum(distribution(odds).values()) == 1
    assert exact(odds["kill"]) == kill
    assert exact(odds["hit"]) == outcomes["HIT"] + outcomes["CRITICAL_HIT"]
    assert exact(odds["criticalHit"]) == outcomes["CRITICAL_HIT"]
    assert exact(odds["criticalMiss"]) == outcomes["CRITICAL_MISS"]
    assert odds["meanDamage"] == float(sum(amount * chance for amount, chance in damage.items()))


def through(die, threshold):
    return die.map(lambda damage: max(damage - threshold, 0))


@pytest.mark.parametrize("strays", [False, True])
def test_a_minigun_burst_agrees_with_icepool(strays):
    # 30 rounds of 1d4, +2 for Big Guns 50, against AC 5 + 20 and DT 8.
    def landed(face):
        rounds = -(-30 * min(face + 25, 100) // 100)
        extra = (30 - rounds) @ Die([1] + [0] * 11) if strays else 0
        return (Die([rounds]) + extra) @ d(4) + 2

    def damage(face):
        if face <= 5:
            return 0
        raw = landed(face)
        hit = through(raw, 8)
        return Die([hit] * 6 + [hit * 3 // 2, raw, hit * 2, raw * 3]) if face > 95 else hit

    odds = call(
        "burstOdds",
        {
            "attacker": {
                "attributes": {"strength": 7},
                "skills": [{"skill": "BIG_GUNS", "value": 50}],
                "weapon": {"catalogId": "avenger-minigun"},
            },
            "target": {"armor": {"catalogId": "leather-armor"}},
            "distance": 8,
            "bystanders": [at(9, 2)] if strays else [],
        },
    )
    assert distribution(odds) == of_die(d(100).map(damage))


def test_a_rocket_volley_agrees_with_icepool():
    # Four rockets of 6d12, each against DT 40, or at half 1 m away. Big Guns 49 - AC 5 + 26 hits from 31.
    direct, near = 4 @ through(6 @ d(12), 40), 4 @ through(6 @ d(12) // 2, 40)
    scatter = Die([0, 0, *[near] * 4, *[Die([near, 0, 0, 0])] * 4])
    attacker = {
        "attributes": {"strength": 9},
        "stats": {"criticalChance": 0, "fumbleChance": 0},
        "skills": [{"skill": "BIG_GUNS", "value": 49}],
        "weapon": {"catalogId": "ss-4-quad-rocket-launcher", "fumbleBonus": 0},
    }
    target = {"armor": {"thresholds": {"explosive": 40}}}
    odds = call("burstOdds", {"attacker": attacker, "target": target, "distance": 10, "modifier": 26})
    assert distribution(odds) == of_die(Die([scatter, direct], times=[30, 70]))


def test_every_catalogue_attack_has_odds_that_add_up_to_one():
    for catalog_id, row in BASE_GAME.weapons.items():
        attacker = {"attributes": {"strength": 10}, "weapon": {"catalogId": catalog_id, "setUp": True}}
        name = "burstOdds" if row.burst else "throwOdds" if row.kind == "THROWN" else "attackOdds"
        odds = call(name, {"attacker": attacker, "target": {}, "modifier": 40, "bystanders": [at(2, 1)]})
        assert sum(distribution(odds).values()) == 1, catalog_id


@pytest.mark.parametrize(
    "weapon",
    [
        {"damage": "50d1000"},
        {"damage": "100d1000", "burst": {"rounds": 200}},
        {"damage": "20d20", "burst": {"rounds": 200, "volley": True}, "thresholdPerRound": True},
    ],
)
def test_work_past_the_budget_is_refused_before_it_starts(weapon, monkeypatch):
    monkeypatch.setattr(chances, "histograms_of", lambda steps: pytest.fail("the work began"))
    with pytest.raises(LimitExceeded, match="work"):
        call(
            "burstOdds" if "burst" in weapon else "attackOdds",
            {"attacker": gunner(60, **weapon), "target": {}},
        )


def test_the_summary_reads_well_with_one_action_point_left():
    summary = call("attackOdds", {"attacker": {"actionPoints": 1}, "target": {}})["summary"]
    assert summary.endswith(" AP, with only 1 left.")
