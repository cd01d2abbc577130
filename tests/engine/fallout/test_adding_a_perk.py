"""Adding a perk is one row. Each row here is made up, and laid over the base game in a pack of its own.

Everyone is an average human unless a probe says otherwise: 5 in each attribute, 35 hit points, 7 AP and AC 5.
"""

from dataclasses import fields
from functools import cache, reduce
from typing import NamedTuple

import pytest

from tests.support.content import answer, decoded
from wasteland_engine.core.errors import Refusal
from wasteland_engine.core.model import camel, evolve
from wasteland_engine.core.packs import shipped_packs
from wasteland_engine.fallout import (
    Armor,
    Attribute,
    Condition,
    HeldPerk,
    PerkPick,
    Skill,
    Stat,
    level_up,
    take_chem,
)
from wasteland_engine.fallout.content import BASE_GAME, Content
from wasteland_engine.fallout.tables.effects import CIRCUMSTANCES, SHEET_TARGETS, TARGETS, Effect, EffectMode

PISTOL = {"kind": "PISTOL", "name": "Pistol", "damage": "1d6", "damageBonus": 4}
KNIFE = {"kind": "MELEE", "damage": "1d6"}
SMG = {"kind": "SMG", "damage": "1d6", "burst": {"rounds": 3}}
GRENADE = {"catalogId": "frag-grenade"}
SKILLED = [{"skill": skill, "value": 100} for skill in ("SMALL_GUNS", "THROWING", "UNARMED", "MELEE_WEAPONS")]


class Scene(NamedTuple):
    """A request, and whose sheet in it gains the row."""

    operation: str
    request: dict
    holder: str


def scene(operation, holder="character", sheet=None, dice=None, **request):
    request[holder] = [sheet or {}] if holder == "characters" else sheet or {}
    if dice is not None:
        request |= {"seed": "made-up", "dice": [{"purpose": p, "faces": faces} for p, faces in dice.items()]}
    return Scene(operation, request, holder)


def attack(weapon=PISTOL, sheet=None, operation="attack", hit=50, **request):
    """With the pistol: 50 + 100 - 5 is a total of 145, for 3 + 4 damage and 4 AP."""
    attacker = {"skills": SKILLED, "weapon": weapon} | (sheet or {})
    dice = {"hit": [hit], "damage": [3], "critical": [1]}
    return scene(operation, "attacker", attacker, dice, **{"target": {}} | request)


def attacked(sheet=None, weapon=PISTOL):
    return attack(weapon, target=sheet or {})._replace(holder="target")


def check(sheet=None, **request):
    """The die shows 10. An average skill is 20."""
    return scene("check", "character", sheet, {"check": [10], "accident": [75]}, **request)


def sheet_of(**sheet):
    return scene("characterSheet", "character", sheet)


def dose(chem="jet"):
    """Three hours of it, and a roll of 20 on top of Jet's addiction rate of 80, which is just safe."""
    return scene("takeChem", dice={"chem-duration": [3], "addiction-check": [20]}, chem=chem)


def rest(zone="NONE"):
    return scene("rest", "character", {"hitPoints": 1, "race": "GHOUL"}, {}, radiationZone=zone)


def first_aid(race="HUMAN", **request):
    dice = {"heal-check": [90], "healing": [4, 4, 4]}
    return scene("heal", "healer", {}, dice, patient={"hitPoints": 1, "race": race}, **request)


class Probe(NamedTuple):
    """A figure of a result, by its path, without the effect and with it."""

    scene: Scene
    path: str
    before: object
    effect: dict
    after: object
    listed: int | None = None
    """The value of the modifier that cites the perk, where the figure is explained."""


def by(amount, **more):
    return {"amount": amount, **more}


