"""Resolving a weapon. A figure is as sent, or else the catalogue's, its round's or its kind's."""

from dataclasses import fields
from operator import attrgetter
from typing import Any, Final

from wasteland_engine.core.model import key_maker
from wasteland_engine.core.notation import Dice, parse_dice
from wasteland_engine.core.packs import pack_of
from wasteland_engine.core.text import Text, named, paragraph, verbatim
from wasteland_engine.fallout.content import Content
from wasteland_engine.fallout.gear.creature_attacks import creature_weapons
from wasteland_engine.fallout.gear.lookup import first, listed_caliber, overlay
from wasteland_engine.fallout.gear.modifications import modified
from wasteland_engine.fallout.gear.types import BurstFigures, Dose, DoseKind, Weapon, WeaponFigures
from wasteland_engine.fallout.tables.gear import CatalogAmmunition
from wasteland_engine.fallout.tables.weapons import GearCondition, WeaponDesign, WeaponKind, WeaponKindRow
from wasteland_engine.fallout.types import DamageType, Race

_SIMPLE_RELOAD_ACTION_POINTS = 2
_COMPLEX_RELOAD_ACTION_POINTS = 4
_USUAL_KNOCKBACK = "1d6"
_SIMPLE_TO_RELOAD = (WeaponKind.BOW, WeaponKind.PISTOL, WeaponKind.SHOTGUN, WeaponKind.RIFLE)
_DESIGN_FIELDS = tuple(field.name for field in fields(WeaponDesign))
_FIGURES_FOLLOW_FROM = (*_DESIGN_FIELDS, "condition", "ammunition", "modifications")
_key_of: Final = key_maker(
    {each.name: each.type for each in fields(Weapon) if each.name in _FIGURES_FOLLOW_FROM}
)
FIGURES_OF_A_MODE = ("hit_modifier", "damage_bonus", "range", "action_points", "all_action_points")
# Such a weapon has no id, so an event tells it by its name.
_KIND_NAMES = {
    WeaponKind.UNARMED: named("bare hands", "bare hands"),
    WeaponKind.MELEE: named("melee weapon", "melee weapon"),
    WeaponKind.THROWN: named("thrown weapon", "thrown weapon"),
    WeaponKind.BOW: named("bow", "bow"),
    WeaponKind.PISTOL: named("pistol", "pistol"),
    WeaponKind.SMG: named("SMG", "SMG"),
    WeaponKind.SHOTGUN: named("shotgun", "shotgun"),
    WeaponKind.RIFLE: named("rifle", "rifle"),
    WeaponKind.ASSAULT_RIFLE: named("assault rifle", "assault rifle"),
    WeaponKind.MINIGUN: named("minigun", "minigun"),
    WeaponKind.MACHINE_GUN: named("machine gun", "machine gun"),
    WeaponKind.LAUNCHER: named("launcher", "launcher"),
    WeaponKind.MORTAR: named("mortar", "mortar"),
    WeaponKind.FLAMER: named("flamer", "flamer"),
    WeaponKind.ENERGY_SMALL: named("energy weapon", "energy weapon"),
    WeaponKind.ENERGY_HEAVY: named("heavy energy weapon", "heavy energy weapon"),
}
_NO_ROUND = CatalogAmmunition(catalog_id="", name="", caliber="")


def natural_weapons(
    content: Content, race: Race, creature: str | None, *, trained: bool = False
) -> tuple[Weapon, ...]:
    """The attacks that a character can make with nothing in its hands, the usual one first."""
    if creature and content.creatures[creature].attacks:
        return creature_weapons(content, creature)
    weapons: tuple[Weapon, ...] | None = content.cache.get((race, trained))
    if weapons is None:
        rows = [
            row for row in content.natural_attacks if race in row.natural_to and (trained or not row.trained)
        ]
        weapons = content.remember(
            (race, trained), tuple([Weapon(catalog_id=row.catalog_id) for row in rows])
        )
    return weapons


def resolve_weapon(content: Content, weapon: Weapon) -> WeaponFigures:
    """Every figure of a weapon. What changes from shot to shot, such as `loaded`, stays on the weapon."""
    return figures_and_name(content, weapon)[0]


