"""The attacks among a turn's options: their exact odds and risk, and what the tactics think them worth."""

from contextlib import suppress
from functools import partial
from typing import Final

from wasteland_engine.core import work
from wasteland_engine.core.limits import Share, ShareSpent
from wasteland_engine.core.probability import Probability
from wasteland_engine.core.text import Text, say, term
from wasteland_engine.core.trace import Trace
from wasteland_engine.fallout.character.combatant import Combatant
from wasteland_engine.fallout.character.equipment import weapon_in
from wasteland_engine.fallout.combat.attempt import ATTACK, UNAIMED, Attempt
from wasteland_engine.fallout.combat.plan import Plan, plan_attack
from wasteland_engine.fallout.combat.scene import set_scene
from wasteland_engine.fallout.combat.types import Technique
from wasteland_engine.fallout.combat.weapon_use import slot_in_use
from wasteland_engine.fallout.fight import actions
from wasteland_engine.fallout.fight.estimates import shot_of
from wasteland_engine.fallout.fight.options.option import Lead, Option, unless_refused
from wasteland_engine.fallout.fight.options.types import OptionKind, OptionOdds, OptionRisk
from wasteland_engine.fallout.fight.outlook import Foe, Outlook, cover_in
from wasteland_engine.fallout.gear.weapons import figures_and_name
from wasteland_engine.fallout.odds.branches import rolls_of
from wasteland_engine.fallout.odds.chances import Odds, chance_to_hit, dose_chances
from wasteland_engine.fallout.odds.ranking import WayToAttack, options_of
from wasteland_engine.fallout.odds.risks import Danger
from wasteland_engine.fallout.tables.weapons import SpecialAttackKind
from wasteland_engine.fallout.turn.types import Gait

# Damage and kills are worked out for this many attacks, as far as this much work goes.
_MOST_WEIGHED: Final = 24
_WEIGHING_WORK: Final = 600_000


def ways_of(lead: Lead) -> list[WayToAttack]:
    """The ways to attack with what is then in hand. Nobody swaps weapons to punch, or to fire a mount."""
    actor = lead.actor
    ways = [way for way in options_of(actor) if not way.swap]
    if lead.swap:
        ways = [way for way in ways if not (way.attempt.natural_attack or way.attempt.from_mount)]
    if weapon := weapon_in(actor, slot_in_use(actor)):
        figures, name = figures_and_name(actor.content, weapon)
        for special in figures.special_attacks:
            if special.kind is not SpecialAttackKind.PIERCE:
                technique = Technique[special.kind.name]
                label = say("{item}, {technique}", item=name, technique=term(technique))
                ways.append(WayToAttack(label, Attempt(ATTACK, technique=technique), None))
    return ways


def unaimed(ways: list[WayToAttack]) -> list[WayToAttack]:
    return [way for way in ways if way.attempt.aim is UNAIMED]


def attacks_on(
    view: Outlook, lead: Lead, ways: list[WayToAttack], target: Combatant, foe: Foe | None
) -> list[Option]:
    """Those of these ways that the rules allow. A target who is no `foe` is out of the fight already."""
    battle, budget = view.battle, view.board.budget
    budget.spend_work(work.OPTION_BYSTANDER * len(battle.actors))
    scene = set_scene(lead.actor, target, battle.others(view.actor, target), battle.setting)
    if not scene.in_sight:
        return []
    plans = [
        (way, plan) for way in ways if (plan := unless_refused(partial(plan_attack, scene, way.attempt)))
    ]
    if not plans:
        return []
    friends = [lead.actor, *[each for each in battle.friends_of(view.actor) if each is not target]]
    cover, options = cover_in(scene), []
    dangers: dict[Attempt, Danger] = {}
    for way, plan in plans:
        budget.spend_work(work.OPTION_ATTACK + work.OPTION_BYSTANDER * len(battle.actors))
        steps, cost = [*lead.steps, actions.attack(plan)], lead.cost + plan.cost.points
        option = Option(_label(lead, way, target), OptionKind.ATTACK, steps, cost, target.ref)
        rolls, weapon = rolls_of(plan), way.attempt._replace(aim=UNAIMED)
        if weapon not in dangers:
            dangers[weapon] = Danger(plan, friends)
        chance, victims = dangers[weapon].risk(rolls)
        option.plan, option.worth = plan, _worth(view, lead, plan, foe, cover) if foe else 0.0
        option.odds = OptionOdds(hit=Probability.of(chance_to_hit(plan, rolls)), kill=None, mean_damage=None)
        option.risk = OptionRisk(
            chance=Probability.of(chance), characters=tuple([each.ref for each in victims])
        )
        options.append(option)
    return options


def weigh_the_best(options: list[Option], trace: Trace) -> None:
    """Add the mean damage and the chance to kill to the first attacks, passing over any that is too dear."""
    whole = trace.budget
    trace.budget = Share(whole, _WEIGHING_WORK)
    for option, plan in [(each, each.plan) for each in options if each.plan][:_MOST_WEIGHED]:
        with suppress(ShareSpent):
            odds = Odds(plan)
            hit, kill = Probability.of(odds.hit), Probability.of(odds.kill)
            option.odds = OptionOdds(
                hit=hit, kill=kill, mean_damage=float(odds.mean_damage), doses=dose_chances(odds)
            )
    trace.budget = whole


def _worth(view: Outlook, lead: Lead, plan: Plan, foe: Foe, cover: tuple[int, int]) -> float:
    """What the rest of the turn would come to, were it spent on this attack."""
    slot = None if plan.use.slot is None else lead.swap or plan.use.slot
    scene, times = plan.declared, lead.actor.action_points // plan.cost.points
    for profile in [profile for arm in view.arms if arm.slot is slot for profile in arm.profiles]:
        if profile.attempt == plan.attempt:
            shot = shot_of(view.board, profile, foe.guard, scene.distance, cover)
            return times * (view.share_of(shot, foe) + view.spill(shot, scene)) * foe.threat if shot else 0.0
    return 0.0


def _label(lead: Lead, way: WayToAttack, target: Combatant) -> Text:
    facts = {"target": target.name, "attack": way.label}
    if lead.swap:
        return say("Swap weapons and attack {target}: {attack}", **facts)
    if lead.steps and lead.steps[0].fields["gait"] is Gait.CHARGE:
        return say("Charge {distance} m and attack {target}: {attack}", distance=lead.metres, **facts)
    if lead.steps:
        return say("Move {distance} m and attack {target}: {attack}", distance=lead.metres, **facts)
    return say("Attack {target}: {attack}", **facts)
