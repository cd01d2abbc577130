"""Using what a character carries. A sheet with no inventory counts nothing, and has everything to hand."""

from wasteland_engine.core.errors import Refusal
from wasteland_engine.core.glossary import Rule
from wasteland_engine.fallout.character import glossary
from wasteland_engine.fallout.character.actor import Actor
from wasteland_engine.fallout.character.sheet import MAX_ITEMS
from wasteland_engine.fallout.gear import CATALOG, inventory


def carries(actor: Actor, catalog_id: str) -> bool:
    """Whether the inventory lists one that is not used up."""
    return inventory.find(actor.sheet.inventory or (), catalog_id) is not None


def require_item(actor: Actor, catalog_id: str, rule: Rule) -> None:
    if actor.sheet.inventory is not None and not carries(actor, catalog_id):
        detail = f"{actor.name} has no {CATALOG[catalog_id].name}"
        raise Refusal(glossary.MISSING_ITEM, detail, rule, required=1, available=0)


def spend_use(actor: Actor, catalog_id: str, rule: Rule) -> None:
    """Take one use from a kit."""
    held = actor.sheet.inventory or ()
    if (stack := inventory.find(held, catalog_id)) is not None:
        actor.update(inventory=inventory.use_once(held, stack))
        actor.event(glossary.INVENTORY_CHANGED, rule, f"spends a use of the {CATALOG[catalog_id].name}", -1)


def give_up(actor: Actor, catalog_id: str, rule: Rule) -> None:
    """Take one whole thing out of the inventory."""
    if held := actor.sheet.inventory:
        actor.update(inventory=inventory.take(held, catalog_id))
        actor.event(glossary.INVENTORY_CHANGED, rule, f"has one {CATALOG[catalog_id].name} fewer", -1)


def pocket(actor: Actor, catalog_id: str, rule: Rule) -> None:
    """Put one thing into the inventory, if it has room."""
    held = actor.sheet.inventory
    if held is not None and len(more := inventory.add(held, catalog_id)) <= MAX_ITEMS:
        actor.update(inventory=more)
        actor.event(glossary.INVENTORY_CHANGED, rule, f"has one {CATALOG[catalog_id].name} more", 1)
