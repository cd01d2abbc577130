"""From a course to the damage dice that it calls for, and whom each roll harms."""

from typing import Final

from wasteland_engine.core.notation import parse_dice
from wasteland_engine.core.parts import Part
from wasteland_engine.core.text import say, title
from wasteland_engine.fallout.character.combatant import Combatant
from wasteland_engine.fallout.character.effects import Situation
from wasteland_engine.fallout.character.glossary import DERIVED_STATS, SIDE_BONUSES
from wasteland_engine.fallout.combat import glossary
from wasteland_engine.fallout.combat.attempt import UNAIMED
from wasteland_engine.fallout.combat.damage import (
    NO_TWIST,
    Impact,
    Strike,
    Twist,
    Warhead,
    blast_strikes,
    direct_strikes,
)
from wasteland_engine.fallout.combat.fittings import fitted_parts
from wasteland_engine.fallout.combat.plan import Plan
from wasteland_engine.fallout.combat.table_rolls import Course
from wasteland_engine.fallout.combat.techniques import technique_parts
from wasteland_engine.fallout.combat.training import trained_damage_parts
from wasteland_engine.fallout.combat.weapon_use import WeaponUse, condition_part
from wasteland_engine.fallout.tables import effects
from wasteland_engine.fallout.tables.combat import Aim, CriticalRow, FumbleEffect
from wasteland_engine.fallout.tables.weapons import BlastRing, SpecialAttackKind, WeaponKind
from wasteland_engine.fallout.types import AimedDamage, DamageType, ExcellentDamage, RuleSwitches, Skill, Stat

_LEAST_CONDITION_BONUS: Final = 5
_DAMAGE_PER_BIG_GUNS_STEP: Final = 2
_MELEE_SKILL_PER_DAMAGE: Final = 50
_EXPLOSION_RINGS: Final = (BlastRing(radius=2),)
_UNSTOPPABLE: Final = Twist(ignores_threshold=glossary.FUMBLES)
_WEAPON_BONUS: Final = say("Weapon bonus")
_BIG_GUNS: Final = Skill.BIG_GUNS
_MELEE: Final = WeaponKind.MELEE
_HEAD: Final = Aim.HEAD
_ALL_HITS: Final = AimedDamage.ALL_HITS


def warheads_of(plan: Plan) -> list[Warhead]:
    """One round of the attack; or one of each grenade, where each hand throws its own."""
    use, main = plan.use, _warhead(plan, plan.use, plan.situation)
    if use.thrown and use.twin:
        situation = use.twin.situation(UNAIMED, plan.scene.target, plan.situation.so)
        return [main, _warhead(plan, use.twin, situation)]
    return [main]


def strikes_of(plan: Plan, warheads: list[Warhead], course: Course, actors: list[Combatant]) -> list[Strike]:
    """The rolls that a course calls for. A blast or a line is tried on `actors` alone."""
    use, scene, struck = plan.use, plan.scene, course.struck
    strikes = _fumble_strikes(plan, warheads[0], course.fumble, actors) if course.fumble else []
    twist = twist_of(plan, course.critical) if course.on_target else NO_TWIST
    if use.explodes and course.landing:
        twists = {struck: twist} if struck else {}
        for warhead in _salvo(plan, warheads, course.rounds):
            strikes += blast_strikes(warhead, course.landing, actors, twists, board=scene.setting.board)
    elif struck:
        path = pierced(plan) if course.on_target else []
        for warhead in _salvo(plan, warheads, course.rounds):
            for strike in direct_strikes(warhead, struck, glossary.DAMAGE, glossary.ATTACK_DAMAGE, twist):
                for actor in path:
                    if actor in actors:
                        strike.impacts.append(Impact(actor, warhead, glossary.LINE_WEAPONS))
                strikes.append(strike)
    return strikes


def pierced(plan: Plan) -> list[Combatant]:
    """The bystanders whom a hit also strikes, if it is a line weapon's."""
    use, scene = plan.use, plan.scene
    return scene.in_the_path(use.printed.range or scene.distance) if use.figures.line else []


def stray_strikes(plan: Plan, warheads: list[Warhead], victim: Combatant, rounds: int) -> list[Strike]:
    """The stray rounds that found someone other than the burst's target, as a burst of their own."""
    return [
        strike
        for warhead in _salvo(plan, warheads, rounds)
        for strike in direct_strikes(warhead, victim, glossary.STRAY_DAMAGE, glossary.STRAY_ROUNDS)
    ]


