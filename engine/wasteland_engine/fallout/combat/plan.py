"""An attack that the rules allow, worked out as far as it can be before a die is rolled."""

from typing import Final

from wasteland_engine.core import work
from wasteland_engine.core.errors import InvalidInput
from wasteland_engine.core.glossary import INVALID_TARGET
from wasteland_engine.core.parts import Part, total_of
from wasteland_engine.core.text import say
from wasteland_engine.fallout.character.action_points import (
    Cost,
    price,
    quote,
    require_able,
    require_attribute,
)
from wasteland_engine.fallout.character.checks import USUAL_DC
from wasteland_engine.fallout.character.combatant import Combatant
from wasteland_engine.fallout.character.effects import Situation
from wasteland_engine.fallout.character.glossary import ALL_AP_ACTION, CREATURE_BODIES
from wasteland_engine.fallout.combat import glossary
from wasteland_engine.fallout.combat.attempt import UNAIMED, Attempt
from wasteland_engine.fallout.combat.cost import cost_parts, rounds_to_fire
from wasteland_engine.fallout.combat.influence import rage_in, require_provoker, require_willing
from wasteland_engine.fallout.combat.leaps import swept, why_no_way
from wasteland_engine.fallout.combat.line_of_fire import intercepted
from wasteland_engine.fallout.combat.ranges import accurate_range, require_in_range
from wasteland_engine.fallout.combat.scene import Scene, where
from wasteland_engine.fallout.combat.stealth import silent_attack
from wasteland_engine.fallout.combat.techniques import require_within_pool, take_up_with_techniques
from wasteland_engine.fallout.combat.to_hit import (
    added_critical_parts,
    fumble_parts,
    hit_parts,
    lucky_critical_parts,
)
from wasteland_engine.fallout.combat.types import AttackOutcome
from wasteland_engine.fallout.combat.weapon_use import WeaponUse, situation_against, take_up
from wasteland_engine.fallout.geometry import Line, distance
from wasteland_engine.fallout.map.glossary import NO_LINE_OF_SIGHT, WALLS
from wasteland_engine.fallout.tables import effects
from wasteland_engine.fallout.types import Attribute, RuleSwitches

HIT_DIE: Final = 100
HIT: Final = AttackOutcome.HIT
MISS: Final = AttackOutcome.MISS
CRITICAL_HIT: Final = AttackOutcome.CRITICAL_HIT
CRITICAL_MISS: Final = AttackOutcome.CRITICAL_MISS
_TOTAL_PER_ROUND: Final = 10
_PERCEPTION: Final = Attribute.PERCEPTION


class AttackRoll:
    """What one face of the d100 means."""

    def __init__(self, outcome: AttackOutcome, total: int, rounds_hit: int) -> None:
        self.outcome = outcome
        self.total = total
        self.rounds_hit = rounds_hit


