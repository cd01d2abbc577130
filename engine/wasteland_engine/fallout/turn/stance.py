"""Standing up, crouching and lying down."""

from typing import Annotated

from wasteland_engine.core.errors import Refusal
from wasteland_engine.core.limits import Budget
from wasteland_engine.core.model import model
from wasteland_engine.fallout.character.actor import Actor
from wasteland_engine.fallout.character.glossary import NOTHING_TO_DO
from wasteland_engine.fallout.character.harm import cure
from wasteland_engine.fallout.character.perks import perk_part
from wasteland_engine.fallout.terms import Stance
from wasteland_engine.fallout.turn import glossary
from wasteland_engine.fallout.turn.action import ActionFields, ActionOutcome, ActionRequest, begin, conclude
from wasteland_engine.fallout.turn.costs import ACTION_COSTS, spend, spend_on

_DEEDS = {Stance.STANDING: "stands up", Stance.CROUCHING: "crouches", Stance.PRONE: "lies down"}
_HIGH_TO_LOW = tuple(Stance)


@model
class StandUpInput(ActionRequest):
    """Who stands up."""


@model
class StandUpResult(ActionOutcome):
    """The character on its feet."""


def stand_up(request: StandUpInput, budget: Budget | None = None) -> StandUpResult:
    """Stand up after a knockdown, or from prone or a crouch."""
    return StandUpResult(**_take_stance(request, Stance.STANDING, budget))


@model
class ChangeStanceInput(ActionRequest):
    """Who changes stance, and to what."""

    stance: Annotated[Stance, "The stance to take."]


@model
class ChangeStanceResult(ActionOutcome):
    """The character in its new stance."""


def change_stance(request: ChangeStanceInput, budget: Budget | None = None) -> ChangeStanceResult:
    """Change stance: stand, crouch or go prone."""
    return ChangeStanceResult(**_take_stance(request, request.stance, budget))


def _take_stance(request: ActionRequest, stance: Stance, budget: Budget | None) -> ActionFields:
    rising = stance is Stance.STANDING
    actor = begin(request, budget, despite=("knocked-down",) if rising else ())
    if rising and actor.is_down:
        rule, cost = glossary.STANDING_UP, _get_off_the_ground(actor)
    elif steps := abs(_HIGH_TO_LOW.index(stance) - _HIGH_TO_LOW.index(actor.sheet.stance)):
        rule, row = glossary.CHANGING_STANCE, ACTION_COSTS["change-stance"]
        cost = spend(actor, row.name, steps * (row.action_points or 0), rule)
    else:
        raise Refusal(NOTHING_TO_DO, f"{actor.name} is already {stance.label}", glossary.CHANGING_STANCE)
    actor.update(stance=stance)
    actor.event(glossary.STANCE_CHANGED, rule, _DEEDS[stance])
    return conclude(actor, _DEEDS[stance], cost)


def _get_off_the_ground(actor: Actor) -> int:
    usual, quick = ACTION_COSTS["stand-up"].action_points or 0, actor.perk_amount("quick-recovery")
    cost = spend_on(
        actor, "stand-up", glossary.STANDING_UP, [perk_part("quick-recovery", quick - usual)] if quick else []
    )
    cure(actor, "knocked-down", glossary.STANDING_UP)
    return cost