def bonus_parts(
    attacker: Combatant, use: WeaponUse, situation: Situation, rules: RuleSwitches
) -> tuple[Part, ...]:
    """What is added to the dice against any victim."""
    figures, printed = use.figures, use.printed.damage_bonus
    if figures.harmless or figures.gas:
        return ()
    parts = [Part(glossary.ATTACK_DAMAGE, _WEAPON_BONUS, printed)]
    if halves := attacker.content.weapon_conditions[figures.condition].bonus_halves:
        by_example = halves > 0 and rules.excellent_damage is ExcellentDamage.QUARTER
        change = max(printed, 0) // 4 if by_example else halves * max(printed // 2, _LEAST_CONDITION_BONUS)
        parts.append(condition_part(figures, change))
    if figures.adds_melee_damage:
        parts.append(Part(DERIVED_STATS, say("Melee damage"), attacker.stat(Stat.MELEE_DAMAGE)))
    if attacker.advances:
        parts += trained_damage_parts(attacker, figures)
    if use.techniques:
        parts += technique_parts(use, "damage_bonus")
    if figures.skill is _BIG_GUNS:
        steps = attacker.figures.steps(_BIG_GUNS)
        parts.append(Part(SIDE_BONUSES, title(_BIG_GUNS), steps * _DAMAGE_PER_BIG_GUNS_STEP))
    if figures.kind is _MELEE and attacker.figures.steps(skill := Skill.MELEE_WEAPONS):
        parts.append(Part(SIDE_BONUSES, title(skill), attacker.skill(skill) // _MELEE_SKILL_PER_DAMAGE))
    parts = attacker.with_effects(parts, effects.DAMAGE_BONUS, situation)
    if use.fitted:
        parts += fitted_parts(use.fitted, "damage_bonus")
    return tuple([part for part in parts if part.value])


def _warhead(plan: Plan, use: WeaponUse, situation: Situation) -> Warhead:
    figures, special = use.figures, use.special
    bonuses = bonus_parts(plan.attacker, use, situation, plan.scene.setting.rules)
    piercing = figures.armor_piercing or (special is not None and special.kind is SpecialAttackKind.PIERCE)
    return Warhead(
        figures.dice, figures.damage_type, bonuses, figures.blast, plan.attacker, situation, piercing
    )


def _salvo(plan: Plan, warheads: list[Warhead], rounds: int) -> list[Warhead]:
    """Some rounds, as the warheads that each meet DT."""
    if rounds == len(warheads):
        return warheads
    first = warheads[0]
    if plan.use.figures.threshold_per_round:
        return [first] + [first.times(1, bare=True)] * (rounds - 1)
    return [first.times(rounds)]


def twist_of(plan: Plan, critical: CriticalRow | None) -> Twist:
    aim = plan.attempt.aim
    aimed, head = plan.attacker.content.aims[aim].damage_percent, aim is _HEAD
    if critical is None:
        all_hits = plan.scene.setting.rules.aimed_damage is _ALL_HITS
        percent, rule, ignoring = aimed if all_hits else 100, glossary.AIMING, None
    else:
        table = glossary.CRITICAL_RULES[aim]
        rule = table if critical.damage_percent > aimed else glossary.AIMING
        percent, ignoring = max(critical.damage_percent, aimed), table if critical.ignores_threshold else None
    if plan.silent and plan.silent.damage_percent > percent:
        percent, rule = plan.silent.damage_percent, glossary.SILENT_ATTACKS
    return Twist(percent, rule, ignoring, head)


def _fumble_strikes(
    plan: Plan, one_round: Warhead, effect: FumbleEffect, actors: list[Combatant]
) -> list[Strike]:
    explosion, purpose, rule = plan.use.figures.fumble_explosion, glossary.FUMBLE_DAMAGE, glossary.FUMBLES
    if effect.damage:
        debris = Warhead(parse_dice(effect.damage), DamageType.NORMAL)
        return direct_strikes(debris, plan.attacker, purpose, rule, _UNSTOPPABLE)
    if effect.explodes and explosion:
        wreck = Warhead(parse_dice(explosion), DamageType.EXPLOSIVE, rings=_EXPLOSION_RINGS)
        return blast_strikes(
            wreck, plan.scene.line.start, actors, {}, purpose, rule, plan.scene.setting.board
        )
    if effect.self_injury:
        return direct_strikes(one_round, plan.attacker, purpose, rule)
    victim = plan.declared.nearest_the_target() if effect.hits_bystander else None
    return direct_strikes(one_round, victim, purpose, rule) if victim else []