def name_of_weapon(content: Content, weapon: Weapon) -> Text:
    """The catalogue's name or its kind's, unless a client gave it one."""
    return figures_and_name(content, weapon)[1]


def figures_and_name(content: Content, weapon: Weapon) -> tuple[WeaponFigures, Text]:
    key = _key_of(weapon)
    known: tuple[WeaponFigures, Text] | None = content.cache.get(key)
    if known:
        return known
    figures = _resolve(content, weapon)
    if weapon.modifications:
        figures = modified(content, weapon, figures)
    if weapon.name:
        name = verbatim(weapon.name, figures.catalog_id)
    else:
        name = named(figures.catalog_id, figures.name) if figures.catalog_id else _KIND_NAMES[figures.kind]
    return content.remember(key, (figures, name))


def notes_on(content: Content, weapon: Weapon, figures: WeaponFigures) -> str | None:
    """Its `gm_notes` in the language of the request. Those of the kept figures are English."""
    design = content.weapons.get(figures.catalog_id or "") if weapon.gm_notes is None else None
    rows = (design, content.ammunition.get(figures.ammunition or ""))
    listed = [named(row.catalog_id, row.gm_notes).worded() for row in rows if row and row.gm_notes]
    return paragraph([each for each in (weapon.gm_notes, *listed) if each]).worded() or None


def kind_of(content: Content, weapon: Weapon) -> WeaponKind | None:
    return weapon.kind or content.weapons[weapon.catalog_id or ""].kind


def _resolve(content: Content, weapon: Weapon) -> WeaponFigures:
    design = _with_catalogue(content, {field: getattr(weapon, field) for field in _DESIGN_FIELDS})
    condition, ammunition = weapon.condition, weapon.ammunition
    assert design.kind is not None  # a Weapon has a kind or a catalogue row
    kind = content.weapon_kinds[design.kind]
    loaded = content.ammunition[ammunition] if ammunition else _usual_round(content, design)
    thrown = kind.kind is WeaponKind.THROWN
    melee = kind.melee and not design.ranged
    reach = first(design.range, default=1 if melee else None)
    action_points = _cost(design.all_action_points, design.action_points, kind.action_points)
    blast = tuple(sorted(first(design.blast, default=loaded.blast), key=attrgetter("radius")))
    acid = design.acid or loaded.acid
    anti_tank = first(design.anti_tank, default=loaded.anti_tank)
    usual_reload = (
        _SIMPLE_RELOAD_ACTION_POINTS if kind.kind in _SIMPLE_TO_RELOAD else _COMPLEX_RELOAD_ACTION_POINTS
    )
    return WeaponFigures(
        name=design.name or _KIND_NAMES[kind.kind].english(),
        catalog_id=design.catalog_id,
        kind=kind.kind,
        skill=design.skill or kind.skill,
        condition=condition or GearCondition.NORMAL,
        melee=melee,
        gun=kind.gun,
        grip=design.grip or kind.grip,
        uses_leg=bool(design.uses_leg),
        min_strength=design.min_strength or 0,
        damage=str(_dice(design, loaded, kind)),
        damage_bonus=design.damage_bonus or 0,
        damage_type=design.damage_type
        or loaded.damage_type
        or (DamageType.ACID if acid else DamageType.NORMAL),
        adds_melee_damage=first(design.adds_melee_damage, default=melee),
        armor_piercing=first(design.armor_piercing, default=loaded.armor_piercing or anti_tank),
        anti_tank=anti_tank,
        threshold_per_round=bool(design.threshold_per_round),
        hit_modifier=design.hit_modifier or 0,
        ammunition_hit_modifier=loaded.hit_modifier,
        range=reach,
        accurate_range_bonus=design.accurate_range_bonus or 0,
        ignores_accurate_range=bool(design.ignores_accurate_range),
        ignores_armor_class=first(design.ignores_armor_class, default=thrown),
        critical_bonus=design.critical_bonus or 0,
        skill_criticals=design.skill_criticals or (),
        fumble_bonus=design.fumble_bonus or 0,
        fumble_shift=design.fumble_shift or 0,
        fumble_explosion=design.fumble_explosion or kind.fumble_explosion,
        action_points=action_points,
        can_aim=first(design.can_aim, default=True) and not design.burst_only,
        burst=_burst(design, kind, reach, action_points),
        burst_only=bool(design.burst_only),
        special_attacks=design.special_attacks or (),
        set_up_rounds=design.set_up_rounds or 0,
        knockdown=None if design.blade or design.knockdown_dc is not None else design.knockdown,
        knockdown_dc=None if design.blade else design.knockdown_dc,
        knockout_dc=design.knockout_dc,
        blast=blast,
        grenade=first(design.grenade, default=thrown and bool(blast)),
        line=bool(design.line),
        acid=acid,
        armor_wear=first(design.armor_wear, default=loaded.armor_wear),
        gas=design.gas or loaded.gas,
        caliber=loaded.caliber or design.caliber,
        ammunition=loaded.catalog_id or None,
        magazine=design.magazine,
        ammunition_per_shot=design.ammunition_per_shot or 1,
        reload_action_points=_cost(
            design.reload_all_action_points, design.reload_action_points, usual_reload
        ),
        reloads_from_sunlight=bool(design.reloads_from_sunlight),
        single_use=bool(design.single_use),
        carried_bonus=design.carried_bonus,
        weight=design.weight or 0,
        value=design.value,
        gm_notes=" ".join(filter(None, (design.gm_notes, loaded.gm_notes))) or None,
        knockback_dc=design.knockback_dc,
        knockback=None if design.knockback_dc is None else design.knockback or _USUAL_KNOCKBACK,
        doses=_doses(design),
    )


