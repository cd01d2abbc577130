"""Counting, taking from and adding to an inventory. Each function returns a new one."""

from collections.abc import Callable

from wasteland_engine.core.model import evolve
from wasteland_engine.core.text import Text, verbatim
from wasteland_engine.fallout.content import Content, name_of_row
from wasteland_engine.fallout.gear.armor import name_of_armor, resolve_armor
from wasteland_engine.fallout.gear.types import Item, Weapon
from wasteland_engine.fallout.gear.weapons import name_of_weapon, resolve_weapon
from wasteland_engine.fallout.tables.weapons import MAX_STOCK

Inventory = tuple[Item, ...]


def name_of(content: Content, item: Item) -> str:
    """What one thing of a stack is called."""
    if item.name:
        return item.name
    if item.weapon:
        return resolve_weapon(content, item.weapon).name
    if item.armor:
        return resolve_armor(content, item.armor).name
    return content.catalog[item.catalog_id].name if item.catalog_id else "item"


def name_of_item(content: Content, item: Item) -> Text:
    """The same, for a sentence. Its fact is the stack's id, if it has one."""
    if not item.name and item.weapon:
        return name_of_weapon(content, item.weapon)
    if not item.name and item.armor:
        return name_of_armor(content, item.armor)
    if not item.name and item.catalog_id:
        return name_of_row(content.catalog[item.catalog_id])
    return verbatim(name_of(content, item), item.catalog_id)


def number_in(item: Item) -> int:
    """How many things a stack is. A thrown weapon has a count of its own, inside the stack's."""
    held = item.weapon.quantity if item.weapon else None
    return item.quantity * (1 if held is None else held)


def weapon_weight(content: Content, weapon: Weapon) -> int:
    """The pounds that a weapon weighs, or all of them if several are held to throw."""
    return resolve_weapon(content, weapon).weight * (1 if weapon.quantity is None else weapon.quantity)


def weight_of(content: Content, item: Item) -> int:
    """The pounds that a whole stack weighs. Loose rounds weigh their share of a pack, rounded down."""
    if item.weight is not None:
        return item.weight * item.quantity
    if item.weapon:
        return weapon_weight(content, item.weapon) * item.quantity
    if item.armor:
        return resolve_armor(content, item.armor).weight * item.quantity
    if item.catalog_id is None:
        return 0
    rounds = content.ammunition.get(item.catalog_id)
    pack_size = rounds.pack_size if rounds and rounds.pack_size else 1
    return (content.catalog[item.catalog_id].weight or 0) * item.quantity // pack_size


def count_of(inventory: Inventory, catalog_id: str) -> int:
    """How many of a catalogue's row there are, in all stacks."""
    return sum(item.quantity for item in inventory if item.catalog_id == catalog_id)


def take(inventory: Inventory, catalog_id: str, quantity: int = 1) -> Inventory:
    """The inventory with up to this many fewer, first stacks first. An emptied stack stays, at 0."""
    return take_where(inventory, lambda item: item.catalog_id == catalog_id, quantity)


def take_where(inventory: Inventory, fits: Callable[[Item], bool], quantity: int) -> Inventory:
    """As `take`, from whichever stacks fit."""
    left = []
    for item in inventory:
        taken = min(quantity, item.quantity) if fits(item) else 0
        quantity -= taken
        left.append(evolve(item, quantity=item.quantity - taken) if taken else item)
    return tuple(left)


def add(inventory: Inventory, catalog_id: str, quantity: int = 1) -> Inventory:
    """The inventory with this many more of a catalogue's row."""
    return add_stack(inventory, Item(catalog_id=catalog_id, quantity=quantity))


def add_stack(inventory: Inventory, stack: Item) -> Inventory:
    """The inventory with a stack added: to one that differs only in quantity, or else at the end."""
    for index, item in enumerate(inventory):
        total = item.quantity + stack.quantity
        if item.uses is None and total <= MAX_STOCK and evolve(item, quantity=stack.quantity) == stack:
            return with_stack(inventory, index, evolve(item, quantity=total))
    return (*inventory, stack)


def has_some(item: Item) -> bool:
    """Whether a stack is not used up. One with no uses left does not count."""
    return item.quantity > (item.uses == 0)


def find(inventory: Inventory, catalog_id: str) -> int | None:
    """The index of the first stack of a row that is not used up."""
    for index, item in enumerate(inventory):
        if item.catalog_id == catalog_id and has_some(item):
            return index
    return None


def use_once(content: Content, inventory: Inventory, index: int) -> Inventory:
    """The inventory after one use of a stack. Only kit that counts its uses runs down."""
    item = inventory[index]
    listed = content.items.get(item.catalog_id or "")
    when_new = listed.uses if listed else None
    if item.uses == 0:  # the open one is empty, so open the next
        item = evolve(item, quantity=max(item.quantity - 1, 0), uses=None)
    uses = item.uses or when_new
    if uses is not None:
        item = evolve(item, uses=uses - 1)
    return with_stack(inventory, index, item)


def with_stack(inventory: Inventory, index: int, item: Item) -> Inventory:
    """The inventory with one stack replaced."""
    return (*inventory[:index], item, *inventory[index + 1 :])
