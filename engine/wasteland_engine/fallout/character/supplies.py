"""What a character carries. A sheet with no inventory counts nothing, and has everything to hand."""

from wasteland_engine.core.glossary import Rule
from wasteland_engine.core.model import MAX_INT
from wasteland_engine.core.text import Text
from wasteland_engine.fallout.character import glossary
from wasteland_engine.fallout.character.combatant import Combatant
from wasteland_engine.fallout.character.types import MAX_ITEMS
from wasteland_engine.fallout.content import name_of_row
from wasteland_engine.fallout.gear import inventory
from wasteland_engine.fallout.tables.gear import CatalogItem


def carried_weight(actor: Combatant) -> int:
    """The pounds of armour, of the weapons unless they were dropped, and of the inventory."""
    slots = (actor.weapon, actor.offhand_weapon, actor.backpack_weapon, actor.mounted_weapon)
    gear = (slots, actor.inventory, actor.sheet.armor)
    if gear != actor.weighed[0]:
        weapons = [weapon for weapon in slots if weapon and not weapon.dropped]
        pounds = inventory.weight_of(actor.content, actor.inventory or (), weapons, actor.sheet.armor)
        actor.weighed = gear, min(pounds, MAX_INT)
    return actor.weighed[1]


def carries(actor: Combatant, catalog_id: str) -> bool:
    """Whether the inventory lists one that is not used up."""
    return inventory.find(actor.inventory or (), catalog_id) is not None


def carried_tools(actor: Combatant) -> list[CatalogItem]:
    """The rows of `items` that it carries, in the table's order."""
    rows, places = actor.content.items, actor.content.places
    held = {item.catalog_id or "" for item in actor.inventory or () if inventory.has_some(item)}
    return [rows[key] for key in sorted([key for key in held if key in rows], key=places.__getitem__)]


def stand_in_for(actor: Combatant, catalog_id: str) -> str:
    """This id or, if it carries none of that, the id of a carried row that counts as it."""
    if actor.content.homebrew and not carries(actor, catalog_id):
        for item in actor.inventory or ():
            if (
                item.catalog_id
                and inventory.has_some(item)
                and catalog_id in actor.content.known_as(item.catalog_id)
            ):
                return item.catalog_id
    return catalog_id


def require_item(actor: Combatant, catalog_id: str, rule: Rule) -> None:
    if actor.inventory is not None and not carries(actor, catalog_id):
        facts = {"item": _name(actor, catalog_id), "required": 1, "available": 0}
        raise actor.refusal(glossary.MISSING_ITEM, "not-carried", rule, "{subject} has no {item}", **facts)


def spend_use(actor: Combatant, catalog_id: str, rule: Rule) -> None:
    """Take one use from a kit."""
    held = actor.inventory or ()
    if (stack := inventory.find(held, catalog_id)) is not None:
        actor.inventory = inventory.use_once(actor.content, held, stack)
        facts = {"item": _name(actor, catalog_id), "amount": -1, "state": "used"}
        actor.event(glossary.INVENTORY_CHANGED, rule, "{subject} spends a use of the {item}.", **facts)


def give_up(actor: Combatant, catalog_id: str, rule: Rule) -> None:
    """Take one whole thing out of the inventory."""
    if actor.inventory:
        actor.inventory = inventory.take(actor.inventory, catalog_id)
        item = _name(actor, catalog_id)
        actor.event(glossary.INVENTORY_CHANGED, rule, "{subject} has one {item} fewer.", item=item, amount=-1)


def pocket(actor: Combatant, catalog_id: str, rule: Rule) -> None:
    """Put one thing into the inventory, if it has room."""
    if actor.inventory is not None and len(more := inventory.add(actor.inventory, catalog_id)) <= MAX_ITEMS:
        actor.inventory = more
        item = _name(actor, catalog_id)
        actor.event(glossary.INVENTORY_CHANGED, rule, "{subject} has one {item} more.", item=item, amount=1)


def _name(actor: Combatant, catalog_id: str) -> Text:
    return name_of_row(actor.content.catalog[catalog_id])
