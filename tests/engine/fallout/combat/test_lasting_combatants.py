"""Attacks as a fight makes them: on the same combatants, one after another, under any content."""

import pytest

from wasteland_engine.core.envelope import RollingRequest, SuppliedDice
from wasteland_engine.core.packs import shipped_packs
from wasteland_engine.core.text import Text
from wasteland_engine.core.trace import Trace
from wasteland_engine.fallout import (
    Aim,
    AttackInput,
    Character,
    HeldPerk,
    KnownSkill,
    Lighting,
    Skill,
    Stats,
    Weapon,
    attack,
)
from wasteland_engine.fallout.character.loading import load, role
from wasteland_engine.fallout.combat.attack import resolve_attack
from wasteland_engine.fallout.combat.attempt import ATTACK, Attempt, Setting
from wasteland_engine.fallout.combat.plan import plan_attack
from wasteland_engine.fallout.combat.scene import set_scene
from wasteland_engine.fallout.content import BASE_GAME, Content
from wasteland_engine.fallout.tables.weapons import WeaponKind
from wasteland_engine.fallout.types import DEFAULT_SWITCHES, DamageType

DUMMY = Character(stats=Stats(armor_class=0, max_hit_points=100))


def gunner(*perks, **figures):
    return Character(
        stats=Stats(max_action_points=20),
        skills=(KnownSkill(skill=Skill.SMALL_GUNS, value=80),),
        perks=tuple(HeldPerk(perk=perk) for perk in perks),
        weapon=Weapon(kind=WeaponKind.PISTOL, damage="1d6", action_points=5, loaded=6, **figures),
    )


def supplied(**faces):
    return tuple(SuppliedDice(purpose=purpose, faces=each) for purpose, each in faces.items())


def test_one_pair_of_combatants_serves_several_attacks_and_nothing_is_worded(monkeypatch):
    for wording in ("worded", "worded_in"):
        monkeypatch.setattr(Text, wording, lambda text, *_: pytest.fail(f"{text.template!r} was worded"))
    trace = Trace(RollingRequest(seed="fight", dice=supplied(hit=(50, 20, 50), damage=(4, 6))))
    ian, dummy = load(trace, BASE_GAME, role(gunner(), "attacker"), role(DUMMY, "target"))
    scene = set_scene(ian, dummy, [], Setting(DEFAULT_SWITCHES))
    assert [resolve_attack(plan_attack(scene, Attempt(ATTACK))).damage for _ in range(3)] == [4, 0, 6]
    assert (ian.action_points, ian.weapon.loaded, dummy.hit_points) == (5, 3, 90)


def with_perk(effect, hit=90, figures=None, **choices):
    """An attack for 4 on the die, by someone whose home-made perk has this one effect."""
    perk = {"perk": "knack", "name": "Knack", "level": 1, "ranks": 1, "text": "", "effects": [effect]}
    content = Content([*shipped_packs("wasteland_engine.fallout"), {"perks": [perk]}])
    dice = supplied(hit=(hit,), damage=(4,), critical=(5,))
    request = AttackInput(
        attacker=gunner("knack", **figures or {}), target=DUMMY, seed="", dice=dice, **choices
    )
    return attack(request, content=content)


@pytest.mark.parametrize(
    ("effect", "choices", "field", "expected"),
    [
        ({"target": "hit-chance", "amount": 7, "when": ["dark"]}, {}, "total", 170),
        ({"target": "hit-chance", "amount": 7, "when": ["dark"]}, {"lighting": Lighting.DIM}, "total", 157),
        ({"target": "attack-roll", "amount": 7, "when": ["aimed"]}, {"aim": Aim.LEGS}, "total", 157),
        ({"target": "aim-penalty", "amount": 99}, {"aim": Aim.LEGS}, "total", 170),
        (
            {"target": "light-penalty", "amount": 50, "mode": "PERCENT"},
            {"lighting": Lighting.DIM},
            "total",
            160,
        ),
        ({"target": "range-perception", "amount": -99}, {"distance": 3}, "total", 150),  # 2 m past an AR of 1
        ({"target": "aim-cost", "amount": -3}, {"aim": Aim.LEGS}, "action_point_cost", 5),
        ({"target": "weapon-cost", "amount": -99}, {}, "action_point_cost", 2),
        ({"target": "victim-damage", "amount": 3, "weaponKinds": ["PISTOL"]}, {}, "damage", 7),
        ({"target": "damage-bonus", "amount": -99}, {}, "damage", 0),
    ],
)
def test_a_home_made_effect_needs_no_code_and_keeps_its_figure_in_bounds(effect, choices, field, expected):
    assert getattr(with_perk(effect, **choices), field) == expected


@pytest.mark.parametrize(("shift", "rows"), [(-3, [2]), (-4, [1]), (-5, [1]), (-6, []), (-99, [])])
def test_a_critical_lowered_to_0_is_the_first_row_and_below_that_an_ordinary_hit(shift, rows):
    result = with_perk({"target": "critical-row", "amount": shift}, hit=100)  # the d10 shows 5
    assert [event.amount for event in result.events if event.kind == "critical-hit"] == rows
    assert rows or result.damage == 4


@pytest.mark.parametrize(("amount", "burning"), [(2, [3]), (-5, [])])
def test_a_victim_burns_for_the_dice_that_effects_leave(amount, burning):
    result = with_perk({"target": "burning-dice", "amount": amount}, figures={"damage_type": DamageType.FIRE})
    assert [condition.amount for condition in result.target.conditions] == burning
