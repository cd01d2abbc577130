import pytest

from wasteland_engine.core.errors import InvalidInput
from wasteland_engine.fallout.content import BASE_GAME
from wasteland_engine.fallout.gear.types import Weapon
from wasteland_engine.fallout.gear.weapons import natural_weapons, resolve_weapon
from wasteland_engine.fallout.tables.weapons import BlastRing, GearCondition, WeaponBurst, WeaponKind, worsen
from wasteland_engine.fallout.types import Race


def figures(**sent):
    return resolve_weapon(BASE_GAME, Weapon(**sent))


def test_a_bare_kind_is_a_usable_weapon():
    pistol, club = figures(kind=WeaponKind.PISTOL), figures(kind=WeaponKind.MELEE)
    assert (pistol.skill, pistol.action_points, pistol.damage, pistol.range) == ("SMALL_GUNS", 4, "1d6", None)
    assert (club.range, club.adds_melee_damage, club.natural) == (1, True, False)
    assert figures(kind=WeaponKind.UNARMED).natural


def test_what_is_sent_wins_even_when_it_is_zero_or_false():
    rifle = figures(catalog_id="m72-gauss-rifle", damage_bonus=0, armor_piercing=False)
    assert (rifle.damage, rifle.damage_bonus, rifle.armor_piercing, rifle.hit_modifier) == (
        "3d10",
        0,
        False,
        10,
    )


def test_a_burst_fills_from_the_catalogue_and_then_from_the_weapon():
    listed = figures(catalog_id="10mm-smg", burst=WeaponBurst(rounds=5)).burst
    assert (listed.rounds, listed.hit_modifier, listed.damage_bonus, listed.action_points) == (5, -20, 6, 5)
    own = figures(
        kind=WeaponKind.RIFLE, hit_modifier=5, damage_bonus=7, range=30, burst=WeaponBurst(rounds=3)
    ).burst
    assert (own.hit_modifier, own.damage_bonus, own.range, own.action_points) == (5, 7, 30, 6)


def test_a_gun_with_no_single_shot_takes_its_sent_figures_into_the_burst():
    def mode(burst):
        return burst.hit_modifier, burst.damage_bonus, burst.range, burst.action_points

    sent = {"hit_modifier": 15, "damage_bonus": 9, "range": 44, "action_points": 3}
    assert mode(figures(catalog_id="cz-53-minigun", **sent).burst) == (15, 9, 44, 3)
    assert mode(figures(catalog_id="cz-53-minigun", burst=WeaponBurst(range=7), **sent).burst) == (
        15,
        9,
        7,
        3,
    )
    assert mode(figures(catalog_id="10mm-smg", **sent).burst) == (-20, 6, 24, 5)
    assert figures(catalog_id="ss-4-quad-rocket-launcher", action_points=7).burst.action_points == 7


def test_a_sent_figure_withdraws_the_catalogue_figure_that_would_hide_it():
    assert figures(catalog_id="m2-mortar").action_points is None
    assert figures(catalog_id="m2-mortar", action_points=9).action_points == 9
    assert figures(catalog_id="ss-4-quad-rocket-launcher", reload_action_points=6).reload_action_points == 6
    assert (
        figures(
            catalog_id="ss-4-quad-rocket-launcher", burst=WeaponBurst(action_points=7)
        ).burst.action_points
        == 7
    )
    assert figures(catalog_id="knife", knockdown=4).knockdown == 4
    claw = figures(catalog_id="dog-claw", knockdown=4)
    assert (claw.knockdown, claw.knockdown_dc) == (4, None)
    assert figures(catalog_id="sledgehammer", blade=True).knockdown is None


def test_ammunition_gives_the_dice_unless_the_weapon_has_its_own():
    hollow = figures(kind=WeaponKind.PISTOL, ammunition="10mm-jhp")
    assert (hollow.damage, hollow.ammunition_hit_modifier, hollow.caliber) == ("2d6", -20, "10mm")
    assert figures(kind=WeaponKind.PISTOL, caliber="9mm").ammunition == "9mm"
    assert figures(catalog_id="10mm-smg", damage="D8 + 1").damage == "1d8+1"
    assert figures(catalog_id="punch-gun", ammunition="12-gauge-buckshot").damage == "1d10+1d20"


def test_rings_may_be_sent_in_any_order():
    bomb = figures(kind=WeaponKind.THROWN, blast=(BlastRing(radius=3, damage="1d6"), BlastRing(radius=1)))
    assert [(ring.radius, ring.share) for ring in bomb.blast] == [(1, 100), (3, 0)]
    assert bomb.grenade


@pytest.mark.parametrize(("skill", "faces"), [(50, 0), (51, 10), (100, 10), (101, 20), (150, 20), (151, 30)])
def test_a_throwing_knife_grows_deadlier_with_skill(skill, faces):
    assert figures(catalog_id="throwing-knife").added_critical(skill) == faces


@pytest.mark.parametrize(
    ("sent", "pointer", "hint"),
    [
        ({}, "/kind", "catalogId"),
        ({"catalog_id": "10mm smg"}, "/catalogId", "'10mm-smg'"),
        ({"catalog_id": "10mm-smg", "ammunition": "9mm"}, "/ammunition", "10mm, 10mm-ap, 10mm-jhp"),
        ({"catalog_id": "knife", "ammunition": "9mm"}, "/ammunition", "no ammunition"),
        ({"kind": WeaponKind.RIFLE, "caliber": ".223 cl"}, "/caliber", "'223-cal'"),
        ({"kind": WeaponKind.SMG, "burst": WeaponBurst()}, "/burst/rounds", "rounds"),
        ({"kind": WeaponKind.MINIGUN, "burst_only": True}, "/burst", "burstOnly"),
    ],
)
def test_a_weapon_that_makes_no_sense_says_where_and_why(sent, pointer, hint):
    with pytest.raises(InvalidInput) as caught:
        Weapon(**sent)
    [problem] = caught.value.problems
    assert problem.pointer == pointer
    assert hint in problem.message


def test_a_ring_has_a_share_or_dice():
    with pytest.raises(InvalidInput, match="not both"):
        BlastRing(radius=1, percent=50, damage="1d6")


def test_every_race_has_a_natural_attack():
    dice = {
        race: resolve_weapon(BASE_GAME, natural_weapons(BASE_GAME, race, None)[0]).damage for race in Race
    }
    special = {Race.COMBAT_ROBOT: "1d12", Race.AI_ROBOT: "1d12", Race.DEATHCLAW: "2d6"}
    assert dice == dict.fromkeys(Race, "1d4") | special


def test_conditions_worsen_no_further_than_damaged():
    assert worsen(GearCondition.EXCELLENT, 2) is GearCondition.NORMAL
    assert worsen(GearCondition.DANGER, 2) is GearCondition.DAMAGED