class Plan:
    """`declared` is the scene as the attacker saw it, and `scene` as it is once a burst is intercepted."""

    def __init__(
        self,
        declared: Scene,
        attempt: Attempt,
        use: WeaponUse,
        situation: Situation,
        accurate: int | None,
        cost_terms: list[Part],
        cost: Cost,
    ) -> None:
        attacker = declared.attacker
        self.attacker = attacker
        self.attempt = attempt
        self.use = use
        self.cost = cost
        self.rounds_fired = rounds_to_fire(attacker, use)
        scene = intercepted(declared) if use.sprays else declared
        situation = situation_against(scene.target, situation)
        self.declared = declared
        self.scene = scene
        self.situation = situation
        self.interceptor = None if scene is declared else scene.target
        # Whether an obstacle takes the burst.
        self.blocked = use.sprays and scene is declared and scene.full_obstacles > 0
        self.silent = silent_attack(attacker, use, scene.target) if attacker.hidden_from else None
        self._cost_parts = cost_terms
        self._hit_parts = hit_parts(scene, use, attempt.aim, situation, accurate)
        self._lucky_parts = lucky_critical_parts(attacker, use)
        self._added_parts = added_critical_parts(attacker, use, attempt.aim, situation)
        self._fumble_parts = fumble_parts(attacker, use)
        self.to_hit = total_of(self._hit_parts)
        self.lucky_faces = total_of(self._lucky_parts)
        self.added_faces = total_of(self._added_parts)
        self.fumble_faces = total_of(self._fumble_parts)

    @property
    def affordable(self) -> bool:
        """Whether the pool holds the cost, as it may not in a preview."""
        return self.cost.points <= self.attacker.action_points

    def explain(self) -> None:
        """Record the figures of the roll, and the AP, as modifiers."""
        trace, ref = self.attacker.trace, self.attacker.ref
        figures = {
            "hit": self._hit_parts,
            "critical-chance": self._lucky_parts,
            "added-critical-chance": self._added_parts,
            "fumble-chance": self._fumble_parts,
            "action-points": self._cost_parts,
        }
        trace.explain_each(figures, ref)
        if self.cost.takes_all:
            rest = self.cost.points - total_of(self._cost_parts)
            trace.explain([Part(ALL_AP_ACTION, say("Takes the whole pool"), rest)], "action-points", ref)

    def explain_as_swept(self, victim: Combatant) -> None:
        """The figures of a sweep's roll against someone who is not its named target."""
        victim.trace.explain(self._hit_parts, "sweep-hit", victim.ref)

    def judge(self, face: int) -> AttackRoll:
        total = face + self.to_hit
        if face <= self.fumble_faces:
            return AttackRoll(CRITICAL_MISS, total, 0)
        if self.blocked:
            return AttackRoll(MISS, total, 0)
        rounds = self.rounds_hit(total)
        ordinary = HIT_DIE - self.lucky_faces
        if face > ordinary:
            return AttackRoll(CRITICAL_HIT, total, max(rounds, 1) if self.use.sprays else self.rounds_fired)
        if not rounds:
            return AttackRoll(MISS, total, 0)
        return AttackRoll(CRITICAL_HIT if face > ordinary - self.added_faces else HIT, total, rounds)

    def rounds_hit(self, total: int) -> int:
        use, fired = self.use, self.rounds_fired
        if use.mode is glossary.LARGE_BURSTS:
            whole, part = divmod(fired * percent_landed(total), 100)
            return whole + 1 if part and use.burst and use.burst.rounds_up else whole
        if total <= USUAL_DC:
            return 0
        if use.mode is glossary.SMALL_BURSTS:
            return min(max((total - USUAL_DC) // _TOTAL_PER_ROUND, 1), fired)
        return fired


def plan_attack(scene: Scene, attempt: Attempt, *, preview: bool = False) -> Plan:
    """Refuse what cannot be done, in the rules' order. It changes nobody, and records nothing.

    A `preview` is made however few AP are left.
    """
    attacker, target = scene.attacker, scene.target
    attacker.trace.budget.spend_work(work.ATTACK_PLAN)
    use = ready_weapon(attacker, target, attempt, scene.setting.rules)
    if target and target.is_dead:
        raise target.refusal(INVALID_TARGET, "dead", glossary.ATTACK_ROLL, "{subject} is already dead")
    if target and attempt.aim is not UNAIMED and not can_be_aimed_at(target):
        raise target.refusal(INVALID_TARGET, "no-parts", CREATURE_BODIES, "{subject} has no part to aim at")
    if not scene.in_sight:
        raise attacker.refusal(NO_LINE_OF_SIGHT, "solid-wall", WALLS, "a solid wall is in the way")
    light = attacker.content.lighting[scene.setting.lighting]
    so = light.circumstances if light.dark else ()
    if rage := rage_in(scene):
        require_provoker(scene, rage)
        so += (effects.PROVOKER_ALIVE,)
    situation = use.situation(attempt.aim, target, so)
    accurate = accurate_range(attacker, use, situation)
    require_in_range(scene, use, situation, accurate)
    parts = cost_parts(attacker, use, situation)
    points = None if parts is None else total_of(parts)
    if use.techniques:
        _require_way(scene, use, attempt, points)
    cost = quote(attacker, points) if preview else price(attacker, points)
    if preview and cost.points > attacker.action_points:
        attacker.trace.corrected(glossary.ODDS_NEED_NO_ACTION_POINTS)
    return Plan(scene, attempt, use, situation, accurate, parts or [], cost)


def ready_weapon(
    attacker: Combatant, target: Combatant | None, attempt: Attempt, rules: RuleSwitches
) -> WeaponUse:
    """The first steps of a plan, which need no scene: an attacker who is able and willing, and its weapon."""
    require_able(attacker)
    require_attribute(attacker, _PERCEPTION)
    require_willing(attacker, target)
    if attempt.techniques:
        return take_up_with_techniques(attacker, attempt, rules)
    return take_up(attacker, attempt, rules)


def sweep_plans(plan: Plan) -> list[Plan]:
    """A sweep as an attack on each of its victims, in order. That on its named target is the plan itself."""
    scene, plans = plan.scene, []
    for victim in swept(scene, plan.attempt.sweep_to):
        if victim is scene.target:
            plans.append(plan)
            continue
        victim.trace.budget.spend_work(work.ATTACK_PLAN + len(scene.bystanders))
        line, others = (
            Line(scene.line.start, where(victim)),
            [each for each in scene.everyone[1:] if each is not victim],
        )
        metres = distance(line.start, line.end)
        against = Scene(plan.attacker, victim, others, scene.setting, line, metres, scene.company)
        plans.append(Plan(against, plan.attempt, plan.use, plan.situation, None, [], plan.cost))
    return plans


def can_be_aimed_at(target: Combatant) -> bool:
    creature = target.sheet.creature
    return not creature or target.content.creatures[creature].can_be_aimed_at


def percent_landed(total: int) -> int:
    """The share of a large burst that a total lands."""
    return max(0, min(total, 100))


def _require_way(scene: Scene, use: WeaponUse, attempt: Attempt, points: int | None) -> None:
    """What techniques ask of the scene, and of the AP."""
    if attempt.sweep_to and not use.sweeps:
        raise InvalidInput.at("/sweepTo", say("only a sweeping technique has a line"))
    if use.leaps and (refused := why_no_way(scene, use, attempt.sweep_to)):
        raise refused
    require_within_pool(use, points)
