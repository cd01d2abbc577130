"""Armour as a character wears it, and its figures once resolved."""

from dataclasses import fields
from functools import lru_cache
from typing import Annotated

from wasteland_engine.core.model import model
from wasteland_engine.fallout.gear.armor_design import ArmorDesign, ArmorThresholds
from wasteland_engine.fallout.gear.catalog import ARMOR
from wasteland_engine.fallout.gear.condition import ARMOR_CONDITIONS, GearCondition
from wasteland_engine.fallout.gear.layers import first, look_up, overlay
from wasteland_engine.fallout.terms import AttributeAmounts, SkillAmount, Thresholds


@model
class Armor(ArmorDesign):
    """Armour: a `catalogId`, figures of its own, or both. It comes back as sent, plus what changed."""

    condition: Annotated[GearCondition | None, "Its state of repair. Left out, `NORMAL`."] = None
    helmet_destroyed: Annotated[bool | None, "Whether the head has lost its protection."] = None

    def __post_init__(self) -> None:
        if self.catalog_id is not None:
            look_up(ARMOR, self.catalog_id, "armour", "/catalogId")


@model
class ArmorFigures:
    """What armour gives in the condition that it is in. Damaged armour only weighs."""

    name: Annotated[str, "What it is called."]
    catalog_id: Annotated[str | None, "Its row of the `armor` table, if it has one."]
    condition: Annotated[GearCondition, "Its state of repair."]
    armor_class: Annotated[int, "What it adds to the wearer's own AC."]
    thresholds: Annotated[Thresholds, "What it takes off each kind of damage."]
    helmet_thresholds: Annotated[Thresholds, "What a hit to the head meets."]
    resists_piercing: Annotated[bool, "Whether piercing only halves its DT."]
    attribute_changes: Annotated[AttributeAmounts, "What it does to attributes."]
    skill_changes: Annotated[tuple[SkillAmount, ...], "What it does to skills."]
    poison_resistance: Annotated[int, "What it adds to PR."]
    radiation_resistance: Annotated[int, "What it adds to RR."]
    gas_inhaled: Annotated[int, "What it adds to GR against gas that is breathed."]
    gas_contact: Annotated[int, "What it adds to GR against gas on the skin and eyes."]
    weight: Annotated[int, "Its weight in pounds."]
    value: Annotated[int | None, "Its listed value, if it has one."]


_UNLISTED = ArmorDesign()
_NO_THRESHOLDS = ArmorThresholds()


@lru_cache(maxsize=512)
def resolve_armor(armor: Armor) -> ArmorFigures:
    """Every figure of a suit of armour, from what was sent and the catalogue, after its condition."""
    listed = ARMOR[armor.catalog_id] if armor.catalog_id else _UNLISTED
    design = overlay(listed, vars(armor))
    state = ARMOR_CONDITIONS[armor.condition or GearCondition.NORMAL]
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
    layers = (sent or _NO_THRESHOLDS, listed or _NO_THRESHOLDS)
    return Thresholds(
        **{
            field.name: first(*(getattr(layer, field.name) for layer in layers), default=0) * percent // 100
            for field in fields(Thresholds)
        }
    )
