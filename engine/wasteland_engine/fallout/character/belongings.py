"""How things and money leave one character and reach another. Nothing is made or lost on the way."""

from collections.abc import Sequence
from typing import Final, NamedTuple

from wasteland_engine.core import work
from wasteland_engine.core.errors import Refusal
from wasteland_engine.core.glossary import Rule
from wasteland_engine.core.model import evolve
from wasteland_engine.core.spelling import name_key
from wasteland_engine.core.text import Text, say, verbatim
from wasteland_engine.fallout.character import glossary
from wasteland_engine.fallout.character.combatant import Combatant
from wasteland_engine.fallout.character.equipment import held_in, put
from wasteland_engine.fallout.character.types import MAX_ITEMS, MAX_MONEY, WeaponSlot
from wasteland_engine.fallout.content import Content, name_of_row
from wasteland_engine.fallout.gear import inventory
from wasteland_engine.fallout.gear.inventory import name_of_item, name_of_stack, number_in
from wasteland_engine.fallout.gear.types import GearPlace, Item, ItemChoice

SLOT_AT: Final = {GearPlace(slot.value): slot for slot in WeaponSlot}


class Holding(NamedTuple):
    """A stack, and where it is. `entry` is its index in the inventory."""

    item: Item
    place: GearPlace
    entry: int | None = None


class Selection(NamedTuple):
    """The things that some choices name, and all that their owner would have left."""

    taken: list[Holding]
    left: list[Holding]

    @property
    def items(self) -> list[Item]:
        return [each.item for each in self.taken]


def holdings_of(actor: Combatant) -> list[Holding]:
    """The inventory, the weapons and the armour. What is dropped or part of the body is no holding."""
    held = [Holding(item, GearPlace.INVENTORY, entry) for entry, item in enumerate(actor.inventory or ())]
    for place, slot in SLOT_AT.items():
        if weapon := held_in(actor, slot):
            held.append(Holding(Item(weapon=weapon), place))
    if actor.sheet.armor:
        held.append(Holding(Item(armor=actor.sheet.armor), GearPlace.ARMOR))
    return held


def select(actor: Combatant, choices: Sequence[ItemChoice], rule: Rule) -> Selection:
    """Find what the choices name, or refuse. It changes nothing."""
    taken: list[Holding] = []
    left = holdings_of(actor)
    for choice in choices:
        actor.trace.budget.spend_work(work.NAME * len(left))
        wanted = short = choice.quantity or 1
        before, left = left, []
        for held in before:
            if short and _fits(actor.content, choice, held):
                number = min(short, number_in(held.item))
                going, staying = inventory.split(held.item, number)
                taken += [held._replace(item=item) for item in going]
                left += [held._replace(item=item) for item in staying]
                short -= number
            else:
                left.append(held)
        if short:
            raise _missing(actor, choice, wanted - short, rule, taken[-1].item if short < wanted else None)
    return Selection(taken, left)


def first_fitting(
    actor: Combatant, choice: ItemChoice, rule: Rule, rather_not_at: GearPlace | None = None
) -> Holding:
    """The first stack that a choice names, whole. One place may be looked in last."""
    held = sorted(holdings_of(actor), key=lambda each: each.place is rather_not_at)
    actor.trace.budget.spend_work(work.NAME * len(held))
    for each in held:
        if _fits(actor.content, choice, each):
            return each
    raise _missing(actor, choice, 0, rule)


def remove(actor: Combatant, selection: Selection) -> list[Item]:
    """Take a selection off its owner, and return its things, ready to be carried by anyone."""
    touched = {each.place for each in selection.taken}
    left = {each.place: each.item for each in selection.left}
    if GearPlace.INVENTORY in touched:
        actor.inventory = tuple([each.item for each in selection.left if each.place is GearPlace.INVENTORY])
    for place, slot in SLOT_AT.items():
        if place in touched:
            put(actor, slot, left[place].weapon if place in left else None)
    if GearPlace.ARMOR in touched:
        actor.update(armor=None)
    return [_packed(item) for item in selection.items]


