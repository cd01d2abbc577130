"""What giving a chem and treating acid share: a giver, a patient within reach, and supplies."""

from wasteland_engine.core.errors import Refusal
from wasteland_engine.core.glossary import Rule
from wasteland_engine.core.trace import Trace
from wasteland_engine.fallout.character import glossary as common
from wasteland_engine.fallout.character.action_points import Price, price, require_able
from wasteland_engine.fallout.character.actor import Actor
from wasteland_engine.fallout.character.cast import enlist, enlist_one, role
from wasteland_engine.fallout.character.parts import Part, explain
from wasteland_engine.fallout.character.perks import perk_part
from wasteland_engine.fallout.character.places import distance
from wasteland_engine.fallout.character.sheet import Character
from wasteland_engine.fallout.character.supplies import spend_use
from wasteland_engine.fallout.gear import CATALOG, ITEMS, Item
from wasteland_engine.fallout.gear.inventory import count_of, find, take
from wasteland_engine.fallout.hazards import glossary

_REACH = 1
_ITEM_COST = 4
_BACKPACK_ITEM_COST = 2


def enlist_carer(trace: Trace, character: Character, patient: Character | None) -> tuple[Actor, Actor]:
    """Whoever gives and whoever receives, who are one actor when there is no patient."""
    if patient is None:
        actor = enlist_one(trace, character)
        return actor, actor
    giver, receiver = enlist(trace, role(character, "character"), role(patient, "patient"))
    return giver, receiver


def require_reach(giver: Actor, patient: Actor, rule: Rule) -> None:
    if patient.is_dead:
        raise Refusal(common.INVALID_TARGET, f"{patient.name} is dead", common.DEATH)
    if giver.place and patient.place and (apart := distance(giver.place, patient.place)) > _REACH:
        detail = f"{patient.name} is {apart} m away, and must be within {_REACH} m"
        raise Refusal(common.OUT_OF_RANGE, detail, rule, required=apart, available=_REACH)


def require_able_to_use_item(actor: Actor, *, in_combat: bool) -> None:
    """Outside a fight nobody counts the AP of getting up, so being knocked down is no bar."""
    require_able(actor, despite=() if in_combat else ("knocked-down",))


def item_price(actor: Actor, item: Item | None) -> Price:
    """What using an item costs in a fight. `item` is its stack, where an inventory is kept."""
    cost = _BACKPACK_ITEM_COST if item and item.backpack else _ITEM_COST
    parts = [Part(glossary.USING_ITEMS, "Using an item", cost)]
    if quick := actor.perk_amount("quick-pockets"):
        parts.append(perk_part("quick-pockets", quick - cost))
    return price(actor, explain(actor.trace, parts, "action-points", actor.ref))


def use_up(actor: Actor, catalog_id: str, quantity: int, rule: Rule) -> Item | None:
    """Take chems, or a use of some kit, from the inventory if one is kept. Return the stack drawn on."""
    inventory = actor.sheet.inventory
    if inventory is None:
        return None
    index = find(inventory, catalog_id)
    carried = 0 if index is None else count_of(inventory, catalog_id)
    if index is None or carried < quantity:
        detail = f"needs {quantity} {CATALOG[catalog_id].name}, has {carried}"
        raise Refusal(common.MISSING_ITEM, detail, rule, required=quantity, available=carried)
    if catalog_id in ITEMS:
        spend_use(actor, catalog_id, rule)
        return inventory[index]
    # A stack that is kept to hand is quicker, so it goes first.
    to_hand = (
        place
        for place, item in enumerate(inventory)
        if item.catalog_id == catalog_id and item.backpack and item.quantity >= quantity
    )
    index = next(to_hand, index)
    actor.update(inventory=inventory[:index] + take(inventory[index:], catalog_id, quantity))
    actor.event(common.SUPPLIES_CHANGED, rule, f"has {quantity} {CATALOG[catalog_id].name} fewer", -quantity)
    return inventory[index]
