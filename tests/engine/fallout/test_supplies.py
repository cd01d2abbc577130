"""Loot, reloading and typed names: whom each correction refuses, and a party's time on the road."""

import pytest

from wasteland_engine import Corrected, InvalidInput, LimitExceeded
from wasteland_engine.core.limits import Budget, Limits
from wasteland_engine.fallout.content import BASE_GAME
from wasteland_engine.fallout.gear.types import Weapon
from wasteland_engine.fallout.gear.weapons import resolve_weapon
from wasteland_engine.fallout.tables.weapons import WeaponKind
from wasteland_schema import call

PISTOL = {"kind": "PISTOL", "magazine": 6, "loaded": 0}
WIDE_JET = "\uff2a\uff45\uff54"
PARTY = [
    {"ref": "hurt", "level": 9, "hitPoints": 30},
    {"ref": "stung", "level": 20, "poison": {"points": 5}},
    {"ref": "numb", "level": 9, "poison": {"kind": "NEUROTOXIN", "points": 9}},
    {
        "ref": "hooked",
        "attributes": {"endurance": 10},
        "addictions": [{"chem": "buffout"}, {"chem": "psycho"}],
    },
    {"ref": "glowing", "level": 9, "radiation": {"points": 10}},
    {"ref": "lucky", "perks": [{"perk": "fortune-searcher"}]},
]


def grenades(quantity):
    return {"weapons": [{"catalogId": "frag-grenade", "quantity": quantity}], "seed": "s"}


def using(name, inventory=None):
    return {"character": {"inventory": inventory}, "name": name, "seed": "s"}


def chooser(perk, choice):
    return {
        "level": 12,
        "perks": [{"perk": perk, "choice": choice}],
        "weapon": {"kind": "MELEE", "name": "Saber"},
    }


def fencing(choice):
    return {"attacker": chooser("favorite-weapon", choice), "target": {}}


def hunting(choice):
    beast = {"race": "ANIMAL", "name": "Gray Wolf"}
    return {"attacker": chooser("animal-friend", choice), "target": beast}


def dosing(choice):
    return {"character": chooser("flower-child", choice), "chem": "jet", "seed": "s"}


def mastering(choice):
    perks = [{"perk": "favorite-weapon-expert", "choice": choice}]
    return {"character": chooser("favorite-weapon", "Saber"), "perks": perks}


# The correction, the operation, a request that it changes, and a near miss that it does not.
CORRECTED = [
    ("loot-count", "loot", grenades(3), grenades(1)),
    ("loot-count", "loot", grenades(0), grenades(None)),
    (
        "reloading-from-nothing",
        "reload",
        {"character": {"weapon": PISTOL, "inventory": []}},
        {"character": {"weapon": PISTOL}},
    ),
    ("item-names", "useItem", using(WIDE_JET), using("JET")),
    (
        "item-names",
        "useItem",
        using("Grey Key", [{"name": "Gray Key"}]),
        using("grey key", [{"name": "Gray Key", "uses": 2}, {"name": "Grey Key", "uses": 2}]),
    ),
    ("choice-spelling", "attackOdds", fencing("sabre"), fencing("sa-ber")),
    ("choice-spelling", "rankAttacks", fencing("sabre"), fencing("spear")),
    (
        "choice-spelling",
        "characterSheet",
        {"character": chooser("favorite-weapon", "sabre")},
        {"character": chooser("favorite-weapon", "sabre-tooth")},
    ),
    ("choice-spelling", "attackOdds", hunting("grey wolf"), hunting("gray wolf")),
    ("choice-spelling", "takeChem", dosing(WIDE_JET), dosing("Jet")),
    ("choice-spelling", "levelUp", mastering("sabre"), mastering("saber")),
]


@pytest.mark.parametrize(("correction", "operation", "changed", "near_miss"), CORRECTED)
def test_a_pinned_request_is_refused_only_where_corrected(correction, operation, changed, near_miss):
    pin = {"rulesVersion": "1"}
    with pytest.raises(Corrected) as refusal:
        call(operation, changed | pin)
    assert refusal.value.correction == correction
    assert call(operation, near_miss | pin) == call(operation, near_miss) | pin


