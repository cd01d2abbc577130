"""Giving things and money."""

from collections.abc import Sequence

from wasteland_engine.fallout.character.action_points import spend_on
from wasteland_engine.fallout.character.belongings import hand_over, select
from wasteland_engine.fallout.character.combatant import Combatant
from wasteland_engine.fallout.gear.types import GearPlace, Item, ItemChoice
from wasteland_engine.fallout.hazards.treatment import require_able_to_treat, require_living, require_reach
from wasteland_engine.fallout.trade.glossary import EQUIPPING, GIVING


def give(
    giver: Combatant, receiver: Combatant, choices: Sequence[ItemChoice], money: int, *, in_combat: bool
) -> tuple[list[Item], int]:
    """Returns the things that were given, and the AP taken."""
    require_able_to_treat(giver, in_combat=in_combat)
    require_living(receiver)
    selection, cost = select(giver, choices, GIVING), 0
    if in_combat:
        require_reach(giver, receiver, GIVING)
        undresses = any(each.place is GearPlace.ARMOR for each in selection.taken)
        cost = (
            spend_on(giver, "change-armor", EQUIPPING) if undresses else spend_on(giver, "hand-over", GIVING)
        )
    return hand_over(giver, receiver, selection, money, GIVING), cost
