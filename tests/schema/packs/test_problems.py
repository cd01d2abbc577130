"""A bad pack is told all that is wrong with it, and where."""

import pytest

from tests.support.homebrew import pack, play, problems_of, reference, rows_of
from wasteland_engine.core.errors import InvalidInput, LimitExceeded
from wasteland_engine.core.limits import DEFAULT_LIMITS, Budget, Limits
from wasteland_engine.core.model import Among, Notation
from wasteland_schema import call
from wasteland_schema.packs.tables import GROWING_TABLES
from wasteland_schema.shapes import Shape, fields_of, types_within

BITE = {"attack": "bite", "name": "Bite", "hitChance": 60, "actionPoints": 3, "damage": "1d4"}
HOUR = {"amount": "1", "unitRounds": 360}
LEAST = {
    "weapons": {"kind": "PISTOL"},
    "ammunition": {"caliber": "nail"},
    "armor": {"category": "LEATHER"},
    "traits": {"levels": [{"cost": 1}]},
}


def row(table, key="it", **cells):
    called = "state" if table == "conditions" else "name"
    return {GROWING_TABLES[table].key: key, called: "It", **LEAST.get(table, {}), **cells}


def test_every_cell_is_bounded():
    models = [
        each for each in types_within(t.row_type for t in GROWING_TABLES.values()) if Shape(each).is_model
    ]
    assert [
        f"{model.__name__}.{field.name}"
        for model in models
        for field in fields_of(model)
        for shape in filter(None, (field.shape, field.shape.item))
        if shape.base in (int, float, str, tuple)
        and not (shape.bounds(DEFAULT_LIMITS) or shape.marker(Among) or shape.marker(Notation))
    ] == []


@pytest.mark.parametrize("table", GROWING_TABLES)
def test_a_row_needs_little_more_than_a_key_and_a_name(table):
    assert len(rows_of(**{table: [row(table)]})[table]) == 1


