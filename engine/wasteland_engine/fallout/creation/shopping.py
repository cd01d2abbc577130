"""A new character's money, gifts and purchases, and where each thing goes."""

from collections.abc import Iterator, Sequence
from typing import Final, NamedTuple

from wasteland_engine.core import work
from wasteland_engine.core.errors import Refusal
from wasteland_engine.core.model import MAX_INT, evolve
from wasteland_engine.core.parts import Part, floored
from wasteland_engine.core.text import Text, say, title
from wasteland_engine.fallout.character.belongings import SLOT_AT
from wasteland_engine.fallout.character.combatant import Combatant
from wasteland_engine.fallout.character.equipment import HANDS, mount_of, put, weapon_in
from wasteland_engine.fallout.character.fitness import why_unusable
from wasteland_engine.fallout.character.types import MAX_ITEMS, WeaponSlot
from wasteland_engine.fallout.content import Content, name_of_row
from wasteland_engine.fallout.creation.glossary import STARTING_GEAR, STARTING_MONEY
from wasteland_engine.fallout.creation.types import Purchase
from wasteland_engine.fallout.gear import inventory
from wasteland_engine.fallout.gear.lookup import look_up
from wasteland_engine.fallout.gear.types import Armor, GearPlace, Item, Weapon
from wasteland_engine.fallout.gear.unpacking import gear_in, with_state
from wasteland_engine.fallout.progression.flaws import Flaw
from wasteland_engine.fallout.tables.gear import Availability, CatalogRow, CatalogWeapon
from wasteland_engine.fallout.tables.traits import TraitChoiceKind
from wasteland_engine.fallout.tables.weapons import MAX_STOCK
from wasteland_engine.fallout.turn.hands import require_holdable
from wasteland_engine.fallout.types import Attribute

_MONEY_A_POINT: Final = {Attribute.CHARISMA: 300, Attribute.LUCK: 100}
_MOST_MONEY: Final = 1_000_000_000  # which leaves room on a sheet for what is added afterwards


class Spending(NamedTuple):
    money: int
    spent: int
    goods: list[str]
    flaws: list[Flaw]


class Lot:
    """Some of one thing, bought or given. `quantity` is what has not yet been put anywhere."""

    def __init__(self, row: CatalogRow, quantity: int, place: GearPlace | None, pointer: str) -> None:
        self.row = row
        self.quantity = quantity
        self.place = place
        self.pointer = pointer


def shop(actor: Combatant, purchases: Sequence[Purchase]) -> Spending:
    """Give a character its money and its things. What is not allowed is still bought and paid for."""
    actor.trace.budget.spend_work(work.BUILD_PICK * len(purchases))
    content, prices, bought = actor.content, [], []
    flaws: list[Flaw] = []
    money = actor.trace.explain(_money_parts(actor), "money", actor.ref)
    for place, each in enumerate(purchases):
        pointer = f"/purchases/{place}"
        row = look_up(content.catalog, each.catalog_id, say("gear"), f"{pointer}/catalogId")
        flaws += not_on_sale(content, row, pointer)
        prices.append(Part(STARTING_GEAR, name_of_row(row), min((row.value or 0) * each.quantity, MAX_INT)))
        number = each.quantity * inventory.pack_size_of(content, row.catalog_id)
        bought.append(Lot(row, number, each.place, pointer))
    flaws += _mark_for_mount(actor, bought)
    gifts = [
        Lot(content.catalog[gift.catalog_id], gift.quantity, None, each.pointer)
        for each in actor.figures.traits
        for gift in each.level.start.gear
    ]
    actor.trace.budget.spend_work(work.BUILD_PICK * len(gifts))
    misplaced = _equip(actor, gifts + bought)
    if actor.mounted_weapon and (mount := mount_of(actor)):
        prices.append(Part(STARTING_GEAR, say("Fitting a weapon to the mount"), mount.first_fitting))
    spent = actor.trace.explain(prices, "price", actor.ref)
    flaws += too_dear(spent, money)
    actor.money = max(0, money - spent)
    return Spending(money, spent, [each.catalog_id for each in purchases], flaws + misplaced)


def too_dear(price: int, money: int) -> Iterator[Flaw]:
    if price > money:
        text = say(
            "the gear costs {required:,}, and the money is {available:,}", required=price, available=money
        )
        yield Flaw("money", "/purchases", text)


def not_on_sale(content: Content, row: CatalogRow, pointer: str) -> Iterator[Flaw]:
    if isinstance(row, CatalogWeapon) and row.availability is not Availability.STANDARD:
        yield Flaw(
            "not-on-sale",
            pointer,
            say("only standard weapons are on sale, and not the {item}", item=name_of_row(row)),
        )
    elif row.value is None or row.catalog_id in content.modifications:
        yield Flaw("not-on-sale", pointer, say("no shop sells the {item}", item=name_of_row(row)))


def as_gear(content: Content, row: CatalogRow) -> Weapon | Armor | None:
    """A weapon or a suit, as it comes from the shop."""
    return gear_in(with_state(content, Item(catalog_id=row.catalog_id)))


