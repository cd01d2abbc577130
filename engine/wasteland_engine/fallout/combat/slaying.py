"""Slaying a victim outright, by a silent attack or a technique."""

from fractions import Fraction
from typing import Final

from wasteland_engine.fallout.character.checks import Check, attribute_check, roll_check
from wasteland_engine.fallout.character.combatant import Combatant
from wasteland_engine.fallout.character.health import wound_mortally
from wasteland_engine.fallout.combat import glossary
from wasteland_engine.fallout.combat.techniques import check_against
from wasteland_engine.fallout.combat.weapon_use import WeaponUse
from wasteland_engine.fallout.tables.skills import SilentAttackRow
from wasteland_engine.fallout.types import Attribute

_NEVER: Final = Fraction(0)


def slay_silently(victim: Combatant, silent: SilentAttackRow) -> None:
    """What follows a silent attack that has wounded."""
    rule, check = glossary.SILENT_ATTACKS, _check_of(victim, silent)
    if victim.is_dead or victim.has("mortally-wounded"):
        return
    if silent.always_slays or (check and not roll_check(victim, check, glossary.SLAYING, rule).success):
        wound_mortally(victim, rule)


def chance_to_slay_silently(victim: Combatant, silent: SilentAttackRow | None) -> Fraction:
    """Of a hit that wounds."""
    if silent and silent.always_slays:
        return Fraction(1)
    check = _check_of(victim, silent) if silent else None
    return chance_to_fail(check) if check else _NEVER


def chance_to_slay(victim: Combatant, use: WeaponUse) -> Fraction:
    """Of any hit, by its techniques."""
    spared = Fraction(1)
    for row in use.techniques:
        if row.check and row.check.slays:
            spared *= 1 - chance_to_fail(check_against(use, row, row.check, victim))
    return 1 - spared


def chance_to_fail(check: Check) -> Fraction:
    return Fraction(check.sides - check.passing_faces(), check.sides)


def _check_of(victim: Combatant, silent: SilentAttackRow) -> Check | None:
    dc = silent.slaying_dc
    return None if dc is None else attribute_check(victim, Attribute.ENDURANCE, dc)
