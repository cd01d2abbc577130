"""When a character leaves off fighting: to flee, to heal itself, or to aid the dying."""

from typing import Final

from wasteland_engine.core.model import evolve
from wasteland_engine.core.text import Text, say
from wasteland_engine.fallout.character.combatant import Combatant
from wasteland_engine.fallout.character.conditions import causes_of
from wasteland_engine.fallout.character.loading import load_one
from wasteland_engine.fallout.combat.scene import where
from wasteland_engine.fallout.fight import actions, care
from wasteland_engine.fallout.fight.actions import Decision
from wasteland_engine.fallout.fight.battle import can_fight
from wasteland_engine.fallout.fight.footwork import beside, retreat
from wasteland_engine.fallout.fight.glossary import MORALE
from wasteland_engine.fallout.fight.outlook import Foe, Outlook, health_of
from wasteland_engine.fallout.geometry import distance
from wasteland_engine.fallout.hazards.treatment import CARERS_REACH
from wasteland_engine.fallout.types import Position, Stance

_HEALS_BELOW: Final = 40  # percent
_LOYAL: Final = 100
# With this many fighters for each enemy, a side can spare one for first aid under fire.
_AMPLE_ODDS: Final = 3


def run_away(view: Outlook) -> Decision:
    """What one who is fleeing does: from whoever frightened it, or else from its enemies."""
    actor, by_ref = view.actor, view.battle.by_ref
    reason = say("{subject} is fleeing.", subject=actor.name)
    if actor.stance is not Stance.STANDING and (
        rising := care.allowed(actions.stand_up(actor), reason, MORALE)
    ):
        return rising
    sources = [by_ref.get(cause.source or "") for cause in causes_of(actor.condition("fleeing"))]
    if plan := retreat(view, [each for each in sources if each and each is not actor] or view.enemies):
        return Decision(actions.move(plan), reason, MORALE)
    return Decision(actions.end_turn(actor), say("{subject} keeps away.", subject=actor.name), MORALE)


def lose_heart(view: Outlook) -> Decision | None:
    reason = _why_beaten(view) if view.temperament.flees_below else None
    return Decision(actions.flee(view.actor), reason, MORALE) if reason else None


def heal_itself(view: Outlook) -> Decision | None:
    actor, temperament = view.actor, view.temperament
    has_items = temperament.uses_items and actor.inventory
    is_needed = has_items and _is_below(actor, max(_HEALS_BELOW, temperament.flees_below))
    return care.give_remedy(actor, actor) if is_needed else None


def aid_the_dying(view: Outlook) -> Decision | None:
    """For the nearest friend whom it can reach this turn, and can help."""
    battle, actor, here = view.battle, view.actor, where(view.actor)
    if not view.temperament.uses_items or view.temperament.loyalty < _LOYAL:
        return None
    side, reach = battle.side_of(actor), view.points + CARERS_REACH
    dying = [each for each in battle.actors if each.hit_points < 0 and each.is_dying]
    near = [each for each in dying if battle.side_of(each) == side and distance(here, where(each)) <= reach]
    if not near:
        return None
    for patient in sorted(near, key=lambda each: distance(here, where(each))):
        if decision := _aid(view, patient):
            return decision
    return None


def _why_beaten(view: Outlook) -> Text | None:
    actor, temperament = view.actor, view.temperament
    if not view.arms and actor.stance is Stance.STANDING:
        return say("{subject} has no way left to fight.", subject=actor.name)
    if not _is_below(actor, temperament.flees_below) or _can_rally(view):
        return None
    if temperament.holds_at_odds is None:
        return say("{subject} is hurt, and has had enough.", subject=actor.name)
    ours = sum([each.hit_points for each in _fighting_with(view)])
    if 100 * ours >= temperament.holds_at_odds * sum([each.hit_points for each in view.enemies]):
        return None
    return say("{subject} is badly hurt, and the fight is lost.", subject=actor.name)


def _aid(view: Outlook, patient: Combatant) -> Decision | None:
    actor = view.actor
    if actor.inventory and care.remedy_for(actor, patient):
        treat = care.give_remedy
    elif _is_worth_first_aid(view, patient):
        treat = care.first_aid
    else:
        return None
    if care.is_at_hand(view.battle, actor, patient):
        return treat(actor, patient)
    plan = None if actor.weapon and actor.weapon.set_up else beside(view, patient, CARERS_REACH)
    if plan is None:
        return None
    # With no position it is at hand, and so learns whether it could then do anything.
    left = view.points - plan.cost if _is_under_fire(view, patient) else None
    there = load_one(
        actor.trace, actor.content, evolve(actor.to_character(), position=None, action_points=left)
    )
    reason = say("{target} is dying, and needs help.", target=patient.name)
    return Decision(actions.move(plan), reason) if treat(there, patient) else None


def _is_under_fire(view: Outlook, patient: Combatant) -> bool:
    return any(_threatens(view, foe, where(patient)) for foe in view.foes)


def _is_worth_first_aid(view: Outlook, patient: Combatant) -> bool:
    """It takes turns in which the healer has no AC of its own, so it is not begun under fire."""
    actor = view.actor
    if actor.task and actor.task.target == patient.ref:
        return True
    if patient.has("stabilized") or patient.has("mortally-wounded"):
        return False
    if _is_under_fire(view, patient) and not _can_be_spared(view):
        return False
    is_tended = any(
        each.task and each.task.target == patient.ref and each.is_conscious for each in view.battle.actors
    )
    return not is_tended and health_of(patient) >= care.turns_of_first_aid(actor)


def _threatens(view: Outlook, foe: Foe, place: Position) -> bool:
    """Whether a foe could attack a place next turn: in sight of it, or with a short walk."""
    arm, metres = foe.arsenal.best, distance(place, where(foe.actor))
    if arm is None or metres > arm.range + foe.arsenal.pool:
        return False
    return metres <= foe.arsenal.pool or view.board.sees(place, where(foe.actor))


def _can_be_spared(view: Outlook) -> bool:
    needed = _AMPLE_ODDS * len(view.enemies)
    return (
        len(view.battle.actors) > needed
        and len([each for each in _fighting_with(view) if not each.task]) >= needed
    )


def _can_rally(view: Outlook) -> bool:
    """Whether a remedy that it can take now would leave it fit to fight on."""
    actor, temperament = view.actor, view.temperament
    chem = care.remedy_for(actor, actor) if temperament.uses_items else None
    healed = actor.hit_points + care.healing_of(actor, chem) if chem else 0
    return 100 * healed >= temperament.flees_below * actor.max_hit_points and bool(
        care.give_remedy(actor, actor)
    )


def _fighting_with(view: Outlook) -> list[Combatant]:
    return [view.actor, *[each for each in view.battle.friends_of(view.actor) if can_fight(each)]]


def _is_below(actor: Combatant, percent: int) -> bool:
    return 100 * actor.hit_points < percent * actor.max_hit_points
