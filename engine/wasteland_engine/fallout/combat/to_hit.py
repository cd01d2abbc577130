"""Everything that is added to an attack's d100, and the faces that decide it whatever the total."""

from functools import lru_cache
from typing import Final

from wasteland_engine.core.parts import Part, total_of
from wasteland_engine.core.text import Text, homonym, say, term, title
from wasteland_engine.fallout.character.combatant import Combatant
from wasteland_engine.fallout.character.conditions import is_in_smoke, is_unsighted
from wasteland_engine.fallout.character.defense import gear_armor_class_parts, own_armor_class_parts
from wasteland_engine.fallout.character.effects import Situation
from wasteland_engine.fallout.character.glossary import SIDE_BONUSES
from wasteland_engine.fallout.combat import glossary
from wasteland_engine.fallout.combat.fittings import cancelled, fitted_parts
from wasteland_engine.fallout.combat.line_of_fire import covering
from wasteland_engine.fallout.combat.scene import Scene
from wasteland_engine.fallout.combat.techniques import technique_parts
from wasteland_engine.fallout.combat.training import trained_critical_parts
from wasteland_engine.fallout.combat.weapon_use import (
    WeaponUse,
    condition_part,
    grip_penalty,
    situation_against,
)
from wasteland_engine.fallout.tables import effects
from wasteland_engine.fallout.tables.combat import Aim
from wasteland_engine.fallout.types import Lighting, RuleSwitches, Skill, Stat

PER_METRE_PAST_ACCURATE_RANGE: Final = -10
PER_FULL_COVER: Final = -20
PER_HALF_COVER: Final = -10
_UNSIGHTED: Final = -50
_OFF_HAND: Final = Part(glossary.OFF_HAND, say("Off hand"), -10)
_CRITICAL_LABEL: Final = say("Critical chance")
_FUMBLE_LABEL: Final = say("Fumble chance")
_LIGHTING_LABELS: Final = {each: say("Lighting: {lighting}", lighting=term(each)) for each in Lighting}
_CRITICAL_CHANCE: Final = Stat.CRITICAL_CHANCE
_FUMBLE_CHANCE: Final = Stat.FUMBLE_CHANCE
_ENERGY_WEAPONS: Final = Skill.ENERGY_WEAPONS


def hit_parts(
    scene: Scene, use: WeaponUse, aim: Aim, situation: Situation, accurate: int | None
) -> list[Part]:
    """Hit chance, less the target's AC, plus the situation."""
    attacker, setting, figures = scene.attacker, scene.setting, use.figures
    parts = hit_chance_parts(attacker, use, situation)
    parts += attacker.effects(effects.ATTACK_SKILL, situation, attacker.skill(figures.skill))
    if scene.target:
        for part in _armor_class(scene.target, use, setting.rules, situation_against(attacker, situation)):
            if part.value:
                parts.append(Part(part.rule, _of_the_target(part.label), -part.value))
    if accurate is not None and (past := scene.distance - accurate) > 0:
        label = say("{distance} m past accurate range", distance=past)
        parts.append(Part(glossary.ACCURATE_RANGE, label, past * PER_METRE_PAST_ACCURATE_RANGE))
    row = attacker.content.aims[aim]
    if penalty := row.close_modifier if figures.melee else row.ranged_modifier:
        aiming = _eased(attacker, effects.AIM_PENALTY, situation, _aimed(aim, penalty))
        parts += cancelled(aiming, use.fitted, "ignores_aim_penalty") if use.fitted else aiming
    parts += _sight(scene, use, situation)
    if not figures.melee and not use.sprays:
        parts += _cover(scene)
    if setting.rules.stances:
        stance = attacker.content.stance_modifiers[attacker.stance]
        if change := stance.gun_modifier if figures.gun else stance.melee_modifier if figures.melee else 0:
            parts.append(Part(glossary.STANCE_MODIFIERS, title(stance.stance), change))
    parts = attacker.with_effects(parts, effects.ATTACK_ROLL, situation)
    if setting.modifier:
        parts.append(Part(glossary.GM_MODIFIER, say("The GM's modifier"), setting.modifier))
    return parts


def hit_chance_parts(attacker: Combatant, use: WeaponUse, situation: Situation) -> list[Part]:
    """Hit chance (HC): the part of the total that is the same against any target."""
    figures, gear = use.figures, []
    if use.printed.hit_modifier:
        gear.append(Part(glossary.HIT_CHANCE, use.name, use.printed.hit_modifier))
    if figures.ammunition_hit_modifier:
        gear.append(Part(glossary.HIT_CHANCE, say("Ammunition"), figures.ammunition_hit_modifier))
    if change := attacker.content.weapon_conditions[figures.condition].hit_modifier:
        gear.append(condition_part(figures, change))
    if use.fitted:
        gear += fitted_parts(use.fitted, "hit_modifier")
    if use.off_hand:
        gear += _eased(attacker, effects.OFF_HAND_PENALTY, situation, _OFF_HAND)
    if grip := grip_penalty(attacker, use):
        gear += (
            _eased(attacker, effects.GRIP_PENALTY, situation, grip)
            if grip.rule is glossary.WEAPON_GRIP
            else [grip]
        )
    if use.unbraced:
        gear.append(use.unbraced)
    skill = attacker.figures.skill_parts(figures.skill)
    return skill + attacker.effects(effects.HIT_CHANCE, situation, total_of(skill + gear)) + gear


