"""When a character leaves off fighting: to flee, to heal itself, or to aid the dying."""

from typing import Final

from wasteland_engine.core.model import evolve
from wasteland_engine.core.text import say
from wasteland_engine.fallout.character.combatant import Combatant
from wasteland_engine.fallout.character.conditions import causes_of
from wasteland_engine.fallout.character.loading import load_one
from wasteland_engine.fallout.combat.scene import where
from wasteland_engine.fallout.fight import actions, care
from wasteland_engine.fallout.fight.actions import Decision
from wasteland_engine.fallout.fight.battle import can_fight
from wasteland_engine.fallout.fight.footwork import beside, retreat
from wasteland_engine.fallout.fight.outlook import Outlook, health_of
from wasteland_engine.fallout.geometry import distance
from wasteland_engine.fallout.hazards.treatment import CARERS_REACH
from wasteland_engine.fallout.types import Stance

_HEALS_BELOW: Final = 40  # percent
_LOYAL: Final = 100
# With this many fighters for each enemy, a side can spare one for first aid under fire.
_AMPLE_ODDS: Final = 3


def run_away(view: Outlook) -> Decision | None:
    """What one who is fleeing does: from whoever frightened it, or else from its enemies."""
    actor, by_ref = view.actor, view.battle.by_ref
    if actor.stance is not Stance.STANDING:
        return care.allowed(actions.stand_up(actor), say("{subject} gets up to run.", subject=actor.name))
    sources = [by_ref.get(cause.source or "") for cause in causes_of(actor.condition("fleeing"))]
    plan = retreat(view, [each for each in sources if each and each is not actor] or view.enemies)
    return Decision(actions.move(plan), say("{subject} is fleeing.", subject=actor.name)) if plan else None


def lose_heart(view: Outlook) -> Decision | None:
    actor, temperament = view.actor, view.temperament
    if not temperament.flees_below:
        return None
    if not view.arms and actor.stance is Stance.STANDING:
        return Decision(actions.flee(actor), say("{subject} has no way left to fight.", subject=actor.name))
    if not _is_below(actor, temperament.flees_below):
        return None
    if temperament.holds_at_odds is None:
        return Decision(
            actions.flee(actor), say("{subject} is hurt, and has had enough.", subject=actor.name)
        )
    ours = sum([each.hit_points for each in _fighting_with(view)])
    if 100 * ours >= temperament.holds_at_odds * sum([each.hit_points for each in view.enemies]):
        return None
    return Decision(
        actions.flee(actor), say("{subject} is badly hurt, and the fight is lost.", subject=actor.name)
    )


def heal_itself(view: Outlook) -> Decision | None:
    actor, temperament = view.actor, view.temperament
    if (
        temperament.uses_items
        and actor.inventory
        and _is_below(actor, max(_HEALS_BELOW, temperament.flees_below))
    ):
        return care.give_remedy(actor, actor)
    return None


def aid_the_dying(view: Outlook) -> Decision | None:
    """For the nearest friend whom it can reach this turn, and can help."""
    battle, actor, here = view.battle, view.actor, where(view.actor)
    if not view.temperament.uses_items or view.temperament.loyalty < _LOYAL:
        return None
    fallen = [each for each in battle.actors if each.hit_points < 0 and not each.is_dead]
    near = [each for each in fallen if distance(here, where(each)) <= view.points + CARERS_REACH]
    for patient in sorted(near, key=lambda each: distance(here, where(each))):
        if battle.side_of(patient) == battle.side_of(actor) and (decision := _aid(view, patient)):
            return decision
    return None


def _aid(view: Outlook, patient: Combatant) -> Decision | None:
    actor = view.actor
    if care.remedy_for(actor, patient):
        treat = care.give_remedy
    elif _is_worth_first_aid(view, patient):
        treat = care.first_aid
    else:
        return None
    if care.is_at_hand(view.battle, actor, patient):
        return treat(actor, patient)
    # With no position it is at hand, and so learns whether anything else would stop it.
    there = load_one(
        actor.trace, actor.content, evolve(actor.to_character(), position=None, action_points=None)
    )
    plan = beside(view, patient, CARERS_REACH) if treat(there, patient) else None
    return (
        Decision(actions.move(plan), say("{target} is dying, and needs help.", target=patient.name))
        if plan
        else None
    )


def _is_worth_first_aid(view: Outlook, patient: Combatant) -> bool:
    """It takes turns in which the healer has no AC of its own, so it is not begun under fire."""
    actor, place = view.actor, where(patient)
    if actor.task and actor.task.target == patient.ref:
        return True
    is_tended = any(
        each.task and each.task.target == patient.ref and each.is_conscious for each in view.battle.actors
    )
    is_too_late = patient.has("mortally-wounded") or health_of(patient) < care.turns_of_first_aid(actor)
    if is_tended or is_too_late or patient.has("stabilized"):
        return False
    is_under_fire = any(
        foe.arsenal.best
        and distance(place, where(foe.actor)) <= foe.arsenal.best.range + foe.arsenal.pool
        and view.board.sees(place, where(foe.actor))
        for foe in view.foes
    )
    return not is_under_fire or len(_fighting_with(view)) >= _AMPLE_ODDS * len(view.enemies)


def _fighting_with(view: Outlook) -> list[Combatant]:
    return [view.actor, *[each for each in view.battle.friends_of(view.actor) if can_fight(each)]]


def _is_below(actor: Combatant, percent: int) -> bool:
    return 100 * actor.hit_points < percent * actor.max_hit_points