FAULTS = [
    ("weapons", {"caliber": "rivet"}, "/caliber", "no ammunition has"),
    ("weapons", {"caliber": "10mm-ap"}, "/caliber", "one kind of round"),
    ("weapons", {"caliber": "mec"}, "/damage", "no damage of its own"),
    ("weapons", {"burstOnly": True}, "/burstOnly", "without `burst`"),
    ("weapons", {"burst": {"volley": True}}, "/burst/rounds", "number of `rounds`"),
    ("weapons", {"actionPoints": 3, "allActionPoints": True}, "/actionPoints", "beside `allActionPoints`"),
    ("weapons", {"knockdown": 0, "blade": True}, "/knockdown", "beside `blade`"),
    ("weapons", {"knockback": "1d6"}, "/knockback", "without `knockbackDc`"),
    ("weapons", {"naturalTo": ["DOG"]}, "/naturalTo", "`grip` NATURAL"),
    ("weapons", {"damage": "1d4-9"}, "/damage", "always below 0"),
    ("weapons", {"countsAs": "my:it"}, "/countsAs", "base game"),
    ("weapons", {"basedOn": "spaer"}, "/basedOn", "did you mean 'spear'"),
    ("ammunition", {"damageBonus": 2}, "/damageBonus", "without `damage`"),
    ("chems", {"healing": "1d4-2"}, "/healing", "can be -1"),
    ("chems", {"effects": {"actionPoints": 1}}, "/duration", "is required"),
    ("chems", {"afterEffects": {"actionPoints": -1}}, "/afterDuration", "is required"),
    ("chems", {"duration": HOUR, "afterDelay": HOUR, "afterEffects": {}}, "/afterDelay", "not both"),
    (
        "chems",
        {"afterEffects": {"percentOfHealingLost": 5}},
        "/afterEffects/percentOfHealingLost",
        "`healing`",
    ),
    ("items", {"skillBonus": 5}, "/skillBonus", "without `skill`"),
    ("items", {"healing": "1d6"}, "/healing", "FIRST_AID"),
    ("items", {"skill": "LOCKPICK"}, "/opens", "locks that it opens"),
    ("traps", {"blast": [{"radius": 2}]}, "/blast", "without `damage`"),
    ("traps", {"damage": "1", "blast": [{"radius": 2, "status": "GLUE"}]}, "/blast/0/status", "damage alone"),
    ("creatures", {"attacks": [BITE, BITE]}, "/attacks/1/attack", "twice"),
    ("creatures", {"attacks": [BITE | {"attack": "my:bite"}]}, "/attacks/0/attack", "no colon"),
    ("creatures", {"attributes": {"luck": 21}}, "/attributes/luck", "from 1 to 20"),
    ("creatures", {"weaponOptions": [{"catalogId": "jet"}]}, "/weaponOptions/0/catalogId", "no weapon"),
    (
        "creatures",
        {"weaponOptions": [{"catalogId": "ak-47", "ammunition": "bb"}]},
        "/weaponOptions/0/ammunition",
        "wrong calibre",
    ),
    ("creatures", {"traits": ["rich"]}, "/traits/0", "calls for a choice"),
    ("creatures", {"perks": ["tag"]}, "/perks/0", "calls for a choice"),
    ("creatures", {"perks": ["other:perk"]}, "/perks/0", "base game alone"),
    ("creatures", {"perks": ["my:nope"]}, "/perks/0", "unknown"),
    ("creatures", {"backgrounds": ["raider", "raider"]}, "/backgrounds/1", "twice"),
    ("creatures", {"numberAppearing": "20d6"}, "/numberAppearing", "at most 100"),
    ("perks", {"requirements": {"perk": "it"}}, "/requirements/perk", "in turn"),
    (
        "perks",
        {"requirements": {"races": ["DOG"], "barredRaces": ["DOG"]}},
        "/requirements/barredRaces",
        "DOG",
    ),
    (
        "perks",
        {"requirements": {"attributes": {"luck": 5}, "attributesBelow": {"luck": 5}}},
        "/requirements/attributesBelow/luck",
        "no score",
    ),
    ("perks", {"ranksPerChoice": True}, "/ranksPerChoice", "without `choice`"),
    ("traits", {"levels": []}, "/levels", "1 to 20"),
    ("traits", {"levels": [{"cost": 1}, {"cost": 1}]}, "/levels/1/cost", "twice"),
    ("traits", {"conflicts": ["it"]}, "/conflicts", "itself"),
    ("backgrounds", {"start": {"addicted": True}}, "/start/addicted", "CHEM"),
    ("backgrounds", {"start": {"perks": [{"perk": "favorite-weapon"}]}}, "/start/perks/0/choice", "needs"),
    ("backgrounds", {"choice": {"kind": "WEAPON"}}, "/choice/kind", "`mount`"),
    (
        "backgrounds",
        {"requirements": {"knows": ["STEAL"], "neverKnows": ["STEAL"]}},
        "/requirements/knows",
        "STEAL",
    ),
]


@pytest.mark.parametrize(("table", "cells", "pointer", "words"), FAULTS)
def test_a_fault_is_pointed_at(table, cells, pointer, words):
    ((at, message),) = problems_of(**{table: [row(table, **cells)]}).items()
    assert at == f"/{table}/0{pointer}"
    assert words in message


@pytest.mark.parametrize(
    ("table", "target", "cells", "field"),
    [
        ("perks", "attack-roll", {"amount": None}, "amount"),
        ("perks", "blindness", {}, "amount"),
        ("perks", "critical-row", {"mode": "PERCENT"}, "mode"),
        ("perks", "strength", {"mode": "AT_LEAST"}, "mode"),
        ("perks", "armor-class", {"when": ["dark"]}, "when/0"),
        ("perks", "max-hit-points", {"when": ["alone"]}, "when/0"),
        ("perks", "death-margin", {"when": ["alone"]}, "when/0"),
        ("perks", "attack-roll", {"when": ["chosen"]}, "when/0"),
        ("perks", "attack-roll", {"when": ["melee", "ranged"]}, "when"),
        ("perks", "sequence", {"weaponKinds": ["PISTOL"]}, "weaponKinds"),
        ("perks", "threshold", {"damageTypes": ["ACID"]}, "damageTypes"),
        ("perks", "sequence", {"percentOf": "weapon-bonus"}, "percentOf"),
        ("perks", "defense", {"percentOf": "condition-amount"}, "percentOf"),
        ("armor", "max-hit-points", {}, "target"),
        ("armor", "agility", {"chem": "jet"}, "chem"),
        ("conditions", "tag-bonus", {}, "target"),
        ("backgrounds", "defense", {"forAllies": True}, "forAllies"),
    ],
)
def test_an_effect_that_could_never_work_is_refused(table, target, cells, field):
    effects = [{"target": target, "amount": 1} | cells]
    assert list(problems_of(**{table: [row(table, effects=effects)]})) == [f"/{table}/0/effects/0/{field}"]


