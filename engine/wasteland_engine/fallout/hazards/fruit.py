"""The perk Way of the Fruit."""

from typing import Final

from wasteland_engine.fallout.character.action_points import pay, require_perk
from wasteland_engine.fallout.character.combatant import Combatant
from wasteland_engine.fallout.hazards.clocks import Clock, move_countdown
from wasteland_engine.fallout.hazards.glossary import BOOST_BEGAN, BOOST_ENDED, USING_ITEMS
from wasteland_engine.fallout.hazards.treatment import item_price, require_able_to_treat
from wasteland_engine.fallout.types import ROUNDS_PER_DAY

_PERK: Final = "way-of-the-fruit"


def use_fruit(actor: Combatant, *, in_combat: bool) -> int:
    """Eat fruit, and return the AP spent."""
    require_able_to_treat(actor, in_combat=in_combat)
    due = item_price(actor, None) if in_combat else None
    require_perk(actor, _PERK)
    cost = pay(actor, due, USING_ITEMS) if due else 0
    feed_fruit(actor)
    return cost


def feed_fruit(actor: Combatant) -> None:
    """Start or renew the perk's boost. The caller sees to AP and the inventory."""
    rule = require_perk(actor, _PERK)
    actor.update(fruit_rounds=ROUNDS_PER_DAY)
    facts = {"amount": ROUNDS_PER_DAY, "perk": _PERK}
    actor.event(BOOST_BEGAN, rule, "{subject} eats fruit, and is keener and nimbler for a day.", **facts)


class FruitClock(Clock):
    """The time that the boost has left."""

    def due(self, actor: Combatant) -> int | None:
        return actor.sheet.fruit_rounds or None

    def advance(self, actor: Combatant, rounds: int) -> None:
        left = (actor.sheet.fruit_rounds or 0) - rounds
        if left:
            move_countdown(actor, fruit_rounds=left)
            return
        actor.update(fruit_rounds=None)
        rule = actor.content.perk_rules[_PERK]
        actor.event(BOOST_ENDED, rule, "{subject} no longer feels the good of the fruit.", perk=_PERK)