CRIPPLED = {"conditions": [{"kind": "crippled-left-leg"}]}
IDLE = {"actionPoints": 7, "turn": {"startingActionPoints": 7}}
ENCOUNTER = {"encounter-time": [1, 2, 8], "encounter": [85], "encounter-check": [10]}
ONE_HAND = {"conditions": [{"kind": "crippled-main-arm"}]}
RIFLE = PISTOL | {"grip": "TWO_HANDED_PREFERRED"}
EMPTY = {"weapon": PISTOL | {"loaded": 0, "magazine": 6, "reloadActionPoints": 2}}
CRAVING = {"addictions": [{"chem": "jet", "roundsSinceDose": 25919, "checksPassed": 3}]}
SNEAKY = {"skills": [{"skill": "SNEAK", "tagged": True}]}
FUMBLE = scene("attack", "attacker", {"weapon": PISTOL}, {"hit": [1], "fumble": [1]}, target={})


def stimpak():
    return scene("takeChem", sheet={"hitPoints": 1}, dice={"chem-healing": [4]}, chem="stimpak")


TARGET_PROBES = {
    "attributes": Probe(check(attribute="LUCK", dc=15), "total", 15, by(2), 17),
    "skills": Probe(check(skill="SNEAK"), "total", 30, by(7), 37, 7),
    "tag-bonus": Probe(check(SNEAKY, skill="SNEAK"), "total", 50, by(7), 57, 7),
    "off-hand-penalty": Probe(attack(sheet=ONE_HAND), "total", 135, by(7), 142, 7),
    "off-hand-cost": Probe(attack(sheet=ONE_HAND), "actionPointCost", 5, by(2), 7, 2),
    "grip-penalty": Probe(attack(RIFLE, {"offhandWeapon": KNIFE}), "total", 125, by(7), 132, 7),
    "cannot-aim": Probe(attack(aim="LEGS"), "outcome", "HIT", {}, "WEAPON_UNUSABLE"),
    "blindness": Probe(attack(), "total", 145, {}, 95, -50),
    "one-armed": Probe(attack(RIFLE), "total", 145, {}, 125),
    "fumble-row": Probe(FUMBLE, "attacker.conditions.#", 0, by(1), 1, 1),
    "no-race-threshold": Probe(attacked({"race": "GHOUL"}), "damage", 5, {}, 7),
    "damage-taken": Probe(attacked(), "damage", 7, by(100), 14, 7),
    "revivals": Probe(scene("revive", sheet={"hitPoints": -20}), "revivalsLeft", None, by(3), 2),
    "meter-cost": Probe(scene("move", dice={}, distance=2), "actionPointCost", 2, by(2), 6, 4),
    "running-speed": Probe(
        scene("move", dice={}, distance=21, gait="RUN"), "actionPointCost", None, by(100), 7, -4
    ),
    "reload-cost": Probe(scene("reload", sheet=EMPTY), "actionPointCost", 2, by(1), 3, 1),
    "healing-received": Probe(stimpak(), "character.hitPoints", 15, by(7), 22, 7),
    "addiction-immunity": Probe(dose(), "rolls.#", 2, {}, 1),
    "withdrawal-checks": Probe(
        scene("endTurn", sheet=CRAVING, dice={"withdrawal-check": [15]}),
        "character.addictions.#",
        1,
        by(-1),
        0,
    ),
    "book-writing": Probe(scene("writeBook", sheet=SNEAKY, skill="SNEAK"), "points", None, by(10), 4, 4),
    "level-threshold": Probe(sheet_of(), "experienceToNext", 1000, by(7), 1007),
    "starting-perks": Probe(sheet_of(level=3), "perkSlots", 2, by(3), 4),
    "levels-per-perk": Probe(sheet_of(), "levelsPerPerk", 3, by(2), 5),
    "hit-chance": Probe(attack(), "total", 145, by(7), 152, 7),
    "attack-skill": Probe(attack(), "total", 145, by(7), 152, 7),
    "attack-roll": Probe(attack(), "total", 145, by(7), 152, 7),
    "aim-penalty": Probe(attack(aim="LEGS"), "total", 125, by(7), 132, 7),
    "light-penalty": Probe(attack(lighting="DIM"), "total", 125, by(7), 132, 7),
    "added-critical-chance": Probe(attack(hit=89), "outcome", "HIT", by(7), "CRITICAL_HIT", 7),
    "critical-row": Probe(attack(hit=99), "damage", 7, by(4), 14, 4),
    "weapon-cost": Probe(attack(), "actionPointCost", 4, by(2), 6, 2),
    "aim-cost": Probe(attack(aim="LEGS"), "actionPointCost", 5, by(2), 7, 2),
    "attack-cost": Probe(attack(), "actionPointCost", 4, by(2), 6, 2),
    "damage-bonus": Probe(attack(), "damage", 7, by(3), 10, 3),
    "victim-damage": Probe(attack(), "damage", 7, by(3), 10, 3),
    "burning-dice": Probe(
        attack(PISTOL | {"damageType": "FIRE"}), "target.conditions.0.amount", None, by(2), 3
    ),
    "range-perception": Probe(sheet_of(weapon=PISTOL), "weapons.0.attacks.0.accurateRange", 10, by(3), 18),
    "throwing-range": Probe(
        sheet_of(weapon=GRENADE, attributes={"perception": 9}), "weapons.0.attacks.0.reach", 10, by(1), 11
    ),
    "kill-action-points": Probe(attack(target={"hitPoints": -9}), "attacker.actionPoints", 3, by(2), 5),
    "fires-unbraced": Probe(attack(PISTOL | {"setUpRounds": 1}), "outcome", "WEAPON_UNUSABLE", {}, "HIT", 0),
    "defense": Probe(attacked(), "total", 145, by(7), 138, -7),
    "threshold": Probe(attacked(), "damage", 7, by(3), 4, -3),
    "death-margin": Probe(sheet_of(), "state.diesBelow", -10, by(7), -17),
    "ignores-crippling": Probe(sheet_of(**CRIPPLED), "armorClass.value", 0, {}, 5),
    "limb-healing-hours": Probe(
        scene("passTime", "character", CRIPPLED, {}, hours=2), "character.conditions.#", 1, by(2), 0
    ),
    "action-point-pool": Probe(scene("startTurn"), "character.actionPoints", 7, by(2), 9, 2),
    "saved-pools": Probe(scene("startTurn", sheet=IDLE), "character.actionPoints", 7, by(1), 14, 7),
    "free-movement": Probe(scene("move", dice={}, distance=5), "actionPointCost", 5, by(3), 2, -3),
    "stand-up-cost": Probe(
        scene("standUp", sheet={"conditions": [{"kind": "knocked-down"}]}), "actionPointCost", 4, by(2), 6, 2
    ),
    "item-cost": Probe(scene("useItem", dice={}, name="Rope"), "actionPointCost", 4, by(3), 7, 3),
    "task-cost": Probe(first_aid(inCombat=True), "healer.actionPoints", 0, by(-11), 3, -11),
    "skill-check": Probe(check(skill="SNEAK"), "total", 30, by(7), 37, 7),
    "percent-check": Probe(check(resistance="POISON"), "total", 35, by(7), 42, 7),
    "attribute-check": Probe(check(attribute="LUCK", dc=15), "total", 15, by(7), 22, 7),
    "accident-escape": Probe(check(skill="PILOT", risksAccident=True), "accident", True, by(26), False, 26),
    "healing-dice": Probe(first_aid(), "healed", 4, by(2), 12, 8),
    "treatment-check": Probe(
        scene("heal", "healer", {"hitPoints": 1}, {"heal-check": [90], "healing": [4]}),
        "success",
        True,
        by(-30),
        False,
        -30,
    ),
    "rest-healing": Probe(rest(), "healed", 5, by(3), 8, 3),
    "radiation-immunity": Probe(
        scene("takeRadiation", dice={}, points=3, resistible=False), "character.radiation.points", 3, {}, None
    ),
    "chem-immunity": Probe(dose(), "character.chems.#", 1, {}, 0),
    "chem-duration": Probe(dose(), "character.chems.0.rounds", 1080, by(7), 1087, 7),
    "addiction-rate": Probe(dose(), "character.addictions.#", 0, by(1), 1, 1),
    "book-points": Probe(scene("readBook", skill="SCIENCE", points=10), "value", 30, by(3), 33, 3),
    "level-experience": Probe(
        scene("levelUp", experienceGained=1000), "character.experience", 1000, by(7), 1014
    ),
    "encounter-roll": Probe(
        scene("encounter", "characters", dice=ENCOUNTER),
        "encounter.kind",
        "STRANGERS_FIGHTING",
        by(6),
        "SPECIAL",
        6,
    ),
    "treasure-chance": Probe(
        scene("travel", "characters", dice={"fortune": [94]}), "treasures.#", 0, by(7), 1
    ),
}


