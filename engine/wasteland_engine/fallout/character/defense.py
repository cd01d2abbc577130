"""What stands between a character and harm: armour class and damage thresholds."""

from typing import Final

from wasteland_engine.core.parts import Part, total_of
from wasteland_engine.core.text import Text, say, title
from wasteland_engine.fallout.character import glossary
from wasteland_engine.fallout.character.afflictions import CRIPPLED_LEGS
from wasteland_engine.fallout.character.combatant import Combatant
from wasteland_engine.fallout.character.conditions import state_of
from wasteland_engine.fallout.character.effects import ANYWHERE, Situation
from wasteland_engine.fallout.gear.weapons import kind_of
from wasteland_engine.fallout.tables import effects
from wasteland_engine.fallout.tables.weapons import WeaponKind
from wasteland_engine.fallout.types import THRESHOLD_MET, Attribute, DamageType, Skill, Stat

_ARMOR_CLASS_PER_MELEE_STEP: Final = 3
_NEEDED_TO_DODGE: Final = (Attribute.AGILITY, Attribute.ENDURANCE)
_ARMOR_CLASS: Final = Stat.ARMOR_CLASS
_MELEE: Final = WeaponKind.MELEE
_MELEE_WEAPONS: Final = Skill.MELEE_WEAPONS
_ARMOR_LABEL: Final = say("Armour")
_MEETING: Final = {kind: Situation(damage_types=(kind, met)) for kind, met in THRESHOLD_MET.items()}


def own_armor_class_parts(actor: Combatant, situation: Situation = ANYWHERE) -> list[Part]:
    """The AC that does not come from gear, and what cancels it if anything does."""
    parts = actor.with_effects(actor.figures.stat_parts(_ARMOR_CLASS), effects.DEFENSE, situation)
    if reason := _why_defenceless(actor):
        label = say("No own AC: {reason}", reason=reason)
        parts.append(Part(glossary.OWN_ARMOR_CLASS, label, -total_of(parts)))
    return parts


def gear_armor_class_parts(actor: Combatant) -> list[Part]:
    figures, parts = actor.figures, []
    if figures.armor and figures.armor.armor_class:
        parts.append(Part(glossary.WORN_ARMOR, _ARMOR_LABEL, figures.armor.armor_class))
    if (steps := figures.steps(_MELEE_WEAPONS)) and _can_parry(actor):
        parts.append(Part(glossary.SIDE_BONUSES, say("Parrying"), steps * _ARMOR_CLASS_PER_MELEE_STEP))
    return parts


def threshold_parts(actor: Combatant, damage_type: DamageType, *, head: bool = False) -> list[Part]:
    """The DT that this damage meets: the armour's or the helmet's, then the character's own."""
    situation, armor = _MEETING.get(damage_type), actor.figures.armor
    if situation is None:
        return []
    worn = (armor.helmet_thresholds if head else armor.thresholds).against(damage_type) if armor else 0
    parts = [Part(glossary.WORN_ARMOR, say("Helmet") if head else _ARMOR_LABEL, worn)] if worn else []
    return parts + actor.effects(effects.THRESHOLD, situation, worn)


def _can_parry(actor: Combatant) -> bool:
    for weapon in (actor.weapon, actor.offhand_weapon):
        if weapon and weapon.in_hand and kind_of(actor.content, weapon) is _MELEE:
            return True
    return False


def _why_defenceless(actor: Combatant) -> Text | None:
    for condition in actor.conditions:
        row = actor.content.conditions[condition.kind]
        if row.loses_own_armor_class and (row.kind not in CRIPPLED_LEGS or actor.is_crippled(row.kind)):
            return state_of(actor, row.kind)
    if actor.hit_points < 0:
        return say("dying")
    if actor.task:
        return say("busy")
    scores = actor.figures.scores
    for attribute in _NEEDED_TO_DODGE:
        if not scores[attribute]:
            return say("{attribute} 0", attribute=title(attribute))
    return None
