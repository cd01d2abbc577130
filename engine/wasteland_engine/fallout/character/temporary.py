"""Everything that moves a character's figures for a while, gathered in one place."""

from collections.abc import Iterator

from wasteland_engine.fallout.character import glossary
from wasteland_engine.fallout.character.afflictions import PoisonKind
from wasteland_engine.fallout.character.formulas import Stat
from wasteland_engine.fallout.character.parts import Part
from wasteland_engine.fallout.character.sheet import Character
from wasteland_engine.fallout.gear import ArmorFigures
from wasteland_engine.fallout.terms import Attribute, DamageType, Skill

# A damage type stands for the threshold against it.
Changed = Attribute | Skill | Stat | DamageType
Change = tuple[Changed, Part]


def temporary_changes(sheet: Character, armor: ArmorFigures | None) -> Iterator[Change]:
    if armor:
        yield from _worn(armor)
    poison = sheet.poison
    if poison and poison.points and poison.kind is PoisonKind.NEUROTOXIN and poison.attribute_losses:
        for attribute, points in poison.attribute_losses.nonzero():
            yield attribute, Part(glossary.TEMPORARY_CHANGES, "Neurotoxin", -abs(points))


def _worn(armor: ArmorFigures) -> Iterator[Change]:
    amounts: list[tuple[Changed, int]] = [
        *armor.attribute_changes.nonzero(),
        *[(change.skill, change.amount) for change in armor.skill_changes],
        (Stat.POISON_RESISTANCE, armor.poison_resistance),
        (Stat.RADIATION_RESISTANCE, armor.radiation_resistance),
        (Stat.GAS_RESISTANCE_INHALED, armor.gas_inhaled),
        (Stat.GAS_RESISTANCE_CONTACT, armor.gas_contact),
    ]
    for changed, amount in amounts:
        if amount:
            yield changed, Part(glossary.WORN_ARMOR, "Armour", amount)
