"""Whether all that an effect names is so."""

from typing import TYPE_CHECKING, Final

from wasteland_engine.fallout.character import glossary
from wasteland_engine.fallout.character.choices import was_chosen
from wasteland_engine.fallout.character.effects import ActiveEffect, Situation
from wasteland_engine.fallout.character.sources import SKILL_OF_TARGET
from wasteland_engine.fallout.gear.weapons import resolve_weapon
from wasteland_engine.fallout.geometry import distance
from wasteland_engine.fallout.tables import effects
from wasteland_engine.fallout.tables.character import Body
from wasteland_engine.fallout.tables.weapons import WeaponKind
from wasteland_engine.fallout.types import AttributeAmounts, DamageType, Stance

if TYPE_CHECKING:
    from wasteland_engine.fallout.character.combatant import Combatant

_COMPANY_DISTANCE: Final = 10
_BADLY_WOUNDED_SHARE: Final = 5


def holds(active: ActiveEffect, actor: "Combatant", situation: Situation) -> bool:
    if not active.is_conditional:
        return True
    effect, weapon = active.effect, situation.weapon
    if (
        (effect.skills and situation.skill not in effect.skills)
        or (effect.attributes and situation.attribute not in effect.attributes)
        or (effect.weapon_kinds and not (weapon and weapon.kind in effect.weapon_kinds))
        or (effect.damage_types and not any(kind in effect.damage_types for kind in situation.damage_types))
        or (effect.chem and effect.chem not in actor.content.known_as(situation.chem))
        or (effect.condition and not actor.has(effect.condition))
        or (effect.attributes_below and not _is_below(actor, effect.attributes_below))
    ):
        return False
    for circumstance in effect.when:
        if circumstance == effects.CHOSEN:
            if not was_chosen(actor.trace, active, situation):
                return False
        elif circumstance == effects.KNOWN:
            if SKILL_OF_TARGET.get(active.target, situation.skill) not in actor.steady_figures.known_skills:
                return False
        elif not (_is_so_here(circumstance, situation) or _is_so_of(circumstance, actor)):
            return False
    return True


def _is_so_here(circumstance: str, situation: Situation) -> bool:
    weapon = situation.weapon
    if circumstance == effects.MELEE:
        return weapon is not None and weapon.melee
    if circumstance == effects.RANGED:
        return weapon is not None and not weapon.melee
    if circumstance == effects.GRENADE:
        return weapon is not None and weapon.grenade
    if circumstance == effects.BULLET:
        return weapon is not None and weapon.gun and weapon.damage_type is DamageType.NORMAL
    if circumstance == effects.LIVING_OPPONENT:
        return situation.opponent is not None and not situation.opponent.is_robot
    if circumstance == effects.BEAST_OPPONENT:
        return situation.opponent is not None and situation.opponent.steady_figures.race.body is Body.BEAST
    return circumstance in situation.so


def _is_so_of(circumstance: str, actor: "Combatant") -> bool:
    if circumstance == effects.ALONE:
        return _is_alone(actor)
    if circumstance == effects.IN_TEAM:
        return bool(actor.team)
    if circumstance == effects.BADLY_WOUNDED:
        return _BADLY_WOUNDED_SHARE * actor.hit_points < actor.max_hit_points
    if circumstance == effects.EMPTY_HANDED:
        return _is_empty_handed(actor)
    if circumstance == effects.CROUCHING:
        return actor.stance is Stance.CROUCHING
    return circumstance == effects.PRONE and actor.stance is Stance.PRONE


def _is_below(actor: "Combatant", bounds: AttributeAmounts) -> bool:
    scores = actor.steady_figures.scores
    return all(scores[attribute] < bound for attribute, bound in bounds.nonzero())


def _is_alone(actor: "Combatant") -> bool:
    if actor.allies is None:
        return not actor.team
    for ally in actor.allies:
        # An ally who is in the request but not on the map is taken to be at hand.
        is_far = actor.place and ally.place and distance(actor.place, ally.place) > _COMPANY_DISTANCE
        if ally is not actor and not is_far and not ally.is_dead:
            return False
    return True


def _is_empty_handed(actor: "Combatant") -> bool:
    weapons = [each for each in (actor.weapon, actor.offhand_weapon) if each and each.in_hand]
    held = [resolve_weapon(actor.content, weapon) for weapon in weapons]
    if any(figures.kind is not WeaponKind.UNARMED for figures in held):
        return False
    if all(figures.natural for figures in held):
        return True
    actor.trace.corrected(glossary.HTH_EVADE_NEEDS_EMPTY_HANDS)
    return False
