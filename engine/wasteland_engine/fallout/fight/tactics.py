"""How a character who plays itself chooses its next step.

Every step costs AP, but for fleeing, dropping what is broken, free metres and changing hands. The first three
run out, and a change of hands must gain by a measure that it does not alter. So every turn ends.
"""

from typing import Final

from wasteland_engine.core.errors import Corrected, Refusal
from wasteland_engine.core.text import Text, say
from wasteland_engine.fallout.character.action_points import why_unable
from wasteland_engine.fallout.character.combatant import Combatant
from wasteland_engine.fallout.combat.plan import plan_attack
from wasteland_engine.fallout.combat.types import Technique
from wasteland_engine.fallout.fight import actions, care, footwork, morale, reasons
from wasteland_engine.fallout.fight.actions import Decision
from wasteland_engine.fallout.fight.arsenal import Arm
from wasteland_engine.fallout.fight.battle import Battle
from wasteland_engine.fallout.fight.glossary import INFLUENCE, PLAYING_ITSELF
from wasteland_engine.fallout.fight.outlook import Opening, Outlook
from wasteland_engine.fallout.fight.targets import best_opening, choose_arm, is_decent, most_promising, quarry
from wasteland_engine.fallout.turn.movement import can_charge, free_metres
from wasteland_engine.fallout.turn.types import Gait
from wasteland_engine.fallout.types import Stance

_MOST_PURSUED: Final = 2
_STANDING: Final = Stance.STANDING
_SWING: Final = Technique.SWING
_WALK: Final = Gait.WALK


def decide(battle: Battle) -> Decision:
    """It follows from the fight's value alone, so a fight goes on alike wherever it is stopped."""
    actor = battle.current
    assert actor is not None
    if not actor.action_points and not free_metres(actor):
        return _end_turn(actor, say("No AP are left."))
    if actor.has_conditions and (urgent := care.put_out_fire(actor) or care.get_up(actor)):
        return urgent
    if unable := why_unable(actor):
        return _end_turn(actor, say("{why}.", why=unable.text))
    view = Outlook(battle, actor, in_character=True)
    if actor.has("fleeing"):
        return morale.run_away(view)
    if not (actor.has("reviled") or actor.has("berserk")):
        decision = morale.lose_heart(view) or morale.heal_itself(view) or morale.aid_the_dying(view)
        if decision:
            return decision
    if not view.foes:
        reason = say("There is nobody whom {subject} will attack.", subject=actor.name)
        return Decision(actions.end_turn(actor), reason, INFLUENCE)
    return _fight(view) or _guard(view) or _end_turn(actor, say("Nothing more is worth doing."))


def _guard(view: Outlook) -> Decision | None:
    actor = view.actor
    is_under_fire = actor.advances and any(foe.arsenal.best and foe.arsenal.best.gun for foe in view.foes)
    return (care.take_guard(actor) if is_under_fire else None) or care.defend(actor)


def _fight(view: Outlook) -> Decision | None:
    actor, arm = view.actor, choose_arm(view)
    if arm is None:
        return _rise(view)
    if arm.profiles[0].attempt.technique is not _SWING and (dropping := care.drop_broken(actor)):
        return dropping
    if arm.chores:
        return _prepare(view, arm)
    if view.points < arm.least_cost:
        return _strike_out(view) or _use_what_is_left(view, arm)
    here = best_opening(view, arm, view.points)
    if not arm.mounted and (better := _find_vantage(view, arm, here, _WALK)):
        return better
    if here and is_decent(view, arm, here, view.points):
        return _attack(view, here) or _strike_out(view)
    # A charge costs its own AC, so it is made only where no walk would do.
    charge = _find_vantage(view, arm, here, Gait.CHARGE) if can_charge(actor) and not arm.mounted else None
    return charge or _rise(view) or _close_in(view, arm) or _strike_out(view)


