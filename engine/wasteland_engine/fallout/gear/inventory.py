"""Counting, taking from and adding to an inventory. Each function returns a new one."""

from collections.abc import Callable, Iterable
from typing import Final

from wasteland_engine.core.model import MAX_INT, evolve
from wasteland_engine.core.text import Text, say, verbatim
from wasteland_engine.fallout.content import Content, name_of_row
from wasteland_engine.fallout.gear.armor import name_of_armor, resolve_armor
from wasteland_engine.fallout.gear.modifications import weight_of_parts
from wasteland_engine.fallout.gear.types import Armor, Item, Weapon
from wasteland_engine.fallout.gear.weapons import name_of_weapon, resolve_weapon
from wasteland_engine.fallout.tables.weapons import MAX_STOCK

Inventory = tuple[Item, ...]
# Weights are added as whole millionths of a pound, so that ten tenths make exactly one.
_MILLIONTHS: Final = 1_000_000


def name_of(content: Content, item: Item) -> str:
    """What one thing of a stack is called in English, which is all that a rule may match."""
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


def name_in_words(content: Content, item: Item) -> str:
    """The same, for a result's `name`: a client's own just as it was sent, or else in its language."""
    gear = item.weapon or item.armor
    return item.name or (gear and gear.name) or name_of_item(content, item).worded()


def name_of_stack(content: Content, item: Item) -> Text:
    """`3 x Frag Grenade`."""
    name, number = name_of_item(content, item), min(number_in(item), MAX_INT)
    return say("{value:,} x {item}", value=number, item=name) if number > 1 else name


def number_in(item: Item) -> int:
    """How many things a stack is. A thrown weapon has a count of its own, inside the stack's."""
    held = item.weapon.quantity if item.weapon else None
    return item.quantity * (1 if held is None else held)


def id_of(item: Item) -> str | None:
    """A stack's row of the catalogue, wherever that is written."""
    gear = item.weapon or item.armor
    return item.catalog_id or (gear.catalog_id if gear else None)


def pack_size_of(content: Content, catalog_id: str) -> int:
    """How many things a row's weight and value are for."""
    rounds = content.ammunition.get(catalog_id)
    return (rounds.pack_size if rounds else 1) or 1


def weight_of(
    content: Content, items: Iterable[Item], weapons: Iterable[Weapon] = (), armor: Armor | None = None
) -> int:
    """The pounds that some stacks and gear weigh. Fractions add up before they are rounded down."""
    total = _armor_millionths(content, armor) if armor else 0
    for weapon in weapons:
        total += _weapon_millionths(content, weapon)
    for item in items:
        total += _millionths(content, item)
    return total // _MILLIONTHS


def _weapon_millionths(content: Content, weapon: Weapon) -> int:
    """The weight of a weapon, or of all of them if several are held to throw."""
    pounds = float(resolve_weapon(content, weapon).weight)
    if weapon.exact_weight is not None:
        pounds = weapon.exact_weight + weight_of_parts(content, weapon)
    return round(pounds * _MILLIONTHS) * (1 if weapon.quantity is None else weapon.quantity)


def _armor_millionths(content: Content, armor: Armor) -> int:
    pounds = resolve_armor(content, armor).weight if armor.exact_weight is None else armor.exact_weight
    return round(pounds * _MILLIONTHS)


def _millionths(content: Content, item: Item) -> int:
    """A stack's weight. Loose rounds weigh their share of a pack, rounded down to whole pounds."""
    if item.exact_weight is not None:
        return round((item.exact_weight + weight_of_parts(content, item.weapon)) * _MILLIONTHS) * number_in(
            item
        )
    if item.weight is not None:
        return (item.weight + weight_of_parts(content, item.weapon)) * _MILLIONTHS * item.quantity
    if item.weapon:
        return _weapon_millionths(content, item.weapon) * item.quantity
    if item.armor:
        return _armor_millionths(content, item.armor) * item.quantity
    if item.catalog_id is None:
        return 0
    pounds = (content.catalog[item.catalog_id].weight or 0) * item.quantity
    return pounds // pack_size_of(content, item.catalog_id) * _MILLIONTHS


def split(item: Item, number: int) -> tuple[list[Item], list[Item]]:
    """So many of a stack's things, and the rest. The one that is open goes last."""
    if number == number_in(item):
        return [item], []
    weapon, bundle = item.weapon, number_in(item) // item.quantity
    whole, odd = divmod(number, bundle)
    going, staying = [evolve(item, quantity=whole, uses=None)], [evolve(item, quantity=item.quantity - whole)]
    if weapon and odd:
        # A `weight` is that of the whole bundle, which its parts must share.
        if item.weight is not None and item.exact_weight is None:
            item = evolve(item, weight=None, exact_weight=item.weight / bundle)
        going.append(evolve(item, quantity=1, uses=None, weapon=evolve(weapon, quantity=odd)))
        staying = [
            evolve(staying[0], quantity=staying[0].quantity - 1),
            evolve(item, quantity=1, weapon=evolve(weapon, quantity=bundle - odd)),
        ]
    return [each for each in going if each.quantity], [each for each in staying if each.quantity]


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