class Contrast(NamedTuple):
    """Some words of an effect, with a scene in which they hold and one in which they do not."""

    words: dict
    holds: Scene
    fails: Scene
    target: str = "attack-roll"
    path: str = "total"


def when(circumstance, *more):
    return Contrast({"when": [circumstance]}, *more)


ALLY = {"team": "us", "position": {"x": 0, "y": 10}}
PLACED = {"team": "us", "position": {"x": 0, "y": 0}}
FOE = {"position": {"x": 5, "y": 0}}
REVILED = {"conditions": [{"kind": "reviled", "source": "provoker"}]}
DEAD_PROVOKER = {"ref": "provoker", "hitPoints": -20, "position": {"x": 0, "y": 9}}

CIRCUMSTANCE_CONTRASTS = [
    when(
        "alone",
        attack(sheet=PLACED, target=FOE, bystanders=[ALLY | {"position": {"x": 0, "y": 11}}]),
        attack(sheet=PLACED, target=FOE, bystanders=[ALLY]),
    ),
    when("in-team", attack(sheet={"team": "us"}), attack()),
    when("badly-wounded", attack(sheet={"hitPoints": 6}), attack(sheet={"hitPoints": 7})),
    when("empty-handed", attack(None), attack()),
    when("crouching", attack(sheet={"stance": "CROUCHING"}), attack(sheet={"stance": "PRONE"})),
    when("prone", attack(sheet={"stance": "PRONE"}), attack(sheet={"stance": "CROUCHING"})),
    when("melee", attack(KNIFE), attack()),
    when("ranged", attack(), attack(KNIFE)),
    when("aimed", attack(aim="LEGS"), attack()),
    when(
        "burst",
        attack(SMG, operation="burst"),
        attack(SMG | {"burst": {"rounds": 2, "volley": True}}, operation="burst"),
    ),
    when(
        "grenade",
        attack(GRENADE, operation="throw", distance=8),
        attack({"kind": "THROWN", "damage": "1d6"}, operation="throw", distance=8),
    ),
    when("bullet", attack(), attack(PISTOL | {"damageType": "LASER"})),
    when("dark", attack(lighting="DIM"), attack()),
    when("dark", check(skill="SNEAK", lighting="DIM"), check(skill="SNEAK"), "skill-check"),
    when("living-opponent", attack(), attack(target={"race": "AI_ROBOT"})),
    when("living-opponent", first_aid(), first_aid("AI_ROBOT"), "skill-check"),
    when("living-opponent", first_aid(), first_aid("AI_ROBOT"), "percent-check"),
    when(
        "provoker-alive",
        attack(sheet=REVILED, target={"ref": "provoker"}),
        attack(sheet=REVILED | PLACED, target=FOE, bystanders=[DEAD_PROVOKER]),
    ),
    when("opposite-sex", check(skill="SPEECH", oppositeSex=True), check(skill="SPEECH"), "skill-check"),
    when("same-sex", check(skill="SPEECH", sameSex=True), check(skill="SPEECH"), "skill-check"),
    when("radioactive", rest("MEDIUM"), rest("LOW"), "rest-healing", "healed"),
    when("known", check(SNEAKY, skill="SNEAK"), check(SNEAKY, skill="STEAL"), "skill-check"),
    when("known", check(SNEAKY, skill="SNEAK"), check(SNEAKY, skill="STEAL"), "skills"),
    when("night", attack(lighting="HALF_MOON"), attack(lighting="DARK")),
    when("beast-opponent", attack(target={"race": "DOG"}), attack()),
    when(
        "treated-by-another",
        first_aid()._replace(holder="patient"),
        scene("heal", "healer", {"hitPoints": 1}, {"heal-check": [90], "healing": [4]}),
        "healing-received",
        "healed",
    ),
    when(
        "knockdown",
        attacked(weapon=PISTOL | {"knockdownDc": 30}),
        attacked(weapon=PISTOL | {"knockoutDc": 30}),
        "attribute-check",
        "events.3.amount",
    ),
    when("chosen", attack(), attack(KNIFE)),
    Contrast({"when": ["aimed", "dark"]}, attack(aim="LEGS", lighting="DIM"), attack(aim="LEGS")),
]
FILTER_CONTRASTS = [
    Contrast({"skills": ["THROWING", "SMALL_GUNS"]}, attack(), attack(KNIFE)),
    Contrast({"skills": ["SNEAK"]}, check(skill="SNEAK"), check(skill="STEAL"), "skill-check"),
    Contrast(
        {"attributes": ["LUCK"]},
        check(attribute="LUCK", dc=9),
        check(attribute="AGILITY", dc=9),
        "attribute-check",
    ),
    Contrast({"condition": "crippled-left-leg"}, attack(sheet=CRIPPLED), attack()),
    Contrast({"attributesBelow": {"luck": 5}}, attack(sheet={"attributes": {"luck": 4}}), attack()),
    Contrast({"weaponKinds": ["PISTOL"]}, attack(), attack(SMG)),
    Contrast({"damageTypes": ["LASER"]}, attack(PISTOL | {"damageType": "LASER"}), attack()),
    Contrast({"chem": "jet"}, dose(), dose("psycho"), "chem-duration", "character.chems.0.rounds"),
]
CONTRASTS = CIRCUMSTANCE_CONTRASTS + FILTER_CONTRASTS

