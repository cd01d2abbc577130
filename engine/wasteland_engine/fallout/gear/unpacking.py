"""Between a stack in an inventory and a weapon or suit that is ready for use."""

from wasteland_engine.core.model import evolve
from wasteland_engine.fallout.content import Content
from wasteland_engine.fallout.gear.inventory import number_in
from wasteland_engine.fallout.gear.lookup import overlay
from wasteland_engine.fallout.gear.types import Armor, Item, Weapon
from wasteland_engine.fallout.tables.weapons import WeaponKind


def with_state(content: Content, item: Item) -> Item:
    """A stack with its `weapon` or `armor` written out. A gun that is only an id has nothing in it."""
    if item.weapon or item.armor:
        return item
    if listed := content.weapons.get(item.catalog_id or ""):
        loaded = 0 if listed.magazine else None
        quantity = 1 if listed.kind is WeaponKind.THROWN else None
        return evolve(item, weapon=Weapon(catalog_id=item.catalog_id, loaded=loaded, quantity=quantity))
    return evolve(item, armor=Armor(catalog_id=item.catalog_id)) if item.catalog_id in content.armor else item


def gear_in(item: Item) -> Weapon | Armor | None:
    """The weapon or suit of a stack that has its state, with the name, value and weight that it was given."""
    gear = item.weapon or item.armor
    if gear is None or (item.weapon and item.armor):
        return None
    own = {"name": item.name, "value": item.value, "exact_weight": item.exact_weight}
    if item.weight is not None and item.exact_weight is None:
        bundle = number_in(item) // item.quantity
        whole, odd = divmod(item.weight, bundle)
        gear = overlay(gear, {"weight": whole})
        return overlay(evolve(gear, exact_weight=item.weight / bundle if odd else None), own)
    return overlay(gear, own)