def why_not_in(actor: Combatant, weapon: Weapon, slot: WeaponSlot) -> Text | None:
    """Why a weapon cannot be in a slot, beside whatever the main hand holds."""
    if slot is WeaponSlot.BACKPACK:
        return None
    if refused := why_unusable(actor, weapon, slot):
        return refused.text
    if slot is WeaponSlot.OFFHAND:
        try:
            require_holdable(actor, weapon, slot, WeaponSlot.MAIN)
        except Refusal as crowded:
            return crowded.text
    return None


def _money_parts(actor: Combatant) -> list[Part]:
    scores, taken = actor.figures.lasting_scores, actor.figures.traits
    parts = [Part(STARTING_MONEY, title(each), rate * scores[each]) for each, rate in _MONEY_A_POINT.items()]
    parts += [Part(each.rule, each.name, each.level.start.money) for each in taken]
    exact, divisor = sum([part.value for part in parts]), 1
    for each in taken:
        before = exact // divisor
        exact, divisor = exact * each.level.start.money_percent, divisor * 100
        exact = max(-_MOST_MONEY * divisor, min(exact, _MOST_MONEY * divisor))
        parts.append(Part(each.rule, each.name, exact // divisor - before))
    parts += [Part(each.rule, each.name, each.level.start.extra_money) for each in taken]
    return floored([part for part in parts if part.value], STARTING_MONEY)


def _mark_for_mount(actor: Combatant, bought: list[Lot]) -> list[Flaw]:
    """Send the weapon that a trait names to the mount."""
    flaws = []
    for taken in actor.figures.traits:
        choice, key = taken.level.choice, taken.choices[0] if taken.choices else ""
        if not (choice and choice.kind is TraitChoiceKind.WEAPON and key in actor.content.weapons):
            continue
        lots, pointer = [each for each in bought if each.row.catalog_id == key], f"{taken.pointer}/choices/0"
        if any(each.place is GearPlace.MOUNT for each in lots):
            continue
        if spare := [each for each in lots if each.quantity > (each.place in SLOT_AT)]:
            spare[0].quantity -= 1
            bought.append(Lot(spare[0].row, 1, GearPlace.MOUNT, pointer))
        else:
            facts = {"cause": taken.name, "item": name_of_row(actor.content.weapons[key])}
            flaws.append(
                Flaw("choice", pointer, say("{cause} names the {item}, and none is bought for it", **facts))
            )
    return flaws


def _equip(actor: Combatant, lots: list[Lot]) -> list[Flaw]:
    """The suit goes on first, as it can add Strength, and the off hand is filled after the main one."""
    flaws = []
    for place in (GearPlace.ARMOR, *SLOT_AT):
        asked = [each for each in lots if each.place is place]
        for lot in asked:
            if why := _why_not_at(actor, lot, place):
                flaws.append(Flaw("unusable", lot.pointer, why))
            _put(actor, lot, place)
        hands_spoken_for = any(each.place and SLOT_AT.get(each.place) in HANDS for each in lots)
        if (place is GearPlace.ARMOR and not asked) or (place is GearPlace.MAIN and not hands_spoken_for):
            for lot in lots:
                if lot.place is None and lot.quantity and not _why_not_at(actor, lot, place):
                    _put(actor, lot, place)
                    break
    packed: tuple[Item, ...] = ()
    for lot in lots:
        if lot.quantity:
            packed = inventory.add(packed, lot.row.catalog_id, min(lot.quantity, MAX_STOCK))
        if lot.quantity > MAX_STOCK or len(packed) > MAX_ITEMS:
            text = say("a sheet has no room for all of the {item}", item=name_of_row(lot.row))
            flaws.append(Flaw("unusable", lot.pointer, text))
            packed = packed[:MAX_ITEMS]
    actor.inventory = packed
    return flaws


def _why_not_at(actor: Combatant, lot: Lot, place: GearPlace) -> Text | None:
    gear, name = as_gear(actor.content, lot.row), name_of_row(lot.row)
    if gear is None or isinstance(gear, Armor) != (place is GearPlace.ARMOR):
        return say("the {item} cannot go there", item=name)
    if _is_filled(actor, place):
        return say("something else is where the {item} would go", item=name)
    if isinstance(gear, Weapon):
        return why_not_in(actor, gear, SLOT_AT[place])
    refused = why_unusable(actor, gear)
    return refused.text if refused else None


def _is_filled(actor: Combatant, place: GearPlace) -> bool:
    return (actor.sheet.armor if place is GearPlace.ARMOR else weapon_in(actor, SLOT_AT[place])) is not None


def _put(actor: Combatant, lot: Lot, place: GearPlace) -> None:
    """Move one of a lot to its place, if it is the right kind of thing. Things to throw go all together."""
    gear = as_gear(actor.content, lot.row)
    if _is_filled(actor, place) or not lot.quantity:
        return
    if isinstance(gear, Armor) and place is GearPlace.ARMOR:
        actor.update(armor=gear)
        lot.quantity -= 1
    elif isinstance(gear, Weapon) and place in SLOT_AT:
        put(actor, SLOT_AT[place], evolve(gear, quantity=lot.quantity) if gear.quantity else gear)
        lot.quantity -= lot.quantity if gear.quantity else 1
