"""Moving a weapon or a suit among the inventory, the hands, the backpack and the body."""

from typing import Final

from wasteland_engine.core.errors import InvalidInput
from wasteland_engine.core.glossary import CANNOT_ACT, INVALID_TARGET, NOTHING_TO_DO
from wasteland_engine.core.model import evolve
from wasteland_engine.core.parts import Part
from wasteland_engine.core.text import named, say
from wasteland_engine.fallout.character.action_points import spend_on
from wasteland_engine.fallout.character.belongings import (
    SLOT_AT,
    Holding,
    change_money,
    first_fitting,
    receive,
    remove,
    select,
)
from wasteland_engine.fallout.character.combatant import Combatant
from wasteland_engine.fallout.character.equipment import SLOT_NAMES, held_in, mount_of, put, weapon_in
from wasteland_engine.fallout.character.fitness import why_unusable
from wasteland_engine.fallout.character.types import WeaponSlot
from wasteland_engine.fallout.gear.inventory import name_of_item, name_of_stack, number_in
from wasteland_engine.fallout.gear.types import Armor, GearPlace, Item, ItemChoice, Weapon
from wasteland_engine.fallout.gear.unpacking import gear_in, with_state
from wasteland_engine.fallout.gear.weapons import kind_of
from wasteland_engine.fallout.hazards.treatment import require_able_to_treat
from wasteland_engine.fallout.tables.weapons import MAX_STOCK, WeaponKind
from wasteland_engine.fallout.trade import glossary
from wasteland_engine.fallout.trade.glossary import EQUIPPING
from wasteland_engine.fallout.turn.hands import require_holdable

_INVENTORY: Final = GearPlace.INVENTORY
_ARMOR: Final = GearPlace.ARMOR
_MOUNT: Final = GearPlace.MOUNT
_BACKPACK: Final = GearPlace.BACKPACK


def move_gear(
    actor: Combatant, choice: ItemChoice, to: GearPlace | None, *, in_combat: bool
) -> tuple[int, Weapon | None]:
    """Returns the AP taken, and any weapon that was listed in the slot without filling it."""
    require_able_to_treat(actor, in_combat=in_combat)
    held = first_fitting(actor, choice, EQUIPPING, rather_not_at=to)
    gear = gear_in(with_state(actor.content, held.item))
    if gear is None:
        name = name_of_item(actor.content, held.item)
        raise actor.refusal(
            INVALID_TARGET,
            "not-gear",
            EQUIPPING,
            "this takes a weapon or a suit, and not the {item}",
            item=name,
        )
    to = _destination(actor, held, gear, to)
    if in_combat and _MOUNT in (held.place, to):
        raise actor.refusal(
            CANNOT_ACT, "in-combat", EQUIPPING, "a mounted weapon cannot be changed in a fight"
        )
    thrown = isinstance(gear, Weapon) and kind_of(actor.content, gear) is WeaponKind.THROWN
    number = choice.quantity or (min(number_in(held.item), MAX_STOCK) if thrown or held.entry is None else 1)
    if number > 1 and not thrown and held.entry is not None:
        raise InvalidInput.at("/item/quantity", say("only things to throw are held several at a time"))
    moved = _take(actor, held.place, held.entry, number)
    if to is _INVENTORY:
        _pack(actor, moved)
        return _pay(actor, held.place, to, in_combat=in_combat), None
    # Only a weapon that counts its own pieces, or that has just come off a stack, needs the count.
    if isinstance(gear, Weapon) and (gear.quantity is not None or (thrown and held.entry is not None)):
        gear = evolve(gear, quantity=number)
    displaced, left_behind = _clear(actor, to)
    _place(actor, gear, to)
    if displaced and held.place not in (_INVENTORY, _MOUNT) and not _is_filled(actor, held.place):
        _place(actor, displaced, held.place)
        displaced = None
    _pack(actor, [_as_item(displaced)] if displaced else [])
    return _pay(actor, held.place, to, in_combat=in_combat, packs=displaced is not None), left_behind