# On a skill of 100, in an attack whose total is 145.
MODE_PROBES = [
    Probe(attack(), "total", 145, effect | {"target": "attack-skill"}, 145 + added, added)
    for effect, added in [
        (by(-7, mode="ADD"), -7),
        (by(80, mode="SET"), -20),
        (by(130, mode="AT_LEAST"), 30),
        (by(90, mode="AT_LEAST"), 0),
        (by(90, mode="AT_MOST"), -10),
        (by(150, mode="PERCENT"), 50),
        (by(80, mode="FIXED"), -20),
        (by(50, percentOf="luck"), 2),
    ]
] + [Probe(attack(), "damage", 7, by(50, target="damage-bonus", percentOf="weapon-bonus"), 9, 2)]

KNACK = "made-up:knack"
STRONGER = [by(2, target="strength"), by(7, target="attack-roll", when=["melee"])]


@cache
def base_packs():
    return shipped_packs("wasteland_engine.fallout")


def laid_over(**tables):
    return Content([*base_packs(), {"pack": "made-up", "format": 1, **tables}])


def with_perk(*effects):
    row = {"perk": KNACK, "name": "Knack", "level": 1, "ranks": 3, "text": "A knack.", "effects": effects}
    return laid_over(perks=[row | ({"choice": "WEAPON"} if "chosen" in str(effects) else {})])


