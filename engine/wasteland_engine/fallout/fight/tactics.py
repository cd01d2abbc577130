"""How a character who plays itself chooses its next step.

Every step costs AP, but for fleeing, dropping what is broken, free metres and changing hands. The first three
run out, and a change of hands must gain by a measure that it does not alter. So every turn ends.
"""

from typing import Final

from wasteland_engine.core.errors import Corrected, Refusal
from wasteland_engine.core.text import Text, say, term
from wasteland_engine.fallout.character.action_points import why_unable
from wasteland_engine.fallout.character.combatant import Combatant
from wasteland_engine.fallout.combat.attempt import UNAIMED
from wasteland_engine.fallout.combat.plan import plan_attack
from wasteland_engine.fallout.combat.types import Technique
from wasteland_engine.fallout.fight import actions, care, footwork, morale
from wasteland_engine.fallout.fight.actions import Decision
from wasteland_engine.fallout.fight.arsenal import Arm
from wasteland_engine.fallout.fight.battle import Battle
from wasteland_engine.fallout.fight.outlook import Foe, Opening, Outlook
from wasteland_engine.fallout.fight.targets import best_opening, choose_arm, is_decent, most_promising
from wasteland_engine.fallout.turn.movement import free_metres
from wasteland_engine.fallout.turn.types import Gait
from wasteland_engine.fallout.types import Stance

_MOST_PURSUED: Final = 2
_STANDING: Final = Stance.STANDING


def decide(battle: Battle) -> Decision:
    """It follows from the fight's value alone, so a fight goes on alike wherever it is stopped."""
    actor = battle.current
    assert actor is not None
    if not actor.action_points and not free_metres(actor):
        return _end_turn(actor, say("No AP are left."))
    if actor.conditions and (urgent := care.put_out_fire(actor) or care.get_up(actor)):
        return urgent
    if unable := why_unable(actor):
        return _end_turn(actor, say("{why}.", why=unable.text))
    view = Outlook(battle, actor)
    if actor.has("fleeing"):
        return morale.run_away(view) or _end_turn(actor, say("{subject} keeps away.", subject=actor.name))
    if not actor.has("reviled"):
        decision = morale.heal_itself(view) or morale.lose_heart(view) or morale.aid_the_dying(view)
        if decision:
            return decision
    if not view.foes:
        return _end_turn(actor, say("There is nobody whom {subject} will attack.", subject=actor.name))
    return _fight(view) or care.defend(actor) or _end_turn(actor, say("Nothing more is worth doing."))


def _fight(view: Outlook) -> Decision | None:
    actor, arm = view.actor, choose_arm(view)
    if arm is None:
        return _rise(view)
    if arm.profiles[0].attempt.technique is not Technique.SWING and (dropping := care.drop_broken(actor)):
        return dropping
    if arm.chores:
        return _prepare(view, arm)
    if view.points < arm.least_cost:
        return _strike_out(view) or _use_what_is_left(view, arm)
    here = best_opening(view, arm, view.points)
    is_good = here is not None and is_decent(view, arm, here, view.points)
    if not (is_good and arm.mounted) and (better := _find_vantage(view, arm, here)):
        return better
    if here and is_good:
        return _attack(view, here)
    return _rise(view) or _close_in(view, arm) or (_attack(view, here) if here else _strike_out(view))


def _prepare(view: Outlook, arm: Arm) -> Decision | None:
    """A weapon that a move would take down is set up only where it has a target."""
    if arm.mounted:
        opening = best_opening(view, arm, view.pool)
        has_target = opening and is_decent(view, arm, opening, view.pool)
        if not has_target and (moving := _rise(view) or _close_in(view, arm)):
            return moving
    return care.make_ready(view.actor, arm) or _strike_out(view)


def _strike_out(view: Outlook) -> Decision | None:
    """An attack from here with anything that is ready, when the weapon of choice cannot be used."""
    for arm in view.arms:
        if (
            not arm.chores
            and arm.least_cost <= view.points
            and (opening := best_opening(view, arm, view.points))
        ):
            return _attack(view, opening)
    return None


