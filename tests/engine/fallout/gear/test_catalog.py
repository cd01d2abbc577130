import re
from dataclasses import fields, is_dataclass

import pytest

from wasteland_engine.core.notation import check_dice
from wasteland_engine.fallout.content import BASE_GAME
from wasteland_engine.fallout.gear.types import Weapon
from wasteland_engine.fallout.gear.weapons import resolve_weapon
from wasteland_engine.fallout.tables.weapons import WeaponDesign, WeaponKind
from wasteland_engine.fallout.types import DamageType

DICE_FIELDS = {
    "damage",
    "healing",
    "duration",
    "fumble_explosion",
    "damage_rounds",
    "unconscious_rounds",
    "amount",
}


def dice_in(value):
    if isinstance(value, tuple):
        for member in value:
            yield from dice_in(member)
    elif is_dataclass(value):
        for name, member in vars(value).items():
            if name in DICE_FIELDS and isinstance(member, str):
                yield member
            else:
                yield from dice_in(member)


def test_every_row_of_the_book_is_there_under_an_id_of_its_own():
    sizes = [
        len(table)
        for table in (
            BASE_GAME.weapons,
            BASE_GAME.ammunition,
            BASE_GAME.armor,
            BASE_GAME.chems,
            BASE_GAME.traps,
            BASE_GAME.items,
            BASE_GAME.modifications,
        )
    ]
    assert sizes == [126, 59, 33, 16, 10, 18, 14]
    assert len(BASE_GAME.catalog) == sum(sizes)
    assert all(re.fullmatch(r"[a-z0-9]+(-[a-z0-9]+)*", key) for key in BASE_GAME.catalog)


def test_all_dice_are_written_as_the_parser_writes_them():
    written = set(dice_in(tuple(BASE_GAME.catalog.values())))
    assert {"1d6", "4d100", "1d4+2", "2d10+30"} <= written
    assert {str(check_dice(text)) for text in written} == written


def test_only_the_vehicle_shells_fit_no_weapon():
    fired = {row.caliber for row in BASE_GAME.weapons.values()} - {None}
    made = {row.caliber for row in BASE_GAME.ammunition.values()}
    assert fired <= made
    assert made - fired == {"105mm", "120mm", "152mm"}


def test_rings_are_listed_from_the_inside_out():
    for row in (*BASE_GAME.weapons.values(), *BASE_GAME.ammunition.values(), *BASE_GAME.traps.values()):
        radii = [ring.radius for ring in row.blast or ()]
        assert radii == sorted(set(radii)), row.name


def test_no_weapon_falls_back_on_its_kind_for_dice_or_reloading():
    for row in BASE_GAME.weapons.values():
        rounds = [each for each in BASE_GAME.ammunition.values() if each.caliber == row.caliber]
        assert row.damage or (rounds and all(each.damage for each in rounds)), row.name
        assert bool(row.magazine) == bool(row.caliber or row.reloads_from_sunlight), row.name
        assert bool(row.magazine) == bool(row.reload_action_points or row.reload_all_action_points), row.name
        assert row.skill == BASE_GAME.weapon_kinds[row.kind].skill, row.name
        assert (row.range is None) == (row.kind is WeaponKind.THROWN), row.name
        assert not row.burst or row.burst.rounds <= row.magazine, row.name


def test_acid_damage_always_names_its_acid():
    for row in (*BASE_GAME.weapons.values(), *BASE_GAME.ammunition.values()):
        assert (row.damage_type is DamageType.ACID) == (row.acid is not None), row.name


def test_the_scalpel_gives_the_same_bonus_as_weapon_and_as_tool():
    bonus, tool = BASE_GAME.weapons["scalpel"].carried_bonus, BASE_GAME.items["scalpel-tool"]
    assert (bonus.skill, bonus.amount) == (tool.skill, tool.skill_bonus) == ("DOCTOR", 10)


@pytest.mark.parametrize("key", BASE_GAME.weapons)
def test_a_gm_can_describe_any_catalogue_weapon_without_the_catalogue(key):
    figures = {field.name: getattr(BASE_GAME.weapons[key], field.name) for field in fields(WeaponDesign)}
    own = resolve_weapon(BASE_GAME, Weapon(**figures | {"catalog_id": None}))
    assert vars(own) == vars(resolve_weapon(BASE_GAME, Weapon(catalog_id=key))) | {"catalog_id": None}