def lucky_critical_parts(attacker: Combatant, use: WeaponUse) -> list[Part]:
    """The top faces, which hit critically whatever the total."""
    own = attacker.figures
    parts = [Part(glossary.CRITICAL_CHANCE, _CRITICAL_LABEL, own.stat(_CRITICAL_CHANCE))]
    if use.figures.skill is _ENERGY_WEAPONS and (steps := own.steps(_ENERGY_WEAPONS)):
        parts.append(Part(SIDE_BONUSES, title(_ENERGY_WEAPONS), steps))
    return own.held_fixed(_CRITICAL_CHANCE, parts) if own.fixed else parts


def added_critical_parts(attacker: Combatant, use: WeaponUse, aim: Aim, situation: Situation) -> list[Part]:
    """The next faces down, which make a hit critical."""
    figures, parts = use.figures, []
    if faces := attacker.content.aims[aim].critical_bonus:
        parts.append(_aimed(aim, faces))
    if figures.critical_bonus or figures.skill_criticals:
        parts.append(
            Part(glossary.CRITICAL_CHANCE, use.name, figures.added_critical(attacker.skill(figures.skill)))
        )
    if attacker.advances:
        parts += trained_critical_parts(attacker, figures)
    if use.techniques:
        parts += technique_parts(use, "critical_bonus")
    return attacker.effects(effects.ADDED_CRITICAL_CHANCE, situation, total_of(parts)) + parts


def fumble_parts(attacker: Combatant, use: WeaponUse) -> list[Part]:
    """The bottom faces, which are a critical miss."""
    own = attacker.figures
    parts = [Part(glossary.FUMBLES, _FUMBLE_LABEL, own.stat(_FUMBLE_CHANCE))]
    if use.figures.fumble_bonus:
        parts.append(Part(glossary.FUMBLES, use.name, use.figures.fumble_bonus))
    if faces := attacker.content.weapon_conditions[use.figures.condition].fumble_bonus:
        parts.append(condition_part(use.figures, faces))
    return own.held_fixed(_FUMBLE_CHANCE, parts) if own.fixed else parts


def _armor_class(target: Combatant, use: WeaponUse, rules: RuleSwitches, situation: Situation) -> list[Part]:
    parts = own_armor_class_parts(target, situation)
    if rules.stances and (change := target.content.stance_modifiers[target.stance].own_armor_class):
        parts.append(Part(glossary.STANCE_MODIFIERS, title(target.stance), max(change, -total_of(parts))))
    return parts if use.figures.ignores_armor_class else parts + gear_armor_class_parts(target)


@lru_cache(maxsize=256)
def _of_the_target(label: Text) -> Text:
    return say("Target's AC: {term}", term=label)


def _aimed(aim: Aim, value: int) -> Part:
    return Part(glossary.AIMING, say("Aimed at the {location}", location=term(aim)), value)


def _sight(scene: Scene, use: WeaponUse, situation: Situation) -> list[Part]:
    attacker, light = scene.attacker, scene.attacker.content.lighting[scene.setting.lighting]
    close = use.figures.melee or (use.sprays and scene.distance == 1)
    parts = []
    if scene.setting.rules.lighting and (penalty := light.close_modifier if close else light.ranged_modifier):
        poor_light = Part(glossary.POOR_LIGHT, _LIGHTING_LABELS[light.lighting], penalty)
        parts = _eased(attacker, effects.LIGHT_PENALTY, situation, poor_light)
        if use.fitted:
            parts = cancelled(parts, use.fitted, "ignores_lighting")
    if is_unsighted(attacker) or (scene.target and is_in_smoke(scene.target)):
        rule = glossary.IMPAIRED_SIGHT
        label = homonym("Blind", context="condition") if attacker.is_blind else say("Smoke")
        if causes := attacker.effects(effects.BLINDNESS):
            rule, label = causes[0].rule, causes[0].label
        parts.append(Part(rule, label, _UNSIGHTED))
    return parts


def _eased(attacker: Combatant, target: str, situation: Situation, penalty: Part) -> list[Part]:
    """A penalty and the effects on it, which can cancel it but not make a bonus of it."""
    parts = attacker.with_effects([penalty], target, situation)
    if len(parts) > 1 and (excess := total_of(parts)) > 0:
        parts.append(Part(penalty.rule, say("Never above 0"), -excess))
    return parts


def _cover(scene: Scene) -> list[Part]:
    rules, target = scene.setting.rules, scene.target
    full, half = covering(scene)
    parts = []
    if rules.cover:
        if covers := scene.full_obstacles + len(full):
            parts.append(Part(glossary.FULL_COVER, say("Full cover x{n}", n=covers), covers * PER_FULL_COVER))
        if rules.stances and target and (covers := target.content.stance_modifiers[target.stance].full_cover):
            parts.append(
                Part(glossary.STANCE_MODIFIERS, say("A prone target is in cover"), covers * PER_FULL_COVER)
            )
    if rules.half_cover and (covers := scene.half_obstacles + len(half)):
        parts.append(Part(glossary.HALF_COVER, say("Half cover x{n}", n=covers), covers * PER_HALF_COVER))
    return parts
