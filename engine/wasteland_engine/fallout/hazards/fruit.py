"""Way of the Fruit."""

from typing import Annotated

from wasteland_engine.core.envelope import Request, Result
from wasteland_engine.core.errors import Refusal
from wasteland_engine.core.limits import Budget
from wasteland_engine.core.model import model
from wasteland_engine.core.trace import Trace
from wasteland_engine.fallout.character import glossary as common
from wasteland_engine.fallout.character.action_points import pay
from wasteland_engine.fallout.character.actor import Actor
from wasteland_engine.fallout.character.cast import enlist_one
from wasteland_engine.fallout.character.perks import PERK_RULES
from wasteland_engine.fallout.character.sheet import Character
from wasteland_engine.fallout.hazards import glossary
from wasteland_engine.fallout.hazards.care import item_price, require_able_to_use_item
from wasteland_engine.fallout.hazards.scheduler import Clock
from wasteland_engine.fallout.hazards.wording import retell
from wasteland_engine.fallout.terms import ROUNDS_PER_DAY

_PERK = "way-of-the-fruit"


def feed_fruit(actor: Actor) -> None:
    """Start or renew the perk's boost. The caller sees to AP and the inventory."""
    if not actor.rank(_PERK):
        detail = f"fruit does nothing for {actor.name}, who lacks Way of the Fruit"
        raise Refusal(common.PERK_REQUIRED, detail, PERK_RULES[_PERK])
    actor.update(fruit_rounds=ROUNDS_PER_DAY)
    text = "eats fruit, and has +1 Perception and Agility for a day"
    actor.event(glossary.BOOST_BEGAN, PERK_RULES[_PERK], text, ROUNDS_PER_DAY)


def _advance(actor: Actor, rounds: int) -> None:
    actor.update(fruit_rounds=((actor.sheet.fruit_rounds or 0) - rounds) or None)
    if not actor.sheet.fruit_rounds:
        actor.event(glossary.BOOST_ENDED, PERK_RULES[_PERK], "no longer feels the good of the fruit")


FRUIT_CLOCK = Clock(lambda actor: actor.sheet.fruit_rounds or None, _advance)


@model
class EatFruitInput(Request):
    """A character who eats fruit."""

    character: Annotated[Character, "Who eats. It needs the Way of the Fruit perk."]
    in_combat: Annotated[bool, "In a fight it costs AP, as any item does."] = False


@model
class EatFruitResult(Result):
    """A character who has eaten fruit."""

    character: Annotated[Character, "The character afterwards."]
    action_point_cost: Annotated[int, "The AP spent."]


def eat_fruit(request: EatFruitInput, budget: Budget | None = None) -> EatFruitResult:
    """Use Way of the Fruit: +1 Perception and Agility for 24 hours. More fruit only restarts the time."""
    trace = Trace(request, budget)
    actor = enlist_one(trace, request.character)
    require_able_to_use_item(actor, in_combat=request.in_combat)
    cost = pay(actor, item_price(actor, None), glossary.USING_ITEMS) if request.in_combat else 0
    feed_fruit(actor)
    return EatFruitResult(**trace.close(retell(trace)), character=actor.sheet, action_point_cost=cost)