def holding(scene, **changes):
    """The request, with its holder changed. It is decoded first, as the API knows no made-up id."""
    request = decoded(scene.operation, scene.request)
    held = getattr(request, scene.holder)
    changed = (evolve(held[0], **changes),) if isinstance(held, tuple) else evolve(held, **changes)
    return evolve(request, **{scene.holder: changed})


def played(scene, content=BASE_GAME, **changes):
    try:
        return answer(scene.operation, holding(scene, **changes), content)
    except Refusal as refusal:
        return {"outcome": refusal.code, "modifiers": []}


def with_knack(scene, content, rank=1):
    return played(scene, content, perks=(HeldPerk(perk=KNACK, rank=rank, choice="pistol"),))


def read(result, path):
    """What a dotted path leads to. `#` is the length of a list."""

    def step(value, key):
        if isinstance(value, list):
            return len(value) if key == "#" else value[int(key)]
        return value and value.get(key)

    return reduce(step, path.split("."), result)


def cited(parts, rule=f"perk-{KNACK}"):
    return [part["value"] for part in parts if part["rule"] == rule]


def prove(probe, effect):
    content = with_perk(effect)
    result = with_knack(probe.scene, content)
    assert read(result, probe.path) == probe.after
    assert cited(result["modifiers"]) == ([] if probe.listed is None else [probe.listed])
    # The row does nothing for those who lack it, and nothing to the base game.
    base = played(probe.scene)
    assert read(base, probe.path) == probe.before
    assert played(probe.scene, content) == base