@pytest.mark.parametrize(
    ("operation", "request_with", "typed", "plain", "other", "field"),
    [
        ("attackOdds", fencing, "sabre", "Saber", "Spear", "hit"),
        ("attackOdds", hunting, "grey wolf", "gray wolf", "rat", "hit"),
        ("takeChem", dosing, WIDE_JET, "jet", "psycho", "events"),
    ],
)
def test_a_choice_works_as_typed(operation, request_with, typed, plain, other, field):
    as_typed, as_listed, unrelated = (
        call(operation, request_with(each))[field] for each in (typed, plain, other)
    )
    assert as_typed == as_listed != unrelated


def test_loot_says_how_many_grenades_there_are():
    assert "3 x Frag" in call("loot", grenades(3))["summary"]


@pytest.mark.parametrize(
    ("typed", "caliber"),
    [(".45", "45-cal"), ("12 Gauge", "12-gauge"), (".50 calibre", "50-cal"), ("Micro Fusion Cell", "mec")]
    + [(own, own) for own in (".40", "10.5mm", ".22", "nails")],
)
def test_a_caliber_is_the_catalogues_or_the_weapons_own(typed, caliber):
    weapon = Weapon(kind=WeaponKind.PISTOL, caliber=typed, damage="1d6")
    assert resolve_weapon(BASE_GAME, weapon).caliber == caliber


@pytest.mark.parametrize(
    ("weapon", "complaint"),
    [
        ({"caliber": "10mn"}, "caliber: .*did you mean '10mm'"),
        ({"caliber": "10mm-ap"}, "caliber: .*send it as `ammunition`"),
        ({"caliber": " "}, "caliber: unknown"),
        ({"caliber": "nails", "catalogId": "10mm-smg"}, "caliber: unknown"),
        ({"caliber": "nails", "damage": "1d6", "ammunition": "10mm"}, "ammunition: .*takes 'nails'"),
    ],
)
def test_a_caliber_that_cannot_be_meant_is_an_error(weapon, complaint):
    with pytest.raises(InvalidInput, match=complaint):
        call("reload", {"character": {"weapon": PISTOL | weapon}})


@pytest.mark.parametrize(
    ("kilometers", "told", "whole", "rounds"),
    [(2.5, "2.5 km in 30 minutes", 2, 180), (60.25, "60.25 km in 1 day and 3 minutes", 60, 8_658)],
)
def test_a_journey_may_end_part_way_through_a_kilometer(kilometers, told, whole, rounds):
    result = call("travel", {"characters": [{}], "kilometers": kilometers})
    assert result["summary"] == f"The party covers {told}."
    assert (result["kilometers"], result["roundsPassed"]) == (whole, rounds)


def test_a_journey_is_in_days_or_kilometers():
    """One day is the default, which a client that sends every field cannot leave out."""
    assert call("travel", {"characters": [{}], "days": 1, "kilometers": 25})["kilometers"] == 25
    with pytest.raises(InvalidInput, match="/kilometers"):
        call("travel", {"characters": [{}], "days": 2, "kilometers": 25})


@pytest.mark.parametrize(
    ("operation", "fields", "answer"),
    [
        ("travel", {"days": 30, "encounters": True}, {"kilometers": 1_800}),
        ("travel", {"kilometers": 25, "encounters": True}, {"roundsPassed": 1_800}),
        ("restParty", {}, {"roundsPassed": 2_880}),
        ("restParty", {"days": 7}, {"roundsPassed": 60_480}),
    ],
)
def test_a_real_partys_time_fits_in_a_request_with_room_to_spare(operation, fields, answer):
    budget = Budget()
    result = call(operation, {"characters": PARTY, "radiationZone": "LOW", "seed": "s"} | fields, budget)
    assert answer.items() <= result.items()
    assert budget.work_left > budget.limits.work * 0.9


def test_one_who_rests_with_a_party_fares_as_one_who_rests_alone():
    rest = {"days": 7, "radiationZone": "MEDIUM", "seed": "s"}
    for member in PARTY:
        alone = call("rest", rest | {"character": member})
        together = call("restParty", rest | {"characters": [member, {"race": "AI_ROBOT"}]})
        assert together["characters"][0] == alone["character"]


def test_quiet_days_on_the_road_are_paid_for():
    with pytest.raises(LimitExceeded, match="work"):
        call("travel", {"characters": [{}] * 10, "days": 366}, Budget(Limits(work=50_000)))


def test_a_step_of_travel_may_give_kilometers_alone():
    step = {"travel": {"characters": ["a"], "kilometers": 600}}
    assert call("batch", {"characters": [{"ref": "a"}], "steps": [step]})["steps"][0]["travel"]["days"] == 10
