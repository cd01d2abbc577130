"""Standing up, crouching and lying down."""

from typing import Final

from wasteland_engine.core.glossary import NOTHING_TO_DO
from wasteland_engine.core.parts import Part, floored, total_of
from wasteland_engine.core.text import named, term
from wasteland_engine.fallout.character.action_points import (
    price,
    require_able,
    settle,
    spend,
)
from wasteland_engine.fallout.character.combatant import Combatant
from wasteland_engine.fallout.character.conditions import cure
from wasteland_engine.fallout.character.effects import ANYWHERE
from wasteland_engine.fallout.tables import effects
from wasteland_engine.fallout.turn import glossary
from wasteland_engine.fallout.types import Stance

_HIGH_TO_LOW: Final = tuple(Stance)


def take_stance(actor: Combatant, stance: Stance) -> int:
    """Change stance, or get up after a knockdown. Return the AP taken."""
    rising, rule = stance is Stance.STANDING, glossary.CHANGING_STANCE
    require_able(actor, despite=("knocked-down",) if rising else ())
    if rising and actor.is_down:
        rule, cost = glossary.STANDING_UP, _get_off_the_ground(actor)
    elif steps := abs(_HIGH_TO_LOW.index(stance) - _HIGH_TO_LOW.index(actor.stance)):
        row = actor.content.action_costs["change-stance"]
        cost = spend(actor, named(row.action, row.name), steps * (row.action_points or 0), rule)
    else:
        state = term(stance)
        raise actor.refusal(NOTHING_TO_DO, "same-stance", rule, "{subject} is already {state}", state=state)
    actor.stance = stance
    if rising:
        actor.event(glossary.STANCE_CHANGED, rule, "{subject} stands up.", state=stance.value)
    elif stance is Stance.CROUCHING:
        actor.event(glossary.STANCE_CHANGED, rule, "{subject} crouches.", state=stance.value)
    else:
        actor.event(glossary.STANCE_CHANGED, rule, "{subject} lies down.", state=stance.value)
    return cost


def _get_off_the_ground(actor: Combatant) -> int:
    rule, row = glossary.STANDING_UP, actor.content.action_costs["stand-up"]
    usual = Part(rule, named(row.action, row.name), row.action_points or 0)
    parts = floored([usual, *actor.effects(effects.STAND_UP_COST, ANYWHERE, usual.value)], rule)
    cost = settle(actor, price(actor, total_of(parts)), parts, rule)
    cure(actor, "knocked-down", rule)
    return cost