def receive(actor: Combatant, items: Sequence[Item], rule: Rule) -> None:
    """Put things into the inventory, or refuse if they do not fit. A sheet that kept none begins one."""
    packed = actor.inventory or ()
    for item in items:
        actor.trace.budget.spend_work(len(packed))
        packed = inventory.add_stack(packed, _packed(item))
    require_room(actor, len(packed), rule)
    if items and actor.inventory is None:
        actor.event(
            glossary.INVENTORY_BEGUN, rule, "{subject} now keeps an inventory, and so counts supplies."
        )
    if items:
        actor.inventory = packed


def require_room(actor: Combatant, stacks: int, rule: Rule) -> None:
    """Refuse to let the inventory grow past what a sheet can hold."""
    if stacks > MAX_ITEMS:
        code, facts = glossary.NO_ROOM, {"required": stacks, "available": MAX_ITEMS}
        raise actor.refusal(code, "inventory-full", rule, "an inventory holds {available} stacks", **facts)


def why_unaffordable(actor: Combatant, amount: int, rule: Rule) -> Refusal | None:
    """Why a character cannot pay this much or, if it is below 0, cannot be paid it."""
    money = actor.money or 0
    if amount > money:
        return actor.refusal(
            glossary.NOT_ENOUGH_MONEY,
            "money-short",
            rule,
            "{subject} needs {required:,} in money, and has {available:,}",
            required=amount,
            available=money,
        )
    if money - amount > MAX_MONEY:
        return actor.refusal(
            glossary.NO_ROOM, "purse-full", rule, "a sheet holds {available:,} in money", available=MAX_MONEY
        )
    return None


def change_money(actor: Combatant, change: int, rule: Rule) -> None:
    """Add to a character's money or take from it, or refuse."""
    if refused := why_unaffordable(actor, -change, rule):
        raise refused
    if change:
        actor.money = (actor.money or 0) + change
        facts = {"amount": change, "value": actor.money}
        actor.event(
            glossary.MONEY_CHANGED, rule, "{subject}'s money changes by {amount:+,}, to {value:,}.", **facts
        )


def hand_over(
    giver: Combatant, receiver: Combatant, selection: Selection, money: int, rule: Rule
) -> list[Item]:
    """Move a selection of the giver's things, and some of its money, to the receiver. Return the things."""
    items = remove(giver, selection)
    for item in items:
        giver.event(
            glossary.CHANGED_HANDS,
            rule,
            "From {subject} to {target}: {item}.",
            target=receiver.name,
            item=name_of_stack(giver.content, item),
        )
    receive(receiver, items, rule)
    receive(giver, [], rule)  # a bundle that was split may have left one stack more
    change_money(giver, -money, rule)
    change_money(receiver, money, rule)
    return items


def _fits(content: Content, choice: ItemChoice, held: Holding) -> bool:
    item = held.item
    return (
        choice.place in (None, held.place)
        and choice.index in (None, held.entry)
        and choice.catalog_id in (None, inventory.id_of(item))
        and (choice.name is None or _is_called(inventory.name_of(content, item), choice.name))
        and number_in(item) > 0
    )


def _is_called(name: str, typed: str) -> bool:
    key = name_key(typed)
    return key == name_key(name) if key else name == typed


def _missing(
    actor: Combatant, choice: ItemChoice, available: int, rule: Rule, found: Item | None = None
) -> Refusal:
    """`found` is one of those that are `available`."""
    code = glossary.MISSING_ITEM
    name = name_of_item(actor.content, found) if found else _name_of_choice(actor, choice)
    facts = {"item": name, "required": choice.quantity or 1, "available": available}
    if available:
        return actor.refusal(code, "too-few", rule, "needs {required} {item}, has {available}", **facts)
    if choice.place or choice.index is not None:
        return actor.refusal(code, "not-there", rule, "{subject} has no {item} in that place", **facts)
    return actor.refusal(code, "not-carried", rule, "{subject} has no {item}", **facts)


def _name_of_choice(actor: Combatant, choice: ItemChoice) -> Text:
    if choice.name is not None:
        return verbatim(choice.name)
    return name_of_row(actor.content.catalog[choice.catalog_id]) if choice.catalog_id else say("such thing")


def _packed(item: Item) -> Item:
    """A thing without what was so only of the place where it was kept."""
    weapon = item.weapon and evolve(item.weapon, dropped=None, set_up=None, set_up_progress=None)
    return evolve(item, weapon=weapon, backpack=None)