def _usual_round(content: Content, design: WeaponDesign) -> CatalogAmmunition:
    caliber = listed_caliber(content, design.caliber) if design.caliber else None
    if caliber is None:
        return _NO_ROUND
    return content.own_rounds.get((pack_of(design.catalog_id), caliber)) or content.calibers[caliber]


def _with_catalogue(content: Content, sent: dict[str, Any]) -> WeaponDesign:
    key = sent["catalog_id"]
    # No row lists a creature's attack.
    listed = content.weapons[key] if key in content.weapons or pack_of(key) else WeaponDesign()
    if burst := listed.burst:
        # With no single shot, these figures can only be meant for the burst.
        if first(sent["burst_only"], default=listed.burst_only):
            burst = overlay(burst, {name: sent[name] for name in FIGURES_OF_A_MODE})
        sent["burst"] = overlay(burst, vars(sent["burst"])) if sent["burst"] else burst
    return overlay(listed, sent)


def _cost(takes_all: bool | None, given: int | None, usual: int | None) -> int | None:
    """AP, with None for all of them."""
    return None if takes_all else first(given, default=usual)


def _dice(design: WeaponDesign, loaded: CatalogAmmunition, kind: WeaponKindRow) -> Dice:
    if loaded.damage is None:
        return parse_dice(design.damage or kind.damage)
    # A round's own bonus comes with each round, and no weapon's condition scales it.
    of_round = parse_dice(loaded.damage).plus(Dice(constant=loaded.damage_bonus))
    if design.damage is None:
        return of_round
    own = parse_dice(design.damage)
    return own.plus(of_round) if design.adds_ammunition_dice else own


def _doses(design: WeaponDesign) -> tuple[Dose, ...] | None:
    given = {
        DoseKind.POISON: design.poison_points,
        DoseKind.NEUROTOXIN: design.neurotoxin_points,
        DoseKind.RADIATION: design.radiation_points,
    }
    return tuple([Dose(kind=kind, points=points) for kind, points in given.items() if points]) or None


def _burst(
    design: WeaponDesign, kind: WeaponKindRow, reach: int | None, single_cost: int | None
) -> BurstFigures | None:
    burst = design.burst
    if burst is None or burst.rounds is None:
        return None
    return BurstFigures(
        rounds=burst.rounds,
        volley=bool(burst.volley),
        rounds_up=kind.burst_rounds_up or bool(design.burst_only),
        hit_modifier=first(burst.hit_modifier, design.hit_modifier, default=0),
        damage_bonus=first(burst.damage_bonus, design.damage_bonus, default=0),
        range=first(burst.range, default=reach),
        action_points=_cost(
            burst.all_action_points, burst.action_points, None if single_cost is None else single_cost + 1
        ),
    )
