"""Carrying out a plan with real dice: pay, roll, follow the course, deal the damage, and what follows."""

from wasteland_engine.core.glossary import Purpose
from wasteland_engine.core.parts import Part, total_of
from wasteland_engine.core.text import count, say
from wasteland_engine.fallout.character.action_points import pay
from wasteland_engine.fallout.character.checks import Check, roll_check
from wasteland_engine.fallout.character.combatant import Combatant
from wasteland_engine.fallout.character.nerve import try_nerve
from wasteland_engine.fallout.character.types import MAX_ACTION_POINTS
from wasteland_engine.fallout.combat import glossary
from wasteland_engine.fallout.combat.aftermath import press_hit, suffer_critical, suffer_fumble
from wasteland_engine.fallout.combat.cost import use_ammunition
from wasteland_engine.fallout.combat.doses import give_doses
from wasteland_engine.fallout.combat.fitted_hits import deal_with_fittings
from wasteland_engine.fallout.combat.grenades import spread
from wasteland_engine.fallout.combat.influence import break_truce, calm_down
from wasteland_engine.fallout.combat.leaps import come_down, path_of
from wasteland_engine.fallout.combat.narration import narrate
from wasteland_engine.fallout.combat.plan import HIT, HIT_DIE, AttackRoll, Plan, sweep_plans
from wasteland_engine.fallout.combat.slaying import slay_silently
from wasteland_engine.fallout.combat.stealth import break_cover
from wasteland_engine.fallout.combat.strikes import stray_strikes, strikes_of, warheads_of
from wasteland_engine.fallout.combat.table_rolls import Course, follow, stray_victims, with_strays
from wasteland_engine.fallout.combat.techniques import spend_techniques
from wasteland_engine.fallout.combat.wounds import deal
from wasteland_engine.fallout.gear.types import Dose
from wasteland_engine.fallout.tables import effects


class Resolution:
    """`damage` is what the attack's target, or its interceptor, lost before any death row."""

    def __init__(self, roll: AttackRoll, course: Course, damage: int) -> None:
        self.roll = roll
        self.course = course
        self.damage = damage


class _RealDice:
    def __init__(self, attacker: Combatant) -> None:
        self._attacker = attacker

    def roll(self, purpose: Purpose, sides: int) -> int:
        return self._attacker.trace.roll(purpose, sides, self._attacker.ref)

    def catches(self, catcher: Combatant, check: Check) -> bool:
        return roll_check(catcher, check, glossary.CATCH, glossary.CATCHING, say("a catch")).success


def resolve_attack(plan: Plan) -> Resolution:
    attacker = plan.attacker
    plan.explain()
    pay(attacker, plan.cost, glossary.ATTACK_COST)
    use_ammunition(attacker, plan.use, plan.rounds_fired)
    return _with_techniques(plan) if plan.use.techniques else _strike(plan)


def _with_techniques(plan: Plan) -> Resolution:
    scene = plan.scene
    spend_techniques(plan.use)
    if plan.use.sweeps:
        return _sweep(plan)
    if plan.use.leaps:
        come_down(scene, path_of(scene))
    return _strike(plan)


def _sweep(plan: Plan) -> Resolution:
    """What came of it for the named target, or else the fumble that stopped the attacker short of it."""
    path, named = path_of(plan.scene, plan.attempt.sweep_to), None
    for each in sweep_plans(plan):
        victim = each.scene.target
        if victim and each is not plan:
            each.explain_as_swept(victim)
        resolution = _strike(each)
        if each is plan:
            named = resolution
        if resolution.course.fumble:
            come_down(plan.scene, path, victim)
            return named or resolution
    assert named is not None  # a plan's target is on its line
    come_down(plan.scene, path)
    return named


def _strike(plan: Plan) -> Resolution:
    attacker = plan.attacker
    roll = plan.judge(attacker.trace.roll(glossary.HIT, HIT_DIE, attacker.ref))
    course = follow(plan, roll, _RealDice(attacker))
    if course.fizzled:
        roll = AttackRoll(HIT, roll.total, roll.rounds_hit)
    narrate(plan, roll, course)
    if plan.declared.target:
        break_truce(plan.declared.target)
    strays = _roll_strays(plan, roll)
    damage = _take_effect(plan, roll, course, strays) if course.rounds or course.fumble or strays else 0
    if attacker.hidden_from:
        break_cover(attacker, plan.declared.target)
    calm_down(plan.scene)
    return Resolution(roll, course, damage)


def _roll_strays(plan: Plan, roll: AttackRoll) -> dict[Combatant | None, int]:
    """How many of the rounds that missed find each victim."""
    strays: dict[Combatant | None, int] = {}
    missed = plan.rounds_fired - roll.rounds_hit
    if not missed or not (victims := stray_victims(plan, roll.outcome)):
        return strays
    for face in plan.attacker.trace.roll_each(glossary.STRAY, missed, len(victims), plan.attacker.ref):
        strays[victims[face - 1]] = strays.get(victims[face - 1], 0) + 1
    for victim, rounds in strays.items():
        if victim:
            facts = {"amount": count(rounds, "{n} stray round", "{n} stray rounds"), "state": "stray"}
            victim.event(glossary.ROUNDS_HIT, glossary.STRAY_ROUNDS, "{subject} is hit by {amount}.", **facts)
    return strays


def _take_effect(plan: Plan, roll: AttackRoll, course: Course, strays: dict[Combatant | None, int]) -> int:
    scene, attacker = plan.scene, plan.attacker
    reward = attacker.effects(effects.KILL_ACTION_POINTS, plan.situation)
    living = [actor for actor in scene.everyone[1:] if not actor.is_dead] if reward else []
    warheads = warheads_of(plan)
    strikes = strikes_of(
        plan, warheads, with_strays(plan, course, strays.get(scene.target, 0)), scene.everyone
    )
    for actor in scene.bystanders:
        if actor in strays:
            strikes += stray_strikes(plan, warheads, actor, strays[actor])
    if plan.use.fitted and course.on_target and course.struck:
        losses, later = deal_with_fittings(plan, course.struck, strikes)
    else:
        losses, later = deal(attacker.trace, strikes, attacker.ref), 0

    if plan.use.explodes and course.landing:
        for warhead in warheads:
            spread(plan, warhead, course.landing)
    if course.fumble:
        suffer_fumble(attacker, plan.use, course.fumble)
    if course.on_target and course.struck:
        if course.critical:
            suffer_critical(plan, course.struck, course.critical)
        if plan.silent and losses[course.struck] + later:
            slay_silently(course.struck, plan.silent)
        press_hit(plan, course.struck, roll.total)
    _after_wounds(losses, None if course.fumble else plan.use.figures.doses)
    if living:
        _reward_kills(attacker, len([actor for actor in living if actor.is_dead]), reward)
    return losses[scene.target] + later if scene.target else 0


def _after_wounds(losses: dict[Combatant, int], doses: tuple[Dose, ...] | None) -> None:
    for victim, lost in losses.items():
        if lost and doses:
            give_doses(victim, doses)
        if victim.sheet.traits:
            try_nerve(victim)


def _reward_kills(attacker: Combatant, kills: int, reward: list[Part]) -> None:
    if kills and total_of(reward) > 0 and attacker.is_conscious:
        gain = min(kills * total_of(reward), MAX_ACTION_POINTS - attacker.action_points)
        attacker.action_points += gain
        attacker.event(
            glossary.ACTION_POINTS_GAINED, reward[0].rule, "{subject} gains {amount} AP.", amount=gain
        )