def test_every_word_of_an_effect_is_tried():
    assert {*TARGET_PROBES, *SHEET_TARGETS.values()} == {row.target for row in TARGETS}
    assert {word for each in CIRCUMSTANCE_CONTRASTS for word in each.words["when"]} == {
        row.circumstance for row in CIRCUMSTANCES
    }
    assert {probe.effect.get("mode", "ADD") for probe in MODE_PROBES} == set(EffectMode)
    tried = {word for each in CONTRASTS for word in each.words} | {
        w for each in MODE_PROBES for w in each.effect
    }
    assert {camel(field.name) for field in fields(Effect)} - tried == {"forAllies", "order"}, "as below"


@pytest.mark.parametrize("target", TARGET_PROBES)
def test_a_row_changes_its_target(target):
    prove(TARGET_PROBES[target], TARGET_PROBES[target].effect | {"target": target})


@pytest.mark.parametrize("probe", MODE_PROBES, ids=lambda probe: "-".join(map(str, probe.effect.values())))
def test_a_row_changes_it_in_its_mode(probe):
    prove(probe, probe.effect)


@pytest.mark.parametrize("figure", [*Attribute, *Stat, *Skill])
def test_a_row_changes_a_figure_of_the_sheet(figure):
    kind = type(figure).__name__.lower()

    def entry(result):
        return next(each for each in result[f"{kind}s"] if each[kind] == figure)

    content = with_perk(by(3, target=SHEET_TARGETS[figure]))
    changed = entry(with_knack(sheet_of(), content))
    assert changed["value"] == entry(played(sheet_of()))["value"] + 3
    assert cited(changed["parts"]) == ([] if kind == "attribute" else [3]), "an attribute is one figure"


@pytest.mark.parametrize("contrast", CONTRASTS, ids=lambda each: f"{each.target}-{each.words}")
def test_a_row_holds_only_where_its_words_do(contrast):
    content = with_perk(by(7, target=contrast.target, **contrast.words))
    result = with_knack(contrast.holds, content)
    assert read(result, contrast.path) == read(played(contrast.holds), contrast.path) + 7
    assert cited(result["modifiers"]) == [7]
    result = with_knack(contrast.fails, content)
    assert read(result, contrast.path) == read(played(contrast.fails), contrast.path) is not None
    assert cited(result["modifiers"]) == []


@pytest.mark.parametrize(("stance", "sneak"), [("CROUCHING", 27), ("STANDING", 20)])
def test_a_figure_of_the_sheet_can_come_and_go(stance, sneak):
    content = with_perk(by(7, target="sneak", when=["crouching"]))
    assert with_knack(check({"stance": stance}, skill="SNEAK"), content)["total"] == 10 + sneak