def _destination(actor: Combatant, held: Holding, gear: Weapon | Armor, asked: GearPlace | None) -> GearPlace:
    is_suit, name = isinstance(gear, Armor), name_of_item(actor.content, held.item)
    to = asked or (_ARMOR if is_suit else GearPlace.MAIN)
    if to is held.place:
        raise actor.refusal(
            NOTHING_TO_DO, "already-there", EQUIPPING, "{subject} already has the {item} there", item=name
        )
    if to is not _INVENTORY and is_suit != (to is _ARMOR):
        raise actor.refusal(INVALID_TARGET, "wrong-place", EQUIPPING, "the {item} cannot go there", item=name)
    return to


def _take(actor: Combatant, place: GearPlace, entry: int | None, number: int) -> list[Item]:
    return remove(actor, select(actor, [ItemChoice(place=place, index=entry, quantity=number)], EQUIPPING))


def _is_filled(actor: Combatant, place: GearPlace) -> bool:
    return weapon_in(actor, SLOT_AT[place]) is not None


def _clear(actor: Combatant, place: GearPlace) -> tuple[Weapon | Armor | None, Weapon | None]:
    """Empty a place. Returns what filled it, and what was only listed there."""
    if place is _ARMOR:
        return actor.sheet.armor, None
    slot = SLOT_AT[place]
    listed, filling = weapon_in(actor, slot), held_in(actor, slot)
    put(actor, slot, None)
    return (filling, None) if filling else (None, listed)


def _place(actor: Combatant, gear: Weapon | Armor, place: GearPlace) -> None:
    if place is not _BACKPACK and (refused := why_unusable(actor, gear, SLOT_AT.get(place, WeaponSlot.MAIN))):
        raise refused
    if place is _MOUNT and (mount := mount_of(actor)):
        change_money(actor, -mount.later_fitting, EQUIPPING)
    name = name_of_stack(actor.content, _as_item(gear))
    if isinstance(gear, Armor):
        actor.update(armor=gear)
        actor.event(
            glossary.GEAR_MOVED, EQUIPPING, "{subject} puts on the {item}.", item=name, location=place.value
        )
        return
    slot, weapon = SLOT_AT[place], evolve(gear, dropped=None, set_up=None, set_up_progress=None)
    require_holdable(
        actor, weapon, slot, WeaponSlot.MAIN if slot is WeaponSlot.OFFHAND else WeaponSlot.OFFHAND
    )
    put(actor, slot, weapon)
    facts = {"item": name, "location": SLOT_NAMES[slot]}
    actor.event(glossary.GEAR_MOVED, EQUIPPING, "{subject} moves the {item} to the {location}.", **facts)


def _pack(actor: Combatant, items: list[Item]) -> None:
    for item in items:
        facts = {"item": name_of_stack(actor.content, item), "location": _INVENTORY.value}
        actor.event(glossary.GEAR_MOVED, EQUIPPING, "{subject} packs the {item} away.", **facts)
    receive(actor, items, EQUIPPING)


def _as_item(gear: Weapon | Armor) -> Item:
    return Item(weapon=gear) if isinstance(gear, Weapon) else Item(armor=gear)


def _pay(actor: Combatant, source: GearPlace, to: GearPlace, *, in_combat: bool, packs: bool = False) -> int:
    """`packs` says that another weapon was packed away to make room."""
    if not in_combat:
        return 0
    if _ARMOR in (source, to):
        return spend_on(actor, "change-armor", EQUIPPING)
    if to is _INVENTORY:
        action = "stow-weapon"
    elif source is _INVENTORY:
        action = "unpack-weapon"
    else:
        action = "draw-spare-weapon" if _BACKPACK in (source, to) else "change-hands"
    stowing = actor.content.action_costs["stow-weapon"]
    more = [Part(EQUIPPING, named(stowing.action, stowing.name), stowing.action_points or 0)] if packs else []
    return spend_on(actor, action, EQUIPPING, more)