def test_every_problem_comes_at_once():
    effects = [{"target": "lck", "amount": 1}, {"target": "luck"}]
    problems = problems_of(
        weapons=[row("weapons", "gun", range=-1, caliber="rivet", burstOnly=True), row("weapons", "a b")],
        chems=[row("chems", "gun")],
        perks=[
            row("perks", "one", level=0, effects=effects),
            row("perks", "two", requirements={"perk": "three"}),
            row("perks", "three", requirements={"perk": "two"}),
        ],
        wepons=[],
    )
    assert problems.keys() == {
        *(
            "/wepons",
            "/weapons/0/range",
            "/weapons/0/caliber",
            "/weapons/0/burstOnly",
            "/weapons/1/catalogId",
        ),
        *("/chems/0/catalogId", "/perks/0/level", "/perks/0/effects/0/target", "/perks/0/effects/1/amount"),
        *("/perks/1/requirements/perk", "/perks/2/requirements/perk"),
    }


def test_one_slip_is_one_problem():
    problems = problems_of(
        weapons=[
            row("weapons", "own", caliber="rivet", damage="1e6"),
            row("weapons", "fed", caliber="nail"),
            {"catalogId": "heir", "basedOn": "own"},
        ],
        ammunition=[row("ammunition", damage="2e6", damageBonus=1)],
        creatures=[row("creatures", weaponOptions=[{"catalogId": "own"}])],
    )
    assert list(problems) == ["/weapons/0/damage", "/ammunition/0/damage"]


def test_suggestions_never_crowd_out_the_problems():
    problems = problems_of(weapons=[{"catalogId": f"gun-{n}", "basedOn": f"lost-{n}"} for n in range(900)])
    assert len(problems) == 900


def test_rows_that_start_from_each_other_are_refused():
    rows = [{"catalogId": "a", "basedOn": "b"}, {"catalogId": "b", "basedOn": "a"}]
    assert list(problems_of(items=rows).values()) == ["'a' starts from this row in turn"]


def test_a_row_cannot_start_from_another_packs():
    assert problems_of(items=[{"catalogId": "a", "basedOn": "theirs:rope"}]) == {
        "/items/0/basedOn": "is of another pack, and a pack stands on the base game alone"
    }


def test_a_trait_and_a_background_cannot_share_a_key():
    assert list(problems_of(traits=[row("traits")], backgrounds=[row("backgrounds")])) == [
        "/backgrounds/0/background"
    ]


def test_the_limit_of_natural_attacks():
    punches = [reference("weapons")["punch"] | {"catalogId": f"punch-{n}"} for n in range(21)]
    assert len(rows_of(weapons=punches[:20])["weapons"]) == 20
    assert list(problems_of(weapons=punches)) == ["/weapons/20/naturalTo"]


def busy(count):
    """A pack, and a character who has this many times fifty of its effects."""
    effects = [{"target": "sequence", "amount": 1}] * 50
    text = pack(perks=[row("perks", f"p{n}", effects=effects) for n in range(count)])
    return text, {"perks": [{"perk": f"my:p{n}"} for n in range(count)]}


def test_the_limit_of_effects_on_one_character():
    text, character = busy(40)
    assert play("characterSheet", text, character=character)["summary"]
    text, character = busy(41)
    with pytest.raises(InvalidInput, match="/character: has 2,050 effects from packs, and can have 2,000"):
        play("characterSheet", text, character=character)


def test_effects_are_paid_for():
    text, character = busy(40)
    request, limits = {"combatants": [character] * 60, "packs": [{"content": text}]}, Limits(work=300_000)
    assert call("initiative", request | {"combatants": [{}] * 60}, Budget(limits))["order"]
    with pytest.raises(LimitExceeded):
        call("initiative", request, Budget(limits))
