"""A new perk's row works on chems, rest and healing with no Python, whatever its amount."""

import pytest

from wasteland_engine.core.envelope import SuppliedDice
from wasteland_engine.core.packs import shipped_packs
from wasteland_engine.fallout import HealInput, RestInput, TakeChemInput, heal, rest, take_chem
from wasteland_engine.fallout.character.afflictions import Condition
from wasteland_engine.fallout.character.types import Character, HeldPerk
from wasteland_engine.fallout.content import Content
from wasteland_engine.fallout.tables.hazards import RadiationZone

ODD = (HeldPerk(perk="odd"),)


def game_with(*effects):
    perk = {"perk": "odd", "name": "Odd", "level": 1, "ranks": 1, "text": "Odd.", "effects": list(effects)}
    return Content([*shipped_packs("wasteland_engine.fallout"), {"perks": [perk]}])


def dice(**faces):
    return tuple(SuppliedDice(purpose=name.replace("_", "-"), faces=each) for name, each in faces.items())


@pytest.mark.parametrize(("chem", "expected"), [("jet", (0, 1, 0)), ("mentats", (4, 2 * 360, 1))])
def test_a_chems_cost_time_and_rate_have_floors(chem, expected):
    targets = ("item-cost", "chem-duration", "addiction-rate")
    game = game_with(*({"target": target, "amount": -5_000, "chem": "jet"} for target in targets))
    rolled = dice(chem_duration=(2,), addiction_check=(100,))
    request = TakeChemInput(character=Character(perks=ODD), chem=chem, in_combat=True, seed="x", dice=rolled)
    result = take_chem(request, content=game)
    after = result.character
    assert (result.action_point_cost, after.chems[0].rounds, len(after.addictions)) == expected


@pytest.mark.parametrize(("added", "healed"), [(2, 3 + 4 + 5), (-2, 3)])
def test_healing_dice_are_added_and_never_taken_from_the_skill(added, healed):
    rolled = dice(heal_check=(100,), healing=(3, 4, 5))
    request = HealInput(healer=Character(perks=ODD, hit_points=1), seed="x", dice=rolled)
    assert heal(request, content=game_with({"target": "healing-dice", "amount": added})).healed == healed


def test_a_zone_can_spare_one_whom_it_heals_and_limbs_mend():
    game = game_with(
        {"target": "radiation-immunity", "when": ["radioactive"]},
        {"target": "rest-healing", "amount": 300, "mode": "PERCENT", "when": ["radioactive"]},
        {"target": "limb-healing-hours", "amount": 8},
    )
    hurt = Character(perks=ODD, hit_points=1, conditions=(Condition(kind="crippled-off-arm"),))
    result = rest(RestInput(character=hurt, radiation_zone=RadiationZone.EXTREME, seed="x"), content=game)
    assert (result.healed, result.rolls, result.character.conditions) == (3 * 5, (), ())
