"""Armour as a character wears it, and its figures once resolved."""

from wasteland_engine.core.text import Text, named, verbatim
from wasteland_engine.fallout.content import Content, name_of_row
from wasteland_engine.fallout.gear.lookup import overlay
from wasteland_engine.fallout.gear.types import Armor, ArmorFigures
from wasteland_engine.fallout.tables.columns import armor_effects
from wasteland_engine.fallout.tables.effects import Effect
from wasteland_engine.fallout.tables.gear import ArmorDesign, ArmorThresholds
from wasteland_engine.fallout.tables.weapons import GearCondition
from wasteland_engine.fallout.types import AttributeAmounts, Thresholds

_UNLISTED = ArmorDesign()
_NO_THRESHOLDS = ArmorThresholds()


def resolve_armor(content: Content, armor: Armor) -> ArmorFigures:
    """Every figure of a suit of armour, from what was sent and the catalogue, after its condition."""
    return resolve_worn(content, armor)[0]


def resolve_worn(content: Content, armor: Armor) -> tuple[ArmorFigures, list[Effect]]:
    """Its figures, and what it does to its wearer's. Damaged armour does nothing."""
    worn: tuple[ArmorFigures, list[Effect]] | None = content.cache.get(armor)
    if worn is None:
        listed = content.armor[armor.catalog_id].effects if armor.catalog_id else ()
        effects = [] if armor.condition is GearCondition.DAMAGED else armor_effects(armor, listed)
        worn = content.remember(armor, (_resolve(content, armor), effects))
    return worn


def name_of_armor(content: Content, armor: Armor) -> Text:
    """The catalogue's name, unless a client gave it one."""
    if armor.name:
        return verbatim(armor.name, armor.catalog_id)
    return name_of_row(content.armor[armor.catalog_id]) if armor.catalog_id else named("armour", "armour")


def _resolve(content: Content, armor: Armor) -> ArmorFigures:
    listed = content.armor[armor.catalog_id] if armor.catalog_id else _UNLISTED
    design = overlay(listed, vars(armor))
    state = content.armor_conditions[armor.condition or GearCondition.NORMAL]
    working = _UNLISTED if state.condition is GearCondition.DAMAGED else design
    body = helmet = _scaled(armor.thresholds, listed.thresholds, state.threshold_percent)
    if armor.helmet_destroyed:
        helmet = Thresholds()
    elif design.helmet_thresholds:
        helmet = _scaled(armor.helmet_thresholds, listed.helmet_thresholds, state.threshold_percent)
    return ArmorFigures(
        name=design.name or "armour",
        catalog_id=design.catalog_id,
        condition=state.condition,
        armor_class=(design.armor_class or 0) * state.armor_class_percent // 100,
        thresholds=body,
        helmet_thresholds=helmet,
        resists_piercing=bool(working.resists_piercing),
        attribute_changes=working.attribute_changes or AttributeAmounts(),
        skill_changes=working.skill_changes or (),
        poison_resistance=working.poison_resistance or 0,
        radiation_resistance=working.radiation_resistance or 0,
        gas_inhaled=working.gas_inhaled or 0,
        gas_contact=working.gas_contact or 0,
        weight=design.weight or 0,
        value=design.value,
    )


def _scaled(sent: ArmorThresholds | None, listed: ArmorThresholds | None, percent: int) -> Thresholds:
    full = vars(overlay(listed or _NO_THRESHOLDS, vars(sent or _NO_THRESHOLDS)))
    return Thresholds(**{kind: (points or 0) * percent // 100 for kind, points in full.items()})