def _attack(view: Outlook, opening: Opening) -> Decision | None:
    try:
        plan = plan_attack(view.battle.scene(view.actor, opening.foe.actor), opening.shot.profile.attempt)
    except Corrected:
        raise
    except Refusal:
        return None
    return Decision(actions.attack(plan), _why_attack(view, opening))


def _find_vantage(view: Outlook, arm: Arm, here: Opening | None) -> Decision | None:
    foes = most_promising(view, arm)[:_MOST_PURSUED]
    there = footwork.vantage(view, arm, foes, here.worth if here else 0.0)
    if there is None or not (arm.melee or is_decent(view, arm, there, arm.least_cost)):
        return None
    plan, name = footwork.route_to(view, there.square), there.foe.actor.name
    if plan is None:
        return None
    if arm.melee:
        return Decision(actions.move(plan), say("From there, {target} is within reach.", target=name))
    if view.rough_worth(arm, there.foe, view.square, view.points):
        return Decision(actions.move(plan), say("From there, the shot at {target} is better.", target=name))
    return Decision(actions.move(plan), say("From there, {target} is in the line of fire.", target=name))


def _close_in(view: Outlook, arm: Arm) -> Decision | None:
    for foe in most_promising(view, arm)[:_MOST_PURSUED]:
        if plan := footwork.approach(view, arm, foe):
            return Decision(actions.move(plan), _why_close_in(view, arm, foe, plan.mover.gait))
    return None


def _rise(view: Outlook) -> Decision | None:
    if view.actor.stance is _STANDING:
        return None
    return care.allowed(actions.stand_up(view.actor), say("There is no good attack from down here."))


def _use_what_is_left(view: Outlook, arm: Arm) -> Decision | None:
    """One who has stepped into cover must not step out again, so those who take cover do not close in."""
    actor = view.actor
    if reloading := care.top_up(actor):
        return reloading
    if arm.mounted:
        return None
    if arm.melee or not view.temperament.caution:
        opening = best_opening(view, arm, view.pool)
        return None if opening and is_decent(view, arm, opening, view.pool) else _close_in(view, arm)
    if (found := footwork.shelter(view, arm)) and (plan := footwork.route_to(view, found[0])):
        return Decision(
            actions.move(plan), say("There is cover there from {target}.", target=found[1].actor.name)
        )
    return None


def _end_turn(actor: Combatant, reason: Text) -> Decision:
    return Decision(actions.end_turn(actor), reason)


def _why_close_in(view: Outlook, arm: Arm, foe: Foe, gait: Gait) -> Text:
    name = foe.actor.name
    if view.board.obstacles_between(view.square, foe.square) is None:
        return say("A wall is in the way of {target}.", target=name)
    if gait is Gait.RUN:
        return say("{target} is too far off to walk.", target=name)
    if foe.metres_from(view.square) > arm.range:
        return say("{target} is out of range.", target=name)
    return say("There is no clear attack on {target} from here.", target=name)


def _why_attack(view: Outlook, opening: Opening) -> Text:
    foe, shot = opening.foe, opening.shot
    name, aim = foe.actor.name, shot.profile.attempt.aim
    if view.actor.has("reviled"):
        return say("{subject} is enraged at {target}.", subject=view.actor.name, target=name)
    if opening.held_back:
        return say("A heavier attack on {target} could hit a friend.", target=name)
    if shot.profile.plan.use.explodes and opening.worth > shot.share_of(foe.health) * foe.threat * 1.2 * (
        view.points // shot.cost
    ):
        return say("The blast can catch {target} and others.", target=name)
    if shot.damage >= foe.health:
        return say("One hit should bring {target} down.", target=name)
    if aim is not UNAIMED:
        return say(
            "Aiming at {target}'s {location} is worth the harder hit.", target=name, location=term(aim)
        )
    if len(view.foes) == 1:
        return say("{target} is the only target.", target=name)
    if all(each is foe or each.threat < foe.threat for each in view.foes):
        return say("{target} is the greatest threat.", target=name)
    if all(each is foe or each.health > foe.health for each in view.foes):
        return say("{target} is the nearest to falling.", target=name)
    return say("{target} is the best target from here.", target=name)
