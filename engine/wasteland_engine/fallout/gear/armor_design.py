"""The figures that describe armour, which a catalogue row and a GM's own suit have alike."""

from typing import Annotated

from wasteland_engine.core.envelope import Name
from wasteland_engine.core.model import Among, Length, Range, model
from wasteland_engine.fallout.gear.effects import Pounds, Price
from wasteland_engine.fallout.terms import AttributeAmounts, Skill, SkillAmount, Threshold

Resistance = Annotated[int, Range(-1_000, 1_000)]


@model
class ArmorThresholds:
    """The damage thresholds (DT) of armour or a helmet. One left out is the catalogue's, or else 0."""

    normal: Annotated[Threshold | None, "Against bullets and blows."] = None
    laser: Annotated[Threshold | None, "Against laser and pulse damage."] = None
    fire: Annotated[Threshold | None, "Against fire."] = None
    plasma: Annotated[Threshold | None, "Against plasma and EMP damage."] = None
    explosive: Annotated[Threshold | None, "Against explosions."] = None


@model
class ArmorDesign:
    """What a suit of armour is, apart from the state that it is in."""

    catalog_id: Annotated[
        str | None, Among(("armor",)), "The row of the `armor` table that fills in whatever is left out."
    ] = None
    name: Annotated[Name | None, "What it is called."] = None
    armor_class: Annotated[int | None, Range(0, 10_000), "What it adds to the wearer's own AC."] = None
    thresholds: Annotated[ArmorThresholds | None, "What it takes off each kind of damage."] = None
    helmet_thresholds: Annotated[
        ArmorThresholds | None, "What a hit to the head meets. With no helmet described, `thresholds`."
    ] = None
    resists_piercing: Annotated[bool | None, "Whether piercing only halves its DT."] = None
    attribute_changes: Annotated[AttributeAmounts | None, "What wearing it does to attributes."] = None
    skill_changes: Annotated[
        tuple[SkillAmount, ...] | None, Length(0, len(Skill)), "What wearing it does to skills."
    ] = None
    poison_resistance: Annotated[Resistance | None, "What it adds to PR."] = None
    radiation_resistance: Annotated[Resistance | None, "What it adds to RR."] = None
    gas_inhaled: Annotated[Resistance | None, "What it adds to GR against gas that is breathed."] = None
    gas_contact: Annotated[Resistance | None, "What it adds to GR against gas on the skin and eyes."] = None
    weight: Annotated[Pounds | None, "Its weight in pounds."] = None
    value: Annotated[Price | None, "Its listed value."] = None