def test_only_what_adds_grows_with_ranks():
    content = with_perk(by(150, target="attack-skill", mode="PERCENT"), by(7, target="attack-skill"))
    assert cited(with_knack(attack(), content, rank=3)["modifiers"]) == [50, 21]


def test_effects_apply_in_their_order():
    content = with_perk(
        by(150, target="attack-skill", mode="PERCENT", order=1), by(20, target="attack-skill")
    )
    assert cited(with_knack(attack(), content)["modifiers"]) == [20, 60]


def test_a_row_can_help_allies():
    content = with_perk(by(7, target="attack-roll", forAllies=True))
    together = attack(sheet=PLACED, target=FOE, bystanders=[ALLY])
    assert with_knack(together._replace(holder="bystanders"), content)["total"] == 152
    assert with_knack(together, content)["total"] == 145


def is_stronger(result, rule):
    """A punch of 3 with `STRONGER`: 7 more to hit, and Strength 7 gives 3 melee damage in place of 1."""
    return result["damage"] == 6 and 7 in cited(result["modifiers"], rule)


def test_armour_has_effects():
    suit = {"catalogId": "made-up:suit", "name": "Suit", "category": "JACKET", "wearer": "HUMAN"}
    content = laid_over(armor=[suit | {"effects": STRONGER}])
    assert is_stronger(
        played(attack(None), content, armor=evolve(Armor(), catalog_id="made-up:suit")), "worn-armor"
    )


def test_a_race_has_effects():
    human = {"race": "HUMAN", "body": "HUMANOID", "caps": None, "levelsPerPerk": 3, "effects": STRONGER}
    assert is_stronger(played(attack(None), laid_over(races=[human])), "race")
    assert played(attack(None))["damage"] == 4


def test_a_condition_has_effects():
    content = laid_over(conditions=[{"kind": "made-up:mad", "state": "mad", "text": "", "effects": STRONGER}])
    result = played(attack(None), content, conditions=(Condition(kind="made-up:mad"),))
    assert is_stronger(result, "conditions")


def test_a_chem_has_effects():
    lasting = {"effects": {"changes": STRONGER}, "duration": {"amount": "2", "unitRounds": 6}}
    content = laid_over(chems=[{"catalogId": "made-up:tonic", "name": "Tonic", **lasting}])
    request = evolve(holding(dose()), chem="made-up:tonic")
    doses = take_chem(request, content=content).character.chems
    assert is_stronger(played(attack(None), content, chems=doses), "chem-effects")


@pytest.mark.parametrize(
    ("mode", "amount", "gain"),
    [("ADD", 1, 5), ("SET", 1, 1), ("AT_MOST", 3, 3), ("AT_LEAST", 3, 4), ("PERCENT", 50, 2)],
)
def test_an_effect_tied_to_a_chem_changes_what_the_chem_gives(mode, amount, gain):
    changes = [{"target": "strength", "amount": 4}]
    tonic = {"catalogId": "made-up:tonic", "name": "Tonic", "effects": {"changes": changes}}
    tonic["duration"] = {"amount": "2", "unitRounds": 6}
    knack = {"perk": KNACK, "name": "Knack", "level": 1, "ranks": 1, "text": "A knack."}
    knack["effects"] = [by(amount, target="strength", mode=mode, chem="made-up:tonic")]
    content = laid_over(chems=[tonic], perks=[knack])
    doses = take_chem(evolve(holding(dose()), chem="made-up:tonic"), content=content).character.chems
    result = played(scene("characterSheet"), content, chems=doses, perks=(HeldPerk(perk=KNACK),))
    assert result["attributes"][0]["value"] == 5 + gain


def test_a_row_can_be_taken_at_a_level_up():
    request = evolve(holding(scene("levelUp")), perks=(PerkPick(perk=KNACK),))
    character = level_up(request, content=with_perk(by(3, target="agility"))).character
    assert (character.perks, character.attributes.agility) == ((HeldPerk(perk=KNACK),), 8)