def _prepare(view: Outlook, arm: Arm) -> Decision | None:
    """A weapon that a move would take down is set up only where it has a target."""
    if arm.mounted and not _is_well_placed(view, arm) and (moving := _rise(view) or _close_in(view, arm)):
        return moving
    return care.make_ready(view.actor, arm) or _strike_out(view)


def _strike_out(view: Outlook) -> Decision | None:
    """An attack from here with anything that is ready, when the weapon of choice cannot be used."""
    for arm in view.arms:
        is_ready = not arm.chores and arm.least_cost <= view.points
        opening = best_opening(view, arm, view.points) if is_ready else None
        if opening and (attack := _attack(view, opening)):
            return attack
    return None


def _attack(view: Outlook, opening: Opening) -> Decision | None:
    try:
        plan = plan_attack(view.battle.scene(view.actor, opening.foe.actor), opening.shot.profile.attempt)
    except Corrected:
        raise
    except Refusal:
        return None
    rule = INFLUENCE if view.actor.has("reviled") else PLAYING_ITSELF
    return Decision(actions.attack(plan), reasons.why_attack(view, opening), rule)


def _find_vantage(view: Outlook, arm: Arm, here: Opening | None, gait: Gait) -> Decision | None:
    to_beat = here.worth if here else 0.0
    if not footwork.may_gain_by_moving(view, arm, to_beat):
        return None
    there = footwork.vantage(view, arm, most_promising(view, arm)[:_MOST_PURSUED], to_beat, gait)
    if there is None or not is_decent(view, arm, there, there.points):
        return None
    plan = footwork.route_to(view, there.square, gait)
    return Decision(actions.move(plan), reasons.why_move(view, arm, there)) if plan else None


def _close_in(view: Outlook, arm: Arm) -> Decision | None:
    foe = quarry(view, arm)
    plan = footwork.approach(view, arm, foe)
    return (
        Decision(actions.move(plan), reasons.why_close_in(view, arm, foe, plan.mover.gait)) if plan else None
    )


def _is_well_placed(view: Outlook, arm: Arm) -> bool:
    """Whether a whole turn here would have a decent attack."""
    opening = best_opening(view, arm, view.pool)
    return opening is not None and is_decent(view, arm, opening, view.pool)


def _rise(view: Outlook) -> Decision | None:
    if view.actor.stance is _STANDING:
        return None
    return care.allowed(actions.stand_up(view.actor), say("There is no good attack from down here."))


def _use_what_is_left(view: Outlook, arm: Arm) -> Decision | None:
    """With too few AP for another attack."""
    if reloading := care.top_up(view.actor):
        return reloading
    if arm.mounted:
        return None
    # One who has stepped into cover must not step out again.
    is_far = view.foes[0].gap > arm.range + view.pool
    if is_far or arm.melee or not view.temperament.caution:
        return None if _is_well_placed(view, arm) else _close_in(view, arm)
    if (found := footwork.shelter(view, arm)) and (plan := footwork.route_to(view, found[0])):
        reason = say("There is cover there from {target}.", target=found[1].actor.name)
        return Decision(actions.move(plan), reason)
    return _crouch(view, arm)


def _crouch(view: Outlook, arm: Arm) -> Decision | None:
    """It steadies a gun, but is no way to meet a charge, or to follow anyone round a wall."""
    actor, board = view.actor, view.board
    cost = actor.content.action_costs["change-stance"].action_points or 0
    if not (
        arm.gun and view.battle.setting.rules.stances and actor.stance is _STANDING and view.points >= cost
    ):
        return None
    for foe in view.foes:
        is_charging = foe.fights_up_close and foe.gap <= 2 * foe.arsenal.pool
        if is_charging or board.obstacles_between(view.square, foe.square) is None:
            return None
    reason = say("A crouch steadies the next shot.")
    return (
        care.allowed(actions.change_stance(actor, Stance.CROUCHING), reason)
        if _is_well_placed(view, arm)
        else None
    )


def _end_turn(actor: Combatant, reason: Text) -> Decision:
    return Decision(actions.end_turn(actor), reason)
